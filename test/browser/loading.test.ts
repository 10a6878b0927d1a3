import { parseRequest } from '../../src/core.js';
import { QUESTIONS } from '../support/requests.js';
import { ANSWERS } from './answers.js';
import { Chat, expect, ORIGIN, test } from './harness/index.js';
import { button, loaded, runTimers } from './support.js';

/** For each on-demand chunk: a card that needs it, and how its plain form is answered. */
const CHUNKS = {
  select: { request: QUESTIONS.select, role: 'combobox', keys: 'Belg', value: 'Belgium' },
  calendar: { request: QUESTIONS.date, role: 'textbox', keys: '2027-03-09', value: '2027-03-09' },
  markdown: {
    request: { question: 'A **bold** title?' },
    role: 'textbox',
    keys: 'Sales',
    value: 'Sales',
  },
  pattern: {
    request: { question: 'Code?', pattern: '^\\d+$' },
    role: 'textbox',
    keys: '123',
    value: '123',
  },
  modal: { request: QUESTIONS.text, modal: true, role: 'textbox', keys: 'Sales', value: 'Sales' },
};

for (const [name, { role, keys, value, ...props }] of Object.entries(CHUNKS)) {
  const chunk = new RegExp(`${name}\\.lazy`);

  for (const fate of ['fails', 'never arrives']) {
    test(`the question can be answered when the ${name} chunk ${fate}`, async ({ chat, page }) => {
      await page.route(chunk, (route) => (fate === 'fails' ? route.abort() : undefined));
      const asked = page.waitForRequest(chunk);
      await chat.show(props);
      await asked;
      await page.getByRole('form').getByRole(role).pressSequentially(keys);
      await button(page, 'Send').click();
      await expect(chat.composer).toBeFocused();
      expect(await chat.replies()).toMatchObject([{ answers: [{ value }] }]);
    });
  }

  test(`focus and the draft are kept when the ${name} chunk arrives late`, async ({
    chat,
    page,
  }) => {
    const held = new Promise((resolve) => void page.route(chunk, resolve));
    await chat.show(props);
    const route = await held;
    const control = page.getByRole('form').getByRole(role);
    await control.pressSequentially(keys);
    const before = await control.elementHandle();

    await route.fallback();
    await page.evaluate(async (url) => {
      await import(url);
      await new Promise((resolve) => setTimeout(resolve, 700));
    }, route.request().url());
    expect(await before.evaluate((element) => element.matches(':focus'))).toBe(true);
    await button(page, 'Send').click();
    expect(await chat.replies()).toMatchObject([{ answers: [{ value }] }]);
  });
}

for (const fate of ['arrives', 'never arrives']) {
  test(`a question waits for its Markdown, which ${fate}, before it takes focus`, async ({
    chat,
    page,
  }) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    const held = new Promise((resolve) => void page.route(/markdown\.lazy/, resolve));
    await chat.show({ request: CHUNKS.markdown.request });
    const route = await held;
    const title = page.getByRole('heading', { level: 2 });
    await page.clock.runFor(500);
    await expect(title).toHaveText('A **bold** title?');
    await expect(title).not.toBeFocused();

    if (fate === 'arrives') {
      await route.fallback();
      await expect(title).toHaveText('A bold title?');
    }
    await runTimers(page);
    await expect(title).toBeFocused();
  });
}

test('a plain question, and any full request with `native`, loads nothing', async ({
  chat,
  page,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const everyChunk = Object.values(CHUNKS).map(({ request }) => ({
    request: parseRequest(request).request,
    modal: true,
    native: true,
  }));
  await chat.show({ request: QUESTIONS.checkboxes }, ...everyChunk);
  await expect(page.getByRole('status').first()).toHaveText('New question');
  expect(requests).toEqual([]);
});

const STRICT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

const HOSTILE = [
  '**Careful** <script>window.ran = 1</script>',
  '<img src="/leak" onerror="window.ran = 1"> <svg onload="window.ran = 1"> <style>@import "/leak"</style>',
  `![pixel](${ORIGIN}/leak) [run](javascript:window.ran=1) [x](${ORIGIN}/a"onfocus="window.ran=1)`,
  '<iframe src="/leak"></iframe> <link rel="prefetch" href="/leak">',
].join('\n\n');

for (const [where, headers] of [
  ['with no policy', undefined],
  ['under a strict Content Security Policy', { 'Content-Security-Policy': STRICT_POLICY }],
] as const) {
  test(`a model's text runs and fetches nothing, ${where}`, async ({ page }) => {
    const chat = new Chat(page);
    await chat.open(headers);
    const fetched = [];
    page.on('request', (request) => !request.url().endsWith('.js') && fetched.push(request.url()));
    const request = {
      question: HOSTILE,
      context: HOSTILE,
      header: HOSTILE,
      options: [{ label: HOSTILE, description: HOSTILE }],
    };
    await chat.show({ request, source: 'model' });
    await expect(page.locator('.clarify-title strong')).toHaveText('Careful');
    await page.getByRole('radio').first().click();
    await button(page, 'Send').click();
    await expect(page.getByRole('group', { name: 'Answered' })).toContainText(
      '<script>window.ran = 1</script>',
    );
    await expect(
      page.locator('.clarify-card :is(script, img, style, iframe, link, [onfocus])'),
    ).toHaveCount(0);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    expect(fetched).toEqual([]);
  });
}

test('every control works under a strict Content Security Policy', async ({ page }) => {
  const chat = new Chat(page);
  await chat.open({ 'Content-Security-Policy': STRICT_POLICY });
  await page.clock.setFixedTime('2027-01-15T12:00:00Z');
  const refusal = page.waitForEvent('console', (message) => message.text().includes('TrustedHTML'));
  await chat.show({ request: QUESTIONS.select, modal: true });
  await page.getByRole('dialog').waitFor();
  await refusal;
  await page.locator('select.clarify-select').selectOption('Poland');
  await button(page, 'Send').click();
  expect(await chat.replies()).toMatchObject([{ answers: [{ value: 'Poland' }] }]);
  await chat.show({ request: QUESTIONS.date });
  await ANSWERS.date.click(page);
  await expect(page.getByRole('textbox', { name: 'Which day?' })).toHaveValue('09/03/2027');
});

test('the Radix select works under that policy without Trusted Types', async ({ page }) => {
  const chat = new Chat(page);
  await chat.open({ 'Content-Security-Policy': STRICT_POLICY.replace(/; require-trusted.*/, '') });
  await chat.show({ request: QUESTIONS.select });
  await loaded(page);
  await ANSWERS.select.click(page);
  await button(page, 'Send').click();
  expect(await chat.replies()).toMatchObject([{ answers: [{ value: 'Belgium' }] }]);
});
