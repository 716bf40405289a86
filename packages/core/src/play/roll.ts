// Playing by hand. In a battle of real size one move can fall in millions of ways, and nobody can wait for the list.
import type { GameSpec, State } from '../spec/game-spec';
import { type Run, runSteps } from '../spec/interpreter';
import { Luck, Purpose } from '../spec/luck';
import type { MoveRef } from '../spec/moves';
import { TurnRecorder } from '../spec/recorder';
import { type Rules, rulesOf } from '../spec/rules';
import { SampledTurn } from '../spec/sampled-turn';
import { findMove, type MoveName, play, type Step, stepOf } from './play';
import { drawFrom } from './round';

const MOST_LISTED = 4096;
const SAMPLES = 16;

/** A move's outcomes, unless there are too many to list. */
export function fewOutcomes(spec: GameSpec, state: State, name: MoveName): Step[] | undefined {
  const rules = rulesOf(spec);
  return isVast(rules, state, findMove(rules, state, name)) ? undefined : play(spec).outcomes(state, name);
}

/** The outcome on which a number from 0 up to 1 falls. Of a move with too many to list, its `probability` is NaN. */
export function rollMove(spec: GameSpec, state: State, name: MoveName, fraction: number): Step {
  const outcomes = fewOutcomes(spec, state, name);
  if (outcomes) return drawFrom(outcomes, fraction);
  const rules = rulesOf(spec);
  const move = findMove(rules, state, name);
  const dice = new SampledTurn(rules, new Luck().start(Math.floor(fraction * 2 ** 48), Purpose.games, 0));
  // The move is legal, so it does not reject itself.
  return stepOf(state, move, { ...(runSteps(rules, { state, move }, dice) as Run), probability: Number.NaN });
}

/** By Knuth's estimate of the size of a tree, from a few ways down it. */
export function isVast(rules: Rules, state: State, move: MoveRef): boolean {
  const luck = new Luck();
  let sum = 0;
  for (let sample = 0; sample < SAMPLES && rules.chance; sample++) {
    const turn = new TurnRecorder(rules, luck);
    runSteps(rules, { state, move }, turn);
    sum += turn.breadth();
  }
  return sum / SAMPLES > MOST_LISTED;
}
