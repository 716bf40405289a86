// Without dice, many moves often keep the value. A second valuation, of those moves alone, tells them apart.
import { OPPONENT, PLAYER } from '../../compile/successor-generator';
import { actionOf } from '../../compile/tags';
import { costOf } from '../../spec/moves';
import type { NodeId } from '../contract';
import { Memory } from '../stores/memory';
import type { MoveChooser } from './line';
import { ROOT } from './state-registry';
import type { Topology } from './topology';
import { Valuation, type Variant } from './valuation';
import { valueAll } from './walk';

/** Best play, with its ties broken. */
export interface BrokenTies {
  readonly choose: MoveChooser;
  /** Under `tieBreak`, what that play costs. */
  readonly cost: number | undefined;
  /** The same for every node. */
  readonly costs?: Valuation;
}

/** Whether a move keeps the value of its node, in a game without dice. */
export function isOptimal(values: Valuation, node: NodeId, move: number): boolean {
  return values.stakes.earns(values.upper(node), values.loss(node, move), values.upper(values.topology.after(move)));
}

/**
 * Chooses the cheapest of the best plays under `tieBreak`, and otherwise the quickest win and the longest defence.
 * Every node must have its value and its moves.
 */
export function breakTies(values: Valuation): BrokenTies {
  const { topology, stakes } = values;
  const { rules } = topology.search.problem;
  const { memory, ledger } = topology.search.budget;
  if (rules.hasLuck) return { choose: (node) => values.choice(node), cost: undefined };

  let hasCycle = false;
  const amongOptimal = (turnLoss: Variant['turnLoss'], maximiser: number): Valuation => {
    const keeps = (node: NodeId, move: number): boolean => isOptimal(values, node, move);
    const lengths = new Valuation(topology, stakes.lengthOfPlay(), memory, { keeps, turnLoss, maximiser });
    hasCycle = valueAll(lengths, new Memory(ledger), topology.nodes());
    return lengths;
  };
  const hurry = amongOptimal(rules.spec.tieBreak ? (node, move) => costAt(topology, node, move) : () => 1, OPPONENT);
  const quickest: MoveChooser = (node) => (hurry.upper(node) < Infinity ? hurry : values).choice(node);
  if (rules.spec.tieBreak) return { choose: quickest, cost: hurry.upper(ROOT), costs: hurry };

  // A player who is only behind on points must not stall where that could go on for ever, which would lose outright.
  const mayStallBehind = stakes.countsGain && (stakes.endlessIsDraw || !hasCycle);
  let stall: Valuation | undefined;
  const choose: MoveChooser = (node) => {
    const isLosing = values.upper(node) === stakes.worst || (mayStallBehind && values.upper(node) > 0);
    if (!isLosing) return quickest(node);
    stall ??= amongOptimal(() => 1, PLAYER);
    const isEndless = stall.upper(node) === Infinity && topology.mover(node) === OPPONENT;
    return (isEndless ? values : stall).choice(node);
  };
  return { choose, cost: undefined };
}

/** What the move of a turn costs, under any objective. */
export function costAt(topology: Topology, node: NodeId, move: number): number {
  const { cost } = actionOf(topology.search.problem.rules, topology.moveId(move));
  if (typeof cost === 'number') return cost;
  const state = topology.stateOf(node);
  return costOf(topology.moveRef(topology.moveId(move), state), state);
}
