import { expect, listEntries, openStory, setTheme, test } from './storybook.js';

const LIGHT = 'rgb(255, 255, 255)';
const DARK = 'rgb(27, 27, 32)';

test('the site opens on the chat, and its toolbar sets theme, locale and direction', async ({
  page,
}) => {
  const card = page.frameLocator('#storybook-preview-iframe').locator('.clarify-card');
  const choose = async (menu: RegExp, item: string) => {
    await page.getByRole('button', { name: menu }).click();
    await page.getByRole('option', { name: item }).click();
  };
  await page.goto('./');
  await expect(page).toHaveURL(/chat--scripted-agent/);
  await expect(card).toHaveCSS('background-color', LIGHT);

  await choose(/^Theme/, 'Dark');
  await expect(card).toHaveCSS('background-color', DARK);

  await choose(/^Locale/, 'العربية');
  await expect(card.getByRole('button', { name: 'إرسال' })).toBeVisible();
  await expect(card).toHaveCSS('direction', 'rtl');

  await choose(/^Direction/, 'Left to right');
  await expect(card).toHaveCSS('direction', 'ltr');
});

for (const name of ['Card', 'Chips', 'Dropdown', 'Input', 'Response']) {
  test(`Clarification${name} has a docs page with controls`, async ({ page }) => {
    const docs = listEntries('docs').find(({ title }) => title.endsWith(`/Clarification${name}`));
    await page.goto(`iframe.html?id=${docs?.id}&viewMode=docs`);
    await expect(page.locator('.clarify-root').first()).toBeVisible();
    const row = page.getByRole('row', { name: /^locale How numbers and dates are spelled/ });
    await expect(row.getByRole('button', { name: 'Set string' })).toBeVisible();
  });
}

for (const host of ['tailwind-reset', 'bootstrap', 'in-shadow-root']) {
  test(`the card keeps its look in the ${host} page, in both themes`, async ({ page }) => {
    await openStory(page, `host-pages--${host}`);
    const card = page.locator('.clarify-card').first();
    await expect(card).toHaveCSS('background-color', LIGHT);
    await expect(card.locator('[type=submit]')).toHaveCSS('background-color', 'rgb(67, 56, 202)');
    await expect(card.locator('.clarify-option').first()).toHaveCSS('border-top-width', '1px');
    await expect(card.locator('ul')).toHaveCSS('list-style-type', 'disc');
    await setTheme(page, 'dark');
    await expect(card).toHaveCSS('background-color', DARK);
  });
}

test('a dropdown in a shadow root reaches a middle option by keyboard', async ({ page }) => {
  await openStory(page, 'host-pages--in-shadow-root');
  const dropdown = page.getByRole('combobox', { name: /Which currency/ });
  for (let presses = 0; presses < 3; presses++) await dropdown.press('ArrowDown');
  await expect(dropdown.locator('option:checked')).toHaveText('Pound sterling');
});

test('a host page’s CSS leaves with its story', async ({ page }) => {
  const bootstrapBlue = () =>
    page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--bs-blue'));
  await openStory(page, 'host-pages--bootstrap');
  expect(await bootstrapBlue()).not.toBe('');
  await page.evaluate(() =>
    window.__STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', {
      storyId: 'host-pages--tailwind-reset',
    }),
  );
  await expect.poll(bootstrapBlue).toBe('');
});

test('the theming page changes the cards as a variable is edited', async ({ page }) => {
  await openStory(page, 'explore--theming');
  await page.getByLabel('--clarify-accent', { exact: true }).fill('#006400');
  await page.getByLabel('--clarify-radius').fill('3px');
  const send = page.getByRole('button', { name: 'Send' }).first();
  await expect(send).toHaveCSS('background-color', 'rgb(0, 100, 0)');
  await expect(send).toHaveCSS('border-radius', '3px');
  await expect(page.getByRole('group', { name: 'Your CSS' })).toContainText(
    '--clarify-radius: 3px;',
  );
});

test('the theming page keeps its edits through a reload, until Default is pressed', async ({
  page,
}) => {
  const radius = page.getByLabel('--clarify-radius');
  await openStory(page, 'explore--theming');
  await radius.fill('3px');
  await openStory(page, 'explore--theming');
  await expect(radius).toHaveValue('3px');
  await page.getByRole('button', { name: 'Default' }).click();
  await openStory(page, 'explore--theming');
  await expect(radius).toHaveValue('');
});

test('the select’s list is whole on its docs page', async ({ page }) => {
  await page.goto('iframe.html?id=controls-clarificationdropdown--docs&viewMode=docs');
  await page.locator('button[role=combobox]').first().click();
  await expect(page.getByRole('listbox')).toBeInViewport({ ratio: 1 });
  await page.getByRole('listbox').getByRole('option').last().click();
  await expect(page.getByRole('listbox')).toBeHidden();
});

