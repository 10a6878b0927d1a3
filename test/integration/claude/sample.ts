import type { AskUserQuestionInput } from '@anthropic-ai/claude-agent-sdk/sdk-tools';

export const input = {
  questions: [
    {
      question: 'Which checks?',
      header: 'Checks',
      multiSelect: true,
      options: [
        { label: 'Types (Recommended)', description: 'The compiler' },
        { label: 'Lint, strict', description: 'Every rule' },
      ],
    },
  ],
} satisfies AskUserQuestionInput;
