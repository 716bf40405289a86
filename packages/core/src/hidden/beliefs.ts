// One player against the dice: a partially observable Markov decision process. The best reply in an information set
// depends only on the chance of each of its states, so sets with equal beliefs are solved once (Åström 1965).
import type { Past } from '../play/past';
import type { NodeId } from '../search/contract';
import { ROOT } from '../search/graph/state-registry';
import { SearchStopped } from '../search/stopped';
import type { State } from '../spec/game-spec';
import type { ObservedGraph } from './observed-graph';
import { type InformationSetChoice, placeOfMove } from './policy';

/** Beliefs that agree to this many digits in every chance differ only by rounding. */
const DIGITS = 13;
const BYTES_PER_BELIEF = 300;
const BYTES_PER_STATE = 50;
/** The most that a `Map` holds in V8. */
const MOST_BELIEFS = 2 ** 24;

interface Belief {
  readonly nodes: readonly NodeId[];
  /** By node. They add up to 1. */
  readonly chances: readonly number[];
  /** NaN until it is solved. */
  loss: number;
  choice: number;
}

/** What comes of a choice: an expected loss at once, and a belief for each view that can follow. */
interface Prospect {
  readonly loss: number;
  readonly next: ReadonlyMap<number, { readonly chance: number; readonly belief: Belief }>;
}

export class Beliefs {
  private readonly known = new Map<string, Belief>();
  private readonly opening: Belief = { nodes: [ROOT], chances: [1], loss: Number.NaN, choice: 0 };

  /** The graph must be whole, and have no cycle. */
  constructor(private readonly graph: ObservedGraph) {}

  /** The least expected loss, by backward induction. */
  solve(): number {
    const stack: { belief: Belief; prospects?: Prospect[] }[] = [{ belief: this.opening }];
    while (stack.length > 0) {
      const top = stack[stack.length - 1];
      const { belief, prospects } = top;
      if (prospects) this.backUp(belief, prospects);
      if (!Number.isNaN(belief.loss)) {
        stack.pop();
        continue;
      }
      const count = this.graph.endMove(belief.nodes[0]) - this.graph.firstMove(belief.nodes[0]);
      top.prospects = Array.from({ length: count }, (_, choice) => this.prospectOf(belief, choice));
      for (const { next } of top.prospects) for (const { belief } of next.values()) stack.push({ belief });
    }
    return this.opening.loss;
  }

  /** Call after `solve`. */
  decide(view: State, past: Past): InformationSetChoice | undefined {
    const { graph } = this;
    const after = (belief: Belief | undefined, choice: number, seen: State): Belief | undefined =>
      belief && choice >= 0 ? this.prospectOf(belief, choice).next.get(graph.findView(seen))?.belief : undefined;
    let belief = after(this.opening, 0, past[0]?.view ?? view);
    for (const [at, { move }] of past.entries()) {
      const choice = belief && move ? placeOfMove(graph.choices(belief.nodes[0], 0), move) : -1;
      belief = after(belief, choice, past[at + 1]?.view ?? view);
    }
    if (!belief) return undefined;
    const { nodes, loss, choice } = belief;
    const shares = Array.from({ length: graph.choiceCount(nodes[0], 0) }, (_, at) => Number(at === choice));
    return { node: nodes[0], shares, loss };
  }

  private backUp(belief: Belief, prospects: readonly Prospect[]): void {
    belief.loss = this.graph.search.problem.rules.stakes.endings.lost;
    for (const [choice, prospect] of prospects.entries()) {
      let { loss } = prospect;
      for (const next of prospect.next.values()) loss += next.chance * next.belief.loss;
      if (choice === 0 || loss < belief.loss) Object.assign(belief, { loss, choice });
    }
  }

  private prospectOf({ nodes, chances }: Belief, choice: number): Prospect {
    const { graph } = this;
    const reached = new Map<NodeId, number>();
    let loss = 0;
    for (const [at, node] of nodes.entries())
      loss += graph.spread(graph.firstMove(node) + choice, chances[at], reached);
    const byView = new Map<number, NodeId[]>();
    for (const [node, chance] of reached) {
      const ending = graph.endingAt(node);
      if (ending) loss += chance * graph.search.problem.rules.stakes.endings[ending];
      else if (!byView.get(graph.viewId(node, 0))?.push(node)) byView.set(graph.viewId(node, 0), [node]);
    }
    const next = new Map<number, { chance: number; belief: Belief }>();
    for (const [view, alike] of byView) {
      const weights = alike.sort((a, b) => a - b).map((node) => reached.get(node) as number);
      const chance = weights.reduce((sum, weight) => sum + weight);
      next.set(view, {
        chance,
        belief: this.beliefIn(
          alike,
          weights.map((weight) => weight / chance),
        ),
      });
    }
    return { loss, next };
  }

  private beliefIn(nodes: readonly NodeId[], chances: readonly number[]): Belief {
    const { graph, known } = this;
    const { budget, counters } = graph.search;
    budget.clock.tickQuickly(64 * nodes.length);
    const key = nodes.length === 1 ? `${nodes[0]}` : `${nodes} ${chances.map((chance) => chance.toPrecision(DIGITS))}`;
    const found = known.get(key);
    if (found) return found;
    if (known.size >= budget.maxStates) throw new SearchStopped('states');
    if (known.size === MOST_BELIEFS) throw new SearchStopped('memory');
    budget.ledger.charge(BYTES_PER_BELIEF + BYTES_PER_STATE * nodes.length);
    for (const node of nodes) graph.refuseGiveaway(nodes[0], node, 0);
    const belief = { nodes, chances, loss: Number.NaN, choice: 0 };
    counters.stored = Math.max(counters.stored, known.set(key, belief).size);
    return belief;
  }
}
