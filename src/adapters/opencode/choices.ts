import type { ClarificationRequest, Question } from '../../model/types.js';
import { booleanLabel } from '../../strings/kinds/boolean.js';
import type { Channel } from '../../text/channel.js';

/** One with no value is "None". */
export type Choice = { value?: string | boolean; description?: string };

/** A request with no questions asks for a plain accept or decline, which takes one here. */
export function questionsOf({ questions }: ClarificationRequest, { strings }: Channel): Question[] {
  if (questions.length) return questions;
  const options = [
    { value: 'accept', label: strings.accept },
    { value: 'decline', label: strings.decline },
  ];
  const fields = { id: 'consent', question: '', allowSkip: false, allowOther: false };
  return [{ ...fields, type: 'single_select', options }];
}

/** A question's choices by the label that OpenCode shows, and sends back. */
export function choicesOf(question: Question, { strings }: Channel): Map<string, Choice> {
  if (question.type === 'yes_no' || question.type === 'confirmation') {
    const toEntry = (value: boolean) =>
      [booleanLabel(question, value, strings), { value }] as const;
    return new Map([toEntry(true), toEntry(false)]);
  }
  const choices = new Map<string, Choice>();
  for (const option of 'options' in question ? question.options : []) {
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
