import { useMemo } from 'react';
import { spaced } from '../parts/common/dom.js';
import type { LookProps } from '../parts/common/look.js';
import type { PartName } from '../parts/common/names.js';
import { Markdown } from '../parts/markdown/markdown.js';
import { CLASS_NAMES, REPLACEABLE_BUTTONS } from './class-names.js';
import { ICONS } from './icons.js';

export const renderMarkdown = (text: string) => <Markdown>{text}</Markdown>;

const ALL_CLASS_NAMES = { ...CLASS_NAMES, ...REPLACEABLE_BUTTONS };

function addClassNames(given: LookProps['classNames'], hasOwnButton: boolean) {
  const own: LookProps['classNames'] = hasOwnButton ? CLASS_NAMES : ALL_CLASS_NAMES;
  if (!given) return own;
  const classNames = { ...own };
  for (const name of Object.keys(given) as PartName[]) {
    classNames[name] = spaced(own[name], given[name]);
  }
  return classNames;
}

/** The styled look, with a host's classes added to it and a host's icons in place of its own. */
export function useStyledLook({
  classNames,
  icons,
  components,
  renderText = renderMarkdown,
  renderAnswer,
  widgets,
}: LookProps): LookProps {
  const hasOwnButton = !!components?.Button;
  return {
    classNames: useMemo(() => addClassNames(classNames, hasOwnButton), [classNames, hasOwnButton]),
    icons: useMemo(() => ({ ...ICONS, ...icons }), [icons]),
    components,
    renderText,
    renderAnswer,
    widgets,
  };
}
