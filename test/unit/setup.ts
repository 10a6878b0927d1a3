import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterEach } from 'vitest';

Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });

// On a busy machine, a first import or a model's turn takes longer than the default second.
configure({ asyncUtilTimeout: 20_000 });

// Radix Select calls these, and jsdom has none of them.
Object.assign(Element.prototype, { hasPointerCapture: () => false, scrollIntoView() {} });
globalThis.ResizeObserver ??= class {
  observe() {}
  unobserve() {}
  disconnect() {}
};

afterEach(cleanup);
