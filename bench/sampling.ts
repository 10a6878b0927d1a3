export function median(samples: number[]): number {
  return samples.toSorted((a, b) => a - b)[Math.floor(samples.length / 2)]!;
}

/**
 * The median of each subject's samples. The subjects take turns, in an order that reverses each
 * round, so that a busy moment or another's garbage costs them all alike. A further quarter of
 * the rounds comes first, uncounted, to warm up the compiler.
 */
export async function interleave<Name extends string>(
  rounds: number,
  subjects: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const turns = (Object.keys(subjects) as Name[]).map((name) => ({
    name,
    samples: [] as number[],
  }));
  for (let round = -Math.ceil(rounds / 4); round < rounds; round++) {
    for (const { name, samples } of turns.reverse()) {
      const sample = await subjects[name]();
      if (round >= 0) samples.push(sample);
    }
  }
  const medians = turns.map(({ name, samples }) => [name, median(samples)]);
  return Object.fromEntries(medians);
}
