import { SearchStopped } from '../../search/stopped';
import { ESTIMATES } from '../../spec/ask';
import type { Hint } from '../../spec/game-spec';
import { findRepresentatives, refuteCanonical } from './canonical';
import { refuteEstimate } from './estimates';
import { Inversions } from './inversions';
import { refutePrefer } from './prefer';
import type { Problem } from './report';
import type { Survey } from './survey';

/** Tests hints against a survey, for `check` and for the audit. What it has found outlasts a limit. */
export class HintTests {
  readonly problems: Problem[] = [];
  /** The hints that were tested in every state. */
  readonly tested: Hint[] = [];
  inversions: Inversions | undefined;

  constructor(
    private readonly survey: Survey,
    private readonly hints: readonly Hint[],
  ) {}

  /** Call once the survey has found every reachable state. */
  testAll(): void {
    const { survey, problems } = this;
    const symmetric = this.hints.includes('canonical');
    if (symmetric) problems.push(...findRepresentatives(survey));
    if (problems.length > 0) return;

    survey.settle();
    this.test('canonical', () => refuteCanonical(survey));
    // A false symmetry leads to states that the other hints were never meant for.
    const nodes = survey.storedNodes(symmetric && problems.length === 0);
    for (const hint of ESTIMATES) this.test(hint, () => refuteEstimate(survey, hint, nodes));
    const inversions = new Inversions(survey, nodes);
    this.inversions = inversions;
    this.test('prefer', () => refutePrefer(survey, inversions));
    if (this.hints.length === 0 || survey.isSettled) return;
    this.tested.length = 0;
    throw new SearchStopped('incomplete');
  }

  /** In a game too big to value, the endings that were found can still refute `bound` and `guarantee`. */
  testSoFar(): void {
    const { survey } = this;
    const isKnown = (hint: Hint) => this.tested.includes(hint) || this.problems.some(({ kind }) => kind === hint);
    const untested = ESTIMATES.filter((hint) => this.hints.includes(hint) && !isKnown(hint));
    if (untested.length > 0) survey.bracket();
    for (const hint of untested) {
      this.problems.push(...refuteEstimate(survey, hint, survey.graph.stateNodes(survey.expandedEnd)));
    }
  }

  private test(hint: Hint, refute: () => Problem[]): void {
    if (!this.hints.includes(hint)) return;
    this.problems.push(...refute());
    this.tested.push(hint);
  }
}
