import {
  createContext,
  useContext,
  type ButtonHTMLAttributes,
  type ComponentType,
  type CSSProperties,
  type HTMLAttributes,
  type InputHTMLAttributes,
  type ReactNode,
} from 'react';
import { spaced } from '../../hooks/dom.js';
import type { ClarificationControlProps } from '../../hooks/field.js';
import { spellHidden } from '../../model/hidden.js';
import type { Answer, Question } from '../../model/types.js';
import type { IconName, PartName } from './names.js';

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** `primary` is the one button that sends or goes on. */
  'data-variant': 'primary' | 'quiet';
}

/** Design systems give `size` a meaning of their own, and a tick is never passed one. */
type TickProps = Omit<InputHTMLAttributes<HTMLInputElement>, 'size'>;

/** A design system's own elements. */
export interface Elements {
  /** Must pass all of its props to a `<button>`. Its `data-action` says which one it is. */
  Button?: ComponentType<ButtonProps>;
  /** Must pass all of its props to an `<input>`. The option around it draws the label. */
  Radio?: ComponentType<TickProps>;
  /** As `Radio`, where several options can be chosen. */
  Checkbox?: ComponentType<TickProps>;
}

/** What shapes the parts' default content. */
export interface LookProps {
  /** Classes by `data-part`, which also reach the elements inside a part. */
  classNames?: Partial<Record<PartName, string>>;
  /** Your own icons, by name. */
  icons?: Partial<Record<IconName, ReactNode>>;
  /** Replaces any of `Button`, `Radio` and `Checkbox`. */
  components?: Elements;
  /**
   * Renders questions, context, descriptions and previews, unless the request is `plainText`. It
   * replaces `Markdown`, so keeping a model's text from running or fetching anything is then up to
   * you.
   */
  renderText?: (text: string) => ReactNode;
  /**
   * Renders an answer in the review and the summary. Return `undefined` to keep the default. An
   * approval's record doesn't use it.
   */
  renderAnswer?: (answer: Answer, question: Question) => ReactNode;
  /** Your own controls, by the name that a question's `widget` gives. */
  widgets?: Record<string, ComponentType<ClarificationControlProps>>;
}

export interface Look extends LookProps {
  /** The stylesheet's class for a part, in a styled card. A host's `classNames` are added to it. */
  styledClassOf?: (name: PartName) => string | undefined;
}

export const LookContext = /* @__PURE__ */ createContext<Look>({});

export const useLook = () => useContext(LookContext);

/** Gives a function that names an element of a part's default content. */
export const slotOf =
  ({ styledClassOf, classNames }: Look) =>
  (name: PartName) => ({
    'data-part': name,
    className: spaced(styledClassOf?.(name), classNames?.[name]),
  });

export const useSlot = () => slotOf(useLook());

export const Icon = ({ name }: { name: IconName }) => useLook().icons?.[name];

const OUT_OF_SIGHT: CSSProperties = {
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
};

/** For screen readers only. A class does the hiding if there is one, since a CSP may refuse styles. */
export function useHidden() {
  const slot = useSlot()('hidden');
  return { ...slot, style: slot.className ? undefined : OUT_OF_SIGHT };
}

export const Hidden = (props: HTMLAttributes<HTMLElement>) => <span {...useHidden()} {...props} />;

/** A model's words, with anything that could hide or reorder them spelled out. */
export function Text({ children }: { children: string }) {
  const { renderText } = useLook();
  const text = spellHidden(children);
  return renderText ? renderText(text) : text;
}

export function Paragraph({
  name = 'text',
  id,
  children,
}: {
  name?: PartName;
  id?: string;
  children: string;
}) {
  return (
    <div {...useSlot()(name)} id={id} dir="auto">
      <Text>{children}</Text>
    </div>
  );
}

/** A short text that is never Markdown, and keeps its own direction. */
export const Label = ({ children }: { children: string }) => <bdi>{spellHidden(children)}</bdi>;
