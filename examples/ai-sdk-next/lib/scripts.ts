/** A response of the scripted model: what it says, then the arguments of each `ask_user` call. */
export type Move = { say?: string; ask?: object[] };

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
const report = (results: string[]) => ({ say: `The tool told me:\n\n${results.join('\n\n')}` });

const askOnce =
  (say: string, ...questions: object[]): Script =>
  (results) =>
    results.length ? report(results) : { say, ask: questions.map(call) };

export const SCRIPTS: Record<string, Script> = {
  'Export the report': askOnce('One thing first.', FORMAT),
  'Pick a period': askOnce('One thing first.', PERIOD),
  'Ask two things at once': askOnce('Two things first.', FORMAT, COPIES),

  'Make a malformed call'(results) {
    const last = results.at(-1);
    if (last === undefined) return { ask: [call({ ...FORMAT, options: [] })] };
    const isAboutOptions = last.includes('not shown') && last.includes('questions[0].options');
    return isAboutOptions
      ? { say: 'I forgot the options. Once more:', ask: [call(FORMAT)] }
      : report([last]);
  },

  'Ask until the limit'(results) {
    // The SDK wraps a refusal in an error of its own.
    const refusal = results.at(-1)?.match(/The question was not shown[^"]*/);
    if (refusal) return report([refusal[0]]);
    const question = `Should section ${results.length + 1} stay in?`;
    return { ask: [call({ question, type: 'yes_no' })] };
  },
};

/** For a message that names no script: it asks, unless the message was a reply to a question. */
export function improvise(results: string[], repliedTo: string[]): Move {
  return repliedTo.length ? report(repliedTo) : askOnce('One thing first.', FORMAT)(results);
}
