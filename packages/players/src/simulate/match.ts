import type { Round, State, StopReason } from '@turnwise/core';
import {
  BOTH,
  ENDINGS,
  OPPONENT,
  PLAYER,
  Purpose,
  pairIndex,
  REJECTED,
  Replays,
  type Rules,
  roundIn,
} from '@turnwise/core/internal';
import { Arena, NO_MOVE } from './arena';
import type { Budget } from './budget';
import { Chooser, type MixedStrategy } from './chooser';
import { addValue } from './estimate';
import { Labels } from './labels';
import { MoveCounter } from './move-counter';
import { Repetition } from './repetition';
import { drawItem, type Shares, sharesIn } from './round';
import type { Tally } from './tally';

/** So many games are all checked, and in each of them so many moves. Which ones never depends on the threads. */
const CHECKED_GAMES = 64;
const CHECKED_MOVES = 32;
/** Where one game stands for all, its moves are checked this often in all, to expose luck that the game did not declare. */
const CHECKS_WITHOUT_LUCK = 1024;
const ENDED = ENDINGS.indexOf('ended');

/** About 4√n of n games are checked. A mistake that they all miss is then too rare to move a mean far past its interval. */
function nextCheckedGame(game: number): number {
  return game < CHECKED_GAMES ? game + 1 : game + Math.floor(Math.sqrt(game) / 2);
}

/** Who plays, and from where. */
export interface Fixture {
  readonly player: MixedStrategy | 'random';
  readonly opponent: MixedStrategy | 'random';
  readonly from: State | undefined;
  readonly seed: number;
  readonly maxTurns: number;
}

/** Plays the games of a simulation. Game `n` goes the same way whichever others are played, and wherever. */
export class Match {
  private readonly arena: Arena;
  private readonly open: () => number;
  /** By mover. Undefined plays at random. */
  private readonly choosers: (Chooser | undefined)[];
  private readonly counter: MoveCounter;
  private readonly replays = new Replays();
  /** Only where endless play is a draw, which is never in a game with dice or rounds. */
  private readonly repetition: Repetition | undefined;
  private hadLuck = false;
  /** Whether the last move was drawn by lot. */
  private wasByLot = false;
  /** What the game in hand has come to. */
  private turns = 0;
  private cost = 0;
  private gain = 0;

  constructor(
    rules: Rules,
    private readonly fixture: Fixture,
    private readonly budget: Budget,
  ) {
    this.arena = new Arena(rules);
    this.open = this.arena.opener(fixture.from);
    const labels = new Labels(this.arena);
    const chooserOf = (side: Fixture['player']) =>
      side === 'random' ? undefined : new Chooser(this.arena, labels, side);
    const player = chooserOf(fixture.player);
    this.choosers = [player, fixture.opponent === fixture.player ? player : chooserOf(fixture.opponent)];
    this.counter = new MoveCounter(this.arena, labels, budget.ledger);
    this.repetition = rules.stakes.endlessIsDraw ? new Repetition() : undefined;
  }

  /** Adds the games from `first` up to `end` to a tally. Returns the limit that stopped it, if one did. */
  play(first: number, end: number, tally: Tally): StopReason | undefined {
    const reason = this.budget.attempt(() => {
      const { referee } = this.arena;
      let nextChecked = 0;
      for (let game = first; game < end; ) {
        while (nextChecked < game) nextChecked = nextCheckedGame(nextChecked);
        referee.sampleAnew(game === nextChecked ? CHECKED_MOVES : 0);
        referee.replays = game < CHECKED_GAMES ? this.replays : undefined;
        game += this.record(this.playGame(game), end - game, tally);
      }
      this.checkAgain(first === 0 && !this.hadLuck);
    });
    this.counter.flush(tally);
    return reason;
  }

  /** Call once all games are played. */
  finish(): void {
    this.arena.referee.finish();
  }

