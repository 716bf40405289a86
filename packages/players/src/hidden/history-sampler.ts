// Where too many states fit to list, whole histories are sampled by Metropolis's method: change one roll or one move of
// the other side's, play on, and keep the change unless it fits the views worse. Plain rejection would never deal a hand.
import { GOLDEN, OPENING, RandomStream, type Rules, SampledTurn, scramble, shareOf } from '@turnwise/core/internal';
import type { Environment, SamplingBudget } from '../player';
import { type Evidence, type Particle, particleAt } from './exact-filter';
import { Imagination, type View } from './imagination';

/** One turn of an imagined history. */
interface Link {
  /** The random words that pick the move and roll the dice. The first turn's also pick the state to begin in. */
  readonly words: readonly number[];
  readonly key: Int32Array;
  /** How many digits of the views are wrong, up to here. */
  readonly misses: number;
  readonly fits: boolean;
}

/** Imagined ways in which play has gone since the states that fitted were last known. */
export interface Histories {
  readonly anchor: readonly Particle[];
  /** Whether the first turn is the opening. */
  readonly opens: boolean;
  readonly turns: readonly Evidence[];
  readonly chains: readonly (readonly Link[])[];
}

const CHAINS = 16;
/** The changes that a chain may try: to fit at all, while no other chain does; to fit; and then to move among the fits. */
const TRIES = { first: 3000, fitting: 60, mixing: 40 };
/** The chance to keep a change that misses one more digit, while a chain does not fit. */
const SLIP = 0.02;

/** Gives the words of a script, and lengthens it as needed. */
class ScriptedDice extends RandomStream {
  words: number[] = [];
  used = 0;
  readonly fresh = new RandomStream();

  override word(): number {
    this.words[this.used] ??= this.fresh.word();
    return this.words[this.used++];
  }
}

/** Draws by exponential clocks, so that a word gives the same card however the rest of the pile has changed. */
class SteadyTurn extends SampledTurn {
  constructor(
    allowed: Rules,
    private readonly script: RandomStream,
  ) {
    super(allowed, script);
  }

  protected override weightedFace(_: number, weights: readonly number[], count: number): number {
    const word = this.script.word();
    let [first, earliest] = [0, Infinity];
    for (let at = 0; at < count; at++) {
      if (!(weights[at] > 0)) continue;
      const time = -Math.log(1 - shareOf(scramble(word + Math.imul(at, GOLDEN)), 1)) / weights[at];
      if (time < earliest) [first, earliest] = [at, time];
    }
    return first;
  }

  protected override hand(roll: number, pile: readonly number[], _: number, size: number): number[] {
    const left = [...pile];
    for (let drawn = 0; drawn < size; drawn++) left[this.weightedFace(roll, left, left.length)]--;
    return pile.map((cards, kind) => cards - left[kind]);
  }
}

export class HistorySampler {
  private readonly dice = new ScriptedDice();
  private readonly imagination: Imagination;

  constructor(env: Environment, view: View) {
    this.imagination = new Imagination(env, view, new SteadyTurn(env.rules, this.dice));
  }

  /** Histories that are one turn longer. `random` is used up. */
  extend(before: Histories, evidence: Evidence, random: RandomStream, budget: SamplingBudget): Histories {
    Object.assign(this.dice.fresh, random);
    const histories = { ...before, turns: [...before.turns, evidence] };
    const fitting: (readonly Link[])[] = [];
    const chains = Array.from({ length: CHAINS }, (_, at) => {
      const tries = fitting.length > 0 ? TRIES.fitting : TRIES.first / (1 + at);
      const chain = this.walk(histories, before.chains[at] ?? [], tries, budget);
      if (missesOf(histories, chain) === 0) fitting.push(chain);
      return chain;
    });
    const mixed = (chain: readonly Link[], at: number) =>
      this.walk(
        histories,
        missesOf(histories, chain) === 0 ? chain : fitting[at % fitting.length],
        TRIES.mixing,
        budget,
      );
    return { ...histories, chains: fitting.length > 0 ? chains.map(mixed) : chains };
  }

  /** A chain that does not fit stops once it does. One that fits goes on fitting. */
  private walk(histories: Histories, start: readonly Link[], tries: number, budget: SamplingBudget): readonly Link[] {
    const { fresh } = this.dice;
    const { length } = histories.turns;
    const isMixing = missesOf(histories, start) === 0;
    let chain = start;
    for (let tried = 0; tried < tries && (isMixing || missesOf(histories, chain) > 0); tried++) {
      const last = Math.min(chain.length, length - 1);
      // Luck lies mostly in the deal, and in the turn that is new.
      const from = [0, last, fresh.below(last + 1)][fresh.below(3)];
      const words = [...(chain[from]?.words ?? [])];
      words[fresh.below(words.length)] = fresh.word();
      const allowed = missesOf(histories, chain) + Number(!isMixing && fresh.fraction() < SLIP);
      const changed = this.replay(histories, chain, from, words, allowed);
      budget.tick(length - from);
      if (missesOf(histories, changed) <= allowed) chain = changed;
    }
    return chain;
  }

  /** Plays a chain again from one turn on. It stops short where play cannot go on, or has missed more than is allowed. */
  private replay(
    { anchor, opens, turns }: Histories,
    old: readonly Link[],
    from: number,
    words: number[],
    allowed: number,
  ): Link[] {
    const { dice } = this;
    const chain = old.slice(0, from);
    for (let at = from; at < turns.length && (chain[at - 1]?.misses ?? 0) <= allowed; at++) {
      dice.words = at === from ? words : [...(old[at]?.words ?? [])];
      dice.used = 0;
      const key = chain[at - 1]?.key ?? particleAt(anchor, dice.fraction()).key;
      const link = this.bestLink(key, turns[at], opens && at === 0, chain[at - 1]?.misses ?? 0);
      if (!link) break;
      chain.push(link);
    }
    return chain;
  }

  /** Tries the moves in turn from a random one on, with the same dice, and takes the first that misses the least. */
  private bestLink(key: Int32Array, { side, move, view }: Evidence, opens: boolean, before: number): Link | undefined {
    const { dice, imagination } = this;
    const moves = opens ? [OPENING] : imagination.movesFitting(key, side, move);
    const first = dice.below(moves.length);
    const { used, words } = dice;
    let best: Link | undefined;
    for (let tried = 0; tried < moves.length && !best?.fits; tried++) {
      dice.used = used;
      if (imagination.play(key, moves[(first + tried) % moves.length]) !== 0) continue;
      imagination.look(side);
      const misses = before + imagination.misses(view);
      if (!best || misses < best.misses)
        best = { words, key: imagination.job.next.slice(), misses, fits: misses === before };
    }
    return best;
  }
}

/** A turn that a chain does not reach counts as wrong in every digit. */
function missesOf({ turns }: Histories, chain: readonly Link[]): number {
  return (chain.at(-1)?.misses ?? 0) + 32 * turns[0].view.length * (turns.length - chain.length);
}

/** The last states of those histories that fit at least the view in hand. */
export function particlesOf({ turns, chains }: Histories): Particle[] {
  return chains.flatMap((chain) =>
    chain[turns.length - 1]?.fits ? { key: chain[turns.length - 1].key, weight: 1 } : [],
  );
}
