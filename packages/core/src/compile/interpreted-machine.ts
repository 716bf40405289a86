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
import type { Rules } from '../spec/rules';
import type { Codec } from './codec';
import { BATCH_ROWS, ENDINGS, lossOf, type Machine, type Successors, type Wants } from './machine';

/** A machine for pages that forbid `new Function`, and the reference that the generated one is tested against. */
export function interpretedMachine(rules: Rules, codec: Codec, wants: Wants): Machine {
  return (keys, from, to, out) => {
    out.count = 0;
    let node = from;
    for (; node < to && out.winner < 0 && out.count < BATCH_ROWS; node++) {
      const state = codec.decode(keys, node * codec.width);
      if (wants.mode === 'states' && endingOf(rules, state)) continue;
      out.opponent = isOpponentTurn(rules, state);
      for (const move of offeredMoves(rules, state)) {
        const cost = costOf(move, state);
        const id = move.index * rules.actions.length + rules.actions.indexOf(move.action);
        for (const outcome of outcomesOf(rules, state, move)) addRow(rules, codec, wants, out, node, id, cost, outcome);
      }
    }
    return node;
  };
}

/** Writes one outcome as a row. The opening of a game arrives this way too. */
export function addRow(
  rules: Rules,
  codec: Codec,
  wants: Wants,
  out: Successors,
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
  if (out.count === out.capacity) out.grow();
  const row = out.count++;
  out.parents[row] = node;
  out.tags[row] = move * 4 + ENDINGS.indexOf(ending);
  out.costs[row] = lossOf[rules.objective](cost, gain);
  out.numbers[row] = probability;
  if (ending && wants.mode === 'values') return;
  const stored = wants.canonical ? canonicalOf(rules, state) : state;
  codec.encode(stored, out.keys, row * codec.width);
  if (wants.bound) out.numbers[row] = boundOf(rules, stored);
}
