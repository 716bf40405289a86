import * as v from 'valibot';
import { stored } from '../storage';

const answer = v.object({
  /** As the reader left it. */
  code: v.string(),
  /** Whether this code, or an earlier one, has been marked correct. */
  isFinished: v.boolean(),
});

/** The reader's answers, by the exercise's name. */
export const answers = stored('answers', v.record(v.string(), answer), {});

/** Keeps one answer, or with none forgets it. Returns whether the browser has done so. */
export function keepAnswer(name: string, latest?: v.InferOutput<typeof answer>): boolean {
  const { [name]: _earlier, ...others } = answers.read();
  return answers.write(latest ? { ...others, [name]: latest } : others);
}
