// What to do about a search that stopped. That depends on the kind of game, and on how far the proof got.
import type { Stopped } from '../search/result';
import type { GameSpec } from '../spec/game-spec';
import { hasLuck, hasRounds } from './worth';

/** How each thing is done where the advice is shown, as in "run turnwise simulate". */
export interface Ways {
  readonly simulate: string;
  readonly explain: string;
}

/** A gap of this share of the value is worth waiting for. */
const NEARLY_PROVEN = 0.01;

export function nextStepOf(spec: GameSpec, { bestValue, provenBound, reason }: Stopped, ways: Ways): string {
  const isLimited = reason !== 'incomplete';
  if (Math.abs(provenBound - bestValue) < NEARLY_PROVEN * Math.abs(bestValue))
    return `This play is within 1% of the best.${isLimited ? ' A higher limit may finish the proof.' : ''}`;
  if (hasRounds(spec) && !spec.view)
    return `For good play with no proof, ${ways.simulate}. For the measured mix of the opening, ${ways.explain}.`;
  if (hasLuck(spec) || spec.isOpponentTurn) return `For good play with no proof, ${ways.simulate}.`;
  const plan = spec.guess ? 'improve the guess' : 'add a guess to the rules: an estimate of what a state is worth';
  const proof = !isLimited
    ? 'leave the choice of engine to Turnwise'
    : `raise the limit, or ${spec.bound ? 'tighten the hint bound' : 'add the hint bound'}`;
  return `For a good plan sooner, ${plan}. For a proof, ${proof}.`;
}
