import { initialAnswer } from '../../state/answer.js';
import type { Frame } from '../../state/snapshot.js';
import { reportInDevelopment } from '../../hooks/development.js';
import { isSame } from '../../model/json.js';
import type { Answer } from '../../model/types.js';
import type { Sight } from '../kind.js';

/**
 * Tells a developer of an answer that the person may not have seen whole. It is no ground for a
 * refusal, since a host may show the same in markup of its own, or filter a list.
 */
export function reportUnseen(sight: Sight, answer: Answer, frame: Frame) {
  const isOnShow = frame.isForm || sight.question === frame.question;
  const unseenPart = isOnShow && sight.kind && findUnseenPart(sight, answer);
  if (unseenPart) reportInDevelopment({ unseenPart });
}

function findUnseenPart({ question, kind, fieldId, registry }: Sight, { value }: Answer) {
  const given = [initialAnswer(question, kind).value ?? []].flat();
  const defaults = given.filter((each) => [value].flat().some((sent) => isSame(sent, each)));
  if (defaults.length && !registry.find(['question'], fieldId)) return 'Question';

  const checked = [...registry.parts].filter(
    ([{ dataset }, { name, owner }]) =>
      name === 'option' && owner === fieldId && dataset.state === 'checked',
  );
  if (registry.find(['options'], fieldId) && checked.length < defaults.length) return 'Option';

  const description = kind.descriptionOf ? kind.descriptionOf(question) : question.description;
  const needsDescription = description && kind.isConsent?.(question, value);
  return needsDescription && !registry.find(['description'], fieldId) && 'Description';
}
