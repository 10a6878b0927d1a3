import { useMemo, type ReactNode } from 'react';
import type { Look, LookProps } from '../parts/common/look.js';
import type { IconName } from '../parts/common/names.js';
import { RichText } from '../parts/markdown/rich-text.js';
import { classBesideOwnButton, classOf } from './class-names.js';

const draw = (path: string) => (
  <svg className="clarify-icon" viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
    <path d={path} />
  </svg>
);

export const ICONS: Record<IconName, ReactNode> = {
  up: /* @__PURE__ */ draw('m3.5 10.5 4.5-4.5 4.5 4.5'),
  down: /* @__PURE__ */ draw('m3.5 6 4.5 4.5 4.5-4.5'),
  close: /* @__PURE__ */ draw('m4 4 8 8m0-8-8 8'),
  check: /* @__PURE__ */ draw('m2.5 8.5 3.5 3.5 7.5-8'),
  dash: /* @__PURE__ */ draw('M3.5 8h9'),
  calendar: /* @__PURE__ */ draw('M2.5 3.5h11v10.5h-11zm0 3.5h11M5.5 1.5v3m5-3v3'),
  alert: /* @__PURE__ */ draw('M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM8 5v3.5m0 2.5v.01'),
};

export const renderMarkdown = (text: string) => <RichText text={text} />;

/** The styled look, with a host's classes added to it and a host's icons in place of its own. */
export function useStyledLook({
  classNames,
  icons,
  components,
  renderText = renderMarkdown,
  renderAnswer,
  widgets,
}: LookProps): Look {
  return {
    styledClassOf: components?.Button ? classBesideOwnButton : classOf,
    classNames,
    icons: useMemo(() => ({ ...ICONS, ...icons }), [icons]),
    components,
    renderText,
    renderAnswer,
    widgets,
  };
}
