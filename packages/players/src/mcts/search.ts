// Monte Carlo tree search: UCT (Kocsis and Szepesvári 2006), with score bounds (Cazenave and Saffidine 2010).
import {
  type Environment,
  OPPONENT,
  type Payoff,
  PLAYER,
  type PlayerKit,
  type RankedMove,
  type Ranking,
  rankingOf,
  roughLog,
  type SamplingBudget,
} from '../player';
import { addRegrets, drawPair, rankRound } from './regret-matching';
import { COLUMNS, END, FIRST, ID, LOWER, MctsTree, RECORD, SIGN, TOTAL, UPPER, VISITS } from './tree';

/** The exploration constant, in standard deviations of the payoff. */
const EXPLORATION = 1;
/** Deeper lines, such as those round a cycle, go on at random. */
const DEEPEST = 200;
/** Most nodes are met only once, so only those this near the root are expanded at their first visit. */
const NEAR = 2;

/** The payoff of the current state, which lies `depth` turns in and is new to the tree. It may play moves. */
type LeafValue = (depth: number) => number;

/**
 * Ranks the moves of the current state. `goesOn` is asked before each simulation, with the number so far. A forced move
 * is searched only if `wantsValues`.
 */
export function searchTree(
  { env, payoff }: PlayerKit,
  budget: SamplingBudget,
  leafValue: LeafValue,
  goesOn: (done: number) => boolean,
  wantsValues = false,
): Ranking | undefined {
  const tree = new MctsTree(env, payoff, budget);
  let search: TreeSearch | undefined;
  try {
    budget.attempt(() => {
      search = new TreeSearch(env, tree, payoff, budget, leafValue);
      if (!search.hasChoice && !wantsValues) return;
      for (let done = 0; search.isOpen && goesOn(done); done++, budget.games++) search.simulate();
    });
    return search?.ranking();
  } finally {
    tree.release();
  }
}

/** One search from one state. It keeps proven bounds, and never tries a move that they show to be no better. */
class TreeSearch {
  private readonly root: number;
  private readonly rootKey: Int32Array;
  private simulations = 0;
  private sum = 0;
  private squares = 0;
  private spread = 1;

  /** Starts from the current state. */
  constructor(
    private readonly env: Environment,
    private readonly tree: MctsTree,
    private readonly payoff: Payoff,
    private readonly budget: SamplingBudget,
    private readonly leafValue: LeafValue,
  ) {
    this.rootKey = env.here.slice();
    this.root = tree.add();
    tree.expand(this.root);
  }

  /** Whether more simulations could change the root's value. */
  get isOpen(): boolean {
    const nodes = this.tree.nodes.data;
    return nodes[this.root + LOWER] < nodes[this.root + UPPER];
  }

  get hasChoice(): boolean {
    const nodes = this.tree.nodes.data;
    return nodes[this.root + END] - nodes[this.root + FIRST] > RECORD;
  }

  simulate(): void {
    this.env.goTo(this.rootKey, 0);
    const result = this.visit(this.root, 0);
    this.simulations++;
    this.sum += result;
    this.squares += result * result;
    const variance = this.squares / this.simulations - (this.sum / this.simulations) ** 2;
    this.spread = Math.sqrt(Math.max(0, variance) + 1 / this.simulations ** 2);
  }

  /** The root's moves, each with its mean payoff. One that was never tried has the worst that it can be. */
  ranking(): Ranking {
    const [nodes, moves, { root }] = [this.tree.nodes.data, this.tree.moves.data, this];
    if (nodes[root + COLUMNS] > 0) return rankRound(this.tree, root, this.sum / this.simulations || 0);
    const sign = nodes[root + SIGN];
    const choices: RankedMove[] = [];
    for (let move = nodes[root + FIRST]; move < nodes[root + END]; move += RECORD) {
      const mean = moves[move + VISITS] > 0 ? moves[move + TOTAL] / moves[move + VISITS] : -sign * Infinity;
      const value = sign * Math.max(moves[move + LOWER], Math.min(moves[move + UPPER], mean));
      const isUntried = moves[move + VISITS] === 0 && moves[move + LOWER] < moves[move + UPPER];
      choices.push({ move: moves[move + ID], value, isUntried });
    }
    return rankingOf(sign > 0 ? PLAYER : OPPONENT, this.bestMove(), choices);
  }

