import { parseRequest, validateReply } from '../../src/core.js';
import { isSame } from '../../src/model/json.js';
import { approvals, revisions } from './approvals.js';
import { choices, rankings } from './choices.js';
import { conditions, envelopes } from './replies.js';
import type { Sample } from './sample.js';
import { booleans, dates, lists, numbers, texts } from './values.js';

const samples = [
  envelopes,
  revisions,
  choices,
  rankings,
  texts,
  lists,
  numbers,
  dates,
  booleans,
  conditions,
  approvals,
].flat();

/** A sample says what its verdict must be, so a change to the rules stops the build. */
async function toCase({ name, request: input, reply, code }: Sample) {
  const parsed = parseRequest(input);
  if (!parsed.ok) throw new Error(`${name}: ${parsed.issues[0]?.message}`);
  const { request } = parsed;

  const result = await validateReply(request, reply);
  const codes = result.ok ? [] : result.issues.map((issue) => issue.code);
  if (!isSame(codes, code ? [code] : [])) {
    throw new Error(`${name}: expected [${code ?? ''}], and got [${codes.join(', ')}].`);
  }
  return {
    name,
    request,
    reply,
    valid: result.ok,
    code,
    checked: result.ok ? result.reply : undefined,
  };
}

export const createCases = () => Promise.all(samples.map(toCase));
