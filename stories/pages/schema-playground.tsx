import { ClarificationCard } from 'clarification-ui';
import { approveCall, askFor, createResponder } from 'clarification-ui/agent';
import { useEffect, useId, useState, useSyncExternalStore } from 'react';
import type { Wording } from '../common/fixtures.js';
import { Code, Labelled, toJson } from '../common/layout.js';

const SCHEMA = {
  type: 'object',
  properties: {
    to: { title: 'To', type: 'array', items: { type: 'string', format: 'email' }, minItems: 1 },
    subject: { title: 'Subject', type: 'string', maxLength: 120 },
    body: { title: 'Body', type: 'string' },
    priority: { title: 'Priority', enum: ['low', 'normal', 'high'] },
  },
  required: ['to', 'subject', 'body'],
};

const INPUT = {
  to: ['team@example.com', 'billing@example.com'],
  subject: 'Your refund',
  body: 'Hello,\n\nWe refunded "order 1042".',
};

const WAYS = { approveCall: 'Approve the call', askFor: 'Ask for what is missing' };
type Way = keyof typeof WAYS;

function JsonField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (text: string) => void;
}) {
  const id = useId();
  return (
    <>
      <label className="page-note" htmlFor={id}>
        {label}
      </label>
      <textarea
        id={id}
        className="page-field page-code"
        dir="ltr"
        rows={11}
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </>
  );
}

export function SchemaPlayground(wording: Wording) {
  const [schema, setSchema] = useState(toJson(SCHEMA));
  const [input, setInput] = useState(toJson(INPUT));
  const [asked, setAsked] = useState({ way: 'approveCall' as Way, attempt: 0 });
  return (
    <div className="columns">
      <div className="stack">
        <h1 className="page-title">From a schema</h1>
        <JsonField label="Paste a tool’s JSON Schema." value={schema} onChange={setSchema} />
        <JsonField
          label="And its input, which may be incomplete."
          value={input}
          onChange={setInput}
        />
        <div className="row">
          {Object.entries(WAYS).map(([way, label]) => (
            <button
              key={way}
              className="page-button"
              aria-pressed={way === asked.way}
              onClick={() => setAsked({ way: way as Way, attempt: asked.attempt + 1 })}
            >
              {label}
            </button>
          ))}
        </div>
      </div>
      <Asking
        key={toJson([asked, schema, input])}
        way={asked.way}
        {...{ schema, input }}
        {...wording}
      />
    </div>
  );
}

function read(name: string, text: string) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`The ${name} is not JSON. ${(error as Error).message}`);
  }
}

/** Runs the real functions, so the result here is the one that an agent would get. */
function Asking({
  way,
  schema,
  input,
  ...wording
}: Wording & { way: Way; schema: string; input: string }) {
  const [responder] = useState(() => createResponder());
  useSyncExternalStore(responder.subscribe, responder.events);
  const [result, setResult] = useState({
    label: 'What the agent gets',
    text: 'Answer the card to see this.',
  });

  useEffect(() => {
    async function ask() {
      const [given, known] = [read('schema', schema) as { type: string }, read('input', input)];
      if (way === 'approveCall') {
        return approveCall(responder, { name: 'send_email', input: known, schema: given });
      }
      const {
        request: _request,
        reply: _reply,
        ...rest
      } = await askFor(responder, given, { known });
      return rest;
    }
    ask().then(
      (value) => setResult({ label: 'What the agent gets', text: toJson(value) }),
      (error: Error) => setResult({ label: 'Refused', text: error.message }),
    );
  }, [responder, way, schema, input]);

  const latest = responder.history().at(-1);
  return (
    <div className="stack">
      {latest && (
        <ClarificationCard
          {...wording}
          request={latest.request}
          reply={latest.reply}
          layout="form"
          focusOnArrival={false}
          onReply={responder.respond}
        />
      )}
      <Labelled label={result.label}>
        <Code>{result.text}</Code>
      </Labelled>
    </div>
  );
}
