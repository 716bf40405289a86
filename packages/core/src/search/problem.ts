import { Codec } from '../compile/codec';
import { Stages } from '../compile/stages';
import type { Hint, State } from '../spec/game-spec';
import type { Outcome } from '../spec/interpreter';
import { hasOpeningSteps, openingsFrom, startOf } from '../spec/outcomes';
import type { Rules } from '../spec/rules';
import type { Facts } from './contract';
import { allowsHint, type SolveOptions } from './options';

/** What is to be solved: the rules, the hints in use and the start. It never changes, and holds no stored state. */
export class SearchProblem {
  readonly codec: Codec;
  readonly facts: Facts;
  readonly uses: Readonly<Record<Hint, boolean>>;
  /** The option `from`, validated and copied. */
  readonly from: State | undefined;
  /** How play begins. Where dice may fall before the first choice, this is the state before they do. */
  readonly opening: Outcome;
  readonly opensByChance: boolean;

  constructor(
    readonly rules: Rules,
    options: Pick<SolveOptions, 'hints' | 'from'>,
  ) {
    const { spec } = rules;
    this.codec = new Codec(rules.state, Stages.of(rules)?.bits);
    this.uses = {
      prefer: allowsHint(options, 'prefer') && this.codec.digits.some((digit) => digit.prefer !== undefined),
      bound: allowsHint(options, 'bound') && spec.bound !== undefined,
      guarantee: allowsHint(options, 'guarantee') && spec.guarantee !== undefined,
      canonical: allowsHint(options, 'canonical') && spec.canonical !== undefined,
    };
    this.facts = {
      objective: rules.objective,
      equalCosts: rules.equalCosts,
      chance: rules.chance,
      opponent: spec.isOpponentTurn !== undefined || rules.simultaneous,
      simultaneous: rules.simultaneous,
      bound: this.uses.bound,
      prefer: this.uses.prefer,
      guess: spec.guess !== undefined,
      endless: spec.endless,
      // A plan must be spelt out to its end, and against endless draws a promise does not say how to make progress.
      guarantee: this.uses.guarantee && rules.needsPolicy && !rules.stakes.endlessIsDraw,
    };
    const start = startOf(rules, options.from);
    const hasSteps = hasOpeningSteps(rules, options.from, start);
    this.from = options.from && start.state;
    this.opensByChance = hasSteps && rules.chance;
    this.opening = hasSteps && !rules.chance ? [...openingsFrom(rules, start.state)][0] : start;
  }
}
