// Blocks of games, played ahead by a pool.

import type { GameSpec } from '@turnwise/core';
import { rulesWithView, SpotChecks, type TaskStep, type WorkerPool, WorkQueue } from '@turnwise/core/internal';
import { SamplingBudget } from './budget';
import { type Fixture, Match } from './match';
import { blockSizeOf, emptyTotals, type Totals } from './totals';

type FixturePlayer = Fixture['player'];

/** Play the blocks whose numbers the queue posts. */
export interface GameTask extends Omit<Fixture, 'player' | 'opponent'> {
  readonly kind: 'games';
  /** The player, and the opponent if that is another, as the pool describes them. */
  readonly players: readonly unknown[];
  readonly runs: number;
  readonly cells: Int32Array;
}

type PlayedBlock = readonly [block: number, totals: Totals];

/** Undefined without a pool, or if a player or another function cannot be copied to its threads. */
export function sharedGames(pool: WorkerPool | undefined, fixture: Fixture, runs: number): SharedGames | undefined {
  if (!pool || fixture.observer || (fixture.track && !Array.isArray(fixture.track))) return undefined;
  const { player, opponent, ...terms } = fixture;
  const players = [...new Set([player, opponent])].map((side) => pool.describe(side));
  if (players.includes(undefined)) return undefined;
  return new SharedGames(pool, {
    kind: 'games',
    ...terms,
    players,
    runs,
    cells: WorkQueue.forWorkers(pool.size).cells,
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
    private readonly pool: WorkerPool,
    private readonly task: GameTask,
  ) {
    this.job = new WorkQueue(task.cells);
    this.checks = new SpotChecks(pool, 0);
    this.size = blockSizeOf(task.runs);
  }

  /** The block that starts at game `first`, if a worker has played it. Otherwise the leader must, and then `check` it. */
  take(first: number): Totals | undefined {
    const { pool, played, checks } = this;
    const block = first / this.size;
    this.toCheck = undefined;
    this.job.withdraw(block);
    if (!pool.poll()) return undefined;
    this.postAfter(block);
    for (let received = pool.receive(); received; received = pool.receive()) {
      const [number, totals] = received as PlayedBlock;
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
    const { job, pool, task } = this;
    if (this.tail === 0) pool.assign(task);
    const end = Math.min(block + job.slots, Math.ceil(task.runs / this.size));
    for (this.tail = Math.max(this.tail, block + 1); this.tail < end; this.tail++) {
      if (job.hasRoomFor(this.tail)) job.post(this.tail);
    }
    pool.wake();
  }
}

export function gameStep(
  spec: GameSpec,
  players: readonly FixturePlayer[],
  task: GameTask,
  send: (played: PlayedBlock) => void,
): TaskStep {
  const rules = rulesWithView(spec);
  const [player, opponent = player] = players;
  const match = new Match(rules, { ...task, player, opponent }, new SamplingBudget(rules, {}));
  const job = new WorkQueue(task.cells);
  const size = blockSizeOf(task.runs);
  let hasFailed = false;
  const play = (block: number): void => {
    const totals = emptyTotals();
    try {
      if (!match.play(block * size, Math.min(task.runs, (block + 1) * size), totals)) send([block, totals]);
    } catch {
      // The leader plays this block itself, and so meets the error in its turn.
      hasFailed = true;
    }
  };
  return () => !hasFailed && job.work(play);
}
