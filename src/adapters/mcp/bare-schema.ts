// Some servers send one field's schema in place of an object, and expect `{ value }` back.
import type { Option } from '../../model/kinds/choice.js';
import type { ClarificationRequest } from '../../model/types.js';
import type { Control } from './field.js';

export const BARE_ID = 'value';
/** Marks free text that has to go back as a list, which a text question has no field to say. */
export const BARE_LIST_ID = 'value[]';

/** A server that can only ask for choices offers "Other" alone when it wants free text. */
export function isLoneOther(control: Control): boolean {
  const options = 'fields' in control ? (control.fields.options as Option[] | undefined) : [];
  return options?.length === 1 && /^other$/i.test(options[0]!.value);
}

/** A form may have a property of the same name, but a form always has a context. */
export function wantsBareList({ questions, context }: ClarificationRequest): boolean {
  return context === undefined && questions[0]?.id === BARE_LIST_ID;
}
