import type { Seat } from '@turnwise/numerics';
import { BOTH } from '../compile/successor-generator';
import { choicesAmong, type OwnMove, refuseGiveaway } from '../play/past';
import type { NodeId } from '../search/contract';
import { ENDING_NODES, FIRST_STATE, ROOT } from '../search/graph/state-registry';
import { Topology } from '../search/graph/topology';
import type { Search } from '../search/search';
import type { Column } from '../search/stores/memory';
import { viewOf } from '../spec/ask';
import { RuleError, TurnwiseError } from '../spec/errors';
import type { State } from '../spec/game-spec';
import { describeMisfit } from '../spec/misfit';
import type { MoveRef } from '../spec/moves';
import { Interner } from './interner';

/** What is noted of each node: both sides' views, both sides' offers, and how far the search for a cycle has come. */
const [VIEW, OFFER, NEXT_OUTCOME, NOTES] = [0, 2, 4, 5];
const UNKNOWN = -1;
const DONE = -2;
/** Running a view in the interpreter takes about as long as this many moves on the fast path. */
const VIEW_PRICE = 32;

/** The game's true states, with what each side sees of them and is offered in them. Views and offers are numbered. */
export class ObservedGraph extends Topology {
  private readonly views: Interner;
  private readonly offers = new Map<string, number>();
  private readonly notes: Column<Int32Array>;
  private noted = 0;

  constructor(search: Search) {
    super(search, { keepsMoves: true });
    this.views = new Interner(search.budget, search.problem.codec.width);
    this.notes = search.budget.memory.ints();
  }

  /** Expands the whole game depth first, and throws if play can return to a state. */
  refuseEndless(): void {
    const line: NodeId[] = [];
    const enter = (node: NodeId): void => {
      this.expand(node);
      this.note(node, NEXT_OUTCOME, this.firstOutcome(this.firstMove(node)));
      line.push(node);
    };
    for (enter(ROOT); line.length > 0; ) {
      const node = line[line.length - 1];
      const outcome = this.noteOf(node, NEXT_OUTCOME);
      if (outcome === this.firstOutcome(this.endMove(node))) {
        this.note(line.pop() as NodeId, NEXT_OUTCOME, DONE);
        continue;
      }
      this.note(node, NEXT_OUTCOME, outcome + 1);
      const next = this.target(outcome);
      if (next < FIRST_STATE || this.noteOf(next, NEXT_OUTCOME) === DONE) continue;
      if (this.noteOf(next, NEXT_OUTCOME) !== UNKNOWN)
        throw new TurnwiseError(this.place(new RuleError(ENDLESS, undefined), next).message);
      enter(next);
    }
  }

  /** How many choices a side has in an expanded state: 0 if it is not its turn. */
  choiceCount(node: NodeId, side: Seat): number {
    if (this.mover(node) === BOTH) return side === 0 ? this.shapeOf(node).rows : this.columns(node);
    return this.mover(node) === side ? this.endMove(node) - this.firstMove(node) : 0;
  }

  /** Whether a side is to choose in an expanded state. The player may yet have no move, and so lose. */
  isToChoose(node: NodeId, side: Seat): boolean {
    return this.mover(node) === BOTH || this.mover(node) === side;
  }

  choices(node: NodeId, side: Seat): OwnMove[] {
    const state = this.stateOf(node);
    const moves: MoveRef[] = [];
    for (let move = this.firstMove(node); move < this.endMove(node); move++)
      moves.push(this.moveRef(this.moveId(move), state));
    return this.placing(node, () => choicesAmong(moves, state, side));
  }

  /** Throws unless a side that is to choose in both of these states has the same choices. */
  refuseGiveaway(one: NodeId, other: NodeId, side: Seat): void {
    if (one === other || this.offerId(one, side) === this.offerId(other, side)) return;
    refuseGiveaway(
      side,
      [one, other].map((node) => [this.stateOf(node), this.choices(node, side)]),
    );
  }

  offerId(node: NodeId, side: Seat): number {
    if (this.noteOf(node, OFFER + side) !== UNKNOWN) return this.noteOf(node, OFFER + side);
    const text = JSON.stringify(this.choices(node, side));
    if (!this.offers.has(text)) {
      this.search.budget.ledger.charge(2 * text.length + 64);
      this.offers.set(text, this.offers.size);
    }
    return this.note(node, OFFER + side, this.offers.get(text) as number);
  }

  viewId(node: NodeId, side: Seat): number {
    if (this.noteOf(node, VIEW + side) !== UNKNOWN) return this.noteOf(node, VIEW + side);
    const { rules, codec } = this.search.problem;
    this.search.budget.clock.tick(VIEW_PRICE);
    codec.encode(
      this.placing(node, () => viewOf(rules, this.stateOf(node), side)),
      this.views.key,
      0,
    );
    return this.note(node, VIEW + side, this.views.intern());
  }

  viewWithId(id: number): State {
    return this.search.problem.codec.decode(this.views.keys, id * this.views.key.length);
  }

  /** The id of a view that a caller has handed over, or -1. */
  findView(view: State): number {
    const { rules, codec } = this.search.problem;
    if (describeMisfit(rules.state, view)) return UNKNOWN;
    codec.encode(view, this.views.key, 0);
    return this.views.find();
  }

  /**
   * Plays a move with this chance, and adds the chance of each state or ending that it leads to into `reached`.
   * Returns its share of the expected loss, apart from that of the endings.
   */
  spread(move: number, chance: number, reached: Map<NodeId, number>): number {
    const { edges } = this;
    let loss = 0;
    let paused: Map<NodeId, number> | undefined;
    const play = (played: number, weight: number): void => {
      const end = this.firstOutcome(played + 1);
      loss += weight * edges.losses.data[played];
      this.search.budget.clock.tickQuickly(8 * (end - this.firstOutcome(played)));
      for (let outcome = this.firstOutcome(played); outcome < end; outcome++) {
        const next = this.target(outcome);
        const isPause = next >= FIRST_STATE && !this.isState(next);
        if (isPause) paused ??= new Map();
        const sums = isPause && paused ? paused : reached;
        // What can happen must not round to "never": a certain win depends on the difference.
        sums.set(next, (sums.get(next) ?? 0) + Math.max(weight * edges.probability(outcome), Number.MIN_VALUE));
      }
    };
    play(move, chance);
    // Nobody sees a state between two steps. A map's loop also visits what is added on the way.
    for (const [node, weight] of paused ?? []) {
      paused?.delete(node);
      this.expand(node);
      play(this.firstMove(node), weight);
    }
    return loss;
  }

  /** The ending that a node is, if it is one. */
  endingAt(node: NodeId): keyof typeof ENDING_NODES | undefined {
    return ENDING_NAMES[node];
  }

  private placing<T>(node: NodeId, work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw error instanceof RuleError ? this.place(error, node) : error;
    }
  }

  private noteOf(node: NodeId, kind: number): number {
    return node < this.noted ? this.notes.data[NOTES * node + kind] : UNKNOWN;
  }

  private note(node: NodeId, kind: number, value: number): number {
    if (node >= this.noted) {
      this.notes.reserve(NOTES * this.size).fill(UNKNOWN, NOTES * this.noted, NOTES * this.size);
      this.noted = this.size;
    }
    this.notes.data[NOTES * node + kind] = value;
    return value;
  }
}

const ENDING_NAMES = Object.keys(ENDING_NODES) as (keyof typeof ENDING_NODES)[];

const ENDLESS =
  'Play can return to this state, and a game with a view that can go on for ever cannot be solved. Count the turns in the state, and end the game at a limit. Or measure it as it is, with simulate and bot.';
