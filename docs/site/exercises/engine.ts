import type { Engine } from 'turnwise';
import { testEngine } from 'turnwise/testing';
import { correct, type Mark, notYet } from './mark';

export function markEngine(engine: unknown): Mark {
  try {
    const { proven, refused } = testEngine(engine as Engine);
    return correct(`The kit passes your engine: it proved ${proven} games, and refused ${refused}.`);
  } catch (error) {
    return notYet('The kit fails your engine.', (error as Error).message);
  }
}
