/** An object's control, with the name of its type where Storybook would say "union". */
export const objectOf = (summary: string) =>
  ({ control: 'object', table: { type: { summary } } }) as const;

export const requestArgTypes = {
  request: objectOf('ClarificationRequest | RequestInput'),
  reply: objectOf('ClarificationReply'),
  strings: objectOf('StringOverrides'),
};

export const choiceOf = (...options: string[]) =>
  ({
    control: 'inline-radio',
    options,
    table: { type: { summary: options.map((option) => `'${option}'`).join(' | ') } },
  }) as const;
