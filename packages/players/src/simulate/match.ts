import type { Round, State, StopReason, ViewStrategy } from '@turnwise/core';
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
import { Agent, type MixedStrategy } from './agent';
import type { SamplingBudget } from './budget';
import { ChoiceCounter, STUDIED_GAMES } from './choices';
import { Environment, NO_MOVE } from './environment';
import { addValue } from './estimate';
import { Labels } from './labels';
import { drawItem } from './mixes';
import { MoveCounter } from './move-counter';
import { PastRecorder } from './past-recorder';
import { Repetition } from './repetition';
import { type ItemProbabilities, sharesIn } from './round';
import type { Totals } from './totals';
import { type GameEnd, type Track, Tracker } from './tracked';

/** So many games are all checked, and in each of them so many moves. Which ones never depends on the threads. */
const CHECKED_GAMES = 64;
const CHECKED_MOVES = 32;
/**
 * Where one game stands for all, its moves are checked this often in all, to expose luck that the game did not declare.
 */
const CHECKS_WITHOUT_LUCK = 1024;
/** The opaque values of past games are forgotten once they take this many bytes. */
const OPAQUE_BYTES = 2 ** 22;
const ENDED = ENDINGS.indexOf('ended');

/**
 * About 4√n of n games are checked. A mistake that they all miss is then too rare to move a mean far past its interval.
 */
function nextCheckedGame(game: number): number {
  return game < CHECKED_GAMES ? game + 1 : game + Math.floor(Math.sqrt(game) / 2);
}

/** Who plays, and from where. */
export interface Fixture {
  readonly player: ViewStrategy | 'random';
  readonly opponent: ViewStrategy | 'random';
  readonly from: State | undefined;
  readonly seed: number;
  readonly maxTurns: number;
  readonly track?: Track;
  readonly choices?: boolean;
  readonly observer?: GameObserver;
}

/** Lets an analysis follow the games of a simulation, which are then all played on its own thread. */
export interface GameObserver {
  /** Where play starts with a round: the positions of the two items that are played there. */
  readonly firstPair?: readonly number[];
  /** `move` is an id, and `after` is a state. */
  onTurn?(from: State, move: number, after: State, gain: number): void;
  /** `value` is the cost or score of a game that ended well. With no luck in it, a game stands for `times` games. */
  onGame(ending: GameEnd, value: number | undefined, times: number): void;
}

/** Plays the games of a simulation. Game `n` goes the same way whichever others are played, and wherever. */
export class Match {
  private readonly env: Environment;
  private readonly open: () => number;
  /** By mover. Undefined plays at random. */
  private readonly agents: (Agent | undefined)[];
  /** Only in a game with a `view`. It stands in for the agents. */
  private readonly witness: PastRecorder | undefined;
  private readonly counter: MoveCounter;
  private readonly choices: ChoiceCounter | undefined;
  private readonly tracker: Tracker | undefined;
  private readonly replays = new Replays();
  /** Only where endless play is a draw, which is never in a game with dice or rounds. */
  private readonly repetition: Repetition | undefined;
  private readonly forgetOpaque: (() => void) | undefined;
  private hadLuck = false;
  /** Whether the last move was drawn at random. */
  private wasRandom = false;
  /** What the current game has come to. */
  private endedInMove = false;
  private turns = 0;
  private cost = 0;
  private gain = 0;

  constructor(
    rules: Rules,
    private readonly fixture: Fixture,
    private readonly budget: SamplingBudget,
  ) {
    this.env = new Environment(rules);
    this.open = this.env.opener(fixture.from);
    this.forgetOpaque = rules.opaque?.checkpoint();
    const labels = new Labels(this.env);
    const agentOf = (side: Fixture['player']) =>
      side === 'random' ? undefined : new Agent(this.env, labels, side as MixedStrategy);
    const player = agentOf(fixture.player);
    this.agents = [player, fixture.opponent === fixture.player ? player : agentOf(fixture.opponent)];
    const strategies = [fixture.player, fixture.opponent].map((side) => (side === 'random' ? undefined : side));
    this.witness = rules.spec.view && new PastRecorder(this.env, strategies);
    this.counter = new MoveCounter(this.env, labels, budget.ledger);
    this.choices = fixture.choices ? new ChoiceCounter(this.env, this.counter) : undefined;
    this.tracker = fixture.track === undefined ? undefined : new Tracker(fixture.track, rules.spec.start);
    this.repetition = rules.stakes.endlessIsDraw ? new Repetition() : undefined;
  }

