import { AuditError, inexactTotal } from '../../spec/errors';
import type { Hint } from '../../spec/game-spec';
import { showList, showNumber } from '../../spec/sentences';
import type { NodeId } from '../contract';
import type { SearchEvent } from '../events';
import type { ValuationListener } from './brackets';
import { type Listener, ROOT } from './state-registry';
import type { Valuation } from './valuation';

/** Follows an engine's graph: it seeds new nodes from the hints, refutes a hint that play contradicts, and tells the observer. */
export class GraphWatcher implements Listener, ValuationListener {
  /** Costs only add up, so there it is enough to look at the final total. */
  private readonly mustStayExact: boolean;
  /** The nodes before this one have been announced. */
  private announced = ROOT + 1;

  constructor(private readonly valuation: Valuation) {
    const { rules } = valuation.topology.search.problem;
    this.mustStayExact = rules.stakes.countsGain && !rules.hasLuck;
  }

  private get tell(): ((event: SearchEvent) => void) | undefined {
    return this.valuation.topology.search.observer;
  }

  willHold(nodes: number): void {
    this.valuation.catchUp(nodes);
  }

  hinted(node: NodeId, bound: number, guarantee: number): void {
    this.valuation.seed(node, bound, guarantee);
  }

  expanded(node: NodeId): void {
    const { topology } = this.valuation;
    // Each slot is backed up once more if the search stops.
    topology.search.budget.unproven = CLOSING_STEPS * topology.slots;
    if (this.tell === undefined) return;
    this.announce(node + 1);
    if (topology.isState(node)) this.tell({ type: 'expand', node, state: topology.stateOf(node) });
    this.announce(topology.size);
  }

  settled(node: NodeId): void {
    if (this.mustStayExact === false && this.tell === undefined) return;
    const { topology, stakes } = this.valuation;
    const loss = this.valuation.upper(node);
    if (this.mustStayExact && Math.abs(loss) > Number.MAX_SAFE_INTEGER && loss !== Infinity) throw inexactTotal();
    if (this.tell && topology.isState(node))
      this.tell({ type: 'settle', node, state: topology.stateOf(node), value: stakes.worth(loss) });
  }

  crossed(node: NodeId, lower: number, upper: number): void {
    const { topology, stakes } = this.valuation;
    const { options } = topology.search;
    const { uses } = topology.search.problem;
    const suspects: Hint[] = [...topology.hints, ...(uses.canonical ? (['canonical'] as const) : [])];
    const hints = showList(suspects, 'or');
    if (!hints || options.audit === false || !stakes.exceeds(lower, upper)) return;
    const [best, earned] = [lower, upper].map((loss) => showNumber(stakes.worth(loss)));
    const problem = `${hints} is false. With the hints, play from here can do no better than ${best}, and yet is sure of ${earned}. check() can find the place.`;
    const error = new AuditError(problem, suspects);
    throw node > ROOT && node < topology.size ? topology.place(error, node) : error;
  }

  private announce(end: NodeId): void {
    const { topology } = this.valuation;
    for (; this.announced < end; this.announced++) {
      const node = this.announced;
      let parent = topology.parentOf(node);
      while (parent > ROOT && !topology.isState(parent)) parent = topology.parentOf(parent);
      if (topology.isState(node))
        this.tell?.({ type: 'store', node, parent: parent === ROOT ? -1 : parent, state: topology.stateOf(node) });
    }
  }
}

/** Backing up one node takes about as long as looking over this many nodes of a tree. */
const CLOSING_STEPS = 60;
