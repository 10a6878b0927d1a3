import {
  ClarificationCard,
  ClarificationDock,
  createSearchWidget,
  useClarificationThread,
  type ClarificationCardProps,
  type ClarificationEvent,
  type ClarificationReply,
  type ClarificationRequest,
} from 'clarification-ui';
import { approveCall, createResponder } from 'clarification-ui/agent';
import { ClarificationInbox } from 'clarification-ui/client';
import { approval, boolean, choice, text } from 'clarification-ui/kinds';
import * as Clarify from 'clarification-ui/parts';
import { createClarificationServer, memoryStore } from 'clarification-ui/server';
import 'clarification-ui/styles.css';
import 'clarification-ui/inbox.css';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { z } from 'zod';
import { whenIdle } from './idle.js';

export interface Setup extends Partial<Omit<ClarificationCardProps, 'request'>> {
  /** What asks: cards in a plain transcript or in a live one, cards made of parts, the dock or the inbox. */
  host?: 'transcript' | 'log' | 'parts' | 'dock' | 'inbox';
  /** Leaves out `returnFocus`. */
  staysInCard?: boolean;
  failsToSend?: boolean;
  /** How long a reply takes to reach the server, in milliseconds. */
  latency?: number;
}

const CUSTOMERS = [
  { value: 'c1', label: 'Acme Paper', description: 'Leeds' },
  { value: 'c2', label: 'Acme Tools', description: 'Cork' },
];

const widgets = {
  customer: createSearchWidget({
    search: async (query) => CUSTOMERS.filter(({ label }) => label.toLowerCase().includes(query)),
  }),
};

function Composed(props) {
  return (
    <Clarify.Root {...props} kinds={[approval, boolean, choice, text]}>
      <Clarify.Form>
        <Clarify.Questions />
        <Clarify.Review />
        <Clarify.Back />
        <Clarify.Skip />
        <Clarify.Next />
        <Clarify.Send />
      </Clarify.Form>
      <Clarify.Summary />
    </Clarify.Root>
  );
}

/** Only the schema knows this rule, so the card hears of it when the reply is refused. */
const REFUND = z.object({
  amount: z.number().refine((amount) => amount <= 120, 'Refund no more than was paid.'),
  order: z.string(),
});

const callResponder = createResponder();
callResponder.subscribe(record);

async function onReply(reply: ClarificationReply) {
  if (reply.requestId === 'refund') return callResponder.respond(reply);
  if (setup.latency) await new Promise((resolve) => setTimeout(resolve, setup.latency));
  if (setup.failsToSend) throw new Error('Offline');
  harness.replies.push(reply);
  record({ id: `${reply.requestId}:resolved`, type: 'clarification_resolved', reply });
}

const server = createClarificationServer({
  store: memoryStore(),
  pollMs: 60_000,
  identify: () => ({ id: 'me' }),
});
const inboxFetch = (url: string, init: RequestInit) => server.fetch(new Request(url, init));

async function askInInbox(request: ClarificationRequest) {
  const audience = { people: ['me'] };
  const responder = await server.conversation('order', { title: 'Order 1042', audience });
  await responder.open(request, { source: 'host' });
}

function Chat({ events, setup }: { events: ClarificationEvent[]; setup: Setup }) {
  const { host, staysInCard, failsToSend: _fails, latency: _latency, ...given } = setup;
  const thread = useClarificationThread({ events, onReply });
  const props = { widgets, ...given, ...(staysInCard && { returnFocus: undefined }) };
  const Card = host === 'parts' ? Composed : ClarificationCard;
  return (
    <>
      <h1 tabIndex={-1}>Chat</h1>
      {host === 'inbox' ? (
        <ClarificationInbox url="/" fetch={inboxFetch} />
      ) : host === 'dock' ? (
        <ClarificationDock thread={thread} {...props} />
      ) : (
        <div key={host} role={host === 'log' ? 'log' : undefined}>
          <p>Hello.</p>
          {thread.entries.map((entry) => (
            <Card key={entry.id} {...thread.getCardProps(entry)} {...props} />
          ))}
        </div>
      )}
      <textarea {...thread.getComposerProps()} aria-label="Message" />
    </>
  );
}

const root = createRoot(document.querySelector('main')!);
let events: ClarificationEvent[] = [];
let setup: Setup = {};

const render = () => root.render(<Chat events={events} setup={setup} />);

function record(event) {
  events = [...events, { ...event, at: new Date(events.length).toISOString() }];
  render();
}

/** What a test can do from outside the page. */
const harness = {
  replies: [] as ClarificationReply[],
  whenIdle,
  setUp(given: Setup) {
    setup = given;
    events = [];
    harness.replies = [];
    flushSync(render);
    document.querySelector('textarea')!.value = '';
    document.querySelector('h1')!.focus();
  },
  /** Resolves once it is asked. */
  async askAboutRefund() {
    const asked = new Promise((resolve) => callResponder.subscribe(resolve));
    const call = { id: 'refund', name: 'refund', input: { amount: 120, order: 'A7' } };
    void approveCall(callResponder, { ...call, schema: REFUND });
    await asked;
  },
  async ask(requests: ClarificationRequest[]) {
    for (const request of requests) {
      if (setup.host === 'inbox') await askInInbox(request);
      else record({ id: `${request.id}:asked`, type: 'clarification', request, source: 'host' });
    }
  },
};

declare global {
  interface Window {
    chat: typeof harness;
  }
}

window.chat = harness;
