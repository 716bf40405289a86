import { TurnwiseError } from '../../spec/errors';
import type { Duplicates } from '../contract';
import { Expander } from '../expander';
import type { Search } from '../search';
import { CostedTree } from './costed-tree';
import { LayeredTree } from './layered-tree';
import { Clocks } from './scores/clocks';
import { ScoreTree } from './scores/score-tree';
import { TieTree } from './scores/tie-tree';
import { AncestorSieve } from './sieves/ancestor-sieve';
import { ParetoSieve } from './sieves/pareto-sieve';
import { TwinSieve } from './sieves/twin-sieve';
import { ThinnedTree } from './thinned-tree';
import type { Tree } from './tree';

/** Makes the trees that one engine asks for, each of the leanest kind that serves. */
export class Planter {
  readonly expander: Expander;
  private clocks: Clocks | undefined = undefined;

  constructor(private readonly search: Search) {
    const { bound, canonical } = search.problem.uses;
    const mode = search.problem.rules.stakes.countsCost ? 'paths' : 'values';
    this.expander = new Expander(search, { mode, bound, canonical, prices: search.incumbent.tieCost !== undefined });
  }

  treeFor(duplicates: Duplicates): Tree {
    const { search, expander } = this;
    const { uses, rules } = search.problem;
    const { incumbent } = search;
    if (duplicates !== 'cheapest' && duplicates !== 'first' && duplicates !== 'keep') {
      throw new TurnwiseError(`space.tree takes 'cheapest', 'first' or 'keep', not ${duplicates}.`);
    }
    const Sieve = duplicates === 'keep' ? AncestorSieve : uses.prefer ? ParetoSieve : TwinSieve;
    incumbent.usedPrefer ||= Sieve === ParetoSieve;
    if (rules.stakes.countsCost) {
      if (duplicates !== 'first' || !rules.equalCosts || uses.bound) return new CostedTree(search, expander, Sieve);
      return new (uses.prefer ? ThinnedTree : LayeredTree)(search, expander);
    }
    this.clocks ??= new Clocks(search.problem.codec, uses.prefer);
    if (incumbent.tieCost) return new TieTree(search, expander, Sieve, this.clocks, incumbent.loss.upper);
    return new ScoreTree(search, expander, Sieve, this.clocks);
  }
}
