import { specialise } from '../../../compile/evaluate';
import type { Rows } from '../../../compile/successor-generator';
import { endingIn, moveIdIn } from '../../../compile/tags';
import type { ValuePages } from '../../stores/value-pages';
import { ENDING_NODES } from '../state-registry';
import type { Valuation } from '../valuation';
import type { OpenNodes } from './open-nodes';

/** Takes a settled move as its node's best if it is that, and returns whether it has. The loss is times the node's sign. */
export type Takes = (node: number, move: number, signedLoss: number, appeal: number) => boolean;

/**
 * Adds the moves in some rows to an open node, from `firstMove` on. It sums the outcomes that are settled, and drops a settled
 * move that is worse than another. Returns the new end of the moves, or -1 if an array has been replaced.
 */
export type AddMoves = (node: number, firstMove: number, firstRow: number, endRow: number) => number;

interface RowSource {
  readonly valuation: Valuation;
  readonly pages: ValuePages;
  readonly open: OpenNodes;
  readonly takes: Takes;
  readonly rows: Rows;
  /** Whether a row's key is the bits in which it differs from its node's. */
  readonly areFlips: boolean;
}

/** An outcome is merged with an equal one among so many before it. */
const SCANNED_OUTCOMES = 8;
const NAMES = { SCANNED_OUTCOMES, WON: ENDING_NODES.won, endingIn, moveIdIn };

export function takerFor(open: OpenNodes): Takes {
  return specialise(
    ({ nodes, moves }: OpenNodes): Takes =>
      (node, move, signedLoss, appeal) => {
        if (!(signedLoss <= nodes.best[node])) return false;
        const rival = nodes.bestMove[node];
        if (signedLoss === nodes.best[node] && rival >= 0) {
          // Of equal moves, the one that is likelier to end well now, and then the earlier.
          const lead = nodes.sign[node] * (appeal - moves.appeal[rival]);
          if (lead < 0 || (lead === 0 && move > rival)) return false;
        }
        nodes.best[node] = signedLoss;
        nodes.bestMove[node] = move;
        return true;
      },
    open,
  );
}

export function adderFor(source: RowSource): AddMoves {
  return specialise(addingFrom, source, NAMES);
}

function addingFrom(source: RowSource, names: typeof NAMES): AddMoves {
  const { valuation, pages, open, takes, rows, areFlips } = source;
  const { SCANNED_OUTCOMES, WON, endingIn, moveIdIn } = names;
  const {
    topology,
    stakes: { worst },
  } = valuation;
  const { mean } = topology.edges;
  const { bounds } = topology.expander.transitions;
  const hasBound = topology.hints.includes('bound');
  const { values, lookUp, width, pageMask } = pages;
  const { word, shift, bits } = pages.layout;
  const { nodes, moves, outcomes } = open;
  const { keys: flips, tags, costs, probabilities } = rows;
  const sink = new Float64Array(1);
  const base = areFlips ? open.keys.keys.data : pages.noKey;

  /** It takes no branch on a value, so the cache misses of a node's rows overlap. */
  function prefetch(firstRow: number, endRow: number): void {
    let sum = 0;
    for (let row = firstRow, at = Math.imul(row, width); row < endRow; row++, at += width) {
      const page = lookUp(flips, at, base, 0);
      sum += values[((page & ~(page >> 31)) << bits) | ((flips[at + word] & ~pageMask) >>> shift)];
    }
    sink[0] = sum;
  }

  return (node, firstMove, firstRow, endRow) => {
    const start = areFlips ? Math.imul(node, width) : 0;
    let move = firstMove;
    let outcome = moves.firstOutcome[move];
    const count = endRow - firstRow;
    const isFull = move + count > open.moveRoom || outcome + count > open.outcomeRoom;
    if (isFull && open.grow(move + count, outcome + count)) return -1;
    const baseWord = base[start + word];
    const sign = nodes.sign[node];
    if (!areFlips) prefetch(firstRow, endRow);
    for (let row = firstRow; row < endRow; ) {
      const moveRow = row;
      const first = outcome;
      const id = moveIdIn(tags[row]);
      const cost = costs[row];
      let isConstant = true;
      let share = 0;
      let sum = 0;
      let appeal = 0;
      do {
        const probability = probabilities[row];
        if (costs[row] !== cost) isConstant = false;
        let slot = endingIn(tags[row]) - 1;
        if (slot < 0) {
          const at = Math.imul(row, width);
          let page = lookUp(flips, at, base, start);
          if (page < 0) {
            page = pages.addPage(~page, flips, at, base, start);
            if (pages.lookUp !== lookUp) return -1;
          }
          slot = (page << bits) | (((flips[at + word] ^ baseWord) & ~pageMask) >>> shift);
        } else if (slot === WON) appeal += probability;
        else if (values[slot] === worst) appeal -= probability;
        const value = values[slot];
        if (Number.isNaN(value)) {
          let same = Math.max(first, outcome - SCANNED_OUTCOMES);
          while (same < outcome && outcomes.slot[same] !== slot) same++;
          if (same < outcome) outcomes.probability[same] += probability;
          else {
            if (hasBound) outcomes.bound[outcome] = bounds[row];
            outcomes.probability[outcome] = probability;
            outcomes.slot[outcome++] = slot;
          }
        } else {
          share += probability;
          sum += probability * value;
        }
      } while (++row < endRow && moveIdIn(tags[row]) === id);
      const loss = isConstant ? cost : mean.of(rows, moveRow, row);
      if (outcome === first && !takes(node, move, sign * (loss + sum / share), appeal)) continue;
      moves.id[move] = id;
      moves.loss[move] = loss;
      moves.share[move] = share;
      moves.sum[move] = sum;
      moves.appeal[move] = appeal;
      moves.firstOutcome[++move] = outcome;
    }
    return move;
  };
}
