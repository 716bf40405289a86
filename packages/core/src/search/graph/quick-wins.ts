import { OPPONENT } from '../../compile/successor-generator';
import { TurnwiseError } from '../../spec/errors';
import type { NodeId } from '../contract';
import type { Limits } from '../options';
import type { Route } from '../result';
import { SearchStopped } from '../stopped';
import { NO_CHOICE } from './brackets';
import { lossAlong, routeOf } from './line';
import { ROOT } from './state-registry';
import type { Valuation } from './valuation';

/** For all questions together. */
export const MOST_MOVES = 2 ** 18;
export const MOST_PLIES = 256;

/** Who is to force the end of the game: the player at a loss of at most `mark`, or the opponent at one of at least that. */
interface Goal {
  readonly isOpponents: boolean;
  readonly mark: number;
}

/** What is known of a goal at a node. */
interface Entry {
  /** The most plies known to be too few, and the fewest known to be enough. */
  tooFew: number;
  enough: number;
  /** On the winner's turn, the id of the move that does it in `enough` plies. */
  choice: number;
}

/**
 * The quickest win and the longest defence, by iterative deepening (Korf, 1985) with a transposition table, in a game without chance.
 * It starts from the value that a proof has found, so a near win costs little, however large the game.
 */
export class QuickWins {
  /** False once a search has given up. None is run after that, since alternating with another policy could loop. */
  isLooking = true;
  private readonly table = new Map<string, Entry>();

  constructor(
    private readonly values: Valuation,
    private readonly deadline: () => Limits['signal'],
    private movesLeft = MOST_MOVES,
    private readonly mostPlies = MOST_PLIES,
  ) {}

  /** The id of the move to make at a settled node, or `NO_CHOICE`. */
  choiceAt(node: NodeId): number {
    const { values } = this;
    const { stakes } = values;
    const mark = values.value(node);
    const isOpponents = mark === stakes.worst || (stakes.countsGain && mark > 0);
    let choice = NO_CHOICE;
    this.look(() => {
      // Nobody wins an even game, and under a cost only the opponent can have a quickest win.
      const goal = isOpponents || mark < 0 ? { isOpponents, mark } : undefined;
      const entry = goal && this.deepen(node, goal);
      if (entry) choice = this.isWinnersTurn(node, goal) ? entry.choice : this.longestDefence(node, goal, entry.enough);
      return choice !== NO_CHOICE;
    });
    return choice;
  }

  /** For one player: the shortest line from the start that loses `loss`. */
  route(loss: number): Route | undefined {
    const { values } = this;
    const { topology } = values;
    const choices = new Map<NodeId, number>();
    let goal = { isOpponents: false, mark: loss };
    this.look(() => this.deepen(ROOT, goal) !== undefined);
    if (!this.isLooking) return undefined;
    for (let node = ROOT; node >= ROOT; ) {
      const { choice } = this.entryOf(node, goal);
      choices.set(node, choice);
      topology.expand(node);
      const move = topology.moveWithId(node, choice);
      const next = topology.after(move);
      goal = this.after(node, move, goal);
      topology.release(node);
      node = next;
    }
    const choose = (node: NodeId): number => choices.get(node) ?? NO_CHOICE;
    // A false hint may have hidden a better line, which is not the one that was asked for.
    return values.stakes.differ(lossAlong(values, choose), loss) ? undefined : routeOf(values, choose);
  }

  /** `work` says whether it has found its answer. */
  private look(work: () => boolean): void {
    const { topology } = this.values;
    const { search } = topology;
    const { slots } = topology;
    this.isLooking = false;
    try {
      search.budget.attempt(() => {
        this.isLooking = search.budget.clock.watching(this.deadline(), work);
      });
    } catch (error) {
      // The rules may fail in states that the search had no need of.
      if (!(error instanceof TurnwiseError)) throw error;
    }
    if (topology.slots > slots) topology.release(topology.nodeIn(slots));
    if (!this.isLooking) this.table.clear();
  }

