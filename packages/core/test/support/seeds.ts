import fc from 'fast-check';

/** How many random cases a test tries. `TURNWISE_SEEDS` asks for a longer run. */
export const seedCount = (usual: number): number => Number(process.env.TURNWISE_SEEDS ?? usual);

/** Checks a property of so many seeds, the same ones in every run. A failure names its seed. */
export function forSeeds(count: number, check: (seed: number) => void): void {
  // A smaller seed makes no smaller game, so there is nothing to shrink.
  const seeds = fc.noShrink(fc.noBias(fc.nat()));
  const property = fc.property(seeds, (seed) => void check(seed));
  fc.assert(property, { seed: 1, numRuns: Math.ceil(count) });
}
