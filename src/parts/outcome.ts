import type { Frame } from '../state/snapshot.js';
import type { Question } from '../model/types.js';
import type { Strings } from '../strings/types.js';
import type { IconName } from './common/names.js';
import type { Kind, RecordProps } from './kind.js';

export function outcomeOf(
  record: RecordProps,
  kindOf: (question: Question) => Kind | undefined,
  strings: Strings,
): { words: string; icon: IconName } {
  const [first] = record.request.questions;
  const { outcome } = record.reply;
  return (
    (first && kindOf(first)?.outcome?.(record, strings)) ?? {
      words: strings.outcomes[outcome],
      icon: outcome === 'answered' ? 'check' : 'dash',
    }
  );
}

export const overruledMessage = ({ isOverruled, strings }: Frame) =>
  isOverruled ? strings.answeredElsewhere : undefined;

/** Names the button, unless it was the one that sends an answer. */
export function failureMessage({ sent, strings }: Frame): string {
  const buttons: Record<string, string> = { declined: strings.decline, cancelled: strings.dismiss };
  const button = sent && buttons[sent.outcome];
  return button ? `${button}: ${strings.sendFailed}` : strings.sendFailed;
}
