import type { judgeFiles } from './judge-files';
import type { verbs } from './verbs';

/** One piece of work, which the library and the command can each do. */
export interface Workload {
  readonly verb: keyof typeof verbs;
  /** A file in `games/`, `examples/<name>`, or a bundled game. */
  readonly game: string;
  readonly params?: Readonly<Record<string, unknown>>;
  /** By the library's names. The command gets `maxStates` as `--max-states`. */
  readonly options?: Readonly<Record<string, unknown>>;
  /** Standard input: so many cases of a judge's file. */
  readonly input?: readonly [keyof typeof judgeFiles, number];
  /** The answer, where it is published or can be worked out by hand. */
  readonly answer?: unknown;
}

/** Another way to the same answer: a program in `../baselines`, a function in `rivals/`, or our own job, changed. */
export type Rival = (
  | { readonly cpp: string }
  | { readonly script: string }
  | { readonly change: Partial<Workload> }
) & {
  /** Races at the usual size. By default, it races at the largest. */
  readonly isSlow?: boolean;
  /** It does other work, of the same amount, so the answers are not compared. */
  readonly answersDiffer?: boolean;
};

/** One line of a table. The library, the command and every rival must agree on the answer. */
export interface Case extends Workload {
  readonly name: string;
  /** What changes for the small size, the usual one, and about ten times the usual work. A gap is skipped. */
  readonly sizes: readonly (Partial<Workload> | undefined)[];
  readonly rivals?: Readonly<Record<string, Rival>>;
  /** Compares elapsed time, and not CPU time. */
  readonly byClock?: boolean;
  /** Runs only when asked for by name, or with --all. */
  readonly isSlow?: boolean;
}

export function changed(job: Workload, change: Partial<Workload>): Workload {
  const params = { ...job.params, ...change.params };
  return { ...job, ...change, params, options: { ...job.options, ...change.options } };
}

/** Sizes that differ in one parameter. */
export function by(name: string, values: readonly unknown[], answers: readonly unknown[] = []): Partial<Workload>[] {
  return values.map((value, at) => ({ params: { [name]: value }, answer: answers[at] }));
}

/** Sizes that differ in one option. */
export function byOption(name: string, values: readonly unknown[]): Partial<Workload>[] {
  return values.map((value) => ({ options: { [name]: value } }));
}

/** Our own job under other options, as a rival. */
export function under(options: Workload['options'], isSlow = false): Rival {
  return { change: { options }, isSlow };
}

/** Sizes of Doraemon's Battle, each as its hit points and enemies. */
export function battles(...sizes: (readonly [number, number])[]): Partial<Workload>[] {
  const skillKills = Array.from({ length: 100 }, (_, at) => 1 + (((at + 1) * 7919) % 10));
  return sizes.map(([maxHp, enemies]) => ({ params: { maxHp, enemies, skillKills } }));
}
