import { isSameJson } from '../../model/json.js';
import { isEditable } from '../../model/kinds/approval/edit.js';
import type {
  ApprovalChoice,
  ApprovalDecision,
  CallDetail,
  FieldIssue,
} from '../../model/kinds/approval/types.js';
import { getDecision } from '../../model/revision.js';
import type { ClarificationReply, ClarificationRequest, Json } from '../../model/types.js';
import { createApproval, type ApprovalInput } from '../../parse/create-approval.js';
import { toCallField } from '../../parse/json-schema/fields.js';
import type { approve } from '../approve.js';
import { invalid } from '../error.js';
import { askOnce, withDecider, type Asker } from '../exchange.js';
import { randomId } from '../read-request.js';
import { readSchema, type InputOf, type JsonSchema, type StandardSchema } from './read-schema.js';

interface CallInput<Schema> extends Partial<ApprovalInput> {
  /** The tool's name. */
  name: string;
  /** What the model proposes. It need not be valid, since the person can mend it. */
  input: unknown;
  schema: Schema;
}

type CallDecision<Input> =
  /** `input` is what was shown, with the person's edits. */
  (ApprovalDecision & { allowed: true; input: Input }) | (ApprovalDecision & { allowed: false });

const CHOICES: ApprovalChoice[] = [
  { id: 'allow', effect: 'allow' },
  { id: 'edit', effect: 'allow', edit: true },
  { id: 'deny', effect: 'deny', reason: 'optional' },
];

/** A call that the schema refuses can be allowed only once it is edited. */
const choicesFor = (call: CallDetail, choices: readonly ApprovalChoice[]) =>
  choices.filter(
    ({ effect, edit }) => effect === 'deny' || (edit ? isEditable(call) : !call.issues),
  );

const inputOf = (request: ClarificationRequest, { edited }: ApprovalDecision & { allowed: true }) =>
  edited ?? (request.questions[0] as { details: CallDetail[] }).details[0]!.input;

/** For a Responder's `check`, so that a card shows each at its field. */
export const toObjections = (issues: FieldIssue[]) =>
  issues.map((issue) => ({ questionId: 'approval', ...issue }));

/**
 * Asks whether a tool may be called, and lets the person edit the call with controls that are made
 * from its schema. It resolves with an `ApprovalDecision`, which for an allow also has `input`:
 * what was shown, with the person's edits. The schema only checks, since a transform would run
 * something that wasn't shown. A call that it refuses can be allowed only once it is edited. Your
 * `details` follow the call. An error that the schema throws is passed on, and allows nothing.
 *
 * An emptied field becomes `null` if it is required and nullable, or else `""` or `[]` where the
 * schema sets no minimum or format. Any other optional field loses its key. If another instance
 * takes an edit that the schema refuses, the person is asked again with the issues.
 */
export async function approveCall<Schema extends StandardSchema | JsonSchema>(
  responder: Asker,
  {
    name,
    input,
    schema,
    id = randomId(),
    details = [],
    choices = CHOICES,
    ...words
  }: CallInput<Schema>,
  options: Parameters<typeof approve>[2] = {},
): Promise<CallDecision<InputOf<Schema>>> {
  const { fields, check } = await readSchema(schema);

  function makeRequest(shown: Json, issues: FieldIssue[] = []) {
    const call: CallDetail = {
      type: 'call',
      name,
      input: shown,
      issues: issues.length ? issues : undefined,
    };
    const offered = choicesFor(call, choices);
    if (offered.some(({ edit }) => edit)) call.fields = fields.map(toCallField);
    const made = createApproval({
      ...{ id, title: 'Allow this tool call?', asker: name, ...words },
      details: [call, ...details],
      choices: offered,
    });
    if (!made.ok) throw invalid('invalid_request', made.issues);
    return made.request;
  }

  async function checkReply(request: ClarificationRequest, reply: ClarificationReply) {
    const decision = getDecision(request, reply);
    return decision.allowed ? toObjections((await check(inputOf(request, decision))).issues) : [];
  }

  // This refuses what JSON can't hold, before any schema sees it.
  const asked = createApproval({
    id,
    title: name,
    details: [{ type: 'call', name, input: input as Json }],
  });
  if (!asked.ok) throw invalid('invalid_request', asked.issues);
  const proposed = JSON.parse(JSON.stringify(input)) as Json;

  const revisions = new Set<string | undefined>();
  let shown = proposed;
  for (let { issues } = await check(shown); ;) {
    const request = makeRequest(shown, issues);
    // Resuming the same request twice would give the same refused edit for ever.
    const resume = options.resume && !revisions.has(request.revision);
    revisions.add(request.revision);
    const exchange = await askOnce(responder, request, { ...options, resume, check: checkReply });
    const decision = withDecider(
      getDecision(exchange.request, exchange.reply),
      responder,
      exchange.reply,
    );
    if (!decision.allowed) return decision;

    // Another instance may have taken the reply, and has no schema to hold it to.
    shown = inputOf(request, decision);
    ({ issues } = await check(shown));
    if (issues.length) continue;
    const { edited: _, ...rest } = decision;
    return {
      ...rest,
      ...(!isSameJson(shown, proposed) && { edited: shown }),
      input: shown as InputOf<Schema>,
    };
  }
}
