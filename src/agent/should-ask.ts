interface ClarificationSignals {
  /** From 0 to 1. */
  ambiguityScore?: number;
  missingRequirements?: readonly string[];
  /** From 0 to 1. */
  confidenceLevel?: number;
}

interface ClarificationThresholds {
  /** @default 0.7 */
  maxAmbiguity?: number;
  /** @default 0.5 */
  minConfidence?: number;
}

/**
 * Whether ambiguity is too high, a requirement is missing or confidence is too low. A score outside
 * 0 to 1 is a `RangeError`.
 */
export function shouldAskClarification(
  { ambiguityScore = 0, missingRequirements = [], confidenceLevel = 1 }: ClarificationSignals,
  { maxAmbiguity = 0.7, minConfidence = 0.5 }: ClarificationThresholds = {},
): boolean {
  const scores = { ambiguityScore, confidenceLevel, maxAmbiguity, minConfidence };
  for (const [name, score] of Object.entries(scores)) {
    // A percentage or NaN would otherwise read as "sure enough".
    if (!(Number.isFinite(score) && score >= 0 && score <= 1)) {
      throw new RangeError(`${name} must be a number from 0 to 1.`);
    }
  }
  if (!Array.isArray(missingRequirements)) {
    throw new TypeError('missingRequirements must be a list.');
  }
  return (
    ambiguityScore > maxAmbiguity ||
    missingRequirements.length > 0 ||
    confidenceLevel < minConfidence
  );
}
