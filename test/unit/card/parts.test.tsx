import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useClarification } from 'clarification-ui';
import { parseRequest } from 'clarification-ui/core';
import * as kinds from 'clarification-ui/kinds';
import * as Clarify from 'clarification-ui/parts';
import { createRef } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { APPROVAL } from '../../support/requests.js';
import { approval, button, FORMAT, numbered, radio, textbox } from './support.js';

function show(input, children, props = {}) {
  const onReply = vi.fn();
  render(
    <Clarify.Root
      request={parseRequest(input, { source: 'host' }).request}
      kinds={Object.values(kinds)}
      onReply={onReply}
      {...props}
    >
      <Clarify.Form>{children}</Clarify.Form>
      <Clarify.Summary />
      <Clarify.Fallback />
    </Clarify.Root>,
  );
  return onReply;
}

const asking = (children) => (
  <>
    <Clarify.Questions>
      {({ id }) => <Clarify.Question id={id}>{children}</Clarify.Question>}
    </Clarify.Questions>
    <Clarify.Send />
  </>
);

const silenceErrors = () => vi.spyOn(console, 'error').mockImplementation(() => {});

afterEach(() => vi.restoreAllMocks());

it('merges refs, handlers, classes and descriptions, through `render` too', async () => {
  const [outer, inner] = [createRef(), createRef()];
  const onClick = vi.fn();
  const onReply = show(
    { ...FORMAT, default: 'PDF', description: 'Pick one.' },
    <>
      <p id="more">More.</p>
      <Clarify.Question id="q1">
        {/* oxlint-disable-next-line jsx-a11y/heading-has-content -- the part fills it */}
        <Clarify.Title render={<h3 />} aria-describedby="more" />
        <Clarify.Description id="mine" />
        <Clarify.Control />
      </Clarify.Question>
      <Clarify.Decline onClick={(event) => event.preventDefault()} />
      <Clarify.Send
        ref={outer}
        className="a"
        render={
          <button ref={inner} className="b" onClick={onClick}>
            Send
          </button>
        }
      />
    </>,
  );
  expect(screen.getByRole('heading', { level: 3 })).toHaveAccessibleDescription('Pick one. More.');
  expect([outer.current, inner.current]).toEqual([button('Send'), button('Send')]);
  expect(button('Send')).toHaveClass('a', 'b');
  await userEvent.click(button('Decline'));
  await userEvent.click(button('Send'));
  expect(onClick).toHaveBeenCalledOnce();
  expect(onReply).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ outcome: 'answered' }));
});

it('renders nothing for a part that does not apply', () => {
  show(
    FORMAT,
    <div data-testid="idle">
      <Clarify.Progress />
      <Clarify.Topic />
      <Clarify.Back />
      <Clarify.Skip />
      <Clarify.Next />
      <Clarify.Review />
      <Clarify.SendError />
    </div>,
  );
  expect(screen.getByTestId('idle')).toBeEmptyDOMElement();
});

it('lets a choice be spelled out, and names it with no Title', async () => {
  const onReply = show(
    FORMAT,
    asking(
      <>
        <Clarify.Options>
          {['CSV', 'PDF', 'not offered'].map((value) => (
            <Clarify.Option key={value} value={value}>
              <Clarify.OptionLabel /> <Clarify.OptionInput />
            </Clarify.Option>
          ))}
          <Clarify.Other />
        </Clarify.Options>
      </>,
    ),
  );
  expect(screen.getByRole('radiogroup', { name: 'Which format?' })).toHaveTextContent(
    'CSV PDF Other',
  );
  await userEvent.click(radio('Other'));
  await userEvent.keyboard('XML{Enter}');
  expect(onReply.mock.lastCall[0].answers).toEqual([{ questionId: 'q1', other: 'XML' }]);
});

it('asks one among many with a native select', async () => {
  const onReply = show({ question: 'Which?', options: numbered(20) }, asking());
  await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Which?' }), 'Item 20');
  await userEvent.click(button('Send'));
  expect(onReply.mock.lastCall[0].answers[0].value).toBe('Item 20');
});

it('keeps the default of a long select while its options fill in', async () => {
  const onReply = show(
    { question: 'Which?', options: numbered(300), default: 'Item 250' },
    asking(),
  );
  expect(screen.getByRole('combobox')).toHaveDisplayValue('Item 250');
  await userEvent.selectOptions(screen.getByRole('combobox'), 'Item 300');
  await userEvent.click(button('Send'));
  expect(onReply.mock.lastCall[0].answers[0].value).toBe('Item 300');
});

it('renders every option of a long select on a server', () => {
  const { request } = parseRequest({ question: 'Which?', options: numbered(300) });
  const html = renderToString(
    <Clarify.Root request={request} kinds={[kinds.choice]} onReply={vi.fn()}>
      <Clarify.Form>{asking()}</Clarify.Form>
    </Clarify.Root>,
  );
  expect(html.match(/>Item \d+</g)).toHaveLength(300);
});

