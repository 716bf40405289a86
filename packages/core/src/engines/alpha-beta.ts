import { type Engine, type NodeId, Stack, type StateGraph, type StateSpace } from '../engine';
import { BreadthFirstProbe } from './breadth-first-probe';
import { dp } from './dp';
import { MoveOrder } from './move-order';

/**
 * Alpha-beta search with null windows and stored bounds, as in MTD (Plaat, Schaeffer, Pijls and de Bruin 1996). Each
 * pass asks one question, "is the loss below this mark?", and leaves a state as soon as one move answers it. The marks
 * close in on the value. Moves are tried in the order of the game's `guess`, or else as they are written. Where a cycle
 * keeps a question open, `dp` takes over with all that is known by then.
 *
 * @example
 * solve(spec, { engine: alphaBeta });
 */
export const alphaBeta: Engine = {
  name: 'alpha-beta',

  refuses: (facts) => (facts.chance ? 'it needs one outcome for each move, and this game has chance' : undefined),

  search(space) {
    const graph = space.graph();
    const test = nullWindowSearch(space);
    // The first mark should lie between the hints of the start.
    graph.expand(graph.root);
    graph.backUp(graph.root);
    while (!graph.isSettled(graph.root)) {
      if (!test(markBetween(graph.lower(graph.root), graph.upper(graph.root)))) return dp.search(space);
    }
  },
};

/** Above `lower`, and at most `upper`. */
function markBetween(lower: number, upper: number): number {
  if (lower === -Infinity) return upper === Infinity ? 0.5 : upper - Math.max(0.5, Math.abs(upper));
  if (upper === Infinity) return lower + Math.max(0.5, Math.abs(lower));
  // A large win for either side is quick to prove or refute, and an even game takes the longest.
  if (lower < 0 && upper > 0) return -lower >= upper ? lower / 2 : upper / 2;
  const middle = (lower + upper) / 2;
  return middle > lower ? middle : upper;
}

/** Makes a function that searches until the root's bounds lie on one side of a mark. It returns false if it cannot. */
function nullWindowSearch(space: StateSpace): (mark: number) => boolean {
  const graph = space.graph();
  const probe = new BreadthFirstProbe(space, 'glance');
  /** The line in hand: at each depth a node, the place in `order` of the move tried last, and the mark less what was lost on the way. */
  const line = new Stack(space.memory);
  const moves = space.memory.ints();
  const marks = space.memory.floats();
  const order = new MoveOrder(space);

  const isAnswered = (node: NodeId, mark: number): boolean => graph.upper(node) < mark || graph.lower(node) >= mark;
  const enter = (node: NodeId, mark: number): void => {
    graph.glance(node);
    // A win in one move, or a child that is known from elsewhere, often answers at once.
    graph.backUp(node);
    if (!isAnswered(node, mark)) order.sort(node);
    moves.reserve(line.size + 1)[line.size] = graph.firstMove(node) - 1;
    marks.reserve(line.size + 1)[line.size] = mark;
    line.push(node);
  };

  return (rootMark) => {
    enter(graph.root, rootMark);
    let isStuck = false;
    // The probe may answer the question at the root without settling it.
    while (line.size > 0 && !isStuck && !probe.findsShortCut(line.size) && !isAnswered(graph.root, rootMark)) {
      const depth = line.size - 1;
      const node = line.at(depth);
      const mark = marks.data[depth];
      const place = isAnswered(node, mark) ? -1 : nextOpenMove(graph, order, node, moves.data[depth], mark);
      if (place >= 0) {
        const move = order.moveAt(place);
        moves.data[depth] = place;
        const child = graph.target(graph.firstOutcome(move));
        if (!graph.isExpanded(child)) enter(child, mark - graph.loss(move));
        continue;
      }
      if (!isAnswered(node, mark)) graph.backUp(node);
      isStuck = !isAnswered(node, mark);
      graph.release(line.pop());
    }
    line.size = 0;
    graph.release(graph.root);
    return !isStuck;
  };
}

/** The place of the next move that could fall on either side of the mark. -1 if none is left, or one has settled the question. */
function nextOpenMove(graph: StateGraph, order: MoveOrder, node: NodeId, tried: number, mark: number): number {
  const isOpponent = graph.isOpponent(node);
  for (let place = Math.max(tried, graph.firstMove(node)); place < graph.endMove(node); place++) {
    const move = order.moveAt(place);
    const isBelow = graph.moveUpper(move) < mark;
    const isAbove = graph.moveLower(move) >= mark;
    if (isOpponent ? isAbove : isBelow) break;
    if (!isBelow && !isAbove && place > tried) return place;
  }
  return -1;
}
