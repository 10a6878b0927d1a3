import { answer, startChat } from './client.js';
import { expect, test } from './fixtures.js';

test('100 racing pairs of replies on two servers each settle once', async ({
  databaseUrl,
  start,
}) => {
  const env = { DATABASE_URL: databaseUrl, THINKING_MS: '20' };
  const servers = await Promise.all([start(env), start(env)]);
  const inputs: string[] = [];
  const winners = new Set<number>();

  async function race(first: number) {
    const chat = await startChat(servers[0]);
    const { stream, request } = await chat.begin(servers[first]);
    const streams = [stream, chat.listen(servers[1 - first])];
    const replies = [answer(request, 'PDF'), answer(request, 'CSV')];

    const results = [];
    await Promise.all(
      [first, 1 - first].map(async (index) => {
        results[index] = await chat.post(servers[index], 'replies', replies[index]);
      }),
    );

    const winner = results.findIndex(({ status }) => status === 200);
    winners.add(winner);
    expect(results[winner].body).toEqual({ duplicate: false });
    expect(results[1 - winner]).toMatchObject({
      status: 409,
      body: { code: 'already_settled', reply: replies[winner] },
    });
    for (const { item, items, close } of streams) {
      await item(3);
      expect(items).toMatchObject([
        { role: 'user' },
        { request },
        { reply: replies[winner] },
        { request: { questions: [{ id: 'rows' }] } },
      ]);
      close();
    }
    inputs.push(stream.items[0].id, stream.items[2].id);
  }

  // More at once than a server has database connections.
  for (let batch = 0; batch < 4; batch++) {
    await Promise.all(Array.from({ length: 25 }, (_, index) => race(index % 2)));
  }

  await Promise.all(servers.map(({ kill }) => kill()));
  expect(inputs).toHaveLength(200);
  expect(servers.flatMap(({ turns }) => turns).sort()).toEqual(inputs.sort());
  expect(winners).toEqual(new Set([0, 1]));
});

test('a server killed with a question open loses nothing', async ({ databaseUrl, start, page }) => {
  const before = await start({ DATABASE_URL: databaseUrl });
  await page.goto(before.url);
  await page.getByRole('textbox', { name: 'Message' }).fill('Export my report');
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: 'CSV' }).check();

  await before.kill();
  await expect(page.getByText('Reconnecting')).toBeVisible();
  const after = await start({ DATABASE_URL: databaseUrl, PORT: new URL(before.url).port });
  await page.reload();

  await expect(page.getByText('Export my report')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'CSV' })).toBeChecked();
  await page.getByRole('button', { name: 'Send', exact: true }).click();
  await expect(page.getByRole('form', { name: 'How many rows?' })).toBeVisible();
  await after.kill();
  expect(after.turns).toEqual([expect.stringMatching(/:resolved$/)]);
});

test("another server finishes a killed server's turn, once", async ({ databaseUrl, start }) => {
  const [survivor, doomed] = await Promise.all([
    start({ DATABASE_URL: databaseUrl }),
    start({ DATABASE_URL: databaseUrl, THINKING_MS: '600000' }),
  ]);
  const chat = await startChat(survivor);
  const { stream, request } = await chat.begin(survivor);
  stream.close();
  // An answered call shows that the server has also seen the stream close.
  await chat.post(survivor, 'replies', null);

  const reply = answer(request, 'PDF');
  reply.answers[0].note = 'A null \u0000 and half a pair \ud83d';
  await chat.post(doomed, 'replies', reply);
  await expect.poll(() => doomed.turns).toEqual([`${request.id}:resolved`]);
  const watching = chat.listen(survivor);
  expect((await watching.item(2)).reply).toEqual(reply);
  await doomed.kill();

  expect((await watching.item(3)).request.questions[0].id).toBe('rows');
  await survivor.kill();
  expect(survivor.turns).toEqual([stream.items[0].id, `${request.id}:resolved`]);
});
