export { ClarificationInbox, type ClarificationInboxProps } from './inbox.js';
export {
  useConversation,
  type Conversation,
  type UseConversationOptions,
} from './use-conversation.js';
export { useInbox, type Inbox } from './use-inbox.js';

export type { InboxStrings } from '../strings/inbox.js';
export type { InboxItem } from './inbox-source.js';
