import { useContext, useEffect, useMemo, useState, type ComponentType } from 'react';
import type { Question } from '../model/types.js';
import type { ClarificationControlProps } from '../hooks/control-props.js';
import { Dropdown } from '../controls/choice/dropdown/dropdown.js';
import { controlNameOf, KINDS, STYLED_INPUTS } from './presets.js';
import { useField } from '../parts/context.js';
import { useControlProps } from '../parts/control.js';
import type { Kind } from '../parts/kind.js';
import { NativeOptions, Other } from '../parts/options.js';
import { SettingsContext, type Settings } from './settings.js';

export function ownControlOf(question: Question, { components, maxChips }: Settings) {
  const name = controlNameOf(question, maxChips);
  return name && components[name];
}

/** A copy of the question that notices a look at `allowOther`. */
function watchOther(question: Question) {
  const watched = { question, wasRead: true };
  if (!('allowOther' in question) || !question.allowOther) return watched;
  watched.wasRead = false;
  watched.question = {
    ...question,
    get allowOther() {
      return (watched.wasRead = true);
    },
  };
  return watched;
}

/** A host's control that never looks at `allowOther` can't be offering "Other", so the card does. */
function OwnControl({ as: Component }: { as: ComponentType<ClarificationControlProps> }) {
  const props = useControlProps(useField());
  const watched = useMemo(() => watchOther(props.question), [props.question]);
  const [lacksOther, setLacksOther] = useState(false);
  // oxlint-disable-next-line react/exhaustive-deps, react/set-state-in-effect -- the control may look in any render
  useEffect(() => setLacksOther(!watched.wasRead));
  return (
    <>
      <Component {...props} question={watched.question} />
      {lacksOther && <Other />}
    </>
  );
}

function StyledControl() {
  const { question, kind } = useField();
  const settings = useContext(SettingsContext)!;
  const own = ownControlOf(question, settings);
  if (own) return <OwnControl as={own} />;
  const name = controlNameOf(question, settings.maxChips);
  if (name === 'Chips') return <NativeOptions />;
  const Control =
    name === 'Dropdown' ? Dropdown : (STYLED_INPUTS[kind.name] ?? KINDS[kind.name].Control);
  return <Control />;
}

/** Every kind, with the card's controls or the host's. */
export function createCardKinds(settings: Settings): Kind[] {
  return Object.values(KINDS).map((kind) => ({
    ...kind,
    Control: StyledControl,
    isOneTap: (question) =>
      controlNameOf(question, settings.maxChips) !== 'Dropdown' && !!kind.isOneTap?.(question),
    // A host's chips may never call `onCommit`.
    needsSend: (question, answer) =>
      ownControlOf(question, settings)
        ? answer.value !== undefined
        : !!kind.needsSend?.(question, answer),
  }));
}
