import { type Round, RuleError, type State, type Strategy, showValue, TurnwiseError } from '@turnwise/core';
import type { Column, NodeId } from '@turnwise/core/engine';
import {
  actionBit,
  BOTH,
  describeMove,
  frozenCopy,
  itemIndexOf,
  itemsOf,
  labelOf,
  MixStore,
  matchMove,
  OPPONENT,
  readMixes,
  refusingRandom,
  roundIn,
  type Side,
  StrategyChecker,
  sharesOf,
  type Topology,
} from '@turnwise/core/internal';

const ANY_MOVE = -1;
const NOT_ASKED = -2;
const BY_LOT = -3;

export function evenly(count: number): number[] {
  return Array(count).fill(1 / count);
}

/** Asks a strategy for its moves, as a variant of the game comes to need them. */
export class StrategyReader {
  /** Whether the strategy has chosen for the opponent anywhere. */
  leadsOpponent = false;
  /** Whether it has left the opponent a choice anywhere. */
  freesOpponent = false;
  /** Absent for random play. */
  private readonly checker: StrategyChecker | undefined;
  /** By node, so that the strategy is asked once in each state. */
  private readonly answers: Column<Int32Array>;
  private answered = 0;
  private readonly mixes: MixStore;

  constructor(
    private readonly topology: Topology,
    strategy: Strategy | 'random',
    private readonly asksForOpponent: boolean,
  ) {
    if (strategy !== 'random') this.checker = new StrategyChecker(strategy, topology.search.problem.rules.opaque);
    this.answers = topology.search.budget.memory.ints();
    this.mixes = new MixStore(topology.search.budget.memory);
  }

  readonly keeps = (node: NodeId, move: number): boolean => {
    const answer = this.answerAt(node);
    if (answer === BY_LOT) return this.lottery(node)?.[move - this.topology.firstMove(node)] !== 0;
    return answer === ANY_MOVE || answer === move;
  };

  readonly lottery = (node: NodeId): ArrayLike<number> | undefined =>
    this.answerAt(node) === BY_LOT ? this.mixes.of(node, 'mine', this.columnAt(node)) : undefined;

  readonly mix = (node: NodeId, side: Side): number[] | undefined => {
    this.answerAt(node);
    return this.mixes.of(node, side, this.topology.shapeOf(node));
  };

  /** Call once it has been asked all that is needed. */
  finish(): void {
    this.checker?.finish(!this.topology.search.problem.rules.hasLuck);
  }

  private answerAt(node: NodeId): number {
    const answers = this.answers.reserve(node + 1);
    while (this.answered <= node) answers[this.answered++] = NOT_ASKED;
    if (answers[node] === NOT_ASKED) answers[node] = this.moveAt(node);
    return answers[node];
  }

  private moveAt(node: NodeId): number {
    const { topology } = this;
    if (topology.firstMove(node) === topology.endMove(node)) return ANY_MOVE;
    const isOpponent = topology.mover(node) === OPPONENT;
    try {
      if (topology.mover(node) === BOTH) return this.readRound(node);
      const move = isOpponent && !this.asksForOpponent ? ANY_MOVE : this.ask(node);
      if (isOpponent && topology.endMove(node) - topology.firstMove(node) > 1) {
        this.leadsOpponent ||= move !== ANY_MOVE;
        this.freesOpponent ||= move === ANY_MOVE;
      }
      return move;
    } catch (error) {
      if (!(error instanceof TurnwiseError)) throw error;
      const fault = error instanceof RuleError ? error : new RuleError(error.message, undefined);
      throw topology.place(fault, node);
    }
  }

  private readRound(node: NodeId): number {
    const { topology, mixes } = this;
    const { clock } = topology.search.budget;
    clock.tick(1);
    const shape = topology.shapeOf(node);
    const answer = this.checker ? this.askRound(node) : { mine: evenly(shape.rows), theirs: evenly(shape.columns) };
    const theirs = this.asksForOpponent ? answer.theirs : undefined;
    const shares = Float64Array.from([...answer.mine, ...(theirs ?? [])]);
    mixes.set(node, 'mine', shape, shares, 0);
    if (theirs) mixes.set(node, 'theirs', shape, shares, 0);
    this.leadsOpponent ||= shape.columns > 1 && theirs !== undefined;
    this.freesOpponent ||= shape.columns > 1 && theirs === undefined;
    return ANY_MOVE;
  }

