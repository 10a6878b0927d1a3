import { ClarificationCard, type ClarificationReply } from 'clarification-ui';
import 'clarification-ui/styles.css';

export function Question({ send }: { send: (reply: ClarificationReply) => void }) {
  return (
    <ClarificationCard
      request={{ question: 'Which format?', options: ['PDF', 'CSV'] }}
      onReply={(reply) => send(reply)}
    />
  );
}
