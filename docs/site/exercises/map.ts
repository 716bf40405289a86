import { dijkstra, solve } from 'turnwise';
import { forcedBfs } from '../games/forced-bfs';
import { marsh } from '../games/marsh';
import { correct, type Mark, notYet, wrongExport } from './mark';

export function markMap(map: unknown): Mark {
  if (!Array.isArray(map) || !map.every((row) => typeof row === 'string')) return wrongExport('a list of rows', map);
  if (map.some((row) => row.length !== map[0].length)) return notYet('Every row must have the same length.');
  if (!['SG', 'GS'].includes(map.join('').replace(/[.~#]/g, ''))) {
    return notYet('A map has one S and one G. Every other tile is grass (.), mud (~) or rock (#).');
  }
  const spec = marsh(map, 5);
  const cheapest = solve(spec, { engine: dijkstra }).value;
  const shortest = solve(spec, { engine: forcedBfs }).plan?.reduce((sum, { cost }) => sum + cost, 0);
  if (!cheapest || !shortest) return notYet('There is no route from S to G.');
  const message = `The breadth-first route costs ${shortest}, and the cheapest costs ${cheapest}.`;
  return shortest >= 3 * cheapest
    ? correct(message)
    : notYet(`${message} Make the first at least three times the second.`);
}
