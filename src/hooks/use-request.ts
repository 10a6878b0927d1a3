import { useMemo } from 'react';
import { isBlank, isRecord, isString, toBoundedJson } from '../model/json.js';
import { parseRequestJson } from '../parse/parse-request.js';
import { previewQuestions } from '../parse/preview-request.js';
import { contentId } from '../model/ids.js';
import type { ClarificationRequest, Issue, RequestInput, Source } from '../model/types.js';

export interface RequestOptions {
  /** A request, or anything that `parseRequest` can read as one. */
  request: ClarificationRequest | RequestInput | {} | null | undefined;
  /** Replaces the request's own id: a tool call's id, say. */
  requestId?: string;
  /**
   * Pass `'model'` when `request` holds a model's raw arguments, so that it can't pose as the host.
   * @default 'host'
   */
  source?: Source;
}

const NO_ISSUES: Issue[] = [];

/**
 * Parses the request, once for each content. What can't be parsed still gets a request with an
 * id, so that it can be dismissed, and with whatever questions have arrived while it streams.
 */
export function useRequest(
  { request: input, requestId, source }: RequestOptions,
  streaming = false,
) {
  const json = useMemo(() => toBoundedJson(input), [input]);
  const ownId =
    source !== 'model' && isRecord(input) && isString(input.id) && !isBlank(input.id) && input.id;

  return useMemo((): { request: ClarificationRequest; issues: Issue[] } => {
    const parsed = parseRequestJson(json, { id: requestId, source });
    if (parsed.ok) return { request: parsed.request, issues: NO_ISSUES };
    const id = requestId ?? (ownId || contentId(json ?? ''));
    const questions = streaming ? previewQuestions(json) : [];
    return {
      request: { version: 1, id, questions },
      issues: streaming ? NO_ISSUES : parsed.issues,
    };
  }, [json, requestId, source, ownId, streaming]);
}
