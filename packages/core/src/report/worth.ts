// What a game's values are called, and how one is written.
import type { GameSpec, Objective } from '../spec/game-spec';
import { brief, showChance, showRounded } from './numbers';

/** What decides how a game's values are worded. A spec is one. */
export type Scoring = Pick<GameSpec, 'objective' | 'chance' | 'isOpponentTurn' | 'view'> &
  Partial<Pick<GameSpec, 'actions'>>;

/** Whether both sides choose at once anywhere in a game. */
export function hasRounds({ actions = {} }: Scoring): boolean {
  return Object.values(actions).some((action) => 'simultaneous' in action);
}

/** Whether best play can go more than one way, by dice or by a draw from a mix. */
export function hasLuck(game: Scoring): boolean {
  return game.chance === true || hasRounds(game) || game.view !== undefined;
}

/** What a value is called under each objective. */
export const valueNames: Readonly<Record<Objective, string>> = {
  minCost: 'cost',
  maxScore: 'score',
  winChance: 'win chance',
};

/** The best value as a heading. Users keep these in golden files. */
export const optimumTitles: Readonly<Record<Objective, string>> = {
  minCost: 'Least cost',
  maxScore: 'Highest score',
  winChance: 'Chance of a win',
};

/** What the game's values measure, as in "expected cost". */
export function measureOf(game: Scoring): string {
  const { objective = 'minCost' } = game;
  return `${hasLuck(game) && objective !== 'winChance' ? 'expected ' : ''}${valueNames[objective]}`;
}

/** The best value in a sentence, as in "the best expected score against the best opponent". */
export function optimumOf(game: Scoring): string {
  const names = {
    minCost: `least ${measureOf(game)} of a win`,
    maxScore: `best ${measureOf(game)}`,
    winChance: 'best chance to win',
  };
  return `the ${names[game.objective ?? 'minCost']}${game.isOpponentTurn || hasRounds(game) ? ' against the best opponent' : ''}`;
}

/** A value to six digits. Null is where no win is certain. */
export function showWorth(game: Scoring, value: number | null): string {
  const { objective } = game;
  if (value === null && objective === 'maxScore') return hasLuck(game) ? 'risks defeat' : 'defeat';
  if (value === null) return hasLuck(game) ? 'no certain win' : 'no win';
  return objective === 'winChance' ? showChance(value) : showRounded(value);
}

/** The same with its name, as in "cost 6". */
export function showNamedWorth(game: Scoring, value: number | null): string {
  return `${value === null ? '' : `${measureOf(game)} `}${showWorth(game, value)}`;
}

/** How a value differs from another, with its sign. */
export function showDifference(game: Scoring, value: number, from: number): string {
  return `${value > from ? '+' : '-'}${showWorth(game, Math.abs(value - from))}`;
}

/** A value in a few characters. A chance is a whole percentage, and never rounds to certainty. */
export function briefValue(objective: Objective, value: number): string {
  if (objective !== 'winChance') return brief(value);
  const percent = Math.round(value * 100);
  return percent === 0 && value > 0 ? '<1%' : percent === 100 && value < 1 ? '>99%' : `${percent}%`;
}

export function isHopeless({ objective }: Scoring, value: number | null): boolean {
  return value === null || (objective === 'winChance' && value === 0);
}
