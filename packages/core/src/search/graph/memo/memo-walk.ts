import { specialise } from '../../../compile/evaluate';
import { BOTH, OPPONENT, PLAYER, type Rows } from '../../../compile/successor-generator';
import { endingIn, moveIdIn } from '../../../compile/tags';
import { NO_CHOICE } from '../brackets';
import { ENDING_NODES } from '../state-table';
import type { Valuation } from '../valuation';
import type { Handover } from './handover';
import type { Memo } from './memo';
import type { OpenNodes } from './open-nodes';

/** What a walk works on. */
export interface WalkParts {
  readonly valuation: Valuation;
  readonly memo: Memo;
  readonly open: OpenNodes;
  readonly handover: Handover;
}

/**
 * Why a walk has paused. After `'moved'` an array has been replaced, and a new walk must take over. `'unsettled'` is a cycle
 * of rounds whose bounds stay apart.
 */
export type WalkPause = 'moved' | 'unsettled' | undefined;

/** Memoised expectimax, on a stack of its own. */
export interface MemoWalk {
  /** Takes up a state that has not been met, and that loses at least `hint`. It is then settled, or the top node. */
  enter(slot: number, hint: number): WalkPause;
  /** Goes on for so many steps, or until no node is open. */
  run(steps: number): WalkPause;
}

const NAMES = { BOTH, OPPONENT, PLAYER, NO_CHOICE, WON: ENDING_NODES.won, endingIn, moveIdIn };

/**
 * The walk values each outcome as that is generated, and keeps only those that are not yet settled. Tarjan's algorithm
 * (1972) finds the cycles, which go to the graph's solvers, as do rounds.
 */
export function memoWalk(parts: WalkParts): MemoWalk {
  return specialise(walkOver, { ...parts, ...NAMES });
}

