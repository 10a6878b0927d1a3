import { ClarificationCard } from 'clarification-ui';
import { createApproval } from 'clarification-ui/core';
import { afterPaint, find, show, time } from './stage.js';

/** Which lines of the file a change touches. */
const CHANGES = {
  scattered: (index: number) => index % 50 === 0,
  rewritten: () => true,
};

export type Change = keyof typeof CHANGES;

let serial = 0;

/** From a request with a diff to its lines laid out, with the choices under them. */
export async function timeDiff(change: Change, lineCount: number): Promise<number> {
  const file = (isChanged: (index: number) => boolean) =>
    Array.from(
      { length: lineCount },
      (_, index) => `const row${index} = ${isChanged(index) ? 'new' : 'old'};`,
    ).join('\n');
  const made = createApproval({
    id: `edit ${serial++}`,
    title: 'Apply this change?',
    details: [
      { type: 'diff', path: 'rows.ts', oldText: file(() => false), newText: file(CHANGES[change]) },
    ],
  });
  if (!made.ok) throw new Error(made.issues[0]?.message);

  await afterPaint();
  const elapsed = await time(() =>
    show(<ClarificationCard request={made.request} onReply={() => {}} />),
  );
  find('[data-change=removed] code');
  find('[type=radio]:enabled');
  await afterPaint();
  show(null);
  return elapsed;
}
