import { Stack } from '@turnwise/numerics';
import { TurnwiseError } from '../../spec/errors';
import type { NodeId } from '../contract';
import type { Column, Memory } from '../stores/memory';
import { ROOT } from './state-registry';
import type { Valuation } from './valuation';

/**
 * What an engine says with `settle`. A claim is never part of a proof: core backs the node up itself, and holds the
 * engine to the result. A claim inside a cycle waits until the whole cycle can be backed up.
 */
export class Claims {
  /** By node, or NaN. */
  private readonly losses: Column<Float64Array>;
  /** Pairs of a node and the move that is said to earn its value. */
  private readonly waiting: Stack;
  private size = 0;

  constructor(
    private readonly valuation: Valuation,
    memory: Memory,
  ) {
    this.losses = memory.floats();
    this.waiting = new Stack(memory);
  }

  /** The loss claimed for a node that core has not settled, or NaN. */
  lossOf(node: NodeId): number {
    return node < this.size ? this.losses.data[node] : NaN;
  }

  add(node: NodeId, loss: number, move: number): void {
    const { valuation } = this;
    const { topology, stakes } = valuation;
    const isExpanded = node >= ROOT && node < topology.size && topology.isExpanded(node);
    const isOwnMove = isExpanded && move >= topology.firstMove(node) && move < topology.endMove(node);
    if (!isExpanded || !(isOwnMove || loss === stakes.worst)) {
      throw new TurnwiseError(`The engine settled node ${node} without expanding it, or without one of its moves.`);
    }
    valuation.backUp(node);
    const mayBeTrue = !stakes.exceeds(valuation.lower(node), loss) && !stakes.exceeds(loss, valuation.upper(node));
    if (valuation.isSettled(node) || !mayBeTrue || Number.isNaN(loss)) {
      this.test(node, loss, isOwnMove ? move : -1);
      return;
    }
    const losses = this.losses.reserve(node + 1);
    while (this.size <= node) losses[this.size++] = NaN;
    losses[node] = loss;
    this.waiting.push(node);
    this.waiting.push(isOwnMove ? move : -1);
  }

  /** Tests the claims that are waiting. `backUpFrom` must back up all that a node is known to lead to. */
  testAll(backUpFrom: (node: NodeId) => void): void {
    while (this.waiting.size > 0) {
      const move = this.waiting.pop();
      const node = this.waiting.pop();
      backUpFrom(node);
      this.test(node, this.lossOf(node), move);
    }
  }

  private test(node: NodeId, loss: number, move: number): void {
    const { valuation } = this;
    const { stakes } = valuation;
    const lower = valuation.lower(node);
    const upper = valuation.upper(node);
    if (Number.isNaN(loss) || stakes.differ(lower, loss) || stakes.differ(upper, loss)) {
      const truth =
        lower === upper ? `its moves give ${upper}` : `its moves prove only that it lies between ${lower} and ${upper}`;
      throw this.fault(node, `at the loss ${loss}, but ${truth}`);
    }
    if (move >= 0 && valuation.isRuledOut(node, move))
      throw this.fault(node, 'with a move that does not earn its value');
  }

  private fault(node: NodeId, how: string): TurnwiseError {
    const { engineName } = this.valuation.topology.search.counters;
    return new TurnwiseError(
      `Engine ${engineName} settled node ${node} ${how}. The fault is the engine's, not the game's.`,
    );
  }
}
