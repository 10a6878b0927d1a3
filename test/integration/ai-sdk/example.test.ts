import { join } from 'node:path';
import { chromium, expect as expectPage } from '@playwright/test';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { chromiumOptions } from '../../support/chromium.js';
import { runInExample, serveExample, serveProvider } from './example-servers.js';

const expectSoon = expectPage.configure({ timeout: 30_000 });
const FORMAT = 'Which format should the report have?';
const APPROVAL = 'Allow this tool call?';
const SCREENSHOTS = join(import.meta.dirname, '../../../test-results/ai-sdk-next');
let browser;
let example;
let provider;
let withProvider;

beforeAll(async () => {
  await runInExample('run', 'build');
  provider = await serveProvider();
  const settings = { MODEL: 'some-model', MODEL_BASE_URL: provider.url, MODEL_API_KEY: 'test' };
  [example, withProvider] = await Promise.all([serveExample(), serveExample(settings)]);
  browser = await chromium.launch(chromiumOptions());
}, 600_000);

afterAll(async () => {
  await browser?.close();
  for (const server of [example, withProvider, provider]) server?.close();
});

/** The route makes one model call a request, so `posts` counts those too. */
async function openChat(message, origin = example.origin) {
  const page = await browser.newPage({ locale: 'en-GB', viewport: { width: 760, height: 720 } });
  const posts = [];
  const faults = [];
  page.on('request', (request) => {
    if (request.method() === 'POST') posts.push(request.postDataJSON());
    if (!request.url().startsWith(origin)) faults.push(request.url());
  });
  page.on('pageerror', (error) => faults.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });

  const composer = page.getByRole('textbox', { name: 'Message' });
  const card = (name) => page.getByRole('form', { name });
  const chat = {
    page,
    posts,
    composer,
    card,
    told: page.getByText('The tool told me:'),
    untilIdle: () => expectSoon(page.getByRole('button', { name: 'Send message' })).toBeEnabled(),
    say: async (text) => {
      await composer.fill(text);
      await composer.press('Enter');
    },
    choose: async (question, option) => {
      await card(question).getByRole('radio', { name: option }).check();
      await card(question).getByRole('button', { name: 'Send' }).click();
    },
    allow: () => card(APPROVAL).getByRole('button', { name: 'Allow', exact: true }).click(),
    screenshot: (name) => page.screenshot({ path: `${SCREENSHOTS}/${name}.png` }),
  };
  await page.goto(origin);
  await chat.say(message);
  return chat;
}

async function openChatWithProvider() {
  provider.calls.length = 0;
  const chat = await openChat('Export it', withProvider.origin);
  await untilCalls(1);
  return chat;
}

const untilCalls = (count) => expectSoon.poll(() => provider.calls.length).toBe(count);

const piece = (text, rest) => ({
  tool_calls: [{ index: 0, ...rest, function: { name: 'ask_user', arguments: text } }],
});

test('the example type-checks', async () => {
  await expect(runInExample('exec', '--no', 'tsc')).resolves.toMatchObject({ stdout: '' });
});

test('with a provider, streamed arguments show an inert card, and an answer is one call', async () => {
  const { page, choose, untilIdle, screenshot } = await openChatWithProvider();

  expect(provider.calls[0]).toMatchObject({
    authorization: 'Bearer test',
    body: {
      model: 'some-model',
      tools: ['send_report', 'ask_user'].map((name) => ({ function: { name } })),
    },
  });
  provider.write(piece('{"questions":[{"question":"Which?","options":["PDF","CS', { id: 'a' }));
  await expectSoon(page.getByRole('radio', { name: 'PDF' })).toBeDisabled();
  await expectSoon(page.locator('.clarify-card')).toHaveAttribute('aria-busy', 'true');
  await expectSoon(page.getByRole('button', { name: 'Send', exact: true })).toBeDisabled();
  await screenshot('streaming');

  provider.write(piece('V"]}]}'), 'tool_calls');
  await choose('Which?', 'CSV');
  await untilCalls(2);
  expect(provider.calls[1].body.messages.at(-1)).toMatchObject({
    role: 'tool',
    content: 'Question: Which?\nAnswer: CSV',
  });
  provider.write({ content: 'Exported.' }, 'stop');
  await expectSoon(page.getByText('Exported.')).toBeVisible();
  await untilIdle();
  expect(provider.calls).toHaveLength(2);
});

