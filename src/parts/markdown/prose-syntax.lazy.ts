import { Tokenizer, type MarkedExtension, type Tokens } from 'marked';

const SAFE_LINK = /^(https?:\/\/|mailto:)\S+$/i;

/** Stars are also wildcards and pointers, so they must hug words, and a single pair only prose. */
const EMPHASIS =
  /^(\*{2,3}[^*/\\._][^]*(?<![*/\\])\*{2,3}|\*[\p{L}\p{N}][\p{L}\p{M}\p{N} ,'’!?-]*\.?\*)$/u;

export const escapeHtml = (text: string) =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const asWritten = ({ raw }: { raw: string }) => escapeHtml(raw);
const switchedOff = () => undefined;

// People agree to what they read, so syntax that would swallow characters is switched off:
// List<T>, C:\Users\.ssh, __init__.py, 2*3*4, ~5, "> 10 rows" and "# of seats" show as written.
export const PROSE: MarkedExtension = {
  tokenizer: {
    html: switchedOff,
    tag: switchedOff,
    def: switchedOff,
    escape: switchedOff,
    br: switchedOff,
    del: switchedOff,
    hr: switchedOff,
    blockquote: switchedOff,
    lheading: switchedOff,
    table: switchedOff,
    // Returning false hands over to marked's own tokenizer.
    heading: (source) => (source.startsWith('##') ? false : undefined),
    emStrong(source, masked, previous = '') {
      if (!source.startsWith('*') || /[\w./\\)\]*]/.test(previous)) return undefined;
      const token = Tokenizer.prototype.emStrong.call(this, source, masked, previous);
      const endsAlone = token && !/[\w/*]/.test(source[token.raw.length] ?? '');
      return endsAlone && EMPHASIS.test(token.raw) ? token : undefined;
    },
  },
  renderer: {
    image: asWritten,
    code({ lang = '', text }) {
      // What follows a fence may name a language, or be the first line of the code. Either shows.
      const isLanguage = text && /^[\w+#-]+$/.test(lang);
      const caption = isLanguage ? `<em>${escapeHtml(lang)}</em>\n` : '';
      const lines = isLanguage ? [text] : [lang, text].filter(Boolean);
      return `<pre>${caption}<code>${escapeHtml(lines.join('\n'))}</code></pre>`;
    },
    checkbox: asWritten,
    text: (token) => ('tokens' in token && token.tokens ? false : asWritten(token)),
    heading({ tokens }) {
      return `<p><strong>${this.parser.parseInline(tokens)}</strong></p>`;
    },
    link(token) {
      // Only an address may stay out of sight, and only behind words.
      const isLabelled = /[\p{L}\p{N}]/u.test(token.text);
      if (!SAFE_LINK.test(token.href) || token.title || !isLabelled) return asWritten(token);
      const attributes = `href="${escapeHtml(token.href)}" target="_blank" rel="noopener noreferrer"`;
      return `<a ${attributes}>${this.parser.parseInline(token.tokens)}</a>${hiddenHost(token)}`;
    },
    listitem(item: Tokens.ListItem) {
      // A browser would count on from the first item, whatever numbers were written.
      const number = /^\s*(\d+)/.exec(item.raw)?.[1];
      return `<li${number ? ` value="${number}"` : ''}>${this.parser.parse(item.tokens)}</li>`;
    },
  },
};

/** Names a link's host when its words look like an address, but another one. */
function hiddenHost({ href, text }: Tokens.Link): string {
  const { hostname } = new URL(href);
  const claimed = /[\w-]+(\.[\w-]+)+/.exec(text)?.[0].toLowerCase();
  return hostname && claimed && claimed !== hostname ? escapeHtml(` (${hostname})`) : '';
}
