// Unisolated, right-to-left text would reorder the parts of a date, a host or a name.
export const ltr = (text: string) => `\u2066${text}\u2069`;
export const isolate = (text: string) => `\u2068${text}\u2069`;
