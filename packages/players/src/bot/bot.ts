import { type GameSpec, type Past, type State, TurnwiseError } from '@turnwise/core';
import { hasRounds } from '@turnwise/core/internal';
import { HiddenBot } from '../hidden/bot';
import {
  type AdvisedMove,
  adviceFrom,
  type BannedMove,
  NO_MOVE,
  type Player,
  PlayerKit,
  type PlayerMove,
  Prover,
  type Ranking,
  rankingOf,
  readOptions,
  SamplingBudget,
  type SamplingOptions,
  validateCount,
  withoutMoves,
} from '../player';
import { setRuns } from '../simulate/key-policy';
import { type Practice, searchFor } from './methods';
import { defaultRuns, PROOF_TIME, practise } from './practice';
import { withWholeRounds } from './whole-rounds';

/** Options of {@link bot}. `timeLimit` is for one decision, and does not shorten the practice. */
export interface BotOptions<S = State> extends SamplingOptions<S> {
  /**
   * About how many moves to imagine for one decision. By default it suits the method. With only a `timeLimit`, a
   * decision fills that time, and so does not repeat exactly.
   */
  readonly effort?: number;
  /** How many games to practise where no proof is cheap. By default, some seconds' worth. With 0 it learns nothing. */
  readonly games?: number;
  /** Moves that it must do without, such as `['take plate']`. It practises and thinks as if they did not exist. */
  readonly without?: readonly BannedMove[];
}

/** The strongest player that Turnwise can make. It plays for whichever side is to move, and in a round for both. */
export interface Bot<S = State> extends Player<S> {
  /** In a game with a `view`: its move for a side that has this view and this past. It never sees more. */
  (view: S, past?: Past<S>, side?: 0 | 1): PlayerMove | undefined;
  /** Each legal move with its value, the best for the mover first. There are none where the game is over. */
  advise(state: S, past?: Past<S>, side?: 0 | 1): AdvisedMove[];
  /** Whether it relies on what it learned, and was still learning when its practice ended. */
  readonly isImproving: boolean;
  /** All that it found out before its first move. @internal */
  readonly practice: Practice;
  /** @internal */
  readonly options: BotOptions;
  /** @internal */
  readonly spec: GameSpec;
}

const OWN_OPTIONS = ['effort', 'games', 'without'];
/** With this much effort, a decision starts by trying for a proof. */
const PROVING_EFFORT = 50_000;
/** Of a decision's time. */
const FIRST_SHARE = 0.8;

/**
 * Makes the strongest player that it can, for any game. It plays by a proof where that is cheap. Elsewhere it searches
 * ahead, and values what it reaches by `guess`, by what it has learned, or by play-outs. Making it takes some seconds.
 * Without a `timeLimit` or a `signal` it is pure.
 *
 * @param spec The game's rules.
 * @param options How hard to think and practise, the seed, and the limits.
 * @example
 * ```ts
 * const player = bot(spec, { seed: 1 });
 * simulate(spec, player).mean;
 * player.advise(spec.start);
 * ```
 */
export function bot<S>(spec: GameSpec<S>, options: BotOptions<NoInfer<S>> = {}): Bot<S> {
  return botWith(spec as GameSpec, options as BotOptions) as Bot<S>;
}

