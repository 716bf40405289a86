// The first round of a game that is too large to prove: each pair is measured, and the matrix of means is solved.
import type { Round } from '@turnwise/core';
import type { Measurement } from '@turnwise/players';
import { estimateShare, meanOf, RoundSolver } from '@turnwise/players/internal';
import { type PairedRun, possibleSuccessesOf, successesOf } from './paired';

/** One of a side's items in a measured round. */
export interface MeasuredItem {
  /** Its name for people. */
  readonly label: string;
  /** Its share of the mix that is best if the measured means are true. */
  readonly probability: number;
  /** What picking it earns the player, against the other side's mix. */
  readonly value: Measurement;
}

/** The first round in which there is a choice, with the bot playing on for both sides after each pair. */
export interface MeasuredRound {
  /** Its place in `line`. */
  readonly turn: number;
  /** What the values are: the share of games that end well or, where all do, the cost or score from there on. */
  readonly measure: 'success' | 'value';
  /** How many games were played for each pair, all pairs with the same dice. */
  readonly runs: number;
  /** The player's items. */
  readonly mine: readonly MeasuredItem[];
  /** The opponent's items. */
  readonly theirs: readonly MeasuredItem[];
  /** `values[i][j]` is the value of `mine[i]` meeting `theirs[j]`. */
  readonly values: readonly (readonly Measurement[])[];
}

export function measureRound(round: Round, playPair: (pair: number[]) => PairedRun): Omit<MeasuredRound, 'turn'> {
  const trials = round.mine.map((mine) => round.theirs.map((theirs) => playPair([mine.index, theirs.index])));
  const all = trials.flat().map(({ simulation }) => simulation);
  const { objective, runs } = all[0];
  const isShare = objective === 'winChance' || all.some(({ mean }) => mean === null);
  const values = trials.map((row) =>
    row.map(({ simulation }) => (isShare ? simulation.success : simulation.whenSuccessful) as Measurement),
  );

  const solver = new RoundSolver();
  const sign = !isShare && objective === 'minCost' ? -1 : 1;
  solver.solve(
    values.flat().map(({ mean }) => sign * mean),
    all.length,
    round.theirs.length,
  );
  const mixes = solver.mixes();

  const against = (line: readonly PairedRun[], mix: readonly number[]): Measurement => {
    const measure = (resultsOf: (trial: PairedRun) => readonly unknown[]): Measurement => {
      const results = line.map(resultsOf);
      const measured = meanOf(
        results[0].map((_, game) => results.reduce((sum, each, at) => sum + mix[at] * Number(each[game]), 0)),
      );
      if (!isShare || !line.some(({ simulation }) => simulation.hadLuck)) return measured;
      // A mean of wins and losses varies no more than they do, so their interval holds, and it stays within 0 and 1.
      return { ...estimateShare(Math.round(measured.mean * runs), runs), mean: measured.mean };
    };
    return isShare
      ? { ...measure(successesOf), high: measure(possibleSuccessesOf).high }
      : measure((trial) => trial.values);
  };
  return {
    measure: isShare ? 'success' : 'value',
    runs,
    mine: round.mine.map(({ label }, row) => ({
      label,
      probability: mixes.mine[row],
      value: against(trials[row], mixes.theirs),
    })),
    theirs: round.theirs.map(({ label }, column) => ({
      label,
      probability: mixes.theirs[column],
      value: against(
        trials.map((row) => row[column]),
        mixes.mine,
      ),
    })),
    values,
  };
}
