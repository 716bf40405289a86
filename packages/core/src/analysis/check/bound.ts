import type { NodeId } from '../../search/contract';
import { FIRST_STATE } from '../../search/graph/graph';
import { RuleError } from '../../spec/errors';
import { boundOf } from '../../spec/interpreter';
import { showNumber } from '../../spec/sentences';
import type { Problem } from './report';
import type { Survey } from './survey';

const BEATEN = {
  minCost: (worth: string) => `a win from there costs only ${worth}. It must never be above the true cost`,
  maxScore: (worth: string) => `play from there can still gain ${worth}. It must never be below the true gain`,
  winChance: (worth: string) => `play from there wins with chance ${worth}. It must never be below the true chance`,
};

/** The first of these nodes in which `bound` promises less than play achieves. */
export function refuteBound(survey: Survey, nodes: Iterable<NodeId>, lossAt: (node: NodeId) => number): Problem[] {
  const { graph, rules, search } = survey;
  for (const node of nodes) {
    search.clock.tick(1);
    const bound = boundAt(survey, node);
    // `worth` is its own inverse, so it also turns a bound into a loss.
    if (!rules.stakes.exceeds(graph.worth(bound), lossAt(node))) continue;
    const truth = BEATEN[rules.objective](showNumber(graph.worth(lossAt(node))));
    const message = `bound is false. It gives ${showNumber(bound)} for A, but ${truth}.`;
    return [{ kind: 'bound', message, witnesses: [survey.witness(node)] }];
  }
  return [];
}

/** In a game too big to value, the wins that were found can still show that `bound` is false. */
export function refuteBoundSoFar(survey: Survey): Problem[] {
  const { graph, search } = survey;
  const losses = search.memory.floats().reserve(graph.size).fill(graph.worst, 0, graph.size);
  for (let ending = 0; ending < graph.root; ending++) losses[ending] = graph.value(ending);

  // Whatever is unknown counts as lost, so play achieves each of these values or better.
  for (let node = survey.expandedEnd - 1; node >= FIRST_STATE; node--) {
    search.clock.tickQuickly(1);
    const better = graph.isOpponent(node) ? Math.max : Math.min;
    let best = graph.isOpponent(node) ? -Infinity : graph.worst;
    for (let move = graph.firstMove(node); move < graph.endMove(node); move++) {
      let loss = graph.loss(move);
      for (let outcome = graph.firstOutcome(move); outcome < graph.firstOutcome(move + 1); outcome++) {
        loss += graph.probability(outcome) * losses[graph.target(outcome)];
      }
      best = better(best, loss);
    }
    losses[node] = best;
  }
  return refuteBound(survey, expandedNodes(survey), (node) => losses[node]);
}

function* expandedNodes(survey: Survey): Generator<NodeId> {
  for (let node = FIRST_STATE; node < survey.expandedEnd; node++) yield node;
}

function boundAt(survey: Survey, node: NodeId): number {
  try {
    return boundOf(survey.rules, survey.graph.stateOf(node));
  } catch (error) {
    throw error instanceof RuleError ? survey.place(error, node) : error;
  }
}
