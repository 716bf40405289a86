import type { Move } from '../../play/play';
import type { GameSpec, State } from '../../spec/game-spec';
import { rulesOf } from '../../spec/rules';
import { Arena } from '../simulate/arena';
import { strategyOf } from '../simulate/thinker';
import { Inputs } from './inputs';
import { Lookahead } from './lookahead';
import { Network, type Weights } from './network';
import { Payoff } from './payoff';
import type { Survey } from './survey';

/** Samples of each move in real play: at least, and at most where moves are close. */
const LEAST_SAMPLES = 4;
const MOST_SAMPLES = 32;

/** All that a learned player knows, as data that can be sent to another thread. */
export interface Skill extends Weights {
  readonly seed: number;
  readonly survey: Survey;
}

const skills = new WeakMap<object, Skill>();

/** The player shares nothing with its trainer but the skill, so it can be measured while that still grows. */
export function playerWith(spec: GameSpec, skill: Skill): (state: State) => Move | undefined {
  const arena = new Arena(rulesOf(spec));
  const { rules, codec } = arena;
  const payoff = new Payoff(rules.stakes, skill.survey);
  const network = new Network(new Inputs(rules.state, codec, skill.survey), payoff.isShare, skill);
  const lookahead = new Lookahead(arena, network, payoff);
  const player = strategyOf(arena, skill.seed, () => {
    arena.offer();
    return arena.count === 1 ? lookahead.choose(1, 1) : lookahead.choose(LEAST_SAMPLES, MOST_SAMPLES);
  });
  skills.set(player, skill);
  return player;
}

/** Undefined unless the strategy is a learned player. */
export function skillOf(strategy: object): Skill | undefined {
  return skills.get(strategy);
}
