import { createIssue, type Path } from '../model/issue.js';
import { isRecord, isString } from '../model/json.js';
import type { Issue } from '../model/types.js';
import type { Field, Fields } from './repair/fields.js';
import { fold, toBoolean } from './repair/values.js';

export const NO_SECRETS =
  'Never ask for a secret, such as a password or a key: the answer is stored, and a model reads it.';

const SECRET = 'secret|password|passphrase|sensitive|mask(ed)?|obscured?|redact(ed)?|conceal(ed)?';
const FLAG = new RegExp(
  `^(is)?(${SECRET}|writeonly|(hide|secure)(?=.))(input|text|textentry|answer|value|data)?$`,
);
const TYPE_KEY = /(type|kind|format|widget|autocomplete)$/;
const TYPE = new RegExp(`^(current|new)?(${SECRET})$`);

/** Whether this field of a question asks for its answer to be kept from view. */
export const marksSecret = (key: string, value: unknown) =>
  FLAG.test(fold(key))
    ? !!toBoolean(value)
    : TYPE_KEY.test(fold(key)) && isString(value) && TYPE.test(fold(value));

/** Where the answer is typed, these mark it too. Beside a yes or no, `private` is about a repository. */
export function refusePrivateAnswer(fields: Fields): void {
  const marks = ({ name, value }: Field) =>
    toBoolean(value)
      ? /^(is)?(private|confidential|secure|hidden|hide|noecho)$/.test(name)
      : name === 'echo' && toBoolean(value) === false;
  fields.refuse([marks], NO_SECRETS, 'secret_not_allowed');
}

/** A schema would drop the mark as an unknown key, and show the secret in the clear. */
export function findSecrets(questions: unknown): Issue[] {
  return (Array.isArray(questions) ? questions : []).flatMap((question: unknown, index) => {
    const key =
      isRecord(question) && Object.keys(question).find((each) => marksSecret(each, question[each]));
    return key ? createIssue(['questions', index, key], 'secret_not_allowed', NO_SECRETS) : [];
  });
}

export const HOSTS_ONLY = 'Only the host can ask for an approval. Ask for consent in a question.';

export const PASS_SOURCE = `Only the host may set this. Pass source: 'host' if you wrote the request, or source: 'model' for a model's arguments.`;

/** With these a model could pose as the host, so they count only where the host says who wrote them. */
export function findHostFields({ asker, questions }: Record<string, unknown>): Issue[] {
  const paths = (Array.isArray(questions) ? questions : []).flatMap((question: unknown, index) => {
    const { url, widget, type } = isRecord(question) ? question : ({} as Record<string, unknown>);
    const keys = [url && 'url', widget && 'widget', type === 'approval' && 'type'];
    return keys.filter(isString).map((key): Path => ['questions', index, key]);
  });
  return [...(asker ? [['asker']] : []), ...paths].map((path) =>
    createIssue(path, 'source_required', PASS_SOURCE),
  );
}
