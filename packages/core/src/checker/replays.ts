/** Checks that have passed once, to be run again later. A rule with a memory may answer alike twice in a row. */
export class Replays {
  private readonly checks: (() => void)[] = [];

  /** Runs a check now, and keeps it. */
  run(check: () => void): void {
    check();
    this.checks.push(check);
  }

  /** Runs each check again, and goes round until it has run `least` in all. Then it forgets them. */
  runAgain(least = 0): void {
    const checks = this.checks.splice(0);
    const count = checks.length > 0 ? Math.max(checks.length, least) : 0;
    for (let at = 0; at < count; at++) checks[at % checks.length]();
  }
}
