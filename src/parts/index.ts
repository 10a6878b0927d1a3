'use client';

export { Back, Decline, Dismiss, Next, NoteTrigger, Send, Skip } from './actions.js';
export { Control } from './control.js';
export { QuestionError as Error, SendError } from './errors.js';
export { Fallback } from './fallback.js';
export { Note } from './fields.js';
export { Form, Progress, Topic } from './form.js';
export { useCard, useQuestion } from './hooks.js';
export { Markdown } from './markdown/markdown.js';
export { Option, OptionDescription, OptionInput, OptionLabel } from './option.js';
export { Options, Other, Preview } from './options.js';
export { Description, Details, Title } from './prompt.js';
export { Question, Questions } from './question.js';
export { Review } from './review.js';
export { Provider, Root, type ProviderProps, type RootProps } from './root/root.js';
export { Summary } from './summary.js';

export type { Choice } from '../draft/behaviour.js';
