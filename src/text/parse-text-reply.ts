import { askedQuestions } from '../model/answer.js';
import { refuse } from '../model/issue.js';
import { compact, isSame, isString } from '../model/json.js';
import { fitsIn, MAX_TEXT } from '../model/limits.js';
import { answeringReply, closingReply } from '../model/reply.js';
import type {
  Answer,
  ClarificationReply,
  ClarificationRequest,
  Issue,
  Question,
  Result,
} from '../model/types.js';
import { openChannel, type Channel, type TextOptions } from './channel.js';
import { isSecondThought, readDecline, readRefusal, readYesOrNo, saysStop } from './consent.js';
import { isFraming } from './framing.js';
import { takesAnyText } from './kinds/index.js';
import { splitLines, withDoubtfulNumbers, type Line } from './lines.js';
import { readAnswer, refuseWith, saysSkip } from './parse-text-answer.js';
import { isOneOf, trailsOff } from './words.js';

type Answers = Result<{ answers: Answer[] }>;

/** Reads a message as the reply to a whole request, with a line for each of several questions. */
export function parseTextReply(
  request: ClarificationRequest,
  text: string,
  options?: TextOptions,
): Result<{ reply: ClarificationReply }> {
  const { questions } = request;
  const channel = openChannel(options);
  if (!isString(text)) return refuseWith({ code: 'required' }, channel);

  const read = readAnswers(questions, text, channel);
  if (read.ok) return { ok: true, reply: answeringReply(request, read.answers) };
  // What may name an option is asked back, also if it starts with a no: "No. 1".
  if (read.issues.every(({ code }) => code === 'ambiguous_option')) return read;
  // Only what is no answer can be a decline: "Decline" may be an option, or the text asked for.
  const decline =
    fitsIn(text, MAX_TEXT) && (readDecline(text, channel) ?? readNo(questions, text, channel));
  return decline
    ? { ok: true, reply: compact({ ...closingReply(request, 'declined'), ...decline }) }
    : read;
}

/** Where all that is asked is consent, a no declines, and words after it say why. */
function readNo(questions: Question[], text: string, channel: Channel) {
  if (!questions.every(({ type }) => type === 'approval')) return undefined;
  // A decline would let the agent go on with its turn.
  const canStop = questions.some(
    (each) => 'choices' in each && each.choices.some(({ stops }) => stops),
  );
  if (canStop && saysStop(text, channel)) return undefined;
  if (readYesOrNo(text, channel) === false) return {};
  const reason = readRefusal(text, channel);
  return reason === undefined ? undefined : { reason };
}

function readAnswers(questions: Question[], text: string, channel: Channel): Answers {
  if (questions.length > 1) return readLines(questions, text, channel);
  if (questions.length) return readEach(questions, () => text, channel);
  const isAccepted =
    (isOneOf(text, [channel.strings.accept]) && !trailsOff(text)) || readYesOrNo(text, channel);
  return isAccepted ? { ok: true, answers: [] } : refuseWith({ code: 'not_yes_or_no' }, channel);
}

function readLines(questions: Question[], message: string, channel: Channel): Answers {
  const plain = splitLines(message, questions.length, channel);
  const hasNumbers = plain.some(({ numbered }) => numbered);
  const lines = hasNumbers ? plain : withDoubtfulNumbers(plain, questions.length);
  const texts = plain.map(({ text }) => text);
  const inOrder = readInOrder(questions, texts, channel);
  const doubt = !hasNumbers && inOrder.ok && findRemark(questions, inOrder.answers, channel);
  if (doubt) return refuseWith({ code: doubt }, channel);
  if (!lines) return inOrder;

  const byNumber = readByNumber(questions, lines, channel);
  const isWhollyRead = byNumber.ok && byNumber.answers.every(({ other }) => other === undefined);

  // The numbers may belong to the answers, as in "2. CSV" and "1. März 2027", if each is read so.
  const isOfAnswer = (answer: Answer, index: number) =>
    !lines[index]?.numbered || (answer.other === undefined && !takesAnyText(questions[index]!));
  const fitsInOrder =
    inOrder.ok && lines.length === questions.length && inOrder.answers.every(isOfAnswer);
  const unclear = refuseWith({ code: 'unclear_lines' }, channel);
  if (hasNumbers && isWhollyRead && fitsInOrder && !isSame(byNumber, inOrder)) return unclear;
  if (fitsInOrder) return inOrder;
  if (hasNumbers) return byNumber;

  // Free text would lose the 2 of "2 nights" if it were taken for a question's number.
  if (isWhollyRead && !questions.some(takesAnyText)) return byNumber;
  const isRising = lines.every(({ numbered }, index) => numbered?.index === index);
  return isRising ? inOrder : unclear;
}

