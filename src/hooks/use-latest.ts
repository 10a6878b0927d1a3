import { useInsertionEffect, useRef } from 'react';

/** The value of the last committed render, for handlers that outlive the one that made them. */
export function useLatest<Value>(value: Value) {
  const ref = useRef(value);
  useInsertionEffect(() => {
    ref.current = value;
  });
  return ref;
}
