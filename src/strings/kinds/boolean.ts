import type { Complete } from '../types.js';

export interface BooleanStrings {
  yes: string;
  no: string;
  confirm: string;
  notConfirmed: string;
  alternative: string;
  alternativeField: string;
  openLink: string;
  dontOpenLink: string;
  linkHost: (host: string) => string;
  punycodeWarning: string;
}

export const englishBoolean: Complete<BooleanStrings> = {
  yes: 'Yes',
  no: 'No',
  confirm: 'Confirm',
  notConfirmed: 'Not confirmed',
  alternative: 'Do something else',
  alternativeField: 'What should happen instead?',
  openLink: 'Open the link',
  dontOpenLink: 'Do not open',
  linkHost: (host) => `Opens ${host}`,
  punycodeWarning: 'This address uses Punycode, so it may imitate another site.',
};
