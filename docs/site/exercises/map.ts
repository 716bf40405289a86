import { dijkstra, solve } from 'turnwise';
import { marsh, marshBfs, priceOf } from '../games/marsh';
import { correct, type Mark, notYet, wrongExport } from './mark';

const MUD_COST = 5;

export function markMap(map: unknown): Mark {
  if (!Array.isArray(map) || !map.every((row) => typeof row === 'string')) return wrongExport('a list of rows', map);
  if (map.some((row) => row.length !== map[0].length)) return notYet('Every row must have the same length.');
  if (!['SG', 'GS'].includes(map.join('').replace(/[.~#]/g, ''))) {
    return notYet('A map has one S and one G. Every other tile is grass (.), mud (~) or rock (#).');
  }
  const cheapest = solve(marsh(map, MUD_COST), { engine: dijkstra }).value;
  const { plan } = solve(marsh(map, 1), { engine: marshBfs });
  if (!cheapest || !plan) return notYet('There is no route from S to G.');
  const shortest = priceOf(
    map,
    MUD_COST,
    plan.map(({ state }) => state),
  );
  const message = `The breadth-first route costs ${shortest}, and the cheapest costs ${cheapest}.`;
  return shortest >= 3 * cheapest
    ? correct(message)
    : notYet(`${message} Make the first at least three times the second.`);
}
