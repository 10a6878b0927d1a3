import type { ApprovalDecision, ApprovalInput } from 'clarification-ui/core';
import { deploy, email, patch, plan, scopedCommand } from '../common/approvals.js';
import { runner } from '../common/requests.js';
import type { Conversation, Script } from './session.js';

const TEST_FILE = 'src/tax.test.ts';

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

function wordPatch(decision: ApprovalDecision): string {
  if (!decision.allowed) return 'I changed no file.';
  if (!decision.edited) return 'I applied the whole patch.';
  const files = (decision.edited as string).match(/(?<=^diff --git .* b\/).*/gm) ?? [];
  return `I applied what you kept of ${files.join(', ')}.`;
}

function wordRun(decision: ApprovalDecision): string {
  if (!decision.allowed) return 'I ran nothing.';
  return decision.edited
    ? `I ran your command: ${decision.edited as string}`
    : 'I ran the command.';
}

async function addTax({ say, ask, approve }: Conversation) {
  await say('I found three test runners that would do.');
  const { outcome, answers } = await ask(runner);
  if (outcome !== 'answered') return say('I have no test runner, so I changed nothing.');
  const name = (answers[0]?.other ?? answers[0]?.value) as string;

  await say(`${name} it is. Here is what I would do.`);
  const go = await approve(plan);
  if (!go.allowed) return say(`I changed nothing.${noted(go)}`);

  await say('That takes a patch, a test run, a note to the team and a deployment.');
  const [edit, run, mail, release] = await Promise.all([
    approve(patch),
    approve(runTests(COMMANDS[name])),
    approve(email),
    approve(deploy),
  ]);
  await say(`${wordPatch(edit)}${noted(edit)}`);
  await say(`${wordRun(run)}${noted(run)}`);
  await say(`I ${mail.allowed ? 'sent' : 'did not send'} the e-mail.${noted(mail)}`);
  await say(`I ${release.allowed ? 'deployed' : 'did not deploy'} it.${noted(release)}`);
}

export const codingAgent: Script = {
  name: 'coding',
  opening: 'Work out the cart’s tax by country, and add a test',
  run: addTax,
};
