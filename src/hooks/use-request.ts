import { parser } from '#parser';
import {
  createElement,
  Suspense,
  useCallback,
  useEffect,
  useMemo,
  useState,
  type ReactElement,
} from 'react';
import { contentId } from '../model/ids.js';
import { createIssue } from '../model/issue.js';
import { isBlank, isRecord, isString, toBoundedJson } from '../model/json.js';
import type { ClarificationRequest, Issue, RequestInput, Source } from '../model/types.js';
import { readClean } from '../parse/clean.js';
import type { Parser } from '../parse/parser.js';
import { behaviourOf } from '../state/kinds/index.js';
import { english } from '../strings/kinds/index.js';
import { useIsHydrated } from './react-utils.js';
import {
  createPlaceholder,
  useSession,
  type ReadRequest,
  type Session,
  type SessionOptions,
} from './use-session.js';

export interface RequestOptions {
  /**
   * A request, or anything that `parseRequest` can read as one. You can write it inline, since an
   * equal one resets nothing. One that differs in anything but the order of its keys and its
   * `revision` starts afresh. To ask the same again once it has settled, give it a new `id`.
   *
   * A full request or a `RequestInput` shows at once. For other spellings a browser fetches the
   * parser, and the card looks as it does while streaming.
   */
  request: ClarificationRequest | RequestInput | {} | null | undefined;
  /** Replaces the request's own id: a tool call's id, say. */
  requestId?: string;
  /**
   * Who wrote `request`. Pass `'model'` for a model's raw arguments. Short input with an asker, a
   * link, a widget or an approval needs `'host'`.
   */
  source?: Source;
}

const NO_ISSUES: Issue[] = [];

/** For code that has the parser in its bundle anyway, so that no card waits for it. */
export function provideParser(loaded: Parser) {
  parser.loaded = loaded;
}

/** Set when a load has failed, after which hydration must stop waiting. */
let isUnreachable = false;

/** The parser if it `isNeeded`, or else whether it is still to come. */
function useParser(isNeeded: boolean) {
  const isHydrated = useIsHydrated();
  const [attempt, setAttempt] = useState<'loading' | 'loaded' | 'failed'>('loading');
  const retry = useCallback(() => setAttempt('loading'), []);
  const loaded = isNeeded ? parser.loaded : undefined;
  const isMissing = isNeeded && !loaded;

  useEffect(() => {
    if (!isMissing || attempt !== 'loading') return;
    void parser.load().then(() => setAttempt(parser.loaded ? 'loaded' : 'failed'));
  }, [isMissing, attempt]);

  // The server had the parser. Suspending keeps its markup on the page until this has it too.
  if (isMissing && !isHydrated && !isUnreachable) throw waitForParser();
  return { loaded, retry: isMissing && attempt === 'failed' ? retry : undefined };
}

let waiting: Promise<unknown> | undefined;
const waitForParser = () =>
  (waiting ??= parser.load().then(() => (isUnreachable = !parser.loaded)));

/**
 * Reads the request, once for each content. What can't be read still gets a request with an id,
 * so that it can be dismissed, and with whatever questions have arrived while it streams.
 */
export function useRequest(
  { request: input, requestId: id, source }: RequestOptions,
  { streaming, reply }: Pick<SessionOptions, 'streaming' | 'reply'>,
): ReadRequest {
  const isSettled = !!reply;
  const json = useMemo(() => toBoundedJson(input), [input]);
  const clean = useMemo(() => readClean(json, { id, source }), [json, id, source]);
  const { loaded, retry } = useParser(!clean);
  const ownId =
    source !== 'model' && isRecord(input) && isString(input.id) && !isBlank(input.id) && input.id;

  return useMemo(() => {
    if (clean) return { request: clean, issues: NO_ISSUES };
    const parsed = loaded?.parse(json, { id, source }, isSettled);
    if (parsed?.ok) return { request: parsed.request, issues: NO_ISSUES };

    const request = createPlaceholder(id ?? (ownId || contentId(json ?? '')));
    if (streaming) {
      return {
        request: { ...request, questions: loaded?.previewQuestions(json) ?? [] },
        issues: NO_ISSUES,
      };
    }
    if (parsed) return { request, issues: parsed.issues };
    if (!retry) return { request, issues: NO_ISSUES, isLoading: true };
    const issue = createIssue([], 'parser_not_loaded', 'The parser could not be fetched.');
    return { request, issues: [issue], retryLoading: retry };
  }, [json, clean, loaded, retry, id, ownId, source, streaming, isSettled]);
}

/** A session for any input and any kind of question. */
export function useLooseSession(options: RequestOptions & SessionOptions): Session {
  return useSession(options, useRequest(options, options), behaviourOf, english);
}

function ReportMount({ element, onMount }: { element: ReactElement; onMount: (is: true) => void }) {
  useEffect(() => onMount(true), [onMount]);
  return element;
}

/**
 * For a component that reads a request. If hydrating it has to wait for the parser, this gives it
 * a boundary of its own, so that the page around it goes on.
 */
export function useParserBoundary(
  element: ReactElement,
  { request, requestId, source }: RequestOptions,
) {
  const isHydrated = useIsHydrated();
  const [isMounted, onMount] = useState(false);
  const wrap = () =>
    createElement(Suspense, null, createElement(ReportMount, { element, onMount }));
  const [first] = useState(() => {
    const mayWait = !isHydrated && !readClean(toBoundedJson(request), { id: requestId, source });
    return mayWait && wrap();
  });
  if (!first) return element;
  // New props would make React throw the server's markup away, so they wait until it is hydrated.
  return isMounted ? wrap() : first;
}
