import { type Case, changed, type Rival, type Workload } from './case';
import { byCommand, byLibrary, byRival, type Timing } from './measure';

export const SIZES = ['small', 'usual', 'large'];
const USUAL = 1;
const LARGE = 2;

export const HEAD = [
  'Work',
  'Small',
  'Usual',
  'Ten times',
  'Count',
  'Growth',
  'Bytes each',
  'Peak MB',
  'Speed against a rival',
];

const figure = (value: number): string => (value >= 100 ? value.toFixed(0) : value.toPrecision(value < 1 ? 2 : 3));

/** Times one case, and checks its answers. */
export class Row {
  constructor(
    private readonly item: Case,
    /** Each program's time is the median of so many runs. */
    private readonly repeats: number,
    /** At the smallest and the largest size. Otherwise the command runs only what the library cannot. */
    private readonly timesBoth: boolean,
  ) {}

  /** `sizes` are the names of those to run. */
  cells(sizes: readonly string[]): string[] {
    const { item } = this;
    const races: string[] = [];
    const results = SIZES.map((name, size) => {
      const change = item.sizes[size];
      if (!change || !sizes.includes(name)) return undefined;
      const job = changed(item, { ...change, answer: change.answer ?? item.answer });
      const library = this.median(() => byLibrary(job));
      const both = [
        library,
        (this.timesBoth && size !== USUAL) || !library ? this.median(() => byCommand(job)) : undefined,
      ];
      const ours = (both[0] ?? both[1]) as Timing;
      for (const answer of [job.answer, both[1]?.answer]) expectSame(ours.answer, answer);
      for (const [rivalName, rival] of Object.entries(item.rivals ?? {})) {
        if (size === (rival.isSlow ? USUAL : LARGE)) races.push(this.race(job, both, rivalName, rival));
      }
      return { ours, times: both.map((run) => (run ? figure(this.secondsOf(run)) : '–')).join(' / ') };
    });

    const [usual, large] = [results[USUAL]?.ours, results[LARGE]?.ours];
    const { count, stats, peakBytes } = results.findLast(Boolean)?.ours ?? {};
    return [
      item.byClock ? `${item.name} (elapsed)` : item.name,
      ...results.map((result) => result?.times ?? ''),
      count?.toLocaleString('en') ?? '',
      usual?.count && large?.count
        ? figure(this.secondsOf(large) / large.count / (this.secondsOf(usual) / usual.count))
        : '',
      stats && stats.stored >= 10_000 ? figure(stats.bytes / stats.stored) : '',
      peakBytes ? (peakBytes / 1e6).toFixed(0) : '',
      races.join('; '),
    ];
  }

  private race(job: Workload, [library, command]: (Timing | undefined)[], name: string, rival: Rival): string {
    const ours = (library ?? command) as Timing;
    const theirs = this.median(() => byRival(job, rival, library ? byLibrary : byCommand));
    if (!theirs) return `${name}: no compiler`;
    if (!rival.answersDiffer) expectSame(ours.answer, theirs.answer);
    const seconds = this.secondsOf(theirs);
    return `${figure(seconds / this.secondsOf(ours))}× ${name} (${figure(seconds)} s${rival.isSlow ? ', usual size' : ''})`;
  }

  private median(measure: () => Timing | undefined): Timing | undefined {
    const runs = Array.from({ length: this.repeats }, measure).filter((run) => run !== undefined);
    return runs.sort((a, b) => this.secondsOf(a) - this.secondsOf(b))[runs.length >> 1];
  }

  private secondsOf(run: Timing): number {
    return this.item.byClock ? run.clockSeconds : run.cpuSeconds;
  }
}

function expectSame(ours: unknown, other: unknown): void {
  if (other === undefined || String(other) === String(ours)) return;
  throw new Error(`The answers differ: ${String(ours).slice(0, 80)} and ${String(other).slice(0, 80)}.`);
}
