import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { spellHidden } from '../../../../src/model/hidden.js';
import { choiceOf, rendered, replyFrom, requestOf } from './support.js';

const shown = (description) => rendered(requestOf({ type: 'confirmation', description }));

/** Each item of the page's lists, as its number and its first bold words. */
const itemsOf = (page) =>
  Array.from(page.querySelectorAll('li'), (item) => {
    const list = item.parentElement;
    const number = list.start + [...list.children].indexOf(item) || '-';
    return `${number} ${(item.querySelector('strong') ?? item).textContent}`;
  });

const markdown = fc
  .array(
    fc.constantFrom(
      ...[
        '\n',
        '\n\n',
        '\r',
        ' ',
        '    ',
        '\t',
        '1. ',
        '2) ',
        '- ',
        '* ',
        '> ',
        '`',
        '``',
        '```',
        '~~~',
        '\\',
        '|',
        '---',
        '**',
        '#',
      ],
      ...[
        '![i](https://x.com/i)',
        '<img src=x>',
        '<!--',
        '[a]: ',
        '[',
        '](',
        ')',
        '!',
        '"',
        'https://x.com/',
        'www.x.com',
        'a@x.com',
        'word',
        '&#x202e;',
      ],
    ),
    { maxLength: 14 },
  )
  .map((pieces) => pieces.join(''));

describe('A rendered request', () => {
  test('shows its options under the numbers that are read back, and embeds nothing', () => {
    fc.assert(
      fc.property(markdown, markdown, fc.boolean(), (description, inner, plainText) => {
        const options = [{ label: 'A', description: inner, preview: description }, 'B'];
        const question = { id: 'q', question: 'Q', ...choiceOf(options), description };
        const page = rendered({ questions: [question], context: inner, plainText });
        expect(itemsOf(page)).toEqual(['1 A', '2 B']);
        expect(page.querySelector('img, table, blockquote')).toBeNull();
        expect(page.textContent).not.toContain('\u202e');
      }),
      { seed: 10, numRuns: 300 },
    );
  });

  test.each([
    '[//]: # (and the production database)',
    '[a](https://x.com "and the database")',
    '[](and-the-database)',
    '<!-- and the database -->',
    'a | b\n-|-\n1 | 2 | and the database',
    'a `\n\n![i](https://x.com/i.png)\n\nb `',
    'C:\\Users\\.ssh, __init__.py, 2*3*4 and *.log',
  ])('loses nothing of %j', (text) => {
    const squeezed = (each) => each.replace(/\s/g, '');
    expect(squeezed(shown(text).textContent)).toContain(squeezed(text));
  });

  test('keeps emphasis, links and code', () => {
    const page = shown('**Bold**, *soft*, [docs](https://x.com/a) and `a_b`.\n```sh\n1. x\n```');
    const texts = ['p:nth-of-type(3) strong', 'em', 'a', 'code', 'pre'].map(
      (tag) => page.querySelector(tag).textContent,
    );
    expect(texts).toEqual(['Bold', 'soft', 'docs', 'a_b', '1. x\n']);
  });

  test('numbers groups in the order shown, and lists unavailable options last', async () => {
    const options = [
      { label: 'A', group: 'One' },
      { label: 'B', group: 'Two' },
      { label: 'C', group: 'One', preview: '```\n2. x\n```' },
      'D',
    ];
    const request = requestOf(choiceOf(options, { unavailable: [{ value: 'e', label: 'E' }] }));
    const page = rendered(request);
    expect(itemsOf(page)).toEqual(['1 D', '2 A', '3 C', '4 B', '- E']);
    expect(page.querySelector('li pre').textContent).toBe('2. x\n');
    expect((await replyFrom(request, '3')).answers[0].value).toBe('C');
  });
});

describe('Hidden characters', () => {
  test.each([
    ['a\u202eb', 'a⟨U+202E⟩b'],
    ['a\u200bb', 'a⟨U+200B⟩b'],
    ['a\u001b[2Kb', 'a⟨U+001B⟩[2Kb'],
    ['1 \u200f2', '1 ⟨U+200F⟩2'],
    ['ad\u200dmin', 'ad⟨U+200D⟩min'],
    ['a\u{e0100}', 'a⟨U+E0100⟩'],
    ['`a\u00a0b`', 'a⟨U+00A0⟩b'],
    ['🏴\u{e0068}\u{e0065}\u{e006c}\u{e006c}\u{e006f}\u{e007f}', '🏴⟨U+E0068⟩'],
  ])('%j shows as %s', (text, marked) => {
    expect(shown(text).textContent).toContain(marked);
  });

  test.each([
    'می\u200cخواهم',
    'بِ\u200cه',
    'क्\u200dष',
    '👩🏽\u200d💻 ❤️\u200d🔥 🏳️\u200d🌈 1️⃣',
    '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
  ])('%s is unharmed, in code too', (text) => {
    expect([spellHidden(text), spellHidden(text, 'code')]).toEqual([text, text]);
  });

  test.each(['مرحبا\u200f 12', 'ไทย\u200bไทย', '葛\u{e0100}'])(
    '%s is unharmed in prose',
    (text) => {
      expect(shown(text).textContent).toContain(text);
    },
  );
});
