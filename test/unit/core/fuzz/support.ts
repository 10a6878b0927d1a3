import fc from 'fast-check';

const numRuns = Number(process.env.FUZZ_RUNS ?? 200);
const seed = Number(process.env.FUZZ_SEED ?? 1);

// Seeded, so that a failure can be run again. FUZZ_RUNS scales a run and FUZZ_SEED varies it.
fc.configureGlobal({ numRuns, seed });

/** A hang fails by this timeout. */
export const timeout = 60_000 + 50 * numRuns;

export const locale = fc.constantFrom(
  ...`en-US en-GB en-IN en-CA en-ZA de de-CH de-AT fr fr-CA fr-CH es es-MX pt-BR pt-PT it nl sv nb da fi pl cs hu ro
    ru uk bg el tr he ar ar-EG ar-MA fa hi bn mr th vi id ja ko zh zh-TW`.split(/\s+/),
);

export const day = fc
  .date({ min: new Date('1000-01-01'), max: new Date('9999-12-30'), noInvalidDate: true })
  .map((date) => date.toJSON().slice(0, 10));

/** Text put together from `pieces`, with a few random characters among them. */
export const textOf = (...pieces) =>
  fc.string({
    unit: fc.oneof(
      { arbitrary: fc.constantFrom(...pieces), weight: 12 },
      fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
    ),
  });
