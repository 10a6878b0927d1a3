import { cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ClarificationCard, ClarificationInput } from 'clarification-ui';
import { approveCall, createResponder } from 'clarification-ui/agent';
import fc from 'fast-check';
import { beforeAll, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { isValid, schemaAndInput } from '../../support/schemas.js';
import { timeout } from '../core/fuzz/support.js';
import { button, radio, textbox } from './support.js';

const sendEmail = z.object({
  to: z.array(z.email()).min(1).meta({ title: 'To' }),
  subject: z
    .string()
    .max(120)
    .refine((text) => text !== 'Spam', 'Choose a real subject.'),
  copies: z.int().positive().optional(),
  urgent: z.boolean().optional(),
  cc: z.array(z.email()).optional(),
});
const EMAIL = {
  unnamed: [1],
  to: ['team@example.com'],
  subject: 'Refund ',
  copies: 2,
  cc: ['a@example.com'],
};

async function ask(schema, input, props = {}) {
  const responder = createResponder();
  const asked = new Promise((resolve) => responder.subscribe(resolve));
  const decision = approveCall(responder, { name: 'send_email', input, schema });
  const { request } = await asked;
  const show = (more) =>
    render(
      <ClarificationCard
        locale="en-GB"
        request={request}
        onReply={responder.respond}
        {...props}
        {...more}
      />,
    );
  show({});
  await vi.dynamicImportSettled();
  return { decision, show };
}

async function press(name) {
  await waitFor(() => expect(button(name)).not.toHaveAttribute('aria-disabled'));
  await userEvent.click(button(name));
}

beforeAll(() => ask(sendEmail, EMAIL).then(cleanup));

it('edits with the ordinary controls, and gives back the rest as it was', async () => {
  const { decision } = await ask(sendEmail, EMAIL);
  await press('Edit');
  await userEvent.type(textbox('To Item 1'), '{Enter}billing@example.com');
  await userEvent.clear(textbox('copies'));
  await userEvent.click(radio('Yes'));
  await userEvent.clear(textbox('cc Item 1'));
  expect(textbox('unnamed[0]')).toHaveValue('1');
  await press('Allow with changes');
  expect(JSON.stringify((await decision).input)).toBe(
    '{"unnamed":[1],"to":["team@example.com","billing@example.com"],"subject":"Refund ","cc":[],"urgent":true}',
  );
  const record = await screen.findByRole('group', { name: /^Allowed, with changes/ });
  expect(record).toHaveTextContent(/copies: Removed: 2.*to\[1\]: Added: billing@example.com/);
});

it("shows a field's own fault, and then the schema's, each at its field", async () => {
  const { decision } = await ask(sendEmail, EMAIL);
  await press('Edit');
  await userEvent.type(textbox('To Item 1'), '{Enter}billing@');
  fireEvent.change(textbox('subject'), { target: { value: 'Spam' } });
  await press('Allow with changes');
  expect(textbox('To Item 2')).toHaveFocus();
  expect(textbox('To Item 2')).toHaveAccessibleDescription(/Enter an email address/);

  await userEvent.keyboard('example.com');
  await press('Allow with changes');
  await waitFor(() => expect(textbox('subject')).toHaveFocus());
  await userEvent.type(textbox('copies'), '0');
  expect(textbox('subject')).toHaveAccessibleDescription(/Choose a real subject/);
  await userEvent.type(textbox('subject'), ' filter');
  expect(textbox('subject')).toBeValid();
  await press('Allow with changes');
  expect((await decision).input).toMatchObject({ subject: 'Spam filter', copies: 20 });
});

it('shows a proposed value that is invalid with its error, and never blanks it', async () => {
  const { decision } = await ask(sendEmail, { to: ['billing@'], subject: 'Hi', copies: 'lots' });
  expect(screen.getByText(/^copies: .*expected number/)).toBeVisible();
  await press('Edit');
  expect(textbox('To Item 1')).toHaveValue('billing@');
  expect(textbox('To Item 1')).toHaveAccessibleDescription(/Invalid email/);
  expect(textbox('copies')).toHaveValue('"lots"');
  await userEvent.type(textbox('To Item 1'), 'example.com');
  fireEvent.change(textbox('copies'), { target: { value: '3' } });
  await press('Allow with changes');
  expect((await decision).input).toEqual({ to: ['billing@example.com'], subject: 'Hi', copies: 3 });
});

it('keeps a half-typed field through a reload', async () => {
  let draft;
  const { show } = await ask(sendEmail, EMAIL, { onDraftChange: (next) => (draft = next) });
  await press('Edit');
  await userEvent.type(textbox('copies'), ' or 3');
  cleanup();
  show({ defaultDraft: JSON.parse(JSON.stringify(draft)) });
  expect(textbox('copies')).toHaveValue('2 or 3');
  await press('Allow with changes');
  expect(textbox('copies')).toBeInvalid();
});

it('renders only its own field for a keystroke', async () => {
  const rendered = [];
  function Input(props) {
    rendered.push(props.question.id);
    return <ClarificationInput {...props} />;
  }
  const input = { a: 'a', b: 'b', c: 3 };
  await ask(z.object({ a: z.string(), b: z.string(), c: z.number() }), input, {
    components: { Input },
  });
  await press('Edit');
  rendered.length = 0;
  await userEvent.type(textbox('b'), 'xyz');
  expect(rendered).toEqual(['b', 'b', 'b']);
});

/** The places at which two values differ, down to the fields of objects. */
function differences(a, b, path = []) {
  const isObject = (value) =>
    value === undefined || (!!value && typeof value === 'object' && !Array.isArray(value));
  if (JSON.stringify(a) === JSON.stringify(b)) return [];
  if (!isObject(a) || !isObject(b)) return [path];
  const own = (value, key) => (value && Object.hasOwn(value, key) ? value[key] : undefined);
  return Object.keys({ ...a, ...b }).flatMap((key) =>
    differences(own(a, key), own(b, key), [...path, key]),
  );
}

it(
  'for any schema, an edit changes only its own field, and only to what Ajv takes',
  { timeout },
  async () => {
    let edits = 0;
    await fc.assert(
      fc.asyncProperty(schemaAndInput, fc.nat(), async ({ schema, input }, place) => {
        cleanup();
        let draft;
        const { decision } = await ask(schema, input, { onDraftChange: (next) => (draft = next) });
        fireEvent.click(screen.getByText('Edit'));
        const rows = [...document.querySelectorAll('[data-editing] > [data-part=field]')];
        const control = rows[place % rows.length].querySelector('input:not(:checked), textarea');
        if (control.matches('[type=radio], [type=checkbox]')) fireEvent.click(control);
        else fireEvent.change(control, { target: { value: `${control.value}1` } });

        const { edit, form } = draft.answers.approval;
        if (!edit) return;
        const own = JSON.parse(Object.keys(form.answers)[0]).map(String);
        const changed = differences(input, JSON.parse(edit));
        expect(
          changed.filter((path) => path.some((key, depth) => key !== (own[depth] ?? key))),
        ).toEqual([]);

        const allow = screen.getByRole('button', { name: /^Allow/ });
        await waitFor(() => expect(allow).not.toHaveAttribute('aria-disabled'));
        fireEvent.click(allow);
        await waitFor(() =>
          expect(document.querySelector('[data-part=summary], [data-part=error]')).not.toBeNull(),
        );
        const isTaken = isValid(schema, JSON.parse(edit));
        expect(!screen.queryByRole('form')).toBe(isTaken);
        if (!isTaken) return;
        expect((await decision).input).toEqual(JSON.parse(edit));
        edits += changed.length;
      }),
      { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 8) },
    );
    expect(edits).toBeGreaterThan(5);
  },
);

it('shows what was typed if the request ends while one field is invalid', async () => {
  const expired = { version: 1, requestId: 'call', outcome: 'expired', answers: [] };
  const responder = createResponder();
  const asked = new Promise((resolve) => responder.subscribe(resolve));
  void approveCall(responder, { id: 'call', name: 'send', input: EMAIL, schema: sendEmail });
  const props = { request: (await asked).request, onReply: responder.respond };
  const { rerender } = render(<ClarificationCard {...props} />);
  await vi.dynamicImportSettled();
  await press('Edit');
  await userEvent.type(textbox('subject'), 'of order 7');
  await userEvent.type(textbox('copies'), 'x');

  rerender(<ClarificationCard {...props} reply={expired} />);
  expect(document.querySelector('[data-part=warning]')).toHaveTextContent(
    'What you entered here was not used. Refund of order 7 · 2x',
  );
});
