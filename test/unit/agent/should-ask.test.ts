import { shouldAskClarification } from 'clarification-ui/agent';
import { expect, test } from 'vitest';

test.each([
  [{}, false],
  [{ ambiguityScore: 0.7, missingRequirements: [], confidenceLevel: 0.5 }, false],
  [{ ambiguityScore: 0.71 }, true],
  [{ missingRequirements: ['date'] }, true],
  [{ confidenceLevel: 0.49 }, true],
  [{ confidenceLevel: 0 }, true],
])('%j gives %s', (signals, expected) => {
  expect(shouldAskClarification(signals)).toBe(expected);
});

test('the thresholds can be set', () => {
  expect(shouldAskClarification({ ambiguityScore: 0.8 }, { maxAmbiguity: 0.9 })).toBe(false);
  expect(shouldAskClarification({ confidenceLevel: 0.8 }, { minConfidence: 0.9 })).toBe(true);
});

test.each([{ confidenceLevel: 40 }, { ambiguityScore: NaN }, { missingRequirements: 'date' }])(
  '%j is an error that names the field',
  (signals) => {
    expect(() => shouldAskClarification(signals)).toThrow(Object.keys(signals)[0]);
  },
);
