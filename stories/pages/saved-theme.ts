export type Values = Record<string, string>;

const KEY = 'clarification-ui:theme-editor';

/** The edits of the last visit. Storage that is blocked or corrupt has none. */
export function loadValues(): Values {
  try {
    const saved = Object.entries(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
    return Object.fromEntries(
      saved.filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
    );
  } catch {
    return {};
  }
}

export function saveValues(values: Values) {
  try {
    localStorage.setItem(KEY, JSON.stringify(values));
  } catch {
    // The editor works without storage.
  }
}