  /** Adds the games from `first` up to `end` to the totals. Returns the limit that stopped it, if one did. */
  play(first: number, end: number, totals: Totals): StopReason | undefined {
    const reason = this.budget.attempt(() => {
      const { checker } = this.env;
      let nextChecked = 0;
      for (let game = first; game < end; ) {
        while (nextChecked < game) nextChecked = nextCheckedGame(nextChecked);
        checker.sampleAnew(game === nextChecked ? CHECKED_MOVES : 0);
        checker.replays = game < CHECKED_GAMES ? this.replays : undefined;
        const choices = game < STUDIED_GAMES ? this.choices : undefined;
        game += this.record(this.playGame(game, choices), end - game, totals, choices);
        if ((this.env.rules.opaque?.bytes ?? 0) < OPAQUE_BYTES || !this.hadLuck) continue;
        // The checks that wait hold keys.
        this.checkAgain(false);
        this.forgetOpaque?.();
      }
      this.checkAgain(first === 0 && !this.hadLuck);
    });
    this.counter.flush(totals);
    return reason;
  }

  /** Call once all games are played. */
  finish(): void {
    this.env.checker.finish();
  }

  /** Plays a game from its start, and returns its ending, or 0 if it is cut off. */
  private playGame(game: number, choices: ChoiceCounter | undefined): number {
    const { env, repetition } = this;
    const { clock } = this.budget;
    const { seed, maxTurns, observer } = this.fixture;
    const isObserved = choices !== undefined || observer?.onTurn !== undefined;
    clock.tick(1);
    env.random.start(seed, Purpose.games, game);
    this.counter.startGame();
    this.witness?.startGame();
    choices?.startGame();
    let ending = this.open();
    this.endedInMove = ending !== 0;
    let { rolls } = env.turn;
    this.turns = this.cost = 0;
    this.gain = env.gain;
    repetition?.startAt(env.here);
    while (ending === 0 && this.turns < maxTurns) {
      clock.tick(1);
      ending = isObserved ? this.playObservedTurn(choices) : this.playTurn();
      this.endedInMove = ending > 0;
      if (ending === REJECTED) ending = env.stuck();
      else this.turns++;
      this.cost += env.cost;
      this.gain += env.gain;
      rolls |= env.turn.rolls;
      this.hadLuck ||= this.wasRandom;
      if (ending !== 0) break;
      env.advance();
      if (repetition === undefined) continue;
      if (this.wasRandom || env.gain !== 0) repetition.startAt(env.here);
      else if (repetition.returnsTo(env.here)) ending = ENDED;
    }
    this.hadLuck ||= rolls > 0;
    return ending;
  }

  private checkAgain(isOneGame: boolean): void {
    this.replays.runAgain(isOneGame ? CHECKS_WITHOUT_LUCK : 0);
    for (const agent of new Set(this.agents)) agent?.checker.finish(isOneGame);
    this.witness?.finish(isOneGame);
  }

