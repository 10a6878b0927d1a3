import { isMultiple } from '../../../state/answer.js';
import { useField } from '../../../parts/context.js';
import { OtherField } from '../../../parts/fields.js';
import { Preview } from '../../../parts/options.js';
import { ChosenDetails } from '../native-select.js';
import { FilterList } from './filter-list.js';
import { Select } from './select.js';

/** Past this, scanning a list is slower than typing, and Radix Select pays for every item. */
const MAX_SELECT_OPTIONS = 15;

/** Many options: a select for one choice among up to 15, and otherwise a list with a filter. */
export function Dropdown() {
  const field = useField();
  const needsFilter =
    isMultiple(field) ||
    field.choices.filter(({ value }) => value !== undefined).length > MAX_SELECT_OPTIONS;

  // Whoever picks "Other" goes on to type. In a closed select, that would pick an option instead.
  const focusOther = (from: Element | null) => {
    const other = (from?.getRootNode() as Document | undefined)?.getElementById?.(
      `${field.id}-other`,
    );
    other?.focus();
    return !!other;
  };
  return (
    <>
      {needsFilter ? <FilterList onPicked={focusOther} /> : <Select onPicked={focusOther} />}
      {isMultiple(field) ? <Preview /> : <ChosenDetails />}
      <OtherField />
    </>
  );
}
