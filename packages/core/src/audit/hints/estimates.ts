import { showRefutedEstimate } from '../../report/problem-text';
import { INTERPRETED_STATE } from '../../search/allowance';
import type { NodeId } from '../../search/contract';
import { boundOf, type NumericHint } from '../../spec/ask';
import { RuleError } from '../../spec/errors';
import type { Problem } from './report';
import type { Survey } from './survey';

/** The first of these nodes in which `bound` promises less than play achieves, or `guarantee` more than it can. */
export function refuteEstimate(survey: Survey, hint: NumericHint, nodes: Iterable<NodeId>): Problem[] {
  const { rules, search, values } = survey;
  const { stakes } = rules;
  const isBound = hint === 'bound';
  for (const node of nodes) {
    const truth = isBound ? values.upper(node) : values.lower(node);
    if (truth === (isBound ? stakes.worst : stakes.ideal)) continue;
    search.budget.clock.tick(INTERPRETED_STATE);
    const claim = estimateAt(survey, hint, node);
    // `worth` is its own inverse, so it also turns a hint into a loss.
    const loss = stakes.worth(claim);
    if (!(isBound ? stakes.exceeds(loss, truth) : stakes.exceeds(truth, loss))) continue;
    const message = showRefutedEstimate(hint, rules.objective, claim, stakes.worth(truth));
    return [{ kind: hint, message, witnesses: [survey.witness(node)] }];
  }
  return [];
}

function estimateAt(survey: Survey, hint: NumericHint, node: NodeId): number {
  try {
    return boundOf(survey.rules, survey.graph.stateOf(node), hint);
  } catch (error) {
    throw error instanceof RuleError ? survey.place(error, node) : error;
  }
}