  private askRound(node: NodeId): ReturnType<typeof readMixes> {
    const { rules } = this.topology.search.problem;
    const state = frozenCopy(this.topology.stateOf(node), rules.state);
    const given = this.answerIn(state);
    this.review(node, given, 0);
    return readMixes(roundIn(rules, state) as Round, given);
  }

  /** A turn's mix is stored as the player's in a matrix of one column. */
  private columnAt(node: NodeId): { rows: number; columns: number } {
    return { rows: this.topology.endMove(node) - this.topology.firstMove(node), columns: 1 };
  }

  private drawAt(node: NodeId, chances: readonly number[]): number {
    const total = chances.reduce((sum, chance) => sum + chance, 0);
    const shares = Float64Array.from(chances, (chance) => chance / total);
    this.mixes.set(node, 'mine', this.columnAt(node), shares, 0);
    return BY_LOT;
  }

  private readMix(node: NodeId, state: State, mix: readonly unknown[]): number {
    const { topology } = this;
    const choices = this.movesOf(node).map((move) => ({
      item: undefined,
      ...describeMove(topology.moveRef(topology.moveId(move), state), state),
    }));
    this.review(node, mix, 0);
    const side = topology.mover(node) === OPPONENT ? 1 : 0;
    return this.drawAt(node, sharesOf(topology.search.problem.rules, mix, choices, state, side));
  }

  private ask(node: NodeId): number {
    const { topology } = this;
    this.topology.search.budget.clock.tick(1);
    if (!this.checker) return this.drawAt(node, evenly(this.columnAt(node).rows));
    const state = frozenCopy(topology.stateOf(node), topology.search.problem.rules.state);
    const answer = this.answerIn(state);
    if (Array.isArray(answer)) return this.readMix(node, state, answer);
    if (answer === undefined && topology.mover(node) === OPPONENT) {
      this.review(node, answer, 0);
      return ANY_MOVE;
    }
    const move = this.match(node, state, answer);
    const { actions } = topology.search.problem.rules;
    this.review(node, answer, move === undefined ? 0 : actionBit(topology.moveId(move) % actions.length));
    if (move !== undefined) return move;

    const labels = this.movesOf(node).map((legal) => labelOf(topology.moveRef(topology.moveId(legal), state), state));
    const advice =
      topology.mover(node) === OPPONENT ? " It is the opponent's turn: return undefined for its best reply." : '';
    throw new TurnwiseError(
      `The strategy returned ${showValue(answer)}, which does not name one legal move. Legal moves: ${labels.join(', ')}.${advice}`,
    );
  }

  private answerIn(state: State): ReturnType<Strategy> {
    return refusingRandom(() => this.checker?.ask(state)) as ReturnType<Strategy>;
  }

  private review(node: NodeId, answer: unknown, bit: number): void {
    if (this.checker?.isDue(bit)) this.checker.check(() => this.topology.stateOf(node), answer, bit);
  }

  private match(node: NodeId, state: State, answer: ReturnType<Strategy>): number | undefined {
    const { topology } = this;
    const refOf = (move: number) => topology.moveRef(topology.moveId(move), state);
    return matchMove(this.movesOf(node), answer, {
      actionOf: (move) => topology.actionName(move),
      indexOf: (move) => itemIndexOf(topology.search.problem.rules, topology.moveId(move)),
      labelOf: (move) => labelOf(refOf(move), state),
      itemsOf: (move) => itemsOf(refOf(move).action, state),
    });
  }

  private movesOf(node: NodeId): number[] {
    const moves: number[] = [];
    for (let move = this.topology.firstMove(node); move < this.topology.endMove(node); move++) moves.push(move);
    return moves;
  }
}
