import { Luck } from './luck';
import { TurnRecorder } from './recorder';
import { sizeLimits } from './size-limits';
import type { Allowed } from './turn';

/** After this many outcomes, it is worth asking how many more there are. */
const MANY = 4096;
const SAMPLES = 2048;

/** Runs a rule once for each way in which its dice can fall, and yields the results. Far too many are refused at once. */
export function* everyRun<T>(allowed: Allowed, run: (turn: TurnRecorder) => T): Generator<T, void> {
  const turn = new TurnRecorder(allowed);
  let runs = 0;
  do {
    yield run(turn);
    if (++runs === MANY) refuseIfVast(allowed, run);
  } while (turn.nextOutcome());
}

/** Knuth's estimate of the size of a tree. The cap and the margin keep a lucky sample from refusing what is within the limit. */
function refuseIfVast(allowed: Allowed, run: (turn: TurnRecorder) => unknown): void {
  const luck = new Luck();
  let widest = new TurnRecorder(allowed);
  let sum = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const turn = new TurnRecorder(allowed, luck);
    run(turn);
    sum += Math.min(turn.breadth(), 8 * sizeLimits.outcomes);
    if (turn.breadth() > widest.breadth()) widest = turn;
  }
  if (sum / SAMPLES > 1.3 * sizeLimits.outcomes) throw widest.tooManyOutcomes();
}
