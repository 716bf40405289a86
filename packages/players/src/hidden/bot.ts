import { type GameSpec, type Past, type Policy, type State, solve } from '@turnwise/core';
import {
  choicesAmong,
  costOf,
  isHopeless,
  isOpponentTurn,
  isVast,
  Meter,
  moveWithId,
  offeredMoves,
  refuse,
  refuseSecretStart,
  rulesWithView,
  sidesIn,
} from '@turnwise/core/internal';
import type { Seat } from '@turnwise/numerics';
import { guessedValue, guessScaleOf } from '../bot/leaves';
import { unlessRefused } from '../kit/prover';
import { type AdvisedMove, BOTH, PlayerKit, type PlayerMove, type SamplingOptions } from '../player';
import { type BeliefSamples, BeliefTracker } from './beliefs';
import { Imagination, type View } from './imagination';
import { type Estimate, InformationSetSearch } from './search';

/** By default a decision imagines about so many whole games. */
const GAMES_A_DECISION = 160;
/** A game with more states is not worth a try at solving. */
const MOST_SOLVED_STATES = 200_000;
const PROFILED_GAMES = 50;

type BeliefBotOptions = SamplingOptions & { readonly effort?: number };

/** The bot of a game with a `view`. It plays by `solve` where that is cheap, and otherwise searches from its belief. */
export class HiddenBot {
  /** It plays the game face up, but only ever in states that the bot has imagined. */
  readonly kit: PlayerKit;
  /** The mean number of moves in a game of random play. */
  readonly turns: number;
  readonly effort: number;
  readonly policy: Policy | undefined;
  private readonly isProven: boolean;
  private readonly beliefs: BeliefTracker;
  private readonly search: InformationSetSearch;

  constructor(spec: GameSpec, options: BeliefBotOptions, ownOptions: readonly string[], proofWork: number) {
    const { from, signal, maxStates = MOST_SOLVED_STATES, maxMemory, timeLimit } = options;
    const rules = rulesWithView(spec);
    refuseSecretStart(rules, from);
    const meter = Object.assign(new Meter(signal), { limit: proofWork });
    const isLarge = !from && isVast(rules, rules.start, undefined);
    const result = isLarge
      ? undefined
      : unlessRefused(() => solve(spec, { from, maxStates, maxMemory, hints: false, signal: meter }));
    this.policy = result?.value !== undefined && isHopeless(spec, result.value) ? undefined : result?.policy;
    this.isProven = result?.status === 'solved';

    const kit = new PlayerKit({ ...spec, view: undefined }, { ...options, onProgress: undefined }, { ownOptions });
    const { env } = kit;
    let turns = 0;
    for (let game = 0; game < PROFILED_GAMES; game++) {
      for (let ending = kit.open(), turn = 0; ending === 0 && turn++ < kit.maxTurns; turns++) {
        env.offer();
        ending = env.playAtRandom();
        if (ending === 0) env.advance();
      }
    }
    this.kit = kit;
    this.turns = turns / PROFILED_GAMES;
    this.effort = options.effort ?? (timeLimit === undefined ? GAMES_A_DECISION * Math.max(5, this.turns) : Infinity);
    const [view, sides] = [spec.view as View, sidesIn(rules)];
    const guessed = spec.guess && guessedValue(kit, guessScaleOf(kit));
    this.beliefs = new BeliefTracker(kit, view, sides, from);
    this.search = new InformationSetSearch(kit, new Imagination(env, view, env.turn), sides, (budget, depth) =>
      guessed ? guessed.here() : kit.playOut(budget, depth),
    );
  }

  move(view: State, past: Past = [], side = this.sideIn(view)): PlayerMove | undefined {
    if (this.policy) return this.policy(view, past, side);
    const [best] = this.rank(view, past, side, false);
    if (!best) return undefined;
    const { action, item, index, label, cost } = best;
    const choice = { action, item, index, label };
    return { ...choice, cost, mix: [{ ...choice, probability: 1 }] };
  }

  advise(view: State, past: Past = [], side = this.sideIn(view)): AdvisedMove[] {
    const ranked = this.rank(view, past, side, true);
    const best = this.policy?.(view, past, side);
    if (!best) return ranked;
    const advice = ranked.map((move) => {
      const { probability = 0 } =
        best.mix?.find(({ label, index }) => label === move.label && index === move.index) ?? {};
      return { ...move, probability, ...(probability > 0 && { value: best.value, proven: this.isProven }) };
    });
    return advice.sort((a, b) => b.probability - a.probability);
  }

  private sideIn(view: State): Seat {
    return isOpponentTurn(this.kit.env.rules, view) ? 1 : 0;
  }

  private rank(view: State, past: Past, side: Seat, wantsValues: boolean): AdvisedMove[] {
    if (!Array.isArray(past)) refuse('The past', past, 'a list of { view, move }');
    const { env, payoff } = this.kit;
    const budget = this.kit.begin(env.here);
    let belief: BeliefSamples | undefined;
    budget.attempt(() => {
      belief = this.beliefs.of(view, past, side, budget);
    });
    const particles = belief?.particles.filter(({ key }) => {
      env.goTo(key, 0);
      env.findMover();
      return env.mover === BOTH || env.mover === side;
    });
    if (!belief || !particles?.length) {
      if (belief?.particles.length) return [];
      // No state that fits was found within the limits, so only the view is left to go by.
      const offers = choicesAmong(offeredMoves(env.rules, view), view, side);
      return offers.map((choice) => ({ ...choice, cost: Number.NaN, value: Number.NaN, proven: false }));
    }
    env.goTo(particles[0].key, 0);
    const ids = env.legalMoves();
    const [state, isRound, { columns }] = [env.state(), env.mover === BOTH, env];
    const moves = ids.map((id) => moveWithId(env.rules, state, id));
    const choices = choicesAmong(moves, state, side);
    const estimates = choices.map((_, at): Estimate => ({ choice: isRound ? at : ids[at], payoff: 0, samples: 0 }));
    const { work, timeLeft } = budget;
    const spent = () => Math.max((budget.work - work) / this.effort, 1 - budget.timeLeft / timeLeft || 0);
    if (choices.length > (wantsValues ? 0 : 1))
      budget.attempt(() => this.search.rank(estimates, particles, belief as BeliefSamples, side, budget, spent));
    const isInUnits = !env.rules.spec.guess || !env.rules.stakes.isChance;
    return estimates.map(({ choice, payoff: earned, samples }) => {
      const at = isRound ? choice : ids.indexOf(choice);
      const cost = costOf(moves[isRound && side === 0 ? at * columns : at], state);
      return {
        ...choices[at],
        cost,
        value: samples > 0 && isInUnits ? payoff.worthOf(earned) : Number.NaN,
        proven: false,
      };
    });
  }
}
