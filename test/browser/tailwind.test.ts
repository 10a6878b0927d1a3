import { marked } from 'marked';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from 'tailwindcss';
import { expect, harnessFiles, ORIGIN, test } from './harness/index.js';

const read = (path) => readFileSync(join(import.meta.dirname, '../..', path), 'utf8');

test('with the recipe of the theming page, utilities beat the card and the reset does not', async ({
  chat,
  page,
}) => {
  const recipe = marked
    .lexer(read('docs/guides/styling.md'))
    .find(({ type, text }) => type === 'code' && text.includes("@import 'tailwindcss'")).text;
  const sheets = {
    tailwindcss: read('node_modules/tailwindcss/index.css'),
    'clarification-ui/styles.css': (await harnessFiles()).get('/page.css'),
  };
  const compiler = await compile(recipe, {
    loadStylesheet: async (path, base) => ({ path, base, content: sheets[path] }),
  });
  const body = compiler.build(['p-10']);
  await page.route(`${ORIGIN}/page.css`, (route) =>
    route.fulfill({ body, contentType: 'text/css' }),
  );
  await page.reload();
  await chat.composer.waitFor();
  await chat.show({ request: { question: 'Which format?' }, className: 'p-10' });

  await expect(page.locator('.clarify-card')).toHaveCSS('padding-top', '40px');
  await expect(page.locator('.clarify-card')).toHaveCSS('border-top-width', '1px');
  const send = page.getByRole('button', { name: 'Send' });
  await expect(send).toHaveCSS('background-color', 'rgb(67, 56, 202)');
});
