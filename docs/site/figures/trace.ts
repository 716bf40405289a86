import { type GameSpec, type Result, type SearchEvent, type SolveOptions, solve } from 'turnwise';
import { type Ref, ref, watch } from 'vue';

/** A real search, recorded through the observer hook. */
export interface Trace<S> {
  readonly result: Result<S>;
  /** Step 0 is what precedes the first expansion. Each later step opens with an expansion or a settled value. */
  readonly steps: readonly (readonly SearchEvent<S>[])[];
}

export function trace<S>(spec: GameSpec<S>, options: SolveOptions<S>): Trace<S> {
  const steps: SearchEvent<S>[][] = [[]];
  const observer = (event: SearchEvent<S>): void => {
    if (event.type === 'expand' || event.type === 'settle') steps.push([]);
    steps[steps.length - 1].push(event);
  };
  return { result: solve(spec, { ...options, observer }), steps };
}

export function eventsUpTo<S>({ steps }: Pick<Trace<S>, 'steps'>, step: number): SearchEvent<S>[] {
  return steps.slice(0, step + 1).flat();
}

/** A position in a recording. It jumps to the end of each new one, so that a change shows its whole effect at once. */
export function usePosition<T>(recording: Readonly<Ref<T>>, lengthOf: (recording: T) => number): Ref<number> {
  const position = ref(lengthOf(recording.value));
  watch(recording, (latest) => {
    position.value = lengthOf(latest);
  });
  return position;
}

export function range(from: number, to: number, by = from <= to ? 1 : -1): number[] {
  return Array.from({ length: Math.floor((to - from) / by) + 1 }, (_, index) => from + index * by);
}
