import type { LearnedModel } from '../learn/player';
import { searchTree } from '../mcts/search';
import type { GameProfile, PlayerKit, Ranking, SamplingBudget } from '../player';
import { Expectimax } from './expectimax';
import { type GuessScale, guessedValue, learnedValue } from './leaves';

/** How a bot values the states that it does not search. */
export type Method = 'learned' | 'guess' | 'play-outs';

/** All that a bot found out before its first move, as plain data. */
export interface Practice {
  readonly profile: GameProfile;
  /** What `solve` found within its limit on work. A bot that is made from this data solves again. */
  readonly solved?: 'proof' | 'plan';
  /** For wherever that has no move. */
  readonly method: Method;
  readonly model?: LearnedModel;
  readonly guessScale?: GuessScale;
  /** The default effort of a decision, and the work that `solve` may do. */
  readonly effort: number;
  readonly proofWork: number;
  /** The time of a game at the default effort, counted in moves of a small state. */
  readonly gameTime: number;
}

/** Ranks the moves of the current state, by playing about `effort` moves. `wantsValues` is for advice. */
export type MoveSearch = (budget: SamplingBudget, effort: number, wantsValues?: boolean) => Ranking | undefined;

/** The search of each method. */
export function searchFor(
  kit: PlayerKit,
  method: Method,
  { model, guessScale }: Pick<Practice, 'model' | 'guessScale'>,
): MoveSearch {
  if (method === 'play-outs') {
    return (budget, effort, wantsValues) => {
      const end = budget.work + effort;
      return searchTree(
        kit,
        budget,
        (depth) => kit.playOut(budget, depth),
        () => budget.work < end,
        wantsValues,
      );
    };
  }
  const evaluator =
    method === 'guess' ? guessedValue(kit, guessScale as GuessScale) : learnedValue(kit, model as LearnedModel);
  const expectimax = new Expectimax(kit, evaluator);
  return (budget, effort) => expectimax.rank(budget, effort);
}
