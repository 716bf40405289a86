// Bayes' rule on every outcome of every move that fits. The other side is taken to make any of its moves alike.
import type { Observation } from '@turnwise/core';
import { isVast, maskFor, OPENING, TurnRecorder } from '@turnwise/core/internal';
import type { Seat } from '@turnwise/numerics';
import type { PlayerKit, SamplingBudget } from '../player';
import { Imagination, type View } from './imagination';

/** A state that fits what a side has seen. Only the ratios of weights count. */
export interface Particle {
  readonly key: Int32Array;
  weight: number;
}

/** A side's move, or none, and the key of the view that followed. */
export interface Evidence {
  readonly side: Seat;
  readonly move: Observation['move'];
  readonly view: Int32Array;
}

/** The most runs of the rules for the opening, which is listed once, and for any later turn. */
const MOST_RUNS = { opening: 200_000, turn: 10_000 };
const PRACTICE = { turns: 300, outcomes: 32 };

/** A sampler resets its turn before each run, which would lose the place among the outcomes. */
class Odometer extends TurnRecorder {
  isRunning = false;

  override reset(): void {
    if (!this.isRunning) super.reset();
  }
}

export class ExactFilter {
  private readonly dice: Odometer;
  private readonly imagination: Imagination;
  /** By word of a view's key: the digits that were never seen to depend on the dice of a move. */
  private readonly steady: Int32Array;
  /** By a side and its first view. Undefined if play can open in too many ways. */
  private readonly openings: Map<string, Map<string, Particle>> | undefined;

  /** `start` is the state before the opening's steps, or after them if it has none. */
  constructor(kit: PlayerKit, view: View, sides: readonly Seat[], start: Int32Array, hasSteps: boolean) {
    const { env } = kit;
    this.dice = new Odometer(env.rules);
    this.imagination = new Imagination(env, view, this.dice);
    const openings = new Map<string, Map<string, Particle>>();
    const open = (key: Int32Array, chance: number, look: (side: Seat) => Int32Array): void => {
      for (const side of sides) {
        const name = `${side} ${look(side)}`;
        openings.set(name, addTo(openings.get(name) ?? new Map(), key, chance));
      }
    };
    let runs = 0;
    if (!hasSteps) open(start, 1, (side) => this.imagination.look(side, env.codec.decode(start, 0)));
    else if (isVast(env.rules, env.rules.start, undefined, MOST_RUNS.opening)) runs = Infinity;
    else {
      const look = (side: Seat) => this.imagination.look(side);
      runs = this.eachOutcome(start, OPENING, MOST_RUNS.opening, (chance) =>
        open(this.imagination.job.next, chance, look),
      );
    }
    this.openings = runs < MOST_RUNS.opening ? openings : undefined;
    this.steady = this.findSteady(kit, sides);
  }

  /** The states that fit a side's first view. Undefined if they are not known. */
  open({ side, view }: Evidence): Particle[] | undefined {
    return this.openings && [...(this.openings.get(`${side} ${view}`)?.values() ?? [])];
  }

  /** The states that fit one more turn. Undefined if that takes too many runs. */
  update(before: readonly Particle[], evidence: Evidence, budget: SamplingBudget): Particle[] | undefined {
    const quick = this.filter(before, evidence, budget, this.steady);
    return quick?.length === 0
      ? this.filter(
          before,
          evidence,
          budget,
          this.steady.map(() => 0),
        )
      : quick;
  }

  /** A move is dropped at its first outcome that misses the view in a `steady` digit. */
  private filter(
    before: readonly Particle[],
    { side, move, view }: Evidence,
    budget: SamplingBudget,
    steady: Int32Array,
  ) {
    const { imagination } = this;
    const after = new Map<string, Particle>();
    const total = before.reduce((sum, { weight }) => sum + weight, 0);
    let left = MOST_RUNS.turn;
    for (const { key, weight } of before) {
      const moves = imagination.movesFitting(key, side, move);
      for (const id of moves) {
        const runs = this.eachOutcome(key, id, left, (chance) => {
          const seen = imagination.look(side);
          if (seen.every((word, at) => word === view[at]))
            addTo(after, imagination.job.next, (weight * chance) / total / moves.length);
          return seen.some((word, at) => (word ^ view[at]) & steady[at]);
        });
        budget.tick(runs);
        left -= runs;
        if (left <= 0) return undefined;
      }
    }
    return [...after.values()];
  }

  /** Calls `visit` after each run that does not end the game, until it returns true. Returns the number of runs. */
  private eachOutcome(key: Int32Array, move: number, most: number, visit: (chance: number) => unknown): number {
    const { dice, imagination } = this;
    dice.isRunning = false;
    dice.reset();
    for (let runs = 1; ; runs++) {
      dice.isRunning = true;
      const isDone = imagination.play(key, move) === 0 && visit(dice.probability) === true;
      dice.isRunning = false;
      if (isDone || runs >= most || !dice.nextOutcome()) return runs;
    }
  }

  /** Compares the outcomes of the moves of some random games. */
  private findSteady({ env, open }: PlayerKit, sides: readonly Seat[]): Int32Array {
    const varied = env.here.map(() => 0);
    for (let turn = 0, ending = -1; turn < PRACTICE.turns; turn++) {
      if (ending === 0) env.advance();
      else if (open() !== 0) continue;
      env.offer();
      ending = env.playAtRandom();
      if (env.move < 0) continue;
      const firsts: Int32Array[] = [];
      this.eachOutcome(env.here, env.move, PRACTICE.outcomes, () => {
        for (const side of sides) {
          const seen = this.imagination.look(side);
          firsts[side] ??= seen.slice();
          for (let word = 0; word < seen.length; word++) varied[word] |= seen[word] ^ firsts[side][word];
        }
      });
    }
    const steady = varied.map(() => 0);
    for (const { word, shift, bits } of env.codec.digits)
      if ((varied[word] & (maskFor(bits) << shift)) === 0) steady[word] |= maskFor(bits) << shift;
    return steady;
  }
}

function addTo(particles: Map<string, Particle>, key: Int32Array, weight: number): Map<string, Particle> {
  const name = key.join();
  const known = particles.get(name);
  if (known) known.weight += weight;
  else particles.set(name, { key: key.slice(), weight });
  return particles;
}

/** The particle on which a number from 0 up to 1 falls. */
export function particleAt(particles: readonly Particle[], fraction: number): Particle {
  let left = fraction * particles.reduce((sum, { weight }) => sum + weight, 0);
  for (const particle of particles) {
    left -= particle.weight;
    if (left < 0) return particle;
  }
  return particles[particles.length - 1];
}
