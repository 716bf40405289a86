import { RandomStream } from './random-stream';
import { TurnRecorder } from './recorder';
import { sizeLimits } from './size-limits';
import type { Allowed } from './turn';

/** After this many outcomes, it is worth asking how many more there are. */
const MANY = 4096;
const SAMPLES = 2048;
/** The margin of an estimate, in standard errors. */
const MARGIN = 5;
/** The samples may all miss a share of the runs, but hardly one as large as this. */
const UNSEEN = 0.01;

/** Runs a rule once for each way in which its dice can fall, and yields the results. Too many are refused early. */
export function* everyRun<T>(allowed: Allowed, run: (turn: TurnRecorder) => T): Generator<T, void> {
  const turn = new TurnRecorder(allowed);
  let runs = 0;
  do {
    yield run(turn);
    if (++runs === MANY) refuseIfVast(allowed, run);
  } while (turn.nextOutcome());
}

/**
 * Knuth's estimate (1975) of the size of a tree. The cap and the margin keep a lucky sample from refusing what is
 * within the limit.
 */
function refuseIfVast(allowed: Allowed, run: (turn: TurnRecorder) => unknown): void {
  const random = new RandomStream();
  let widest = new TurnRecorder(allowed);
  let sum = 0;
  let squares = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const turn = new TurnRecorder(allowed, random);
    run(turn);
    const breadth = Math.min(turn.breadth(), 8 * sizeLimits.outcomes);
    sum += breadth;
    squares += breadth ** 2;
    if (turn.breadth() > widest.breadth()) widest = turn;
  }
  const mean = sum / SAMPLES;
  const margin = MARGIN * Math.sqrt(Math.max(0, squares / SAMPLES - mean ** 2) / SAMPLES);
  if ((mean - margin) * (1 - UNSEEN) > sizeLimits.outcomes) throw widest.tooManyOutcomes();
  if (mean + margin > sizeLimits.outcomes) refuseByCount(allowed, run);
}

/**
 * For an estimate too close to call. Each face of a last roll leads to an outcome at least, so one run counts them all.
 */
function refuseByCount(allowed: Allowed, run: (turn: TurnRecorder) => unknown): void {
  const turn = new TurnRecorder(allowed);
  do {
    run(turn);
    turn.skipLastRoll();
  } while (turn.nextOutcome());
}
