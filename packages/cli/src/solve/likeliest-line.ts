import { type GameSpec, type Outcome, type Policy, play, type State, type Step } from '@turnwise/core';

/** A turn of best play, with what best play was worth before it. */
export interface ValuedStep extends Step {
  readonly value: number;
}

const MOST_TURNS = 60;

/** One way that best play can go: at each roll, the likeliest outcome that does not repeat a state. */
export function likeliestLine(spec: GameSpec, policy: Policy): { start: State; steps: ValuedStep[] } {
  const game = play(spec);
  const seen = new Set<string>();
  const steps: ValuedStep[] = [];
  const start = likeliest(game.openings()).state;
  for (let state = start; steps.length < MOST_TURNS; ) {
    seen.add(JSON.stringify(state));
    const move = policy(state);
    const fresh = move ? game.outcomes(state, move).filter((step) => !seen.has(JSON.stringify(step.state))) : [];
    if (!move || fresh.length === 0) break;
    const step = likeliest(fresh);
    steps.push({ ...step, value: move.value });
    state = step.state;
  }
  return { start, steps };
}

function likeliest<T extends Outcome>(outcomes: readonly T[]): T {
  return outcomes.reduce((best, outcome) => (outcome.probability > best.probability + 1e-12 ? outcome : best));
}
