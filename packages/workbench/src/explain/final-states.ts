import type { State } from '@turnwise/core';
import { Stack } from '@turnwise/core/engine';
import { comparable, isOptimal, outcomesOf, ROOT, SearchStopped, type Valuation } from '@turnwise/core/internal';
import { Scratch } from '../scratch';

/** Half of what a `Set` can hold. */
const MOST_STATES = 2 ** 23;
const BYTES_PER_ENTRY = 64;

/** How many different states the optimal plans end in. The graph holds no finished state, so last moves run again. */
export function countFinalStates(values: Valuation): number {
  const { topology } = values;
  const { search } = topology;
  const memory = new Scratch(search.budget);
  const reached = memory.bytes().reserve(topology.size).fill(0, 0, topology.size);
  const open = new Stack(memory);
  const found = new Set<string>();
  let bytes = 0;

  const start = topology.after(topology.firstMove(ROOT));
  if (start > ROOT) open.push(start);
  reached[start] = 1;
  while (open.size > 0) {
    search.budget.clock.tickQuickly(1);
    const node = open.pop();
    for (let move = topology.firstMove(node); move < topology.endMove(node); move++) {
      if (!isOptimal(values, node, move)) continue;
      const next = topology.after(move);
      if (next > ROOT) {
        if (!reached[next]) open.push(next);
        reached[next] = 1;
        continue;
      }
      search.budget.clock.tick(1);
      const state = topology.stateOf(node);
      const [last] = outcomesOf(search.problem.rules, state, topology.moveRef(topology.moveId(move), state));
      const text = JSON.stringify(comparable(last.state, search.problem.rules.opaque), inOrderOfNames);
      if (found.has(text)) continue;
      if (found.add(text).size > MOST_STATES) throw new SearchStopped('memory');
      search.budget.ledger.charge(text.length + BYTES_PER_ENTRY);
      bytes += text.length + BYTES_PER_ENTRY;
    }
  }
  search.budget.ledger.used -= bytes;
  memory.release();
  return start > ROOT ? found.size : 1;
}

/** A finished state need not fit its fields, so it has no key. Rules may write one record's fields in any order. */
function inOrderOfNames(_name: string, part: unknown): unknown {
  if (typeof part !== 'object' || part === null || Array.isArray(part)) return part;
  return Object.keys(part)
    .sort()
    .map((name) => (part as State)[name]);
}
