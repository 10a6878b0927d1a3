import type { Question } from '../model/types.js';
import { reasonOf } from '../state/rejection.js';
import type { Snapshot } from '../state/snapshot.js';
import { sentences } from '../strings/wording.js';
import type { IconName } from './common/names.js';
import type { Kind, RecordProps } from './kind.js';

/** How a request ended, in a word or two. */
export function outcomeOf(
  record: RecordProps & Pick<Snapshot, 'strings'> & Partial<Pick<Snapshot, 'closedAs'>>,
  kindOf: (question: Question) => Kind | undefined,
): { words: string; icon: IconName } {
  const { request, reply, strings, closedAs } = record;
  const [first] = request.questions;
  return (
    (first && kindOf(first)?.outcome?.(record, strings)) ?? {
      words: closedAs ? strings[closedAs] : strings.outcomes[reply.outcome],
      icon: reply.outcome === 'answered' ? 'check' : 'dash',
    }
  );
}

/** Names the button, unless it was the one that sends an answer, and gives the server's reason. */
export function failureMessage({ sent, sendError, strings }: Snapshot): string {
  const buttons: Record<string, string> = { declined: strings.decline, cancelled: strings.dismiss };
  const button = sent && buttons[sent.outcome];
  return sentences(button && `${button}:`, strings.sendFailed, reasonOf(sendError));
}
