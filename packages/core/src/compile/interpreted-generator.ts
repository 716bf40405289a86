import { boundOf, canonicalOf, endingOf, isOpponentTurn } from '../spec/ask';
import type { State } from '../spec/game-spec';
import { type Line, offeredMoves, type Run, runsOf } from '../spec/interpreter';
import { describeMisfit } from '../spec/misfit';
import { costOf, sidesOf } from '../spec/moves';
import {
  actionBit,
  BATCH_ROWS,
  BOTH,
  CHANCE,
  endingBit,
  type Job,
  OPPONENT,
  PLAYER,
  type SuccessorGenerator,
} from './successor-generator';
import { moveIdOf, REST_OF_MOVE, tagOf } from './tags';

/** A generator for pages that forbid `new Function`, and the reference that the generated one is tested against. */
export function interpretedGenerator(job: Job, prepare = (copy: State): State => copy): SuccessorGenerator {
  const { out } = job;
  return (keys, from, to, keptRows = 0) => {
    out.count = keptRows;
    out.used = 0;
    let node = from;
    for (; node < to && out.winner < 0 && (out.count < BATCH_ROWS || node === from); node++) {
      if (!runNode(job, keys, node, prepare)) return -1;
      out.movers[node - from] = out.columns * 4 + out.mover;
    }
    return node;
  };
}

/** Returns whether the rows had room. */
function runNode(job: Job, keys: Int32Array, node: number, prepare: (copy: State) => State): boolean {
  const { rules, codec, wants, stages, out } = job;
  const state = prepare(codec.decode(keys, node * codec.width));
  const stage = codec.stageOf(keys, node * codec.width);
  if (stages && stage !== 0) {
    out.mover = CHANCE;
    return runLine(job, node, stages.lineOf(stage, state), REST_OF_MOVE, 0);
  }
  if (wants.mode === 'states' && endingOf(rules, state)) return true;
  out.mover = isOpponentTurn(rules, state) ? OPPONENT : PLAYER;
  const moves = offeredMoves(rules, state);
  if (moves[0]?.action.replies !== undefined) {
    out.mover = BOTH;
    out.columns = sidesOf(moves[0].action, state)[1].length;
  }
  return moves.every((move) => {
    const action = rules.actions.indexOf(move.action);
    if ((out.skipped >> action) & 1) return true;
    out.used |= actionBit(action);
    return runLine(job, node, { state, move }, moveIdOf(rules, move.action, move.index), costOf(move, state));
  });
}

function runLine(job: Job, node: number, line: Line, move: number, cost: number): boolean {
  const { rules, stages, out } = job;
  let stage = 0;
  const pausing = (at: number) => {
    const found = stages?.before(at, line) ?? 0;
    stage = found || stage;
    return found !== 0;
  };
  for (const run of runsOf(rules, line, stages && pausing)) {
    if (out.count === out.capacity) return false;
    addTransition(job, node, move, cost, run, run.next === undefined ? 0 : stage);
  }
  return true;
}

/** Writes one outcome as a row, for which there must be room. The opening of a game arrives this way too. */
export function addTransition(
  { rules, codec, wants, out }: Job,
  node: number,
  move: number,
  cost: number,
  { state, ending, probability, gain }: Run,
  stage = 0,
): void {
  if (ending) out.used |= endingBit(ending);
  if (ending && wants.mode === 'paths') {
    if (ending !== 'won') return;
    out.winCost = out.winner < 0 ? cost : Math.min(cost, out.winCost);
    out.winner = node;
    return;
  }
  if (ending && wants.mode === 'states' && describeMisfit(rules.state, state)) {
    out.overflow(state);
    return;
  }
  const row = out.count++;
  out.parents[row] = node;
  out.costs[row] = rules.stakes.loss(cost, gain);
  if (wants.mode !== 'paths') {
    out.tags[row] = tagOf(move, ending);
    if (wants.prices) out.prices[row] = cost;
    else out.probabilities[row] = probability;
  }
  if (ending && wants.mode === 'values') return;
  if (stage !== 0) {
    codec.encode(state, out.keys, row * codec.width);
    codec.setStage(out.keys, row * codec.width, stage);
    if (wants.bound) out.bounds[row] = -Infinity;
    if (wants.guarantee) out.guarantees[row] = Infinity;
    return;
  }
  const stored = wants.canonical ? canonicalOf(rules, state) : state;
  codec.encode(stored, out.keys, row * codec.width);
  if (wants.bound) out.bounds[row] = rules.stakes.worth(boundOf(rules, stored));
  if (wants.guarantee) out.guarantees[row] = rules.stakes.worth(boundOf(rules, stored, 'guarantee'));
}
