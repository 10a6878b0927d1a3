export type TextFields = {
  type: 'text';
  placeholder?: string;
  /** In code points. */
  min?: number;
  max?: number;
  format?: 'email' | 'uri';
  /** Matched unanchored. */
  pattern?: string;
  patternHint?: string;
  defaultValue?: string;
};
