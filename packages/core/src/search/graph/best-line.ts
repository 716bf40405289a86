import { ENDINGS } from '../../compile/tags';
import { TurnwiseError } from '../../spec/errors';
import type { Route } from '../result';
import { FIRST_STATE, type Graph } from './graph';

/** Follows the best moves of a solved graph with no dice. It stops where a hopeless line would go round for ever. */
export function bestLine(graph: Graph): Route {
  const { expander, states } = graph;
  const { width } = states;
  if (states.size === 0) return { keys: [], ending: undefined };
  const keys = Array.from(states.keys.data.subarray(0, width));
  const key = new Int32Array(width);

  // A graph has no use for the open flags of its states, so they can mark where the line has been.
  for (let node = FIRST_STATE; graph.choice(node) >= 0; node = graph.nodeOf(key)) {
    const entry = node - FIRST_STATE;
    if (!states.isOpen(entry)) {
      if (graph.value(node) === graph.worst) break;
      throw new TurnwiseError("The engine's best moves go in a circle.");
    }
    states.close(entry);
    const rows = expander.rerun(states, entry);
    let row = 0;
    while (row < rows.count && rows.tags[row] >>> 2 !== graph.choice(node)) row++;
    const ending = ENDINGS[rows.tags[row] & 3];
    if (ending) return { keys, ending };
    for (let word = 0; word < width; word++) {
      key[word] = rows.keys[row * width + word];
      keys.push(key[word]);
    }
  }
  return { keys, ending: undefined };
}
