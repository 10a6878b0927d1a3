import { listIssues } from '../../agent/error.js';
import { NOT_STORED } from '../../agent/model-texts.js';
import { checkPatterns } from '../../agent/read-request.js';
import { createIssue } from '../../model/issue.js';
import { compact } from '../../model/json.js';
import type { ClarificationReply, ClarificationRequest, Issue } from '../../model/types.js';
import { parseRequest } from '../../parse/parse-request.js';
import { validateHostReply } from '../host-request.js';
import type { Gate } from './gate.js';
import { passedOver, withReply, type Call, type CallPart } from './messages.js';

export type StoredAnswer = Pick<CallPart, 'toolCallId' | 'input' | 'output'>;

type CheckedAnswer =
  | { ok: true; request: ClarificationRequest; reply: ClarificationReply }
  | { ok: false; request?: ClarificationRequest; refusal: string };

const SHARED_ID = 'Another question has the same tool call id, so the answer may be to that one.';

const describeInvalidAnswer = (issues: Issue[]) =>
  `There is no valid answer to this call:\n${listIssues(issues)}\nThis is not consent. Ask again if you still need to know.`;

/** Both halves of a stored call have been through the browser, so neither is taken on trust. */
export async function checkAnswer({
  toolCallId: id,
  input,
  output,
}: StoredAnswer): Promise<CheckedAnswer> {
  const parsed = parseRequest(input, { id, source: 'model' });
  if (!parsed.ok) return { ok: false, refusal: describeInvalidAnswer(parsed.issues) };

  const request = await withoutUnrunnablePatterns(parsed.request);
  const checked = await validateHostReply(request, output);
  return checked.ok
    ? { ...checked, request }
    : { ok: false, request, refusal: describeInvalidAnswer(checked.issues) };
}

/**
 * The gate refuses such a pattern, so this call was shown by a release that ran none of these. Its
 * answer has to read as it did then, or the model would lose what it has acted on.
 */
async function withoutUnrunnablePatterns(
  request: ClarificationRequest,
): Promise<ClarificationRequest> {
  const faults = await checkPatterns(request, 'model');
  const questions = request.questions.map((question, index) =>
    faults.some(({ path }) => path[1] === index)
      ? compact({ ...question, pattern: undefined })
      : question,
  );
  return { ...request, questions };
}

/** Gives a stored call a result that the model can rely on, and tells the gate of the call. */
export async function replayCall(
  call: Call,
  gate: Gate,
  sharedIds: Set<string>,
): Promise<CallPart> {
  const { part } = call;
  if (part.state === 'output-error') return replayRefusal(part, gate);
  // The SDK itself leaves out a call that was cut off.
  if (part.state !== 'input-available' && part.state !== 'output-available') return part;

  const output = part.state === 'output-available' ? part.output : passedOver(call);
  const checked = await checkAnswer({ ...part, output });
  if (checked.request) gate.count(checked.request.questions.length);
  if (part.state === 'output-available' && sharedIds.has(part.toolCallId)) {
    return withError(part, describeInvalidAnswer([createIssue([], 'duplicate', SHARED_ID)]));
  }
  return checked.ok ? withReply(part, checked.reply) : withError(part, checked.refusal);
}

function replayRefusal(part: CallPart, gate: Gate): CallPart {
  const verdict = gate.judge(part.input);
  const refusal = verdict.ok ? NOT_STORED : verdict.refusal;
  // The SDK quotes a refusal as JSON. The model may have read that already, and some providers
  // reject a history that has changed, so only a masked or foreign text is replaced.
  const isIntact = String(part.errorText).includes(JSON.stringify(refusal));
  return isIntact ? part : withError(part, refusal);
}

const withError = (part: CallPart, errorText: string): CallPart =>
  compact({ ...part, state: 'output-error', output: undefined, errorText });
