import { isBlank } from '../../model/json.js';
import { MAX_KEYS } from '../../model/limits.js';
import type { Place } from './log.js';
import { fold, type Convert } from './values.js';

export interface Field {
  /** The key as it was written. For a nested field, that of the object which holds it. */
  key: string;
  /** The field's own key, folded. */
  name: string;
  value: unknown;
  place: Place;
}

/** A field's name in any letter case, a pattern for its folded name, or a test of the field. */
export type Match = string | RegExp | ((field: Field) => unknown);

export const hasContent = (value: unknown) =>
  !isBlank(value) && (typeof value !== 'object' || Object.keys(value!).length > 0);

export function toFields(object: Record<string, unknown>, place: Place): Field[] {
  const keys = Object.keys(object);
  if (keys.length <= MAX_KEYS) {
    return keys.map((key) => ({ key, name: fold(key), value: object[key], place: place.at(key) }));
  }
  place.failed('limit_exceeded', `Over the limit of ${MAX_KEYS} keys.`);
  return [];
}

export function fits(field: Field, match: Match): boolean {
  if (typeof match === 'string') return field.name === match.toLowerCase();
  return !!(match instanceof RegExp ? match.test(field.name) : match(field));
}

/**
 * The fields of one object that are still unread. Reading takes a field out, and
 * `readUnplaced` shows what is left, so that nothing can vanish.
 */
export class Fields {
  constructor(public unread: Field[]) {}

  /** The first field that matches, trying `matches` in turn. It stays unread. */
  find(matches: Match[], isFilled = hasContent): Field | undefined {
    for (const match of matches) {
      const found = this.unread.find((field) => fits(field, match) && isFilled(field.value));
      if (found) return found;
    }
    return undefined;
  }

  /** Takes out every field that matches and has content. */
  takeAll(matches: Match[]): Field[] {
    return matches.flatMap((match) => {
      const taken = new Set(
        this.unread.filter((field) => fits(field, match) && hasContent(field.value)),
      );
      this.unread = this.unread.filter((field) => !taken.has(field));
      return [...taken];
    });
  }

  /** Takes out the first field that matches. The first of `matches` is its usual name. */
  take(matches: Match[], isFilled = hasContent): Field | undefined {
    const field = this.find(matches, isFilled);
    if (!field) return undefined;
    this.unread = this.unread.filter((each) => each !== field);
    if (field.key !== matches[0]) field.place.repaired('renamed');
    return field;
  }

  /** A field that `convert` makes nothing of stays unread. */
  read(matches: Match[], convert?: Convert, isFilled = hasContent): unknown {
    const field = this.take(matches, isFilled);
    const value = field && convert ? convert(field.value, field.place) : field?.value;
    if (field && value === undefined) this.putBack(field);
    return value;
  }

  putBack(field: Field): undefined {
    this.unread = [...this.unread, field];
  }

  /** For fields that would change what is asked, and have no sure reading. */
  refuse(matches: Match[], message: string, code = 'unreadable_field'): void {
    for (const { place } of this.takeAll(matches)) place.failed(code, message);
  }

  /** For fields that repeat another, or say nothing that the person could miss. */
  drop(matches: Match[]): void {
    for (const { place } of this.takeAll(matches)) place.repaired('dropped');
  }
}
