import { OPPONENT } from '../../compile/machine';
import type { NodeId } from '../../search/contract';
import { ENDING_NODES, ROOT } from '../../search/graph/topology';
import { RuleError } from '../../spec/errors';
import type { State } from '../../spec/game-spec';
import {
  boundOf,
  canonicalOf,
  copyState,
  costOf,
  endingOf,
  isOpponentTurn,
  offeredMoves,
  outcomesOf,
} from '../../spec/interpreter';
import { inspectState, watchItems, watchingRandom } from '../../spec/purity';
import type { Survey } from './survey';

/**
 * Tests the purity of the rules, state by state. A full inspection of each would be slow, so the rules are run once
 * more the plain way, and only a state in which anything is amiss is inspected for the cause.
 */
export class PuritySweep {
  /** The nodes before this one have passed. */
  end = ROOT + 1;
  private readonly checkItems: () => void;

  constructor(private readonly survey: Survey) {
    this.checkItems = watchItems(survey.rules);
  }

  /** Throws a {@link RuleError} unless the rules are pure in every node before `end`. Those must be expanded. */
  runTo(end: NodeId): void {
    for (; this.end < end; this.end++) {
      // One step here takes as long as many on the fast path, which sets the clock's stride.
      this.survey.search.clock.tick(STEPS_PER_STATE);
      if (this.survey.graph.isState(this.end) && !this.looksPure(this.end)) throw this.explain(this.end);
    }
  }

  finish(): void {
    this.checkItems();
  }

  private looksPure(node: NodeId): boolean {
    const state = this.survey.graph.stateOf(node);
    const before = JSON.stringify(state);
    try {
      const repeats = holdsWithoutRandom(() => this.hintsRepeat(state) && this.movesRepeat(node, state));
      return repeats && JSON.stringify(state) === before;
    } catch (error) {
      throw error instanceof RuleError ? this.survey.place(error, node) : error;
    }
  }

  private hintsRepeat(state: State): boolean {
    const { rules } = this.survey;
    const { bound, canonical } = rules.spec;
    const answers = () => `${bound && boundOf(rules, state)} ${canonical && JSON.stringify(canonicalOf(rules, state))}`;
    const first = answers();
    return answers() === first;
  }

  /** Whether the moves do what they did when the node was expanded. */
  private movesRepeat(node: NodeId, state: State): boolean {
    const { rules, graph, search } = this.survey;
    if (endingOf(rules, state) || isOpponentTurn(rules, state) !== (graph.mover(node) === OPPONENT)) return false;
    let move = graph.firstMove(node);
    for (const offer of offeredMoves(rules, state)) {
      const cost = costOf(offer, state);
      const targets = new Set<NodeId>();
      let loss = 0;
      let size = 0;
      for (const { ending, state: next, probability, gain } of outcomesOf(rules, state, offer)) {
        targets.add(ending ? ENDING_NODES[ending] : graph.nodeOf(search.codec.keyOf(next)));
        loss += probability * rules.stakes.loss(cost, gain);
        size = Math.max(size, Math.abs(gain));
      }
      if (targets.size === 0) continue;
      // Large gains that cancel leave rounding of their own size.
      if (move === graph.endMove(node) || rules.stakes.differ(loss + size, this.survey.values.loss(node, move) + size))
        return false;
      let outcome = graph.firstOutcome(move);
      for (const target of targets) if (graph.target(outcome++) !== target) return false;
      if (outcome !== graph.firstOutcome(++move)) return false;
    }
    return move === graph.endMove(node);
  }

  private explain(node: NodeId): RuleError {
    const { rules, graph } = this.survey;
    try {
      const hints = { bound: rules.spec.bound !== undefined, canonical: rules.spec.canonical !== undefined };
      inspectState(rules, graph.stateOf(node), { ...hints, breadth: Infinity });
      this.checkItems();
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return this.survey.place(error, node);
    }
    const suspect = this.impureReader(graph.stateOf(node));
    return this.survey.place(new RuleError(suspect ? impure(suspect) : UNREPEATABLE, undefined), node);
  }

  /** An inspection tries these rules in the states after a move, and this one is where they failed. */
  private impureReader(state: State): string | undefined {
    const { spec } = this.survey.rules;
    return (['won', 'lost', 'ended', 'bound', 'canonical'] as const).find((name) => {
      const [first, second] = [copyState(state), copyState(state)];
      const rewrites = name === 'canonical';
      const repeats = holdsWithoutRandom(() => spec[name]?.(first) === spec[name]?.(second) || rewrites);
      return !repeats || JSON.stringify(first) !== JSON.stringify(rewrites ? second : state);
    });
  }
}

const STEPS_PER_STATE = 64;

const UNREPEATABLE =
  'The moves here gave two different results, but rules must be pure. Keep whatever changes in a field.';

function impure(rule: string): string {
  return `${rule} is not pure: it changes the state, calls Math.random, or gives two results for one state.`;
}

/** Whether a test holds, with no call of `Math.random` on the way. */
function holdsWithoutRandom(test: () => boolean): boolean {
  let calls = 0;
  return watchingRandom(() => calls++, test) && calls === 0;
}
