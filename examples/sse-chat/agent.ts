import { setTimeout } from 'node:timers/promises';
import type { AskUserInput, HistoryEntry } from 'clarification-ui/agent';
import type { Item } from './items.js';

const THINKING_MS = Number(process.env.THINKING_MS ?? 400);

const FORMAT: AskUserInput = {
  context: 'I can export your sales report, but first I need to know how you will use it.',
  questions: [
    {
      id: 'format',
      type: 'single_select',
      question: 'Which format?',
      options: [{ label: 'PDF' }, { label: 'CSV' }],
    },
  ],
};

const ROWS: AskUserInput = {
  questions: [
    { id: 'rows', type: 'number', question: 'How many rows?', min: 1, max: 1000, integer: true },
  ],
};

/**
 * A script in the place of a model. A real one is offered `askUserTool`, and is sent each reply
 * as `formatReply(request, reply)`.
 */
export async function think(
  input: Item,
  history: HistoryEntry[],
): Promise<{ ask: AskUserInput } | { say: string }> {
  await setTimeout(THINKING_MS);
  if (input.type !== 'clarification_resolved') return { ask: FORMAT };

  const { outcome, answers } = input.reply;
  if (outcome !== 'answered') return { say: 'All right, I will not export anything.' };
  if (answers[0]?.questionId === 'format') return { ask: ROWS };

  const format = history
    .flatMap(({ reply }) => reply?.answers ?? [])
    .findLast(({ questionId }) => questionId === 'format');
  const rows = answers[0]?.value as number;
  return { say: `Done. Format: ${format?.other ?? (format?.value as string)}. Rows: ${rows}.` };
}
