import { inDeclaredOrder } from '../spec/field-order';
import type { State } from '../spec/game-spec';
import type { Line } from '../spec/interpreter';
import { argumentsOf, itemOf } from '../spec/moves';
import { type Pause, pausePlanOf } from '../spec/pauses';
import type { ActionRule, Rules } from '../spec/rules';
import { bitsFor } from './codec';

/** The most items, or pairs of items, that a key can name. Moves with further ones are not merged. */
const MOST_SLOTS = 1024;

/** The items that the moves of one action have carried past a pause. */
interface Slots {
  readonly byItems: Map<unknown, Map<unknown, number>>;
  /** Whether its items were once found to be built from the state. */
  areComputed: boolean;
}

/**
 * The places between two steps at which a search stores a state, so that lines of play merge there. A stage is a number
 * in the key: it names a pause and, where the action's own steps remain, a slot that holds the move's items.
 */
export class Stages {
  readonly bits: number;
  /** By pause: 1 while moves stop there. */
  readonly isOpen: Uint8Array;
  /** By slot. Slot 0 has no items. */
  readonly items: unknown[] = [undefined];
  readonly replies: unknown[] = [undefined];
  private readonly slots: Slots[];
  private readonly capacity: number;

  private constructor(
    private readonly rules: Rules,
    readonly pauses: readonly Pause[],
  ) {
    let items = 0;
    for (const action of new Set(pauses.map((pause) => pause.action))) {
      if (action?.items !== undefined) items += mostOf(action.items) * mostOf(action.replies ?? 1);
    }
    this.capacity = Math.min(MOST_SLOTS, 1 + items);
    this.bits = bitsFor(this.capacity * pauses.length);
    this.isOpen = Uint8Array.from(pauses, (pause) => Number(!pause.isSmall));
    this.slots = rules.actions.map(() => ({ byItems: new Map(), areComputed: false }));
  }

  /** Undefined for a game whose lines are not worth merging. */
  static of(rules: Rules): Stages | undefined {
    const { pauses } = pausePlanOf(rules);
    return pauses.length > 0 ? new Stages(rules, pauses) : undefined;
  }

  /** 0 for slot -1, where a move cannot pause. */
  stage(pause: number, slot: number): number {
    return slot < 0 ? 0 : 1 + pause + slot * this.pauses.length;
  }

  pauseIn(stage: number): number {
    return (stage - 1) % this.pauses.length;
  }

  slotIn(stage: number): number {
    return ((stage - 1) / this.pauses.length) | 0;
  }

  /** The position in `pauses` of the one before this step, or -1. */
  pauseBefore(action: ActionRule | undefined, at: number): number {
    return this.pauses.findIndex((pause) => pause.at === at && (at >= 0 || pause.action === action));
  }

  /** The slot of a move's items, if they have one already, and otherwise -1. */
  slotOf(action: number, item: unknown, reply: unknown): number {
    return this.slots[action].byItems.get(item)?.get(reply) ?? -1;
  }

  /** Whether `addSlot` is worth a call. */
  hasRoom(action: number): boolean {
    return this.items.length < this.capacity && !this.slots[action].areComputed;
  }

  /** Gives a move's items a slot if they last: a new copy of the state must give the very same ones. Otherwise -1. */
  addSlot(position: number, index: number, item: unknown, reply: unknown, copy: State): number {
    const action = this.rules.actions[position];
    const slots = this.slots[position];
    const [sameItem, sameReply] = argumentsOf(action, itemOf({ action, index, item }, copy));
    slots.areComputed = !Object.is(item, sameItem) || !Object.is(reply, sameReply);
    if (slots.areComputed) return -1;
    const slot = this.items.push(item) - 1;
    this.replies.push(reply);
    slots.byItems.set(item, (slots.byItems.get(item) ?? new Map()).set(reply, slot));
    return slot;
  }

  /** For the interpreter: the stage at which a line pauses before a step, or 0. */
  before(at: number, { state, move }: Line): number {
    const pause = this.pauseBefore(move?.action, at);
    if (pause < 0 || this.isOpen[pause] === 0) return 0;
    if (at >= 0 || move?.action.items === undefined) return this.stage(pause, 0);
    const action = this.rules.actions.indexOf(move.action);
    const [item, reply] = argumentsOf(move.action, move.item);
    const slot = this.slotOf(action, item, reply);
    if (slot >= 0 || !this.hasRoom(action)) return this.stage(pause, slot);
    const copy = inDeclaredOrder(this.rules.state, state) as State;
    return this.stage(pause, this.addSlot(action, move.index, item, reply, copy));
  }

  /** For the interpreter: the line that waits at a stage. */
  lineOf(stage: number, state: State): Line {
    const { action, at } = this.pauses[this.pauseIn(stage)];
    const slot = this.slotIn(stage);
    const item = action?.replies === undefined ? this.items[slot] : [this.items[slot], this.replies[slot]];
    return { state, at, move: action && { action, index: 0, item } };
  }
}

function mostOf(items: NonNullable<ActionRule['items']>): number {
  return typeof items === 'function' ? MOST_SLOTS : typeof items === 'number' ? items : items.length;
}
