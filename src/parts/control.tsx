import { createContext, forwardRef, useContext, type ComponentType } from 'react';
import { getControlProps, type ClarificationControlProps } from '../hooks/field.js';
import { entryOf } from '../model/json.js';
import { withoutSkip } from '../state/answer.js';
import { Action } from './actions.js';
import { useLook, useSlot } from './common/look.js';
import { useElement, type PartProps } from './common/part.js';
import { useRegistry } from './common/registry.js';
import { useAnswer, useCardContext, useField, type QuestionField } from './context.js';

/** The element that a modal wants portals in. */
export const PortalContext = /* @__PURE__ */ createContext<HTMLElement | undefined>(undefined);

/** What a host's control gets. Unless `isWatched`, the caller doesn't render again as it changes. */
export function useControlProps(field: QuestionField, isWatched = true) {
  useAnswer(field, (answer) => isWatched && answer);
  return {
    ...getControlProps(field),
    onCommit: field.commit,
    portalContainer: useContext(PortalContext),
    'aria-labelledby': field.labelledBy,
    'aria-describedby': field.describedBy,
  };
}

type Widget = ComponentType<ClarificationControlProps>;

export function HostControl({ as: Component }: { as: Widget }) {
  return <Component {...useControlProps(useField())} />;
}

/** Says that the question is skipped, which an empty control alone would not. */
function SkipNotice() {
  const field = useField();
  const slot = useSlot();
  const registry = useRegistry();
  const { skipped, beforeSkip } = useAnswer(field, (answer) => answer.skipped);
  if (!skipped) return null;
  return (
    <div {...slot('skipNotice')}>
      {field.strings.skipped}{' '}
      {beforeSkip && (
        <Action
          name="undo"
          onPress={() => {
            // Not the field, where an Enter that is still held would send.
            (registry.find(['title'], field.id) ?? registry.find(['form']))?.focus();
            field.update(withoutSkip);
          }}
        >
          {field.strings.undo}
        </Action>
      )}
    </div>
  );
}

type ControlProps = PartProps<'div', ClarificationControlProps>;

/** The question's widget, or else its kind's own control. */
export const Control = /* @__PURE__ */ forwardRef<HTMLDivElement, ControlProps>(
  function Control(props, ref) {
    const field = useField();
    const { question, kind } = field;
    const { widgets } = useLook();
    const slot = useSlot();
    const name = question.widget?.name;
    const widget = name && (entryOf(widgets, name) as Widget | false);
    // Until a question's options arrive it looks like free text, and a text field would flicker.
    const isUndecided = useCardContext().snapshot.status === 'streaming' && kind.typing;

    const control = widget ? <HostControl as={widget} /> : <kind.Control />;
    return useElement('control', props, ref, {
      register: {},
      state: useControlProps(field, typeof props.render === 'function'),
      props: {
        'data-type': question.type,
        children: (
          <>
            {isUndecided ? <div {...slot('placeholder')} /> : control}
            {question.allowSkip && <SkipNotice />}
          </>
        ),
      },
    });
  },
);
