import type { Decider, Json, Outcome, Question, QuestionOf } from '../../types.js';

/** Give a unified `patch`, or one file's text before and after. */
export type DiffDetail = {
  type: 'diff';
  /**
   * Needed unless the patch names its own files. A `path` or `status` that the patch contradicts is
   * refused with `path_mismatch`. Two paths agree if one is the end of the other.
   */
  path?: string;
  /** Where the file was, if it moves. */
  oldPath?: string;
  /** `replaced` says that the old content is unknown, and may be lost. */
  status?: 'added' | 'deleted' | 'replaced';
  patch?: string;
  oldText?: string;
  newText?: string;
};

/** A place in a JSON value. */
export type JsonPath = (string | number)[];

/** A value of a call, with the question by which a person enters it. */
export type CallField = {
  path: JsonPath;
  question: Question;
  /** The answer, or each option's value, is JSON text. */
  json?: true;
  /** A date and time is written in UTC. */
  utc?: true;
  /** What a value becomes when its field is emptied. With none, its key goes. */
  empty?: Json;
};

/** What a schema has against the value at `path`. */
export type FieldIssue = { path: JsonPath; message: string };

export type CallDetail = {
  type: 'call';
  name: string;
  input: Json;
  /** The controls for an edit, which `approveCall` makes from a schema. */
  fields?: CallField[];
  /** What is wrong with `input` as it stands. */
  issues?: FieldIssue[];
};

/**
 * What consent is asked for. It is shown exactly as it is given, and is never repaired, trimmed or
 * cut. An unknown key is refused, and so is a value that JSON can't hold. Only a `text` with
 * `markdown` is read as Markdown, with tables, quotes and task lists.
 */
export type ApprovalDetail =
  | { type: 'command'; command: string; cwd?: string }
  | DiffDetail
  | CallDetail
  /** A plan, a host or a list of paths, say. */
  | { type: 'text'; text: string; label?: string; markdown?: true };

/** The parts of a patch that are kept, by their order in it. With no `hunks`, the whole file. */
export type PatchEdit = { keep: { file: number; hunks?: number[] }[] };

export type ApprovalChoice = {
  id: string;
  effect: 'allow' | 'deny';
  /** @default words for the effect and the scope, in the card's language */
  label?: string;
  description?: string;
  /** How long the decision holds. With none, it holds for this one asking. */
  scope?: 'turn' | 'session' | 'always';
  /** What else the decision applies to, such as `npm run *`. */
  covers?: string[];
  /** A denial that also ends the agent's turn. */
  stops?: true;
  /** Lets or makes the person say why. */
  reason?: 'optional' | 'required';
  /**
   * The person changes the first detail, or keeps part of a diff, and allows that instead. It takes
   * no reason. Once something differs only such a choice allows, and an edit that changes nothing
   * is a plain allow.
   */
  edit?: true;
};

export type ApprovalFields = {
  type: 'approval';
  /** A sentence about the risk. It stands first, and makes Deny the main button. */
  warning?: string;
  details: ApprovalDetail[];
  choices: ApprovalChoice[];
};

export type ApprovalQuestion = QuestionOf<'approval'>;

/**
 * What the person decided. With an `edit` choice, run `edited` in place of the first detail's
 * command, input, text, patch or `newText`. A no has a `choice` only if they picked a denial.
 */
export type ApprovalDecision =
  /** With an `edit` choice, `edited` replaces the first detail's command, input, text, patch or `newText`. */
  | { allowed: true; choice: ApprovalChoice; edited?: Json; reason?: string; by?: Decider }
  /** `outcome` is `withdrawn` if there is no reply to this very request. */
  | { allowed: false; outcome: Outcome; choice?: ApprovalChoice; reason?: string; by?: Decider };

export const findChoice = ({ choices }: ApprovalQuestion, id: unknown) =>
  choices.find((choice) => choice.id === id);

/** A no that needs no words, covers nothing else and lets the turn go on. */
export const isPlainDenial = ({ effect, scope, stops, covers, reason }: ApprovalChoice) =>
  effect === 'deny' && !scope && !stops && !covers?.length && reason !== 'required';

/** A yes to exactly what is shown, this once. */
export const isPlainConsent = ({ effect, scope, edit, covers }: ApprovalChoice) =>
  effect === 'allow' && !scope && !edit && !covers?.length;
