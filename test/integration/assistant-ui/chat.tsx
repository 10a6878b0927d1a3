import {
  AssistantRuntimeProvider,
  AuiConfig,
  ComposerPrimitive,
  MessagePrimitive,
  ThreadPrimitive,
  Tools,
  useLocalRuntime,
  type ChatModelAdapter,
} from '@assistant-ui/react';
import { toolkit } from './toolkit.js';

const config = AuiConfig({ tools: Tools({ toolkit }) });

export function Chat({ model }: { model: ChatModelAdapter }) {
  const runtime = useLocalRuntime(model, { unstable_humanToolNames: ['ask_user'] });
  return (
    <AssistantRuntimeProvider runtime={runtime} config={config}>
      <ThreadPrimitive.Messages>{() => <MessagePrimitive.Parts />}</ThreadPrimitive.Messages>
      <ComposerPrimitive.Root>
        <ComposerPrimitive.Input aria-label="Message" />
      </ComposerPrimitive.Root>
    </AssistantRuntimeProvider>
  );
}
