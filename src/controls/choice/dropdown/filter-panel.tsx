import {
  useEffect,
  useMemo,
  useRef,
  useState,
  type FocusEvent,
  type KeyboardEvent,
  type MouseEvent,
} from 'react';
import { bringIntoView, hasFocusWithin, isComposing, reveal } from '../../../hooks/dom.js';
import { getFieldProps } from '../../../hooks/field-props.js';
import { chosenValues } from '../../../model/kinds/choice.js';
import { useSlot } from '../../../parts/common/look.js';
import { useAnswer, useField } from '../../../parts/context.js';
import { Option, VariantContext } from '../../../parts/option.js';
import { OptionList } from '../../../parts/options.js';
import { useAnnouncer } from '../../../parts/root/announcer.js';
import { isMultiple } from '../../../state/answer.js';
import type { Choice } from '../../../state/behaviour.js';

const fold = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Gives a function that finds the choices with every word of a query, whatever its case and accents. */
function createFilter(choices: Choice[]) {
  let texts: string[] | undefined;
  return (query: string): Choice[] => {
    const words = fold(query).split(/\s+/).filter(Boolean);
    if (!words.length) return choices;
    texts ??= choices.map(({ label, description = '', group = '' }) =>
      fold(`${label} ${description} ${group}`),
    );
    return choices.filter((_, index) => words.every((word) => texts![index]!.includes(word)));
  };
}

/** Pages bound the rows in the DOM. Unlike a virtual list, a screen reader can walk them all. */
const PAGE_SIZE = 50;
const COUNT_DELAY_MS = 500;

/** A browser scrolls only the tick into view, which leaves half of its row and ring hidden. */
function revealRow({ target }: FocusEvent) {
  // Not under a pointer, which would find another row beneath it on release.
  if (target.matches(':focus-visible')) bringIntoView(target.closest('label'));
}

function Count({ matches, total }: { matches: number; total: number }) {
  const field = useField();
  const answer = useAnswer(field, ({ value, other }) => [value, other !== undefined]);
  const selected = chosenValues(answer).length + Number(answer.other !== undefined);
  const count = field.strings.filterCount({ matches, total, selected });

  const announcer = useAnnouncer();
  const announced = useRef(count);
  useEffect(() => {
    if (count === announced.current) return;
    const timer = setTimeout(
      () => announcer?.announce((announced.current = count), 'count'),
      COUNT_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [count, announcer]);

  return (
    <span className="clarify-count" role={announcer ? undefined : 'status'}>
      {count}
    </span>
  );
}

export function FilterPanel({ onPick }: { onPick: () => void }) {
  const field = useField();
  const { strings, choices } = field;
  const slot = useSlot();
  const options = useMemo(() => choices.filter(({ value }) => value !== undefined), [choices]);
  const [query, setQuery] = useState('');
  const [wantedPage, setPage] = useState(() => {
    const { value } = field.getAnswer();
    return Math.floor(
      Math.max(
        0,
        options.findIndex((each) => each.value === value),
      ) / PAGE_SIZE,
    );
  });
  const inputRef = useRef<HTMLInputElement>(null);
  const listRef = useRef<HTMLFieldSetElement>(null);
  const findRow = (selector: string) => listRef.current?.querySelector<HTMLElement>(selector);
  const focusList = () => (findRow('[type=radio]:checked') ?? findRow('input:enabled'))?.focus();

  const filter = useMemo(() => createFilter(options), [options]);
  const matches = useMemo(() => filter(query), [filter, query]);
  const pageCount = Math.ceil(matches.length / PAGE_SIZE);
  // The request may have lost options since the page was turned.
  const page = wantedPage < pageCount ? wantedPage : 0;
  const onPage = matches.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const rows = [
    ...onPage.filter(({ unavailable }) => !unavailable),
    ...choices.filter(({ value }) => value === undefined),
    ...onPage.filter(({ unavailable }) => unavailable),
  ];

  useEffect(() => {
    bringIntoView(findRow('[type=radio]:checked')?.closest('label'));
    reveal(inputRef.current);
    inputRef.current?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    // The button that turned the page may be gone now, and the new rows are what comes next.
    if (!hasFocusWithin(inputRef.current)) findRow('input:enabled')?.focus();
  }, [wantedPage]);

  function onFilterKeyDown(event: KeyboardEvent) {
    if (isComposing(event.nativeEvent) || (event.key !== 'Enter' && event.key !== 'ArrowDown')) {
      return;
    }
    event.preventDefault();
    if (query) findRow('input:enabled')?.focus();
    else focusList();
  }

  function onRowKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    // In a list, Enter picks. Left to the form, it would send what was picked before.
    event.preventDefault();
    const row = event.target as HTMLInputElement;
    if (row.type === 'checkbox' || !row.checked) row.click();
    if (row.type === 'radio') onPick();
  }

  function closeAfterPick(event: MouseEvent) {
    // Arrow keys click radios too, with no pointer, and must leave the list open.
    const isPick =
      event.detail > 0 && (event.target as Element).closest('label:not([data-disabled])');
    if (isPick && !isMultiple(field)) onPick();
  }

  const pageButton = (label: string, target: number) =>
    target >= 0 &&
    target < pageCount && (
      <button
        {...slot('page')}
        type="button"
        data-action="page"
        data-variant="quiet"
        onClick={() => setPage(target)}
      >
        {label}
      </button>
    );

  return (
    <>
      <input
        {...slot('filter')}
        ref={inputRef}
        type="search"
        dir={query ? 'auto' : undefined}
        autoComplete="off"
        aria-label={strings.filter}
        placeholder={strings.filter}
        value={query}
        onKeyDown={onFilterKeyDown}
        onChange={(event) => {
          setQuery(event.target.value);
          setPage(0);
        }}
      />
      <fieldset
        {...slot('options')}
        {...getFieldProps(field)}
        ref={listRef}
        id={undefined}
        data-variant="item"
        onFocusCapture={revealRow}
        onClickCapture={closeAfterPick}
        onKeyDownCapture={onRowKeyDown}
      >
        <VariantContext.Provider value="item">
          <OptionList choices={rows} render={({ value }) => <Option value={value} />} />
        </VariantContext.Provider>
      </fieldset>
      <div className="clarify-panel-footer">
        <Count matches={matches.length} total={options.length} />
        {pageButton(strings.previousOptions, page - 1)}
        {pageButton(strings.moreOptions, page + 1)}
      </div>
    </>
  );
}
