// Discounted counterfactual regret minimisation (Brown and Sandholm 2019), with alternating updates. Late steps also bet
// that the last regrets will come again (Farina, Kroer and Sandholm 2021). It only proposes strategies: the bounds are
// what an exact best response earns against them.
import { type Arrays, type Resources, Workspace } from '../resources';
import { backUp, lossesAgainst, realize, SEATS, type Seat, type SequenceForm, type Treeplex } from './sequence-form';

/** The paper's α, and its γ made steeper. With its β of 0, negative regrets are halved at each step. */
const ALPHA = 1.5;
const GAMMA = 4;
/** Prediction slows the first digits of a large game, and finds the last ones many times sooner. */
const PREDICT_FROM = 4000;
/** A share below this is more likely a leftover of the early steps than a part of an equilibrium. */
const NEGLIGIBLE = 1e-3;

const BY_SEQUENCE = {
  regrets: 'floats',
  current: 'floats',
  /** The weighted sum of the plans so far. */
  sum: 'floats',
  plan: 'floats',
  losses: 'floats',
  candidate: 'floats',
  best: 'floats',
} as const;

/** Closes in on the value of a {@link SequenceForm}. 56 bytes a sequence. */
export class DiscountedCfr {
  /** The opponent's best strategy so far makes the player lose at least this much. */
  lower = -Infinity;
  /** The player's loses at most this much. */
  upper = Infinity;
  private steps = 0;
  private readonly arrays: Arrays<typeof BY_SEQUENCE>[];

  /** Each side must be able to avoid its barred sequences, and `canAvoid` must have marked all that lead to them. */
  constructor(
    private readonly game: SequenceForm,
    private readonly resources: Resources,
  ) {
    this.arrays = game.sides.map((treeplex) => {
      const sequences = treeplex.firsts[treeplex.sets];
      const arrays = new Workspace(resources.memory, BY_SEQUENCE).sized(sequences);
      for (const array of Object.values(arrays)) array.fill(0, 0, sequences);
      for (let set = 0; set < treeplex.sets; set++) normalise(treeplex, set, arrays.current);
      realize(treeplex, arrays.current, arrays.plan);
      return arrays;
    });
  }

  /** The strategy that earns a side's bound: each choice's share in its set. */
  strategyOf(side: Seat): Float64Array {
    return this.arrays[side].best;
  }

  /** Takes a few steps, and tightens the bounds. A test costs several steps, so tests grow rarer. */
  improve(): void {
    for (const end = this.steps + Math.ceil(Math.sqrt(4 * this.steps + 1)); this.steps < end; ) {
      this.steps++;
      for (const side of SEATS) this.update(side);
    }
    for (const side of SEATS) {
      const { sum, current } = this.arrays[side];
      this.propose(side, sum, NEGLIGIBLE);
      this.propose(side, sum, 0);
      this.propose(side, current, 0);
    }
  }

  private update(side: Seat): void {
    const treeplex = this.game.sides[side];
    const { sets, parents, firsts, barred } = treeplex;
    const { regrets, current, sum, plan, losses } = this.arrays[side];
    this.resources.tick(this.game.terms + firsts[sets]);
    lossesAgainst(this.game, side, this.arrays[1 - side].plan, losses);
    const discount = 1 - 1 / (this.steps ** ALPHA + 1);
    const prediction = this.steps < PREDICT_FROM ? 0 : 1;
    for (let set = sets - 1; set >= 0; set--) {
      let expected = 0;
      for (let choice = firsts[set]; choice < firsts[set + 1]; choice++) expected += current[choice] * losses[choice];
      losses[parents[set]] += expected;
      for (let choice = firsts[set]; choice < firsts[set + 1]; choice++) {
        const regret = barred[choice] === 1 ? 0 : expected - losses[choice];
        const total = regrets[choice] + regret;
        regrets[choice] = total > 0 ? total * discount : total / 2;
        current[choice] = Math.max(0, regrets[choice] + prediction * regret);
      }
      normalise(treeplex, set, current);
    }
    realize(treeplex, current, plan);
    const weight = this.steps ** GAMMA;
    for (let sequence = 0; sequence < firsts[sets]; sequence++) sum[sequence] += weight * plan[sequence];
  }

  /** Keeps the strategy that plays in proportion to `weights`, without its shares below `least`, if it is the best yet. */
  private propose(side: Seat, weights: Float64Array, least: number): void {
    const { game } = this;
    const treeplex = game.sides[side];
    const { sets, firsts } = treeplex;
    const { candidate, best, losses: plan } = this.arrays[side];
    const other = side === 0 ? 1 : 0;
    this.resources.tick(game.terms + firsts[sets]);
    candidate.set(weights.subarray(0, firsts[sets]));
    for (let set = 0; set < sets; set++) {
      normalise(treeplex, set, candidate);
      for (let choice = firsts[set]; choice < firsts[set + 1]; choice++)
        if (candidate[choice] < least) candidate[choice] = 0;
      normalise(treeplex, set, candidate);
    }
    const replies = lossesAgainst(game, other, realize(treeplex, candidate, plan), this.arrays[other].losses);
    const reply = backUp(game.sides[other], replies);
    if (side === 0 ? -reply >= this.upper : reply <= this.lower) return;
    if (side === 0) this.upper = -reply;
    else this.lower = reply;
    best.set(candidate.subarray(0, firsts[sets]));
  }
}

/** Scales the weights of a set's choices to add up to 1. With no weight, those that are not barred share evenly. */
function normalise({ firsts, barred }: Treeplex, set: number, weights: Float64Array): void {
  const first = firsts[set];
  const end = firsts[set + 1];
  let total = 0;
  for (let choice = first; choice < end; choice++) total += weights[choice];
  if (total === 0) for (let choice = first; choice < end; choice++) total += weights[choice] = 1 - barred[choice];
  for (let choice = first; choice < end; choice++)
    weights[choice] = total > 0 ? weights[choice] / total : 1 / (end - first);
}
