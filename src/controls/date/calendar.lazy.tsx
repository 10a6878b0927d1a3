import { useMemo, useState } from 'react';
import { DayPicker, type ClassNames, type DayPickerProps } from 'react-day-picker';
import type { CardWording } from '../../hooks/use-wording.js';
import type { DateRange } from '../../model/kinds/date/index.js';
import type { Question } from '../../model/types.js';

interface CalendarProps extends CardWording {
  question: Question;
  day?: string;
  /** For a range: as much of it as is entered. */
  range?: Partial<DateRange>;
  /** No day before the range's start can be picked as its end. */
  picksEnd?: boolean;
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

const COMPONENTS: DayPickerProps['components'] = {
  Chevron: () => <span className="clarify-chevron" />,
};

// DayPicker works in local time. Noon is the one hour that daylight saving never removes.
const toDate = (day: string) => new Date(`${day}T12:00`);
const toDay = (date: Date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part, index) => String(part).padStart(index ? 2 : 4, '0'))
    .join('-');

/** A range with only one end is that day. */
function isWithin(day: string, { start, end = start }: Partial<DateRange>) {
  return !!end && (start ?? end) <= day && day <= end;
}

function boundsOf(question: Question): { min?: string; max?: string } | undefined {
  if (question.type === 'date' || question.type === 'date_range') return question;
  if (question.type !== 'date_time') return undefined;
  const localDay = (time?: string) => time && toDay(new Date(time));
  return { min: localDay(question.earliest), max: localDay(question.latest) };
}

export function Calendar(props: CalendarProps) {
  const { question, day, range = {}, picksEnd, onPick, locale, strings } = props;
  const [dir, setDir] = useState<'ltr' | 'rtl'>();
  // DayPicker mirrors its arrow keys only when it is told the direction.
  const readDirection = (element: HTMLElement | null) => {
    if (element) setDir(getComputedStyle(element).direction === 'rtl' ? 'rtl' : 'ltr');
  };
  // Told where focus is, DayPicker keeps its one Tab stop there.
  const [focused, setFocused] = useState<Date>();
  const bounds = boundsOf(question);
  const max = bounds?.max;
  const rangeStart = picksEnd ? range.start : undefined;
  const startIsLater =
    rangeStart && rangeStart > (bounds?.min ?? '') && rangeStart <= (max ?? rangeStart);
  const min = startIsLater ? rangeStart : bounds?.min;
  const opensAt = day ?? range.start ?? range.end;
  const wording = useMemo(() => createWording(locale, strings), [locale, strings]);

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
        modifiers={{ focused, inRange: (date) => isWithin(toDay(date), range) }}
        modifiersClassNames={{ inRange: 'clarify-day-in-range' }}
        onDayFocus={setFocused}
        onSelect={(date) => onPick(toDay(date))}
        defaultMonth={opensAt ? toDate(opensAt) : undefined}
        startMonth={min ? toDate(min) : undefined}
        endMonth={max ? toDate(max) : undefined}
        disabled={(date) => (!!min && toDay(date) < min) || (!!max && toDay(date) > max)}
        {...wording}
      />
    </div>
  );
}

/** DayPicker's own words come from date-fns, whose locales would each have to be bundled. */
function createWording(locale: string, strings: CardWording['strings']) {
  const formatter = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(locale, { ...options, calendar: 'gregory' });
  const format = (options: Intl.DateTimeFormatOptions) => {
    const intl = formatter(options);
    return (date: Date) => intl.format(date);
  };
  const monthName = format({ month: 'long', year: 'numeric' });
  const fullDate = format({ dateStyle: 'full' });
  const dayOfMonth = formatter({ day: 'numeric' });

  return {
    weekStartsOn: firstWeekday(locale),
    formatters: {
      formatCaption: monthName,
      formatWeekdayName: format({ weekday: 'narrow' }),
      // In the locale's digits, but without the suffix that some locales give a day.
      formatDay: (date) => dayOfMonth.formatToParts(date).find(({ type }) => type === 'day')!.value,
    },
    labels: {
      labelPrevious: () => strings.previousMonth,
      labelNext: () => strings.nextMonth,
      labelGrid: monthName,
      labelWeekday: format({ weekday: 'long' }),
      labelDayButton: (date, { today, selected }) =>
        [fullDate(date), today && strings.today, selected && strings.selected]
          .filter(Boolean)
          .join(', '),
    },
  } satisfies DayPickerProps;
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
