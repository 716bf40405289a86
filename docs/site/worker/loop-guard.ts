// Nothing outside a worker can see its memory, and a worker that runs out takes the tab with it. So each loop in the
// reader's code watches its own time.
import { type LabeledStatement, type Node, parse, type WhileStatement } from 'acorn';
import { ancestor } from 'acorn-walk';
import MagicString from 'magic-string';

/** The name by which guarded code calls {@link watchLoop}. */
export const WATCH = '__watchLoop';

/** A loop in a rule, which runs for every move, and one that sets a game up, which may fill a table. */
const PATIENCE_MS = { rule: 1000, setup: 5000 };
/** Shorter loops never read the clock. */
const FREE_ROUNDS = 16;
/** While rounds are quick. A slow one may take a great deal of memory, so after each of those there is a look. */
const ROUNDS_BETWEEN_LOOKS = 64;
/** A longer gap between two looks may be a machine that was asleep. */
const LONGEST_GAP_MS = 250;

interface Stopwatch {
  spent: number;
  lastLook: number;
  /** The rounds until the next look. */
  rounds: number;
}

let patience = PATIENCE_MS.rule;
let hasOverrun = false;

/** The same script, with every line where it was. */
export function guardLoops(script: string): string {
  const text = new MagicString(script);
  const guard = (loop: Node, _: unknown, ancestors: Node[]): void => {
    const { body } = loop as WhileStatement;
    // A label must stay next to its loop.
    const whole = ancestors.findLast((_, at) => (ancestors[at - 1] as LabeledStatement)?.type !== 'LabeledStatement');
    text.prependRight((whole ?? loop).start, `{let __rounds=${FREE_ROUNDS},__watch;`);
    text.prependRight(body.start, `{if(--__rounds===0)__rounds=(__watch=${WATCH}(__watch)).rounds;`);
    text.appendLeft(body.end, '}');
    text.appendLeft(loop.end, '}');
  };
  ancestor(parse(script, { ecmaVersion: 'latest' }), {
    WhileStatement: guard,
    DoWhileStatement: guard,
    ForStatement: guard,
    ForOfStatement: guard,
  });
  return text.toString();
}

export function watchLoop(watch: Stopwatch | undefined): Stopwatch {
  const now = Date.now();
  if (!watch) return { spent: 0, lastLook: now, rounds: 1 };
  watch.rounds = now - watch.lastLook > 1 ? 1 : ROUNDS_BETWEEN_LOOKS;
  watch.spent += Math.min(LONGEST_GAP_MS, now - watch.lastLook);
  watch.lastLook = now;
  // Core runs a failed rule again to find the words, and that must not fill more memory.
  if (watch.spent <= (hasOverrun ? LONGEST_GAP_MS : patience)) return watch;
  hasOverrun = true;
  throw new Error(`This loop was stopped after ${patience / 1000} s, since it may never end.`);
}

/** Runs code that sets a game up. */
export function settingUp<Result>(work: () => Result): Result {
  const before = patience;
  patience = PATIENCE_MS.setup;
  try {
    return work();
  } finally {
    patience = before;
  }
}
