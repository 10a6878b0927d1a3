'use client';

import { chipsFor, dropdownFor, inputFor } from './standalone.js';
import { createControl } from './create-control.js';

/** A few options as radios or checkboxes, and the two sides of a yes or no or a confirmation. */
export const ClarificationChips = /* @__PURE__ */ createControl('ClarificationChips', chipsFor);

/** Many options: a select for one choice among up to 15, and otherwise a list with a filter. */
export const ClarificationDropdown = /* @__PURE__ */ createControl(
  'ClarificationDropdown',
  dropdownFor,
);

/** A typed answer: text, a number, a date, a range of dates, or a date and time. */
export const ClarificationInput = /* @__PURE__ */ createControl('ClarificationInput', inputFor);
