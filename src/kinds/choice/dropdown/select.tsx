import { useCallback, useRef, useState } from 'react';
import { lazyModule } from '../../../format/lazy.js';
import { useLazy } from '../../../hooks/use-lazy.js';
import { Boundary } from '../../../parts/common/boundary.js';
import { hasFocusWithin } from '../../../parts/common/dom.js';
import { Icon } from '../../../parts/common/look.js';
import { useField } from '../../../parts/context.js';
import { NativeSelect } from '../native-select.js';

const radixSelect = /* @__PURE__ */ lazyModule(() => import('./select.lazy.js'));

export interface ListProps {
  /** Called once the list has closed, with its button. Says whether it has moved focus. */
  onPicked: (trigger: Element | null) => boolean;
}

/** Radix Select once it has loaded, and the browser's own until then. */
export function Select({ onPicked }: ListProps) {
  const { native } = useField();
  const controlRef = useRef<HTMLElement>(null);
  const canSwap = useCallback(() => !hasFocusWithin(controlRef.current), []);
  // Radix finds its way by `document.activeElement`, which in a shadow root is always the host.
  const [isInShadow, setIsInShadow] = useState(false);
  const setControl = useCallback((element: HTMLElement | null) => {
    controlRef.current = element;
    if (element?.getRootNode() instanceof ShadowRoot) setIsInShadow(true);
  }, []);
  const RadixSelect = useLazy(radixSelect, !native && !isInShadow, canSwap)?.RadixSelect;

  const nativeSelect = (
    <div className="clarify-adorned">
      <NativeSelect selectRef={setControl} />
      <span className="clarify-adornment">
        <Icon name="down" />
      </span>
    </div>
  );
  if (!RadixSelect) return nativeSelect;
  return (
    // Radix writes a <style> through innerHTML, which throws on a page that requires Trusted Types.
    <Boundary fallback={nativeSelect}>
      <RadixSelect
        triggerRef={setControl}
        onCloseAutoFocus={(event) => onPicked(controlRef.current) && event.preventDefault()}
      />
    </Boundary>
  );
}
