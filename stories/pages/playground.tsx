import { ClarificationCard, type ClarificationReply } from 'clarification-ui';
import { createResponder } from 'clarification-ui/agent';
import { formatRequest, parseRequest, type Issue } from 'clarification-ui/core';
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Wording } from '../common/fixtures.js';
import { Code, Labelled, toJson } from '../common/layout.js';

const CALL_ID = 'call_1';

const SAMPLES = {
  'Needs repair': {
    prompt: 'Which environments should I deploy to?',
    choices: '["Staging (Recommended)", "Production", "Other"]',
    multiSelect: 'true',
  },
  'Two questions': {
    questions: [
      { question: 'How many seats?', type: 'number', validation: { min: 1, max: 50 } },
      { question: 'Starting when?', input_type: 'date' },
    ],
  },
  'A whole OpenAI call': {
    type: 'function',
    function: {
      name: 'ask_user',
      arguments: '{"question":"Which plan?","options":["Free","Pro"]}',
    },
  },
  'Beyond repair': { question: 'How many seats?', type: 'number', min: 10, max: 2 },
};

export function Playground(wording: Wording) {
  const [text, setText] = useState(toJson(SAMPLES['Needs repair']));
  const [attempt, setAttempt] = useState(0);
  return (
    <div className="columns">
      <div className="stack">
        <h1 className="page-title">Playground</h1>
        <label className="page-note" htmlFor="tool-call">
          Paste a model’s tool call or its arguments, or start from a sample.
        </label>
        <textarea
          id="tool-call"
          className="page-field page-code"
          dir="ltr"
          rows={14}
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <div className="row">
          {Object.entries(SAMPLES).map(([name, sample]) => (
            <button key={name} className="page-button" onClick={() => setText(toJson(sample))}>
              {name}
            </button>
          ))}
          <button className="page-button" onClick={() => setAttempt(attempt + 1)}>
            Ask again
          </button>
        </div>
      </div>
      <ToolCall key={`${attempt}:${text}`} text={text} {...wording} />
    </div>
  );
}

/** Runs the real tool, so the model's text here is the text that a model would get. */
function ToolCall({ text, ...wording }: Wording & { text: string }) {
  const [input] = useState(() => decode(text));
  const [responder] = useState(() => createResponder());
  const [parsed] = useState(() => parseRequest(input, { id: CALL_ID, source: 'model' }));
  // The tool refuses more than `parseRequest` does, so only what it has asked gets a card.
  const [asked] = useSyncExternalStore(responder.subscribe, responder.events);
  const request = asked && 'request' in asked ? asked.request : undefined;
  const [reply, setReply] = useState<ClarificationReply>();
  const [modelText, setModelText] = useState<string>();
  useEffect(() => {
    void responder.tool().execute(input, { toolCallId: CALL_ID }).then(setModelText);
  }, [responder, input]);

  return (
    <div className="stack">
      {request ? (
        <>
          <ClarificationCard
            {...wording}
            request={request}
            focusOnArrival={false}
            onReply={async (sent) => setReply((await responder.respond(sent)).reply)}
          />
          <Output label="Repairs">
            {(parsed.ok && listIssues(parsed.repairs)) || 'None were needed.'}
          </Output>
          <Output label="Reply">{reply && toJson(reply)}</Output>
        </>
      ) : (
        modelText && (
          <Output label="Refused">
            {parsed.ok ? 'The tool asked nothing.' : listIssues(parsed.issues)}
          </Output>
        )
      )}
      <Output label="What the model gets">{modelText}</Output>
      {request && <Output label="In a text-only channel">{formatRequest(request, wording)}</Output>}
    </div>
  );
}

function Output({
  label,
  children = 'Answer the card to see this.',
}: {
  label: string;
  children?: string;
}) {
  return (
    <Labelled label={label}>
      <Code>{children}</Code>
    </Labelled>
  );
}

const listIssues = (issues: Issue[]) => issues.map(({ message }) => message).join('\n');

/** An SDK hands over decoded arguments, so decoding here keeps that off the list of repairs. */
function decode(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
