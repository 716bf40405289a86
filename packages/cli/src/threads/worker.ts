// A worker of a crew. It builds the game, and then does its duties until it is ended.
import { receiveMessageOnPort, workerData } from 'node:worker_threads';
import type { GameSpec } from '@turnwise/core';
import type { Shift } from '@turnwise/core/internal';
import { type MixedStrategy, mcts } from '@turnwise/players';
import { playerWith } from '@turnwise/players/internal';
import { type Duty, shiftFor } from '@turnwise/workbench/internal';
import { loadGame } from '../load/game';
import { describeError } from '../terminal/report-error';
import type { Origin } from './players';
import { BELL, FAILURES, READY, type Report, type WorkerData } from './protocol';

const { recipe, port, counters } = workerData as WorkerData;
let hadJoined = false;
let problem = 'was ended by the game';

// The leader has printed whatever the game's file prints.
process.stdout.write = process.stderr.write = () => true;
process.on('exit', () => {
  port.postMessage({ failure: { problem, hadJoined } } satisfies Report);
  Atomics.add(counters, FAILURES, 1);
});

try {
  const spec = await withoutLuck(async () => (await loadGame(recipe.source)).spec(recipe.params));
  hadJoined = true;
  Atomics.add(counters, READY, 1);
  await serve(spec);
} catch (error) {
  problem = `${hadJoined ? 'died' : 'could not load its copy'} (${describeError(error)})`;
  process.exit();
}

/** What is drawn at random as a file loads would differ from the leader's, perhaps too little for spot checks to see. */
async function withoutLuck<T>(load: () => Promise<T>): Promise<T> {
  const { random } = Math;
  let wasLucky = false;
  Math.random = () => {
    wasLucky = true;
    return random();
  };
  const loaded = await load();
  Math.random = random;
  if (wasLucky) throw new Error('it calls Math.random as it loads, so each thread would have another game');
  return loaded;
}

async function remake(spec: GameSpec, origin: Origin): Promise<MixedStrategy | 'random'> {
  if (origin === 'random') return origin;
  if ('file' in origin) return (await import('../load/strategy')).loadStrategy(origin.file);
  return 'mcts' in origin ? mcts(spec, origin.mcts) : playerWith(spec, origin.skill);
}

async function takeUp(spec: GameSpec, duty: Duty): Promise<Shift> {
  const described = duty.kind === 'games' ? (duty.players as Origin[]) : [];
  hadJoined = described.length === 0;
  const players = await withoutLuck(() => Promise.all(described.map((origin) => remake(spec, origin))));
  hadJoined = true;
  return shiftFor({ spec, players }, duty, (result) => port.postMessage({ result } satisfies Report));
}

async function serve(spec: GameSpec): Promise<never> {
  const shifts: Shift[] = [];
  for (;;) {
    const rung = Atomics.load(counters, BELL);
    const duty = receiveMessageOnPort(port)?.message as Duty | undefined;
    if (duty) shifts.push(await takeUp(spec, duty));
    else if (!shifts.some((shift) => shift())) Atomics.wait(counters, BELL, rung);
  }
}
