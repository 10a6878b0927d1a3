import {
  ClarificationCard,
  type ClarificationCardProps,
  type RequestInput,
} from 'clarification-ui';
import type { Value } from 'clarification-ui/core';
import { action } from 'storybook/actions';
import { drafted, fail, hang, settled, type Wording } from '../common/fixtures.js';
import { Labelled } from '../common/layout.js';
import * as requests from '../common/requests.js';

const TYPES: [name: string, request: RequestInput, answer: Value][] = [
  ['single_select, as chips', requests.format, 'CSV'],
  ['single_select, as a dropdown', requests.currency, 'EUR'],
  ['multi_select, as chips', requests.sections, ['Charts', 'Tables']],
  ['multi_select, as a dropdown', requests.markets, ['DE', 'NL']],
  ['text', requests.title, 'Sales in the first quarter'],
  ['number', requests.rows, 20],
  ['date', requests.deadline, '2027-04-09'],
  ['date_range', requests.period, { start: '2027-01-01', end: '2027-03-31' }],
  ['date_time', requests.delivery, '2027-04-09T09:30:00+02:00'],
  ['yes_no', requests.refunds, false],
  ['confirmation', requests.cleanUp, true],
];

type State = Omit<ClarificationCardProps, 'onReply'> &
  Partial<ClarificationCardProps> & {
    /** The state comes about when the story presses "Send". */
    isSubmitted?: true;
  };

function statesOf(request: RequestInput, value: Value): Record<string, State> {
  // No draft restores a confirmation, so that card shows the other answer.
  const filled = drafted(request, [
    value === true ? { value: false, note: 'Archive them' } : { value },
  ]);
  return {
    Streaming: { request, streaming: true },
    Open: { request },
    'Filled in': filled,
    Error: { request, isSubmitted: true },
    Sending: { ...filled, onReply: hang, isSubmitted: true },
    Failed: { ...filled, onReply: fail, isSubmitted: true },
    Disabled: { ...filled, disabled: true },
    Answered: settled(request, 'answered', [{ value }]),
  };
}

const onReply = action('onReply');

export function Gallery(wording: Wording) {
  return (
    <div className="stack" style={{ gap: '3rem' }}>
      {TYPES.map(([name, request, value]) => (
        <section key={name} className="stack">
          <h1 className="page-title">{name}</h1>
          <div className="columns">
            {Object.entries(statesOf(request, value)).map(([state, { isSubmitted, ...props }]) => (
              <Labelled key={state} label={state}>
                <div data-submitted={isSubmitted}>
                  <ClarificationCard
                    onReply={onReply}
                    focusOnArrival={false}
                    announceArrival={false}
                    {...wording}
                    {...props}
                  />
                </div>
              </Labelled>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