it("sends nothing for Enter in a host's own field", async () => {
  const onReply = show(
    { ...FORMAT, default: 'PDF' },
    asking(
      <>
        <Clarify.Control />
        <input aria-label="Own" />
      </>,
    ),
  );
  await userEvent.type(textbox('Own'), 'a{Enter}');
  expect(onReply).not.toHaveBeenCalled();
});

it.each([
  ['a command', approval(), 'Allow once', 'Deny'],
  [
    'a link',
    { question: 'Sign in?', type: 'confirmation', url: 'https://x.test' },
    'Open the link',
    'Do not open',
  ],
])(
  'refuses consent to %s while Details is not mounted, but takes a no',
  async (_, request, yes, no) => {
    const log = silenceErrors();
    const onReply = show(
      request,
      asking(
        <>
          <Clarify.Control />
          <Clarify.Error />
        </>,
      ),
      { native: true },
    );
    async function answer(name) {
      if (!request.version) await userEvent.click(radio(name));
      await userEvent.click(button(request.version ? name : 'Send'));
    }
    await answer(yes);
    expect(onReply).not.toHaveBeenCalled();
    expect(log).toHaveBeenCalledWith(expect.stringContaining('<Clarify.Details />'));
    await answer(no);
    expect(onReply).toHaveBeenCalledOnce();
  },
);

it("lets no jump of the host's carry consent without Details to the review", async () => {
  silenceErrors();
  function ToReview() {
    const { goTo } = Clarify.useCard();
    return (
      <button type="button" onClick={() => goTo(2)}>
        Review
      </button>
    );
  }
  const link = { question: 'Sign in?', type: 'confirmation', url: 'https://x.test' };
  show(
    { questions: [link, { ...FORMAT, default: 'PDF' }] },
    <>
      {asking(<Clarify.Control />)}
      <ToReview />
    </>,
  );
  await userEvent.click(radio('Open the link'));
  await userEvent.click(button('Review'));
  expect(screen.queryByRole('button', { name: 'Send' })).toBeNull();
  await userEvent.click(radio('Do not open'));
  await userEvent.click(button('Review'));
  expect(button('Send')).toBeVisible();
});

it("keeps a command and what a choice covers beside a host's children", () => {
  show(
    approval(),
    asking(
      <>
        <Clarify.Details render={<section>About to run:</section>} />
        <Clarify.Options>
          {({ value }) => (
            <Clarify.Option value={value}>
              <Clarify.OptionInput />
              <Clarify.OptionLabel />
              <Clarify.OptionDescription>Think twice.</Clarify.OptionDescription>
            </Clarify.Option>
          )}
        </Clarify.Options>
      </>,
    ),
  );
  expect(screen.getByText('About to run:')).toHaveTextContent(APPROVAL.details[0].command);
  expect(button('Always allow')).toHaveAccessibleDescription(/^Also allows rm \*/);
  expect(screen.queryByRole('radio')).toBeNull();
  expect(screen.queryByRole('button', { name: 'Send' })).toBeNull();
});

it("refuses a wide consent from a host's control, where no part says what is covered", async () => {
  const log = silenceErrors();
  function Always() {
    const { setValue } = Clarify.useQuestion();
    const { send } = Clarify.useCard();
    return (
      <button type="button" onFocus={() => setValue('always')} onClick={send}>
        Always
      </button>
    );
  }
  const onReply = show(
    approval(),
    asking(
      <>
        <Clarify.Details />
        <Always />
      </>,
    ),
  );
  await userEvent.click(button('Always'));
  expect(onReply).not.toHaveBeenCalled();
  expect(log).toHaveBeenCalledWith(expect.stringContaining('<Clarify.Decision />'));
});

it('tells a developer of a yes that was given with no Description', async () => {
  const log = silenceErrors();
  const onReply = show(
    { question: 'Go on?', type: 'yes_no', description: 'This drops three tables.' },
    asking(<Clarify.Control />),
  );
  await userEvent.click(radio('Yes'));
  await userEvent.click(button('Send'));
  expect(onReply).toHaveBeenCalledOnce();
  expect(log).toHaveBeenCalledWith(expect.stringContaining('<Clarify.Description />'));
});

it.each([
  ['PDF', [[expect.stringContaining('<Clarify.Option />')]]],
  ['CSV', []],
])('tells a developer of a default only if the options leave it out: %s', async (value, calls) => {
  const log = silenceErrors();
  show(
    { ...FORMAT, default: value },
    asking(
      <Clarify.Options>
        <Clarify.Option value="CSV" />
      </Clarify.Options>,
    ),
  );
  await userEvent.click(button('Send'));
  expect(log.mock.calls).toEqual(calls);
});

