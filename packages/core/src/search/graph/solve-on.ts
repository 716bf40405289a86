import { PLAYER } from '../../compile/machine';
import { legalMoves } from '../../play/play';
import { TurnwiseError } from '../../spec/errors';
import type { State } from '../../spec/game-spec';
import type { NodeId } from '../contract';
import type { SolveFrom } from '../plan';
import { storedKey } from '../replay';
import type { Policy } from '../result';
import type { StopReason } from '../stopped';
import type { Graph } from './graph';
import { boundsAfter } from './look-ahead';
import { chosenIn } from './policy';
import { ROOT } from './topology';
import { NO_CHOICE } from './valuation';

/**
 * Best moves in a graph whose start is solved. A proof leaves most states open, so it solves on from the state that it
 * is asked about, in the same graph. `search` lets an engine settle the graph's root.
 */
export function solvingOn(graph: Graph, search: () => StopReason | undefined, solveFrom: SolveFrom): Policy {
  const { topology, valuation } = graph;
  /** Best play that rests on neither `canonical` nor `guarantee`. Once it is needed, play keeps to it. */
  let plain: Policy | undefined;

  const settle = (node: NodeId): void => {
    graph.root = node;
    const stop = valuation.isSettled(node) ? undefined : search();
    if (!valuation.isSettled(node))
      throw new TurnwiseError(`The policy met the limit on ${stop} while solving on from a state. Raise maxMemory.`);
  };

  /** Returns whether the node's choice can be trusted. */
  const findChoice = (state: State): boolean => {
    const { lower, upper } = boundsAfter(valuation, { state, ending: undefined });
    const node = topology.add(storedKey(topology.search, state), ROOT, lower, upper);
    settle(node);
    if (valuation.choice(node) !== NO_CHOICE) return true;
    topology.expand(node);
    valuation.reopen(node);
    valuation.backUp(node);
    topology.release(node);
    settle(node);
    return topology.mover(node) !== PLAYER || valuation.upper(node) === graph.worst || !leadsBack(graph, node);
  };

  return (state) => {
    if (plain) return plain(state);
    const settledChoice = (node: NodeId): number => (valuation.isSettled(node) ? valuation.choice(node) : NO_CHOICE);
    const known = chosenIn(valuation, settledChoice, state);
    if (known || legalMoves(topology.search.rules, state).length === 0) return known;
    let found: ReturnType<Policy>;
    const stop = topology.search.attempt(() => {
      if (findChoice(state)) found = chosenIn(valuation, settledChoice, state);
    });
    if (found) return found;
    const fresh = solveFrom(state);
    if (fresh.status === 'stopped')
      throw new TurnwiseError(
        `The policy met the limit on ${stop ?? fresh.reason} while solving on from a state. Raise maxMemory.`,
      );
    plain = fresh.policy;
    return plain?.(state);
  };
}

/** Whether the player's choices can lead from a node back to it. Two states may each be safe on the other's guarantee. */
function leadsBack({ topology, valuation }: Graph, start: NodeId): boolean {
  const ahead = new Set([start]);
  for (const node of ahead) {
    topology.expand(node);
    const targets: NodeId[] = [];
    for (let move = topology.firstMove(node); move < topology.endMove(node); move++) {
      if (topology.mover(node) === PLAYER && topology.moveId(move) !== valuation.choice(node)) continue;
      for (let outcome = topology.firstOutcome(move); outcome < topology.firstOutcome(move + 1); outcome++)
        targets.push(topology.target(outcome));
    }
    topology.release(node);
    if (targets.includes(start)) return true;
    for (const target of targets) if (target > ROOT) ahead.add(target);
  }
  return false;
}
