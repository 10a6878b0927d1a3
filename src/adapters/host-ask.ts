import { ClarificationError } from '../agent/error.js';
import type { Asker, Exchange } from '../agent/exchange.js';
import type { AskOptions } from '../agent/types.js';
import { createIssue, refuse } from '../model/issue.js';
import { isSame } from '../model/json.js';
import type { ClarificationRequest, Issue, Result } from '../model/types.js';
import type { ParseRequestResult } from '../parse/parse-request.js';
import { withoutDefault } from './host-request.js';

export interface HostAskOptions {
  /** Withdraws the cards that are open. */
  signal?: AbortSignal;
  /** Hears of a request that was refused because it could not be shown. */
  onUnshowable?: (issues: Issue[]) => void;
}

export interface BatchOptions extends HostAskOptions {
  /**
   * Stands for this one pause of the run. The same id again reattaches to its cards and their
   * answers. By default a random one, so that the person is asked afresh.
   */
  id?: string;
}

/** Asks what a `from…` made. Nothing if it can't be shown, which the caller then refuses. */
export async function askAsHost(
  responder: Asker,
  parsed: ParseRequestResult,
  { signal, onUnshowable, check }: HostAskOptions & Pick<AskOptions, 'check'>,
): Promise<Exchange | undefined> {
  const asked = parsed.ok ? await askIfShowable(responder, parsed.request, signal, check) : parsed;
  if (asked.ok) return asked.exchange;
  onUnshowable?.(asked.issues);
  return undefined;
}

/** A Responder checks patterns, which a `from…` can't. The request that it took may lack a default. */
export async function askIfShowable(
  responder: Asker,
  request: ClarificationRequest,
  signal: AbortSignal | undefined,
  check?: AskOptions['check'],
): Promise<Result<{ exchange: Exchange }>> {
  try {
    const reply = await responder.ask(request, { source: 'host', signal, check });
    return { ok: true, exchange: { request, reply } };
  } catch (error) {
    const issues = (error instanceof ClarificationError && error.issues) || [];
    const faults = issues.filter(({ code }) => code === 'unsupported_pattern');
    if (faults.length) return refuse(faults.map((fault) => nameQuestion(fault, request)));

    // Another program's default is only a convenience, so the field is still asked without it.
    const broken = issues.flatMap(({ code, path }) => (code === 'invalid_default' ? path[1] : []));
    const questions = request.questions.map((question, index) =>
      broken.includes(index) ? withoutDefault(question) : question,
    );
    if (isSame(questions, request.questions)) throw error;
    return askIfShowable(
      responder,
      { ...request, questions } as ClarificationRequest,
      signal,
      check,
    );
  }
}

/** The other program knows a field by its name, and not as `questions[3]`. */
function nameQuestion({ path, code, message }: Issue, { questions }: ClarificationRequest): Issue {
  const [, index, ...within] = path;
  const { id } = questions[index as number]!;
  return createIssue([id, ...within], code, message.slice(message.indexOf(': ') + 2));
}

export const anySignal = (...signals: (AbortSignal | undefined)[]) =>
  AbortSignal.any(signals.filter((signal) => signal !== undefined));

/** A batch is answered whole or not at all, so one failure withdraws the other cards. */
export async function askTogether<Item, Output>(
  items: readonly Item[],
  signal: AbortSignal | undefined,
  ask: (item: Item, signal: AbortSignal) => Promise<Output>,
): Promise<Output[]> {
  const ended = new AbortController();
  const shared = anySignal(signal, ended.signal);
  try {
    return await Promise.all(items.map((item) => ask(item, shared)));
  } finally {
    ended.abort();
  }
}