test('after a reload while a question streams, a retry asks it again', async () => {
  const { page, card, screenshot } = await openChatWithProvider();
  const start = '{"questions":[{"question":"Which?","options":["PDF","CS';

  provider.write({ content: 'One question.' });
  provider.write(piece(start, { id: 'a' }));
  await expectSoon(page.getByRole('radio', { name: 'PDF' })).toBeDisabled();
  await page.reload();
  const retry = page.getByRole('button', { name: 'Retry' });
  await expectSoon(retry).toBeVisible();
  await screenshot('cut-off');
  await retry.press('Enter');

  await untilCalls(2);
  expect(provider.calls[1].body.messages).toEqual(provider.calls[0].body.messages);
  provider.write(piece(`${start}V"]}]}`, { id: 'b' }), 'tool_calls');
  await expectSoon(card('Which?').getByRole('radio', { name: 'CSV' })).toBeEnabled();
  await expectSoon(retry).toBeHidden();
});

test('an answer by keyboard continues the run with one model call', async () => {
  const { page, card, composer, told, posts, untilIdle, screenshot } =
    await openChat('Export the report');
  await expectSoon(card(FORMAT).getByRole('radio', { name: 'PDF' })).toBeEnabled();
  await expectSoon(composer).toBeFocused();
  await screenshot('open');
  await card(FORMAT).getByRole('radio', { name: 'PDF' }).press('ArrowRight');
  await page.keyboard.press('Enter');

  await expectSoon(told).toContainText('Answer: CSV');
  await untilIdle();
  await expectSoon(composer).toBeFocused();
  expect(posts).toHaveLength(2);
  await screenshot('answered');
});

test('parallel questions are asked in turn, and sent together', async () => {
  const { card, choose, told, posts, untilIdle, screenshot } =
    await openChat('Ask two things at once');
  const copies = card('How many copies?').getByRole('textbox');
  await expectSoon(copies).toBeDisabled();
  await untilIdle();
  await screenshot('parallel');

  await choose(FORMAT, 'Slides');
  await copies.fill('12');
  expect(posts).toHaveLength(1);
  await copies.press('Enter');
  await expectSoon(told).toContainText(/Answer: Slides[^]*Answer: 12/);
  await untilIdle();
  expect(posts).toHaveLength(2);
});

test('a reload brings back settled and open questions from the stored messages', async () => {
  const { page, card, choose, told, posts, untilIdle, screenshot } =
    await openChat('Ask two things at once');
  await choose(FORMAT, 'Slides');
  const copies = card('How many copies?').getByRole('textbox');
  await expectSoon(copies).toBeEnabled();
  await untilIdle();

  await page.reload();
  await expectSoon(page.locator('[data-state=settled]')).toContainText('Slides');
  await screenshot('reloaded');
  await copies.fill('3');
  await copies.press('Enter');
  await expectSoon(told).toContainText(/Answer: Slides[^]*Answer: 3/);
  await untilIdle();
  expect(posts).toHaveLength(2);
});

test('typing in the chat settles every open question, with one model call', async () => {
  const { page, card, say, told, posts, untilIdle, screenshot } =
    await openChat('Ask two things at once');
  await expectSoon(card('How many copies?')).toBeVisible();
  await untilIdle();

  await say('Just mail it to me');
  await expectSoon(told).toContainText(/(Message: Just mail it to me[^]*not consent[^]*){2}/);
  await untilIdle();
  await expectSoon(page.locator('[data-state=settled]')).toHaveCount(2);
  expect(posts).toHaveLength(2);
  await screenshot('replied');
});

