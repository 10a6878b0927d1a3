'use client';

import type { QuestionKind } from '../parts/kind.js';
import { approval as approvalKind } from './approval/index.js';
import { boolean as booleanKind } from './boolean.js';
import { choice as choiceKind } from './choice/index.js';
import { date as dateKind } from './date/index.js';
import { list as listKind } from './list.js';
import { number as numberKind } from './number.js';
import { ranked as rankedKind } from './ranked.js';
import { text as textKind } from './text.js';

/** May the agent do this? Made by `createApproval`. */
export const approval: QuestionKind = approvalKind;

/** Yes or no, and confirmations, which may ask to open a link. */
export const boolean: QuestionKind = booleanKind;

/**
 * One or several options: radios or checkboxes, and a `<select>` for one among many. A `<select>`
 * of more than 100 options gets them just after the first paint, except on a server and with
 * `native`.
 */
export const choice: QuestionKind = choiceKind;

/** A date, a range of dates, or a date and time, typed as the locale writes them. */
export const date: QuestionKind = dateKind;

/** Texts that the person adds and removes. */
export const list: QuestionKind = listKind;

/** A number, with its unit or currency. */
export const number: QuestionKind = numberKind;

/** Options to put in order. Where only some are wanted, they are ticked first. */
export const ranked: QuestionKind = rankedKind;

/** Free text, an email address or a web address. */
export const text: QuestionKind = textKind;

export type { QuestionKind };
