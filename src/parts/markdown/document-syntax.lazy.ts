import { Renderer, Tokenizer, type MarkedExtension } from 'marked';
import { escapeHtml } from './prose-syntax.lazy.js';

const countCells = (row: string) =>
  row
    .trim()
    .replace(/\\./g, '')
    .replace(/^\||\|$/g, '')
    .split('|').length;

/** What a plan has on top of prose: headings, tables, quotes, rules and task lists. */
export const DOCUMENT: MarkedExtension = {
  tokenizer: {
    heading(source) {
      return Tokenizer.prototype.heading.call(this, source);
    },
    blockquote(source) {
      return Tokenizer.prototype.blockquote.call(this, source);
    },
    hr(source) {
      return Tokenizer.prototype.hr.call(this, source);
    },
    table(source) {
      const table = Tokenizer.prototype.table.call(this, source);
      // Marked would drop the cells that have no column.
      const rows = table?.raw.split('\n') ?? [];
      return rows.every((row) => countCells(row) <= table!.header.length) ? table : undefined;
    },
  },
  renderer: {
    heading({ tokens, depth }) {
      // The question is the second level.
      const tag = depth > 2 ? 'h4' : 'h3';
      return `<${tag}>${this.parser.parseInline(tokens)}</${tag}>`;
    },
    checkbox: () => '',
    listitem(item) {
      if (!item.task) return false;
      const box = `<input type="checkbox" disabled aria-label="${escapeHtml(item.text)}"${item.checked ? ' checked' : ''}>`;
      return Renderer.prototype.listitem
        .call(this, item)
        .replace('<li>', () => `<li>${box}`)
        .trimEnd();
    },
  },
};
