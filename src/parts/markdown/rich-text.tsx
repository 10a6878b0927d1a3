import { useContext } from 'react';
import { useLazy } from '../../hooks/react-utils.js';
import { spellHidden } from '../../model/hidden.js';
import { lazyModule } from '../../model/lazy.js';
import { useHoldArrival } from '../common/registry.js';
import { CardContext } from '../context.js';

const renderer = /* @__PURE__ */ lazyModule(() => import('./markdown.lazy.js'));

/** Most questions are plain sentences, and load nothing. */
const MAY_BE_MARKDOWN = /[*`]|~~~|\]\(|https?:|mailto:|^ {0,3}([-+]|\d+[.)]|##+) /m;

const spellCode = (code: string) => spellHidden(code, 'code');

/** Markdown, which shows as written until its renderer has loaded. */
export function RichText({ text, isDocument = false }: { text: string; isDocument?: boolean }) {
  const native = useContext(CardContext)?.snapshot.native;
  const isNeeded = !native && (isDocument || MAY_BE_MARKDOWN.test(text));
  const Rendered = useLazy(renderer, isNeeded)?.Markdown;
  useHoldArrival(isNeeded && !Rendered);
  const prose = spellHidden(text);
  return Rendered ? <Rendered text={prose} isDocument={isDocument} spellCode={spellCode} /> : prose;
}
