import type { Interrupt } from '@langchain/langgraph';
import { ClarificationCard, type ClarificationRequest } from 'clarification-ui';
import type { ClarificationReply } from 'clarification-ui';

interface QuestionsProps {
  interrupts: Interrupt<{ request: ClarificationRequest }>[];
  resume: (interruptId: string, reply: ClarificationReply) => Promise<void>;
}

export function Questions({ interrupts, resume }: QuestionsProps) {
  return interrupts.map(({ id, value }) => (
    <ClarificationCard
      key={value?.request.id}
      request={value?.request}
      onReply={(reply) => resume(id!, reply)}
    />
  ));
}
