import type { OptionInput } from '../../model/types.js';

type OptionValue<Given> = Given extends { disabled: true }
  ? never
  : Given extends string | number
    ? `${Given}`
    : Given extends { value: infer Value }
      ? Value
      : 'value' extends keyof Given
        ? string
        : Given[keyof Given & 'label'];

/** Whether a flag is set, or might be. */
export type MayBeSet<Spec, Flag extends string> = true extends Spec[keyof Spec & Flag]
  ? true
  : false;

export type ChosenValue<Spec> = Spec extends { options: readonly (infer Given)[] }
  ? OptionValue<Given> | (MayBeSet<Spec, 'allowOther'> extends true ? string & {} : never)
  : never;

function toOption(given: OptionInput) {
  const option: Partial<Extract<OptionInput, object>> =
    typeof given === 'object' ? { ...given } : { label: String(given) };
  return { ...option, value: option.value ?? option.label };
}

/** A host's options, written out. "Other" is off unless it is asked for. */
export function toStrictChoices(spec: { options?: unknown; allowOther?: boolean }) {
  if (!Array.isArray(spec.options)) return undefined;
  const all = spec.options.map(toOption);
  const unavailable = all.filter(({ disabled }) => disabled);
  return {
    options: all.filter(({ disabled }) => !disabled),
    unavailable: unavailable.length ? unavailable : undefined,
    allowOther: spec.allowOther ?? false,
  };
}
