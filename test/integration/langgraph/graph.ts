import { Annotation, MemorySaver, START, StateGraph } from '@langchain/langgraph';
import { formatReply } from 'clarification-ui/core';
import { ask } from './ask.js';

const State = Annotation.Root({ format: Annotation<string>, mayDelete: Annotation<boolean> });

export function createGraph() {
  return new StateGraph(State)
    .addNode('pickFormat', async () => {
      const { request, reply } = await ask({ question: 'Which format?', options: ['PDF', 'CSV'] });
      return { format: formatReply(request, reply) };
    })
    .addNode('confirm', async () => {
      const { reply } = await ask({ question: 'Delete the old report?', type: 'confirmation' });
      return { mayDelete: reply.answers[0]?.value === true };
    })
    .addEdge(START, 'pickFormat')
    .addEdge(START, 'confirm')
    .compile({ checkpointer: new MemorySaver() });
}
