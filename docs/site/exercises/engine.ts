import { type Engine, solve } from 'turnwise';
import { testEngine } from 'turnwise/testing';
import { marsh, type Spot } from '../games/marsh';
import { correct, type Mark, notYet } from './mark';

/** The kit's advice on options is of no use here, where the page calls it. */
const ADVICE_ON_OPTIONS = /^.*\b(mayGiveUp|testEngine)\b.*\n?/gm;

export function markEngine(answer: unknown): Mark {
  const engine = answer as Engine;
  try {
    const { proven, refused } = testEngine(engine);
    if (!isGreedy(engine)) {
      return notYet(
        'The kit passes this engine, but it is not greedy. Always expand the node that looks closest to a win.',
      );
    }
    return correct(`The kit passes your engine: it proved ${proven} games, and refused ${refused}.`);
  } catch (error) {
    const report = (error as Error).message.replace(ADVICE_ON_OPTIONS, '').replace('To replay it:', 'The game:');
    return notYet('The kit fails your engine.', report);
  }
}

/** A greedy search begins by wading straight to the goal, where any search that minds the cost would turn aside. */
function isGreedy(engine: Engine): boolean {
  // Both ways across, so that no fixed order of the moves passes.
  return ['S~~~G', 'G~~~S'].every((row) => {
    const bound = ({ x, y }: Spot): number => Math.abs(x - row.indexOf('G')) + Math.abs(y - 1);
    const distances: number[] = [];
    const spec = { ...marsh(['.....', row, '.....'], 9), bound };
    solve(spec, { engine, observer: (event) => event.type === 'expand' && distances.push(bound(event.state)) });
    return distances.slice(0, 4).join() === '4,3,2,1';
  });
}
