// Blocks of games, played ahead by a crew.

import type { GameSpec } from '@turnwise/core';
import { type Crew, rulesOf, type Shift, SpotChecks, takeCrew, WorkQueue } from '@turnwise/core/internal';
import { Budget } from './budget';
import { type Fixture, Match } from './match';
import { blockSizeOf, emptyTally, type Tally } from './tally';

type Player = Fixture['player'];

/** To play the blocks whose numbers a board posts. */
export interface GameDuty extends Omit<Fixture, 'player' | 'opponent'> {
  readonly kind: 'games';
  /** The player, and the opponent if that is another, as the crew describes them. */
  readonly players: readonly unknown[];
  readonly runs: number;
  readonly cells: Int32Array;
}

type Played = readonly [block: number, tally: Tally];

/** Undefined without a crew, or if a player cannot be copied to its threads. */
export function sharedGames(spec: GameSpec, fixture: Fixture, runs: number): SharedGames | undefined {
  const crew = takeCrew(spec);
  if (!crew) return undefined;
  const { player, opponent, ...terms } = fixture;
  const players = [...new Set([player, opponent])].map((side) => crew.describe(side));
  if (players.includes(undefined)) return undefined;
  return new SharedGames(crew, {
    kind: 'games',
    ...terms,
    players,
    runs,
    cells: WorkQueue.forWorkers(crew.size).cells,
  });
}

class SharedGames {
  private readonly board: WorkQueue;
  private readonly checks: SpotChecks;
  private readonly played = new Map<number, Tally>();
  private readonly size: number;
  /** The first block that has not been posted. */
  private tail = 0;
  private toCheck: Tally | undefined = undefined;

  constructor(
    private readonly crew: Crew,
    private readonly duty: GameDuty,
  ) {
    this.board = new WorkQueue(duty.cells);
    this.checks = new SpotChecks(crew, 0);
    this.size = blockSizeOf(duty.runs);
  }

  /** The block that starts at game `first`, if a worker has played it. Otherwise the leader must, and then `check` it. */
  take(first: number): Tally | undefined {
    const { crew, played, checks } = this;
    const block = first / this.size;
    this.toCheck = undefined;
    this.board.withdraw(block);
    if (!crew.muster()) return undefined;
    this.postAfter(block);
    for (let letter = crew.receive(); letter; letter = crew.receive()) {
      const [number, tally] = letter as Played;
      if (number >= block) played.set(number, tally);
    }
    const tally = played.get(block);
    played.delete(block);
    if (tally && checks.credit-- > 0) return tally;
    this.toCheck = tally;
  }

  check(own: Tally): void {
    if (this.toCheck) this.checks.record(JSON.stringify(own) === JSON.stringify(this.toCheck));
  }

  private postAfter(block: number): void {
    const { board, crew, duty } = this;
    if (this.tail === 0) crew.assign(duty);
    const end = Math.min(block + board.slots, Math.ceil(duty.runs / this.size));
    for (this.tail = Math.max(this.tail, block + 1); this.tail < end; this.tail++) {
      if (board.hasRoomFor(this.tail)) board.post(this.tail);
    }
    crew.wake();
  }
}

export function gameShift(
  spec: GameSpec,
  players: readonly Player[],
  duty: GameDuty,
  send: (played: Played) => void,
): Shift {
  const rules = rulesOf(spec);
  const [player, opponent = player] = players;
  const match = new Match(rules, { ...duty, player, opponent }, new Budget(rules, {}));
  const board = new WorkQueue(duty.cells);
  const size = blockSizeOf(duty.runs);
  let hasFailed = false;
  const play = (block: number): void => {
    const tally = emptyTally();
    try {
      if (!match.play(block * size, Math.min(duty.runs, (block + 1) * size), tally)) send([block, tally]);
    } catch {
      // The leader plays this block itself, and so meets the error in its turn.
      hasFailed = true;
    }
  };
  return () => !hasFailed && board.work(play);
}
