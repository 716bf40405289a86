// Advice for someone who plays by hand. A small game is valued whole, once. A larger one is solved from the position
// in hand under a short limit, and where that stops, a bracket stands in for the value.

import {
  type AnalysisOptions,
  type BestMove,
  type GameSpec,
  type Hint,
  type Move,
  type Outcome,
  type Play,
  play,
  type Result,
  type State,
} from '@turnwise/core';
import {
  auditOfRun,
  describeMove,
  fewOutcomes,
  findMove,
  isSameMove,
  isVast,
  legalMoves,
  rulesOf,
  Search,
  SIDES,
  type Side,
  type Stakes,
  solveSearch,
  stateText,
  type ValueOrBracket,
} from '@turnwise/core/internal';
import { type Analysis, analyse } from './analyse';
import { type NamedMove, namedMove } from './plain-data';
import { type ItemValue, weighItems } from './round-values';

/** What a position is worth, and the best move known there. */
export type Advice = ValueOrBracket & { readonly best?: NamedMove; readonly assumes: readonly Hint[] };

/** A legal move and what it is worth. `optimal` is undefined where the brackets leave that open. */
export type MoveAdvice = NamedMove & ValueOrBracket & { readonly optimal?: boolean };

/** An item of a round: how often the best play known picks it, and what it is worth against the other side's mix. */
export type ItemAdvice = Pick<ItemValue, 'index' | 'label' | 'probability'> &
  ValueOrBracket & { readonly optimal?: boolean };

/** A round in which both sides choose at once. */
export type RoundAdvice = { readonly action: string } & Readonly<Record<Side, readonly ItemAdvice[]>>;

/** Each limit applies to the attempt at the whole game, and then to each question. */
export interface AdviserOptions extends AnalysisOptions {
  readonly timeLimit: number;
}

/** LossInterval on a loss. */
interface LossInterval {
  readonly lower: number;
  readonly upper: number;
}

type SolvedPosition = LossInterval &
  Pick<BestMove, 'mix' | 'opponentMix'> & { readonly best?: NamedMove; readonly pairs?: readonly LossInterval[] };

export class Adviser {
  /** One audit for all of its small searches. */
  private readonly audit: AdviserOptions['audit'];
  protected readonly game: Play;
  private readonly stakes: Stakes;
  private readonly assumed = new Set<Hint>();
  private readonly positions = new Map<string, SolvedPosition>();
  private readonly menus = new Map<string, MoveAdvice[]>();

  constructor(
    protected readonly spec: GameSpec,
    protected readonly options: AdviserOptions,
    /** The attempt at the whole game. */
    readonly analysis: Analysis = analyse(spec, options),
  ) {
    this.audit = auditOfRun(options.audit);
    this.game = play(spec);
    this.stakes = rulesOf(spec, 'Advice on a whole state').stakes;
  }

  /** The hints on which any advice so far rests. */
  get assumes(): readonly Hint[] {
    return this.analysis.at ? this.analysis.assumes : [...this.assumed];
  }

  at(state: State): Advice {
    if (this.analysis.at) {
      const { value, best } = this.analysis.at(state);
      return { value, best, assumes: this.assumes };
    }
    const position = this.positionOf(state);
    // A lost game has no policy, but the opponent must still keep it lost.
    const best =
      position.best ?? (position.lower === Infinity ? this.moves(state).find(({ optimal }) => optimal) : undefined);
    return { ...this.estimate(position), best, assumes: this.assumes };
  }

  /** In the order of `play(spec).moves(state)`. */
  moves(state: State): readonly MoveAdvice[] {
    return this.analysis.at?.(state).moves ?? remembered(this.menus, this.textOf(state), () => this.weighMoves(state));
  }

  /** Both sides' items, if a round is due. Draw the opponent's by its `probability`. */
  round(state: State): RoundAdvice | undefined {
    const round = this.game.round(state);
    if (!round || this.analysis.at) return round && this.analysis.at?.(state).round;
    const here = this.positionOf(state);
    // A lost game has no policy. An opponent that mixes all its items keeps every way to lose possible.
    const evenly = (side: Side) => round[side].map((item) => ({ ...item, probability: 1 / round[side].length }));
    const mixes = { mix: here.mix ?? evenly('mine'), opponentMix: here.opponentMix ?? evenly('theirs') };
    const [mine, theirs] = SIDES.map((side) =>
      weighItems(round, side, mixes, this.pairsOf(state)).map(({ lower, upper, ...item }): ItemAdvice => {
        if (here.lower < here.upper) return { ...item, ...this.estimate({ lower, upper }) };
        // Every item of a best mix earns the value against the other, and none earns more.
        const [low, high] =
          side === 'mine' ? [Math.max(lower, here.lower), upper] : [lower, Math.min(upper, here.upper)];
        if (this.stakes.exceeds(low, here.upper) || this.stakes.exceeds(here.lower, high))
          return { ...item, ...this.estimate({ lower: low, upper: high }), optimal: false };
        const isBest = item.probability > 0 || !this.stakes.differ(low, high);
        return isBest
          ? { ...item, ...this.estimate(here), optimal: true }
          : { ...item, ...this.estimate({ lower: low, upper: high }) };
      }),
    );
    return { action: round.action, mine, theirs };
  }

