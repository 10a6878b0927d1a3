import createPurifier from 'dompurify';
import { Marked } from 'marked';
import { useLayoutEffect, useRef } from 'react';
import { DOCUMENT } from './document-syntax.lazy.js';
import { readFences } from './fences.js';
import { PROSE } from './prose-syntax.lazy.js';
import { showsEveryWord } from './shows-all.js';

/** Marked takes quadratic time on runs of markup, and recurses on nesting. Past this, text stays text. */
const MAX_MARKS = 600;
/** A document may have that many in each paragraph, up to this. */
const MAX_DOCUMENT_MARKS = 4000;
const MAX_DOCUMENT_LENGTH = 100_000;
const MARKS = /[*`[\]<]|^[ \t]*(?:[-+]|\d+[.)]) |(?<= )(?:[-+]|\d+[.)]) /gm;
const DEEP_QUOTE = /(?:> *){20}/;

const PROSE_TAGS = ['p', 'strong', 'em', 'code', 'pre', 'ul', 'ol', 'li', 'a'];
const DOCUMENT_TAGS = [
  'h3',
  'h4',
  'blockquote',
  'hr',
  'table',
  'thead',
  'tbody',
  'tr',
  'th',
  'td',
  'input',
];

const countMarks = (text: string) => text.match(MARKS)?.length ?? 0;

const forProse = {
  marked: new Marked(PROSE),
  tags: PROSE_TAGS,
  isAffordable: (text: string) => countMarks(text) <= MAX_MARKS,
};

const forDocuments = {
  marked: new Marked(PROSE, DOCUMENT),
  tags: [...PROSE_TAGS, ...DOCUMENT_TAGS],
  isAffordable: (text: string) =>
    countMarks(text) <= MAX_DOCUMENT_MARKS &&
    !DEEP_QUOTE.test(text) &&
    text.split('\n\n').every(forProse.isAffordable),
};

// An instance of our own, which the host's DOMPurify settings and hooks don't reach.
const purifier = createPurifier();

function render(text: string, { marked, tags, isAffordable }: typeof forProse): Node | string {
  if (text.length > MAX_DOCUMENT_LENGTH) return text;
  const { source, prose } = readFences(text);
  if (!isAffordable(prose)) return text;
  try {
    const html = marked
      .parse(source, { async: false })
      .replace(/(<\/?(?:[uo]l|blockquote|hr|table)[^>]*>|<\/p>|<\/pre>)\n/g, '$1');
    const fragment = purifier.sanitize(html, {
      ALLOWED_TAGS: tags,
      ALLOWED_ATTR: ['href', 'target', 'rel', 'value', 'type', 'disabled', 'checked', 'align'],
      RETURN_DOM_FRAGMENT: true,
    });
    // People agree to what they read, so syntax that has swallowed a word is not used.
    return fragment && showsEveryWord(text, fragment) ? fragment : text;
  } catch {
    return text;
  }
}

interface MarkdownProps {
  text: string;
  isDocument: boolean;
  /** Gives code with its hidden characters made visible. */
  spellCode: (code: string) => string;
}

export function Markdown({ text, isDocument, spellCode }: MarkdownProps) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = ref.current!;
    element.replaceChildren(render(text, isDocument ? forDocuments : forProse));
    for (const code of element.querySelectorAll('code')) {
      code.textContent = spellCode(code.textContent);
    }
  }, [text, isDocument, spellCode]);
  return <div ref={ref} className="clarify-markdown" />;
}
