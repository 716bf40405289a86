import { actionBit, type Job } from '../compile/machine';
import { someOpenings } from '../play/roll';
import { AuditError, RuleError } from '../spec/errors';
import type { State } from '../spec/game-spec';
import { offeredMoves, runSteps } from '../spec/interpreter';
import { trialOf } from '../spec/pauses';
import { type HintRules, inspectState, readersBehave } from '../spec/purity';
import type { ActionRule } from '../spec/rules';
import { refusingSlips, slips, throwIfSlips, watched } from '../spec/watch';
import { type Allowance, INTERPRETED_MOVE, priceOfMove } from './allowance';
import { placeAt, stateBefore } from './replay';
import type { Search } from './search';
import { SecondRun } from './second-run';
import type { Nodes } from './stores/nodes';

/** A long search is watched now and then whatever its allowance: it costs nothing there. */
export const LONG_SEARCH = 2 ** 14;
/** A node with more outcomes is only sampled, a few of each action and move. */
const MOST_OUTCOMES = 2048;
const SAMPLE_BREADTH = 6;
/** A rule may return an object by accident, as `(s) => s.party.pop()` does. It is doubted only so often. */
const MOST_DOUBTS = 4;

/** Picks the nodes whose moves are run a second time, and throws an {@link AuditError} if a rule misbehaves there. */
export class RuleWatch {
  /** The next look is due once this many nodes are expanded. */
  nextLook: number;
  /** The bits of the actions that have not been used yet. */
  unused: number;
  private readonly unwatched: Set<ActionRule>;
  private readonly hints: HintRules;
  private doubts = 0;

  constructor(
    private readonly search: Search,
    private readonly job: Job,
    private readonly allowance: Allowance,
    private readonly checkItems: (() => void) | undefined,
  ) {
    const { rules, isWatched } = search;
    const { bound, guarantee, canonical } = rules.spec;
    const declared = { bound: Boolean(bound), guarantee: Boolean(guarantee), canonical: Boolean(canonical) };
    this.hints = search.watchesEveryState ? declared : job.wants;
    this.nextLook = isWatched ? 0 : LONG_SEARCH;
    this.unused = isWatched ? -1 : allowance.unused;
    this.unwatched = new Set(rules.actions.filter((_, at) => this.unused & actionBit(at)));
    if (isWatched) asFinding(() => openAgain(search));
  }

  /** Looks at some of the nodes whose moves have just filled the job's rows. `before` is how `slips` stood until then. */
  look(nodes: Nodes, from: number, to: number, before: { count: number; sure: number }): void {
    const { search, job, allowance } = this;
    const { out } = job;
    const isSure = slips.sure !== before.sure;
    const slipped = isSure || (slips.count !== before.count && this.doubt() < MOST_DOUBTS);
    const hasFirstUse = (out.used & this.unused) !== 0;
    const isDue = search.expanded >= this.nextLook;
    if (!slipped && !hasFirstUse && !isDue) return;
    const watchesAll = (): boolean => search.watchesEveryState || (search.isWatched && allowance.watchesAll);
    const last = slipped || hasFirstUse || watchesAll() ? to : from + 1;
    const second = new SecondRun(job);
    try {
      for (let node = from, first = 0, end = 0; node < last; node++, first = end) {
        if (to - from === 1) end = out.count;
        else while (end < out.count && out.parents[end] === node) end++;
        const stateOf = (): State => stateBefore(search, nodes, node);
        try {
          asFinding(() => {
            const isFirstUse = hasFirstUse && this.usesUnwatched(stateOf());
            if (isSure) throwIfSlips(() => inspectState(search.rules, watched(stateOf()), this.hints));
            if (isFirstUse) this.sample(stateOf());
            if (!(isFirstUse || slipped || watchesAll() || (isDue && node === from))) return;
            this.inspect(stateOf, end - first, () => second.agrees(nodes.keys.data, node, first, end));
          });
        } catch (error) {
          throw error instanceof RuleError ? placeAt(search, error, nodes, node) : error;
        }
      }
    } finally {
      second.release();
    }
    if (hasFirstUse) this.checkItems?.();
    this.unused &= ~out.used;
    allowance.unused &= ~out.used;
    if (watchesAll()) this.nextLook = 0;
    else if (isDue) this.nextLook = search.expanded + Math.min(search.expanded + 1, 2 ** 24);
  }

  finish(): void {
    if (!trialOf(this.search.rules, runSteps).isRepeatable) throw new AuditError(UNREPEATABLE.replace(' here', ''));
  }

  private doubt(): number {
    return this.search.isWatched ? this.doubts++ : this.allowance.doubts++;
  }

  private usesUnwatched(state: State): boolean {
    const { unwatched } = this;
    const before = unwatched.size;
    for (const { action } of offeredMoves(this.search.rules, state)) unwatched.delete(action);
    return unwatched.size < before;
  }

  private sample(state: State): void {
    const { rules, codec, watchesEveryState } = this.search;
    if (!watchesEveryState) this.allowance.rules -= INTERPRETED_MOVE * priceOfMove(codec) * 4 * rules.actions.length;
    inspectState(rules, state, this.hints, SAMPLE_BREADTH);
  }

  private inspect(stateOf: () => State, outcomes: number, agrees: () => boolean): void {
    const { rules, codec, clock, watchesEveryState } = this.search;
    const price = priceOfMove(codec);
    if (watchesEveryState) clock.tick(INTERPRETED_MOVE * (outcomes + 1));
    else this.allowance.rules -= INTERPRETED_MOVE * Math.min(MOST_OUTCOMES, price * (outcomes + 2));
    if (!watchesEveryState && price * outcomes > MOST_OUTCOMES) {
      this.sample(stateOf());
    } else if (!readersBehave(rules, stateOf(), this.hints) || !agrees()) {
      inspectState(rules, stateOf(), this.hints);
      this.checkItems?.();
      throw new AuditError(UNREPEATABLE);
    }
  }
}

function openAgain(search: Search): void {
  someOpenings(search.rules, search.options.from);
  if (search.watchesEveryState) for (const _ of search.openings());
}

/** Runs rules that the fast path has let pass. Whatever is wrong with them now would have made a wrong answer. */
function asFinding(work: () => void): void {
  try {
    refusingSlips(work);
  } catch (error) {
    throw error instanceof RuleError && !(error instanceof AuditError)
      ? new AuditError(error.problem, [], error.site)
      : error;
  }
}

const UNREPEATABLE =
  'The moves here gave two different results, but rules must be pure. Keep whatever changes in a field, copy an outside array before assigning it, and key no cache by the state object, which the solver reuses.';
