import { screen, waitFor } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { button, FORMAT, radio, showCard } from './support.js';

/** The question's heading once Markdown has loaded, which the code span at its end shows. */
async function renderMarkdown(text) {
  const { container } = showCard({
    version: 1,
    id: 'r',
    questions: [{ id: 'q', type: 'yes_no', allowSkip: false, question: `${text}\n\n\`end\`` }],
  });
  await waitFor(() => expect(container.querySelector('p > code')).not.toBeNull());
  const heading = screen.getByRole('heading');
  [...heading.querySelectorAll('p')].at(-1).remove();
  return heading;
}

describe('Markdown', () => {
  it.each([
    'Use List<T> when a<b & b>0?',
    '2*3*4 and 2**3**4 and (a+b)*c*(d+e)',
    'Edit __init__.py and _private_name_',
    'Read C:\\Users\\.ssh or \\\\server\\share\\_x',
    'Delete *.log and *.tmp in src/*/cache/*?',
    'Pass *args and **kwargs',
    'Remove *_old and tmp*?',
    'Use __name__ or **/dist/**?',
    'char *p, *q; int* a, int* b',
    'About ~5 to ~10 or ~~20~~',
    '# of seats',
    '> 10 rows',
    'a\n===',
    '&lt; &amp; &copy; &#60;',
    '<script>alert(1)</script><img src=x onerror=alert(1)>',
    '![chart](https://example.com/pixel.png)',
    '[click](javascript:alert(1)) [x](data:text/html,x) [y](/relative) handlers[0](event)',
    '[id]: secret',
    '| a | b |\n|---|---|\n| 1 | 2 | 3 |',
    'Line\\\nbreak',
  ])('shows %j as written', async (text) => {
    const heading = await renderMarkdown(text);
    expect(heading.textContent).toBe(text);
    expect(heading.querySelector('script, img, a, input')).toBeNull();
  });

  it('renders emphasis, code and lists, with their own numbers', async () => {
    const heading = await renderMarkdown(
      'Rename `a<b>.txt` **before** *sharing*?\n\n2. one\n7. two\n\n- [x] done',
    );
    expect([...heading.querySelectorAll('code, strong, em')].map((each) => each.outerHTML)).toEqual(
      ['<code>a&lt;b&gt;.txt</code>', '<strong>before</strong>', '<em>sharing</em>'],
    );
    expect([...heading.querySelectorAll('ol > li')].map(({ value }) => value)).toEqual([2, 7]);
    expect(heading.querySelector('ul')).toHaveTextContent('[x] done');
  });

  it.each([
    ['```rm -rf build\nnpm ci\n```', 'rm -rf build\nnpm ci'],
    ['```DROP\n```', 'DROP'],
    ['```sh\nnpm ci\n```', 'sh\nnpm ci'],
    ['Test?[](https://x.test/and-drop-it)', 'Test?[](https://x.test/and-drop-it)'],
    ['Test?[.](https://x.test/and-drop-it)', 'Test?[.](https://x.test/and-drop-it)'],
    ['[Mail](<mailto: and drop it>)', '[Mail](<mailto: and drop it>)'],
    ['[https://good.example](https://evil.example)', 'https://good.example (evil.example)'],
    ['See https://good.example/a.b', 'See https://good.example/a.b'],
    ['**Note:** ***this*** is **`a.b`**', 'Note: this is a.b'],
  ])('shows %j as %j', async (text, shown) => {
    expect((await renderMarkdown(text)).textContent).toBe(shown);
  });

  it('links to the web and to mail, away from the chat', async () => {
    await renderMarkdown('[Docs](https://example.com/a?b=1&c=2) or [mail](mailto:a@example.com)');
    const link = screen.getByRole('link', { name: 'Docs' });
    expect(link).toHaveAttribute('href', 'https://example.com/a?b=1&c=2');
    expect(link).toHaveAttribute('rel', 'noopener noreferrer');
    expect(screen.getByRole('link', { name: 'mail' })).toHaveAttribute(
      'href',
      'mailto:a@example.com',
    );
  });

  it.each(['*a '.repeat(6000), '['.repeat(19_000) + '`', '- '.repeat(9000) + '`'])(
    'shows a flood of markup as text: case %#',
    async (question) => {
      await renderMarkdown('Loaded');
      showCard({ question, type: 'yes_no' });
      expect(screen.getAllByRole('heading').at(-1).textContent).toBe(question);
    },
  );

  it('leaves labels, answers and a plain-text request alone', async () => {
    await renderMarkdown('Loaded');
    const request = {
      question: '**See** https://example.com',
      options: ['**Map<K, V>**'],
      plainText: true,
    };
    const { user, answers } = showCard(request, { renderText: () => 'Replaced' });
    expect(screen.getByRole('heading', { name: request.question })).toBeVisible();
    await user.click(radio('**Map<K, V>**'));
    await user.keyboard('{Enter}');
    expect(answers()[0].value).toBe('**Map<K, V>**');
    expect(screen.getByRole('group', { name: 'Answered' })).toHaveTextContent('**Map<K, V>**');
    expect(screen.queryByRole('link')).toBeNull();
  });
});

describe('replacing words and parts', () => {
  it('takes any part of the strings', async () => {
    const { user } = showCard(FORMAT, {
      strings: { send: 'Go', errors: { choice_required: 'Pick one!' } },
    });
    await user.click(button('Go'));
    expect(screen.getByRole('radiogroup')).toHaveAccessibleDescription('Error: Pick one!');
    expect(button('Decline')).toBeVisible();
  });

  it.each(['en_GB', 'no such locale', ''])('does not crash on the locale %j', (locale) => {
    showCard({ question: 'When?', type: 'date' }, { locale });
    expect(screen.getByRole('textbox')).toHaveAccessibleDescription(/like (31\/01|01\/31)\/2027/);
  });

  it("takes the host's text renderer, control and button", async () => {
    const components = {
      Chips: ({ question, onValueChange }) => (
        <button type="button" onClick={() => onValueChange({ value: question.options[1].value })}>
          Second
        </button>
      ),
      Button: ({ children, ...props }) => <button {...props}>{children}!</button>,
    };
    const { user, answers } = showCard(FORMAT, {
      components,
      renderText: (text) => text.toUpperCase(),
    });
    expect(screen.getByRole('form', { name: 'WHICH FORMAT?' })).toBeVisible();
    await user.click(button('Second'));
    await user.click(button('Send!'));
    expect(answers()[0].value).toBe('CSV');
  });
});