  /** Returns how many games the last one stands for: with no luck in it, all that are `left` would go the same way. */
  private record(ending: number, left: number, totals: Totals, choices: ChoiceCounter | undefined): number {
    const { turns, cost, gain } = this;
    const { stakes } = this.env.rules;
    const times = this.hadLuck ? 1 : left;
    const name = ENDINGS[ending];
    totals.hadLuck = this.hadLuck;
    totals.runs += times;
    totals.endings[name ?? 'unfinished'] += times;
    if (name) totals.lengths[turns] = (totals.lengths[turns] ?? 0) + times;
    addValue(totals.turns, turns, times);
    addValue(totals.costs, cost, times);
    const value = name && stakes.isSuccess(name) ? stakes.worth(stakes.loss(cost, gain)) : undefined;
    if (value !== undefined) addValue(totals.values, value, times);
    choices?.endGame(value, times, totals.choices);
    this.tracker?.record(
      this.endedInMove ? this.env.reached() : this.env.state(),
      name ?? 'unfinished',
      times,
      totals.tracked,
    );
    this.fixture.observer?.onGame(name ?? 'unfinished', value, times);
    this.counter.endGame(times);
    this.budget.games += times;
    return times;
  }

  private playObservedTurn(choices: ChoiceCounter | undefined): number {
    const { env, counter } = this;
    const { observer } = this.fixture;
    const from = observer?.onTurn && env.state();
    const { length } = counter;
    choices?.beforeTurn();
    const ending = this.playTurn();
    if (ending === REJECTED) return ending;
    choices?.afterTurn(counter.playedSince(length));
    if (from) observer.onTurn?.(from, env.move, env.reached(), env.gain);
    return ending;
  }

  /** Returns the ending, 0, or `REJECTED` where no move is legal. */
  private playTurn(): number {
    const { env } = this;
    if (this.witness !== undefined) return this.playHiddenTurn(this.witness);
    env.findMover();
    if (env.mover === BOTH) return this.playRound();
    const agent = this.agents[env.mover];
    if (agent) {
      // A move that takes no thought would otherwise teach the clock to look seldom.
      if (agent.policy) this.budget.clock.tick(this.budget.clock.stride);
      agent.hasDrawn = false;
      let ending = this.playMove(agent.choose());
      if (ending === REJECTED) ending = this.playMove(agent.chooseLegal());
      this.wasRandom = agent.hasDrawn;
      return ending;
    }
    env.list();
    this.wasRandom = env.count > 1;
    let ending = REJECTED;
    while (ending === REJECTED && env.count > 0) ending = this.playMove(env.takeAtRandom());
    return ending;
  }

  private playHiddenTurn(witness: PastRecorder): number {
    const { env } = this;
    const moves = env.legalMoves();
    if (moves.length === 0) return REJECTED;
    this.budget.clock.tick(this.budget.clock.stride);
    const [mine = 0, theirs = 0] = witness.choose(moves);
    this.wasRandom = witness.hasDrawn;
    if (env.mover !== BOTH) return this.playMove(moves[mine + theirs]);
    return this.playPair(roundIn(env.rules, env.state()) as Round, mine, theirs);
  }

  private playMove(move: number): number {
    if (move === NO_MOVE) return REJECTED;
    const slot = this.counter.slotOf(move, this.env.mover);
    const ending = this.env.play(move);
    if (ending !== REJECTED) this.counter.count(slot);
    return ending;
  }

  private playRound(): number {
    const { env } = this;
    const state = env.state();
    const round = roundIn(env.rules, state) as Round;
    const pair = this.turns === 0 ? this.fixture.observer?.firstPair : undefined;
    let shares: ItemProbabilities[];
    try {
      shares = pair
        ? [round.mine, round.theirs].map((items, side) => items.map(({ index }) => Number(index === pair[side])))
        : sharesIn(round, state, this.agents[PLAYER], this.agents[OPPONENT]);
    } catch (error) {
      throw env.checker.placed(error);
    }
    this.wasRandom = shares.some((side) => !side.includes(1));
    const [mine, theirs] = shares.map((side) => drawItem(side, env.random.fraction()));
    return this.playPair(round, mine, theirs);
  }

  private playPair(round: Round, mine: number, theirs: number): number {
    const { env, counter } = this;
    const move = env.moves[pairIndex(round, mine, theirs)];
    counter.count(counter.slotNamed(move, PLAYER, round.mine[mine].label));
    counter.count(counter.slotNamed(move, OPPONENT, round.theirs[theirs].label));
    return env.play(move);
  }
}