test.each([
  ['at once', () => {}],
  ['after a reload', (page) => page.reload()],
])('after an HTTP error the answer is kept, and a retry %s sends it', async (_, meanwhile) => {
  const { page, card, choose, told, posts, untilIdle, screenshot } =
    await openChat('Export the report');
  await expectSoon(card(FORMAT)).toBeVisible();
  await page.route('**/api/chat', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await choose(FORMAT, 'CSV');
  const retry = page.getByRole('button', { name: 'Retry' });
  await expectSoon(retry).toBeVisible();

  await meanwhile(page);
  await expectSoon(page.locator('[data-state=settled]')).toContainText('CSV');
  await screenshot('error');
  await retry.click();
  await expectSoon(told).toContainText('Answer: CSV');
  await untilIdle();
  await expectSoon(retry).toBeHidden();
  expect(posts).toHaveLength(3);
});

test('the model corrects a malformed call from our message, and only that call shows', async () => {
  const { page, choose, told, posts, untilIdle, screenshot } =
    await openChat('Make a malformed call');
  await expectSoon(page.getByText('I forgot the options.')).toBeVisible();
  await choose(FORMAT, 'PDF');
  await expectSoon(told).toContainText('Answer: PDF');
  await untilIdle();
  await expectSoon(page.locator('.clarify-card')).toHaveCount(1);
  expect(posts).toHaveLength(3);
  await screenshot('malformed');
});

test('a question past the limit is not shown, and the model is told to stop', async () => {
  const { page, choose, say, posts, untilIdle, screenshot } = await openChat('Ask until the limit');
  for (const section of [1, 2, 3, 4, 5]) await choose(`Should section ${section} stay in?`, 'Yes');
  const enough = page.getByText('Start a new one to go on.');
  await expectSoon(enough).toBeVisible();
  await untilIdle();
  await expectSoon(page.locator('.clarify-card')).toHaveCount(5);
  expect(posts).toHaveLength(7);
  expect(JSON.stringify(posts.at(-1))).toContain('question limit of 5. Stop asking.');
  await screenshot('limit');

  await say('Export the report');
  await expectSoon(enough).toHaveCount(2);
  await expectSoon(page.getByRole('main')).not.toContainText('Error');
});

/**
 * Has the page read these chunks as its next response, which then stays open. The provider's
 * client holds every call back until the response ends, so it can't break off between two.
 */
async function holdResponse(page, ...chunks) {
  await page.evaluate(
    (text) => {
      const fetch = window.fetch.bind(window);
      window.fetch = async () => {
        window.fetch = fetch;
        const start = (controller) => {
          controller.enqueue(new TextEncoder().encode(text));
          window.breakResponse = () => controller.error(new TypeError('network error'));
        };
        return new Response(new ReadableStream({ start }));
      };
    },
    chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join(''),
  );
}

/** A whole question, then the start of a sentence and of a second question. */
async function openHalfway() {
  const chat = await openChat('');
  const call = { toolName: 'ask_user', toolCallId: 'a' };
  await holdResponse(
    chat.page,
    { type: 'start-step' },
    { type: 'tool-input-available', ...call, input: { question: FORMAT, options: ['PDF', 'CSV'] } },
    { type: 'text-start', id: 't' },
    { type: 'text-delta', id: 't', delta: 'And the oth' },
    { type: 'tool-input-start', ...call, toolCallId: 'b' },
    { type: 'tool-input-delta', toolCallId: 'b', inputTextDelta: '{"question":"How ma' },
  );
  await chat.say('Export the report');
  await expectSoon(chat.page.getByText('How ma')).toBeVisible();
  return chat;
}

test('when the stream breaks, a whole card keeps its draft, and its answer goes on', async () => {
  const { page, card, told, posts, untilIdle } = await openHalfway();
  await card(FORMAT).getByRole('radio', { name: 'CSV' }).check();
  await card(FORMAT).getByRole('button', { name: 'Add a note' }).click();
  await page.keyboard.type('With totals');
  await page.evaluate(() => window.breakResponse());
  await untilIdle();
  await expectSoon(page.getByRole('button', { name: 'Retry' })).toBeHidden();

  await card(FORMAT).getByRole('button', { name: 'Send' }).click();
  await expectSoon(told).toContainText(/Answer: CSV\s+Note: With totals/);
  await expectSoon(page.getByText('And the oth')).toBeHidden();
  expect(JSON.stringify(posts)).not.toMatch(/And the oth|How ma/);
});

test('an answer given during the stream outlasts a reload, and a retry sends it once', async () => {
  const { page, choose, told, posts, untilIdle } = await openHalfway();
  await choose(FORMAT, 'CSV');
  await expectSoon(page.locator('[data-state=settled]')).toContainText('CSV');
  await page.reload();
  await page.getByRole('button', { name: 'Retry' }).evaluate((button) => {
    button.click();
    button.click();
  });
  await expectSoon(told).toContainText('Answer: CSV');
  await untilIdle();
  expect(posts).toHaveLength(1);
});

test('a reload keeps the draft', async () => {
  const { page, card, posts, untilIdle } = await openChat('Export the report');
  await card(FORMAT).getByRole('radio', { name: 'Slides' }).check();
  await untilIdle();
  await page.reload();
  await expectSoon(card(FORMAT).getByRole('radio', { name: 'Slides' })).toBeChecked();
  expect(posts).toHaveLength(1);
});

test('a hung model shows progress, and can be stopped and tried again', async () => {
  const { page, screenshot } = await openChatWithProvider();
  await expectSoon(page.getByText('The assistant is responding')).toBeVisible();
  await screenshot('hung');
  await page.getByRole('button', { name: 'Stop' }).click();
  await page.getByRole('button', { name: 'Retry' }).click();
  await untilCalls(2);
  expect(provider.calls[1].body.messages).toEqual(provider.calls[0].body.messages);
  provider.write({ content: 'Exported.' }, 'stop');
  await expectSoon(page.getByText('Exported.')).toBeVisible();
});

test('a new chat during a stream ends it, and keeps nothing of the old chat', async () => {
  const { page } = await openChatWithProvider();
  const talking = setInterval(() => provider.write({ content: 'More. ' }), 1);
  onTestFinished(() => clearInterval(talking));
  await expectSoon(page.getByText('More.')).toBeVisible();
  await page.getByRole('button', { name: 'New chat' }).click();
  await expectSoon.poll(() => provider.calls[0].response.closed).toBe(true);
  await expectSoon(page.getByRole('region', { name: 'Conversation' })).toBeEmpty();
  expect(await page.evaluate(() => sessionStorage.getItem('messages'))).toBe('[]');
});

test('on a small phone, the card whose turn it is stays in view', async () => {
  const { page, card, say, untilIdle, screenshot } = await openChat('');
  await page.setViewportSize({ width: 320, height: 568 });
  await say('Ask two things at once');
  await expectSoon(card('How many copies?')).toBeAttached();
  await untilIdle();
  await expectSoon(card(FORMAT).getByText(FORMAT)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await screenshot('phone');
});

test('a question and an approval are sent together once both are answered', async () => {
  const { page, card, choose, allow, told, posts, untilIdle, screenshot } =
    await openChat('Mail the report');
  await expectSoon(card(APPROVAL)).toContainText('board@example.com');
  await choose(FORMAT, 'CSV');
  await screenshot('approval');
  await allow();
  await expectSoon(told).toContainText(/Answer: CSV[^]*Sent to board@example.com/);
  await untilIdle();
  await page.reload();
  await expectSoon(page.locator('[data-state=settled]')).toHaveCount(2);
  await screenshot('approved');
  expect(posts).toHaveLength(2);
});

test('an edited call runs as edited, and the model and the record say so', async () => {
  const { page, card, choose, told, untilIdle, screenshot } = await openChat('Mail the report');
  const press = (name) => card(APPROVAL).getByRole('button', { name, exact: true }).click();
  await choose(FORMAT, 'CSV');
  await press('Edit');
  await card(APPROVAL).getByRole('textbox', { name: 'To Item 1' }).fill('finance@');
  await press('Allow with changes');
  await expectSoon(card(APPROVAL)).toContainText('Enter an email address');
  await screenshot('editing');
  await page.keyboard.type('example.com');
  await press('Allow with changes');
  await expectSoon(told).toContainText(
    /The user edited this call[^]*Sent to finance@example.com\./,
  );
  await untilIdle();
  await page.reload();
  await expectSoon(page.getByRole('deletion')).toContainText('board@example.com');
  expect(await page.getByRole('insertion').textContent()).toContain('finance@example.com');
});

test('when the response to an allow is lost, Retry asks again and sends nothing', async () => {
  const { page, card, choose, allow, told, posts, untilIdle, screenshot } =
    await openChat('Mail the report');
  await choose(FORMAT, 'CSV');
  await untilIdle();
  await page.route('**/api/chat', (route) => route.abort(), { times: 1 });
  await allow();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expectSoon(card(APPROVAL)).toContainText('It may have run already');
  await screenshot('asked-again');
  expect(posts).toHaveLength(2);

  await allow();
  await expectSoon(told).toContainText(/Answer: CSV[^]*Sent to board@example.com/);
  expect(posts).toHaveLength(3);
});

test('on a small phone, the response to a message past two cards comes into view', async () => {
  const { page, card, say, told, untilIdle } = await openChat('Mail the report');
  await page.setViewportSize({ width: 320, height: 568 });
  await expectSoon(card(APPROVAL)).toBeAttached();
  await untilIdle();
  await page.reload();
  await expectSoon(card(FORMAT).getByRole('radio', { name: 'PDF' })).toBeInViewport();
  await say('Wait');
  await expectSoon(told).toContainText('Their message: Wait');
  await untilIdle();
  const [response, composer] = await Promise.all(
    [told, page.getByRole('textbox', { name: 'Message' })].map((each) => each.boundingBox()),
  );
  expect(response.y + response.height).toBeLessThanOrEqual(composer.y);
});
