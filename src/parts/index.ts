'use client';

export { Back, Decline, Dismiss, Next, NoteTrigger, Send, Skip } from './actions.js';
export { Control } from './control.js';
export { Decision } from './decision.js';
export { QuestionError as Error, SendError } from './errors.js';
export { Fallback } from './errors.js';
export { Note } from './fields.js';
export { Form, Progress, Topic } from './form.js';
export { useCard, useQuestion, type CardState, type QuestionState } from './hooks.js';
export { Markdown } from './markdown/markdown.js';
export { Option, OptionDescription, OptionInput, OptionLabel, type OptionProps } from './option.js';
export { Options, Other, Preview, type OptionsProps } from './options.js';
export { Description, Details, Title } from './prompt.js';
export { Question, Questions, type QuestionProps } from './question.js';
export { Review } from './review.js';
export { Provider, type ProviderProps } from './root/root.js';
export { Root, type RootProps } from './root/root.js';
export { Summary } from './summary.js';
export { Expiry } from './times.js';

export type { Choice } from '../state/behaviour.js';
