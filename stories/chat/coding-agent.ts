import type { ApprovalDecision, ApprovalInput } from 'clarification-ui/core';
import { diff, plan, scopedCommand } from '../common/approvals.js';
import { runner } from '../common/requests.js';
import type { Conversation, Script } from './session.js';

const TEST_FILE = 'src/cart/total.test.ts';

const newTest = {
  title: 'Create this file?',
  asker: 'Write',
  details: [
    {
      type: 'diff',
      path: TEST_FILE,
      newText: `test('adds German tax', () => {\n  expect(total([100], 'DE')).toBe(119);\n});\n`,
    },
  ],
} satisfies Omit<ApprovalInput, 'id'>;

const COMMANDS: Record<string, string> = {
  Vitest: 'npx vitest run',
  Jest: 'npx jest',
  'node:test': 'node --test',
};

function runTests(program = 'npm test'): Omit<ApprovalInput, 'id'> {
  const [allow, always, ...others] = scopedCommand.choices;
  return {
    title: 'Run this command?',
    asker: 'Bash',
    details: [{ type: 'command', command: `${program} ${TEST_FILE}`, cwd: '~/shop' }],
    choices: [allow!, { ...always!, covers: [`${program} *`] }, ...others],
  };
}

const noted = (decision: ApprovalDecision) =>
  !decision.allowed && decision.reason ? ` You said: “${decision.reason}”` : '';

async function addTax({ say, ask, approve }: Conversation) {
  await say('I found three test runners that would do.');
  const { outcome, answers } = await ask(runner);
  if (outcome !== 'answered') return say('I have no test runner, so I changed nothing.');
  const name = (answers[0]?.other ?? answers[0]?.value) as string;

  await say(`${name} it is. Here is what I would do.`);
  const go = await approve(plan);
  if (!go.allowed) return say(`I changed nothing.${noted(go)}`);

  await say('That takes two edits and one command.');
  const [edit, test, run] = await Promise.all([
    approve(diff),
    approve(newTest),
    approve(runTests(COMMANDS[name])),
  ]);
  await say(`I ${edit.allowed ? 'changed' : 'did not change'} total.ts.${noted(edit)}`);
  await say(`I ${test.allowed ? 'added' : 'did not add'} the test.${noted(test)}`);
  if (!run.allowed) return say(`I ran nothing.${noted(run)}`);
  await say(run.edited ? `I ran your command: ${run.edited as string}` : 'I ran the command.');
}

export const codingAgent: Script = {
  name: 'coding',
  opening: 'Work out the cart’s tax by country, and add a test',
  run: addTax,
};
