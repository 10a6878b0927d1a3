import { useState } from 'react';
import { reveal, spaced } from '../../hooks/dom.js';
import { getFieldProps, partId, setText } from '../../hooks/field-props.js';
import { useLazy } from '../../hooks/react-utils.js';
import type { TextPart } from '../../model/answer.js';
import { formatDay, formatTypedDay } from '../../model/kinds/date/day.js';
import { readDate } from '../../model/kinds/date/index.js';
import { lazyModule } from '../../model/lazy.js';
import { Icon, useSlot } from '../../parts/common/look.js';
import { useDisclosure } from '../../parts/common/use-disclosure.js';
import { useAnswer, useField } from '../../parts/context.js';
import { useAnnouncer } from '../../parts/root/announcer.js';
import { DateField, DateFields } from './index.js';

const calendar = /* @__PURE__ */ lazyModule(() => import('./calendar.lazy.js'));

/** The date fields, each with a calendar once that has loaded. */
export function DatePicker() {
  // One calendar at a time: two would look alike.
  const [openPart, setOpenPart] = useState<TextPart>();
  return (
    <DateFields
      renderPart={(part) => (
        <PickerPart
          key={part}
          part={part}
          isOpen={openPart === part}
          setIsOpen={(opens) => setOpenPart(opens ? part : undefined)}
        />
      )}
    />
  );
}

interface PickerPartProps {
  part: TextPart;
  isOpen: boolean;
  setIsOpen: (isOpen: boolean) => void;
}

function PickerPart({ part, isOpen, setIsOpen }: PickerPartProps) {
  const field = useField();
  const { question, strings, locale } = field;
  const slot = useSlot();
  const announcer = useAnnouncer();
  const Calendar = useLazy(calendar, !field.native && part !== 'time')?.Calendar;
  const { close, buttonProps, panelProps } = useDisclosure(isOpen, setIsOpen);
  useAnswer(field, (answer) => isOpen && answer);

  const nameId = `${partId(field, part)}-calendar`;
  const dayOf = (each: TextPart) => readDate(getFieldProps(field, each).value ?? '', locale).value;

  const button = Calendar && (
    <button
      {...slot('calendarTrigger')}
      {...buttonProps}
      disabled={field.disabled}
      aria-labelledby={nameId}
    >
      <span id={nameId} hidden>
        {spaced(strings.chooseDate, field.kind.fieldLabel?.(question, part, strings))}
      </span>
      <Icon name="calendar" />
    </button>
  );
  return (
    <>
      <DateField
        part={part}
        adorn={(input) => (
          <div className="clarify-adorned">
            {input}
            {button}
          </div>
        )}
      />
      {Calendar && isOpen && (
        <div
          {...slot('calendar')}
          {...panelProps}
          ref={reveal}
          role="group"
          aria-labelledby={nameId}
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
              // Focus returns to the button, which says nothing of the field beside it.
              announcer?.announce(formatDay(day, locale));
            }}
          />
        </div>
      )}
    </>
  );
}
