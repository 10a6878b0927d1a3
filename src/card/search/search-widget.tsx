'use client';

import { useEffect, useId, useRef, useState, type ComponentType, type KeyboardEvent } from 'react';
import { bringIntoView, flag, isComposing, reveal } from '../../hooks/dom.js';
import type { ClarificationControlProps } from '../../hooks/field.js';
import { useWording } from '../../hooks/use-wording.js';
import { spellHidden } from '../../model/hidden.js';
import { useSlot } from '../../parts/common/look.js';
import { ChoiceText } from '../../parts/option.js';
import { useAnnouncer } from '../../parts/root/announcer.js';
import { englishCommon, englishSearch } from '../../strings/common.js';
import { useSearch, type Search, type SearchResult } from './use-search.js';

const MAX_RESULTS = 50;

const english = { ...englishSearch, retry: englishCommon.retry };

export interface SearchWidgetOptions {
  /** Finds what matches. `signal` aborts once the person has typed on. */
  search: Search;
  /**
   * How long typing must pause before a search, in milliseconds.
   * @default 250
   */
  delay?: number;
}

function SearchWidget({
  search,
  delay = 250,
  ...props
}: SearchWidgetOptions & ClarificationControlProps) {
  const { value: answer = {}, onValueChange, disabled } = props;
  const { strings } = useWording(props, english);
  const slot = useSlot();
  const listId = useId();
  const inputRef = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [request, setRequest] = useState<{ query: string }>();
  const [highlighted, setHighlighted] = useState(-1);
  const { status, results } = useSearch(search, delay, request);
  const shown = results.slice(0, MAX_RESULTS);
  const isOpen = shown.length > 0;
  const isPicked = answer.value !== undefined;

  const words = strings.search;
  const count =
    results.length > MAX_RESULTS ? words.foundMany(MAX_RESULTS) : words.found(results.length);
  const message = {
    idle: '',
    loading: words.loading,
    failed: words.failed,
    found: isOpen ? count : words.empty,
  }[status];
  const announcer = useAnnouncer();
  useEffect(() => {
    if (message) announcer?.announce(message, 'search');
  }, [message, announcer]);
  useEffect(() => {
    if (isOpen) reveal(inputRef.current);
  }, [isOpen]);

  function ask(query: string) {
    setHighlighted(-1);
    setRequest(query.trim() ? { query: query.trim() } : undefined);
  }

  function pick({ value, label }: SearchResult) {
    onValueChange?.({ value, label });
    setTyped('');
    ask('');
  }

  function onKeyDown(event: KeyboardEvent) {
    if (isComposing(event.nativeEvent)) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && isOpen) {
      setHighlighted(
        (Math.max(highlighted, step > 0 ? -1 : 0) + step + shown.length) % shown.length,
      );
    } else if (step && !isPicked) ask(typed);
    else if (event.key === 'Enter' && shown[highlighted]) pick(shown[highlighted]);
    else if (event.key === 'Escape' && request) {
      event.stopPropagation();
      ask('');
      // What is typed is only a query, so Enter must not send the form while it is.
    } else if (event.key !== 'Enter' || !request) return;
    event.preventDefault();
  }

  return (
    <>
      <input
        {...slot('input')}
        ref={inputRef}
        id={props.id}
        type="text"
        role="combobox"
        autoComplete="off"
        dir="auto"
        placeholder={words.prompt}
        disabled={disabled}
        aria-autocomplete="list"
        aria-expanded={isOpen}
        aria-controls={isOpen ? listId : undefined}
        aria-activedescendant={shown[highlighted] && `${listId}-${highlighted}`}
        aria-label={props['aria-labelledby'] ? undefined : props.question.question}
        aria-labelledby={props['aria-labelledby']}
        aria-describedby={props['aria-describedby']}
        aria-invalid={(!!props.error && !props.errorPart) || undefined}
        value={isPicked ? spellHidden(answer.label ?? String(answer.value as string)) : typed}
        onKeyDown={onKeyDown}
        onChange={({ target }) => {
          // The field no longer names what was picked, so that must not be sent.
          if (isPicked) onValueChange?.({});
          setTyped(target.value);
          ask(target.value);
        }}
      />
      {isOpen && (
        // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- focus stays in the field
        <div
          {...slot('options')}
          id={listId}
          role="listbox"
          tabIndex={-1}
          aria-labelledby={props['aria-labelledby']}
          data-variant="item"
          onMouseDown={(event) => event.preventDefault()}
        >
          {shown.map((result, index) => (
            <Result
              key={index}
              id={`${listId}-${index}`}
              result={result}
              isHighlighted={index === highlighted}
              onPick={() => pick(result)}
            />
          ))}
        </div>
      )}
      <div {...slot('searchStatus')}>
        <span role={announcer ? undefined : 'status'}>{message}</span>{' '}
        {status === 'failed' && (
          <button
            {...slot('page')}
            type="button"
            data-action="retry"
            data-variant="quiet"
            onClick={() => {
              inputRef.current?.focus();
              ask(typed);
            }}
          >
            {strings.retry}
          </button>
        )}
      </div>
    </>
  );
}

interface ResultProps {
  id: string;
  result: SearchResult;
  isHighlighted: boolean;
  onPick: () => void;
}

function Result({ id, result: { label, description }, isHighlighted, onPick }: ResultProps) {
  const slot = useSlot();
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the field takes the keys
    <div
      {...slot('option')}
      ref={isHighlighted ? (element) => bringIntoView(element) : undefined}
      id={id}
      role="option"
      aria-selected={isHighlighted}
      data-variant="item"
      data-highlighted={flag(isHighlighted)}
      onClick={onPick}
    >
      <ChoiceText choice={{ label, description }} />
    </div>
  );
}

/**
 * A widget for picking from a list that lives on a server. Make it once, outside any component. It
 * shows the first 50 results, and lets the person try again if `search` throws.
 */
export function createSearchWidget(
  options: SearchWidgetOptions,
): ComponentType<ClarificationControlProps> {
  return (props) => <SearchWidget {...props} {...options} />;
}
