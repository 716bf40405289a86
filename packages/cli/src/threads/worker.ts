// The entry of every worker thread. It runs tasks, one at a time, until it is ended.
import { once } from 'node:events';
import { workerData } from 'node:worker_threads';
import { loadGame } from '../load/game';
import { packError, type Reply, type TaskContext, type TaskName } from './protocol';

type TaskHandler = (input: never, context: TaskContext) => unknown;

/** A worker starts sooner if it loads only the code of its own task. */
async function taskNamed(name: TaskName): Promise<TaskHandler> {
  if (name === 'pool') return (await import('./pool-task')).pool;
  return name === 'sweep' ? (await import('../commands/sweep/task')).sweep : (await import('../node/tasks'))[name];
}

const { game, port } = workerData as Pick<TaskContext, 'game' | 'port'>;
const send = (reply: Reply): void => port.postMessage(reply);
const context: TaskContext = {
  game,
  port,
  async loadSpec() {
    const given = (await loadGame(game.source)).spec(game.params);
    const spec = game.faceUp ? { ...given, view: undefined } : given;
    return game.without ? (await import('@turnwise/players/internal')).withoutMoves(spec, game.without) : spec;
  },
  report: (report) => send({ report }),
};

for (;;) {
  const [{ task, input }] = await once(port, 'message');
  try {
    send({ answer: await (await taskNamed(task))(input as never, context) });
  } catch (error) {
    send({ error: packError(error) });
  }
}
