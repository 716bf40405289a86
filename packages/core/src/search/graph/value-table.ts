import { type Packer, packerFor, whyUnpackable } from '../../compile/packer';
import { endingOf } from '../../spec/ask';
import { TurnwiseError } from '../../spec/errors';
import type { State } from '../../spec/game-spec';
import type { Rules } from '../../spec/rules';
import type { SearchBudget } from '../budget';
import type { Guide } from '../contract';
import { Search } from '../search';
import type { Ledger } from '../stores/memory';
import { Topology } from './topology';
import { Valuation } from './valuation';
import { Walk } from './walk';

/** A cache of exact values, filled on demand under the limits of the calling search. About 40 bytes a state. */
export class ValueTable {
  private readonly search: Search;
  private readonly topology: Topology;
  private readonly values: Valuation;
  private readonly walk: Walk;
  private readonly guide: Guide;
  private readonly pack: Packer;
  private readonly key: Int32Array;
  /** The searches that already count this table's memory. */
  private readonly payers = new WeakSet<Ledger>();
  /** The nodes before this one have bounds. A limit can come between storing a node and giving it those. */
  private valued = 0;
  /** The budget of the search that asks now. */
  private asker: SearchBudget | undefined = undefined;

  constructor(
    private readonly rules: Rules,
    asker: SearchBudget | undefined,
  ) {
    // A signal is read about once a millisecond. Reading this one enforces the limits of the calling search.
    const enforce = (): void => this.asker?.clock.enforce(performance.now());
    const signal = {
      get aborted(): boolean {
        enforce();
        return false;
      },
    };
    const search = new Search(rules, { hints: false, signal });
    this.search = search;
    this.worksFor(asker);
    this.topology = new Topology(search);
    this.values = new Valuation(this.topology, rules.stakes, search.budget.memory);
    this.walk = new Walk(this.values, search.budget.memory, false);
    this.guide = {
      enters: (node) => {
        this.asker?.clock.tick(this.topology.expander.transitions.count + 1);
        this.topology.expand(node);
        return true;
      },
      leaves: (node) => this.topology.release(node),
    };
    this.pack = packerFor({ kind: 'record', fields: rules.spec.state }, search.problem.codec);
    this.key = new Int32Array(search.problem.codec.width);
  }

  /** Counts the table towards a search's memory. Returns false if it is too large for that. */
  worksFor(asker: SearchBudget | undefined): boolean {
    const { ledger } = this.search.budget;
    this.asker = asker;
    if (ledger.payer === asker?.ledger) return true;
    if (asker && !this.payers.has(asker.ledger)) {
      if (ledger.used > asker.ledger.free) return false;
      asker.ledger.charge(ledger.used);
      this.payers.add(asker.ledger);
    }
    ledger.payer = asker?.ledger;
    return true;
  }

  lossFrom(state: State): number {
    const fits = this.pack(state, this.key);
    const node = fits ? this.topology.nodeOf(this.key) : -1;
    if (node >= 0 && node < this.valued && this.values.isSettled(node)) return this.values.upper(node);

    const { stakes, spec } = this.rules;
    const ending = endingOf(this.rules, state);
    if (ending) return stakes.endings[ending] + stakes.loss(0, ending === 'lost' ? 0 : (spec.score?.(state) ?? 0));
    if (fits) return this.solve();
    const misfit = whyUnpackable({ kind: 'record', fields: spec.state }, state);
    throw new TurnwiseError(`In the state that project gives to relaxed, ${misfit}.`);
  }

  private solve(): number {
    const { search, topology, values } = this;
    search.budget.maxStates = this.asker?.maxStates ?? Infinity;
    topology.liftLimit();
    const node = topology.add(this.key);
    values.catchUp();
    try {
      this.walk.from(node, this.guide);
    } catch (error) {
      // The calling search would put its own state in the message.
      throw error instanceof TurnwiseError ? new TurnwiseError(`In the easier game: ${error.message}`) : error;
    }
    this.valued = topology.size;
    if (!values.isSettled(node))
      throw new TurnwiseError('The easier game has no exact value: no mix quite attains it.');
    return values.upper(node);
  }
}
