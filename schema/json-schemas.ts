import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { described } from '../src/parse/schema.js';
import { deciderSchema, eventSchemaOf } from '../src/parse/parse-event.js';
import { replySchema } from '../src/parse/reply-schema.js';
import { requestSchema } from '../src/parse/request-schema.js';

/** What `described` and `oneOf` leave on a schema for this file to read. */
type Annotated = { type: string; keywords?: JsonSchema; members?: v.GenericSchema[] };

function convert(schema: v.GenericSchema): JsonSchema {
  const converted = toJsonSchema(schema, {
    target: 'draft-2020-12',
    // Our own checks are unknown to the converter, and say what they do in `keywords`.
    errorMode: 'ignore',
    overrideAction: ({ valibotAction, jsonSchema }) => ({
      ...jsonSchema,
      ...(valibotAction as Annotated).keywords,
    }),
    overrideSchema({ valibotSchema, jsonSchema }) {
      const { keywords, members } = valibotSchema as Annotated;
      // A default may depend on another field, which JSON Schema can't say.
      return members
        ? { anyOf: members.map(convert) }
        : { ...jsonSchema, ...keywords, default: undefined };
    },
  });
  // All that the converter defines is its guess at a `oneOf`, which the members have replaced.
  delete converted.$defs;
  delete converted.$schema;
  return converted;
}

const document = (title: string, schema: JsonSchema) => ({
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  title,
  ...schema,
});

const referenceTo = (name: string) => described(v.unknown(), { $ref: `#/$defs/${name}` });

const request = convert(requestSchema);
const reply = convert(replySchema);
const event = convert(eventSchemaOf(referenceTo('request'), referenceTo('reply'), deciderSchema));

/** Each stands alone, so that a validator needs no way to find another file. */
export const jsonSchemas: Record<string, JsonSchema> = {
  request: document('ClarificationRequest', request),
  reply: document('ClarificationReply', reply),
  event: document('ClarificationEvent', { ...event, $defs: { request, reply } }),
};
