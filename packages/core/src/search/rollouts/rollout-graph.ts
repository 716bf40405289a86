import { REJECTED } from '../../compile/sampler';
import { ENDINGS, moveIdOf } from '../../compile/tags';
import { Interruption } from '../../spec/errors';
import type { State } from '../../spec/game-spec';
import { offeredMoves } from '../../spec/interpreter';
import { type MoveRef, nameOfItem } from '../../spec/moves';
import { scramble } from '../../spec/random-stream';
import type { NodeId } from '../contract';
import type { Search } from '../search';
import { Stepper } from '../stepper';
import { KeyIndex } from '../stores/key-index';
import type { Column } from '../stores/memory';
import { Nodes } from '../stores/nodes';

/** Moves are told apart by a hash below this. */
export const CODES = 2 ** 13;
/** In place of a target: the move ends the game well, or it loses, rejects itself or fails. */
export const SUCCESS = -1;
export const DEAD_END = -2;
const UNTRIED = -3;
/** The graph is emptied once it holds so many moves, or fills this share of the memory that was free at first. */
const MOST_MOVES = 2 ** 19;
const SHARE_OF_MEMORY = 1 / 32;
const BYTES_PER_MOVE = 20;

/**
 * A cache of the states and moves that rollouts have tried. Most rollouts differ little from the last, and so run few
 * rules. A rule that fails only ends a line: it is for the proof to report the faults that matter.
 */
export class RolloutGraph {
  readonly states: Nodes;
  /** By state: its first move. Its last comes before the next state's first. */
  readonly firstMoves: Column<Int32Array>;
  /** By move: a hash of its label. A position in a list would mean something else in each state. */
  readonly codes: Column<Int32Array>;
  /** By move, once `target` has been asked: what it loses, with any ending. */
  readonly losses: Column<Float64Array>;
  private readonly ids: Column<Int32Array>;
  private readonly targets: Column<Int32Array>;
  private readonly index: KeyIndex;
  private readonly stepper: Stepper;
  private readonly start: Int32Array;
  private readonly mostMoves: number;

  constructor(private readonly search: Search) {
    const { codec, opening } = search.problem;
    const { memory, clock, ledger } = search.budget;
    this.states = new Nodes(memory, codec.width, Infinity);
    [this.firstMoves, this.codes, this.ids, this.targets] = [
      memory.ints(),
      memory.ints(),
      memory.ints(),
      memory.ints(),
    ];
    this.losses = memory.floats();
    this.index = new KeyIndex(memory, clock, this.states.keys, codec.width, codec.bits);
    this.stepper = new Stepper(search.problem);
    this.start = codec.keyOf(opening.state);
    this.mostMoves = Math.min(MOST_MOVES, (SHARE_OF_MEMORY * ledger.free) / (BYTES_PER_MOVE + 4 * codec.width));
    this.firstMoves.reserve(1)[0] = 0;
  }

  /** The start. Earlier ids may mean nothing after this. */
  root(): NodeId {
    if (this.firstMoves.data[this.states.size] > this.mostMoves) {
      this.states.size = 0;
      this.index.clear();
    }
    return this.states.size > 0 ? 0 : this.idOf(this.start);
  }

  target(state: NodeId, move: number): NodeId {
    if (this.targets.data[move] === UNTRIED) {
      const target = this.play(state, move);
      this.targets.data[move] = target;
    }
    return this.targets.data[move];
  }

  private play(state: NodeId, move: number): NodeId {
    const { stepper, search } = this;
    const { stakes } = search.problem.rules;
    search.budget.clock.tick(1);
    const result = this.attempt(() => stepper.play(this.states.keys.data, state, this.ids.data[move])) ?? REJECTED;
    if (result === REJECTED) return DEAD_END;
    const ending = ENDINGS[result];
    this.losses.data[move] = stakes.loss(stepper.job.cost, stepper.job.gain) + (ending ? stakes.endings[ending] : 0);
    if (!ending) return this.idOf(stepper.job.next);
    return stakes.isSuccess(ending) ? SUCCESS : DEAD_END;
  }

  private idOf(key: Int32Array): NodeId {
    const { index, states, search } = this;
    index.prepare(key, 1, states.size);
    const slot = index.slotOf(key, 0);
    if (index.idIn(slot) >= 0) return index.idIn(slot);

    const first = this.firstMoves.reserve(states.size + 2)[states.size];
    const count = this.attempt(() => this.addMoves(this.stepper.stateAt(key, 0), first)) ?? 0;
    states.reserve(1);
    index.put(slot, 0, states.add(key, 0, -1));
    this.firstMoves.data[states.size] = first + count;
    search.counters.expanded++;
    search.budget.clock.tick(count);
    return states.size - 1;
  }

  private addMoves(state: State, first: number): number {
    const { rules } = this.search.problem;
    const offers = offeredMoves(rules, state);
    for (const column of [this.codes, this.ids, this.targets, this.losses]) column.reserve(first + offers.length);
    for (let at = 0; at < offers.length; at++) {
      const { action, index } = offers[at];
      this.ids.data[first + at] = moveIdOf(rules, action, index);
      this.codes.data[first + at] = codeOf(nameOf(offers[at], state), moveIdOf(rules, action, 0));
      this.targets.data[first + at] = UNTRIED;
    }
    return offers.length;
  }

  private attempt(runRules: () => number): number | undefined {
    try {
      return runRules();
    } catch (error) {
      if (error instanceof Interruption) throw error;
      return this.stepper.leavesFrozenRecords() ? this.attempt(runRules) : undefined;
    }
  }
}

/** What tells a move from the others of its action. */
function nameOf({ action: { label }, item }: MoveRef, state: State): string {
  if (typeof label === 'function') return String(label(state, item));
  return typeof item === 'object' ? nameOfItem(item) : String(item);
}

function codeOf(name: string, action: number): number {
  let hash = scramble(action + 1);
  for (let at = 0; at < name.length; at++) hash = (Math.imul(hash, 31) + name.charCodeAt(at)) | 0;
  return scramble(hash) & (CODES - 1);
}
