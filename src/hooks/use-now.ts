import { useSyncExternalStore } from 'react';
import { subscribeToNothing } from './react-utils.js';

const TICK_MS = 5000;

function subscribeToClock(tick: () => void) {
  const timer = setInterval(tick, TICK_MS);
  return () => clearInterval(timer);
}

/** In steps, so that two reads in one render agree. */
const getNow = () => Math.ceil(Date.now() / 1000) * 1000;
const getNothing = () => 0;

/** The time, which renders the caller again every few seconds. Zero unless it `isNeeded`. */
export const useNow = (isNeeded: boolean) =>
  useSyncExternalStore(
    isNeeded ? subscribeToClock : subscribeToNothing,
    isNeeded ? getNow : getNothing,
    getNothing,
  );
