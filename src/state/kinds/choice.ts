import {
  allowsOtherOption,
  checkChoice,
  findOption,
  type ChoiceQuestion,
  type Option,
} from '../../model/kinds/choice.js';
import type { Strings } from '../../strings/types.js';
import type { Behaviour, Choice } from '../behaviour.js';

/** The options of a group together, where its first one stood. */
function inGroups(options: Option[]): Option[] {
  if (!options.some(({ group }) => group)) return options;
  const groups = new Map(options.map(({ group }) => [group, [] as Option[]]));
  for (const option of options) groups.get(option.group)!.push(option);
  return [...groups.values()].flat();
}

function otherChoice({ options }: ChoiceQuestion, strings: Strings): Choice {
  const other = strings.other.toLowerCase();
  const isTaken = options.some(
    ({ label }) => label.length === other.length && label.toLowerCase() === other,
  );
  return { label: isTaken ? strings.otherField : strings.other };
}

function listChoices(question: ChoiceQuestion, strings: Strings): Choice[] {
  const unavailable = question.unavailable?.map(({ value, label, description }): Choice => ({
    value,
    label,
    description: description ? `${strings.unavailable}: ${description}` : strings.unavailable,
    unavailable: true,
  }));
  return [
    ...inGroups(question.options),
    ...(question.allowOther ? [otherChoice(question, strings)] : []),
    ...(unavailable ?? []),
  ];
}

export const keepOptions = (question: ChoiceQuestion, value: unknown) =>
  ([...new Set([value].flat())] as string[]).filter((each) => findOption(question, each));

const isMultiple = ({ type }: ChoiceQuestion) => type !== 'single_select';

export const choiceBehaviour: Behaviour<ChoiceQuestion> = {
  name: 'choice',
  check: checkChoice,
  keep(question, value) {
    if (value === undefined) return undefined;
    const values = keepOptions(question, value);
    return isMultiple(question) ? values : values[0];
  },
  choices: listChoices,
  isMultiple,
  allowsOther: allowsOtherOption,
};
