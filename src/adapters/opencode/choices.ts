import { spellHidden } from '../../model/hidden.js';
import type { Option } from '../../model/kinds/choice.js';
import { migrateQuestion } from '../../model/migrate.js';
import type { ClarificationRequest, Question } from '../../model/types.js';
import { coversLabel, descriptionOf, labelOf } from '../../strings/kinds/approval.js';
import { booleanLabel } from '../../strings/kinds/boolean.js';
import { join, type Channel } from '../../text/channel.js';

/** One with no value is "None". */
type Choice = { value?: string | boolean; description?: string };

/** A request with no questions asks for a plain accept or decline, which takes one here. */
export function questionsOf({ questions }: ClarificationRequest, { strings }: Channel): Question[] {
  if (questions.length) return questions.map(migrateQuestion);
  const options = [
    { value: 'accept', label: strings.accept },
    { value: 'decline', label: strings.decline },
  ];
  const fields = { id: 'consent', question: '', allowSkip: false, allowOther: false };
  return [{ ...fields, type: 'single_select', options }];
}

/** A question's choices by the label that OpenCode shows, and sends back. */
export function choicesOf(question: Question, channel: Channel): Map<string, Choice> {
  const { strings } = channel;
  if (question.type === 'yes_no' || question.type === 'confirmation') {
    const toEntry = (value: boolean) =>
      [booleanLabel(question, value, strings), { value }] as const;
    return new Map([toEntry(true), toEntry(false)]);
  }
  const choices = new Map<string, Choice>();
  for (const option of optionsOf(question, channel)) {
    let label = option.recommended ? `${option.label} (${strings.recommended})` : option.label;
    // Only the label comes back, so two options can't share one.
    while (choices.has(label)) label += ` (${option.value})`;
    choices.set(label, option);
  }
  // An empty list is OpenCode's word for unanswered, so "none of these" has to be a choice.
  if (question.type === 'multi_select' && question.min === 0) {
    let label = strings.none;
    while (choices.has(label)) label = `(${label})`;
    choices.set(label, {});
  }
  return choices;
}

/** OpenCode's picks have no order, so a ranking is typed. Nor can a pick carry an edit or a reason. */
function optionsOf(question: Question, { strings: { approval: words } }: Channel): Option[] {
  if (question.type === 'single_select' || question.type === 'multi_select') {
    return question.options;
  }
  if (question.type !== 'approval') return [];
  return question.choices
    .filter(({ edit, reason }) => !edit && reason !== 'required')
    .map((choice) => {
      const covers = choice.covers?.map((each) => spellHidden(each, 'code')).join(', ');
      const lines = [
        descriptionOf(choice, words),
        covers && `${coversLabel(choice, words)}: ${covers}`,
      ];
      const label = spellHidden(labelOf(choice, question, words));
      return { value: choice.id, label, description: spellHidden(join(lines, '\n')) };
    });
}
