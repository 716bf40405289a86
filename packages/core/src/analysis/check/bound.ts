import type { NodeId } from '../../search/contract';
import { ROOT } from '../../search/graph/topology';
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
  const { rules, search } = survey;
  for (const node of nodes) {
    search.clock.tick(1);
    const bound = boundAt(survey, node);
    // `worth` is its own inverse, so it also turns a bound into a loss.
    if (!rules.stakes.exceeds(rules.stakes.worth(bound), lossAt(node))) continue;
    const truth = BEATEN[rules.objective](showNumber(rules.stakes.worth(lossAt(node))));
    const message = `bound is false. It gives ${showNumber(bound)} for A, but ${truth}.`;
    return [{ kind: 'bound', message, witnesses: [survey.witness(node)] }];
  }
  return [];
}

/** In a game too big to value, the wins that were found can still show that `bound` is false. */
export function refuteBoundSoFar(survey: Survey): Problem[] {
  const { graph, values, search } = survey;
  values.catchUp();
  for (let node = survey.expandedEnd - 1; node > ROOT; node--) {
    search.clock.tickQuickly(1);
    values.backUp(node);
  }
  return refuteBound(survey, graph.stateNodes(survey.expandedEnd), (node) => values.upper(node));
}

function boundAt(survey: Survey, node: NodeId): number {
  try {
    return boundOf(survey.rules, survey.graph.stateOf(node));
  } catch (error) {
    throw error instanceof RuleError ? survey.place(error, node) : error;
  }
}
