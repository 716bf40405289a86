import { receiveMessageOnPort } from 'node:worker_threads';
import type { GameSpec } from '@turnwise/core';
import { type RowTask, rowStep, type TaskStep } from '@turnwise/core/internal';
import { type MixedStrategy, mcts } from '@turnwise/players';
import { botWith, type GameTask, gameStep, playerWith } from '@turnwise/players/internal';
import { describeError } from '../terminal/report-error';
import type { Origin } from './players';
import { FAILURES, type PoolReport, READY, WAKES } from './pool';
import type { TaskContext } from './protocol';

/** Works for a pool until the thread is ended. Its leader never reaches the event loop, so both sides poll. */
export async function pool(counters: Int32Array, { port, loadSpec, report }: TaskContext): Promise<never> {
  let hadJoined = false;
  let problem = 'was ended by the game';
  // The leader has printed whatever the game's file prints.
  process.stdout.write = process.stderr.write = () => true;
  process.on('exit', () => {
    report({ problem, hadJoined } satisfies PoolReport);
    Atomics.add(counters, FAILURES, 1);
  });

  const stepFor = async (spec: GameSpec, task: RowTask | GameTask): Promise<TaskStep> => {
    if (task.kind === 'rows') return rowStep(spec, task);
    hadJoined = false;
    const origins = task.players as Origin[];
    const players = await withoutRandom(() => Promise.all(origins.map((origin) => rebuildPlayer(spec, origin))));
    hadJoined = true;
    return gameStep(spec, players, task, (result) => report({ result } satisfies PoolReport));
  };

  try {
    const spec = await withoutRandom(loadSpec);
    hadJoined = true;
    Atomics.add(counters, READY, 1);
    for (const steps: TaskStep[] = []; ; ) {
      const wakes = Atomics.load(counters, WAKES);
      const task = receiveMessageOnPort(port)?.message;
      if (task) steps.push(await stepFor(spec, task));
      else if (!steps.some((step) => step())) Atomics.wait(counters, WAKES, wakes);
    }
  } catch (error) {
    problem = `${hadJoined ? 'died' : 'could not load its copy'} (${describeError(error)})`;
    process.exit();
  }
}

/** What is drawn at random as a file loads would differ from the leader's, perhaps too little for spot checks to see. */
async function withoutRandom<T>(load: () => Promise<T>): Promise<T> {
  const { random } = Math;
  let wasCalled = false;
  Math.random = () => {
    wasCalled = true;
    return random();
  };
  const loaded = await load();
  Math.random = random;
  if (wasCalled) throw new Error('it calls Math.random as it loads, so each thread would have another game');
  return loaded;
}

async function rebuildPlayer(spec: GameSpec, origin: Origin): Promise<MixedStrategy | 'random'> {
  if (origin === 'random') return origin;
  if ('file' in origin) {
    const { loadStrategy } = await import('../load/strategy');
    return (await loadStrategy(origin.file)).make(spec, origin.options);
  }
  if ('bot' in origin) return botWith(spec, origin.bot, origin.practice);
  return 'mcts' in origin ? mcts(spec, origin.mcts) : playerWith(spec, origin.skill);
}
