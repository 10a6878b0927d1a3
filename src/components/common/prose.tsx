import { useContext, type HTMLAttributes } from 'react';
import { lazyModule, useLazy } from '../../hooks/use-lazy.js';
import { SettingsContext } from './settings.js';

const markdown = lazyModule(() => import('./markdown.lazy.js'));

/** Most questions are plain sentences, and load nothing. */
const MAY_BE_MARKDOWN = /[*`]|\]\(|https?:|mailto:|^ {0,3}([-+]|\d+[.)]|##+) /m;

interface ProseProps extends HTMLAttributes<HTMLDivElement> {
  children: string;
}

/** A question, context or description: plain text until Markdown has loaded. */
export function Prose({ children: text, ...props }: ProseProps) {
  const { renderText, native, plainText } = useContext(SettingsContext);
  const isMarkdown = !plainText && !renderText && !native && MAY_BE_MARKDOWN.test(text);
  const Markdown = useLazy(markdown, isMarkdown)?.Markdown;
  return (
    <div dir="auto" {...props}>
      {Markdown ? <Markdown text={text} /> : renderText && !plainText ? renderText(text) : text}
    </div>
  );
}
