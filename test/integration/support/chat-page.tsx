import { ClarificationCard, useClarificationThread } from 'clarification-ui';
import type { ClarificationEvent, ClarificationReply } from 'clarification-ui';
import 'clarification-ui/styles.css';
import { createRoot } from 'react-dom/client';

declare global {
  var respond: (reply: ClarificationReply) => Promise<unknown>;
  var showEvents: (events: readonly ClarificationEvent[]) => void;
}

function Chat({ events }: { events: readonly ClarificationEvent[] }) {
  const thread = useClarificationThread({ events, onReply: respond });
  return thread.entries.map((entry) => (
    <ClarificationCard key={entry.id} {...thread.getCardProps(entry)} />
  ));
}

const root = createRoot(document.querySelector('main')!);
globalThis.showEvents = (events) => root.render(<Chat events={events} />);
