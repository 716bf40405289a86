import { REJECTED } from '../../compile/sampler';
import type { Clock } from '../../search/clock';
import { type Arena, NO_MOVE } from './arena';
import type { Chooser } from './chooser';
import type { MoveCounter } from './move-counter';

/** One state in this many is checked against its fields. It is odd, so that no side always escapes. */
const CHECK_EVERY = 127;
const TRIPPED = new Error('This game must be played with care.');

/** What a game has come to. */
export class Totals {
  turns = 0;
  cost = 0;
  gain = 0;
  /** Whether a die was rolled, in a game played with care. */
  hasRolled = false;

  start(gain: number): void {
    this.turns = this.cost = 0;
    this.gain = gain;
  }

  /** Adds the last move. */
  add({ cost, gain, turn }: Arena): void {
    this.turns++;
    this.cost += cost;
    this.gain += gain;
    this.hasRolled ||= turn.rolls > 0;
  }
}

/**
 * Plays a game to its end on one object. It keeps no key, so it can take no move back and explain no mistake: where a
 * move rejects itself or anything fails, it throws. See `Pacer`.
 */
export class Sprint {
  private unchecked = 0;

  /** `choosers` go by mover, and a side with none plays at random. */
  constructor(
    private readonly arena: Arena,
    private readonly choosers: readonly (Chooser | undefined)[] = [undefined, undefined],
    private readonly counter?: MoveCounter,
  ) {}

  /** Plays on from the state in hand, and adds to `totals`. Returns the ending, or 0 after `maxTurns`. */
  play(totals: Totals, maxTurns: number, clock: Clock): number {
    const { arena, choosers, counter } = this;
    const { sampler } = arena;
    let { turns, cost, gain } = totals;
    let { unchecked } = this;
    let ending = 0;
    let ticked = turns;
    arena.load();
    while (ending === 0 && turns < maxTurns) {
      const mover = sampler.mover();
      const chooser = choosers[mover];
      const move = chooser === undefined ? this.anyMove() : this.moveOf(chooser);
      if (move === NO_MOVE) {
        ending = arena.stuck();
        break;
      }
      counter?.count(counter.slotOf(move, mover));
      ending = sampler.play(move, unchecked === 0);
      unchecked = unchecked === 0 ? CHECK_EVERY - 1 : unchecked - 1;
      cost += arena.cost;
      gain += arena.gain;
      if (ending === 0 && arena.holdsNext === false) {
        arena.advance();
        arena.load();
      }
      if (++turns - ticked < clock.stride) continue;
      clock.tick(turns - ticked);
      ticked = turns;
    }
    if (ending === REJECTED) throw TRIPPED;
    clock.tick(turns - ticked);
    arena.referee.missed(turns);
    this.unchecked = unchecked;
    totals.turns = turns;
    totals.cost = cost;
    totals.gain = gain;
    return ending;
  }

  private anyMove(): number {
    const { arena } = this;
    arena.count = arena.sampler.offer();
    return arena.takeAtRandom();
  }

  /** The name of a plain action is enough, and the moves are then never listed. */
  private moveOf(chooser: Chooser): number {
    const { arena } = this;
    const { sampler } = arena;
    const { strategy } = chooser;
    const shown = chooser.onlyReads === true ? sampler.peek() : sampler.copy();
    const answer = strategy(shown);
    const move = sampler.named(answer);
    if (move !== NO_MOVE) return move;
    arena.count = sampler.offer();
    return chooser.pick(answer, shown);
  }
}
