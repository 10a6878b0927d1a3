import type { KeyboardEvent } from 'react';
import { flag } from '../hooks/dom.js';
import { useNow } from '../hooks/use-now.js';
import { spellHidden } from '../model/hidden.js';
import { Label } from '../parts/common/look.js';
import type { InboxWords } from '../strings/inbox.js';
import { formatSpan, measureSpan, MINUTE_MS } from '../strings/time.js';
import type { Strings } from '../strings/types.js';
import type { InboxItem } from './inbox-source.js';

export type InboxWording = { locale: string; strings: Strings & { inbox: InboxWords } };

const URGENT_MS = 15 * MINUTE_MS;

export const questionOf = ({ request, title }: InboxItem) =>
  request.questions[0]?.question ?? (request.context || title);

function wordAge(ms: number, locale: string) {
  const format = new Intl.RelativeTimeFormat(locale, {
    style: 'short',
    numeric: ms < MINUTE_MS ? 'auto' : 'always',
  });
  const [count, unit] = measureSpan(ms);
  return ms < MINUTE_MS ? format.format(0, 'second') : format.format(-count, unit);
}

function Time({ item, now, locale, strings }: InboxWording & { item: InboxItem; now: number }) {
  const left = Date.parse(item.request.expiresAt ?? '') - now;
  const timeLeft = () =>
    left < MINUTE_MS ? strings.expiresSoon : strings.inbox.timeLeft(formatSpan(left, locale));
  return (
    <span className="clarify-inbox-time" data-urgent={flag(left < URGENT_MS)}>
      {isNaN(left) ? wordAge(now - Date.parse(item.askedAt), locale) : timeLeft()}
    </span>
  );
}

function moveFocus(event: KeyboardEvent<HTMLButtonElement>) {
  const rows = [...event.currentTarget.closest('ul')!.querySelectorAll('button')];
  const index = rows.indexOf(event.currentTarget);
  const places = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: rows.length - 1 };
  if (!(event.key in places) || event.altKey || event.metaKey) return;
  event.preventDefault();
  rows[places[event.key as keyof typeof places]]?.focus();
}

interface InboxListProps extends InboxWording {
  items: InboxItem[];
  openKey: string | undefined;
  onOpen: (item: InboxItem) => void;
  labelledBy: string;
}

export function InboxList({ items, openKey, onOpen, labelledBy, ...wording }: InboxListProps) {
  const now = useNow(true);
  return (
    <ul className="clarify-inbox-list" aria-labelledby={labelledBy}>
      {items.map((item) => (
        <li key={item.key}>
          <button
            type="button"
            className="clarify-inbox-item"
            aria-current={item.key === openKey || undefined}
            onClick={() => onOpen(item)}
            onKeyDown={moveFocus}
          >
            <span className="clarify-inbox-question" dir="auto">
              {spellHidden(questionOf(item))}
            </span>{' '}
            <span className="clarify-inbox-origin">
              {item.request.asker && (
                <>
                  <Label>{item.request.asker}</Label>
                  {' · '}
                </>
              )}
              <Label>{item.title}</Label>
            </span>{' '}
            <Time {...wording} item={item} now={now} />
          </button>
        </li>
      ))}
    </ul>
  );
}
