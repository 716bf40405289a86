import { RuleError, type State } from '@turnwise/core';
import {
  actionOf,
  BOTH,
  Codec,
  ENDINGS,
  endingOf,
  generatedSampler,
  guessOf,
  interpretedSampler,
  OPENING,
  OPPONENT,
  OwnRecords,
  openingsOf,
  PLAYER,
  RandomStream,
  REJECTED,
  type Rules,
  SampledTurn,
  type Sampler,
  type SamplerJob,
  SearchStopped,
  UNPACKED,
} from '@turnwise/core/internal';
import type { SamplingBudget } from './budget';
import { drawItem, type RoundMixes } from './mixes';
import { MoveChecker } from './move-checker';

/** In place of a move's id. */
export const NO_MOVE = -1;
/** In `count`. */
const UNLISTED = -1;
const LOST = ENDINGS.indexOf('lost');

/**
 * A simulator that plays games one move at a time, with sampled dice. It holds one state, and the moves on offer there.
 */
export class Environment implements SamplerJob {
  /** Packs a state into a key, and back. */
  readonly codec: Codec;
  /** The dice, and whatever else is drawn at random. */
  readonly random = new RandomStream();
  /** The last move's dice. `rolls` counts them. Set `paired` to a {@link PairedDice} to roll those instead. */
  readonly turn: SampledTurn;
  /** The key of the current state. Copy it to come back. */
  readonly here: Int32Array;
  /** The key of the state to which the last move led, unless it ended the game. */
  readonly next: Int32Array;
  /** The ids of the moves on offer. */
  readonly moves: number[] = [];
  /** How many of `moves` are on offer. */
  count = 0;
  /** Whose choice is due: `PLAYER`, `OPPONENT` or `BOTH`. */
  mover = PLAYER;
  /** In a round: how many items the opponent has. `moves` then lists the pairs, row after row. */
  columns = 1;
  /** What the last move cost. */
  cost = 0;
  /** What it gained. */
  gain = 0;
  /** @hidden */
  used = 0;
  /** @hidden */
  holdsNext = false;
  /** The last move that was tried. */
  move = NO_MOVE;
  /** @internal */
  readonly checker: MoveChecker;

  private records: OwnRecords | undefined;
  private sampler: Sampler;
  /** Where every game is over before it begins. */
  private finishedStart: State | undefined = undefined;
  /** Whether the sampler's object is still the current state. */
  private isLoaded = false;
  /** Whether play-outs need a key for every state, to go back to it. */
  private needsKeys = false;
  private readonly playOutStart: Int32Array;

  /** @internal */
  constructor(
    /** The spec, in one uniform shape. */
    readonly rules: Rules,
  ) {
    this.codec = new Codec(rules.state);
    this.turn = new SampledTurn(rules, this.random);
    this.here = new Int32Array(this.codec.width);
    this.playOutStart = new Int32Array(this.codec.width);
    this.next = new Int32Array(this.codec.width);
    this.records = new OwnRecords();
    this.sampler = generatedSampler(this, this.records) ?? interpretedSampler(this);
    this.checker = new MoveChecker(this);
  }

  /** Returns a function that begins a game, and returns its ending if it is over at once. `gain` is the opening's. */
  opener(from: State | undefined): () => number {
    const { rules, codec } = this;
    const hasSteps = !from && rules.firstOpeningStep < rules.steps.length && !endingOf(rules, rules.spec.start);
    const [fixed] = openingsOf(rules, hasSteps ? rules.spec.start : from);
    const key = fixed.ending ? this.next : codec.keyOf(fixed.state);
    const [fixedEnding, gain] = [ENDINGS.indexOf(fixed.ending), rules.stakes.countsGain ? fixed.gain : 0];
    this.finishedStart = fixed.ending && !hasSteps ? fixed.state : undefined;
    return () => {
      this.goTo(key, 0);
      this.gain = gain;
      if (!hasSteps) return fixedEnding;
      const ending = this.play(OPENING);
      if (ending === 0) this.advance();
      return ending === REJECTED ? LOST : ending;
    };
  }

