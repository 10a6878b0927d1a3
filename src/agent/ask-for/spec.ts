import type {
  Answer,
  OptionInput,
  Question,
  QuestionOf,
  QuestionType,
  Value,
  Written,
} from '../../model/types.js';
import { toStrictChoices, type MayBeSet, type ChosenValue } from './choices.js';

type ListType = 'multi_select' | 'ranking';

/** With no type, a question that has options is a choice or a ranking, and any other is text. */
type TypeOf<Spec> = Spec extends { type: infer Type }
  ? Type
  : Spec extends { ranked: true }
    ? 'ranking'
    : Spec extends { options: unknown }
      ? 'single_select'
      : 'text';

type FieldsOf<Type extends QuestionType> = Written<
  Partial<Omit<QuestionOf<Type>, 'id' | 'options' | 'unavailable'>>
> &
  (Type extends ListType ? { ranked?: boolean } : unknown);

/** An inferred type gets no check for excess keys, so each is given a type that names it. */
type NoOthers<Given, Known> = {
  [Key in Exclude<keyof Given, Known> & string]: `No such field: ${Key}`;
};

type OptionsOf<Spec> = Spec extends { options: infer Options extends readonly unknown[] }
  ? { options: { [Index in keyof Options]: CheckedOption<Options[Index]> } }
  : { options: readonly OptionInput[] };

type CheckedOption<Given> = Given extends object
  ? OptionInput & NoOthers<Given, keyof Extract<OptionInput, object>>
  : OptionInput;

/** What `Spec` must be, as a question of the type that it names or implies. `approve` asks approvals. */
export type CheckedSpec<Spec, Type = TypeOf<Spec>> = Type extends 'single_select' | ListType
  ? FieldsOf<Type> & OptionsOf<Spec> & NoOthers<Spec, keyof FieldsOf<Type> | 'options'>
  : Type extends Exclude<QuestionType, 'approval'>
    ? FieldsOf<Type> & NoOthers<Spec, keyof FieldsOf<Type>>
    : { type: Exclude<QuestionType, 'approval'> };

type GivenValue<Spec, Type = TypeOf<Spec>> = Type extends 'single_select'
  ? ChosenValue<Spec>
  : Type extends ListType
    ? ChosenValue<Spec>[]
    : Value<Type & QuestionType>;

export type ValueOf<Spec> =
  | GivenValue<Spec>
  | ('when' extends keyof Spec ? undefined : never)
  | (MayBeSet<Spec, 'allowSkip'> extends true ? undefined : never);

/** Nothing is repaired, since a repair could give a value that the inferred type lacks. */
export function toStrictQuestion(
  id: string,
  { ranked, ...spec }: { type?: string; options?: unknown; ranked?: boolean },
) {
  const isRanking = ranked && (spec.type ?? 'multi_select') === 'multi_select';
  const { type = spec.options === undefined ? 'text' : 'single_select' } = spec;
  return { ...spec, ...toStrictChoices(spec), id, type: isRanking ? 'ranking' : type };
}

/** What was typed under "Other" stands among the choices. */
export function valueOf({ type }: Question, { value, other }: Answer) {
  if (other === undefined) return value;
  const isList = type === 'multi_select' || type === 'ranking';
  return isList ? [value ?? [], other].flat() : (value ?? other);
}
