import type { ClarificationEvent } from 'clarification-ui/core';

export type Message = { id: string; type: 'message'; role: 'user' | 'agent'; text: string };

/** A chat is one list: the app's own messages, and the library's events among them. */
export type Item = Message | ClarificationEvent;
