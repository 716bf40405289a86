// What a policy says where both sides choose at once.

import { countOf, firstOf, keepThreats, type MatrixShape, SIDES, type Side } from '@turnwise/numerics';
import { type MixItem, mixOf, pairIndex, type Round, roundIn } from '../../../play/round';
import type { State } from '../../../spec/game-spec';
import { offeredMoves } from '../../../spec/interpreter';
import { costOf } from '../../../spec/moves';
import { stateText } from '../../../spec/opaque-fields';
import type { LossBounds } from '../../proof';
import { storedKey } from '../../replay';
import type { BestMove } from '../../result';
import { glanceAtMoves, measureMove } from '../look-ahead';
import type { Valuation } from '../valuation';
import { symmetricMix } from './symmetric-mix';

const FAR_APART = 1e-3;

/** A side's probabilities, and the loss that they are sure of. */
interface Earning {
  readonly shares: ArrayLike<number>;
  readonly loss: number;
}

/** The mixes that the valuation holds for a real state. Undefined unless it has both. */
export function chosenMixes(values: Valuation, state: State, round: Round): BestMove | undefined {
  const [mine, theirs] = [held(values, state, round, 'mine'), held(values, state, round, 'theirs')];
  return mine && theirs && mixedMove(values, state, round, mine, theirs);
}

/** The same, but a side that has none gets the best by what is known of each pair. It never searches. */
export function bestKnownMixes(values: Valuation, state: State, round: Round): BestMove {
  const { worst, ideal } = values.stakes;
  let pairs: LossBounds[] | undefined;
  const [mine, theirs] = SIDES.map((side) => {
    const known = held(values, state, round, side);
    if (known) return known;
    pairs ??= glanceAtMoves(values, state);
    return bestAgainst(values, pairs, round, side);
  });
  // Where the bounds are far apart and no mix is known to earn anything, an even one is at least hard to read.
  const orEven = (known: Earning, nothing: number, items: readonly unknown[]): Earning =>
    known.loss === nothing && mine.loss - theirs.loss > FAR_APART
      ? { ...known, shares: items.map(() => 1 / items.length) }
      : known;
  return mixedMove(values, state, round, orEven(mine, worst, round.mine), orEven(theirs, ideal, round.theirs));
}

/** LossBounds on what each pair loses in all, row after row. */
export function measurePairs(values: Valuation, state: State): LossBounds[] {
  return offeredMoves(values.topology.search.problem.rules, state).map((pair) => {
    // A pair cannot reject itself.
    const { loss, lower, upper } = measureMove(values, state, pair) as LossBounds & { loss: number };
    return { lower: loss + lower, upper: loss + upper };
  });
}

function shapeOf({ mine, theirs }: Round): MatrixShape {
  return { rows: mine.length, columns: theirs.length };
}

function held(values: Valuation, state: State, round: Round, side: Side): Earning | undefined {
  const { topology } = values;
  const { search } = topology;
  const node = topology.nodeOf(storedKey(search.problem, state));
  if (node < 0) return undefined;
  const stored = search.problem.uses.canonical ? topology.stateOf(node) : state;
  const { opaque } = search.problem.rules;
  const isSymmetric = stored !== state && stateText(stored, opaque) !== stateText(state, opaque);
  const storedRound = isSymmetric ? roundIn(search.problem.rules, stored) : round;
  if (!storedRound) return undefined;
  const shape = shapeOf(storedRound);
  let shares = values.rounds.mixes.of(node, side, shape);
  if (shares && isSymmetric)
    shares = symmetricMix(search.problem, side, shares, { ...shape, state: stored }, { ...shapeOf(round), state });
  return shares && { shares, loss: side === 'mine' ? values.upper(node) : values.lower(node) };
}

function bestAgainst(values: Valuation, pairs: readonly LossBounds[], round: Round, side: Side): Earning {
  const { matrix } = values.rounds;
  const losses = pairs.map(({ lower, upper }) => (side === 'mine' ? upper : lower));
  matrix.resize(round.mine.length, round.theirs.length).set(losses);
  const loss = matrix.solve();
  keepThreats(matrix, loss, matrix.shares, 0);
  const first = firstOf(side, matrix);
  return { shares: matrix.shares.slice(first, first + countOf(side, matrix)), loss };
}

/** As a move, it names each side's likeliest item. */
function mixedMove(values: Valuation, state: State, round: Round, mine: Earning, theirs: Earning): BestMove {
  const [mix, opponentMix] = [mixOf(round.mine, mine.shares), mixOf(round.theirs, theirs.shares)];
  const [index, reply] = [likeliest(mix), likeliest(opponentMix)];
  const cost = costOf(offeredMoves(values.topology.search.problem.rules, state)[pairIndex(round, index, reply)], state);
  return {
    action: round.action,
    ...round.mine[index],
    reply,
    cost,
    value: values.stakes.worth(mine.loss),
    mix,
    opponentMix,
  };
}

function likeliest(mix: readonly MixItem[]): number {
  // Rounding must not decide between equal shares.
  return mix.reduce((best, item) => (item.probability > best.probability * (1 + 1e-9) ? item : best)).index;
}