function walkOver(parts: WalkParts & typeof NAMES): MemoWalk {
  const { valuation, memo, open, handover, BOTH, OPPONENT, PLAYER, NO_CHOICE, WON, endingIn, moveIdIn } = parts;
  const { topology, stakes, mayCutOff } = valuation;
  const { expander } = topology;
  const { transitions } = expander;
  const { ideal, worst } = stakes;
  const hasBound = topology.hints.includes('bound');
  const { pages } = memo;
  const { values, notes, pageKeys, lookUp, width, pageMask, noKey } = pages;
  const { word, shift, bits } = pages.layout;
  const { nodes, moves, outcomes, waiting } = open;
  const keys = open.keys.keys.data;
  const links = open.keys.links.data;

  function run(steps: number): WalkPause {
    let pause: WalkPause;
    for (let step = 0; step < steps && open.top >= 0 && pause === undefined; step++) {
      const outcome = nextOutcome(open.top);
      if (outcome < 0) pause = leave(open.top);
      else pause = enter(outcomes.slot[outcome], hasBound ? outcomes.bound[outcome] : ideal);
    }
    return pause;
  }

  function enter(slot: number, hint: number): WalkPause {
    const node = open.keys.size;
    const firstMove = open.moveCount;
    const firstOutcome = moves.firstOutcome[firstMove];
    if (node >= open.nodeRoom && open.grow(firstMove, firstOutcome)) return 'moved';
    memo.checkLimit();
    const start = Math.imul(node, width);
    for (let at = 0; at < width; at++)
      keys[start + at] =
        pageKeys[Math.imul(slot >>> bits, width) + at] | (at === word ? (slot << shift) & ~pageMask : 0);
    links[node] = open.top + 1;
    nodes.slot[node] = slot;
    nodes.bound[node] = hint <= ideal ? ideal : Math.min(hint, worst);
    nodes.bestMove[node] = -1;
    nodes.best[node] = Infinity;
    nodes.graphNode[node] = 0;
    nodes.movers[node] = PLAYER;
    const endMove = hint < worst ? expand(node, firstMove) : firstMove;
    if (endMove < 0) return 'moved';
    memo.count();
    if (moves.firstOutcome[endMove] === firstOutcome && moverAt(node) !== BOTH) {
      settle(node);
      return;
    }
    nodes.firstMove[node] = nodes.move[node] = firstMove;
    nodes.endMove[node] = open.moveCount = endMove;
    nodes.outcome[node] = firstOutcome;
    nodes.lowLink[node] = open.top = node;
    nodes.waitingBefore[node] = waiting.size;
    nodes.isCyclic[node] = 0;
    notes[slot] = open.keys.size = node + 1;
    open.depth++;
  }

  /** Adds a node's moves, from the rows of the batch and those that the transition cache lends. Returns their end, or -1. */
  function expand(node: number, firstMove: number): number {
    const loan = expander.borrow(open.keys, node);
    nodes.movers[node] = transitions.movers[0];
    let end = firstMove;
    let row = 0;
    for (let at = 0; loan !== undefined && at < loan.length && end >= 0; at += 3) {
      const { rows, runs } = loan;
      if (row < runs[at]) end = addMoves(node, end, transitions, row, runs[at], noKey, 0);
      row = runs[at];
      if (end >= 0) end = addMoves(node, end, rows, runs[at + 1], runs[at + 2], keys, Math.imul(node, width));
    }
    if (end >= 0 && row < transitions.count) end = addMoves(node, end, transitions, row, transitions.count, noKey, 0);
    if (end === firstMove && moverAt(node) === OPPONENT) throw topology.stuckOpponentAt(open.keys, node);
    return end;
  }

  /**
   * Adds the moves in some rows, but no settled one that is worse than another. A row's key counts as the bits in which it
   * differs from the one at `base[start]`. Returns the new end of the moves, or -1 if an array has been replaced.
   */
  function addMoves(
    node: number,
    firstMove: number,
    rows: Rows,
    firstRow: number,
    endRow: number,
    base: Int32Array,
    start: number,
  ): number {
    let move = firstMove;
    let outcome = moves.firstOutcome[move];
    const count = endRow - firstRow;
    const isFull = move + count > open.moveRoom || outcome + count > open.outcomeRoom;
    if (isFull && open.grow(move + count, outcome + count)) return -1;
    const { keys: flips, tags, costs, probabilities } = rows;
    const baseWord = base[start + word];
    const sign = signAt(node);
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
          if (hasBound) outcomes.bound[outcome] = transitions.bounds[row];
          outcomes.probability[outcome] = probability;
          outcomes.slot[outcome++] = slot;
        } else {
          share += probability;
          sum += probability * value;
        }
      } while (++row < endRow && moveIdIn(tags[row]) === id);
      const loss = isConstant ? cost : topology.edges.mean.of(rows, moveRow, row);
      if (outcome === first && sign !== 0 && !takes(node, move, sign * (loss + sum / share), appeal)) continue;
      moves.id[move] = id;
      moves.loss[move] = loss;
      moves.share[move] = share;
      moves.sum[move] = sum;
      moves.appeal[move] = appeal;
      moves.firstOutcome[++move] = outcome;
    }
    return move;
  }

  /** A node's next outcome that leads to a new state, or -1. It sums the outcomes of each move as it passes them. */
  function nextOutcome(node: number): number {
    let outcome = nodes.outcome[node];
    for (let move = nodes.move[node], endMove = nodes.endMove[node]; move < endMove; move++) {
      const end = moves.firstOutcome[move + 1];
      const isResumed = outcome > moves.firstOutcome[move];
      if (outcome === end || (!isResumed && (isCutOff(node) || (hasBound && rulesOut(node, move))))) {
        outcome = end;
        continue;
      }
      let share = isResumed ? nodes.share[node] : moves.share[move];
      let sum = isResumed ? nodes.sum[node] : moves.sum[move];
      for (; outcome < end; outcome++) {
        const slot = outcomes.slot[outcome];
        const value = values[slot];
        if (Number.isNaN(value)) {
          if (notes[slot] === 0) {
            nodes.move[node] = move;
            nodes.outcome[node] = outcome;
            nodes.share[node] = share;
            nodes.sum[node] = sum;
            return outcome;
          }
          leadsBack(node, notes[slot] - 1);
        }
        share += outcomes.probability[outcome];
        sum += outcomes.probability[outcome] * value;
      }
      takes(node, move, signAt(node) * (moves.loss[move] + sum / share), moves.appeal[move]);
    }
    return -1;
  }

  function leave(node: number): WalkPause {
    if (moverAt(node) !== BOTH && (nodes.isCyclic[node] === 0 || isCutOff(node))) settle(node);
    else waiting.push(node);
    const parent = links[node] - 1;
    const first = nodes.waitingBefore[node];
    if (waiting.size > first && nodes.lowLink[node] < node) leadsBack(parent, nodes.lowLink[node]);
    else {
      if (waiting.size > first && !handover.settleComponent(first)) return 'unsettled';
      waiting.size = first;
      open.keys.size = node;
      open.moveCount = nodes.firstMove[node];
    }
    open.top = parent;
    open.depth--;
  }

  function settle(node: number): void {
    const move = nodes.bestMove[node];
    const loss = move < 0 ? worst : signAt(node) * nodes.best[node];
    if (loss < nodes.bound[node]) handover.refuteBound(node, loss);
    values[nodes.slot[node]] = loss;
    notes[nodes.slot[node]] = move < 0 ? NO_CHOICE : moves.id[move];
  }

  /** Takes a settled move if it is the best so far. Among equals: the one likelier to end well now, and then the earlier. */
  function takes(node: number, move: number, signedLoss: number, appeal: number): boolean {
    if (!(signedLoss <= nodes.best[node])) return false;
    const rival = nodes.bestMove[node];
    if (signedLoss === nodes.best[node] && rival >= 0) {
      const lead = signAt(node) * (appeal - moves.appeal[rival]);
      if (lead < 0 || (lead === 0 && move > rival)) return false;
    }
    nodes.best[node] = signedLoss;
    nodes.bestMove[node] = move;
    return true;
  }

  /** Whether the mover has a move that is as good as any can be. */
  function isCutOff(node: number): boolean {
    const mover = moverAt(node);
    return mayCutOff && nodes.best[node] <= (mover === OPPONENT ? -worst : nodes.bound[node]) && mover !== BOTH;
  }

  /** Marks a move of the player's if the hints put it below the best so far, and returns whether they do. */
  function rulesOut(node: number, move: number): boolean {
    if (moverAt(node) !== PLAYER) return false;
    let share = moves.share[move];
    let sum = moves.sum[move];
    for (let outcome = moves.firstOutcome[move]; outcome < moves.firstOutcome[move + 1]; outcome++) {
      const value = values[outcomes.slot[outcome]];
      share += outcomes.probability[outcome];
      sum += outcomes.probability[outcome] * (Number.isNaN(value) ? Math.max(ideal, outcomes.bound[outcome]) : value);
    }
    if (!stakes.exceeds(moves.loss[move] + sum / share, nodes.best[node])) return false;
    moves.id[move] = -1;
    return true;
  }

  function leadsBack(node: number, earlier: number): void {
    nodes.isCyclic[node] = 1;
    nodes.lowLink[node] = Math.min(nodes.lowLink[node], earlier);
  }

  function moverAt(node: number): number {
    return nodes.movers[node] & 3;
  }

  /** 1 for a mover who wants the loss low, -1 for one who wants it high, and 0 in a round. */
  function signAt(node: number): number {
    const mover = moverAt(node);
    return mover === OPPONENT ? -1 : mover === BOTH ? 0 : 1;
  }

  return { enter, run };
}
