import { hashOfText, PairedDice, PLAYER, Purpose, scramble, stateText } from '@turnwise/core/internal';
import { type Environment, NO_MOVE } from '../simulate/environment';
import type { RoundMixes } from '../simulate/mixes';
import type { Payoff } from './payoff';
import type { GameProfile } from './profile';
import { hasOneWayDigit, madeProgress } from './progress-measures';

/** A player's values of the legal moves in one state. */
export interface Ranking {
  /** `PLAYER`, `OPPONENT` or `BOTH`. */
  readonly mover: number;
  /** Its favourite first, and then the better before the worse. A value is the mover's. */
  readonly choices: readonly RankedMove[];
  /** In a round. `choices` then has a pair for each of the player's items. */
  readonly mixes?: RoundMixes;
}

/** A move, and what it is worth. */
export interface RankedMove {
  /** Its id. */
  readonly move: number;
  /** The payoff, times the mover's sign. */
  readonly value: number;
  /** Whether the search never tried it. `value` is then only the worst that it can be. */
  readonly isUntried?: boolean;
}

interface CycleOptions {
  /** For costly rankings: it looks for a cycle depth first, and so ranks one line of play and not every outcome. */
  readonly dives?: boolean;
  readonly isOutOfTime?: () => boolean;
}

/** Where a move was seen to lead. */
interface Outcomes {
  /** To a success, or to progress. The other members are then incomplete. */
  leaves: boolean;
  fails: boolean;
  gains: boolean;
  readonly next: Map<string, Int32Array>;
}

/** A path from the root: to a state, or on through one `choice` there. With no `key`, it has lost the game. */
interface Path {
  readonly key?: Int32Array;
  readonly choice?: RankedMove;
  readonly first: number;
  readonly price: number;
}

/** Outcomes of a move that are sampled: at first, and before a favourite is overruled, since it may only be unlucky. */
const FEW_SAMPLES = 8;
const MANY_SAMPLES = 512;
/** Prices are whole numbers, so that sums do not round. A turn costs 1, and any regret more than all turns. */
const LEAST_REGRET = 2 ** 14;
const REGRET_STEPS = 1000;
const MOST_REGRET = 10;
const DEFEAT = LEAST_REGRET * REGRET_STEPS * MOST_REGRET * 1000;
/** The most states in which a cycle is looked for. */
const MOST_STATES = 512;
/**
 * With no progress measure to end it early, every move would pay for a whole search. So until a cycle has been met,
 * the search visits only this many states that follow a roll, or that lie in a game with an opponent.
 */
const MOST_FORKS = 24;
/** The exit may be looked for in this many times as many states as the cycle. */
const EXIT_FACTOR = 4;
/** The most entries of each cache. */
const CACHE_SIZE = 20_000;

/**
 * Keeps a player out of cycles. A move that changes nothing is worth as much as the best one, so estimates cannot tell
 * them apart, and a deterministic player would repeat it for ever. Where its greedy moves make no progress, uniform-cost
 * search (Dijkstra 1959) finds the exit with the least regret. The rest of that path is also the cheapest from the next
 * state, so the player needs no memory.
 */
export class CycleBreaker {
  /** Whether the last choice was made in a cycle. */
  wasTrapped = false;
  /** Outcomes played so far: the measure of work. */
  samples = 0;
  private readonly rankings = new Map<string, Ranking>();
  private readonly outcomes = new Map<string, Outcomes>();
  private readonly dice = new PairedDice();

  /** `rank` ranks the moves of the current state, and gives undefined once its time is up. */
  constructor(
    private readonly env: Environment,
    private readonly rank: () => Ranking | undefined,
    private readonly payoff: Payoff,
    private readonly profile: GameProfile,
    private readonly seed: number,
    private readonly options: CycleOptions = {},
  ) {}

  /** The move to play in a state, or `NO_MOVE`. */
  choose(key: Int32Array): number {
    const root = key.slice();
    const ranking = this.rankingAt(root);
    const favourite = ranking?.choices[0]?.move ?? NO_MOVE;
    this.wasTrapped = false;
    if (!ranking || ranking.choices.length < 2) return favourite;
    // Endless play suits the opponent, unless it is a draw.
    if (ranking.mover !== PLAYER && !this.env.rules.stakes.endlessIsDraw) return favourite;
    const { leaves, gains } = this.sample(root, favourite, FEW_SAMPLES);
    if (leaves) return favourite;
    // A cycle that changes the score is no draw.
    const isDraw = this.env.rules.stakes.endlessIsDraw && !gains;
    const toBeat = isDraw ? this.payoff.endless : -Infinity;
    if (!this.findExit(root, ranking.mover, toBeat, FEW_SAMPLES)) return favourite;
    const exit = this.findExit(root, ranking.mover, toBeat, MANY_SAMPLES);
    this.wasTrapped = exit !== undefined;
    return exit?.first ?? favourite;
  }

  /** Call when the player's values have changed. */
  forgetRankings(): void {
    this.rankings.clear();
  }

  /** Call when the profile's trends have changed. */
  forgetOutcomes(): void {
    this.outcomes.clear();
  }

