import { AuditError } from '../../spec/errors';
import { BOTH, type Job, type Rows, type SuccessorGenerator } from '../successor-generator';
import { endingIn, moveIdIn } from '../tags';

/** Where a transition cache keeps its moves: in flat tables for paths, and in tries for dice. */
export interface Lookup {
  readonly isInUse: boolean;
  /** Whether any move has been looked up. */
  readonly hasAnswered: boolean;
  /** Whether the last node had an action that it had not met. */
  readonly wasNew?: boolean;
  readonly loan?: Loan;
  readonly ordinary: SuccessorGenerator;
  /** Gives the rows of the ordinary generator. */
  fill(keys: Int32Array, from: number, to: number): number;
  /** Whether it can lend all of a node's rows, and has done so. */
  lendsAll?(keys: Int32Array, node: number): boolean;
  replace(ordinary: SuccessorGenerator): void;
  forget?(): void;
}

/** The cache's own rows for the node in hand, which are read where they lie. Their keys are the bits that they flip. */
export interface Loan {
  readonly rows: Rows;
  /** Whether the reader takes loans. Otherwise rows are copied to the batch. */
  isWanted: boolean;
  /** For each run of rows: how many of the batch's come before it, its first, and its end. */
  readonly runs: Int32Array;
  length: number;
}

/** The cache is wrong, and its transitions have been used. `solve` starts again without it. */
export class StaleCache extends AuditError {
  constructor() {
    super('A move gave one result when it was looked up, and another when it was run, but rules must be pure.');
  }
}

/** Copies some rows of a job, and returns a test of whether others say the same. */
export function snapshotOf(job: Job, first: number, end: number): (first: number, end: number) => boolean {
  const before = contentsOf(job, first, end);
  return (otherFirst, otherEnd) => {
    const now = contentsOf(job, otherFirst, otherEnd);
    return now.length === before.length && now.every((value, at) => value === before[at]);
  };
}

/** With dice: the first of each set of rows that have the same move, loss and result, and the probability of the set. */
export function distinctRows(
  { out, codec: { width } }: Job,
  first: number,
  end: number,
): [row: number, probability: number][] {
  const rows: [number, number][] = [];
  const isSame = (a: number, b: number): boolean => {
    for (let word = 0; word < width && endingIn(out.tags[a]) === 0; word++)
      if (out.keys[a * width + word] !== out.keys[b * width + word]) return false;
    return out.tags[a] === out.tags[b] && out.costs[a] === out.costs[b];
  };
  for (let row = first, moveStart = 0; row < end; row++) {
    if (row > first && moveIdIn(out.tags[row]) !== moveIdIn(out.tags[row - 1])) moveStart = rows.length;
    let at = moveStart;
    while (at < rows.length && !isSame(rows[at][0], row)) at++;
    if (at < rows.length) rows[at][1] += out.probabilities[row];
    else rows.push([row, out.probabilities[row]]);
  }
  return rows;
}

function contentsOf(job: Job, first: number, end: number): number[] {
  const {
    out,
    rules,
    codec: { width },
  } = job;
  const isPath = !rules.chance;
  // The count of columns beside a mover is left over from another node, unless this is a round.
  const mover = isPath || (out.movers[0] & 3) === BOTH ? out.movers[0] : out.movers[0] & 3;
  const contents = [isPath ? out.winner : mover];
  const rows = isPath ? Array.from({ length: end - first }, (_, at) => [first + at, 1]) : distinctRows(job, first, end);
  for (const [row, probability] of rows) {
    contents.push(out.parents[row], isPath && rules.equalCosts ? 0 : out.costs[row]);
    if (!isPath) contents.push(out.tags[row], probability);
    if (!isPath && endingIn(out.tags[row]) !== 0) continue;
    for (let word = 0; word < width; word++) contents.push(out.keys[row * width + word]);
  }
  return contents;
}
