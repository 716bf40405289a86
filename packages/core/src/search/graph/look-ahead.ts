// A real state's moves, measured by the plain rules against what a valuation knows. Nothing is stored.

import { boundOf, isOpponentTurn } from '../../spec/ask';
import type { State } from '../../spec/game-spec';
import { type Outcome, offeredMoves } from '../../spec/interpreter';
import { costOf, type MoveRef } from '../../spec/moves';
import { outcomesOf, type RunLimit } from '../../spec/outcomes';
import type { LossBounds } from '../proof';
import { storedKey } from '../replay';
import type { Valuation } from './valuation';

/** A policy must answer at once, so it takes nothing to be known of a move that runs the rules more often than this. */
const MOST_RUNS = 2000;
/** Where there are many moves, they share this many runs, though each gets a few. */
const MOST_RUNS_IN_ALL = 10_000;
const LEAST_RUNS = 16;

/** What the valuation or, failing that, the hints say of an outcome's state. */
export function boundsAfter(valuation: Valuation, { state, ending }: Pick<Outcome, 'state' | 'ending'>): LossBounds {
  const { topology, stakes } = valuation;
  if (ending) return { lower: stakes.endings[ending], upper: stakes.endings[ending] };
  const key = storedKey(topology.search.problem, state);
  const known = valuation.memo?.recall(key);
  if (known) return { lower: known.loss, upper: known.loss };
  const node = topology.nodeOf(key);
  if (node >= 0) return { lower: valuation.lower(node), upper: valuation.upper(node) };
  const hint = (name: 'bound' | 'guarantee', none: number): number =>
    topology.hints.includes(name)
      ? stakes.clamp(stakes.worth(boundOf(topology.search.problem.rules, state, name)))
      : none;
  return { lower: hint('bound', stakes.ideal), upper: hint('guarantee', stakes.worst) };
}

/** The mean of a move's own loss, and the mean bounds of where it leads. Undefined if the move rejects itself. */
export function measureMove(
  valuation: Valuation,
  state: State,
  move: MoveRef,
  allowance: RunLimit = { runs: Infinity },
): (LossBounds & { readonly loss: number }) | undefined {
  const { rules } = valuation.topology.search.problem;
  const cost = costOf(move, state);
  let [loss, lower, upper, total] = [0, 0, 0, 0];
  for (const outcome of outcomesOf(rules, state, move, allowance)) {
    const after = boundsAfter(valuation, outcome);
    loss += outcome.probability * rules.stakes.loss(cost, outcome.gain);
    lower += outcome.probability * after.lower;
    upper += outcome.probability * after.upper;
    total += outcome.probability;
  }
  if (allowance.runs < 0) return { loss: 0, lower: rules.stakes.ideal, upper: rules.stakes.worst };
  if (total === 0) return undefined;
  return { loss: loss / total, lower: Number.isNaN(lower) ? Infinity : lower / total, upper: upper / total };
}

/** LossBounds on what each legal move loses in all, for a policy, which looks only so far. */
export function glanceAtMoves(valuation: Valuation, state: State): (LossBounds & { readonly move: MoveRef })[] {
  const { rules } = valuation.topology.search.problem;
  const { clock } = valuation.topology.search.budget;
  const moves = offeredMoves(rules, state);
  const runs = Math.max(LEAST_RUNS, Math.min(MOST_RUNS, Math.floor(MOST_RUNS_IN_ALL / moves.length)));
  return moves.flatMap((move) => {
    const allowance = { runs, tick: () => clock.tick(1) };
    const measured = measureMove(valuation, state, move, allowance);
    valuation.topology.search.policyWork.runs += runs - allowance.runs;
    return measured ? { move, lower: measured.loss + measured.lower, upper: measured.loss + measured.upper } : [];
  });
}

/** The move that is sure of the most for whoever moves and, of those, the one with the most hope. */
export function bestKnownMove(
  valuation: Valuation,
  state: State,
): (LossBounds & { readonly move: MoveRef }) | undefined {
  const { rules } = valuation.topology.search.problem;
  const moves = glanceAtMoves(valuation, state);
  const forPlayer = (a: LossBounds, b: LossBounds): number => a.upper - b.upper || a.lower - b.lower || 0;
  const forOpponent = (a: LossBounds, b: LossBounds): number => b.lower - a.lower || b.upper - a.upper || 0;
  return moves.sort(isOpponentTurn(rules, state) ? forOpponent : forPlayer)[0];
}
