import { freeze } from 'immer';
import { findMove, type MoveName } from '../../play/play';
import type { NodeId } from '../../search/contract';
import { FIRST_STATE, type Graph } from '../../search/graph/graph';
import type { Search } from '../../search/search';
import { RuleError, TurnwiseError } from '../../spec/errors';
import type { State } from '../../spec/game-spec';
import { guard, labelOf } from '../../spec/interpreter';
import { showValue } from '../../spec/show';
import type { MoveFilter } from '../variant';

/**
 * A fixed way to play: from a frozen state to a move. The move is an action's name, a move's label, or
 * `{ action, item }`. It is asked at the opponent's turns too; undefined there lets the opponent play its best reply.
 */
export type Strategy<S = State> = (state: S) => MoveName | string | undefined;

/** A strategy is asked twice in this many states, to catch one that is random or has a memory. */
const SPOT_CHECKS = 64;

const ANY_MOVE = -1;

/** Asks a strategy for its moves, as a variant of the game comes to need them. */
export class StrategyReader {
  /** Whether the strategy has chosen for the opponent anywhere. */
  leadsOpponent = false;
  /** Whether it has left the opponent a choice anywhere. */
  freesOpponent = false;
  private asked = 0;
  private node = -1;
  private move = ANY_MOVE;

  constructor(
    private readonly search: Search,
    private readonly graph: Graph,
    private readonly strategy: Strategy,
    private readonly asksForOpponent: boolean,
  ) {}

  readonly keeps: MoveFilter = (node, move) => {
    if (node !== this.node) this.move = this.moveAt(node);
    this.node = node;
    return this.move === ANY_MOVE || this.move === move;
  };

  private moveAt(node: NodeId): number {
    const { graph } = this;
    const isOpponent = graph.isOpponent(node);
    try {
      const move = isOpponent && !this.asksForOpponent ? ANY_MOVE : this.ask(node);
      if (this.asked++ < SPOT_CHECKS && move !== ANY_MOVE && this.ask(node) !== move) {
        throw new TurnwiseError('The strategy chose two different moves in one state, but it must be pure.');
      }
      if (isOpponent && graph.endMove(node) - graph.firstMove(node) > 1) {
        this.leadsOpponent ||= move !== ANY_MOVE;
        this.freesOpponent ||= move === ANY_MOVE;
      }
      return move;
    } catch (error) {
      if (!(error instanceof TurnwiseError)) throw error;
      const fault = error instanceof RuleError ? error : new RuleError(error.message, undefined);
      throw graph.expander.place(fault, graph.states, node - FIRST_STATE);
    }
  }

  private ask(node: NodeId): number {
    const { graph } = this;
    this.search.clock.tick(1);
    const state = freeze(graph.stateOf(node), true);
    const answer = guard('The strategy', () => this.strategy(state));
    if (answer === undefined && graph.isOpponent(node)) return ANY_MOVE;
    const move = this.match(node, state, answer);
    if (move !== undefined) return move;

    const labels = this.movesOf(node).map((legal) => labelOf(graph.moveRef(graph.moveId(legal), state), state));
    const advice = graph.isOpponent(node) ? " It is the opponent's turn: return undefined for its best reply." : '';
    throw new TurnwiseError(
      `The strategy returned ${showValue(answer)}, which does not name one legal move. Legal moves: ${labels.join(', ')}.${advice}`,
    );
  }

  private match(node: NodeId, state: State, answer: ReturnType<Strategy>): number | undefined {
    const { graph } = this;
    const moves = this.movesOf(node);
    const refOf = (move: number) => graph.moveRef(graph.moveId(move), state);
    const name: MoveName | undefined = typeof answer === 'string' ? { action: answer } : answer;
    const named = moves.filter((move) => graph.actionName(move) === name?.action);
    if (name?.item === undefined && name?.index === undefined) {
      return named.length === 1 ? named[0] : moves.find((move) => labelOf(refOf(move), state) === answer);
    }
    if (name.index !== undefined) return named.find((move) => refOf(move).index === name.index);
    const same = named.find((move) => refOf(move).item === name.item);
    if (same !== undefined || named.length === 0) return same;
    const { index } = findMove(this.search.rules, state, name);
    return named.find((move) => refOf(move).index === index);
  }

  private movesOf(node: NodeId): number[] {
    const moves: number[] = [];
    for (let move = this.graph.firstMove(node); move < this.graph.endMove(node); move++) moves.push(move);
    return moves;
  }
}
