import type { Behaviour, Choice } from '../behaviour.js';
import { entryOf } from '../../model/json.js';
import { bareOption } from '../../model/ids.js';
import type { Option } from '../../model/types.js';
import type { Strings } from '../../strings/types.js';
import {
  allowsOtherOption,
  checkChoice,
  describeChoice,
  findOption,
  type ChoiceQuestion,
} from '../../model/kinds/choice.js';
import { englishChoice } from '../../strings/kinds/choice.js';
import { choiceHint } from '../../strings/kinds/choice-wording.js';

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

/** A description counts, since it may hold a price or say which of two like labels is meant. */
function labelOf(question: ChoiceQuestion, value: unknown) {
  const { label, description } = findOption(question, value) ?? {};
  return description ? `${label}: ${description}` : label;
}

export function keepOptions(question: ChoiceQuestion, value: unknown, labels?: unknown) {
  return ([...new Set([value].flat())] as string[]).filter((each) => {
    const label = labelOf(question, each);
    const labelThen = entryOf(labels, each);
    return labelThen ? labelThen === label : label;
  });
}

export const choiceTerms = ({ unavailable }: ChoiceQuestion) => ({
  unavailable: unavailable?.map(bareOption),
});

const isMultiple = ({ type }: ChoiceQuestion) => type === 'multi_select';

export const choiceBehaviour: Behaviour<ChoiceQuestion> = {
  name: 'choice',
  strings: englishChoice,
  check: checkChoice,
  describe: describeChoice,
  hint: choiceHint,
  keep(question, value, labels) {
    if (value === undefined) return undefined;
    const values = keepOptions(question, value, labels);
    return isMultiple(question) ? values : values[0];
  },
  terms: choiceTerms,
  labelOf,
  choices: listChoices,
  isMultiple,
  allowsOther: allowsOtherOption,
};
