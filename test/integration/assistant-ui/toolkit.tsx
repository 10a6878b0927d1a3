import type { ToolCallMessagePartProps, Toolkit } from '@assistant-ui/react';
import { ClarificationCard, type ClarificationReply } from 'clarification-ui';
import { askUserJsonSchema, askUserTool } from 'clarification-ui/agent';

function AskUser(call: ToolCallMessagePartProps<object, ClarificationReply>) {
  // A call that was refused or cut off has no question to answer.
  if (call.isError || call.status.type === 'incomplete') return null;
  return (
    <ClarificationCard
      request={call.args}
      requestId={call.toolCallId}
      source="model"
      streaming={call.status.type === 'running'}
      reply={call.result}
      onReply={call.addResult}
    />
  );
}

export const toolkit: Toolkit = {
  ask_user: {
    type: 'human',
    description: askUserTool.description,
    parameters: askUserJsonSchema(),
    render: AskUser,
  },
};