  /** Finds the fewest plies that reach the goal. */
  private deepen(node: NodeId, goal: Goal): Entry | undefined {
    const entry = this.entryOf(node, goal);
    // No quickest line passes a node twice. A side that wins by stalling has no such line.
    while (entry.tooFew + 1 < entry.enough && entry.tooFew < Math.min(this.mostPlies, this.table.size))
      this.forces(node, goal, entry.tooFew + 1);
    return entry.tooFew + 1 === entry.enough ? entry : undefined;
  }

  /** Whether the goal can be forced within so many plies. */
  private forces(node: NodeId, goal: Goal, plies: number): boolean {
    const { values } = this;
    const { topology } = values;
    if (this.fallsShort(goal.isOpponents ? values.upper(node) : values.lower(node), goal)) return false;
    if (node < ROOT) return true;
    const entry = this.entryOf(node, goal);
    if (plies <= entry.tooFew || plies >= entry.enough) return plies >= entry.enough;

    const isInHand = topology.isExpanded(node);
    topology.expand(node);
    const [first, end] = [topology.firstMove(node), topology.endMove(node)];
    this.movesLeft -= end - first;
    if (this.movesLeft < 0) throw new SearchStopped('states');
    // The winner needs one move that keeps to the goal, and the defender one that escapes it.
    const isWinners = this.isWinnersTurn(node, goal);
    let move = first;
    while (move < end && this.forcesAfter(node, move, goal, plies - 1) !== isWinners) move++;
    // Having no move is a loss.
    const isForced = first === end ? goal.isOpponents : move < end === isWinners;
    if (isForced && plies < entry.enough) {
      entry.enough = plies;
      entry.choice = move < end ? topology.moveId(move) : NO_CHOICE;
    }
    if (!isForced) entry.tooFew = plies;
    if (!isInHand) topology.release(node);
    return isForced;
  }

  private forcesAfter(node: NodeId, move: number, goal: Goal, plies: number): boolean {
    return this.forces(this.values.topology.after(move), this.after(node, move, goal), plies);
  }

  /** A move that keeps the value, and after which the winner needs all the plies that are left. */
  private longestDefence(node: NodeId, goal: Goal, plies: number): number {
    const { values } = this;
    const { topology, stakes } = values;
    // A player who is only behind on points must not stall where that could go on for ever, which would lose outright.
    if (goal.isOpponents && goal.mark < stakes.worst && !stakes.endlessIsDraw) return NO_CHOICE;
    topology.expand(node);
    for (let move = topology.firstMove(node); move < topology.endMove(node); move++) {
      const next = topology.after(move);
      const rest = goal.isOpponents ? values.upper(next) : values.lower(next);
      const isBest = stakes.earns(goal.mark, values.loss(node, move), rest);
      if (isBest && (plies === 1 || !this.forcesAfter(node, move, goal, plies - 2))) return topology.moveId(move);
    }
    return NO_CHOICE;
  }

  private isWinnersTurn(node: NodeId, goal: Goal): boolean {
    return (this.values.topology.mover(node) === OPPONENT) === goal.isOpponents;
  }

  private fallsShort(loss: number, { isOpponents, mark }: Goal): boolean {
    const { stakes } = this.values;
    return isOpponents ? stakes.improves(loss, mark) : stakes.improves(mark, loss);
  }

  private after(node: NodeId, move: number, goal: Goal): Goal {
    const loss = this.values.loss(node, move);
    return loss === 0 ? goal : { ...goal, mark: goal.mark - loss };
  }

  private entryOf(node: NodeId, { isOpponents, mark }: Goal): Entry {
    const key = `${node} ${isOpponents} ${mark}`;
    const entry = this.table.get(key) ?? { tooFew: 0, enough: Infinity, choice: NO_CHOICE };
    this.table.set(key, entry);
    return entry;
  }
}
