// The watch on undeclared fields gives records a prototype of their own, which a helper such as Node's isDeepStrictEqual
// can see. So answers come from watched records only where the text of the rules shows that no helper gets one. Other
// games run on plain records, and a lookout plays some of their moves again on watched ones.
import type { Encoding } from './fields';
import { callsOut, fieldsNamedBy } from './rule-text';
import type { Rules } from './rules';

const COMPARES_PROTOTYPES = /deep(Strict)?Equal|getPrototypeOf|__proto__/i;

/** A lookout plays one move in so many. It is odd, so that no side always escapes. */
const LOOKOUT_PERIOD = 31;

/** Whether a rule may hand a record to code that could look at its prototype. */
export function needsPlainRecords(rules: Rules): boolean {
  const isFlat = !Object.values(rules.spec.state).some(holdsRecord);
  const texts = textsOf(rules);
  return texts.some(callsOut) && (!isFlat || texts.some((text) => fieldsNamedBy(text).usesWhole));
}

/** One in how many moves a lookout should play. It is Infinity where a game needs none, or cannot bear one. */
export function lookoutPeriodOf(rules: Rules): number {
  const texts = textsOf(rules);
  if (!needsPlainRecords(rules) || texts.some((text) => COMPARES_PROTOTYPES.test(text))) return Infinity;
  const isSuspect = texts.some((text) => fieldsNamedBy(text).names.some((name) => !(name in rules.spec.state)));
  return isSuspect ? 1 : LOOKOUT_PERIOD;
}

/** Tells a lookout which moves to play: all of the first so many, and then one in each period. */
export class Rota {
  constructor(
    private readonly period: number,
    private savings: number,
  ) {}

  /** Counts moves that the lookout had no chance to see. */
  passes(moves: number): void {
    this.savings += moves / this.period;
  }

  takes(moves: number): boolean {
    this.passes(moves);
    if (this.savings < moves) return false;
    this.savings -= moves;
    return true;
  }
}

function textsOf({ spec, actions, steps }: Rules): string[] {
  const ofActions = actions.flatMap((action) => [...Object.values(action), ...action.steps]);
  const rules = [...Object.values({ ...spec, render: undefined }), ...steps, ...ofActions];
  return rules.filter((rule) => typeof rule === 'function').map(String);
}

function holdsRecord(field: Encoding): boolean {
  return field.kind === 'record' || ('item' in field && holdsRecord(field.item));
}
