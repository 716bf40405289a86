// Two sides: regret minimisation proposes a strategy for each, and the other's exact best response bounds the value.
import { canAvoid, DiscountedCfr, lossesAgainst, realize, type Seat, type SequenceForm } from '@turnwise/numerics';
import type { Gap } from '../search/incumbent';
import type { Stakes } from '../spec/stakes';
import { GameTree } from './game-tree';
import { NOTHING } from './knowledge';
import type { ObservedGraph } from './observed-graph';
import type { Decide } from './policy';

/** Where the other side never goes, a value is reckoned as if it had slipped. */
const TREMBLE = 1e-12;

export class Equilibrium {
  private readonly tree: GameTree;
  private readonly game: SequenceForm;
  private readonly stakes: Stakes;
  /** The opponent's sequences after which the player may succeed. */
  private readonly generous = new Set<number>();
  private solver: DiscountedCfr | undefined = undefined;
  private readonly lossesBySet: Float64Array[] = [];

  constructor(private readonly graph: ObservedGraph) {
    this.stakes = graph.search.problem.rules.stakes;
    this.tree = new GameTree(graph, (ending, sequences) => {
      if (this.stakes.isSuccess(ending)) this.generous.add(sequences[1]);
    });
    this.game = this.tree.build();
  }

  /** Whether the opponent can leave the player no chance of success at all. */
  canBeShutOut(): boolean {
    const theirs = this.game.sides[1];
    const marks = new Uint8Array(theirs.firsts[theirs.sets]);
    for (const sequence of this.generous) marks[sequence] = 1;
    return canAvoid(theirs, marks);
  }

  /** Narrows the gap until it is within `tolerance`, or closed but for rounding. */
  narrow(gap: Gap, tolerance: number): void {
    const { stakes, game } = this;
    const { memory, clock } = this.graph.search.budget;
    if (game.sides[0].barred[0] === 1) gap.lower = Infinity;
    else this.solver = new DiscountedCfr(game, { memory, tick: (steps = 1) => clock.tickQuickly(steps) });
    for (const { solver } = this; solver && !gap.isClosed && !(gap.upper - gap.lower <= tolerance); ) {
      try {
        solver.improve();
      } finally {
        gap.upper = stakes.clamp(solver.upper);
        gap.lower = stakes.exceeds(gap.upper, solver.lower) ? stakes.clamp(solver.lower) : gap.upper;
      }
    }
  }

  /** Undefined until each side has a strategy. */
  get decide(): Decide | undefined {
    const { solver, tree, game } = this;
    if (!solver || solver.lower === -Infinity) return undefined;
    return (view, past, side) => {
      const knowledge = tree.knowledge[side];
      const entry = knowledge.find(view, past);
      const set = knowledge.setOf(entry);
      if (set === NOTHING) return entry === NOTHING ? undefined : null;
      const { firsts } = game.sides[side];
      this.lossesBySet[side] ??= this.expectedLosses(solver, side);
      const shares = solver.strategyOf(side).subarray(firsts[set], firsts[set + 1]);
      return { node: knowledge.states.at(set), shares, loss: this.stakes.clamp(this.lossesBySet[side][set]) };
    };
  }

  /** For each of a side's sets: what the player can expect to lose from there, if both keep to their strategies. */
  private expectedLosses(solver: DiscountedCfr, side: Seat): Float64Array {
    const { game, tree } = this;
    const other = side === 0 ? 1 : 0;
    const { sets, parents, firsts, barred } = game.sides[side];
    const theirs = game.sides[other];
    const trembling = solver
      .strategyOf(other)
      .slice(0, theirs.firsts[theirs.sets])
      .map((share) => share || TREMBLE);
    const plan = realize(theirs, trembling, trembling);
    const reach = new Float64Array(sets);
    for (let history = 0, { keys, size } = tree.histories; history < size; history++) {
      if (!this.graph.isToChoose(keys[3 * history], side)) continue;
      const sequence = tree.knowledge[other].sequenceOf(keys[3 * history + 1 + other], NOTHING);
      reach[tree.knowledge[side].setOf(keys[3 * history + 1 + side])] += tree.chances.data[history] * plan[sequence];
    }
    const strategy = solver.strategyOf(side);
    const losses = lossesAgainst(game, side, plan, new Float64Array(firsts[sets]));
    for (let set = sets - 1; set >= 0; set--) {
      let expected = 0;
      for (let choice = firsts[set]; choice < firsts[set + 1]; choice++) expected += strategy[choice] * losses[choice];
      losses[parents[set]] += expected;
      const isDoomed = !barred.subarray(firsts[set], firsts[set + 1]).includes(0);
      reach[set] = isDoomed ? Infinity : (side === 0 ? expected : -expected) / (reach[set] || 1);
    }
    return reach;
  }
}
