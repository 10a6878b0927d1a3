import type { ChoiceQuestion } from '../../model/kinds/choice.js';
import { useField } from '../../parts/context.js';
import { OtherField } from '../../parts/fields.js';
import { createKind } from '../../parts/kind.js';
import { NativeOptions } from '../../parts/options.js';
import { choiceBehaviour } from '../../state/kinds/choice.js';
import { choiceWording } from '../../strings/kinds/choice.js';
import { ChosenDetails, NativeSelect } from './native-select.js';

const MAX_RADIOS = 15;

const needsSelect = ({ type, options }: ChoiceQuestion) =>
  type === 'single_select' && options.length > MAX_RADIOS;

function Control() {
  if (!needsSelect(useField<ChoiceQuestion>().question)) return <NativeOptions />;
  return (
    <>
      <NativeSelect />
      <ChosenDetails />
      <OtherField />
    </>
  );
}

export const choice = /* @__PURE__ */ createKind(choiceWording, choiceBehaviour, {
  Control,
  // A preview is there to be read before the answer leaves.
  isOneTap: (question) =>
    question.type === 'single_select' &&
    !needsSelect(question) &&
    !question.options.some(({ preview }) => preview),
});
