import { type Ending, type MixItem, type Outcome, type State, showValue } from '@turnwise/core';
import { Codec, guard, type Rules } from '@turnwise/core/internal';
import type { Mutable } from '../plain-data';

/** A state, or one of the endings, each of which stands for all the states that end so. */
export interface GraphNode<S = State> {
  /** Its position in `nodes`. Play begins at 0. */
  readonly id: number;
  /** From `render`, or else the fields. */
  readonly label: string;
  /** Absent for an ending, and for the start of a game that opens with a roll. */
  readonly state?: S;
  /** The ending that this node stands for. */
  readonly ending?: Ending;
  /** What best play is worth from here; null if no win is certain. Absent in games past 250,000 states. */
  readonly value?: number | null;
  /** Whether the choice here is the opponent's. */
  readonly opponent: boolean;
  /** Where both sides choose at once: how often best play picks each item. The edges are then the pairs. */
  readonly mix?: readonly Pick<MixItem, 'label' | 'probability'>[];
  /** The same for the opponent. */
  readonly opponentMix?: GraphNode['mix'];
  /** Whether best play can come here. */
  readonly best: boolean;
  /** Whether some of its moves lead to states that are left out. */
  readonly cut: boolean;
}

/** One outcome of a move. */
export interface GraphEdge {
  /** The node in which the move is made. */
  readonly from: number;
  /** Where it leads. */
  readonly to: number;
  /** The move's name. Empty for an opening roll. */
  readonly label: string;
  /** 1 without dice. */
  readonly probability: number;
  /** Whether best play makes this move. */
  readonly best: boolean;
}

/** The nodes and edges so far, up to a number of states. */
export class GraphBuilder {
  readonly nodes: Mutable<GraphNode>[] = [];
  private readonly edges: GraphEdge[] = [];
  private readonly known = new Map<string, Mutable<GraphNode>>();
  private readonly codec: Codec;
  private states = 0;

  constructor(
    private readonly rules: Rules,
    private readonly maxStates: number,
  ) {
    this.codec = new Codec(rules.state);
  }

  /** The node for a state, which is added if there is room. */
  nodeOf({ state, ending }: { state: State; ending?: Ending }): GraphNode | undefined {
    const key = ending ?? this.codec.keyOf(state).join();
    if (!this.known.has(key) && (ending || this.states++ < this.maxStates)) {
      const content = ending ? { label: ending, ending } : { label: this.labelOf(state), state };
      const node = { id: this.nodes.length, ...content, opponent: false, best: false, cut: false };
      this.nodes.push(node);
      this.known.set(key, node);
    }
    return this.known.get(key);
  }

  link(from: Mutable<GraphNode>, label: string, outcomes: Iterable<Outcome>, best: boolean): void {
    const chances = new Map<number, number>();
    for (const outcome of outcomes) {
      const to = this.nodeOf(outcome)?.id;
      if (to === undefined) from.cut = true;
      else chances.set(to, (chances.get(to) ?? 0) + outcome.probability);
    }
    for (const [to, probability] of chances) this.edges.push({ from: from.id, to, label, probability, best });
  }

  /** Every state has a best move. Keeps the mark only on those that best play from the start can come to. */
  markBestPlay(): GraphEdge[] {
    const { nodes, edges } = this;
    const onward = nodes.map((): number[] => []);
    for (const { from, to, best } of edges) if (best) onward[from].push(to);
    const reached = new Set(nodes[0].best ? [0] : []);
    for (const id of reached) {
      nodes[id].best = true;
      for (const next of onward[id]) reached.add(next);
    }
    return edges.map((edge) => ({ ...edge, best: edge.best && reached.has(edge.from) }));
  }

  private labelOf(state: State): string {
    const { render } = this.rules.spec;
    return render ? String(guard('render', () => render(state))) : showValue(state).replace(/^{ | }$/g, '');
  }
}
