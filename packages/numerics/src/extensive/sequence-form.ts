// A two-sided zero-sum game with perfect recall, in sequence form (von Stengel 1996). A sequence is a choice in an
// information set, and stands for all of a side's own choices up to that one. Sequence 0 is the empty one.

/** The sides by number: the player, and the opponent. */
export const SEATS = [0, 1] as const;
export type Seat = (typeof SEATS)[number];

/** One side's information sets. Each comes after the one that its parent sequence belongs to. */
export interface Treeplex {
  /** How many information sets there are. */
  readonly sets: number;
  /** By set: the side's last sequence before it. */
  readonly parents: Int32Array;
  /** By set: its first sequence. One more entry holds the number of sequences. */
  readonly firsts: Int32Array;
  /** By sequence: 1 if it must not be played at any price. */
  readonly barred: Uint8Array;
}

/** The player's expected loss is the sum of the terms, each times the chance that both of its sequences are chosen. */
export interface SequenceForm {
  /** The player's, and the opponent's. */
  readonly sides: readonly [Treeplex, Treeplex];
  /** How many terms there are. */
  readonly terms: number;
  /** By term: a sequence of each side. */
  readonly pairs: Int32Array;
  /** By term: a finite loss, already weighted by the dice. */
  readonly losses: Float64Array;
}

/** Turns a strategy, which gives each choice's share in its set, into the chance of each whole sequence. */
export function realize({ sets, parents, firsts }: Treeplex, strategy: Float64Array, plan: Float64Array): Float64Array {
  plan[0] = 1;
  for (let set = 0; set < sets; set++) {
    const reach = plan[parents[set]];
    for (let choice = firsts[set]; choice < firsts[set + 1]; choice++) plan[choice] = reach * strategy[choice];
  }
  return plan;
}

/** What each of a side's sequences loses by itself, against the other side's plan. The opponent loses what the player gains. */
export function lossesAgainst(game: SequenceForm, side: Seat, plan: Float64Array, out: Float64Array): Float64Array {
  const { sides, terms, pairs, losses } = game;
  const sign = side === 0 ? 1 : -1;
  out.fill(0, 0, sides[side].firsts[sides[side].sets]);
  for (let term = 0; term < terms; term++)
    out[pairs[2 * term + side]] += sign * losses[term] * plan[pairs[2 * term + 1 - side]];
  return out;
}

/**
 * The exact best response: adds to each sequence's loss the least that can follow it, and returns the least loss of the
 * whole game. It writes a pure strategy that earns that into `best`, if given.
 */
export function backUp({ sets, parents, firsts, barred }: Treeplex, losses: Float64Array, best?: Float64Array): number {
  for (let set = sets - 1; set >= 0; set--) {
    let least = Infinity;
    let chosen = firsts[set];
    for (let choice = chosen; choice < firsts[set + 1]; choice++) {
      if (barred[choice] === 1 || losses[choice] >= least) continue;
      least = losses[choice];
      chosen = choice;
    }
    losses[parents[set]] += least;
    if (best !== undefined) best.fill(0, firsts[set], firsts[set + 1])[chosen] = 1;
  }
  return losses[0];
}

/** Also marks each sequence after which a marked one cannot be avoided. Returns whether the side can avoid them all. */
export function canAvoid({ sets, parents, firsts }: Treeplex, marks: Uint8Array): boolean {
  for (let set = sets - 1; set >= 0; set--) {
    let choice = firsts[set];
    while (choice < firsts[set + 1] && marks[choice] === 1) choice++;
    if (choice === firsts[set + 1]) marks[parents[set]] = 1;
  }
  return marks[0] === 0;
}
