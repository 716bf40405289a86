import type { SamplerJob } from '@turnwise/core/internal';

/** A job for a second sampler of the same game. It starts in a copy of the same state, and has its own dice and results. */
export function sideJob({ rules, codec, here }: SamplerJob, turn: SamplerJob['turn']): SamplerJob {
  const results = { next: here.slice(), moves: [], mover: 0, columns: 1, cost: 0, gain: 0, used: 0, holdsNext: false };
  return { rules, codec, turn, here: here.slice(), ...results };
}
