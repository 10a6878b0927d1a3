import { parser } from '#parser';
import { useMemo } from 'react';
import { contentId } from '../model/ids.js';
import { isBlank, isRecord, isString, toBoundedJson } from '../model/json.js';
import type { ClarificationRequest, Issue, RequestInput, Source } from '../model/types.js';
import { readClean } from '../parse/clean.js';
import type { Parser } from '../parse/parser.js';
import { useAwaited, whileMissing } from './use-awaited.js';
import { createPlaceholder, type ReadRequest, type SessionOptions } from './use-session.js';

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
  const retry = useAwaited(parser, !clean);
  const loaded = clean ? undefined : parser.loaded;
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
    return parsed ? { request, issues: parsed.issues } : whileMissing(request, retry);
  }, [json, clean, loaded, retry, id, ownId, source, streaming, isSettled]);
}
