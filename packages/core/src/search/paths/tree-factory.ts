import { TurnwiseError } from '../../spec/errors';
import type { Duplicates } from '../contract';
import { Expander } from '../expander';
import type { Search } from '../search';
import { CostedTree } from './costed-tree';
import { DominanceLayeredTree } from './dominance-layered-tree';
import { CycleFilter } from './filters/cycle-filter';
import { DominanceFilter } from './filters/dominance-filter';
import { DuplicateFilter } from './filters/duplicate-filter';
import { LayeredTree } from './layered-tree';
import { ProgressMeasures } from './scores/progress-measures';
import { ScoreTree } from './scores/score-tree';
import { TieTree } from './scores/tie-tree';
import type { Tree } from './tree';

/** Makes the trees that one engine asks for, each of the kind that takes the least memory for the job. */
export class TreeFactory {
  readonly expander: Expander;
  private progress: ProgressMeasures | undefined = undefined;

  constructor(private readonly search: Search) {
    const { bound, canonical } = search.problem.uses;
    const mode = search.problem.rules.stakes.countsCost ? 'paths' : 'values';
    this.expander = new Expander(search, { mode, bound, canonical, prices: search.incumbent.tieCost !== undefined });
  }

  treeFor(duplicates: Duplicates, mayPrefer: boolean): Tree {
    const { search, expander } = this;
    const { uses, rules } = search.problem;
    const { incumbent } = search;
    if (duplicates !== 'cheapest' && duplicates !== 'first' && duplicates !== 'keep') {
      throw new TurnwiseError(`space.tree takes 'cheapest', 'first' or 'keep', not ${duplicates}.`);
    }
    const Filter = duplicates === 'keep' ? CycleFilter : uses.prefer && mayPrefer ? DominanceFilter : DuplicateFilter;
    incumbent.usedPrefer ||= Filter === DominanceFilter;
    if (rules.stakes.countsCost) {
      if (duplicates !== 'first' || !rules.equalCosts || uses.bound) return new CostedTree(search, expander, Filter);
      return new (uses.prefer ? DominanceLayeredTree : LayeredTree)(search, expander);
    }
    this.progress ??= new ProgressMeasures(search.problem.codec, uses.prefer);
    if (incumbent.tieCost) return new TieTree(search, expander, Filter, this.progress, incumbent.loss.upper);
    return new ScoreTree(search, expander, Filter, this.progress);
  }
}
