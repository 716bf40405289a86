import type { GameSpec } from '@turnwise/core';
import { learn } from '../learn/learn';
import { modelOf } from '../learn/player';
import { PlayerKit, type Prover, type SamplingOptions } from '../player';
import { guessScaleOf } from './leaves';
import type { Method, Practice } from './methods';

/** The work that `solve` is given at the opening: about a second. */
export const PROOF_WORK = 3_000_000;

export type PracticeOptions = SamplingOptions & { readonly games?: number };

/** Picks the bot's method, and prepares what that needs. */
export function practise(spec: GameSpec, prover: Prover, options: PracticeOptions): Practice {
  const kit = new PlayerKit(spec, options, { ownOptions: ['games'] });
  const { simultaneous, opaque } = kit.env.rules;
  const { games, seed, from, maxTurns, maxMemory, signal, onProgress } = options;
  const solved = prover.open(PROOF_WORK, options);
  const learns = !solved && games !== 0 && !simultaneous && !opaque;
  const model = learns
    ? modelOf(learn(spec as GameSpec, { games, seed, from, maxTurns, maxMemory, signal, onProgress }))
    : undefined;
  const guessScale = spec.guess && guessScaleOf(kit);
  const method: Method = guessScale ? 'guess' : model ? 'learned' : 'play-outs';
  return { profile: model?.profile ?? kit.profile, solved, method, model, guessScale, turns: 30 };
}
