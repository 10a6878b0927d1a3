import {
  cloneElement,
  createElement,
  forwardRef,
  Fragment,
  useCallback,
  useContext,
  useRef,
  version,
  type ComponentPropsWithoutRef,
  type ElementType,
  type ForwardedRef,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
  type Ref,
  type SyntheticEvent,
} from 'react';
import { spaced } from '../../hooks/dom.js';
import { useSlot } from './look.js';
import type { PartName } from './names.js';
import { RegistryContext, type RegisteredName } from './registry.js';

export type Props = Record<string, unknown>;

type Handler = (event: SyntheticEvent) => void;

/** The host's props win. Its handler runs first, and can stop ours with `preventDefault`. */
function mergeProps(ours: Props, theirs: Props): Props {
  const merged = { ...ours };
  for (const [key, given] of Object.entries(theirs)) {
    const own = ours[key];
    if (given === undefined) continue;
    if (!own) merged[key] = given;
    else if (key === 'className' || key === 'aria-describedby') {
      merged[key] = spaced(own as string, given as string);
    } else if (key === 'style') merged[key] = { ...own, ...given };
    else if (/^on[A-Z]/.test(key)) {
      merged[key] = (event: SyntheticEvent) => {
        (given as Handler | null)?.(event);
        if (!event.defaultPrevented) (own as Handler)(event);
      };
    } else merged[key] = given;
  }
  return merged;
}

declare const process: { env: { NODE_ENV?: string } };

type Tag = keyof HTMLElementTagNameMap;

// The element is the host's to choose, so its ref can't be typed.
type RenderProps = HTMLAttributes<HTMLElement> & { ref?: Ref<any> };

export type PartProps<Element extends Tag, State = {}> = ComponentPropsWithoutRef<Element> & {
  /** Replaces the element: with another that gets its props, or with a function of them. */
  render?: ReactElement | ((props: RenderProps, state: State) => ReactNode);
};

/** What a part would render by itself. */
export interface Rendering<State = {}> {
  props: Props;
  state?: State;
  tag?: ElementType;
  /** Follows the children, which can't replace it, since an answer rests on it. */
  fixedContent?: ReactNode;
  /** Lets `Root` find the element. An owner is the id of the field that it belongs to. */
  register?: { as?: RegisteredName; owner?: string };
}

const refOf = (element: ReactElement) =>
  (version.startsWith('18.') ? element : (element.props as object)) as { ref?: Ref<HTMLElement> };

/** Gives the function that takes the element away again. */
function attach(ref: Ref<HTMLElement> | undefined, element: HTMLElement): () => unknown {
  const set = (value: HTMLElement | null) =>
    typeof ref === 'function' ? ref(value) : ref && ((ref as { current: unknown }).current = value);
  const cleanUp = set(element);
  return typeof cleanUp === 'function' ? cleanUp : () => set(null);
}

/** One ref that fills the host's two, and enters the element in the registry. */
function usePartRef(
  name: RegisteredName | undefined,
  owner: string | undefined,
  forwardedRef: Ref<HTMLElement>,
  elementRef: Ref<HTMLElement> | undefined,
) {
  const registry = useContext(RegistryContext);
  const detach = useRef<(() => unknown)[]>([]);
  const ref = useCallback(
    (node: HTMLElement | null) => {
      for (const undo of detach.current.splice(0)) undo();
      if (!node) return;
      if (name) registry?.parts.set(node, { name, owner });
      detach.current.push(
        () => registry?.parts.delete(node),
        attach(forwardedRef, node),
        attach(elementRef, node),
      );
    },
    [registry, name, owner, forwardedRef, elementRef],
  );
  // React 18 warns of a ref on a plain function, which a host's button may well be.
  return name || forwardedRef || elementRef ? { ref } : undefined;
}

/** Merges what a part renders with what the host passed. Renders nothing without a `rendering`. */
export function useElement<State, Target extends HTMLElement>(
  name: PartName,
  { render, ...given }: Pick<PartProps<Tag, State>, 'render'>,
  forwardedRef: ForwardedRef<Target>,
  rendering: Rendering<State> | false | undefined,
): ReactNode {
  const slot = useSlot();
  const {
    props,
    state,
    tag = 'div',
    register,
    fixedContent,
  } = rendering || ({} as Partial<Rendering<State>>);
  const element = typeof render === 'object' ? render : undefined;
  const attached = usePartRef(
    register && (register.as ?? name),
    register?.owner,
    forwardedRef as Ref<HTMLElement>,
    element && refOf(element).ref,
  );
  if (!props) return null;

  const own = mergeProps({ ...slot(name), ...props }, given);
  const merged = Object.assign(element ? mergeProps(own, element.props as Props) : own, attached);
  if (fixedContent) {
    merged.children = createElement(Fragment, null, merged.children as ReactNode, fixedContent);
  }
  if (typeof render === 'function') return render(merged, (state ?? {}) as State);
  return element ? cloneElement(element, merged) : createElement(tag, merged);
}

/** A part that has no props but its element's. */
export function createPart<Element extends Tag = 'div', State = {}>(
  name: PartName,
  useRendering: (props: PartProps<Element, State>) => Rendering<State> | false | undefined,
) {
  const Part = forwardRef<HTMLElementTagNameMap[Element], PartProps<Element, State>>((props, ref) =>
    useElement(
      name,
      props as PartProps<Tag, State>,
      ref as ForwardedRef<HTMLElement>,
      useRendering(props as PartProps<Element, State>),
    ),
  );
  if (process.env.NODE_ENV !== 'production') {
    Part.displayName = name[0]!.toUpperCase() + name.slice(1);
  }
  return Part;
}
