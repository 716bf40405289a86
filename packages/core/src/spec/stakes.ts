import type { Ending, GameSpec } from './game-spec';

/** What a game is played for, in numbers. Every amount is a loss: the player wants it low, and an opponent high. */
export interface Terms {
  /** Whether a move loses its `cost`. */
  readonly countsCost: boolean;
  /** Whether a move loses minus what it gains. */
  readonly countsGain: boolean;
  /** What each ending loses. */
  readonly endings: Readonly<Record<Ending, number>>;
  /** No play loses less. */
  readonly ideal: number;
  /** No play loses more. It is also what endless play loses, unless that is a draw. */
  readonly worst: number;
  /** Endless play loses nothing further. */
  readonly endlessIsDraw?: boolean;
}

const NOTHING_COUNTS = { countsCost: false, countsGain: false };

/** Terms under which a value is minus the chance of one of these endings. */
function chanceOf(...goals: Ending[]): Terms {
  const loss = (ending: Ending): number => (goals.includes(ending) ? -1 : 0);
  return {
    ...NOTHING_COUNTS,
    endings: { won: loss('won'), lost: loss('lost'), ended: loss('ended') },
    ideal: -1,
    worst: 0,
  };
}

const OBJECTIVES = {
  minCost: {
    ...NOTHING_COUNTS,
    countsCost: true,
    endings: { won: 0, lost: Infinity, ended: Infinity },
    ideal: 0,
    worst: Infinity,
  },
  maxScore: {
    ...NOTHING_COUNTS,
    countsGain: true,
    endings: { won: 0, lost: Infinity, ended: 0 },
    ideal: -Infinity,
    worst: Infinity,
  },
  winChance: chanceOf('won'),
} satisfies Record<string, Terms>;

/** Values are good to nine digits, so a claim is refuted only beyond that. */
const PRECISION = 1e-9;

/** The only place that knows the objectives. It turns each into one question: how little can be lost? */
export class Stakes implements Terms {
  readonly countsCost: boolean;
  readonly countsGain: boolean;
  readonly endings: Terms['endings'];
  readonly ideal: number;
  readonly worst: number;
  readonly endlessIsDraw: boolean;

  constructor(
    terms: Terms,
    private readonly chance: boolean,
  ) {
    this.countsCost = terms.countsCost;
    this.countsGain = terms.countsGain;
    this.endings = terms.endings;
    this.ideal = terms.ideal;
    this.worst = terms.worst;
    this.endlessIsDraw = terms.endlessIsDraw === true;
  }

  static of({ objective = 'minCost', chance, endless }: Pick<GameSpec, 'objective' | 'chance' | 'endless'>): Stakes {
    const terms = OBJECTIVES[objective];
    return new Stakes(endless ? { ...terms, endlessIsDraw: true } : terms, chance === true);
  }

  /** Whether a value is a probability. A hopeless game is then solved, with the value 0. */
  get isChance(): boolean {
    return this.worst === 0;
  }

  /** What one outcome of a move loses, before whatever follows it. */
  loss(cost: number, gain: number): number {
    return this.countsCost ? cost : this.countsGain ? 0 - gain : 0;
  }

  /** The nearest loss that is possible at all. */
  clamp(loss: number): number {
    return loss < this.ideal ? this.ideal : Math.min(loss, this.worst);
  }

  /** Stakes under which a value is minus the chance of one of these endings. */
  chanceOf(...goals: Ending[]): Stakes {
    return new Stakes(chanceOf(...goals), this.chance);
  }

  /** The same for any ending that the player would rather have than a loss. */
  chanceOfSuccess(): Stakes {
    return this.chanceOf(...(['won', 'ended'] as const).filter((ending) => this.isSuccess(ending)));
  }

  /** Stakes under which every ending is free, so that a value is only what the turns lose on the way. */
  lengthOfPlay(): Stakes {
    return new Stakes({ ...OBJECTIVES.minCost, endings: { won: 0, lost: 0, ended: 0 } }, this.chance);
  }

  /** Whether the player would rather end so than lose. */
  isSuccess(ending: Ending): boolean {
    return this.endings[ending] < this.worst;
  }

  /** A loss as a cost, a score or a probability. It is its own inverse, so it also turns a hint into a loss. */
  worth(loss: number): number {
    return this.countsCost ? loss + 0 : 0 - loss;
  }

  /** Whether `a` is above `b` by more than rounding can explain. `size` is that of amounts that cancelled on the way. */
  exceeds(a: number, b: number, size = 0): boolean {
    // Plain costs only add up, so even tiny ones keep their digits. Gains can cancel, and dice round.
    const leastScale = this.chance || this.countsGain ? 1 : 0;
    return a > b && this.areApart(a, b, PRECISION * Math.max(leastScale, size, Math.abs(a), Math.abs(b)), size);
  }

  differ(a: number, b: number, size = 0): boolean {
    return this.exceeds(a, b, size) || this.exceeds(b, a, size);
  }

  /** Whether a move that loses `loss`, and then `rest`, ties with `best`. One sum rounds far less than a whole game. */
  earns(best: number, loss: number, rest: number): boolean {
    const slack = (this.chance ? 1e-10 : 1e-13) * (Math.abs(loss) + Math.abs(rest));
    return loss + rest === best || !this.areApart(loss + rest, best, slack, loss);
  }

  /** Whether `a` is below `b` by more than the rounding of one step. */
  improves(a: number, b: number): boolean {
    return a < b && this.areApart(a, b, 1e-14 * Math.abs(b), 0);
  }

  /** Without dice, whole numbers are exact, unless some `part` of them was a fraction. */
  private areApart(a: number, b: number, slack: number, part: number): boolean {
    const gap = Math.abs(a - b);
    if (gap === Infinity) return true;
    return gap > slack || (!this.chance && Number.isInteger(a) && Number.isInteger(b) && Number.isInteger(part));
  }
}
