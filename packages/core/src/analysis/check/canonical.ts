import { dp } from '../../engines/dp/dp';
import type { NodeId } from '../../search/contract';
import { FIRST_STATE } from '../../search/graph/graph';
import { runEngine } from '../../search/run';
import { Search } from '../../search/search';
import { SearchStopped } from '../../search/stopped';
import { RuleError, TurnwiseError } from '../../spec/errors';
import { canonicalOf, endingOf } from '../../spec/interpreter';
import { showValue } from '../../spec/show';
import type { Problem } from './report';
import type { Survey } from './survey';

/** Adds every representative to the survey, with all that it leads to. The rules must work there too. */
export function findRepresentatives(survey: Survey): Problem[] {
  const { graph, rules, search } = survey;
  for (let node = FIRST_STATE; node < graph.size; node++) {
    search.clock.tick(1);
    try {
      graph.expand(node);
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
  const { graph, rules } = survey;
  return (
    firstRewrite(
      survey,
      (node, twin) => rules.stakes.differ(graph.value(node), graph.value(twin)) && 'their values differ',
    ) ??
    refuteMergedGame(survey) ??
    (rules.needsPolicy ? undefined : firstRewrite(survey, (node, twin) => dearerMove(survey, node, twin))) ??
    []
  );
}

/** Equal values are not enough: a state rewritten to one that leads back to it makes play go round for ever. */
function refuteMergedGame(survey: Survey): Problem[] | undefined {
  const { graph, rules } = survey;
  const search = new Search(rules, { ...survey.remainingLimits(), hints: ['canonical'] });
  try {
    const { space, stop } = runEngine(search, dp);
    if (stop) throw new SearchStopped(stop);
    const merged = space.graph();
    return firstRewrite(survey, (node, twin) => {
      const stored = merged.nodeOf(search.codec.keyOf(graph.stateOf(twin)));
      const changes = stored >= 0 && rules.stakes.differ(merged.value(stored), graph.value(node));
      return changes && 'a search that takes them for one state gets their value wrong. Their values agree by accident';
    });
  } catch (error) {
    if (!(error instanceof TurnwiseError)) throw error;
    return falseSymmetry(survey, `The game can be solved without it, but not with it. ${error.message}`);
  } finally {
    search.memory.release();
  }
}

/** A plan is found among representatives and played in real states, where each of its moves must be as good. */
function dearerMove(survey: Survey, node: NodeId, twin: NodeId): string | false {
  const { graph, rules } = survey;
  if (graph.value(twin) === graph.worst) return false;
  const ownMoves = cheapestMoves(survey, node);
  for (const [target, move] of cheapestMoves(survey, twin)) {
    const own = ownMoves.get(target);
    const isBest = !rules.stakes.differ(graph.loss(move) + graph.value(target), graph.value(twin));
    if (isBest && own !== undefined && rules.stakes.differ(graph.loss(own), graph.loss(move))) {
      const moves = `${survey.labelOf(node, own)} in A and ${survey.labelOf(twin, move)} in B`;
      return `${moves} lead to the same place and are not equally good, so a plan for B fails in A`;
    }
  }
  return false;
}

/** Without dice: the move of least loss to each representative or ending. */
function cheapestMoves(survey: Survey, node: NodeId): Map<NodeId, number> {
  const { graph } = survey;
  const cheapest = new Map<NodeId, number>();
  for (let move = graph.firstMove(node); move < graph.endMove(node); move++) {
    const target = survey.twinOf(graph.target(graph.firstOutcome(move)));
    const rival = cheapest.get(target);
    if (rival === undefined || graph.loss(move) < graph.loss(rival)) cheapest.set(target, move);
  }
  return cheapest;
}

function firstRewrite(survey: Survey, fault: (node: NodeId, twin: NodeId) => string | false): Problem[] | undefined {
  for (let node = FIRST_STATE; node < survey.graph.size; node++) {
    survey.search.clock.tick(1);
    const twin = survey.twinOf(node);
    const found = twin !== node && fault(node, twin);
    if (found) return falseSymmetry(survey, `It rewrites A to B, but ${found}.`, node, twin);
  }
}

function falseSymmetry(survey: Survey, reason: string, ...nodes: NodeId[]): Problem[] {
  const witnesses = nodes.map((node) => survey.witness(node));
  return [{ kind: 'canonical', message: `canonical is false. ${reason}`, witnesses }];
}
