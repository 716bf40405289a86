// Playing by hand. In a battle of real size one move can fall in millions of ways, and nobody can wait for the list.
import type { GameSpec, State } from '../spec/game-spec';
import { type Outcome, runSteps } from '../spec/interpreter';
import type { MoveRef } from '../spec/moves';
import { hasOpeningSteps, openingsFrom, outcomesOf, startOf } from '../spec/outcomes';
import { Purpose, RandomStream } from '../spec/random-stream';
import { TurnRecorder } from '../spec/recorder';
import { type Rules, rulesWithView } from '../spec/rules';
import { SampledTurn } from '../spec/sampled-turn';
import { findMove, type MoveName, play, type Step, sampledOpening, sampledStep } from './play';
import { drawFrom } from './round';

const MOST_LISTED = 4096;
const SAMPLES = 16;
const SAMPLED_OPENINGS = 64;

/** A move's outcomes, unless there are too many to list. */
export function fewOutcomes(spec: GameSpec, state: State, name: MoveName): Step[] | undefined {
  const rules = rulesWithView(spec);
  return isVast(rules, state, findMove(rules, state, name)) ? undefined : play(spec).outcomes(state, name);
}

/** The outcome on which a number from 0 up to 1 falls. Of a move with too many to list, its `probability` is NaN. */
export function rollMove(spec: GameSpec, state: State, name: MoveName, fraction: number): Step {
  const outcomes = fewOutcomes(spec, state, name);
  if (outcomes) return drawFrom(outcomes, fraction);
  const rules = rulesWithView(spec);
  return sampledStep(rules, state, findMove(rules, state, name), diceFor(rules, fraction));
}

/** The ways in which play can begin, unless there are too many to list. */
export function fewOpenings(rules: Rules, from: State | undefined): Outcome[] | undefined {
  const start = startOf(rules, from);
  if (!hasOpeningSteps(rules, from, start)) return [start];
  const allowance = { runs: MOST_LISTED };
  const openings = [...openingsFrom(rules, start.state, outcomesOf(rules, start.state, undefined, allowance))];
  return allowance.runs < 0 ? undefined : openings;
}

/** The same or, in their place, a fixed sample in which each has an equal share. */
export function someOpenings(rules: Rules, from: State | undefined): Outcome[] {
  const sampleAt = (_: unknown, at: number): Outcome => ({
    ...sampledOpening(rules, diceFor(rules, at / SAMPLED_OPENINGS)),
    probability: 1 / SAMPLED_OPENINGS,
  });
  return fewOpenings(rules, from) ?? Array.from({ length: SAMPLED_OPENINGS }, sampleAt);
}

/** The opening on which a number from 0 up to 1 falls. Of one with too many to list, its `probability` is NaN. */
export function rollOpening(spec: GameSpec, from: State | undefined, fraction: number): Outcome {
  const rules = rulesWithView(spec);
  return fewOpenings(rules, from)
    ? drawFrom(play(spec).openings(from), fraction)
    : sampledOpening(rules, diceFor(rules, fraction));
}

function diceFor(rules: Rules, fraction: number): SampledTurn {
  return new SampledTurn(rules, new RandomStream().start(Math.floor(fraction * 2 ** 48), Purpose.games, 0));
}

/** By Knuth's estimate (1975) of the size of a tree, from a few random paths. */
export function isVast(rules: Rules, state: State, move: MoveRef | undefined, most = MOST_LISTED): boolean {
  const random = new RandomStream();
  let sum = 0;
  for (let sample = 0; sample < SAMPLES && rules.chance; sample++) {
    const turn = new TurnRecorder(rules, random);
    runSteps(rules, { state, move }, turn);
    sum += turn.breadth();
  }
  return sum / SAMPLES > most;
}
