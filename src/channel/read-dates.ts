import { pad } from '../kinds/date/day.js';
import { isDateTime, readTime } from '../kinds/date/time.js';
import { readDate, readDateRange, readDateTime } from '../kinds/date/rules.js';
import { englishText } from './english.js';
import { exampleDateTime, exampleRange, type Channel, type TextReading } from './channel.js';
import { anyWord, stripEdges } from './words.js';

/** No date is this long, and trying every split of a long text would take time. */
const MAX_LENGTH = 120;

const TIME =
  /(?:,? (?:at )?|(?<=\d)t|(?<=日))(\d\d?(?:[:.h]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?| ?[ap]\.?m\.?))/;
const OFFSET = / ?(?:(z|utc|gmt)|(?:utc|gmt)?([+-])(\d\d?)(?::?(\d\d))?)/;
const TIME_AT_END = new RegExp(`${TIME.source}(?:${OFFSET.source})?$`);
/** `9:00-10:00` is an hour in the morning far more often than a time in Hawaii. */
const TIME_SPAN = / \d\d?([:.h]\d\d)?( ?[ap]\.?m\.?)?-[\d:]+$/;

export function readTypedRange(text: string, channel: Channel): TextReading {
  const { rangeWords, andWords } = channel.strings.text;
  const joiners = anyWord([...rangeWords, ...andWords, ...englishText.rangeWords, 'and']);
  const words = stripEdges(text.slice(0, MAX_LENGTH))
    .replace(new RegExp(`${joiners}|[—~〜]`, 'giu'), ' ')
    .trim();

  // What separates two dates also stands inside them, so each split is tried.
  const readings = Array.from(words.matchAll(/[\s./,日-]/g), ({ index }) =>
    readDateRange(words.slice(0, index + 1), words.slice(index + 1), channel.locale),
  );
  const reading =
    readings.find(({ value }) => value) ??
    readings.find(({ problem }) => problem?.code === 'ambiguous_date');
  if (reading && text.length <= MAX_LENGTH) return reading;
  return { problem: { code: 'invalid_range', params: { example: exampleRange(channel) } } };
}

export function readTypedDateTime(text: string, channel: Channel): TextReading {
  const words = stripEdges(text).toLowerCase();
  if (isDateTime(words.toUpperCase())) return { value: words.toUpperCase() };

  const params = { example: exampleDateTime(channel) };
  const match = TIME_AT_END.exec(words);
  const [, timeText = '', utc, sign, hours = 0, minutes = 0] = match ?? [];
  const time = readTime(timeText);
  if (!match || !time || TIME_SPAN.test(words) || Number(hours) > 14) {
    return { problem: { code: 'invalid_time', params } };
  }

  const dayText = words.slice(0, match.index);
  const day = readDate(dayText, channel.locale);
  if (!day.value) return day;
  if (utc || sign) {
    return { value: `${day.value}T${time}${sign ?? '+'}${pad(hours)}:${pad(minutes)}` };
  }
  // The server's own zone says nothing about the person's.
  if (!channel.timeZone) return { problem: { code: 'missing_offset', params } };
  return readDateTime(dayText, time, channel.locale, channel.timeZone);
}
