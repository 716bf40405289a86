// Core starts no thread. Whoever can lends it a crew, which works ahead of the thread that leads.
//
// The leader does all that it would do alone, in the same order, and takes a piece of work from the crew only if that
// piece is finished and nothing unusual happened in it. So results and errors never depend on the crew, and the leader
// never waits for it.
import type { GameSpec } from '../../spec/game-spec';

/** Worker threads, each with its own copy of one game. */
export interface Crew {
  /** How many workers it will have. */
  readonly size: number;
  /** Whether threads were asked for. Otherwise they are used only where they pay. */
  readonly wasAskedFor: boolean;
  /** Whether any is ready. It starts them once they are due, and throws if one has died. */
  muster(): boolean;
  /** Gives every worker a further duty, as data that can be cloned. */
  assign(duty: object): void;
  /** What a worker needs to make its own copy of a player. Undefined if none can. */
  describe(player: unknown): unknown;
  /** Tells the workers that there is work on a board. */
  wake(): void;
  /** The next message that a worker has sent, if there is one. */
  receive(): unknown;
  /** A worker's results differ from the leader's. `isRelied` says whether any have been used. */
  distrust(isRelied: boolean): void;
}

/** Does one piece of a worker's duty. Returns false if there was none to do. */
export type Shift = () => boolean;

let lent: { readonly spec: GameSpec; readonly crew: Crew } | undefined;

/** Lets the searches and simulations of `spec` inside `work` use a crew. */
export function withCrew<T>(spec: GameSpec, crew: Crew, work: () => T): T {
  const outer = lent;
  lent = { spec, crew };
  try {
    return work();
  } finally {
    lent = outer;
  }
}

export function crewFor(spec: GameSpec): Crew | undefined {
  return lent?.spec === spec ? lent.crew : undefined;
}

/** The same, and no search that starts later gets it. */
export function takeCrew(spec: GameSpec): Crew | undefined {
  const crew = crewFor(spec);
  if (crew) lent = undefined;
  return crew;
}

/** So many pieces are done by the leader too, before it relies on any. */
const PROBATION = 64;

/** Each thread builds the game for itself, and may build another. So the leader repeats some work, less and less often. */
export class SpotChecks {
  /** How many more pieces may be taken on trust. */
  credit = 0;
  private passed = 0;

  constructor(
    private readonly crew: Crew,
    private readonly probation = PROBATION,
  ) {}

  record(agrees: boolean): void {
    if (!agrees) {
      this.crew.distrust(this.passed > this.probation);
      this.passed = -Infinity;
    }
    this.credit = Math.max(0, 16 * (++this.passed - this.probation));
  }
}
