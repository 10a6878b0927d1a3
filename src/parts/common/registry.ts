import { createContext, useContext, useEffect, useState } from 'react';
import { isSame } from '../../model/json.js';
import type { PartName } from './names.js';

/** The elements that are mounted, wherever the host has put them. An owner is a field's id. */
export function createRegistry() {
  const parts = new Map<HTMLElement, { name: string; owner?: string }>();
  let wanted: string | undefined;
  const all = (names: string[], owner?: string) =>
    [...parts]
      .filter(([, part]) => names.includes(part.name) && (!owner || part.owner === owner))
      .map(([element]) => element);
  return {
    parts,
    /** A token for each thing that is read out with the question, and still waits for its code. */
    loading: new Set<object>(),
    find: (names: RegisteredName[], owner?: string): HTMLElement | undefined =>
      all(names, owner)[0],
    holds: (names: RegisteredName[], node: Node | null) =>
      all(names).some((each) => each.contains(node)),
    /** Says that the person has just asked for this text field, which takes focus as it mounts. */
    want: (id: string) => void (wanted = id),
    /** Whether the field is the one that was asked for. It is so only once. */
    claim(id: string) {
      const isWanted = wanted === id;
      if (isWanted) wanted = undefined;
      return isWanted;
    },
  };
}

export type RegisteredName = PartName | 'otherOption' | 'ownDecision';
export type Registry = ReturnType<typeof createRegistry>;

export const RegistryContext = /* @__PURE__ */ createContext<Registry | undefined>(undefined);

/** Inside a card, or a control that is used alone, there always is one. */
export const useRegistry = () => useContext(RegistryContext)!;

/** Makes a new question wait briefly for content that is read out with it. */
export function useHoldArrival(isLoading: boolean) {
  const loading = useContext(RegistryContext)?.loading;
  useEffect(() => {
    const token = {};
    if (isLoading) loading?.add(token);
    return () => void loading?.delete(token);
  }, [isLoading, loading]);
}

/**
 * The ids to refer to these parts by. Each is taken to be there, so that a server's markup is right,
 * until it turns out that the host has left it out or given it another id.
 */
export function usePartIds<Name extends RegisteredName>(
  owner: string | undefined,
  expected: Record<Name, string | undefined>,
): Record<Name, string | undefined> {
  const registry = useContext(RegistryContext);
  const [corrections, setCorrections] = useState({});
  // oxlint-disable-next-line react/exhaustive-deps -- any render may add or remove a part
  useEffect(() => {
    const found = (Object.keys(expected) as Name[])
      .map((name) => [name, registry?.find([name], owner)?.id ?? ''] as const)
      .filter(([name, id]) => expected[name] && id !== expected[name]);
    const next = Object.fromEntries(found);
    // oxlint-disable-next-line react/set-state-in-effect -- only the DOM knows what is mounted
    if (!isSame(next, corrections)) setCorrections(next);
  });
  return { ...expected, ...corrections };
}

/** Where focus can rest without a stray key answering anything. */
export const RESTING_PLACES: RegisteredName[] = ['title', 'summary', 'fallback'];

export function focusRestingPlace({ find }: Registry) {
  (find(RESTING_PLACES) ?? find(['form']))?.focus();
}
