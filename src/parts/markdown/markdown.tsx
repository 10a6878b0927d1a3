'use client';

import { useContext } from 'react';
import { useLazy } from '../../hooks/react-utils.js';
import { spellHidden } from '../../model/hidden.js';
import { lazyModule } from '../../model/lazy.js';
import { CardContext } from '../context.js';

const renderer = /* @__PURE__ */ lazyModule(() => import('./markdown.lazy.js'));

/** Most questions are plain sentences, and load nothing. */
const MAY_BE_MARKDOWN = /[*`]|~~~|\]\(|https?:|mailto:|^ {0,3}([-+]|\d+[.)]|##+) /m;

const spellCode = (code: string) => spellHidden(code, 'code');

export function useMarkdown(text: string, isDocument: boolean) {
  const native = useContext(CardContext)?.snapshot.native;
  const Rendered = useLazy(
    renderer,
    !native && (isDocument || MAY_BE_MARKDOWN.test(text)),
  )?.Markdown;
  const prose = spellHidden(text);
  return Rendered ? <Rendered text={prose} isDocument={isDocument} spellCode={spellCode} /> : prose;
}

/**
 * Renders emphasis with `*`, code, lists, `##` headings, and links to http, https and mailto.
 * Syntax that would swallow characters shows as written, such as `List<T>`, `2*3*4` and
 * `__init__.py`, and so do images, tables and HTML. It fetches nothing, and is plain text until it
 * has loaded.
 */
export const Markdown = ({ children }: { children: string }) => useMarkdown(children, false);
