import type { Column, NodeId, StateGraph, StateSpace } from '../engine';

/** Move ordering: of a node's moves, the one that looks best to whoever chooses comes first. Ties stay as written. */
export class MoveOrder {
  private readonly graph: StateGraph;
  private readonly hasGuess: boolean;
  /** By place. A node's places have the same numbers as its moves. */
  private readonly moves: Column<Int32Array>;
  private readonly guesses: Column<Float64Array>;

  constructor(space: StateSpace) {
    this.graph = space.graph();
    this.hasGuess = space.facts.guess === true;
    this.moves = space.memory.ints();
    this.guesses = space.memory.floats();
  }

  /** An insertion sort of an expanded node's moves. */
  sort(node: NodeId): void {
    if (this.hasGuess === false) return;
    const { graph } = this;
    const [first, end] = [graph.firstMove(node), graph.endMove(node)];
    const moves = this.moves.reserve(end);
    const guesses = this.guesses.reserve(end);
    const sign = graph.isOpponent(node) ? -1 : 1;
    for (let move = first; move < end; move++) {
      const guess = sign * graph.moveGuess(move);
      let place = move;
      for (; place > first && guesses[place - 1] > guess; place--) {
        moves[place] = moves[place - 1];
        guesses[place] = guesses[place - 1];
      }
      moves[place] = move;
      guesses[place] = guess;
    }
  }

  moveAt(place: number): number {
    return this.hasGuess === true ? this.moves.data[place] : place;
  }
}
