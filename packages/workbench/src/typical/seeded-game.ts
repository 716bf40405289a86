import type { BestMove, MixItem, Outcome, Policy, State } from '@turnwise/core';
import {
  costOf,
  drawFrom,
  findMove,
  type MoveRef,
  Purpose,
  RandomStream,
  type Rules,
  runSteps,
} from '@turnwise/core/internal';
import { WeightedTurn } from './weighted-turn';

/** One turn of a game that a policy plays. */
export interface PlayedTurn {
  readonly from: State;
  readonly move: MoveRef;
  readonly cost: number;
  /** What the policy says in `from`. */
  readonly best: BestMove;
  /** Its probability is that of the rolls that were drawn. */
  readonly outcome: Outcome;
}

/** Plays a policy with the dice, and the draws from mixes, that a seed gives. The same seed gives the same game. */
export function seededGame(
  rules: Rules,
  openings: readonly Outcome[],
  policy: Policy,
  seed: number,
): { opening: Outcome; turns: Generator<PlayedTurn> } {
  const luck = new RandomStream().start(0, Purpose.games, seed);
  const opening = drawFrom(openings, luck.fraction());
  const dice = new WeightedTurn(rules, luck);
  function* turns(): Generator<PlayedTurn> {
    for (let outcome = opening; !outcome.ending; ) {
      const from = outcome.state;
      const best = policy(from);
      if (!best) return;
      const { action, mix, opponentMix } = best;
      const draw = (items: readonly MixItem[]): number => drawFrom(items, luck.fraction()).index;
      const move = findMove(
        rules,
        from,
        mix && opponentMix ? { action, index: draw(mix), reply: draw(opponentMix) } : best,
      );
      dice.reset();
      // The move is legal, so it does not reject itself.
      outcome = { ...(runSteps(rules, { state: from, move }, dice) as Outcome), probability: dice.probability };
      yield { from, move, cost: mix ? costOf(move, from) : best.cost, best, outcome };
    }
  }
  return { opening, turns: turns() };
}
