import type { Engine } from 'turnwise';
import { marsh, marshBfs, priceOf, type Spot } from '../games/marsh';
import { type Trace, trace } from './trace';

/** A recorded search of the marsh, and its route after the start. */
export interface Walk {
  readonly steps: Trace<Spot>['steps'];
  readonly route: readonly Spot[] | undefined;
  /** Infinity with no route. */
  readonly cost: number;
}

export function walk(map: readonly string[], mudCost: number, engine: Engine, bound?: (s: Spot) => number): Walk {
  // One lesson is what a false bound does, which the audit would refuse to show.
  const { steps, result } = trace({ ...marsh(map, mudCost), bound }, { engine, audit: false });
  const route = result.plan?.map(({ state }) => state);
  return { steps, route, cost: route ? priceOf(map, mudCost, route) : Infinity };
}

/** BFS is blind to prices: it searches as if all were grass, and its ways are priced afterwards. */
export function walkBreadthFirst(map: readonly string[], mudCost: number): Walk {
  const { steps, route } = walk(map, 1, marshBfs);
  const costs: number[] = [];
  const priced = steps.map((events) =>
    events.map((event) => {
      if (event.type !== 'store') return event;
      costs[event.node] = event.parent < 0 ? 0 : costs[event.parent] + priceOf(map, mudCost, [event.state]);
      return { ...event, cost: costs[event.node] };
    }),
  );
  return { steps: priced, route, cost: route ? priceOf(map, mudCost, route) : Infinity };
}
