export const MINUTE_MS = 60_000;

/** A span in its largest unit. It rounds down, so that it never promises more time than there is. */
export function measureSpan(ms: number): [count: number, unit: 'minute' | 'hour' | 'day'] {
  const minutes = Math.floor(ms / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return [Math.floor(hours / 24), 'day'];
  return hours >= 2 ? [hours, 'hour'] : [minutes, 'minute'];
}

/** Such as "4 min". */
export function formatSpan(ms: number, locale: string | undefined): string {
  const [count, unit] = measureSpan(ms);
  return count.toLocaleString(locale, { style: 'unit', unit });
}

/** The time of day, with the date unless that is today. */
export function formatMoment(moment: Date, locale: string | undefined): string {
  const isToday = moment.toDateString() === new Date().toDateString();
  return moment.toLocaleString(locale, {
    dateStyle: isToday ? undefined : 'medium',
    timeStyle: 'short',
  });
}
