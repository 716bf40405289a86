import type { BestMove, Ending, Policy, Round, State } from '@turnwise/core';
import {
  boundsAfter,
  chosenIn,
  describeMove,
  isOpponentTurn,
  isSameMove,
  measureMove,
  measurePairs,
  offeredMoves,
  openingsOf,
  pairIndex,
  policyOf,
  roundIn,
  type WholeGame,
} from '@turnwise/core/internal';
import { type NamedMove, namedMove, worthOf } from './plain-data';
import { type RoundValues, roundValues } from './round-values';

/** A legal move, and what it is worth. */
export interface MoveValue extends NamedMove {
  /** The value of making this move and then playing best, its own cost or gain included. Null if no win is certain. */
  readonly value: number | null;
  /** How much worse that is, for whoever moves, than the best move; for a pair, that of the player's item. Null if it decides whether a win is certain. */
  readonly regret: number | null;
  /** Whether it is as good as any. */
  readonly optimal: boolean;
}

/** The value of a state, and of every legal move there. */
export interface Position {
  /** What best play is worth from here on. Null if no win is certain. */
  readonly value: number | null;
  /** How the game has finished here, if it has. */
  readonly ending?: Ending;
  /** Whether the choice is the opponent's. */
  readonly opponent: boolean;
  /** In the order of `play(spec).moves(state)`. */
  readonly moves: readonly MoveValue[];
  /** The move to play: an optimal one that makes progress. Absent where there is no move. */
  readonly best?: MoveValue;
  /** Where both sides choose at once: both mixes, and the matrix. `moves` are then the pairs, and `best` the likeliest. */
  readonly round?: RoundValues;
}

/** The best moves of a whole game. It has none for a state that play cannot reach. */
export function bestMoves({ values, choose }: WholeGame): Policy {
  return policyOf(values, (state) => chosenIn(values, choose, state));
}

/** Reads a real state's position off a whole game. Undefined if that lacks the state, or one that it leads to. */
export function positionIn(game: WholeGame, state: State): Position | undefined {
  const { values } = game;
  const { rules } = values.topology.search.problem;
  const [here] = openingsOf(rules, state);
  const { lower, upper } = boundsAfter(values, here);
  if (lower < upper) return undefined;
  const own = rules.stakes.loss(0, here.gain) + upper;
  const value = worthOf(rules, own);
  if (here.ending) return { value, ending: here.ending, opponent: false, moves: [] };

  const chosen = bestMoves(game)(state);
  const round = roundIn(rules, state);
  if (round) return chosen && roundPosition(game, state, round, chosen, own);
  const moves: MoveValue[] = [];
  let best: MoveValue | undefined;
  for (const move of offeredMoves(rules, state)) {
    const measured = measureMove(values, state, move);
    if (!measured) continue;
    const { loss, upper: rest } = measured;
    if (measured.lower < rest) return undefined;
    const named = namedMove(describeMove(move, state));
    const isChosen = isSameMove(named, chosen);
    const optimal = isChosen || rules.stakes.earns(own, loss, rest);
    const regret = optimal ? 0 : Math.abs(loss + rest - own);
    moves.push({
      ...named,
      value: optimal ? value : worthOf(rules, loss + rest),
      regret: regret === Infinity ? null : regret,
      optimal,
    });
    if (isChosen) best = moves.at(-1);
  }
  const opponent = isOpponentTurn(rules, state);
  if (moves.length === 0) return { value, opponent, moves };
  return best && { value, opponent, moves, best };
}

function roundPosition(
  { values }: WholeGame,
  state: State,
  due: Round,
  chosen: BestMove,
  loss: number,
): Position | undefined {
  const { rules } = values.topology.search.problem;
  const pairs = measurePairs(values, state);
  if (pairs.some(({ lower, upper }) => lower < upper)) return undefined;
  const round = roundValues(rules, due, chosen, pairs, loss);
  const value = worthOf(rules, loss);
  const moves = offeredMoves(rules, state).map((pair, at): MoveValue => {
    const item = round.mine[Math.floor(at / round.theirs.length)];
    const regret = item.optimal ? 0 : item.value === null || value === null ? null : Math.abs(item.value - value);
    return {
      ...namedMove(describeMove(pair, state)),
      value: worthOf(rules, pairs[at].upper),
      regret,
      optimal: item.optimal,
    };
  });
  return { value, opponent: false, moves, best: moves[pairIndex(round, chosen.index, chosen.reply as number)], round };
}
