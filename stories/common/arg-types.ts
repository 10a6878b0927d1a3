/** An object's control, with the name of its type where Storybook would say "union". */
export const objectOf = (summary: string) =>
  ({ control: 'object', table: { type: { summary } } }) as const;

export const requestArgTypes = {
  request: objectOf('ClarificationRequest | RequestInput'),
  reply: objectOf('ClarificationReply'),
  strings: objectOf('StringOverrides'),
};

export const choiceOf = (options: string[], byDefault: string) =>
  ({
    control: 'inline-radio',
    options,
    table: {
      type: { summary: options.map((option) => `'${option}'`).join(' | ') },
      defaultValue: { summary: byDefault },
    },
  }) as const;

/** Storybook sees no default that a component sets inside its body. */
export const defaultOf = (summary: string) => ({ table: { defaultValue: { summary } } });
