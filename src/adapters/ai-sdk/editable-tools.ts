import { readSchema, type ReadSchema } from '../../agent/schema/read-schema.js';
import { isSameJson } from '../../model/json.js';
import { wordIssue } from '../../model/kinds/approval/fields.js';
import type { Json } from '../../model/types.js';
import { toCallField } from '../../parse/json-schema/fields.js';
import { BAD_EDIT } from '../refusal.js';
import { isApprovalPart, nameOfPart, type ApprovalPart } from './approvals.js';
import { editOfPart, FIELDS_KEY, wordEdit } from './edits.js';
import { findParts, type CallPart, type ChatMessage } from './messages.js';

type ModelOutput = { type: string; value?: unknown };

/** What is used of one of the SDK's tools. Its functions are typed by the host's schema. */
export interface EditableTool {
  inputSchema: unknown;
  metadata?: object;
  execute?: (input: any, options: any) => unknown;
  toModelOutput?: (call: any) => ModelOutput | PromiseLike<ModelOutput>;
}

/** The SDK's `jsonSchema()` and `zodSchema()` wrap a schema. */
const unwrap = async ({ inputSchema }: EditableTool) =>
  '~standard' in (inputSchema as object)
    ? inputSchema
    : await (inputSchema as { jsonSchema: unknown }).jsonSchema;

/** Why the edit can't run as it is. A transform would run something that the person didn't see. */
async function findFault(input: Json | undefined, schema: ReadSchema | undefined) {
  if (input === undefined || !schema) return 'This tool takes no such edit.';
  const { issues, output } = await schema.check(input);
  if (issues[0]) return wordIssue(issues[0]);
  return isSameJson(output, input) ? undefined : 'The schema would change it before it runs.';
}

/** The model never sees an allow's reason, and would take the result for that of its own input. */
function withEdit(output: ModelOutput, edited: Json): ModelOutput {
  const said = { type: 'text', text: wordEdit(edited) };
  if (output.type === 'content') {
    return { ...output, value: [said, ...(output.value as unknown[])] };
  }
  const result = output.type === 'text' ? (output.value as string) : JSON.stringify(output.value);
  return output.type === 'text' || output.type === 'json'
    ? { type: 'text', value: `${said.text}\n\n${result}` }
    : output;
}

/**
 * Gives the tools in a form that runs a person's edit, and the parts that have to change: an edit
 * that can't run becomes a denial, so that the original doesn't run in its place.
 */
export async function prepareEdits<Tools extends Record<string, EditableTool>>(
  messages: readonly ChatMessage[],
  given: Tools,
) {
  const schemas = new Map<string, ReadSchema>();
  for (const [name, tool] of Object.entries(given)) {
    schemas.set(name, await readSchema(await unwrap(tool)));
  }

  const replacements = new Map<CallPart, CallPart>();
  const edits: { part: ApprovalPart; input: Json; isDue: boolean }[] = [];
  for (const { part } of findParts(messages, isApprovalPart)) {
    const edit = editOfPart(part);
    if (!edit) continue;
    const isDue = part.state === 'approval-responded';
    const fault = isDue && (await findFault(edit.input, schemas.get(nameOfPart(part))));
    if (fault) {
      replacements.set(part, {
        ...part,
        approval: { ...part.approval, approved: false, reason: `${BAD_EDIT} ${fault}` },
      });
    } else if (edit.input !== undefined) edits.push({ part, input: edit.input, isDue });
  }

  function wrap(name: string, tool: EditableTool): EditableTool {
    // Providers reuse ids, so the input has to match too.
    const editsOf = (toolCallId: string, input: unknown) =>
      edits.filter(
        ({ part }) =>
          part.toolCallId === toolCallId &&
          nameOfPart(part) === name &&
          isSameJson(part.input, input),
      );
    return {
      ...tool,
      metadata: { ...tool.metadata, [FIELDS_KEY]: schemas.get(name)!.fields.map(toCallField) },
      execute(input, options: { toolCallId: string }) {
        const edit = editsOf(options.toolCallId, input).find(({ isDue }) => isDue);
        if (edit) edit.isDue = false;
        return tool.execute!(edit ? edit.input : input, options);
      },
      async toModelOutput(call: { toolCallId: string; input: unknown; output: unknown }) {
        const edit = editsOf(call.toolCallId, call.input).at(-1);
        const own = {
          type: typeof call.output === 'string' ? 'text' : 'json',
          value: call.output ?? null,
        };
        const output =
          (await tool.toModelOutput?.({ ...call, input: edit?.input ?? call.input })) ?? own;
        return edit ? withEdit(output, edit.input) : output;
      },
    };
  }

  const tools = Object.entries(given).map(([name, tool]) => {
    if (!tool.execute) throw new TypeError(`The editable tool "${name}" needs an execute.`);
    return [name, wrap(name, tool)];
  });
  return { tools: Object.fromEntries(tools) as Tools, replacements };
}
