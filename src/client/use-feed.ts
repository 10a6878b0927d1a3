import { useMemo, useSyncExternalStore } from 'react';
import { useLatest } from '../hooks/react-utils.js';
import { createMemoryStorage, type StorageOptions } from '../state/storage.js';
import { createFeed, type Source } from './feed.js';
import { createHttp, type Http, type ServerOptions } from './http.js';

const memory = /* @__PURE__ */ createMemoryStorage();

/** Outlasts a reload, and not the tab. A browser that blocks storage throws here. */
function tabStorage() {
  try {
    return sessionStorage;
  } catch {
    return memory;
  }
}

/** Another `url` or `createSource` starts from nothing, in the same render. Another `fetch` doesn't. */
export function useFeed<Data, Own extends Source<Data>>(
  { url, fetch }: ServerOptions,
  createSource: (http: Http) => Own & Source<Data>,
) {
  const latestFetch = useLatest(fetch);
  const { feed, source } = useMemo(() => {
    const http = createHttp(url, () => latestFetch.current);
    const source = createSource(http);
    return { source, feed: createFeed<Data>(http, source) };
  }, [url, createSource, latestFetch]);
  const state = useSyncExternalStore(feed.subscribe, feed.getState, feed.getInitialState);
  /** Keeps drafts apart by person and by conversation, and is the same in the chat and the inbox. */
  const draftsOf = (conversation: string): Required<StorageOptions> => ({
    draftStorage: tabStorage,
    draftScope: JSON.stringify([url, state.person, conversation]),
  });
  return { ...state, feed, source, draftsOf };
}
