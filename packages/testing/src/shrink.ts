import { type Place, type Table, type TableMove, type Target, targetsOf } from './table';

/** Simplifies a table, one small step at a time, for as long as it still fails. */
export function shrink(table: Table, fails: (table: Table) => boolean): Table {
  for (const simpler of simplifications(table)) if (fails(simpler)) return shrink(simpler, fails);
  return table;
}

function* simplifications(table: Table): Generator<Table> {
  const { places } = table;
  if (table.tieBreak) yield { ...table, tieBreak: undefined };
  if (table.mirrored) yield { ...table, mirrored: false };
  for (const hint of ['bound', 'guarantee', 'guess', 'rank'] as const) {
    if (places.every((place) => place[hint] === undefined)) continue;
    yield { ...table, places: places.map((place) => ({ ...place, [hint]: undefined })) };
  }
  for (let gone = places.length - 1; gone > 0; gone--) yield { ...table, places: without(places, gone) };
  for (const [at, place] of places.entries()) {
    for (const simpler of simplerPlaces(place)) yield { ...table, places: places.with(at, simpler) };
  }
}

/** Whatever led to the place that goes now wins. */
function without(places: readonly Place[], gone: number): Place[] {
  const renumber = (target: Target): Target =>
    typeof target !== 'number' || target < gone ? target : target === gone ? 'won' : target - 1;
  const redirect = (move: TableMove) => ({
    ...move,
    to: typeof move.to === 'object' ? move.to.map(renumber) : renumber(move.to),
  });
  return places.toSpliced(gone, 1).map((place) => ({ ...place, moves: place.moves.map(redirect) }));
}

function* simplerPlaces(place: Place): Generator<Place> {
  const { moves, opponent, columns } = place;
  for (let gone = 0; columns && gone < Math.max(columns, moves.length / columns); gone++) {
    if (moves.length > columns && gone * columns < moves.length)
      yield { ...place, moves: moves.toSpliced(gone * columns, columns) };
    if (columns > 1 && gone < columns)
      yield { ...place, columns: columns - 1, moves: moves.filter((_, at) => at % columns !== gone) };
  }
  if (opponent) yield { ...place, opponent: undefined };
  for (const [at, move] of moves.entries()) {
    // An opponent must have a move.
    if (!columns && (!opponent || moves.length > 1)) yield { ...place, moves: moves.toSpliced(at, 1) };
    for (const simpler of simplerMoves(move)) yield { ...place, moves: moves.with(at, simpler) };
  }
}

function* simplerMoves(move: TableMove): Generator<TableMove> {
  if (typeof move.to === 'object') for (const to of targetsOf(move)) yield { ...move, to, weights: undefined };
  for (const part of ['weights', 'cost', 'gain'] as const) {
    if (move[part] !== undefined) yield { ...move, [part]: undefined };
  }
}