  /** The id of the most tried move that may still beat what is certain, if it looks like doing so. -1 with no move. */
  private bestMove(): number {
    const [nodes, moves, { root }] = [this.tree.nodes.data, this.tree.moves.data, this];
    const sign = nodes[root + SIGN];
    const [floor, ceiling] = sign > 0 ? [LOWER, UPPER] : [UPPER, LOWER];
    let [safe, candidate] = [-1, -1];
    for (let move = nodes[root + FIRST]; move < nodes[root + END]; move += RECORD) {
      if (safe < 0 && moves[move + floor] === nodes[root + floor]) safe = move;
      if (sign * moves[move + ceiling] <= sign * nodes[root + floor]) continue;
      if (candidate < 0 || moves[move + VISITS] > moves[candidate + VISITS]) candidate = move;
    }
    if (candidate < 0) return safe < 0 ? -1 : moves[safe + ID];
    const isBetter = (sign * moves[candidate + TOTAL]) / moves[candidate + VISITS] >= sign * nodes[root + floor];
    return moves[(isBetter ? candidate : safe) + ID];
  }

  /** Plays on from a node's state, which is the current one, and returns the payoff. */
  private visit(node: number, depth: number): number {
    const { env, tree, payoff } = this;
    if (tree.nodes.data[node + FIRST] < 0 && (depth <= NEAR || tree.nodes.data[node + VISITS] > 0)) tree.expand(node);
    if (tree.nodes.data[node + LOWER] === tree.nodes.data[node + UPPER]) return tree.nodes.data[node + LOWER];
    if (depth === DEEPEST || (depth > 0 && tree.nodes.data[node + VISITS]++ === 0)) {
      return this.withinBounds(node, this.leafValue(depth));
    }
    if (depth === 0) tree.nodes.data[node + VISITS]++;

    this.budget.tick();
    const isRound = tree.nodes.data[node + COLUMNS] > 0;
    const move = isRound ? drawPair(tree, node, env.random) : this.select(node);
    tree.moves.data[move + VISITS]++;
    const ending = env.play(tree.moves.data[move + ID]);
    const { cost, gain } = env;
    let rest = payoff.endings[ending];
    if (ending === 0) {
      const isCertain = env.turn.rolls === 0 && !isRound;
      env.advance();
      let child = tree.find();
      if (child < 0) child = tree.add();
      rest = this.visit(child, depth + 1);
      if (isCertain) {
        tree.moves.data[move + LOWER] = payoff.after(cost, gain, tree.nodes.data[child + LOWER]);
        tree.moves.data[move + UPPER] = payoff.after(cost, gain, tree.nodes.data[child + UPPER]);
        tree.tighten(node);
      }
    }
    const result = payoff.after(cost, gain, rest);
    tree.moves.data[move + TOTAL] += result;
    if (isRound) addRegrets(tree, node, move);
    return this.withinBounds(node, result);
  }

  /** The move with the highest upper confidence bound, of those that may beat what is certain. */
  private select(node: number): number {
    const nodes = this.tree.nodes.data;
    const moves = this.tree.moves.data;
    const sign = nodes[node + SIGN];
    const certain = sign * nodes[node + (sign > 0 ? LOWER : UPPER)];
    const exploration = EXPLORATION * this.spread * Math.sqrt(roughLog(nodes[node + VISITS] + 1));
    let best = -1;
    let highest = -Infinity;
    for (let move = nodes[node + FIRST]; move < nodes[node + END]; move += RECORD) {
      if (sign * moves[move + (sign > 0 ? UPPER : LOWER)] <= certain) continue;
      const visits = moves[move + VISITS];
      if (visits === 0) return move;
      const ucb = (sign * moves[move + TOTAL]) / visits + exploration / Math.sqrt(visits);
      if (ucb > highest) {
        best = move;
        highest = ucb;
      }
    }
    return best;
  }

  private withinBounds(node: number, result: number): number {
    const nodes = this.tree.nodes.data;
    return Math.max(nodes[node + LOWER], Math.min(nodes[node + UPPER], result));
  }
}
