import * as v from 'valibot';
import { browserStore } from '../storage';

const KEY = 'v1/answers';

const answer = v.object({
  /** As the reader left it. */
  code: v.string(),
  /** Whether this code, or an earlier one, has been marked correct. */
  isFinished: v.boolean(),
});

export type Answer = v.InferOutput<typeof answer>;

const entries = (): [string, unknown][] => Object.entries(browserStore.read(KEY) ?? {});

/** The reader's answers, by the exercise's name. A damaged one costs no other. */
export function readAnswers(): Record<string, Answer | undefined> {
  return Object.fromEntries(entries().filter((entry): entry is [string, Answer] => v.is(answer, entry[1])));
}

/** Keeps one answer, or with none forgets it. Returns whether the browser has done so. */
export function keepAnswer(name: string, latest?: Answer): boolean {
  return browserStore.write(KEY, { ...Object.fromEntries(entries()), [name]: latest });
}

export const forgetAnswers = (): void => browserStore.remove(KEY);
