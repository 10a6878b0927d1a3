import type { Bounds } from '../../types.js';

const DATE_ORDERS = { dmy: 'Day, month, year', mdy: 'Month, day, year', ymd: 'Year, month, day' };

export interface DateStrings {
  from: string;
  to: string;
  date: string;
  time: string;
  /** Says which end of a range an error is about. `field` is `from` or `to`. */
  fieldError: (field: string, message: string) => string;
  chooseDate: string;
  previousMonth: string;
  nextMonth: string;
  today: string;
  selected: string;
  dateRangeHint: (bounds: Bounds<string>) => string;
  dateHint: (order: 'dmy' | 'mdy' | 'ymd', example: string) => string;
  timeHint: (example: string) => string;
  /** Follows `invalid_date` where the year is short or missing. */
  yearHint: string;
  /** Follows `invalid_date` where the year is of the locale's own era, such as the Buddhist one. */
  calendarHint: string;

  errors: {
    invalid_date: (params: { example: string }) => string;
    ambiguous_date: (params: { first: string; second: string }) => string;
    too_early: (params: { min: string }) => string;
    too_late: (params: { max: string }) => string;
    reversed_range: (params: { min: string }) => string;
    invalid_time: (params: { example: string }) => string;
    ambiguous_time: (params: { first: string; second: string }) => string;
    skipped_time: string;
  };
}

export const englishDate: DateStrings = {
  from: 'From',
  to: 'To',
  date: 'Date',
  time: 'Time',
  fieldError: (field, message) => `${field}: ${message}`,
  chooseDate: 'Choose date',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  today: 'today',
  selected: 'selected',
  dateRangeHint: ({ min, max }) =>
    min && max ? `From ${min} to ${max}.` : min ? `On or after ${min}.` : `On or before ${max}.`,
  dateHint: (order, example) => `${DATE_ORDERS[order]}, like ${example}.`,
  timeHint: (example) => `Your local time, like ${example}.`,
  yearHint: 'The year needs four digits.',
  calendarHint: 'Use the Gregorian calendar.',

  errors: {
    invalid_date: ({ example }) => `Enter a real date, like ${example}.`,
    ambiguous_date: ({ first, second }) =>
      `That date is ambiguous: it could mean ${first} or ${second}. Enter the year, month and day.`,
    too_early: ({ min }) => `Enter a date on or after ${min}.`,
    too_late: ({ max }) => `Enter a date on or before ${max}.`,
    reversed_range: ({ min }) => `Enter an end date on or after ${min}.`,
    invalid_time: ({ example }) => `Enter a time, like ${example}.`,
    ambiguous_time: ({ first, second }) => `Is that ${first} or ${second}? Enter the one you mean.`,
    skipped_time: 'The clocks skip that time. Enter an earlier or later one.',
  },
};
