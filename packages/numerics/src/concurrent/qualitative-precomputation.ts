import { Stack } from '../collections/stack';
import { normalise } from '../matrix/matrix-game';
import { type Arrays, type Resources, Workspace } from '../resources';
import type { ConcurrentComponent } from './concurrent-component';

const NODE_ARRAYS = { safeRows: 'ints', openColumns: 'ints' } as const;
/** For a row, the column that makes it unsafe. For a column, the row that makes progress against it. */
const ITEM_ARRAYS = { answer: 'ints' } as const;
const NONE = -1;

/**
 * Qualitative precomputation for a concurrent game (de Alfaro, Henzinger and Kupferman, 1998). It finds the losing
 * nodes from the graph alone, and gives every other a mix that is certain to exit. A node can exit if, against each
 * column, some safe row has a chance of getting closer to an exit. For a chance of winning, every row is safe. For a
 * cost or a score, only one that cannot reach a losing node is.
 */
export class QualitativePrecomputation {
  private readonly nodeSpace: Workspace<typeof NODE_ARRAYS>;
  private readonly itemSpace: Workspace<typeof ITEM_ARRAYS>;
  private counts: Arrays<typeof NODE_ARRAYS>;
  private answer: Int32Array;
  private readonly waiting: Stack;

  constructor(
    private readonly resources: Resources,
    private readonly component: ConcurrentComponent,
  ) {
    this.nodeSpace = new Workspace(resources.memory, NODE_ARRAYS);
    this.itemSpace = new Workspace(resources.memory, ITEM_ARRAYS);
    this.counts = this.nodeSpace.sized(0);
    this.answer = this.itemSpace.sized(0).answer;
    this.waiting = new Stack(resources.memory);
  }

  /** Sets `losing`, the first shares, and the bounds that hold without them. */
  find(): void {
    const { component, waiting } = this;
    const { rows } = component.shapes;
    const mindsRisk = component.worst === Infinity;
    this.clear();
    this.counts = this.nodeSpace.sized(component.size);
    for (let node = 0; node < component.size; node++) this.counts.safeRows[node] = rows[node];
    for (let move = 0; move < component.moveCount; move++)
      if (component.moves.exitValue[move] === Infinity) this.bar(move);
    do {
      this.passBack(this.bar);
      this.spreadFromExits();
      for (let node = 0; node < component.size; node++)
        if (this.counts.openColumns[node] > 0) this.markLosing(node, true);
    } while (mindsRisk && waiting.size > 0);
    waiting.size = 0;
    for (let node = 0; node < component.size; node++) this.begin(node);
  }

  /** Counts no node as losing, every row as safe, and no item as played. */
  clear(): void {
    const { component } = this;
    this.answer = this.itemSpace.sized(component.shareCount).answer.fill(NONE, 0, component.shareCount);
    component.shares.fill(0, 0, component.shareCount);
    component.shapes.losing.fill(0, 0, component.size);
  }

  isSafe(node: number, row: number): boolean {
    return this.answer[this.component.shapes.firstShare[node] + row] === NONE;
  }

  /** Visits the moves that lead to each waiting node. A visit may add to those. */
  private passBack(visit: (move: number) => void): void {
    const { firstIncoming } = this.component.nodes;
    const { incoming } = this.component.edges;
    while (this.waiting.size > 0) {
      const node = this.waiting.pop();
      this.resources.tick();
      for (let at = firstIncoming[node]; at < firstIncoming[node + 1]; at++) visit(incoming[at]);
    }
  }

  private readonly bar = (move: number): void => {
    const { nodes, moves, shapes } = this.component;
    const node = moves.owner[move];
    const pair = move - nodes.firstMove[node];
    const row = Math.floor(pair / shapes.columns[node]);
    if (!this.isSafe(node, row)) return;
    this.answer[shapes.firstShare[node] + row] = pair % shapes.columns[node];
    if (--this.counts.safeRows[node] === 0) this.markLosing(node, false);
  };

  private spreadFromExits(): void {
    const { size, moveCount, worst, shapes, moves } = this.component;
    for (let node = 0; node < size; node++) {
      const first = shapes.firstShare[node] + shapes.rows[node];
      this.counts.openColumns[node] = shapes.losing[node] ? 0 : shapes.columns[node];
      for (let column = 0; column < shapes.columns[node]; column++) this.answer[first + column] = NONE;
    }
    for (let move = 0; move < moveCount; move++)
      if (moves.exitChance[move] > 0 && moves.exitValue[move] < worst) this.progress(move);
    this.passBack(this.progress);
  }

  private readonly progress = (move: number): void => {
    const { nodes, moves, shapes } = this.component;
    const node = moves.owner[move];
    if (this.counts.openColumns[node] === 0) return;
    const pair = move - nodes.firstMove[node];
    const row = Math.floor(pair / shapes.columns[node]);
    const column = shapes.firstShare[node] + shapes.rows[node] + (pair % shapes.columns[node]);
    if (!this.isSafe(node, row) || this.answer[column] !== NONE) return;
    this.answer[column] = row;
    if (--this.counts.openColumns[node] === 0) this.waiting.push(node);
  };

  /** The opponent is to mix the columns that ruin a row, and one against which the safe rows only stall. */
  private markLosing(node: number, stalls: boolean): void {
    const { shapes, shares } = this.component;
    const first = shapes.firstShare[node];
    const firstColumn = first + shapes.rows[node];
    if (shapes.losing[node]) return;
    shapes.losing[node] = 1;
    for (let row = first; row < firstColumn; row++)
      if (this.answer[row] !== NONE) shares[firstColumn + this.answer[row]] = 1;
    if (stalls) shares[this.answer.indexOf(NONE, firstColumn)] = 1;
    this.waiting.push(node);
  }

  private begin(node: number): void {
    const { shapes, shares, known, worst } = this.component;
    const first = shapes.firstShare[node];
    const firstColumn = first + shapes.rows[node];
    if (shapes.losing[node]) shares[first] = 1;
    else {
      for (let column = 0; column < shapes.columns[node]; column++)
        shares[first + this.answer[firstColumn + column]] = 1;
      shares[firstColumn] = 1;
    }
    normalise(shares, first, shapes.rows[node]);
    normalise(shares, firstColumn, shapes.columns[node]);
    known.upper[node] = worst;
    known.lower[node] = shapes.losing[node] ? worst : -Infinity;
    known.estimate[node] = shapes.losing[node] ? worst : 0;
    known.size[node] = 0;
  }
}
