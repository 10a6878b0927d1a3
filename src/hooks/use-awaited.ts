import {
  createElement,
  Suspense,
  useCallback,
  useEffect,
  useState,
  type ReactElement,
} from 'react';
import { createIssue } from '../model/issue.js';
import type { LazyModule } from '../model/lazy.js';
import type { ClarificationRequest } from '../model/types.js';
import { useIsHydrated } from './react-utils.js';
import type { ReadRequest } from './use-session.js';

/** Modules whose load has failed, for which hydration must stop waiting. */
const unreachable = new WeakSet<object>();

/**
 * Loads a module without which a request can't be shown. A server always has it. The result is a
 * way to try again, once a load has failed.
 */
export function useAwaited(lazy: LazyModule<unknown>, isNeeded: boolean) {
  const isHydrated = useIsHydrated();
  const [attempt, setAttempt] = useState<'loading' | 'loaded' | 'failed'>('loading');
  const retry = useCallback(() => setAttempt('loading'), []);
  const isMissing = isNeeded && !lazy.loaded;

  useEffect(() => {
    if (!isMissing || attempt !== 'loading') return;
    void lazy.load().then(() => setAttempt(lazy.loaded ? 'loaded' : 'failed'));
  }, [lazy, isMissing, attempt]);

  // Suspending keeps the server's markup on the page until the browser can render it too.
  if (isMissing && !isHydrated && !unreachable.has(lazy)) {
    throw lazy.load().then(() => lazy.loaded || unreachable.add(lazy));
  }
  return isMissing && attempt === 'failed' ? retry : undefined;
}

/** What stands for a request while its module loads, or after that has failed. */
export function whileMissing(request: ClarificationRequest, retry?: () => void): ReadRequest {
  if (!retry) return { request, issues: [], isLoading: true };
  const issue = createIssue([], 'not_loaded', 'Code that it needs could not be fetched.');
  return { request, issues: [issue], retryLoading: retry };
}

function ReportMount({ element, onMount }: { element: ReactElement; onMount: (is: true) => void }) {
  useEffect(() => onMount(true), [onMount]);
  return element;
}

/** If hydrating `element` may have to wait, gives it a boundary, so that the page around it goes on. */
export function useHydrationBoundary(element: ReactElement, mayWait: () => boolean) {
  const isHydrated = useIsHydrated();
  const [isMounted, onMount] = useState(false);
  const wrap = () =>
    createElement(Suspense, null, createElement(ReportMount, { element, onMount }));
  const [first] = useState(() => !isHydrated && mayWait() && wrap());
  if (!first) return element;
  // New props would make React throw the server's markup away, so they wait until it is hydrated.
  return isMounted ? wrap() : first;
}
