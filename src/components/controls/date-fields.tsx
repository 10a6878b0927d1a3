import { useState } from 'react';
import { formatTypedDay } from '../../kinds/date/day.js';
import { readDate } from '../../kinds/date/rules.js';
import type { TextPart } from '../../format/problem.js';
import { getFieldProps, setText, type Field } from '../../hooks/field-props.js';
import { lazyModule, useLazy } from '../../hooks/use-lazy.js';
import { spaced } from '../common/dom.js';
import { Icon } from '../common/icon.js';
import { useDisclosure } from './use-disclosure.js';

const calendar = lazyModule(() => import('./calendar.lazy.js'));

export function DateFields({ field, native }: { field: Field; native?: boolean }) {
  const { question, strings, labelledBy } = field;
  // One calendar at a time: two would look alike.
  const [openPart, setOpenPart] = useState<TextPart>();
  const shared = { field, native, openPart, setOpenPart };
  if (question.type === 'date') {
    return (
      <div className="clarify-parts">
        <DatePart {...shared} part="text" />
      </div>
    );
  }
  const isRange = question.type === 'date_range';
  return (
    <fieldset className="clarify-parts" aria-labelledby={labelledBy}>
      <DatePart
        {...shared}
        part={isRange ? 'start' : 'date'}
        label={isRange ? strings.from : strings.date}
      />
      <DatePart
        {...shared}
        part={isRange ? 'end' : 'time'}
        label={isRange ? strings.to : strings.time}
      />
    </fieldset>
  );
}

interface DatePartProps {
  field: Field;
  part: TextPart;
  /** Without one, the question names the field. */
  label?: string;
  native?: boolean;
  openPart?: TextPart;
  setOpenPart: (part?: TextPart) => void;
}

function DatePart({ field, part, label, native, openPart, setOpenPart }: DatePartProps) {
  const { question, strings, locale } = field;
  const Calendar = useLazy(calendar, !native && part !== 'time')?.Calendar;
  const isOpen = openPart === part;
  const { close, buttonProps, panelProps } = useDisclosure(isOpen, (opens) =>
    setOpenPart(opens ? part : undefined),
  );
  const input = getFieldProps(field, part);
  const name = spaced(`${input.id}-calendar`, label && `${input.id}-label`);
  const dayOf = (each: TextPart) => readDate(getFieldProps(field, each).value ?? '', locale).value;

  return (
    <>
      <div className="clarify-part">
        {label && (
          <label id={`${input.id}-label`} className="clarify-label" htmlFor={input.id}>
            {label}
          </label>
        )}
        <div className="clarify-adorned">
          <input
            {...input}
            {...(label && { 'aria-label': undefined, 'aria-labelledby': undefined })}
            className="clarify-input"
            type="text"
          />
          {Calendar && (
            <button
              {...buttonProps}
              className="clarify-icon-button clarify-adornment"
              disabled={field.disabled}
              aria-labelledby={name}
            >
              <span id={`${input.id}-calendar`} hidden>
                {strings.chooseDate}
              </span>
              <Icon name="calendar" />
            </button>
          )}
        </div>
      </div>
      {Calendar && isOpen && (
        <div
          {...panelProps}
          className="clarify-panel clarify-calendar"
          role="group"
          aria-labelledby={name}
        >
          <Calendar
            locale={locale}
            strings={strings}
            question={question}
            day={dayOf(part)}
            range={
              question.type === 'date_range'
                ? { start: dayOf('start'), end: dayOf('end') }
                : undefined
            }
            picksEnd={part === 'end'}
            onPick={(day) => {
              setText(field, part, formatTypedDay(day, locale));
              close();
            }}
          />
        </div>
      )}
    </>
  );
}
