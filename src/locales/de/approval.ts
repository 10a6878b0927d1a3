import type { Strings } from '../../strings/types.js';
import { plural } from '../grammar.js';

export const approval: Strings['approval'] = {
  allow: 'Erlauben',
  allowOnce: 'Einmal erlauben',
  allowTurn: 'Für diese Runde erlauben',
  allowSession: 'Für diese Sitzung erlauben',
  allowAlways: 'Immer erlauben',
  allowEdited: 'Mit Änderungen erlauben',
  deny: 'Verweigern',
  denyTurn: 'Für diese Runde verweigern',
  denySession: 'Für diese Sitzung verweigern',
  denyAlways: 'Immer verweigern',
  denyAndStop: 'Verweigern und anhalten',
  alsoAllows: 'Erlaubt auch',
  alsoDenies: 'Verweigert auch',
  reason: 'Warum?',
  optionalReason: 'Warum? (optional)',
  edited: 'Ihre Fassung',
  directory: 'in',
  allowed: 'Erlaubt',
  allowedEdited: 'Mit Änderungen erlaubt',
  denied: 'Verweigert',
  copy: 'Kopieren',
  copied: 'Kopiert',
  changes: ({ added, removed }) =>
    `${plural('de', added, { one: '# Zeile', other: '# Zeilen' })} hinzugefügt, ${removed} entfernt`,
  added: 'Hinzugefügt:',
  removed: 'Entfernt:',
  unchanged: (count) =>
    `${plural('de', count, { one: '# unveränderte Zeile', other: '# unveränderte Zeilen' })} anzeigen`,
  page: (page, total) => `Seite ${page} von ${total}`,
  previousPage: 'Vorherige Seite',
  nextPage: 'Nächste Seite',
};
