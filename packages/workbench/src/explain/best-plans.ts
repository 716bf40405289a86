import { isOptimal, lineFrom, OPPONENT, ROOT, type WholeGame } from '@turnwise/core/internal';
import { type NamedMove, nameOf } from '../plain-data';

/** A plan that is worse than the best. */
export interface LesserPlan {
  /** What it costs or scores. */
  readonly value: number;
  /** Its moves. An opponent's are its best. */
  readonly moves: readonly NamedMove[];
}

/** A plan that is not yet built: it follows `earlier` up to `turn`, makes `move`, and then plays best. */
interface Branch {
  readonly earlier: readonly number[];
  readonly turn: number;
  readonly move: number;
  /** The total regret of its moves. */
  readonly regret: number;
}

/**
 * The best few plans, in order, by Lawler's method (Lawler, 1972): each plan deviates from an earlier one, after that
 * one's own deviation, so none comes twice.
 * The chosen moves make progress, so every plan ends, even where free loops exist.
 */
export function bestPlans(
  { values, choose }: WholeGame,
  count: number,
): { plans: NamedMove[][]; nextBest: LesserPlan[] } {
  const { topology, stakes } = values;
  const { search } = topology;
  const branches: Branch[] = [{ earlier: [], turn: 0, move: topology.firstMove(ROOT), regret: 0 }];
  const offer = (branch: Branch): void => {
    branches.splice(branches.findLastIndex(({ regret }) => regret <= branch.regret) + 1, 0, branch);
    branches.length = Math.min(branches.length, count);
  };

  const plans: NamedMove[][] = [];
  const nextBest: LesserPlan[] = [];
  for (const { earlier, turn, move: first, regret } of branches) {
    const moves = [...earlier.slice(0, turn), first];
    for (const { move } of lineFrom(values, topology.after(first), choose)) moves.push(move);
    const named = moves.slice(1).map((move, at) => nameOf(topology, topology.after(moves[at]), move));
    if (regret === 0) plans.push(named);
    else {
      const last = topology.after(moves[moves.length - 1]);
      const loss = moves.reduce((sum, move) => sum + topology.edges.losses.data[move], values.upper(last));
      nextBest.push({ value: stakes.worth(loss), moves: named });
    }

    for (let later = turn + 1; later < moves.length; later++) {
      const node = topology.after(moves[later - 1]);
      for (let move = topology.firstMove(node); move < topology.endMove(node); move++) {
        search.budget.clock.tick(1);
        const rest = values.upper(topology.after(move));
        if (move === moves[later] || rest === stakes.worst) continue;
        const isBest = isOptimal(values, node, move);
        if (!isBest && topology.mover(node) === OPPONENT) continue;
        const givenAway = isBest ? 0 : values.loss(node, move) + rest - values.upper(node);
        offer({ earlier: moves, turn: later, move, regret: regret + givenAway });
      }
    }
  }
  return { plans, nextBest };
}
