import { forwardRef, useId, useState, type ComponentType } from 'react';
import { initialAnswer } from '../../draft/answer.js';
import { wordHint } from '../../kinds/hints.js';
import type { ClarificationControlProps } from '../../hooks/control-props.js';
import type { Field } from '../../hooks/field-props.js';
import { useWording } from '../../hooks/use-wording.js';
import { spaced } from '../common/dom.js';
import { ErrorMessage } from '../common/error-message.js';

export interface ControlBodyProps extends Pick<ClarificationControlProps, 'native' | 'onCommit'> {
  field: Field;
}

/** Gives a control's body all that it needs to work alone: state, a label, a hint and an error. */
export function createControl(name: string, Body: ComponentType<ControlBodyProps>) {
  const Control = forwardRef<HTMLDivElement, ClarificationControlProps>((props, ref) => {
    const { question, value, error, className } = props;
    const wording = useWording(props);
    const ownId = useId();
    const id = props.id ?? ownId;
    const [ownAnswer, setOwnAnswer] = useState(() => props.defaultValue ?? initialAnswer(question));
    const answer = value ?? ownAnswer;

    const isAlone = !props['aria-labelledby'];
    const hint = isAlone && wordHint(question, wording);
    const field: Field = {
      ...wording,
      id,
      question,
      answer,
      update(change) {
        const next = change(answer);
        if (!value) setOwnAnswer(next);
        props.onValueChange?.(next);
      },
      disabled: props.disabled,
      isInvalid: !!error,
      invalidPart: props.errorPart,
      labelledBy: props['aria-labelledby'] ?? `${id}-title`,
      describedBy: spaced(
        props['aria-describedby'],
        hint && `${id}-hint`,
        isAlone && error && `${id}-error`,
      ),
    };

    return (
      <div
        ref={ref}
        className={spaced(isAlone && 'clarify-root', 'clarify-control', className)}
        data-type={question.type}
      >
        {isAlone && (
          <div id={field.labelledBy} className="clarify-title" dir="auto">
            {question.question}
          </div>
        )}
        {hint && (
          <div id={`${id}-hint`} className="clarify-description">
            {hint}
          </div>
        )}
        <Body field={field} native={props.native} onCommit={props.onCommit} />
        {isAlone && error && (
          <ErrorMessage id={`${id}-error`} strings={wording.strings}>
            {error}
          </ErrorMessage>
        )}
      </div>
    );
  });
  Control.displayName = name;
  return Control;
}
