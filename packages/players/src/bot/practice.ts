import type { GameSpec } from '@turnwise/core';
import { type Contestant, playsBetter } from '../learn/improvement';
import { train } from '../learn/learn';
import { modelOf } from '../learn/player';
import { NO_MOVE, PlayerKit, type Prover, SamplingBudget, type SamplingOptions } from '../player';
import { guessScaleOf } from './leaves';
import { type Method, type MoveSearch, type Practice, searchFor } from './methods';

// Amounts of time, counted in moves of a small state so that they repeat exactly. A million take about half a second.
export const PROOF_TIME = 3_000_000;
const TRIAL_TIME = 2_000_000;
const SIMULATION_TIME = 25_000_000;
/** Outcomes that training plays. A large state has more to learn, so it gets more time, though fewer of them. */
const TRAINING_WORK = 11_000_000;
/** A move takes about twice as long in a state of this many digits. */
const SLOW_DIGITS = 40;
/** A decision's default effort, for each move on offer. */
const EFFORT_PER_MOVE = { learned: 70, guess: 150, 'play-outs': 700 };
/** Trials are played at this share of it, to fit in more games. */
const TRIAL_EFFORT = 0.5;
/** Where `games` is given, each of them buys so many moves of a trial. */
const TRIAL_WORK_PER_GAME = 200;
/** Games that are played to find how long one takes, and the turns after which no more are begun. */
const MEASURED_GAMES = 4;
const MEASURED_TURNS = 400;
const RUNS = [10_000, 5000, 2000, 1000, 500, 200, 100, 50, 20];

export type PracticeOptions = SamplingOptions & { readonly games?: number };

/** Picks the bot's method, and prepares what that needs. */
export function practise(spec: GameSpec, prover: Prover, options: PracticeOptions): Practice {
  const first = new PlayerKit(spec, { ...options, onProgress: undefined }, { name: 'bot', ownOptions: ['games'] });
  const { rules, codec } = first.env;
  const { games, seed, from, maxTurns, maxMemory, signal, onProgress } = options;
  const moveTime = 1 + codec.digits.length / SLOW_DIGITS;
  const proofWork = Math.round(PROOF_TIME / moveTime ** 2);
  const solved = prover.open(proofWork, options);
  const practises = !solved && games !== 0;
  const learning = { games, seed, from, maxTurns, maxMemory, signal, onProgress };
  const model =
    practises && !rules.opaque ? modelOf(train(spec, learning, TRAINING_WORK / Math.sqrt(moveTime))) : undefined;
  const profile = model?.profile ?? first.profile;

  const kit = new PlayerKit(spec, { seed, from, maxTurns }, { profile });
  const { moves, turns } = shapeOf(kit, { choose: () => NO_MOVE });
  const values = { model, guessScale: spec.guess && guessScaleOf(kit) };
  const effortOf = (method: Method): number => Math.ceil(EFFORT_PER_MOVE[method] * moves);
  const budget = new SamplingBudget(rules, { signal });
  const contestant = (method: Method, share = TRIAL_EFFORT): Contestant =>
    contestantFor(kit, searchFor(kit, method, values), share * effortOf(method), budget);

  // The likeliest to be strongest comes first. A later one takes its place only by playing clearly better.
  let [method, ...challengers] = [model && 'learned', spec.guess && 'guess', 'play-outs'].filter(Boolean) as Method[];
  let gameWork: number | undefined;
  budget.attempt(() => {
    const trial = { ...kit, clock: budget.clock };
    const work = Math.min(TRIAL_TIME / moveTime / rules.slowness, TRIAL_WORK_PER_GAME * (games ?? Infinity));
    for (const challenger of practises ? challengers : [])
      if (playsBetter(trial, contestant(challenger), contestant(method), work)) method = challenger;
    if (!practises) return;
    const chosen = contestant(method, 1);
    const played = shapeOf(kit, chosen, MEASURED_GAMES).games;
    gameWork = chosen.samples / played;
  });
  const effort = effortOf(method);
  return {
    profile,
    solved,
    method,
    ...values,
    effort,
    proofWork,
    gameTime: (gameWork ?? turns * effort) * moveTime * rules.slowness,
  };
}

/** As many games as a simulation has time for, as a round number. */
export function defaultRuns({ solved, gameTime, effort: usual }: Practice, effort: number): number | undefined {
  return solved
    ? undefined
    : (RUNS.find((runs) => runs * gameTime * (effort / usual || 1) <= SIMULATION_TIME) ?? RUNS.at(-1));
}

/** It leaves the state, the moves on offer and the game's dice as they were, so that contestants meet the same luck. */
function contestantFor({ env }: PlayerKit, search: MoveSearch, effort: number, budget: SamplingBudget): Contestant {
  const contestant = {
    samples: 0,
    choose(): number {
      const [key, { position }, before] = [env.here.slice(), env.random, budget.work];
      env.random.position = env.random.word();
      const ranking = search(budget, effort);
      contestant.samples += budget.work - before + 1;
      env.goTo(key, 0);
      env.offer();
      const move = ranking?.mixes
        ? env.drawPair(ranking.mixes)
        : (ranking?.choices[0]?.move ?? env.legalMoves()[0] ?? NO_MOVE);
      env.random.position = position;
      env.random.word();
      return move;
    },
  };
  return contestant;
}

/** The mean number of moves on offer where there is a choice, and of turns in a game. `NO_MOVE` plays at random. */
function shapeOf(kit: PlayerKit, player: Pick<Contestant, 'choose'>, most = 5 * MEASURED_GAMES) {
  const { env } = kit;
  let [moves, choices, turns, games] = [0, 0, 0, 0];
  for (; games < most && turns < MEASURED_TURNS; games++) {
    for (let ending = kit.open(), turn = 0; ending === 0 && turn < kit.maxTurns; turn++, turns++) {
      env.offer();
      if (env.count > 1) [moves, choices] = [moves + env.count, choices + 1];
      const move = player.choose(1, 1);
      ending = move === NO_MOVE ? env.playAtRandom() : env.play(move);
      if (ending === 0) env.advance();
    }
  }
  return { moves: Math.max(4, moves / choices || 0), turns: turns / games, games };
}
