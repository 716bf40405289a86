import { type GameSpec, play, type Step } from 'turnwise';

/** Plays a game of scores that has no dice. Before each move it looks `depth` moves ahead, and guesses the rest. */
export function playAhead<S>(spec: GameSpec<S>, depth: number, guess: (state: S) => number): Step<S>[] {
  const game = play(spec);
  const known = new Map<string, Step<S>[]>();
  function stepsFrom(state: S): Step<S>[] {
    const key = JSON.stringify(state);
    const steps = known.get(key) ?? game.moves(state).map((move) => game.outcomes(state, move)[0]);
    known.set(key, steps);
    return steps;
  }

  // #region worth
  function worth(step: Step<S>, depth: number): number {
    if (step.ending) return step.gain;
    if (depth === 1) return step.gain + guess(step.state);
    return step.gain + Math.max(...stepsFrom(step.state).map((next) => worth(next, depth - 1)));
  }
  // #endregion

  const line: Step<S>[] = [];
  while (!line.at(-1)?.ending) {
    // Of equal moves it takes the one that pays now, or it could put that one off for ever.
    const steps = stepsFrom(line.at(-1)?.state ?? spec.start).toSorted((a, b) => b.gain - a.gain);
    const worths = steps.map((step) => worth(step, depth));
    line.push(steps[worths.indexOf(Math.max(...worths))]);
  }
  return line;
}

export const scoreOf = (line: readonly Step<unknown>[]): number => line.reduce((sum, { gain }) => sum + gain, 0);
