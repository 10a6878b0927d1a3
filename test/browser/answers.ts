import type { Page } from '@playwright/test';
import type { QUESTIONS } from '../support/requests.js';

interface Answering {
  /** From the question's heading, up to but not including Send. Other text is typed. */
  keys: string[];
  click: (page: Page) => Promise<unknown>;
  value: unknown;
}

const clickRole = (page: Page, role: Parameters<Page['getByRole']>[0], name: string | RegExp) =>
  page.getByRole(role, { name }).click();

async function pickDay(page: Page, calendar: string, day: RegExp) {
  await clickRole(page, 'button', calendar);
  await clickRole(page, 'button', day);
}

async function typeInto(page: Page, name: string, text: string) {
  await clickRole(page, 'textbox', name);
  await page.keyboard.type(text);
}

/** How to answer each of `QUESTIONS`, by keyboard and by mouse. */
export const ANSWERS: Record<keyof typeof QUESTIONS, Answering> = {
  chips: {
    keys: ['Tab', 'ArrowDown'],
    click: (page) => page.getByText('For spreadsheets').click(),
    value: 'CSV',
  },
  checkboxes: {
    keys: ['Tab', 'Tab', 'Space'],
    click: (page) => clickRole(page, 'checkbox', 'Tables'),
    value: ['Tables'],
  },
  select: {
    keys: ['Tab', 'Enter', 'ArrowDown', 'Enter'],
    async click(page) {
      await clickRole(page, 'combobox', 'Which office?');
      await clickRole(page, 'option', 'Belgium');
    },
    value: 'Belgium',
  },
  filterList: {
    keys: ['Tab', 'Enter', 'land', 'ArrowDown', 'Tab', 'Space', 'Escape'],
    async click(page) {
      await clickRole(page, 'button', /Which markets/);
      await clickRole(page, 'checkbox', 'Ireland');
    },
    value: ['Ireland'],
  },
  text: {
    keys: ['Tab', 'sales'],
    click: (page) => typeInto(page, 'What title?', 'sales'),
    value: 'sales',
  },
  number: {
    keys: ['Tab', '7'],
    click: (page) => typeInto(page, 'How many copies?', '7'),
    value: 7,
  },
  date: {
    keys: ['Tab', 'Tab', 'Enter', 'ArrowRight', 'ArrowDown', 'Enter'],
    click: (page) => pickDay(page, 'Choose date', /\b9 March 2027/),
    value: '2027-03-09',
  },
  dateRange: {
    keys: ['Tab', '1/3/2027', 'Tab', 'Tab', 'Tab', 'Enter', 'ArrowDown', 'Enter'],
    async click(page) {
      await pickDay(page, 'Choose date From', /\b1 March 2027/);
      await pickDay(page, 'Choose date To', /\b8 March 2027/);
    },
    value: { start: '2027-03-01', end: '2027-03-08' },
  },
  dateTime: {
    keys: ['Tab', '1/3/2027', 'Tab', 'Tab', '09:30'],
    async click(page) {
      await typeInto(page, 'Date', '1/3/2027');
      await typeInto(page, 'Time', '09:30');
    },
    value: '2027-03-01T09:30:00-08:00',
  },
  yesNo: {
    keys: ['Tab', 'ArrowRight'],
    click: (page) => clickRole(page, 'radio', 'No'),
    value: false,
  },
  confirmation: {
    keys: ['Tab', 'Space'],
    click: (page) => clickRole(page, 'radio', 'Confirm'),
    value: true,
  },
};

/** Keys start with a capital. */
export const isKey = (text: string) => /^[A-Z]/.test(text);
