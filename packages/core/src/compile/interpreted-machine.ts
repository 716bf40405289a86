import {
  boundOf,
  canonicalOf,
  costOf,
  endingOf,
  isOpponentTurn,
  type Outcome,
  offeredMoves,
  outcomesOf,
} from '../spec/interpreter';
import { describeMisfit } from '../spec/misfit';
import { BATCH_ROWS, type Job, type Machine, OPPONENT, PLAYER } from './machine';
import { moveIdOf, tagOf } from './tags';

/** A machine for pages that forbid `new Function`, and the reference that the generated one is tested against. */
export function interpretedMachine(job: Job): Machine {
  const { rules, codec, wants, out } = job;
  return (keys, from, to) => {
    out.count = 0;
    let node = from;
    for (; node < to && out.winner < 0 && out.count < BATCH_ROWS; node++) {
      const state = codec.decode(keys, node * codec.width);
      if (wants.mode === 'states' && endingOf(rules, state)) continue;
      out.mover = isOpponentTurn(rules, state) ? OPPONENT : PLAYER;
      for (const move of offeredMoves(rules, state)) {
        const cost = costOf(move, state);
        const id = moveIdOf(rules, move.action, move.index);
        for (const outcome of outcomesOf(rules, state, move)) {
          if (out.count === out.capacity) return -1;
          addRow(job, node, id, cost, outcome);
        }
      }
    }
    return node;
  };
}

/** Writes one outcome as a row, for which there must be room. The opening of a game arrives this way too. */
export function addRow(
  { rules, codec, wants, out }: Job,
  node: number,
  move: number,
  cost: number,
  { state, ending, probability, gain }: Outcome,
): void {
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
  out.tags[row] = tagOf(move, ending);
  out.costs[row] = rules.stakes.loss(cost, gain);
  if (wants.prices) out.prices[row] = cost;
  else out.probabilities[row] = probability;
  if (ending && wants.mode === 'values') return;
  const stored = wants.canonical ? canonicalOf(rules, state) : state;
  codec.encode(stored, out.keys, row * codec.width);
  if (wants.bound) out.bounds[row] = rules.stakes.worth(boundOf(rules, stored));
  if (wants.guarantee) out.guarantees[row] = rules.stakes.worth(boundOf(rules, stored, 'guarantee'));
}
