import { TurnwiseError } from '../spec/errors';
import { type Duplicates, type Engine, type Facts, type StateSpace, whyNoPlan } from './contract';
import { Graph } from './graph/graph';
import { StartOver } from './paths/scores/progress-measures';
import type { Tree } from './paths/tree';
import { TreeFactory } from './paths/tree-factory';
import type { Search } from './search';
import type { StopReason } from './stopped';
import { Memory } from './stores/memory';

/** The {@link StateSpace} that an engine is handed. What its trees prove goes to the search. */
export class Space implements StateSpace {
  readonly facts: Facts;
  readonly memory: Memory;
  currentTree: Tree | undefined = undefined;
  private factory: TreeFactory | undefined = undefined;

  constructor(
    private readonly search: Search,
    public lastGraph?: Graph,
  ) {
    this.facts = search.problem.facts;
    this.memory = new Memory(search.budget.ledger);
  }

  get usedTree(): boolean {
    return this.factory !== undefined;
  }

  tree(duplicates: Duplicates = 'cheapest', mayPrefer = true): Tree {
    const { search } = this;
    const obstacle = whyNoPlan(this.facts);
    if (obstacle)
      throw new TurnwiseError(`Engine ${search.counters.engineName} cannot use a tree here: ${obstacle}. Use dp.`);
    this.closeTree();
    this.factory ??= new TreeFactory(search);
    const tree = this.factory.treeFor(duplicates, mayPrefer);
    this.currentTree = tree;
    if (search.options.onProgress && !search.setup.main)
      search.incumbent.gap.pending = () => ({ lower: tree.provenLately(), upper: Infinity });
    tree.storeRoot();
    return tree;
  }

  graph(): Graph {
    this.lastGraph ??= new Graph(this.search);
    return this.lastGraph;
  }

  tick(steps = 1): void {
    this.search.budget.clock.tickQuickly(steps);
  }

  /** Lets an engine search, and then frees its memory and its tree. The graph stays, in `search.memory`. */
  serve(engine: Engine): StopReason | undefined {
    for (;;) {
      try {
        const stop = this.search.budget.attempt(() => engine.search(this));
        this.factory?.expander.finish();
        this.lastGraph?.topology.expander.finish();
        return stop;
      } catch (error) {
        if (!(error instanceof StartOver)) throw error;
      } finally {
        this.closeTree();
        this.memory.release();
      }
    }
  }

  private closeTree(): void {
    const { search, currentTree } = this;
    this.currentTree = undefined;
    if (currentTree) search.incumbent.gap.raise(currentTree.close());
  }
}
