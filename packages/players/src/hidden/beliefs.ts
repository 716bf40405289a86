import { type Past, type State, TurnwiseError } from '@turnwise/core';
import { describeMisfit, endingOf, Purpose, RandomStream, scramble, stateText } from '@turnwise/core/internal';
import type { Seat } from '@turnwise/numerics';
import type { PlayerKit, SamplingBudget } from '../player';
import { type Evidence, ExactFilter, type Particle } from './exact-filter';
import { type Histories, HistorySampler, particlesOf } from './history-sampler';
import type { View } from './imagination';

/** The states that fit all that a side has seen and done. */
export interface BeliefSamples {
  readonly particles: readonly Particle[];
  /** Where they are a sample, and not all that fit. */
  readonly histories?: Histories;
  /** Of what the side knows. It seeds all thought, so that the bot is pure. */
  readonly hash: number;
  /** By the side's move and the view after it. */
  readonly next: Map<string, BeliefSamples>;
}

const MOST_REMEMBERED = 1024;

/** Works out beliefs a turn at a time, and remembers the latest. It never learns of a true state. */
export class BeliefTracker {
  private readonly filter: ExactFilter;
  private readonly sampler: HistorySampler;
  private readonly origin: BeliefSamples;
  private readonly forgetOpaque: (() => void) | undefined;
  private remembered = 0;

  constructor(
    private readonly kit: PlayerKit,
    view: View,
    sides: readonly Seat[],
    from: State | undefined,
  ) {
    const { rules, codec } = kit.env;
    const start = from ?? rules.start;
    const key = endingOf(rules, start) ? kit.env.here : codec.keyOf(start);
    this.filter = new ExactFilter(kit, view, sides, key, !from && rules.firstOpeningStep < rules.steps.length);
    this.sampler = new HistorySampler(kit.env, view);
    this.origin = { particles: [{ key, weight: 1 }], hash: 0, next: new Map() };
    this.forgetOpaque = rules.opaque?.checkpoint();
  }

  of(view: State, past: Past, side: Seat, budget: SamplingBudget): BeliefSamples {
    const { rules, codec } = this.kit.env;
    if (this.remembered > MOST_REMEMBERED + 2 * past.length) {
      this.origin.next.clear();
      this.forgetOpaque?.();
      this.remembered = 0;
    }
    let belief = this.origin;
    for (let at = 0; at <= past.length; at++) {
      const [seen, move] = [past[at]?.view ?? view, past[at - 1]?.move];
      const name = `${side} ${move?.action} ${move?.index} ${stateText(seen, rules.opaque)}`;
      if (!belief.next.has(name)) {
        const misfit = describeMisfit(rules.state, seen);
        if (misfit) throw new TurnwiseError(`In a view that the bot was given, ${misfit}.`);
        let { hash } = belief;
        for (let place = 0; place < name.length; place++) hash = scramble(hash + name.charCodeAt(place));
        const after = this.after(belief, { side, move, view: codec.keyOf(seen) }, hash, budget);
        belief.next.set(name, { ...after, hash, next: new Map() });
        this.remembered++;
      }
      belief = belief.next.get(name) as BeliefSamples;
    }
    return belief;
  }

  private after(belief: BeliefSamples, evidence: Evidence, hash: number, budget: SamplingBudget) {
    const opens = belief === this.origin;
    const { particles: anchor, histories: sampled } = belief;
    const particles = sampled
      ? undefined
      : opens
        ? this.filter.open(evidence)
        : this.filter.update(anchor, evidence, budget);
    if (particles?.length === 0) {
      throw new TurnwiseError(
        "No play of this game shows a side those views. A bot takes a view, not the state, and then each earlier view with the side's own move, as in [{ view, move }].",
      );
    }
    if (particles) return { particles };
    const random = new RandomStream().start(this.kit.seed, Purpose.training, hash);
    const histories = this.sampler.extend(
      sampled ?? { anchor, opens, turns: [], chains: [] },
      evidence,
      random,
      budget,
    );
    return { particles: particlesOf(histories), histories };
  }
}