/** Free text may be no answer, but second thoughts on the yes before it, a greeting or thanks. */
function findRemark(questions: Question[], answers: Answer[], channel: Channel) {
  const texts = answers.map(({ value, other }, index) => {
    const text = takesAnyText(questions[index]!) ? value : other;
    return isString(text) ? text : '';
  });
  const takesBack = texts.slice(1).some((text, before) => {
    const isYes = answers[before]!.value === true || questions[before]!.type === 'approval';
    return isYes && isSecondThought(text, channel);
  });
  if (takesBack) return 'unclear_lines';
  // "Sure!" is no answer of one's own to a choice.
  const isExtra =
    readYesOrNo(answers[0]?.other ?? '', channel) ||
    texts.some((text, index) => isFraming(text, index, texts, channel));
  return isExtra ? 'extra_lines' : undefined;
}

function readByNumber(questions: Question[], lines: Line[], channel: Channel): Answers {
  const texts = new Map(
    lines.flatMap(({ numbered }) => (numbered ? [[numbered.index, numbered.text]] : [])),
  );
  return texts.size === lines.length
    ? readEach(questions, (index) => texts.get(index), channel)
    : refuseWith({ code: 'unclear_lines' }, channel);
}

function readInOrder(questions: Question[], lines: string[], channel: Channel): Answers {
  if (lines.length === questions.length) {
    return readEach(questions, (index) => lines[index], channel);
  }
  const missingLines = (count: number) =>
    refuseWith({ code: 'missing_lines', params: { count } }, channel);
  if (!questions.some(({ when }) => when)) return missingLines(questions.length);

  let used = 0;
  const read = readEach(questions, (_, isAsked) => (isAsked ? lines[used++] : undefined), channel);
  return read.ok && used < lines.length ? missingLines(used) : read;
}

/** Reads the questions in order, since each answer may decide which of the later ones are asked. */
function readEach(
  questions: Question[],
  textFor: (index: number, isAsked: boolean) => string | undefined,
  channel: Channel,
): Answers {
  const answers = new Map<Question, Answer>();
  const issues: Issue[] = [];
  for (const [index, question] of questions.entries()) {
    // After a fault there is no telling whether this is asked, nor whose the next line is.
    if (question.when && issues.length) break;
    const isAsked = askedQuestions(questions, (earlier) => answers.get(earlier)).includes(question);
    const text = textFor(index, isAsked);
    const read = isAsked
      ? readAnswer(question, text ?? '', channel)
      : passOver(question, text, channel);
    if (read.ok) {
      answers.set(question, read.answer);
      continue;
    }
    const prefix =
      questions.length > 1 ? `${channel.strings.progress(index + 1, questions.length)}: ` : '';
    for (const issue of read.issues) {
      issues.push({ ...issue, path: ['answers', index], message: prefix + issue.message });
    }
  }
  return issues.length ? refuse(issues) : { ok: true, answers: [...answers.values()] };
}

/** An answer to a question that is not asked would be lost, and may be meant for another one. */
function passOver(
  { id }: Question,
  text: string | undefined,
  channel: Channel,
): Result<{ answer: Answer }> {
  const isEmpty =
    text === undefined || /^\s*(?:[-–—]|n\/a)\s*$/i.test(text) || saysSkip(text, channel);
  return isEmpty
    ? { ok: true, answer: { questionId: id, skipped: true } }
    : refuseWith({ code: 'not_asked' }, channel);
}
