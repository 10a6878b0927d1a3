import type { Issue } from '../../model/types.js';
import { repairInput, type AskUserInput } from './input.js';
import { askUserJsonSchema, type ToolSchemaOptions } from './json-schema.js';

/** A Standard Schema with JSON Schema support (standardschema.dev), which needs no library. */
export interface InputSchema {
  readonly '~standard': {
    readonly version: 1;
    readonly vendor: string;
    readonly validate: (
      input: unknown,
    ) => { value: AskUserInput; issues?: undefined } | { issues: Issue[] };
    readonly jsonSchema: Record<
      'input' | 'output',
      (options?: { target: string }) => Record<string, unknown>
    >;
    readonly types?: { input: AskUserInput; output: AskUserInput };
  };
}

export interface AskUserTool {
  readonly name: 'ask_user';
  readonly description: string;
  readonly inputSchema: InputSchema;
  /** Asks an SDK for the provider's strict mode. */
  readonly strict?: boolean;
}

const DESCRIPTION = `Ask the user a question, and get their answer.

Ask when the request has several reasonable readings that lead to different results, when a fact that only the user knows is missing, or before an action that is costly or hard to undo. Do not ask what the conversation already says, what you can look up, or what has a safe default: state your assumption and go on. Never ask for passwords, keys or card numbers.

Prefer one question at a time. Put several in one call only if no answer would change the other questions. The number of questions in a conversation is limited.

Choose the type that makes answering easiest. Where the likely answers are known, give them as short, distinct options. Do not add an "Other" option: the user gets one. Do not repeat the question in your message.

The user may skip, decline or dismiss a question. None of these is consent.`;

const FOLLOW_UPS = `

A follow-up that only some answers call for may go in the same call: give it a "when".`;

/** `onInvalid` sees the issues of each refusal, and gives those to report. */
function createInputSchema(
  options: ToolSchemaOptions,
  onInvalid = (issues: Issue[]) => issues,
): InputSchema {
  // A new object for each call, since SDKs write into the schema that they are given.
  const toJsonSchema = () => askUserJsonSchema(options);
  return {
    '~standard': {
      version: 1,
      vendor: 'clarification-ui',
      validate(input) {
        const result = repairInput(input);
        return result.ok ? { value: result.value } : { issues: onInvalid(result.issues) };
      },
      jsonSchema: { input: toJsonSchema, output: toJsonSchema },
    },
  };
}

export function defineTool(
  { strict, features }: ToolSchemaOptions,
  onInvalid?: (issues: Issue[]) => Issue[],
): AskUserTool {
  return {
    name: 'ask_user',
    description: features?.includes('when') ? DESCRIPTION + FOLLOW_UPS : DESCRIPTION,
    inputSchema: createInputSchema({ strict, features }, onInvalid),
    ...(strict && { strict }),
  };
}

/**
 * The tool as a model sees it. For one that also runs, see `Responder.tool`. Its `inputSchema`
 * repairs the arguments into an `AskUserInput`, because SDKs replay that value to the model. They
 * also run it on stored calls, so it judges no pattern.
 */
export const askUserTool: AskUserTool = /* @__PURE__ */ defineTool({});

export interface ExecutableTool extends AskUserTool {
  /**
   * Resolves with text for the model, also when the question could not be asked. After an invalid
   * call the model reads what to correct, and from the third in a row that it must stop. That count
   * is in the Responder's memory. The text starts by naming anything that was dropped from the
   * call, so that no answer is taken for consent to it. A `toolCallId` is a `callId`.
   */
  readonly execute: (
    input: unknown,
    call?: { toolCallId?: string; abortSignal?: AbortSignal; resume?: boolean },
  ) => Promise<string>;
}
