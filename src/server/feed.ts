import { inBackground } from '../agent/deadlines.js';
import { readChanges, type Change, type ClarificationStore } from './store.js';

const HINT_MS = 20;

interface Follower {
  onChange: (change: Change) => void;
  /** Some changes were erased before this instance had read them. */
  onGap?: () => void;
}

export type Feed = ReturnType<typeof createFeed>;

/** Makes callers share a run of `task`, though never one that began before their call. */
export function coalesce(task: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let next: Promise<void> | undefined;
  function run() {
    next = undefined;
    return task();
  }
  return () => (next ??= last = last.then(run, run));
}

/**
 * Reads the store's log for the whole instance, and hands each change to the followers once and
 * in order. It goes by position alone, so a notification only makes it read sooner.
 */
export function createFeed(store: ClarificationStore, onError: (error: unknown) => void) {
  const followers = new Set<Follower>();
  let overdueHint: ReturnType<typeof setTimeout> | undefined;
  let head: { storeId: string; position: number } | undefined;

  function tell(change: Change, isAfterGap: boolean) {
    for (const { onChange, onGap } of followers) {
      try {
        if (isAfterGap) onGap?.();
        onChange(change);
      } catch (error) {
        onError(error);
      }
    }
  }

  const catchUp = coalesce(async () => {
    head ??= await store.head();
    for await (const change of readChanges(store, { after: head.position })) {
      tell(change, change.position > head.position + 1);
      head.position = change.position;
    }
  });

  /** For a caller that doesn't wait. The next poll makes up for a failure, and reports it. */
  function hint() {
    clearTimeout(overdueHint);
    overdueHint = undefined;
    catchUp().catch(() => {});
  }

  return {
    /** Resolves once the followers have all that was stored before the call. */
    catchUp,
    /** Catches up, and tells how far that is. */
    readHead: () => catchUp().then(() => ({ ...head! })),
    hint,
    /** After a write of this instance, which needn't wait for a poll if no notification comes. */
    expectHint() {
      overdueHint ??= inBackground(setTimeout(hint, HINT_MS));
    },
    follow(follower: Follower) {
      followers.add(follower);
      return () => void followers.delete(follower);
    },
  };
}
