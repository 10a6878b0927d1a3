import type { Meta, StoryObj } from '@storybook/react-vite';
import { ClarificationCard } from 'clarification-ui';
import { action } from 'storybook/actions';
import { choiceOf, defaultOf, objectOf, requestArgTypes } from '../common/arg-types.js';
import { submitAll } from '../common/fixtures.js';
import { inColumn } from '../common/layout.js';

// Storybook's code samples would otherwise call the card <React.Memo>.
ClarificationCard.displayName = 'ClarificationCard';

export type CardStory = StoryObj<typeof ClarificationCard>;

export const cardMeta = {
  component: ClarificationCard,
  decorators: [inColumn],
  args: { onReply: action('onReply'), focusOnArrival: false },
  argTypes: {
    ...requestArgTypes,
    defaultDraft: objectOf('ClarificationDraft'),
    layout: choiceOf(['steps', 'form'], "'steps'"),
    source: choiceOf(['host', 'model'], 'none'),
    dir: choiceOf(['ltr', 'rtl'], 'the page’s'),
    density: choiceOf(['comfortable', 'compact'], "'comfortable'"),
    maxChips: defaultOf('4'),
    shortcuts: defaultOf('false'),
    classNames: objectOf('Record<part, string>'),
    icons: { control: false },
    widgets: { control: false },
    draftStorage: { control: false },
    focusOnArrival: defaultOf('true'),
    announceArrival: defaultOf('true'),
    modal: defaultOf('false'),
    sendOnSelect: defaultOf('false'),
    native: defaultOf('false'),
    streaming: defaultOf('false'),
    disabled: defaultOf('false'),
    components: { control: false },
    returnFocus: { control: false },
  },
} satisfies Meta<typeof ClarificationCard>;

export const pressSend: CardStory['play'] = ({ canvasElement }) => submitAll(canvasElement);
