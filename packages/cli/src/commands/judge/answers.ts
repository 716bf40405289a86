import type { Hint } from '@turnwise/core';
import { hintsToTest, showCount, showWhole } from '@turnwise/core/internal';
import { EXIT } from '../../errors';
import { isStdoutClosed, isTerminal, printError, STDOUT, write } from '../../terminal/output';

/** Holds answers back to write many at once, but never from a person who is watching. */
export class Answers {
  count = 0;
  private pending = '';
  private readonly watched = isTerminal(STDOUT);
  private waitedMs = 0;
  private resting = 0;
  private readonly assumes = new Set<Hint>();

  /** `ms` is how long the answer took. */
  add(line: string, ms: number): void {
    this.count++;
    this.pending += `${line}\n`;
    this.waitedMs += ms;
    if (this.watched || this.waitedMs > 50) this.deliver();
  }

  /** Notes the hints on which the next answer rests. */
  restOn(hints: readonly Hint[]): void {
    this.resting++;
    for (const hint of hints) this.assumes.add(hint);
  }

  /** Stdout is the judge's alone, so this goes to stderr. */
  reportHints(): void {
    if (this.resting > 0)
      printError(
        `${showWhole(this.resting)} of ${showCount(this.count, 'answer')} ${this.resting === 1 ? 'rests' : 'rest'} on ${hintsToTest([...this.assumes])}.`,
      );
  }

  /** Flushes, in the middle of the input. With nobody left to read the answers, the command ends. */
  deliver(): void {
    this.flush();
    if (isStdoutClosed()) process.exit(EXIT.ok);
  }

  flush(): void {
    const text = this.pending;
    this.pending = '';
    this.waitedMs = 0;
    if (text) write(text);
  }
}
