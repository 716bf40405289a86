import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { TurnwiseError } from '@turnwise/core';
import { type GameSource, type Reply, type TaskName, unpackError } from './protocol';

/** A thread has ended before it answered. `cause` is its uncaught error, if it had one. */
export class ThreadDeath extends TurnwiseError {}

/** A worker thread that runs tasks on its own copy of a game. It keeps the process alive only while it has a task. */
export class Thread<Report> {
  private readonly worker: Worker;
  /** A channel of its own, because the worker's built-in one cannot be polled. */
  readonly port: MessagePort;
  /** One for each unanswered task, oldest first. */
  private readonly waiting: { resolve(answer: unknown): void; reject(error: unknown): void }[] = [];
  failure: { readonly error: unknown } | undefined;

  constructor(
    game: GameSource,
    private readonly onReport: (report: Report) => void,
  ) {
    const { port1, port2: port } = new MessageChannel();
    // A thread inherits Node's options, and under `--input-type` Node refuses to start from a file.
    const entry = new URL('./worker.js', import.meta.url);
    const code = `process.argv = ${JSON.stringify(process.argv)}; await import(${JSON.stringify(entry)});`;
    const url = new URL(`data:text/javascript,${encodeURIComponent(code)}`);
    this.worker = new Worker(url, { workerData: { game, port }, transferList: [port] });
    this.worker.on('error', (cause) => this.die(new ThreadDeath(`The worker thread died (${cause}).`, { cause })));
    this.worker.on('exit', () => this.die(new ThreadDeath('The worker thread was ended by the game.')));
    this.port = port1.on('message', (reply: Reply) => this.receive(reply));
    this.port.unref();
  }

  async run<Answer>(task: TaskName, input: unknown): Promise<Answer> {
    if (this.failure) throw this.failure.error;
    this.port.postMessage({ task, input });
    this.worker.ref();
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  /** Handles the replies so far, for a caller that is too busy to return to the event loop. */
  poll(): void {
    for (let next = receiveMessageOnPort(this.port); next; next = receiveMessageOnPort(this.port)) {
      this.receive(next.message);
    }
  }

  /** Rejects every unanswered task, and every later one. */
  fail(error: unknown): void {
    this.failure ??= { error };
    for (const task of this.waiting.splice(0)) task.reject(error);
  }

  async end(): Promise<void> {
    await this.worker.terminate();
  }

  private receive(reply: Reply): void {
    if ('report' in reply) {
      this.onReport(reply.report as Report);
      return;
    }
    const task = this.waiting.shift();
    if (task && this.waiting.length === 0) this.worker.unref();
    if ('error' in reply) task?.reject(unpackError(reply.error));
    else task?.resolve(reply.answer);
  }

  private die(death: ThreadDeath): void {
    this.poll();
    this.fail(death);
  }
}
