import {
  useContext,
  useEffect,
  useMemo,
  useRef,
  useState,
  type FocusEvent,
  type KeyboardEvent,
  type MouseEvent,
} from 'react';
import { chosenValues } from '../../kinds/choice/rules.js';
import { getFieldProps, type Field } from '../../hooks/field-props.js';
import { isComposing } from '../../hooks/form-props.js';
import { hasFocusWithin } from '../common/dom.js';
import { SettingsContext } from '../common/settings.js';
import { ChoiceControl } from './choice.js';
import { choiceKey, getOptions, getOtherChoices, type Choice } from './choices.js';

/** Pages bound the rows in the DOM. Unlike a virtual list, a screen reader can walk them all. */
const PAGE_SIZE = 50;
const COUNT_DELAY_MS = 500;

const fold = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

const searchTexts = new WeakMap<Choice, string>();

function searchText(choice: Choice): string {
  let text = searchTexts.get(choice);
  if (text === undefined) {
    searchTexts.set(choice, (text = fold(`${choice.label} ${choice.description ?? ''}`)));
  }
  return text;
}

/** A browser scrolls only the tick into view, which leaves half of its row and ring hidden. */
function revealRow({ target }: FocusEvent) {
  // Not under a pointer, which would find another row beneath it on release.
  if (target.matches(':focus-visible')) {
    target.closest('label')?.scrollIntoView?.({ block: 'nearest' });
  }
}

export function FilterPanel({ field, onPick }: { field: Field; onPick: () => void }) {
  const { strings, answer, question } = field;
  const [query, setQuery] = useState('');
  const [wantedPage, setPage] = useState(0);
  const inputRef = useRef<HTMLInputElement>(null);
  const listRef = useRef<HTMLFieldSetElement>(null);
  const focusFirstRow = () => listRef.current?.querySelector('input')?.focus();

  const options = getOptions(field);
  const matches = useMemo(() => {
    const words = fold(query).split(/\s+/).filter(Boolean);
    if (!words.length) return options;
    return options.filter((option) => words.every((word) => searchText(option).includes(word)));
  }, [options, query]);
  const pageCount = Math.ceil(matches.length / PAGE_SIZE);
  // The request may have lost options since the page was turned.
  const page = wantedPage < pageCount ? wantedPage : 0;
  const rows = [
    ...matches.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE),
    ...getOtherChoices(field),
  ];

  const selected = chosenValues(answer).length + Number(answer.other !== undefined);
  const count = strings.filterCount({ matches: matches.length, total: options.length, selected });
  const { announce } = useContext(SettingsContext);
  const announced = useRef(count);
  useEffect(() => {
    if (count === announced.current) return;
    const timer = setTimeout(() => announce?.((announced.current = count)), COUNT_DELAY_MS);
    return () => clearTimeout(timer);
  }, [count, announce]);

  useEffect(() => inputRef.current?.focus(), []);
  useEffect(() => {
    // The button that turned the page may be gone now, and the new rows are what comes next.
    if (!hasFocusWithin(inputRef.current)) focusFirstRow();
  }, [wantedPage]);

  function onFilterKeyDown(event: KeyboardEvent) {
    if (isComposing(event.nativeEvent) || (event.key !== 'Enter' && event.key !== 'ArrowDown')) {
      return;
    }
    event.preventDefault();
    focusFirstRow();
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
    const isPick = event.detail > 0 && (event.target as Element).closest('label');
    if (isPick && question.type !== 'multi_select') onPick();
  }

  const pageButton = (label: string, target: number) =>
    target >= 0 &&
    target < pageCount && (
      <button
        type="button"
        className="clarify-button"
        data-variant="quiet"
        onClick={() => setPage(target)}
      >
        {label}
      </button>
    );

  return (
    <>
      <input
        ref={inputRef}
        className="clarify-input clarify-filter"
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
        {...getFieldProps(field)}
        ref={listRef}
        id={undefined}
        className="clarify-options"
        data-variant="item"
        onFocusCapture={revealRow}
        onClickCapture={closeAfterPick}
        onKeyDownCapture={onRowKeyDown}
      >
        {rows.map((choice) => (
          <ChoiceControl key={choiceKey(choice)} field={field} choice={choice} variant="item" />
        ))}
      </fieldset>
      <div className="clarify-panel-footer">
        <span className="clarify-count" role={announce ? undefined : 'status'}>
          {count}
        </span>
        {pageButton(strings.previousOptions, page - 1)}
        {pageButton(strings.moreOptions, page + 1)}
      </div>
    </>
  );
}
