/** What a host is handed is its own to change, and the record stays as it was. */
export const copy = <Value extends object>(value: Value): Value =>
  JSON.parse(JSON.stringify(value)) as Value;
