import { copyState, isOpponentTurn } from '../spec/ask';
import type { State } from '../spec/game-spec';
import { offeredMoves, runSteps } from '../spec/interpreter';
import { costOf, itemsOf, labelOf, type MoveRef, sidesOf } from '../spec/moves';
import type { Rules } from '../spec/rules';
import { OPENING, REJECTED, type Sampler, type SamplerJob } from './sampler';
import { actionBit, BOTH, endingBit, OPPONENT, PLAYER } from './successor-generator';
import { actionOf, ENDINGS, itemIndexOf, moveIdOf } from './tags';

/** A sampler that needs no `new Function`, and whose errors say what went wrong. */
export function interpretedSampler(job: SamplerJob, prepare = (state: State): State => state): Sampler {
  const { rules, codec, turn } = job;
  let state: State;
  let reached: State | undefined;
  const mover = (): number => (isOpponentTurn(rules, state) ? OPPONENT : PLAYER);
  return {
    load() {
      state = prepare(codec.decode(job.here, 0));
      reached = undefined;
    },
    offer() {
      const offers = offeredMoves(rules, state);
      for (const [at, { action, index }] of offers.entries()) job.moves[at] = moveIdOf(rules, action, index);
      job.mover = offers[0]?.action.replies !== undefined ? BOTH : mover();
      if (job.mover === BOTH) job.columns = sidesOf(offers[0].action, state)[1].length;
      return offers.length;
    },
    mover,
    named: () => -1,
    play(id) {
      const move = id === OPENING ? undefined : moveWithId(rules, state, id);
      turn.reset();
      const run = runSteps(rules, { state, move }, turn);
      job.used = (move ? actionBit(rules.actions.indexOf(move.action)) : 0) | (run?.ending ? endingBit(run.ending) : 0);
      if (!run) return REJECTED;
      reached = run.state;
      job.cost = move ? costOf(move, state) : 0;
      if (rules.stakes.countsGain) job.gain = run.gain;
      if (!run.ending) codec.encode(run.state, job.next, 0);
      job.holdsNext = false;
      return ENDINGS.indexOf(run.ending);
    },
    nameOf: (id) => labelOf(moveWithId(rules, state, id), state),
    copy: () => copyState(reached ?? state, rules.opaque),
  };
}

export function moveWithId(rules: Rules, state: State, id: number): MoveRef {
  const action = actionOf(rules, id);
  const index = itemIndexOf(rules, id);
  return { action, index, item: itemsOf(action, state)[index] };
}
