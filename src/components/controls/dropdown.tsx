'use client';

import { useRef } from 'react';
import { getOptions } from './choices.js';
import { createControl, type ControlBodyProps } from './control.js';
import { FilterList } from './filter-list.js';
import { Select } from './select.js';
import { OtherField } from './text-area.js';

/** Past this, scanning a list is slower than typing, and Radix Select pays for every item. */
const MAX_SELECT_OPTIONS = 15;

function Dropdown({ field, native }: ControlBodyProps) {
  const needsFilter =
    field.question.type === 'multi_select' || getOptions(field).length > MAX_SELECT_OPTIONS;
  const otherRef = useRef<HTMLTextAreaElement>(null);
  // Whoever picks "Other" goes on to type. In a closed select, that would pick an option instead.
  const focusOther = () => {
    otherRef.current?.focus();
    return !!otherRef.current;
  };
  return (
    <>
      {needsFilter ? (
        <FilterList field={field} onPicked={focusOther} />
      ) : (
        <Select field={field} native={native} onPicked={focusOther} />
      )}
      <OtherField field={field} fieldRef={otherRef} />
    </>
  );
}

/** Many options: a select for one choice among up to 15, and otherwise a list with a filter. */
export const ClarificationDropdown = /* @__PURE__ */ createControl(
  'ClarificationDropdown',
  Dropdown,
);