/** Given the practice of another bot for this game, it plays as that one does. */
export function botWith(spec: GameSpec, options: BotOptions, practised?: Practice): Bot {
  readOptions(options, OWN_OPTIONS);
  if ('without' in options) {
    const { without, ...rest } = options;
    if (spec.view && without && hasRounds(spec))
      throw new TurnwiseError(
        'Option without is not for a bot in a game with both a view and a versus. Take the items out of the rules.',
      );
    const player = botWith(withoutMoves(spec, without), rest, practised);
    return Object.assign(without && !spec.view ? withWholeRounds(spec, player) : player, { options, spec });
  }
  if (options.effort !== undefined) validateCount('effort', options.effort, 1);
  if (options.games !== undefined) validateCount('games', options.games, 0);
  if (spec.view) return hiddenBot(spec, options);
  const { timeLimit = Infinity, effort: _, ...untimed } = options;
  const prover = new Prover(spec);
  const practice = practised ?? practise(spec, prover, untimed);
  if (practised?.solved) prover.open(practised.proofWork, untimed);

  const kit = new PlayerKit(
    spec,
    { ...options, onProgress: undefined },
    { ownOptions: OWN_OPTIONS, profile: practice.profile },
  );
  const { env, payoff } = kit;
  const { effort = timeLimit < Infinity ? Infinity : practice.effort } = options;
  const triesProofs = practice.solved === 'proof' || effort >= PROVING_EFFORT;
  const proofWork = practice.solved === 'proof' ? practice.proofWork : Math.min(effort, practice.proofWork);
  const search = searchFor(kit, practice.method, practice);
  /** For where a limit comes before anything is known. */
  const glance = (key: Int32Array): Ranking => {
    env.goTo(key, 0);
    return search(new SamplingBudget(env.rules, {}), 1) as Ranking;
  };
  let last: SamplingBudget | undefined;
  const searched = kit.greedy((budget) => {
    if (effort < Infinity) return search(budget, effort);
    // The state in hand gets most of the time. The rest is for the states of a cycle, if there is one.
    const isFirst = budget !== last;
    last = budget;
    return isFirst ? search(budget.part(FIRST_SHARE), effort) : search(budget, practice.effort);
  }, effort < Infinity);

  const player = kit.strategy(
    (budget) => {
      const key = env.here.slice();
      const known =
        practice.solved || triesProofs ? prover.decide(env.state(), triesProofs ? proofWork : 0, budget) : undefined;
      const decision = known ?? searched(budget);
      if (decision !== NO_MOVE) return decision;
      const { mixes, choices } = glance(key);
      return mixes ?? choices[0]?.move ?? NO_MOVE;
    },
    defaultRuns(practice, effort),
  );

  const advise = (state: State): AdvisedMove[] => {
    const key = env.keyOf(state);
    if (!key) return [];
    const budget = kit.begin(key);
    const proof = prover.rank(env.state(), Math.max(proofWork, PROVING_EFFORT), budget);
    if (proof) return adviceFrom(env, proof, (value) => env.rules.stakes.worth(-value), proof.isProven);
    const found = search(effort < Infinity ? budget : budget.part(FIRST_SHARE), effort, true);
    const ranking = found ?? glance(key);
    env.goTo(key, 0);
    last = budget;
    // The first move is the one that it would play, which may be a plan's, or the way out of a cycle.
    const played =
      prover.decide(env.state(), 0, budget) ??
      (found && found.choices.length > 1 ? searched(budget, found) : undefined);
    const best = typeof played === 'number' ? rankingOf(ranking.mover, played, [...ranking.choices]) : ranking;
    env.goTo(key, 0);
    const isInUnits = practice.method !== 'guess' || !env.rules.stakes.isChance;
    return adviceFrom(env, best, (value) => (isInUnits ? payoff.worthOf(value) : NaN));
  };
  const isImproving = practice.method === 'learned' && practice.model?.isImproving === true;
  return Object.assign(player, { advise, isImproving, practice, options, spec });
}

/** It needs no practice, so making it again gives the same player. */
function hiddenBot(spec: GameSpec, options: BotOptions): Bot {
  const hidden = new HiddenBot(spec, options, OWN_OPTIONS, PROOF_TIME);
  const { kit, turns, effort, policy } = hidden;
  // An imagined move takes several times as long with its views.
  const gameTime = 4 * turns * effort * kit.env.rules.slowness;
  const practice: Practice = {
    profile: kit.profile,
    method: spec.guess ? 'guess' : 'play-outs',
    effort,
    proofWork: PROOF_TIME,
    gameTime,
  };
  const player = Object.assign(hidden.move.bind(hidden), {
    advise: hidden.advise.bind(hidden),
    isImproving: false,
    practice,
    options,
    spec,
  });
  setRuns(player, spec, policy ? undefined : defaultRuns(practice, effort));
  return player;
}
