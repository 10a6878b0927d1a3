import { Command, interrupt, task } from '@langchain/langgraph';
import { parseRequest, validateReply } from 'clarification-ui/core';
import type { ClarificationReply, RequestInput } from 'clarification-ui/core';

// A task's result is checkpointed, so each question keeps its own id when its node runs again.
const createId = task('createRequestId', async () => crypto.randomUUID());

/** Call this in a node. A reply that is not valid interrupts again, with the issues. */
export async function ask(input: RequestInput, source: 'host' | 'model' = 'model') {
  const parsed = parseRequest(input, { id: await createId(), source });
  if (!parsed.ok) throw new Error(parsed.issues.map(({ message }) => message).join('\n'));
  const { request } = parsed;

  let checked = await validateReply(request, interrupt({ request }));
  while (!checked.ok) {
    checked = await validateReply(request, interrupt({ request, issues: checked.issues }));
  }
  return { request, reply: checked.reply };
}

export const resumeWith = (interruptId: string, reply: ClarificationReply) =>
  new Command<unknown, never, never>({ resume: { [interruptId]: reply } });
