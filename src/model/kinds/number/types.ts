export type NumberFields = {
  type: 'number';
  min?: number;
  max?: number;
  integer?: boolean;
  /** Any text, such as "kg" or "seats". */
  unit?: string;
  /** An ISO 4217 code, such as "EUR". */
  currency?: string;
  defaultValue?: number;
};
