import type { GameSpec, Move, State } from '@turnwise/core';
import { rulesOf } from '@turnwise/core/internal';
import { Arena } from '../simulate/arena';
import { strategyOf } from '../simulate/thinker';
import { Escape } from './escape';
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
  /** Rises whenever training may have changed the rest. */
  revision: number;
}

const skills = new WeakMap<object, Skill>();

/** Real play with a skill. It has an arena of its own, so it can be asked in the middle of a practice game. */
export class Mind {
  readonly arena: Arena;
  readonly escape: Escape;
  private readonly lookahead: Lookahead;

  constructor(spec: GameSpec, skill: Skill) {
    const { survey, seed } = skill;
    const arena = new Arena(rulesOf(spec));
    const { rules, codec } = arena;
    const payoff = new Payoff(rules.stakes, survey);
    const network = new Network(new Inputs(rules.state, codec, survey), payoff.isShare, skill);
    const lookahead = new Lookahead(arena, network, payoff, survey.trends);
    const rank = () => {
      arena.offer();
      return arena.count === 1 ? lookahead.rank(1, 1) : lookahead.rank(LEAST_SAMPLES, MOST_SAMPLES);
    };
    this.arena = arena;
    this.lookahead = lookahead;
    this.escape = new Escape(arena, rank, payoff, survey, seed);
  }

  /** Outcomes played so far: the measure of work. */
  get samples(): number {
    return this.lookahead.samples + this.escape.samples;
  }
}

/** The player shares nothing with its trainer but the skill, so it can be measured while that still grows. */
export function playerWith(spec: GameSpec, skill: Skill): (state: State) => Move | undefined {
  const { arena, escape: way } = new Mind(spec, skill);
  let { revision } = skill;
  const player = strategyOf(arena, skill.seed, () => {
    if (revision !== skill.revision) {
      way.forgetRankings();
      way.forgetOutcomes();
      revision = skill.revision;
    }
    return way.choose(arena.here);
  });
  skills.set(player, skill);
  return player;
}

/** Undefined unless the strategy is a learned player. */
export function skillOf(strategy: object): Skill | undefined {
  return skills.get(strategy);
}