  /** Uniform-cost search for a move that leaves, and is worth more than `toBeat`. Undefined if none is needed or found. */
  private findExit(root: Int32Array, side: number, toBeat: number, samples: number): Path | undefined {
    const seen = new Set([root.join()]);
    const open: Path[] = [{ key: root, first: NO_MOVE, price: 0 }];
    const { trends, hasStalled } = this.profile;
    const mostForks = hasStalled || hasOneWayDigit(trends) ? MOST_STATES : MOST_FORKS;
    let forks = 0;
    let hasRepeated = false;
    // Only the second look needs the shortest way out.
    const dives = this.options.dives && samples === FEW_SAMPLES;
    while (open.length > 0) {
      const path = takeCheapest(open);
      const { key, choice, first, price } = path;
      const isDetour = price >= LEAST_REGRET;
      // Greedy moves that never meet a state twice are on no cycle, even if they lose.
      if (isDetour && !hasRepeated) return undefined;
      if (!key) return path;
      // Even with no time left, it refuses a move that changes nothing.
      if (key !== root && this.options.isOutOfTime?.()) return undefined;
      const room = isDetour ? EXIT_FACTOR : 1;
      if (seen.size > room * MOST_STATES || forks > room * mostForks) return undefined;
      if (!choice) {
        const ranking = this.rankingAt(key);
        if (!ranking) return undefined;
        open.push(...this.pathsFrom(path, key, ranking, side, samples));
        continue;
      }
      const { leaves, fails, next } = this.outcomesOf(key, choice.move, samples);
      if (leaves && !isDetour) return undefined;
      if (leaves && choice.value > toBeat) return path;
      if (leaves) continue;
      // A lost game is no worse than an endless one, and its result is known.
      if (fails && toBeat === -Infinity) open.push({ first, price: price + DEFEAT });
      for (const [name, after] of next) {
        hasRepeated ||= seen.has(name);
        if (seen.has(name)) continue;
        seen.add(name);
        open.push({ key: after, first, price: dives && !isDetour ? price : price + 1 });
        if (next.size > 1 || this.env.rules.spec.isOpponentTurn) forks++;
      }
    }
  }

  /** The side that looks for an exit may take any move. The other is taken to stall wherever it can. */
  private pathsFrom({ first, price }: Path, key: Int32Array, ranking: Ranking, side: number, samples: number): Path[] {
    const { mover, choices } = ranking;
    if (choices.length === 0) return [];
    if (mover !== side) {
      const stalls = ({ move }: RankedMove): boolean => {
        const { leaves, fails } = this.outcomesOf(key, move, samples);
        return !leaves && !fails;
      };
      const { move, value } = choices.find(stalls) ?? choices[0];
      return [{ key, choice: { move, value: -value }, first, price }];
    }
    return choices.map((choice, at) => {
      const gap = choices[0].value - choice.value;
      const regret = at === 0 ? 0 : 1 + Math.round(REGRET_STEPS * (gap > 0 ? Math.min(MOST_REGRET, gap) : 0));
      return { key, choice, first: first === NO_MOVE ? choice.move : first, price: price + LEAST_REGRET * regret };
    });
  }

  /** The ranking of a state, which is remembered. */
  rankingAt(key: Int32Array, known?: Ranking): Ranking | undefined {
    return memoised(this.rankings, key.join(), () => {
      if (known) return known;
      this.env.goTo(key, 0);
      this.env.random.start(this.seed, Purpose.thinking, seedOf(this.env, key));
      return this.rank() as Ranking;
    });
  }

  private outcomesOf(key: Int32Array, move: number, samples: number): Outcomes {
    return memoised(this.outcomes, `${samples} ${move} ${key.join()}`, () => this.sample(key, move, samples));
  }

  private sample(key: Int32Array, move: number, samples: number): Outcomes {
    const { env, dice, payoff } = this;
    const found: Outcomes = { leaves: false, fails: false, gains: false, next: new Map() };
    env.goTo(key, 0);
    dice.key = seedOf(env, key);
    env.turn.paired = dice;
    for (let nth = 0; nth < samples && !found.leaves; nth++) {
      this.samples++;
      dice.startRun(nth);
      const ending = env.play(move);
      found.gains ||= env.gain !== 0;
      if (ending !== 0 && payoff.endings[ending] === payoff.failure) found.fails = true;
      else if (ending !== 0 || madeProgress(env, this.profile.trends)) found.leaves = true;
      else found.next.set(env.next.join(), env.next.slice());
      if (env.turn.rolls === 0) break;
    }
    env.turn.paired = undefined;
    return found;
  }
}

/** Puts the favourite first, and the others in order. */
export function rankingOf(mover: number, favourite: number, choices: RankedMove[]): Ranking {
  const isFavourite = ({ move }: RankedMove): number => Number(move === favourite);
  return { mover, choices: choices.sort((a, b) => isFavourite(b) - isFavourite(a) || b.value - a.value) };
}

/** A hash that depends on the state alone. An opaque value's digit also depends on which values came before. */
export function seedOf({ rules: { opaque }, codec }: Environment, key: Int32Array): number {
  return opaque ? hashOfText(stateText(codec.decode(key, 0), opaque)) | 0 : hashOf(key);
}

export function hashOf(key: Int32Array): number {
  let hash = 0;
  for (let word = 0; word < key.length; word++) hash = scramble(hash ^ key[word]);
  return hash;
}

/** Of equals the latest, so that a state's favourite is followed as soon as it is known. */
function takeCheapest(paths: Path[]): Path {
  let cheapest = 0;
  for (let at = 1; at < paths.length; at++) if (paths[at].price <= paths[cheapest].price) cheapest = at;
  return paths.splice(cheapest, 1)[0];
}

function memoised<T>(known: Map<string, T>, name: string, find: () => T): T {
  const value = known.get(name) ?? find();
  if (known.size >= CACHE_SIZE) known.clear();
  known.set(name, value);
  return value;
}
