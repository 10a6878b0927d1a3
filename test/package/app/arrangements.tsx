// Cards from parts, as far apart as hosts might put them.
import { Button } from '@base-ui/react/button';
import { Select } from '@base-ui/react/select';
import { createApproval, parseRequest } from 'clarification-ui/core';
import { approval, boolean, choice, text } from 'clarification-ui/kinds';
import * as Clarify from 'clarification-ui/parts';

const KINDS = [choice, text, boolean, approval];
const CITY = { question: 'Which city?', options: ['Accra', 'Berlin', 'Cairo'], allowOther: false };

export function Frame({ request, children, ...props }) {
  return (
    <Clarify.Root
      request={request}
      kinds={KINDS}
      onReply={(reply) => window.replies.push(reply)}
      {...props}
    >
      <style>{'button, label { display: inline-block; min-height: 24px; margin: 6px }'}</style>
      {children}
      <Clarify.Summary />
      <Clarify.Fallback />
    </Clarify.Root>
  );
}

/** The buttons come first, in reverse, and outside the form. */
const reordered = (
  <Frame request={parseRequest({ questions: [CITY, { question: 'Why?' }] }).request}>
    <Clarify.Send /> <Clarify.Next /> <Clarify.Back /> <Clarify.Decline />
    <Clarify.Form>
      <Clarify.Review />
      <Clarify.Questions>
        {({ id }) => (
          <Clarify.Question id={id}>
            <Clarify.Error />
            <Clarify.Title render={({ children, ...props }) => <h2 {...props}>{children}</h2>} />
            <Clarify.Control />
          </Clarify.Question>
        )}
      </Clarify.Questions>
      <Clarify.Progress />
    </Clarify.Form>
  </Frame>
);

const command = createApproval({
  id: 'a',
  title: 'Run this?',
  details: [{ type: 'command', command: 'npm ci' }],
}).request;

/** One line, with no title. */
const bar = (
  <Frame request={command} native>
    <Clarify.Form>
      <Clarify.Question id={command.questions[0].id} style={{ display: 'flex' }}>
        <Clarify.Details />
        <Clarify.Options />
        <Clarify.Send />
        <Clarify.Dismiss />
      </Clarify.Question>
    </Clarify.Form>
  </Frame>
);

function CitySelect({
  question,
  value,
  onValueChange,
  id,
  'aria-labelledby': labelledBy,
  'aria-describedby': describedBy,
}) {
  return (
    <Select.Root
      value={value.value ?? null}
      onValueChange={(next) => onValueChange({ value: next })}
    >
      <Select.Trigger id={id} aria-labelledby={labelledBy} aria-describedby={describedBy}>
        <Select.Value placeholder="Choose" />
      </Select.Trigger>
      <Select.Portal>
        <Select.Positioner>
          <Select.Popup>
            {question.options.map((option) => (
              <Select.Item key={option.value} value={option.value}>
                <Select.ItemText>{option.label}</Select.ItemText>
              </Select.Item>
            ))}
          </Select.Popup>
        </Select.Positioner>
      </Select.Portal>
    </Select.Root>
  );
}

const foreign = (
  <Frame request={parseRequest(CITY).request}>
    <Clarify.Form>
      <Clarify.Question id="q1">
        <Clarify.Title />
        <Clarify.Control
          render={(props, control) => (
            <div {...props}>
              <CitySelect {...control} />
            </div>
          )}
        />
        <Clarify.Error />
      </Clarify.Question>
      <Clarify.Decline render={<Button />} />
      <Clarify.Send render={<Button />} />
    </Clarify.Form>
  </Frame>
);

const withDetails = (details) => (
  <Frame request={command} native>
    <Clarify.Form>
      <Clarify.Question id={command.questions[0].id}>
        {details}
        <Clarify.Control />
        <Clarify.Error />
      </Clarify.Question>
      <Clarify.Send />
    </Clarify.Form>
  </Frame>
);

const summary = <summary>Show the command</summary>;

const inFold = withDetails(
  <details>
    {summary}
    <Clarify.Details style={{ display: 'contents' }} />
  </details>,
);

const asFold = withDetails(<Clarify.Details render={<details />}>{summary}</Clarify.Details>);

export const ARRANGEMENTS = { reordered, bar, foreign, inFold, asFold };