  /** Plays a game from its start, and returns its ending, or 0 if it is cut off. */
  private playGame(game: number): number {
    const { arena, repetition } = this;
    const { clock } = this.budget;
    const { seed, maxTurns } = this.fixture;
    clock.tick(1);
    arena.luck.start(seed, Purpose.games, game);
    this.counter.startGame();
    let ending = this.open();
    let { rolls } = arena.turn;
    this.turns = this.cost = 0;
    this.gain = arena.gain;
    repetition?.startAt(arena.here);
    while (ending === 0 && this.turns < maxTurns) {
      clock.tick(1);
      ending = this.playTurn();
      if (ending === REJECTED) ending = arena.stuck();
      else this.turns++;
      this.cost += arena.cost;
      this.gain += arena.gain;
      rolls |= arena.turn.rolls;
      this.hadLuck ||= this.wasByLot;
      if (ending !== 0) break;
      arena.advance();
      if (repetition === undefined) continue;
      if (this.wasByLot || arena.gain !== 0) repetition.startAt(arena.here);
      else if (repetition.returnsTo(arena.here)) ending = ENDED;
    }
    this.hadLuck ||= rolls > 0;
    return ending;
  }

  private checkAgain(isOneGame: boolean): void {
    this.replays.runAgain(isOneGame ? CHECKS_WITHOUT_LUCK : 0);
    for (const chooser of new Set(this.choosers)) chooser?.checker.finish(isOneGame);
  }

  /** Returns how many games the last one stands for: with no luck in it, all that are `left` would go the same way. */
  private record(ending: number, left: number, tally: Tally): number {
    const { turns, cost, gain } = this;
    const { stakes } = this.arena.rules;
    const times = this.hadLuck ? 1 : left;
    const name = ENDINGS[ending];
    tally.hadLuck = this.hadLuck;
    tally.runs += times;
    tally.endings[name ?? 'unfinished'] += times;
    if (name) tally.lengths[turns] = (tally.lengths[turns] ?? 0) + times;
    addValue(tally.turns, turns, times);
    addValue(tally.costs, cost, times);
    if (name && stakes.isSuccess(name)) {
      addValue(tally.values, stakes.worth(stakes.loss(cost, gain)), times);
    }
    this.counter.endGame(times);
    this.budget.games += times;
    return times;
  }

  /** Returns the ending, 0, or `REJECTED` where no move is legal. */
  private playTurn(): number {
    const { arena } = this;
    arena.findMover();
    if (arena.mover === BOTH) return this.playRound();
    const chooser = this.choosers[arena.mover];
    if (chooser) {
      // A move that takes no thought would otherwise teach the clock to look seldom.
      if (chooser.thinker) this.budget.clock.tick(this.budget.clock.stride);
      chooser.hasDrawn = false;
      let ending = this.playMove(chooser.choose());
      if (ending === REJECTED) ending = this.playMove(chooser.chooseLegal());
      this.wasByLot = chooser.hasDrawn;
      return ending;
    }
    arena.list();
    this.wasByLot = arena.count > 1;
    let ending = REJECTED;
    while (ending === REJECTED && arena.count > 0) ending = this.playMove(arena.takeAtRandom());
    return ending;
  }

  private playMove(move: number): number {
    if (move === NO_MOVE) return REJECTED;
    const slot = this.counter.slotOf(move, this.arena.mover);
    const ending = this.arena.play(move);
    if (ending !== REJECTED) this.counter.count(slot);
    return ending;
  }

  private playRound(): number {
    const { arena, counter } = this;
    const state = arena.state();
    const round = roundIn(arena.rules, state) as Round;
    let shares: Shares[];
    try {
      shares = sharesIn(round, state, this.choosers[PLAYER], this.choosers[OPPONENT]);
    } catch (error) {
      throw arena.referee.placed(error);
    }
    this.wasByLot = shares.some((side) => !side.includes(1));
    const [mine, theirs] = shares.map((side) => drawItem(side, arena.luck.fraction()));
    const move = arena.moves[pairIndex(round, mine, theirs)];
    counter.count(counter.slotNamed(move, PLAYER, round.mine[mine].label));
    counter.count(counter.slotNamed(move, OPPONENT, round.theirs[theirs].label));
    const ending = arena.play(move);
    // No pair may reject itself, and the interpreter says so.
    return ending === REJECTED ? arena.referee.interpret((slow) => slow.play(move)) : ending;
  }
}
