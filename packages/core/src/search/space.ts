import { TurnwiseError } from '../spec/errors';
import { type Duplicates, type Facts, type StateSpace, whyNoPathSearch } from './contract';
import { Expander } from './expander';
import { Graph } from './graph/graph';
import { CheapestTree } from './paths/cheapest-tree';
import { ForgetfulTree } from './paths/forgetful-tree';
import { LayeredTree } from './paths/layered-tree';
import { ParetoTree } from './paths/pareto-tree';
import type { Tree } from './paths/tree';
import type { Search } from './search';
import { Memory } from './stores/memory';

/** The {@link StateSpace} that an engine is handed. It keeps what the engine's trees have proven. */
export class Space implements StateSpace {
  readonly facts: Facts;
  readonly memory: Memory;
  /** No win costs less. */
  provenBound = 0;
  usedPrefer = false;
  usedTree = false;
  private currentTree: Tree | undefined;
  private pathExpander: Expander | undefined;

  constructor(
    private readonly search: Search,
    public lastGraph?: Graph,
  ) {
    this.facts = search.facts;
    this.memory = new Memory(search.ledger);
  }

  tree(duplicates: Duplicates = 'cheapest'): Tree {
    const { search } = this;
    const obstacle = whyNoPathSearch(this.facts);
    if (obstacle) throw new TurnwiseError(`Engine ${search.engineName} cannot use a tree here: ${obstacle}. Use dp.`);
    const TreeKind = this.kindOfTree(duplicates);
    this.closeTree();
    this.usedTree = true;
    this.usedPrefer ||= TreeKind === ParetoTree;
    this.pathExpander ??= new Expander(search, {
      mode: 'paths',
      bound: search.uses.bound,
      canonical: search.uses.canonical,
    });
    this.currentTree = new TreeKind(search, this.pathExpander);
    this.currentTree.plant();
    return this.currentTree;
  }

  graph(): Graph {
    this.lastGraph ??= new Graph(this.search);
    return this.lastGraph;
  }

  tick(steps = 1): void {
    this.search.clock.tickQuickly(steps);
  }

  /** Frees the engine's memory and its tree. The graph stays. */
  close(): void {
    this.closeTree();
    this.memory.release();
  }

  /** Call after a search that raised no error. */
  finishSpotCheck(): void {
    this.pathExpander?.finish();
    this.lastGraph?.topology.expander.finish();
  }

  private closeTree(): void {
    if (this.currentTree) this.provenBound = Math.max(this.provenBound, this.currentTree.close());
    this.currentTree = undefined;
  }

  private kindOfTree(duplicates: Duplicates): new (search: Search, expander: Expander) => Tree {
    const { uses, rules } = this.search;
    if (duplicates === 'keep') return ForgetfulTree;
    if (duplicates !== 'cheapest' && duplicates !== 'first') {
      throw new TurnwiseError(`space.tree takes 'cheapest', 'first' or 'keep', not ${duplicates}.`);
    }
    if (uses.prefer) return ParetoTree;
    return duplicates === 'first' && rules.equalCosts && !uses.bound ? LayeredTree : CheapestTree;
  }
}
