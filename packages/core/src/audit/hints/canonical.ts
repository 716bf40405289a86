import { INTERPRETED_STATE } from '../../search/allowance';
import type { NodeId } from '../../search/contract';
import { breakTies } from '../../search/graph/ties';
import { Topology } from '../../search/graph/topology';
import { Valuation } from '../../search/graph/valuation';
import { valueAll } from '../../search/graph/walk';
import { Search } from '../../search/search';
import { Memory } from '../../search/stores/memory';
import { canonicalOf, endingOf } from '../../spec/ask';
import { RuleError, TurnwiseError } from '../../spec/errors';
import { showValue } from '../../spec/show';
import type { Problem } from './report';
import type { Survey } from './survey';

/** Adds every representative to the survey, with all that it leads to. The rules must work there too. */
export function findRepresentatives(survey: Survey): Problem[] {
  const { graph, rules, search } = survey;
  for (const node of graph.nodes()) {
    search.budget.clock.tick(2 * INTERPRETED_STATE);
    try {
      graph.expand(node);
      if (!graph.isState(node)) continue;
      const representative = canonicalOf(rules, graph.stateOf(node));
      const ending = endingOf(rules, representative);
      if (ending)
        return falseSymmetry(survey, `It rewrites A to ${showValue(representative)}, which is ${ending}.`, node);
      survey.setTwin(node, representative);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      if (node < survey.reachableEnd) throw survey.place(error, node);
      return falseSymmetry(
        survey,
        `It leads to A, which play cannot reach, and a rule fails there. ${error.problem}`,
        node,
      );
    }
  }
  return [];
}

/** The first state that `canonical` rewrites to one that is not its twin. */
export function refuteCanonical(survey: Survey): Problem[] {
  const { values, rules } = survey;
  return (
    firstRewrite(
      survey,
      (node, twin) => rules.stakes.differ(values.value(node), values.value(twin)) && 'their values differ',
    ) ??
    refuteTies(survey) ??
    refuteMergedGame(survey) ??
    (rules.needsPolicy ? undefined : firstRewrite(survey, (node, twin) => dearerMove(survey, node, twin))) ??
    []
  );
}

/** Under `tieBreak`, twins must also earn their value at the same cost. */
function refuteTies(survey: Survey): Problem[] | undefined {
  const { values, rules } = survey;
  const costs = rules.spec.tieBreak && breakTies(values).costs;
  if (!costs) return undefined;
  return firstRewrite(survey, (node, twin) => {
    const matters = values.value(node) < Infinity;
    return matters && costs.stakes.differ(costs.value(node), costs.value(twin)) && 'their best plays differ in cost';
  });
}

/** Equal values are not enough: a state rewritten to one that leads back to it makes play go round for ever. */
function refuteMergedGame(survey: Survey): Problem[] | undefined {
  const { graph, values, rules } = survey;
  const search = new Search(rules, { ...survey.remainingLimits(), hints: ['canonical'] });
  try {
    const merged = new Valuation(new Topology(search), rules.stakes, search.budget.memory);
    valueAll(merged, new Memory(search.budget.ledger));
    return firstRewrite(survey, (node, twin) => {
      const stored = merged.topology.nodeOf(search.problem.codec.keyOf(graph.stateOf(twin)));
      const changes = stored >= 0 && rules.stakes.differ(merged.value(stored), values.value(node));
      return changes && 'a search that takes them for one state gets their value wrong. Their values agree by accident';
    });
  } catch (error) {
    if (!(error instanceof TurnwiseError)) throw error;
    return falseSymmetry(survey, `The game can be solved without it, but not with it. ${error.message}`);
  } finally {
    search.budget.memory.release();
  }
}

/** A plan is found among representatives and played in real states, where each of its moves must be as good. */
function dearerMove(survey: Survey, node: NodeId, twin: NodeId): string | false {
  const { values, rules } = survey;
  if (values.value(twin) === rules.stakes.worst) return false;
  const ownMoves = cheapestMoves(survey, node);
  for (const [target, move] of cheapestMoves(survey, twin)) {
    const own = ownMoves.get(target);
    const isBest = !rules.stakes.differ(values.loss(twin, move) + values.value(target), values.value(twin));
    if (isBest && own !== undefined && rules.stakes.differ(values.loss(node, own), values.loss(twin, move))) {
      const moves = `${survey.labelOf(node, own)} in A and ${survey.labelOf(twin, move)} in B`;
      return `${moves} lead to the same place and are not equally good, so a plan for B fails in A`;
    }
  }
  return false;
}

/** Without dice: the move of least loss to each representative or ending. */
function cheapestMoves(survey: Survey, node: NodeId): Map<NodeId, number> {
  const { graph, values } = survey;
  const cheapest = new Map<NodeId, number>();
  for (let move = graph.firstMove(node); move < graph.endMove(node); move++) {
    const target = survey.twinOf(graph.after(move));
    const rival = cheapest.get(target);
    if (rival === undefined || values.loss(node, move) < values.loss(node, rival)) cheapest.set(target, move);
  }
  return cheapest;
}

function firstRewrite(survey: Survey, fault: (node: NodeId, twin: NodeId) => string | false): Problem[] | undefined {
  for (const node of survey.graph.stateNodes()) {
    survey.search.budget.clock.tick(1);
    const twin = survey.twinOf(node);
    const found = twin !== node && fault(node, twin);
    if (found) return falseSymmetry(survey, `It rewrites A to B, but ${found}.`, node, twin);
  }
}

function falseSymmetry(survey: Survey, reason: string, ...nodes: NodeId[]): Problem[] {
  const witnesses = nodes.map((node) => survey.witness(node));
  return [{ kind: 'canonical', message: `canonical is false. ${reason}`, witnesses }];
}