it('lets a choice be taken back in a form of default questions', async () => {
  const onReply = show(
    {
      questions: [
        { ...FORMAT, allowSkip: true },
        { question: 'Who?', default: 'Ops' },
      ],
    },
    <>
      <Clarify.Questions />
      <Clarify.Send />
    </>,
    { layout: 'form' },
  );
  await userEvent.click(radio('CSV'));
  await userEvent.click(button('Skip'));
  await userEvent.click(button('Send'));
  expect(onReply.mock.lastCall[0].answers[0]).toEqual({ questionId: 'q1', skipped: true });
});

it('names the kind that is missing', () => {
  const log = silenceErrors();
  show(FORMAT, asking(), { kinds: [kinds.text] });
  expect(log.mock.lastCall[0]).toContain('Add `choice` to `kinds`.');
});

it("asks an approval in a host's own footer, and only there", async () => {
  const onReply = show(
    approval({ warning: 'It is gone for good.' }),
    <>
      {asking()}
      <Clarify.Decision render={<footer />} />
    </>,
    { native: true },
  );
  expect(screen.getByRole('heading')).toHaveAccessibleDescription(/^Warning: It is gone for good/);
  expect(button('Deny').closest('footer')).toHaveRole('group');
  await userEvent.click(button('Edit'));
  await userEvent.keyboard('er');
  await userEvent.click(button('Allow with changes'));
  expect(onReply.mock.lastCall[0].answers[0].edit).toBe('rm -r *cache* older');
});

it.each([
  ['a missing kind', { kinds: [kinds.text] }],
  ['no kinds at all', { kinds: undefined }],
  ['a request that was not parsed', { request: { id: 'r', ...FORMAT } }],
  [
    'a broken request',
    {
      request: {
        version: 1,
        id: 'r',
        questions: [{ id: 'a', type: 'single_select', question: 'A?' }],
      },
    },
  ],
])('shows Fallback for %s, which can be dismissed', async (_, props) => {
  silenceErrors();
  const onReply = show(FORMAT, asking(), props);
  expect(screen.getByText('This question could not be shown.')).toBeVisible();
  await userEvent.click(button('Dismiss'));
  expect(onReply.mock.lastCall[0].outcome).toBe('cancelled');
});

it("serves loose input through Provider, and a host's own parts through hooks", async () => {
  const onReply = vi.fn();
  function Cycle() {
    const { choices, answer, setValue } = Clarify.useQuestion();
    const { send } = Clarify.useCard();
    return (
      <button type="button" onClick={() => (answer.value ? send() : setValue(choices[1].value))}>
        Go
      </button>
    );
  }
  function Loose() {
    return (
      <Clarify.Provider
        kinds={[kinds.choice]}
        value={useClarification({ request: JSON.stringify(FORMAT), onReply })}
      >
        <Clarify.Form>{asking(<Cycle />)}</Clarify.Form>
      </Clarify.Provider>
    );
  }
  render(<Loose />);
  await userEvent.click(button('Go'));
  await userEvent.click(button('Go'));
  expect(onReply.mock.lastCall[0].answers[0].value).toBe('CSV');
});

describe('a default whose question was never on show', () => {
  const withDefault = (allowSkip) => ({
    questions: [FORMAT, { question: 'Publish?', type: 'yes_no', default: true, allowSkip }],
  });
  const firstOnly = (
    <>
      <Clarify.Question id="q1" />
      <Clarify.Next />
      <Clarify.Send />
    </>
  );

  it('is skipped in a form, where it may be', async () => {
    const onReply = show(withDefault(true), firstOnly, { layout: 'form' });
    await userEvent.click(radio('CSV'));
    await userEvent.click(button('Send'));
    expect(onReply.mock.lastCall[0].answers[1]).toEqual({ questionId: 'q2', skipped: true });
  });

  it.each([
    ['form', ['Send']],
    ['steps', ['Next', 'Next']],
  ])('stops the reply in the layout %s', async (layout, presses) => {
    const onReply = show(withDefault(false), firstOnly, { layout });
    await userEvent.click(radio('CSV'));
    for (const name of presses) await userEvent.click(button(name));
    await waitFor(() => expect(screen.getByRole('status')).toHaveTextContent(/is not shown/));
    expect(onReply).not.toHaveBeenCalled();
  });

  it('is shown when a host sends from an earlier step', async () => {
    function SendNow() {
      return (
        <button type="button" onClick={Clarify.useCard().send}>
          Now
        </button>
      );
    }
    const onReply = show(
      withDefault(false),
      <>
        <Clarify.Questions />
        <SendNow />
      </>,
    );
    await userEvent.click(radio('CSV'));
    await userEvent.click(button('Now'));
    expect(onReply).not.toHaveBeenCalled();
    expect(radio('Yes')).toBeChecked();
    await userEvent.click(button('Now'));
    expect(onReply).toHaveBeenCalledOnce();
  });
});
