// The searches that one would write by hand round the same reducers and the same chess.js: depth first, with a memo.
import { Chess } from 'chess.js';
import { deckSlice, type Fight } from '../foreign/deck-slice';
import { rulesOf } from '../games/boardgame-io';
import { movesIn } from '../games/chess-mate';

function memoised<Position>(keyOf: (position: Position) => string, value: (position: Position) => number) {
  const known = new Map<string, number>();
  return (position: Position): number => {
    const key = keyOf(position);
    const found = known.get(key) ?? value(position);
    known.set(key, found);
    return found;
  };
}

/** 1 if the first player can force a win. */
export function boardgameByHand({ width, height }: { width: number; height: number }): number {
  const { start, movesIn, after } = rulesOf(width, height);
  const wins: (match: typeof start) => number = memoised(
    ({ G, ctx }) => JSON.stringify([G, ctx.currentPlayer]),
    (match) => {
      const { gameover, currentPlayer } = match.ctx;
      if (gameover) return Number(gameover.winner === '0');
      return Number(movesIn(match)[currentPlayer === '0' ? 'some' : 'every']((move) => wins(after(match, move))));
    },
  );
  return wins(start);
}

export function sliceByHand({ hp, foe }: { hp: number; foe: number }): number {
  const { reducer, actions, getInitialState } = deckSlice(hp, foe);
  const chanceAfter = (fight: Fight): number => {
    if (fight.foe <= 0 || fight.hp <= 0) return Number(fight.foe <= 0);
    return fight.pile.reduce((sum, _, at) => sum + chance(reducer(fight, actions.drew(at))), 0) / fight.pile.length;
  };
  const chance: (fight: Fight) => number = memoised(JSON.stringify, (fight: Fight) =>
    Math.max(...fight.hand.map((card) => chanceAfter(reducer(fight, actions.played(card))))),
  );
  return chance(getInitialState());
}

/** 1 if the side to move can force the mate. */
export function mateByHand({ fen, moves }: { fen: string; moves: number }): number {
  const mates: (position: [fen: string, plies: number]) => number = memoised(String, ([fen, plies]) => {
    if (plies % 2 === 0 && new Chess(fen).isStalemate()) return 0;
    const leadsToMate = (move: string) =>
      move.includes('#') ? plies % 2 === 1 : plies > 1 && mates([move.split('|')[1], plies - 1]);
    return Number(movesIn(fen)[plies % 2 === 1 ? 'some' : 'every'](leadsToMate));
  });
  return mates([fen, 2 * moves - 1]);
}
