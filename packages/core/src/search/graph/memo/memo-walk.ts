import { specialise } from '../../../compile/evaluate';
import { OPPONENT, PLAYER } from '../../../compile/successor-generator';
import { NO_CHOICE } from '../brackets';
import type { Valuation } from '../valuation';
import type { Handover } from './handover';
import type { Memo } from './memo';
import type { OpenComponent } from './open-component';
import { type AddMoves, adderFor, type Takes, takerFor } from './open-moves';
import type { OpenNodes } from './open-nodes';

/** What a walk works on. */
export interface WalkParts {
  readonly valuation: Valuation;
  readonly memo: Memo;
  readonly open: OpenNodes;
  readonly component: OpenComponent;
  readonly handover: Handover;
}

/** Memoised expectimax, on a stack of its own. A method returns false if an array has been replaced: make a new walk. */
export interface MemoWalk {
  /** Takes up a state that has not been met, and that loses at least `hint`. It is then settled, or the top node. */
  enter(slot: number, hint: number): boolean;
  /** Goes on for so many steps, or until no node is open. */
  run(steps: number): boolean;
}

/** `addRun` reads the rows that the rules have given, and `addLent` those that the transition cache has. */
interface Tools {
  readonly takes: Takes;
  readonly addRun: AddMoves;
  readonly addLent: AddMoves;
}

const NAMES = { OPPONENT, PLAYER, NO_CHOICE };

/**
 * The walk values each outcome as that is generated, and keeps only those that are not yet settled. Tarjan's algorithm
 * (1972) finds the strongly connected components, each of which is solved as a whole.
 */
export function memoWalk(parts: WalkParts): MemoWalk {
  const { valuation, memo, open } = parts;
  const { transitions, lentRows } = valuation.topology.expander;
  const source = { valuation, pages: memo.pages, open, takes: takerFor(open) };
  const addRun = adderFor({ ...source, rows: transitions, areFlips: false });
  const addLent = lentRows ? adderFor({ ...source, rows: lentRows, areFlips: true }) : addRun;
  return specialise(walkOver, parts, { takes: source.takes, addRun, addLent }, NAMES);
}

function walkOver(parts: WalkParts, tools: Tools, names: typeof NAMES): MemoWalk {
  const { valuation, memo, open, component, handover } = parts;
  const { takes, addRun, addLent } = tools;
  const { OPPONENT, PLAYER, NO_CHOICE } = names;
  const { topology, stakes, mayCutOff } = valuation;
  const { expander } = topology;
  const { transitions } = expander;
  const { capacity } = transitions;
  const { ideal, worst } = stakes;
  const hasBound = topology.hints.includes('bound');
  const { pages } = memo;
  const { values, notes, pageKeys, width, pageMask } = pages;
  const { word, shift, bits } = pages.layout;
  const { nodes, moves, outcomes, waiting } = open;
  const keys = open.keys.keys.data;
  const links = open.keys.links.data;

  function run(steps: number): boolean {
    for (let step = 0; step < steps && open.top >= 0; step++) {
      const outcome = nextOutcome(open.top);
      if (outcome < 0) leave(open.top);
      else if (!enter(outcomes.slot[outcome], hasBound ? outcomes.bound[outcome] : ideal)) return false;
    }
    return true;
  }

  function enter(slot: number, hint: number): boolean {
    const node = open.keys.size;
    const firstMove = open.moveCount;
    const firstOutcome = moves.firstOutcome[firstMove];
    if (node >= open.nodeRoom && open.grow(firstMove, firstOutcome)) return false;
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
    const endMove = hint < worst ? expand(node, firstMove) : firstMove;
    if (endMove < 0) return false;
    memo.count();
    if (moves.firstOutcome[endMove] === firstOutcome) {
      settle(node);
      return true;
    }
    nodes.firstMove[node] = nodes.move[node] = firstMove;
    nodes.endMove[node] = open.moveCount = endMove;
    nodes.outcome[node] = firstOutcome;
    nodes.lowLink[node] = open.top = node;
    nodes.waitingBefore[node] = waiting.size;
    nodes.isCyclic[node] = 0;
    notes[slot] = open.keys.size = node + 1;
    open.depth++;
    return true;
  }

  /** Adds a node's moves, from the rows of the batch and those that the transition cache lends. Returns their end, or -1. */
  function expand(node: number, firstMove: number): number {
    const loan = expander.borrow(open.keys, node);
    if (transitions.capacity !== capacity) return -1;
    nodes.mover[node] = transitions.movers[0] & 3;
    nodes.sign[node] = nodes.mover[node] === OPPONENT ? -1 : 1;
    let end = firstMove;
    let row = 0;
    for (let at = 0; loan !== undefined && at < loan.length && end >= 0; at += 3) {
      const { runs } = loan;
      if (row < runs[at]) end = addRun(node, end, row, runs[at]);
      row = runs[at];
      if (end >= 0) end = addLent(node, end, runs[at + 1], runs[at + 2]);
    }
    if (end >= 0 && row < transitions.count) end = addRun(node, end, row, transitions.count);
    if (end === firstMove && nodes.mover[node] === OPPONENT) throw topology.stuckOpponentAt(open.keys, node);
    return end;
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
      takes(node, move, nodes.sign[node] * (moves.loss[move] + sum / share), moves.appeal[move]);
    }
    return -1;
  }

  function leave(node: number): void {
    if (nodes.isCyclic[node] === 0 || isCutOff(node)) settle(node);
    else waiting.push(node);
    const parent = links[node] - 1;
    const first = nodes.waitingBefore[node];
    if (waiting.size > first && nodes.lowLink[node] < node) leadsBack(parent, nodes.lowLink[node]);
    else {
      if (waiting.size > first) component.solve(first, node);
      for (let at = first; at < waiting.size; at++) settle(waiting.at(at));
      waiting.size = first;
      open.keys.size = node;
      open.moveCount = nodes.firstMove[node];
    }
    open.top = parent;
    open.depth--;
  }

  function settle(node: number): void {
    const move = nodes.bestMove[node];
    const loss = move < 0 ? worst : nodes.sign[node] * nodes.best[node];
    if (loss < nodes.bound[node]) handover.refuteBound(node, loss);
    values[nodes.slot[node]] = loss;
    notes[nodes.slot[node]] = move < 0 ? NO_CHOICE : moves.id[move];
  }

  /** Whether the mover has a move that is as good as any can be. */
  function isCutOff(node: number): boolean {
    return mayCutOff && nodes.best[node] <= (nodes.mover[node] === OPPONENT ? -worst : nodes.bound[node]);
  }

  /** Marks a move of the player's if the hints put it below the best so far, and returns whether they do. */
  function rulesOut(node: number, move: number): boolean {
    if (nodes.mover[node] !== PLAYER) return false;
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

  return { enter, run };
}