  /** The key of a state. Undefined if the game is over there. */
  keyOf(state: State): Int32Array | undefined {
    return openingsOf(this.rules, state)[0].ending ? undefined : this.codec.keyOf(state);
  }

  /** Goes to the state whose key starts at `keys[at]`. */
  goTo(keys: Int32Array, at: number): void {
    const { here } = this;
    for (let word = 0; word < here.length; word++) here[word] = keys[at + word];
    this.isLoaded = false;
  }

  /** Goes to the state to which the last move led. Call it straight after that move. */
  advance(): void {
    this.goTo(this.next, 0);
    this.isLoaded = this.holdsNext;
  }

  /** The current state, as a new object. */
  state(): State {
    this.load();
    return this.sampler.copy();
  }

  /** The state to which the last move or the opening led, even a finished one. Call it straight after that. */
  reached(): State {
    return this.finishedStart ?? this.sampler.copy();
  }

  /** The spec's `guess` for a state: by default, the current one. */
  guess(state = this.state()): number {
    return guessOf(this.rules, state);
  }

  /** Lists the moves on offer, and sets `count` and `mover`. Some may yet reject themselves. */
  offer(): void {
    try {
      this.load();
      this.count = this.sampler.offer();
    } catch (error) {
      throw this.checker.explain(error, (slow) => slow.offer());
    }
    const actions = this.rules.actions.length;
    if (this.mover === BOTH && this.moves[0] % actions !== this.moves[this.count - 1] % actions)
      this.count = this.checker.interpret((slow) => slow.offer());
    if (this.checker.isDue) this.checker.checkOffer(this.count);
  }

  /** Sets `mover`. It lists the moves on offer only where it must, or where they are to be checked. */
  findMover(): void {
    try {
      this.load();
      this.count = UNLISTED;
      if (this.rules.simultaneous !== true && !this.checker.isDue) {
        this.mover = this.sampler.mover();
        return;
      }
    } catch {
      // Listing the moves meets the same fault, and explains it.
    }
    this.offer();
  }

  /** Call after `findMover`, if the moves on offer are needed after all. */
  list(): void {
    if (this.count === UNLISTED) this.offer();
  }

  /** A short cut: the move of the plain action with this name, if it is on offer. It may always give {@link NO_MOVE}. */
  named(name: unknown): number {
    return this.sampler.named(name);
  }

  /** Plays a move from the current state, which stays current. Returns its ending, 0, or `REJECTED`. */
  play(move: number): number {
    const { position } = this.random;
    this.move = move;
    let ending: number;
    this.load();
    this.isLoaded = false;
    try {
      ending = this.sampler.play(move);
    } catch (error) {
      if (!this.leavesFrozenRecords()) throw this.checker.explain(error, (slow) => slow.play(move), position);
      this.random.position = position;
      this.turn.paired?.repeatRun();
      return this.play(move);
    }
    this.checker.follow(move, position, ending);
    // No pair may reject itself, and the interpreter says so.
    if (ending === REJECTED && move !== OPENING && actionOf(this.rules, move).replies !== undefined)
      throw this.checker.explain('a pair was rejected', (slow) => slow.play(move), position);
    return ending;
  }

  /** Removes one of the moves on offer at random, and returns it. {@link NO_MOVE} if none is left. */
  takeAtRandom(): number {
    if (this.count === 0) return NO_MOVE;
    const at = this.random.below(this.count);
    const move = this.moves[at];
    this.moves[at] = this.moves[--this.count];
    return move;
  }

  /** In a round: the pair that comes of a draw from each side's mix. */
  drawPair({ mine, theirs }: RoundMixes): number {
    const { random } = this;
    return this.moves[drawItem(mine, random.fraction()) * this.columns + drawItem(theirs, random.fraction())];
  }

  /** Plays one of the moves on offer, each legal one as likely. Returns its ending, or 0. */
  playAtRandom(): number {
    while (this.count > 0) {
      const ending = this.play(this.takeAtRandom());
      if (ending !== REJECTED) return ending;
    }
    return this.stuck();
  }

