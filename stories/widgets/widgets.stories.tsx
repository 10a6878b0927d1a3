import type { Meta } from '@storybook/react-vite';
import {
  ClarificationCard,
  type ClarificationCardProps,
  type ClarificationReply,
  type RequestInput,
} from 'clarification-ui';
import { formatReply } from 'clarification-ui/core';
import { useState } from 'react';
import { cardMeta, type CardStory } from '../card/meta.js';
import { Code, Labelled } from '../common/layout.js';
import { period, toRequest } from '../common/requests.js';
import { ApiKey } from './api-key.js';
import { Attachment } from './attachment.js';
import { Customer } from './customer.js';
import { DatePresets } from './date-presets.js';

const widgets = { customer: Customer, file: Attachment, apiKey: ApiKey, presets: DatePresets };

function WithModelText(props: ClarificationCardProps) {
  const [reply, setReply] = useState<ClarificationReply>();
  return (
    <>
      <ClarificationCard {...props} widgets={widgets} onReply={setReply} />
      {reply && (
        <Labelled label="What the model gets">
          <Code>{formatReply(toRequest(props.request as RequestInput), reply)}</Code>
        </Labelled>
      )}
    </>
  );
}

export default {
  ...cardMeta,
  title: 'Card/Widgets',
  args: { ...cardMeta.args, source: 'host' },
  render: (args) => <WithModelText {...args} />,
} satisfies Meta<typeof ClarificationCard>;

export const Search: CardStory = {
  name: 'Search 20,000 customers',
  args: {
    request: {
      question: 'Which customer do you mean?',
      description: 'Try “cedar oslo”. A search for “fail” fails.',
      widget: { name: 'customer' },
    },
  },
};

export const FileAttachment: CardStory = {
  args: { request: { question: 'Which invoice should I check?', widget: { name: 'file' } } },
};

export const Key: CardStory = {
  name: 'API key',
  args: { request: { question: 'Which key should billing use?', widget: { name: 'apiKey' } } },
};

export const Presets: CardStory = {
  name: 'Date presets',
  args: { request: { ...period, widget: { name: 'presets' } } },
};
