import type { Seat } from '@turnwise/numerics';
import type { OwnMove, Past } from '../play/past';
import type { MoveName } from '../play/play';
import type { NodeId } from '../search/contract';
import type { BestMove, Policy } from '../search/result';
import { endingOf, sidesIn } from '../spec/ask';
import { TurnwiseError } from '../spec/errors';
import type { State } from '../spec/game-spec';
import { costOf } from '../spec/moves';
import { showValue } from '../spec/show';
import { refuse } from '../spec/validate';
import type { ObservedGraph } from './observed-graph';

/** Best play in an information set. */
export interface InformationSetChoice {
  /** One of its states. */
  readonly node: NodeId;
  /** By choice. */
  readonly shares: ArrayLike<number>;
  /** What the player can expect to lose from here, by what the side knows. */
  readonly loss: number;
}

/** Null where the side has no choice to make, and undefined where no play gives it that view and that past. */
export type Decide = (view: State, past: Past, side: Seat) => InformationSetChoice | null | undefined;

export function placeOfMove(choices: readonly OwnMove[], { action, index = 0 }: MoveName): number {
  return choices.findIndex((choice) => choice.action === action && choice.index === index);
}

/** A policy that takes a view and a past. */
export function policyBy(graph: ObservedGraph, decide: Decide): Policy {
  return (view, past = [], asked) => {
    if (!Array.isArray(past)) refuse('The past', past, 'a list of { view, move }');
    const sides = asked === undefined ? sidesIn(graph.search.problem.rules) : [asked];
    const decisions = sides.map((side) => decide(view, past, side));
    if (decisions.every((decision) => decision === undefined)) {
      if (endingOf(graph.search.problem.rules, view)) return undefined;
      throw new TurnwiseError(
        `No play of this game shows a side ${showValue(view)} after that past. A policy takes a view, not the state, and then each earlier view with the side's own move, as in [{ view, move }].`,
      );
    }
    const [first, second] = decisions.flatMap((decision, at) => (decision ? bestMove(graph, decision, sides[at]) : []));
    return second ? { ...first, opponentMix: second.mix } : first;
  };
}

function bestMove(graph: ObservedGraph, { node, shares, loss }: InformationSetChoice, side: Seat): BestMove | never[] {
  const choices = graph.choices(node, side).map((choice, at) => ({ ...choice, probability: shares[at] }));
  if (choices.length === 0) return [];
  const likeliest = choices.reduce((best, choice) => (choice.probability > best.probability ? choice : best));
  const { probability: _, ...move } = likeliest;
  const state = graph.stateOf(node);
  const place = choices.indexOf(likeliest) * (side === 0 ? graph.columns(node) || 1 : 1);
  const cost = costOf(graph.moveRef(graph.moveId(graph.firstMove(node) + place), state), state);
  const mix = choices.filter(({ probability }) => probability > 0);
  return { ...move, cost, value: graph.search.problem.rules.stakes.worth(loss), mix };
}
