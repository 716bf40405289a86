// Information set Monte Carlo tree search with a tree for each side (Cowling, Powley and Whitehouse 2012). At the root,
// sequential halving (Karnin, Koren and Somekh 2013) tries every choice on the same states and the same dice.
import { GOLDEN, scramble, shareOf } from '@turnwise/core/internal';
import type { Seat } from '@turnwise/numerics';
import { seedOf } from '../learn/cycle-breaker';
import { BOTH, type PlayerKit, Purpose, roughLog, type SamplingBudget, signOf } from '../player';
import type { BeliefSamples } from './beliefs';
import { type Particle, particleAt } from './exact-filter';
import type { Imagination } from './imagination';

/** What has come of each choice in an information set, for the side that chooses there. */
interface Tally {
  visits: number;
  readonly counts: number[];
  readonly sums: number[];
}

/** A choice at the root, with the player's mean payoff after it. */
export interface Estimate {
  readonly choice: number;
  payoff: number;
  samples: number;
}

const EXPLORATION = 0.5;
/** Until a set has had so many visits for each choice, it chooses by the dice that the root's choices share. */
const WARM_UP = 2;
const MOST_SETS = 2 ** 18;

export class InformationSetSearch {
  /** By a hash of what a side has seen and done since the root. */
  private readonly tallies = new Map<number, Tally>();

  /** `leafValue` gives the payoff of the current state, which lies so many turns in, where the trees end. */
  constructor(
    private readonly kit: PlayerKit,
    private readonly imagination: Imagination,
    private readonly sides: readonly Seat[],
    private readonly leafValue: (budget: SamplingBudget, depth: number) => number,
  ) {}

  /** Sorts a side's choices, the best first. `spent` says what share of the effort is gone. A limit may cut it short. */
  rank(
    estimates: Estimate[],
    particles: readonly Particle[],
    { hash }: BeliefSamples,
    side: Seat,
    budget: SamplingBudget,
    spent: () => number,
  ): void {
    const { env, seed } = this.kit;
    const phases = Math.max(1, Math.ceil(Math.log2(estimates.length)));
    const sortFirst = (count: number): void =>
      void estimates.splice(
        0,
        count,
        ...estimates.slice(0, count).sort((a, b) => signOf(side) * (b.payoff - a.payoff)),
      );
    this.tallies.clear();
    for (let phase = 1, live = estimates.length, sample = 0; phase <= phases; phase++, live = Math.ceil(live / 2)) {
      try {
        do {
          // Multiples of the golden ratio meet each state about as often as it is likely.
          const { key } = particleAt(particles, shareOf(hash + Math.imul(++sample, GOLDEN), 1));
          for (const estimate of estimates.slice(0, live)) {
            env.goTo(key, 0);
            const dice = (turn: number) => env.random.start(seed, Purpose.thinking, scramble(hash + sample) + turn);
            const payoff = this.descend(
              this.sides.map((each) => each + 1),
              0,
              budget,
              dice,
              [side, estimate.choice],
            );
            estimate.payoff += (payoff - estimate.payoff) / ++estimate.samples;
          }
        } while (spent() < phase / phases);
      } finally {
        sortFirst(live);
      }
    }
  }

  /** Plays on from the current state, and returns the player's payoff. `root` is a side and its fixed choice. */
  private descend(
    before: readonly number[],
    depth: number,
    budget: SamplingBudget,
    dice: (turn: number) => void,
    root?: number[],
  ): number {
    const { env, payoff, maxTurns } = this.kit;
    if (depth >= maxTurns) return payoff.endless;
    budget.tick();
    const known = this.sides.map((side) =>
      scramble(before[side] + seedOf(env, this.imagination.look(side, env.state()))),
    );
    dice(depth);
    env.offer();
    const moves = env.moves.slice(0, env.count);
    const isRound = env.mover === BOTH;
    const columns = isRound ? env.columns : env.mover === 0 ? 1 : moves.length;
    const counts = [moves.length / columns, columns];
    let isNew = false;
    const picks = this.sides.flatMap((side) => {
      if ((!isRound && env.mover !== side) || moves.length === 0 || root?.[0] === side) return [];
      let tally = this.tallies.get(known[side]);
      if (tally?.counts.length !== counts[side]) {
        tally = { visits: 0, counts: Array(counts[side]).fill(0), sums: Array(counts[side]).fill(0) };
        if (this.tallies.size < MOST_SETS) this.tallies.set(known[side], tally);
        isNew = true;
      }
      return { side, tally: tally as Tally, choice: this.select(tally as Tally) };
    });
    if (isNew && !root) return this.leafValue(budget, depth);

    const choices = [0, 0];
    for (const { side, choice } of picks) choices[side] = choice;
    if (root) choices[root[0]] = isRound ? root[1] : moves.indexOf(root[1]);
    let ending = moves.length > 0 ? env.play(moves[choices[0] * columns + choices[1]]) : -1;
    // A move that rejects itself stands for any other.
    if (ending < 0) ending = env.playAtRandom();
    const { cost, gain } = env;
    let rest = payoff.endings[ending];
    if (ending === 0) {
      env.advance();
      const after = known.map((hash, side) => hash + Math.imul(choices[side] + 1, GOLDEN));
      rest = this.descend(after, depth + 1, budget, dice);
    }
    const earned = payoff.after(cost, gain, rest);
    for (const { side, tally, choice } of picks) {
      tally.visits++;
      tally.counts[choice]++;
      tally.sums[choice] += signOf(side) * earned;
    }
    return earned;
  }

  /** UCB1. */
  private select({ visits, counts, sums }: Tally): number {
    const { random } = this.kit.env;
    let chosen = random.below(counts.length);
    if (visits < WARM_UP * counts.length) return chosen;
    const score = (choice: number): number =>
      counts[choice] === 0
        ? Infinity
        : sums[choice] / counts[choice] + EXPLORATION * Math.sqrt(roughLog(visits) / counts[choice]);
    for (let choice = 0; choice < counts.length; choice++) if (score(choice) > score(chosen)) chosen = choice;
    return chosen;
  }
}
