// The entry of every worker thread. It runs tasks, one at a time, until it is ended.
import { once } from 'node:events';
import { workerData } from 'node:worker_threads';
import { sweep } from '../commands/sweep/task';
import { loadGame } from '../load/game';
import * as calls from '../node/tasks';
import { pool } from './pool-task';
import { packError, type Reply, type TaskContext, type TaskName } from './protocol';

const TASKS: Record<TaskName, (input: never, context: TaskContext) => unknown> = { ...calls, sweep, pool };

const { game, port } = workerData as Pick<TaskContext, 'game' | 'port'>;
const send = (reply: Reply): void => port.postMessage(reply);
const context: TaskContext = {
  game,
  port,
  loadSpec: async () => (await loadGame(game.source)).spec(game.params),
  report: (report) => send({ report }),
};

for (;;) {
  const [{ task, input }] = await once(port, 'message');
  try {
    send({ answer: await TASKS[task as TaskName](input as never, context) });
  } catch (error) {
    send({ error: packError(error) });
  }
}