  /**
   * Plays at random until the game ends, for at most so many turns, and returns the ending or 0. `cost` and `gain` are
   * then the sums. Call `goTo` afterwards.
   */
  playOut(turns: number, budget: SamplingBudget): number {
    if (this.needsKeys === false) {
      const { here, playOutStart, random } = this;
      const { position } = random;
      const { work } = budget;
      for (let word = 0; word < here.length; word++) playOutStart[word] = here[word];
      const ending = this.playOutUnpacked(turns, budget);
      if (ending !== REJECTED) return ending;
      this.needsKeys = true;
      // Only the first play-out gives up, and a decision must not depend on whether it held that one.
      budget.clock.work = work;
      this.goTo(playOutStart, 0);
      random.position = position;
    }
    let ending = 0;
    let cost = 0;
    let gain = 0;
    for (let turn = 0; ending === 0 && turn < turns; turn++) {
      budget.tick(1);
      this.offer();
      ending = this.playAtRandom();
      cost += this.cost;
      gain += this.gain;
      if (ending === 0) this.advance();
    }
    this.cost = cost;
    this.gain = gain;
    return ending;
  }

  /**
   * The same play-out with no key written, which is most of a move's time. It gives up, with `REJECTED`, on whatever needs a
   * state back: a rejected move, no move, or a fault that must be explained.
   */
  private playOutUnpacked(turns: number, budget: SamplingBudget): number {
    const { moves, random } = this;
    let ending = 0;
    let cost = 0;
    let gain = 0;
    try {
      for (let turn = 0; ending === 0 && turn < turns; turn++) {
        budget.tick(1);
        this.load();
        const count = this.sampler.offer();
        if (count === 0) return REJECTED;
        ending = this.sampler.play(moves[random.below(count)], false);
        cost += this.cost;
        gain += this.gain;
        if (ending === UNPACKED) ending = 0;
        else if (ending === 0) this.advance();
      }
    } catch (error) {
      if (error instanceof SearchStopped) throw error;
      return REJECTED;
    } finally {
      this.isLoaded = false;
    }
    this.cost = cost;
    this.gain = gain;
    return ending;
  }

  /** Drops the moves on offer that reject themselves. */
  keepLegal(): void {
    const { moves, count } = this;
    this.count = 0;
    for (let at = 0; at < count; at++) if (this.play(moves[at]) !== REJECTED) moves[this.count++] = moves[at];
  }

  /** The ids of the legal moves, as a new list. It sets `mover`. */
  legalMoves(): number[] {
    this.offer();
    if (this.mover !== BOTH) this.keepLegal();
    return this.moves.slice(0, this.count);
  }

  /** All on which the label of a move on offer depends. */
  nameOf(move: number): unknown {
    try {
      this.load();
      return this.sampler.nameOf(move);
    } catch (error) {
      throw this.checker.explain(error, (slow) => slow.nameOf(move));
    }
  }

  /** Call where no move is legal. It returns the ending, which for an opponent the rules must give. */
  stuck(): number {
    this.cost = this.gain = 0;
    this.move = NO_MOVE;
    if (this.mover !== OPPONENT) return LOST;
    const problem = 'The opponent has no legal move. Say in won or lost whose win that is.';
    throw new RuleError(problem, { state: this.state() });
  }

  /** Makes the sampler's object the current state. */
  private load(): void {
    if (this.isLoaded === true) return;
    try {
      this.sampler.load();
    } catch (error) {
      if (!this.leavesFrozenRecords()) throw error;
      this.sampler.load();
    }
    this.isLoaded = true;
  }

  /** If a helper has frozen the sampler's own records, it turns to the interpreter, which makes new ones for each move. */
  private leavesFrozenRecords(): boolean {
    if (!this.records?.areFrozen()) return false;
    this.records = undefined;
    this.sampler = interpretedSampler(this);
    return true;
  }
}
