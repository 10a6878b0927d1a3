/** Two days as `YYYY-MM-DD`, both included. */
export type DateRange = { start: string; end: string };

export type DateFields =
  | { type: 'date'; min?: string; max?: string; defaultValue?: string }
  | { type: 'date_range'; min?: string; max?: string; defaultValue?: DateRange }
  | {
      type: 'date_time';
      /** RFC 3339, like the value. */
      earliest?: string;
      latest?: string;
      defaultValue?: string;
    };
