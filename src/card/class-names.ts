import type { ButtonName, PartName } from '../parts/common/names.js';

const BUTTON = 'clarify-button';
const ICON_BUTTON = 'clarify-icon-button';
const DESCRIPTION = 'clarify-description';

/** The buttons that a host's `Button` stands in for, with a look of its own. */
const REPLACEABLE_BUTTONS: Record<ButtonName, string> = {
  decline: BUTTON,
  back: BUTTON,
  skip: BUTTON,
  next: BUTTON,
  send: BUTTON,
  noteTrigger: BUTTON,
  change: BUTTON,
  undo: BUTTON,
  retry: BUTTON,
  choice: BUTTON,
  showRest: BUTTON,
  edit: BUTTON,
  copy: BUTTON,
};

/** The parts whose class is not their name. */
const EXCEPTIONS: Partial<Record<PartName, string>> = {
  root: 'clarify-root clarify-card',
  progress: 'clarify-topic',
  collapse: ICON_BUTTON,
  dismiss: ICON_BUTTON,
  sendError: 'clarify-failure',
  context: DESCRIPTION,
  description: 'clarify-prompt',
  text: DESCRIPTION,
  hint: DESCRIPTION,
  skipNotice: 'clarify-skipped',
  optionInput: 'clarify-tick',
  optionDescription: DESCRIPTION,
  select: 'clarify-input clarify-select',
  trigger: 'clarify-input clarify-trigger',
  pick: `${BUTTON} clarify-pick`,
  filter: 'clarify-input clarify-filter',
  page: BUTTON,
  fields: 'clarify-parts',
  field: 'clarify-part',
  note: 'clarify-part',
  textarea: 'clarify-input clarify-textarea',
  calendarTrigger: `${ICON_BUTTON} clarify-adornment`,
  calendar: 'clarify-panel clarify-calendar',
  summary: 'clarify-response',
  fallback: 'clarify-notice',
  fallbackText: 'clarify-notice-text',
  fallbackAction: BUTTON,
  linkAgain: BUTTON,
  itemRemove: ICON_BUTTON,
  itemAdd: BUTTON,
  rankMove: ICON_BUTTON,
  wideChoice: `${BUTTON} clarify-wide-choice`,
  fileTick: 'clarify-tick',
};

/** The stylesheet's class for a part. That of `optionGroup` is `clarify-option-group`. */
export const classOf = (name: PartName) =>
  REPLACEABLE_BUTTONS[name as ButtonName] ??
  EXCEPTIONS[name] ??
  `clarify-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

export const classBesideOwnButton = (name: PartName) =>
  name in REPLACEABLE_BUTTONS ? undefined : classOf(name);
