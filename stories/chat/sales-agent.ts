import type { Answer, DateRange } from 'clarification-ui';
import { countries } from '../common/requests.js';
import type { Conversation, Script } from './session.js';

// Each call is spelled as some model spells it. None is a strict request, and all are repaired.
const calls = {
  format: {
    header: 'Format',
    prompt: 'Which format do you need?',
    context: 'You used both **PDF** and **CSV** last month.',
    choices: ['PDF', 'CSV', 'Excel', 'Other'],
  },
  scope: {
    questions: [
      {
        question: 'Which countries should it cover?',
        multiSelect: true,
        maxSelections: '5',
        options: JSON.stringify(countries.map(({ label }) => label)),
      },
      { question: 'Which period?', input_type: 'date_range' },
      {
        question: 'Which currency should it use?',
        type: 'select',
        options: ['Euro (Recommended)', 'US dollar', 'Pound sterling', 'Swiss franc', 'Yen'],
      },
    ],
  },
  length: (unit: string) => ({
    header: 'Length',
    question: `How many ${unit} at most?`,
    type: 'number',
    integer: 'true',
    validation: { min: 1, max: 500 },
  }),
  byEmail: { question: 'Shall I email it to someone?', question_type: 'yes_no' },
  delivery: {
    questions: [
      { question: 'Who should get it?', type: 'open_ended', format: 'email' },
      { question: 'When should I send it?', type: 'date_time' },
    ],
  },
  expiry: { question: 'When should the download link expire?', type: 'date', allow_skip: true },
  cleanUp: {
    question: 'Delete 1,204 duplicate orders first?',
    context: 'They would count twice. This cannot be undone.',
    type: 'confirm',
    priority: 'HIGH',
    related_to: 'Data clean-up',
  },
};

/** The person closed a question without answering it, which is never a yes. */
class Unanswered extends Error {}

async function run({ say, ask }: Conversation) {
  async function answersTo(input: object) {
    const { outcome, answers, message, reason } = await ask(input);
    if (outcome === 'answered' || outcome === 'skipped') return answers;
    const why = reason ? ` You said: “${reason}”` : '';
    throw new Unanswered(
      message
        ? `You wrote “${message}”. A real model would go on from that, but I am a script.`
        : `You ${outcome === 'declined' ? 'declined' : 'dismissed'} that, so I exported nothing.${why}`,
    );
  }

  try {
    await say(await exportSales(say, answersTo));
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    await say(error.message);
  }
}

async function exportSales(say: Conversation['say'], ask: (input: object) => Promise<Answer[]>) {
  const format = wordsOf((await ask(calls.format))[0]);
  await say(`${format} it is. Three things about what goes in.`);

  const [markets, period, currency] = await ask(calls.scope);
  const { start, end } = period!.value as DateRange;
  const days = `from ${dayOf(start)} to ${dayOf(end)}`;
  await say(`That is ${wordsOf(markets)}, ${days}. Currency: ${wordsOf(currency)}.`);

  const unit = format === 'PDF' ? 'pages' : 'rows';
  await say(`I will stop at ${wordsOf((await ask(calls.length(unit)))[0])} ${unit}.`);

  if ((await ask(calls.byEmail))[0]?.value) {
    const [address, time] = await ask(calls.delivery);
    await say(`It will go to ${wordsOf(address)} on ${momentOf(time?.value)}.`);
  } else {
    await say('No email, then. You will get a download link.');
  }

  const [expiry] = await ask(calls.expiry);
  await say(
    expiry?.skipped ? 'The link will not expire.' : `The link ends on ${dayOf(expiry?.value)}.`,
  );

  const [cleanUp] = await ask(calls.cleanUp);
  const done = `Your ${format} export is ready.`;
  if (cleanUp?.value) return `I deleted the duplicates. ${done}`;
  return `I deleted nothing${cleanUp?.other ? `, and noted “${cleanUp.other}”` : ''}. ${done}`;
}

function wordsOf({ value = [], other }: Partial<Answer> = {}): string {
  const words = [value, other ?? []].flat() as (string | number)[];
  const plain = words.map((each) => `${each}`.replace(' (Recommended)', ''));
  return new Intl.ListFormat('en').format(plain);
}

// A date with no time is read as midnight in UTC.
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeStyle: 'short' });

const dayOf = (value: unknown) => DAY.format(new Date(value as string));
const momentOf = (value: unknown) => MOMENT.format(new Date(value as string));

export const salesAgent: Script = {
  name: 'sales',
  opening: 'Export last quarter’s sales for me',
  run,
};
