import { validateReply, type ClarificationRequest } from 'clarification-ui/core';
import { fromElicitation } from 'clarification-ui/mcp';

export const form = (properties: object, required?: string[]) => ({
  message: 'About your order',
  requestedSchema: { type: 'object', properties, required },
});

export const read = (params: unknown) => fromElicitation(params, { asker: 'Print shop' });

export function requestOf(params: unknown): ClarificationRequest {
  const parsed = read(params);
  if (!parsed.ok) throw new Error(parsed.issues[0]!.message);
  return parsed.request;
}

/** A checked reply with one value a question. `undefined` skips. */
export async function replyWith(request: ClarificationRequest, ...values: unknown[]) {
  const answers = request.questions.map(({ id }, index) =>
    values[index] === undefined
      ? { questionId: id, skipped: true }
      : { questionId: id, value: values[index] },
  );
  const outcome = answers.length && answers.every((each) => each.skipped) ? 'skipped' : 'answered';
  const checked = await validateReply(request, {
    version: 1,
    requestId: request.id,
    outcome,
    answers,
  });
  if (!checked.ok) throw new Error(checked.issues[0]!.message);
  return checked.reply;
}
