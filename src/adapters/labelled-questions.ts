import { isBlank, isRecord, isString } from '../model/json.js';
import { fitsIn, MAX_TEXT } from '../model/limits.js';
import { chosenValues } from '../model/kinds/choice.js';
import { splitRecommended } from '../parse/kinds/choice/repair-option.js';
import type { Answer } from '../model/types.js';
import { secretMarkOf, unlessBlank, type Unchecked } from './host-request.js';

const questionIdAt = (index: number) => `q${index + 1}`;

/**
 * Maps the questions of a coding agent, which knows an option by its label alone. Whatever has
 * the wrong shape passes through, for the strict check to name.
 */
export function fromLabelledQuestions(questions: unknown, multipleKey: string): unknown {
  if (!Array.isArray(questions)) return questions;
  // An empty list would make a card that asks for plain consent, to nothing.
  if (!questions.length) return undefined;
  return questions.map((question: unknown, index) =>
    isRecord(question)
      ? {
          ...toQuestion(question, questionIdAt(index), question[multipleKey] === true),
          ...secretMarkOf(question),
        }
      : question,
  );
}

function toQuestion(given: Unchecked, id: string, isMultiple: boolean): Unchecked {
  const header = unlessBlank(given.header);
  const shared = { id, question: unlessBlank(given.question) ?? header, header, allowSkip: true };
  const allowOther = given.custom !== false;
  const options = toOptions(given.options ?? [], allowOther);
  if (Array.isArray(options) && !options.length) return { ...shared, type: 'text' };
  return { ...shared, type: isMultiple ? 'multi_select' : 'single_select', options, allowOther };
}

function toOptions(given: unknown, allowOther: boolean): unknown {
  if (!Array.isArray(given)) return given;
  const byLabel = new Map<unknown, Unchecked>();
  for (const option of given as unknown[]) {
    const { label, description, preview } = isRecord(option) ? option : ({} as Unchecked);
    // The card has an "Other" of its own, which asks what is meant. A described one may be real.
    if (allowOther && label === 'Other' && isBlank(description)) continue;
    // Options with one label give one answer, so they are shown as one.
    const texts = new Set([byLabel.get(label)?.description, description].filter(unlessBlank));
    const merged = texts.size > 1 ? [...texts].join('\n') : [...texts][0];
    byLabel.set(label, {
      value: label,
      label,
      ...splitRecommended(label),
      description: merged,
      preview: byLabel.get(label)?.preview ?? readPreview(preview),
    });
  }
  return [...byLabel.values()];
}

/** A preview only illustrates, so the question is still asked when one can't be shown. */
const readPreview = (preview: unknown) =>
  isString(preview) && fitsIn(preview, MAX_TEXT) ? unlessBlank(preview) : undefined;

/** The chosen labels as they were sent, then any free text. Nothing for a skipped question. */
export function toLabels(answer: Answer | undefined): string[] {
  if (!answer || answer.skipped) return [];
  return [...chosenValues(answer), ...(answer.other === undefined ? [] : [answer.other])];
}
