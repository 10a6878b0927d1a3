export type BooleanFields =
  | { type: 'yes_no'; defaultValue?: boolean }
  | {
      type: 'confirmation';
      /** Asks for consent to open this http or https address. Hosts only. */
      url?: string;
    };
