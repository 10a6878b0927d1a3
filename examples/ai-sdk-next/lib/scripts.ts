/** A response of the scripted model: what it says, then the arguments of each tool's calls. */
export type Move = { say?: string; ask?: object[]; send?: object[] };

/** Picks the next move from the tool results that the model has had since the user's message. */
type Script = (results: string[]) => Move;

const FORMAT = {
  question: 'Which format should the report have?',
  type: 'single_select',
  options: [{ label: 'PDF', recommended: true }, { label: 'CSV' }, { label: 'Slides' }],
};
const COPIES = { question: 'How many copies?', type: 'number', min: 1, max: 50, integer: true };
const PERIOD = { question: 'Which period should it cover?', type: 'date_range' };

const call = (question: object) => ({ questions: [question] });
const isPastLimit = (results: string[]) => results.some((each) => each.includes('question limit'));

// The SDK wraps a refusal in an error of its own, which is for the model and not for the person.
const report = (results: string[]) => ({
  say: isPastLimit(results)
    ? 'I have asked all the questions that I may in this chat. Start a new one to go on.'
    : `The tool told me:\n\n${results.join('\n\n')}`,
});

const askOnce =
  (say: string, ...questions: object[]): Script =>
  (results) =>
    results.length ? report(results) : { say, ask: questions.map(call) };

export const SCRIPTS: Record<string, Script> = {
  'Export the report': askOnce('One thing first.', FORMAT),
  'Pick a period': askOnce('One thing first.', PERIOD),
  'Ask two things at once': askOnce('Two things first.', FORMAT, COPIES),
  'Mail the report': (results) =>
    results.length
      ? report(results)
      : { ask: [call(FORMAT)], send: [{ to: ['board@example.com'], subject: 'The report' }] },

  'Make a malformed call'(results) {
    const last = results.at(-1);
    if (last === undefined) return { ask: [call({ ...FORMAT, options: [] })] };
    const isAboutOptions = last.includes('not shown') && last.includes('questions[0].options');
    return isAboutOptions
      ? { say: 'I forgot the options. Once more:', ask: [call(FORMAT)] }
      : report([last]);
  },

  'Ask until the limit'(results) {
    if (isPastLimit(results)) return report(results);
    const question = `Should section ${results.length + 1} stay in?`;
    return { ask: [call({ question, type: 'yes_no' })] };
  },
};

/** For a message that names no script: it asks, unless the message was a reply to a question. */
export function improvise(results: string[], repliedTo: string[]): Move {
  return repliedTo.length ? report(repliedTo) : askOnce('One thing first.', FORMAT)(results);
}
