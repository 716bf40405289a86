import { addRow } from '../compile/interpreted-machine';
import type { Job, Machine, Wants } from '../compile/machine';
import { privateMachine, Shape } from '../compile/shape';
import { RuleError } from '../spec/errors';
import { inspectState, watchItems } from '../spec/purity';
import { labelsAlong } from './replay';
import type { Search } from './search';
import { SearchStopped } from './stopped';
import type { Nodes } from './stores/nodes';
import { Rows } from './stores/rows';

/** A shape is trusted once this many of its states have passed the spot check. */
const INSPECTIONS_PER_SHAPE = 16;
/** A long search is spot-checked now and then even so: it costs nothing there. */
const LONG_SEARCH = 2 ** 14;
const SPOT_CHECK_BREADTH = 6;
/** From here on, code of its own repays a search the time to compile it. */
const VERY_LONG_SEARCH = 2 ** 19;

/** Runs the moves of stored nodes. It spot-checks the rules on the way, and explains what goes wrong in them. */
export class Expander {
  readonly rows: Rows;
  private readonly job: Job;
  private readonly shape: Shape;
  private machine: Machine;
  /** Most programs solve once, so the first search of a shape has code of its own from the start. */
  private machineIsShared: boolean;
  private readonly checkItems: (() => void) | undefined;
  private inspected = 0;
  private nextInspection: number;

  constructor(
    private readonly search: Search,
    wants: Wants,
  ) {
    const { rules, codec } = search;
    this.rows = new Rows(search.memory, codec.width);
    this.job = { rules, codec, wants, out: this.rows };
    this.shape = Shape.of(this.job);
    this.machineIsShared = this.shape.searches++ > 0;
    this.machine = this.buildMachine();
    const trusted = this.shape.inspected >= INSPECTIONS_PER_SHAPE;
    this.checkItems = trusted ? undefined : watchItems(rules);
    this.nextInspection = trusted ? LONG_SEARCH : 0;
  }

  /** Fills the rows with the ways in which play can begin. */
  open(): Rows {
    const { openings } = this.search;
    while (this.rows.capacity < openings.length) this.growRows();
    this.rows.count = 0;
    for (const opening of openings) {
      try {
        addRow(this.job, -1, 0, 0, opening);
      } catch (error) {
        throw error instanceof RuleError ? error.at({ state: opening.state, moves: [] }) : error;
      }
    }
    return this.rows;
  }

  /** Fills the rows with the moves of one or more nodes from `from` on, and returns the first node not run. */
  run(nodes: Nodes, from: number, to: number): number {
    const { search, rows } = this;
    search.clock.tick(rows.count + 1);
    if (search.expanded >= this.nextInspection) this.milestone(nodes, from);
    const end = Math.min(to, from + search.clock.stride, from + this.nextInspection - search.expanded);
    let next: number;
    try {
      next = this.fillRows(nodes, from, end);
    } catch (error) {
      throw error instanceof SearchStopped ? error : this.explain(error, nodes, from, end);
    }
    search.expanded += next - from;
    return next;
  }

  /** Fills the rows with the moves of a node that has been run before. It is not counted, and meets no limit. */
  rerun(nodes: Nodes, node: number): Rows {
    this.fillRows(nodes, node, node + 1);
    return this.rows;
  }

  /** Call when the search has ended without an error. */
  finish(): void {
    if (!this.checkItems) return;
    this.checkItems();
    this.shape.inspected += Math.max(1, this.inspected);
  }

  /** An error about a node, with its state and the moves that led there. */
  place(error: RuleError, nodes: Nodes, node: number): RuleError {
    const state = this.search.codec.decode(nodes.keys.data, node * nodes.width);
    return error.at({ state, moves: labelsAlong(this.search, nodes.keysTo(node)) });
  }

  private fillRows(nodes: Nodes, from: number, to: number): number {
    for (; ; this.growRows()) {
      this.rows.winner = -1;
      const next = this.machine(nodes.keys.data, from, to);
      if (next >= 0) return next;
    }
  }

  private growRows(): void {
    this.rows.grow();
    this.machine = this.buildMachine();
  }

  private buildMachine(): Machine {
    return this.machineIsShared ? this.shape.sharedMachine(this.job) : privateMachine(this.job);
  }

  /** Milestones are every node at first, then further and further apart. */
  private milestone(nodes: Nodes, node: number): void {
    const { expanded } = this.search;
    this.nextInspection = Math.min(expanded + 1 + (expanded >> 1), expanded + 2 ** 24);
    this.inspect(nodes, node, SPOT_CHECK_BREADTH);
    this.inspected++;
    if (this.machineIsShared && expanded >= VERY_LONG_SEARCH) {
      this.machineIsShared = false;
      this.machine = this.buildMachine();
    }
  }

  private inspect(nodes: Nodes, node: number, breadth: number): void {
    const { rules, codec } = this.search;
    const { bound, canonical } = this.job.wants;
    try {
      inspectState(rules, codec.decode(nodes.keys.data, node * nodes.width), { bound, canonical, breadth });
    } catch (error) {
      throw error instanceof RuleError ? this.place(error, nodes, node) : error;
    }
  }

  /** The machine knows only that something failed. Running the same nodes slowly finds what, and throws it. */
  private explain(error: unknown, nodes: Nodes, from: number, to: number): RuleError {
    for (let node = from; node < to; node++) this.inspect(nodes, node, Infinity);
    this.checkItems?.();
    const problem = `A rule failed once (${error}) and not when run again, but rules must be pure.`;
    return new RuleError(problem, undefined, { cause: error });
  }
}
