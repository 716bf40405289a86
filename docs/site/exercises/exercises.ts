import { markBound } from './bound';
import { markCalls } from './calls';
import { markCutOffs } from './cut-offs';
import { markDragonSlayer } from './dragon-slayer';
import { markEasierGame } from './easier-game';
import { markEngine } from './engine';
import { markGuess } from './guess';
import { markLunge } from './lunge';
import { markMap } from './map';
import type { Mark } from './mark';
import { markMix } from './mix';
import { markOverheal } from './overheal';
import { markPlan } from './plan';
import { markPreferences } from './preferences';
import { markRecurrence } from './recurrence';
import { markStrategy } from './strategy';

/** Each marks the default export of a reader's answer, by solving. */
export const exercises = {
  lunge: markLunge,
  plan: markPlan,
  map: markMap,
  recurrence: markRecurrence,
  preferences: markPreferences,
  bound: markBound,
  overheal: markOverheal,
  strategy: markStrategy,
  engine: markEngine,
  easierGame: markEasierGame,
  cutOffs: markCutOffs,
  mix: markMix,
  dragonSlayer: markDragonSlayer,
  guess: markGuess,
  calls: markCalls,
} satisfies Record<string, (answer: unknown) => Mark>;

export type ExerciseName = keyof typeof exercises;
