import { type Engine, type GameSpec, play } from 'turnwise';
import { computed, type Ref } from 'vue';
import { eventsUpTo, type Trace, trace, usePosition } from './trace';

/** A recorded run of an engine, the reader's step in it, and the values settled by then. */
export function useSettled<S>(spec: Readonly<Ref<GameSpec<S>>>, engine: Engine) {
  const search = computed(() => trace(spec.value, { engine, hints: false }));
  const step = usePosition(search, ({ steps }) => steps.length - 1);
  return { search, step, settled: computed(() => new Settled(spec.value, search.value, step.value)) };
}

/** The values that an engine has settled by some step of its run. States that it has only met are there without one. */
class Settled<S> {
  private readonly values = new Map<string, number | undefined>();

  constructor(
    private readonly spec: GameSpec<S>,
    search: Trace<S>,
    step: number,
  ) {
    for (const event of eventsUpTo(search, step)) {
      if (event.type === 'expand') this.values.set(JSON.stringify(event.state), undefined);
      if (event.type === 'settle') this.values.set(JSON.stringify(event.state), event.value);
    }
  }

  /** Whether the engine has begun on this state, and waits for the values of its successors. */
  isWaiting(state: S): boolean {
    return this.values.has(JSON.stringify(state)) && this.valueOf(state) === undefined;
  }

  valueOf(state: S): number | undefined {
    return this.values.get(JSON.stringify(state));
  }

  /** Each legal move, and its outcomes with their values. */
  movesAt(state: S) {
    const game = play(this.spec);
    return game.moves(state).map((move) => ({
      label: move.label,
      outcomes: game.outcomes(state, move).map((step) => ({ ...step, value: this.valueOf(step.state) })),
    }));
  }
}
