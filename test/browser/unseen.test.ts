// No single press sends an answer that the person has had no chance to see.
import { expect, test } from './harness/index.js';
import { button, heading, isUncovered } from './support.js';

const IN_THE_DOCK = { density: 'compact', style: { '--clarify-max-height': '60dvh' } };
const asking = (question) => ({ question, type: 'yes_no', defaultValue: true });
const description = 'Some words that fill the card. '.repeat(32);

for (const [name, { props, control, values }] of Object.entries({
  'a long description': {
    props: {
      request: {
        question: 'Delete which?',
        description,
        type: 'multi_select',
        options: ['Logs', 'Cache', 'Backups'],
        defaultValue: ['Backups'],
      },
    },
    control: (page) => page.getByRole('checkbox', { name: 'Backups' }),
    values: [['Backups']],
  },
  'other questions': {
    props: {
      layout: 'form',
      request: {
        questions: [
          { ...asking('Send the report?'), defaultValue: false },
          { question: 'Remarks?', description, allowSkip: true },
          { question: 'Folder?', defaultValue: 'backups' },
        ],
      },
    },
    control: (page) => page.getByRole('textbox', { name: 'Folder?' }),
    values: [false, undefined, 'backups'],
  },
})) {
  test(`Send first scrolls to a default that is below ${name}`, async ({ chat, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await chat.show({ ...props, ...IN_THE_DOCK });
    // Playwright's own click would scroll first.
    const { x, y } = await button(page, 'Send').boundingBox();
    await page.mouse.click(x + 9, y + 9);
    await expect(control(page)).toBeFocused();
    expect(await isUncovered(control(page))).toBe(true);
    expect(await chat.replies()).toEqual([]);

    await button(page, 'Send').click();
    const [{ answers }] = await chat.replies();
    expect(answers.map(({ value }) => value)).toEqual(values);
  });
}

for (const [name, { props, press }] of Object.entries({
  'a click on Send': { props: {}, press: (page) => button(page, 'Send').click() },
  'a tap on Yes': { props: { sendOnSelect: true }, press: (page) => button(page, /Yes/).click() },
  Enter: { props: { shortcuts: true }, press: (page) => page.keyboard.press('Enter') },
})) {
  test(`${name} for the last request doesn't answer the one in its place`, async ({
    chat,
    page,
  }) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await chat.show({ request: asking('Run the tests?'), ...props });
    await expect(heading(page, 'Run the tests?')).toBeFocused();
    await chat.show({ request: asking('Wipe the database?'), ...props });
    await expect(heading(page, 'Wipe the database?')).toBeFocused();
    await press(page);
    expect(await chat.replies()).toEqual([]);

    await page.clock.runFor(500);
    await press(page);
    expect(await chat.replies()).toMatchObject([{ answers: [{ value: true }] }]);
  });
}
