import type { Encoding, GameSpec, SolveOptions, State, Stats, StopReason } from '@turnwise/core';
import {
  comparable,
  Expander,
  Nodes,
  rulesWithView,
  Search,
  SearchStopped,
  SeenSet,
  WorkList,
} from '@turnwise/core/internal';

/** Options of {@link explore}. */
export interface ExploreOptions<S = State> extends Omit<SolveOptions<S>, 'engine' | 'observer'> {
  /** Count only the states within this many moves of the start. */
  readonly maxDepth?: number;
  /** By default every state counts. With `true` or `['canonical']`, symmetric twins count once. */
  readonly hints?: SolveOptions['hints'];
}

/** The result of {@link explore}. */
export interface Exploration {
  /** `'stopped'` if a limit was met. The counts then cover only the depths that were finished. */
  readonly status: 'complete' | 'stopped';
  /** The limit that was met. */
  readonly reason?: StopReason;
  /** The number of distinct reachable states, finished ones included. */
  readonly states: number;
  /** How many of them are first reached after 0, 1, 2, … moves. */
  readonly byDepth: readonly number[];
  /** What the count cost. */
  readonly stats: Stats;
}

/** A string in a `Set` costs about this much beyond its characters. */
const BYTES_PER_ENTRY = 64;
/** The most that a `Set` holds in V8. */
const MAX_SET_SIZE = 2 ** 24;

/** Counts a game's reachable states exactly, finished ones included, by their distance from the start. */
export function explore<S>(spec: GameSpec<S>, options: ExploreOptions<NoInfer<S>> = {}): Exploration {
  const { maxDepth = Infinity, hints = false, ...rest } = options as ExploreOptions;
  const search = new Search(rulesWithView(spec), { ...rest, hints }, { engineName: 'explore' });
  const byDepth: number[] = [];
  try {
    const reason = search.budget.attempt(() => countLayers(search, maxDepth, byDepth));
    const states = byDepth.reduce((sum, count) => sum + count, 0);
    return {
      status: reason ? 'stopped' : 'complete',
      ...(reason && { reason }),
      states,
      byDepth,
      stats: search.stats(),
    };
  } finally {
    search.budget.memory.release();
  }
}

function countLayers(search: Search, maxDepth: number, byDepth: number[]): void {
  const { codec, rules } = search.problem;
  const { memory, clock } = search.budget;
  const expander = new Expander(search, { mode: 'states', bound: false, canonical: search.problem.uses.canonical });
  const nodes = new Nodes(memory, codec.width, search.budget.maxStates);
  const seen = new SeenSet(memory, clock, nodes, codec.bits);

  // A finished state may lie outside its ranges, and then has no key.
  const unkeyed = new Set<string>();
  expander.transitions.overflow = (state) => {
    const text = JSON.stringify(valuesOf(rules.state, comparable(state, rules.opaque)));
    if (unkeyed.has(text)) return;
    if (unkeyed.size === MAX_SET_SIZE) throw new SearchStopped('memory');
    search.budget.ledger.charge(text.length + BYTES_PER_ENTRY);
    unkeyed.add(text);
  };

  seen.addNew(expander.open());
  for (let node = 0, counted = 0; nodes.size + unkeyed.size > counted; ) {
    byDepth.push(nodes.size + unkeyed.size - counted);
    counted = search.counters.stored = nodes.size + unkeyed.size;
    if (byDepth.length > maxDepth) break;
    expander.prefetcher?.prefetch(new WorkList(nodes, node, nodes.size - node));
    for (const end = nodes.size; node < end; ) {
      node = expander.run(nodes, node, end);
      seen.addNew(expander.transitions);
    }
  }
  expander.finish();
}

/** A state's values in the order of its fields, whatever the order of its keys. */
function valuesOf(field: Encoding, value: unknown): unknown {
  if (field.kind === 'record')
    return Object.entries(field.fields).map(([name, part]) => valuesOf(part, (value as State)?.[name]));
  return 'item' in field && Array.isArray(value) ? value.map((item) => valuesOf(field.item, item)) : value;
}
