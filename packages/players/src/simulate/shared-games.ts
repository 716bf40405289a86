// Blocks of games, played ahead by a crew.

import type { GameSpec } from '@turnwise/core';
import { type Crew, rulesOf, type Shift, SpotChecks, takeCrew, WorkQueue } from '@turnwise/core/internal';
import { SamplingBudget } from './budget';
import { type Fixture, Match } from './match';
import { blockSizeOf, emptyTotals, type Totals } from './totals';

type Player = Fixture['player'];

/** To play the blocks whose numbers a board posts. */
export interface GameDuty extends Omit<Fixture, 'player' | 'opponent'> {
  readonly kind: 'games';
  /** The player, and the opponent if that is another, as the crew describes them. */
  readonly players: readonly unknown[];
  readonly runs: number;
  readonly cells: Int32Array;
}

type Played = readonly [block: number, totals: Totals];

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
  private readonly job: WorkQueue;
  private readonly checks: SpotChecks;
  private readonly played = new Map<number, Totals>();
  private readonly size: number;
  /** The first block that has not been posted. */
  private tail = 0;
  private toCheck: Totals | undefined = undefined;

  constructor(
    private readonly crew: Crew,
    private readonly duty: GameDuty,
  ) {
    this.job = new WorkQueue(duty.cells);
    this.checks = new SpotChecks(crew, 0);
    this.size = blockSizeOf(duty.runs);
  }

  /** The block that starts at game `first`, if a worker has played it. Otherwise the leader must, and then `check` it. */
  take(first: number): Totals | undefined {
    const { crew, played, checks } = this;
    const block = first / this.size;
    this.toCheck = undefined;
    this.job.withdraw(block);
    if (!crew.muster()) return undefined;
    this.postAfter(block);
    for (let letter = crew.receive(); letter; letter = crew.receive()) {
      const [number, totals] = letter as Played;
      if (number >= block) played.set(number, totals);
    }
    const totals = played.get(block);
    played.delete(block);
    if (totals && checks.credit-- > 0) return totals;
    this.toCheck = totals;
  }

  check(own: Totals): void {
    if (this.toCheck) this.checks.record(JSON.stringify(own) === JSON.stringify(this.toCheck));
  }

  private postAfter(block: number): void {
    const { job, crew, duty } = this;
    if (this.tail === 0) crew.assign(duty);
    const end = Math.min(block + job.slots, Math.ceil(duty.runs / this.size));
    for (this.tail = Math.max(this.tail, block + 1); this.tail < end; this.tail++) {
      if (job.hasRoomFor(this.tail)) job.post(this.tail);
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
  const match = new Match(rules, { ...duty, player, opponent }, new SamplingBudget(rules, {}));
  const job = new WorkQueue(duty.cells);
  const size = blockSizeOf(duty.runs);
  let hasFailed = false;
  const play = (block: number): void => {
    const totals = emptyTotals();
    try {
      if (!match.play(block * size, Math.min(duty.runs, (block + 1) * size), totals)) send([block, totals]);
    } catch {
      // The leader plays this block itself, and so meets the error in its turn.
      hasFailed = true;
    }
  };
  return () => !hasFailed && job.work(play);
}
