import { useEffect, useState } from 'react';

export interface SearchResult {
  /** The answer. It must fit the question's type. */
  value: string | number;
  /** What the person sees, in the list and in the summary. */
  label: string;
  description?: string;
}

export type Search = (
  query: string,
  options: { signal: AbortSignal },
) => Promise<SearchResult[]> | SearchResult[];

type Found = { status: 'idle' | 'loading' | 'found' | 'failed'; results: SearchResult[] };

/** Searches once typing has paused. Results belong to one request, and never show under another. */
export function useSearch(
  search: Search,
  delay: number,
  request: { query: string } | undefined,
): Found {
  const [last, setLast] = useState<Found & { request: object }>();

  useEffect(() => {
    if (!request) return;
    const controller = new AbortController();
    const { signal } = controller;
    const timer = setTimeout(async () => {
      try {
        const results = [...(await search(request.query, { signal }))];
        if (!signal.aborted) setLast({ request, status: 'found', results });
      } catch {
        if (!signal.aborted) setLast({ request, status: 'failed', results: [] });
      }
    }, delay);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [search, delay, request]);

  return last && last.request === request
    ? last
    : { status: request ? 'loading' : 'idle', results: [] };
}