test('a story keeps its keys from Storybook', async ({ page }) => {
  await page.goto('./?path=/story/card-customising--compact-with-shortcuts');
  const story = page.frameLocator('#storybook-preview-iframe');
  await story.locator('.clarify-title').click();
  await page.evaluate(() =>
    window.__STORYBOOK_ADDONS_CHANNEL__.on('previewKeydown', ({ event }) => {
      document.body.dataset.keys = (document.body.dataset.keys ?? '') + event.key;
    }),
  );
  await page.keyboard.press('1');
  await expect(story.getByRole('radio').first()).toBeChecked();
  // A key that Storybook does get, and gets after the first.
  await story.locator('.clarify-title').press('Alt');
  await expect(page.locator('body')).toHaveAttribute('data-keys', 'Alt');
});

test('the theming page copies only valid values', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openStory(page, 'explore--theming');
  await page.getByLabel('--clarify-added-soft').fill('#ccffcc');
  await page.getByLabel('--clarify-max-height').fill('30rem');
  const radius = page.getByLabel('--clarify-radius');
  for (const wrong of ['12', 'calc(1px + 2px', '1px; color: red']) {
    await radius.fill(wrong);
    await expect(radius).toHaveAccessibleDescription(/Left out/);
  }
  await page.getByRole('button', { name: 'Copy CSS' }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.match(/--clarify.*/g)).toEqual([
    expect.stringMatching(/^--clarify-added-soft: light-dark\(#ccffcc, #\w{6}\);$/),
    '--clarify-max-height: 30rem;',
  ]);
});

test('the playground unwraps a whole call, and shows no card for a refused one', async ({
  page,
}) => {
  await openStory(page, 'explore--tool-call-playground');
  await page.getByRole('button', { name: 'A whole OpenAI call' }).click();
  await expect(page.getByRole('heading', { name: 'Which plan?' })).toBeVisible();

  const cutShort = '{"question": "Which plan?", "options": ["Free", "Pr';
  const secret = '{"question": "Your key?", "secret": true}';
  for (const call of [cutShort, secret]) {
    await page.getByRole('textbox', { name: /Paste a model’s tool call/ }).fill(call);
    await expect(page.getByRole('group', { name: 'Refused' })).toBeVisible();
    await expect(page.locator('.clarify-card')).toHaveCount(0);
  }
});

test('the playground shows a pasted call’s card, repairs, reply and text for the model', async ({
  page,
}) => {
  await openStory(page, 'explore--tool-call-playground');
  const output = (name: string) => page.getByRole('group', { name });
  const call = page.getByRole('textbox', { name: /Paste a model’s tool call/ });

  await call.fill('{"prompt": "Tea or coffee?", "choices": ["Tea", "Coffee"]}');
  await expect(output('Repairs')).toContainText('choices');
  await page.getByRole('radio', { name: 'Coffee' }).click();
  await page.getByRole('button', { name: 'Send' }).click();
  await expect(output('Reply')).toContainText('"value": "Coffee"');
  await expect(output('What the model gets')).toContainText('Answer: Coffee');

  await call.fill('{"choices": ["Tea"]}');
  await expect(output('Refused')).toContainText('question');
  await expect(output('What the model gets')).toContainText('question');
});

test('the card made from the hook alone checks, steps and sends', async ({ page }) => {
  await openStory(page, 'card-customising--hook-alone');
  const click = (name: string) => page.getByRole('button', { name }).click();
  await click('Next');
  await expect(page.getByRole('alert')).toHaveText('Choose an option.');
  await page.getByLabel('CSV').check();
  await click('Next');
  await page.getByLabel('Charts').check();
  await click('Next');
  await page.getByRole('textbox').fill('999');
  await click('Next');
  await expect(page.getByRole('alert')).toHaveText('Enter 100 or less.');
  await page.getByRole('textbox').fill('9');
  for (const name of ['Next', 'Skip', 'Skip']) await click(name);
  await page.getByLabel('Yes').check();
  for (const name of ['Next', 'Send']) await click(name);
  await expect(page.getByRole('status')).toContainText(/CSV.*Charts.*Answer: 9.*Answer: Yes/s);
  await expect(page.locator('[class*=clarify-]')).toHaveCount(0);
});

test('the story of a lost request shows its card closed', async ({ page }) => {
  await openStory(page, 'card-states--no-longer-open');
  await expect(page.getByRole('group', { name: 'No longer open' })).toContainText('has ended');
});
