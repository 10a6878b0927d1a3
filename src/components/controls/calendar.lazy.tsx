import { useState } from 'react';
import { DayPicker, type ClassNames, type DayPickerProps } from 'react-day-picker';
import { dayFormatter, pad } from '../../core/formats/date.js';
import type { Question } from '../../core/types.js';
import type { CardWording } from '../../hooks/use-wording.js';
import { Icon } from '../shared/icon.js';

interface CalendarProps extends CardWording {
  question: Question;
  day?: string;
  /** When picking the end of a range: its start, before which no day can be picked. */
  rangeStart?: string;
  onPick: (day: string) => void;
}

const CLASS_NAMES: Partial<ClassNames> = {
  month: 'clarify-month',
  button_previous: 'clarify-icon-button clarify-month-previous',
  button_next: 'clarify-icon-button clarify-month-next',
  month_caption: 'clarify-month-caption',
  month_grid: 'clarify-month-grid',
  weekday: 'clarify-weekday',
  day: 'clarify-day',
  day_button: 'clarify-day-button',
};

const COMPONENTS: DayPickerProps['components'] = { Chevron: () => <Icon name="up" /> };

// DayPicker works in local time. Noon is the one hour that daylight saving never removes.
const toDate = (day: string) => new Date(`${day}T12:00`);
const toDay = (date: Date) =>
  `${pad(date.getFullYear(), 4)}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;

export function Calendar({ question, day, rangeStart, onPick, locale, strings }: CalendarProps) {
  const [dir, setDir] = useState<'ltr' | 'rtl'>();
  // DayPicker mirrors its arrow keys only when it is told the direction.
  const readDirection = (element: HTMLElement | null) => {
    if (element) setDir(getComputedStyle(element).direction === 'rtl' ? 'rtl' : 'ltr');
  };
  const bounds = question.type === 'date' || question.type === 'date_range' ? question : undefined;
  const max = bounds?.max;
  const startIsLater =
    rangeStart && rangeStart > (bounds?.min ?? '') && rangeStart <= (max ?? rangeStart);
  const min = startIsLater ? rangeStart : bounds?.min;
  const opensAt = day ?? rangeStart;
  const format = (options: Intl.DateTimeFormatOptions) => (date: Date) =>
    dayFormatter(locale, options).format(new Date(toDay(date)));
  const monthName = format({ month: 'long', year: 'numeric' });

  return (
    <div ref={readDirection}>
      <DayPicker
        mode="single"
        required
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- the person has just opened the calendar
        autoFocus
        navLayout="around"
        dir={dir}
        lang={locale}
        classNames={CLASS_NAMES}
        components={COMPONENTS}
        selected={day ? toDate(day) : undefined}
        onSelect={(date) => onPick(toDay(date))}
        defaultMonth={opensAt ? toDate(opensAt) : undefined}
        startMonth={min ? toDate(min) : undefined}
        endMonth={max ? toDate(max) : undefined}
        disabled={(date) => (!!min && toDay(date) < min) || (!!max && toDay(date) > max)}
        weekStartsOn={firstWeekday(locale)}
        formatters={{
          formatCaption: monthName,
          formatWeekdayName: format({ weekday: 'narrow' }),
          formatDay: (date) => dayNumber(date, locale),
        }}
        labels={{
          labelPrevious: () => strings.previousMonth,
          labelNext: () => strings.nextMonth,
          labelGrid: monthName,
          labelWeekday: format({ weekday: 'long' }),
          labelDayButton: (date, { today, selected }) =>
            [
              format({ dateStyle: 'full' })(date),
              today && strings.today,
              selected && strings.selected,
            ]
              .filter(Boolean)
              .join(', '),
        }}
      />
    </div>
  );
}

/** In the locale's digits, but without the suffix that some locales give a day. */
function dayNumber(date: Date, locale: string): string {
  const parts = dayFormatter(locale, { day: 'numeric' }).formatToParts(new Date(toDay(date)));
  return parts.find(({ type }) => type === 'day')!.value;
}

type WeekInfo = { firstDay: number };

/** Monday, as in ISO 8601, where the browser has no week data. */
function firstWeekday(tag: string) {
  const locale = new Intl.Locale(tag) as Intl.Locale & {
    getWeekInfo?: () => WeekInfo;
    weekInfo?: WeekInfo;
  };
  const { firstDay = 1 } = locale.getWeekInfo?.() ?? locale.weekInfo ?? {};
  return (firstDay % 7) as DayPickerProps['weekStartsOn'];
}
