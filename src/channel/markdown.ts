const MARKUP = [
  /[*`[<]/,
  /\\(?![\p{L}\p{N}])/u,
  /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u,
  /(?<=~)~|~(?=~)/,
  /&(?=#?\w{1,32};)/,
  // A heading, a quotation or a rule.
  /(?<=^ {0,3})(?:#(?=#{0,5} )|>|=|-(?=-))/,
];
const ANY_MARKUP = new RegExp(MARKUP.map(({ source }) => source).join('|'), 'gmu');

/** Escapes only what could become markup, since some channels show the backslashes. */
export const escapeMarkdown = (text: string) => text.replace(ANY_MARKUP, '\\$&');

const KEPT_OR_EMBED = /\\.|(`{1,3})[^]*?\1|(<(?=[a-z/!?])|(?<=!)\[)/gi;

/** Leaves Markdown alone but for images, which a channel would fetch, and tags such as `<T>`. */
export function escapeEmbeds(text: string): string {
  return text.replace(KEPT_OR_EMBED, (token, _fence, embed) => (embed ? `\\${token}` : token));
}
