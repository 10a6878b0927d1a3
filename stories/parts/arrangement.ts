import type { RootProps } from 'clarification-ui/parts';

export type ArrangementProps = Pick<
  RootProps,
  'request' | 'onReply' | 'locale' | 'strings' | 'focusOnArrival'
>;
