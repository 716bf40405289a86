// The benchmark's games are written as a user would write them. ../baselines has some of them tuned by hand.
import { defineGame } from 'turnwise';
import * as v from 'valibot';

/** A game with the parameter `size`, and a number `variant` for those that come in several forms. */
export function sized<Spec>(name: string, spec: (size: number, variant: number) => Spec) {
  return defineGame({
    name,
    params: v.object({ size: v.optional(v.number(), 1), variant: v.optional(v.number(), 0) }),
    spec: ({ size, variant }) => spec(size, variant),
  });
}

export const upTo = (count: number): number[] => [...Array(count).keys()];
