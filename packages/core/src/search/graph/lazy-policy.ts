import { OPPONENT, PLAYER } from '../../compile/successor-generator';
import { legalMoves } from '../../play/play';
import { roundIn } from '../../play/round';
import { isOpponentTurn } from '../../spec/ask';
import { TurnwiseError } from '../../spec/errors';
import type { State } from '../../spec/game-spec';
import type { NodeId } from '../contract';
import type { SolveFrom } from '../plan';
import { storedKey } from '../replay';
import type { BestMove, Policy } from '../result';
import { SearchStopped, type StopReason } from '../stopped';
import { NO_CHOICE } from './brackets';
import type { Graph } from './graph';
import { boundsAfter } from './look-ahead';
import { bestKnownIn, chosenIn, policyUntil } from './policy';
import { ROOT } from './state-registry';

/** How a finished search can go on. */
export interface Continuation {
  readonly solveFrom: SolveFrom;
  /** Lets a built-in engine settle the graph's root. */
  readonly solveOn: () => StopReason | undefined;
}

/** A policy that solves on demand: it finds moves in the states that a search left open, in the search's own graph. */
export class LazyPolicy {
  /** Best play that rests on neither `canonical` nor `guarantee`. Once it is needed, play keeps to it. */
  private plain: Policy | undefined = undefined;
  /** Nodes whose bounds stay apart however long the search: above a cycle of rounds with a value that no mix attains. */
  private readonly unattained = new Set<NodeId>();

  constructor(
    private readonly graph: Graph,
    private readonly continuation: Continuation,
  ) {}

  /** The best move. A proof leaves most states open, so this solves on from the one that it is asked about. */
  best(state: State): BestMove | undefined {
    if (this.plain) return this.plainMove(state);
    const { topology, valuation } = this.graph;
    const settledChoice = (node: NodeId): number => (valuation.isSettled(node) ? valuation.choice(node) : NO_CHOICE);
    const known = chosenIn(valuation, settledChoice, state);
    if (known || legalMoves(topology.search.problem.rules, state).length === 0) return known;
    let isSound = false;
    let isUnattained = false;
    topology.search.budget.attempt(() => {
      const node = this.nodeFor(state);
      isSound = this.settle(node) && (valuation.choice(node) !== NO_CHOICE || this.earn(node, true));
      isUnattained = this.unattained.has(node);
    });
    if (isUnattained) return this.bestKnown(state);
    return (isSound && chosenIn(valuation, settledChoice, state)) || this.solveAfresh(state);
  }

  /** The best move known. It searches only where `guarantee` has promised more than one move can be seen to earn. */
  bestKnown(state: State): BestMove | undefined {
    if (this.plain) return this.plainMove(state);
    const { topology, valuation, worst } = this.graph;
    const { search } = topology;
    let isSound = true;
    if (
      topology.hints.includes('guarantee') &&
      (!isOpponentTurn(search.problem.rules, state) || roundIn(search.problem.rules, state))
    ) {
      search.budget.attempt(() => {
        const node = this.nodeFor(state);
        if (valuation.choice(node) === NO_CHOICE && valuation.upper(node) < worst) isSound = this.earn(node, false);
      });
    }
    return isSound ? bestKnownIn(valuation, state) : this.solveAfresh(state);
  }

  private nodeFor(state: State): NodeId {
    const { topology, valuation } = this.graph;
    const { lower, upper } = boundsAfter(valuation, { state, ending: undefined });
    return topology.add(storedKey(topology.search.problem, state), ROOT, lower, upper);
  }

  private settle(node: NodeId): boolean {
    const { graph } = this;
    graph.root = node;
    if (graph.isSettled(node) || this.unattained.has(node)) return graph.isSettled(node);
    if (!this.continuation.solveOn() && !graph.isSettled(node)) this.unattained.add(node);
    // A search that was stopped leaves moves that lack their settled outcomes.
    graph.topology.release(node);
    return graph.isSettled(node);
  }

  /** Finds a move that earns what only a hint has promised so far. Returns whether it can be trusted. */
  private earn(node: NodeId, mustBeBest: boolean): boolean {
    const { topology, valuation, worst } = this.graph;
    const promise = valuation.upper(node);
    topology.expand(node);
    const isEarned = valuation.isRound(node)
      ? valuation.rounds.mixOf(node, 'mine') !== undefined
      : topology.mover(node) === OPPONENT;
    valuation.reopen(node);
    valuation.backUp(node);
    topology.release(node);
    if ((mustBeBest || valuation.stakes.exceeds(valuation.upper(node), promise)) && !this.settle(node)) return false;
    return isEarned || valuation.upper(node) === worst || !leadsBack(this.graph, node);
  }

  private solveAfresh(state: State): BestMove | undefined {
    const fresh = this.continuation.solveFrom(state);
    if (fresh.status === 'stopped' && fresh.reason === 'aborted') throw new SearchStopped('aborted');
    if (fresh.status === 'stopped' && fresh.reason !== 'incomplete') {
      throw new TurnwiseError(
        `The policy met the limit on ${fresh.reason} while solving on from a state. Raise maxMemory.`,
      );
    }
    this.plain = fresh.policy;
    return this.plainMove(state) ?? bestKnownIn(this.graph.valuation, state);
  }

  private plainMove(state: State): BestMove | undefined {
    return this.plain && policyUntil(this.plain, this.graph.topology.search.budget.clock.signal)(state);
  }
}

/** Whether the player's choices can lead from a node back to it. Each of two states may rely on the other's guarantee, and play never end. */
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