  /** The search from a round has looked at its pairs already. One that finds no win keeps nothing. */
  private pairsOf(state: State): readonly LossInterval[] {
    const { ideal, worst } = this.stakes;
    return this.positionOf(state).pairs ?? this.game.moves(state).map(() => ({ lower: ideal, upper: worst }));
  }

  /** The moves with their outcomes, and a function that gives each outcome in turn its share of the time. */
  private movesToWeigh(state: State) {
    const moves = this.game.moves(state).map((move) => ({ move, outcomes: fewOutcomes(this.spec, state, move) }));
    const deadline = performance.now() + this.options.timeLimit;
    let unsolved = moves.reduce((count, { outcomes }) => count + (outcomes?.length ?? 0), 0);
    return { moves, share: (): number => Math.max(0, deadline - performance.now()) / unsolved-- };
  }

  private positionOf(state: State) {
    return remembered(this.positions, this.textOf(state), () => {
      const { result, proof } = this.solveFrom(state, this.options.timeLimit);
      const position = { ...this.boundsOf(result), ...this.bestOf(result, state) };
      return this.game.round(state) ? { ...position, pairs: proof?.knownPairs?.(state) } : position;
    });
  }

  private weighMoves(state: State): MoveAdvice[] {
    if (this.game.round(state))
      return this.game
        .moves(state)
        .map((pair, at) => ({ ...namedMove(pair), ...this.estimate(this.pairsOf(state)[at]) }));
    const here = this.positionOf(state);
    const isOpponent = this.game.isOpponentTurn(state);
    const { moves, share } = this.movesToWeigh(state);

    return moves.map(({ move, outcomes }) => {
      const isBest = isSameMove(move, here.best);
      if (isBest && here.lower === here.upper) return { ...namedMove(move), ...this.estimate(here), optimal: true };
      let { lower, upper } = this.meanOf(move, outcomes, share);
      // No move beats the position, and the player's best one so far earns what the position is proven to.
      if (!isOpponent) lower = Math.max(lower, here.lower);
      if (isOpponent || isBest) upper = Math.min(upper, here.upper);
      const isWorse = isOpponent ? this.stakes.exceeds(here.lower, upper) : this.stakes.exceeds(lower, here.upper);
      const mayBeWorse = isOpponent ? this.stakes.exceeds(here.upper, lower) : this.stakes.exceeds(upper, here.lower);
      return {
        ...namedMove(move),
        ...this.estimate({ lower, upper }),
        optimal: isWorse ? false : mayBeWorse ? undefined : true,
      };
    });
  }

  private meanOf(move: Move, outcomes: readonly Outcome[] | undefined, share: () => number): LossInterval {
    const unknown = { lower: this.stakes.clamp(-Infinity), upper: this.stakes.worst };
    if (!outcomes) return unknown;
    const within = (timeLimit: number, state: State): LossInterval =>
      timeLimit > 0 ? this.boundsOf(this.solveFrom(state, timeLimit).result) : unknown;
    let [lower, upper] = [0, 0];
    for (const { state, ending, probability, gain } of outcomes) {
      const timeLimit = share();
      const final = ending && this.stakes.endings[ending];
      const rest = final === undefined ? within(timeLimit, state) : { lower: final, upper: final };
      // A certain defeat outweighs an outcome that has no bound.
      if (rest.lower === Infinity) return rest;
      lower += probability * (this.stakes.loss(move.cost, gain) + rest.lower);
      upper += probability * (this.stakes.loss(move.cost, gain) + rest.upper);
    }
    return { lower, upper };
  }

  private solveFrom(from: State, timeLimit: number) {
    const search = new Search(rulesOf(this.spec), { ...this.options, audit: this.audit, from, timeLimit });
    const result = solveSearch(search);
    for (const hint of result.assumes) this.assumed.add(hint);
    return { result, proof: search.incumbent.proof };
  }

  private boundsOf(result: Result): LossInterval {
    if (result.status === 'unsolvable') return { lower: Infinity, upper: Infinity };
    const [bound, earned] =
      result.status === 'solved' ? [result.value, result.value] : [result.provenBound, result.bestValue];
    return { lower: this.stakes.worth(bound), upper: this.stakes.worth(earned) };
  }

  private bestOf({ status, policy, plan }: Result, from: State): Omit<SolvedPosition, keyof LossInterval> {
    const rules = rulesOf(this.spec);
    // A stopped search's policy may weigh every outcome of every move.
    // A round's outcomes are weighed anyway, for its hints.
    if (
      status === 'stopped' &&
      !this.game.round(from) &&
      legalMoves(rules, from).some((move) => isVast(rules, from, move))
    )
      return {};
    const chosen = policy?.(from);
    const { mix, opponentMix } = chosen ?? {};
    const move = chosen && mix ? describeMove(findMove(rules, from, chosen), from) : (chosen ?? plan?.[0]);
    return { best: move && namedMove(move), mix, opponentMix };
  }

  protected textOf(state: State): string {
    return stateText(state, rulesOf(this.spec).opaque);
  }

  private estimate({ lower, upper }: LossInterval): ValueOrBracket {
    const { stakes } = this;
    if (lower < upper) return { bracket: { provenBound: stakes.worth(lower), bestValue: stakes.worth(upper) } };
    return { value: upper === Infinity ? null : stakes.worth(upper) };
  }
}

export function remembered<T>(known: Map<string, T>, key: string, find: () => T): T {
  if (!known.has(key)) known.set(key, find());
  return known.get(key) as T;
}
