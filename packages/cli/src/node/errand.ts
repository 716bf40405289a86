import type { Worker } from 'node:worker_threads';
import { TurnwiseError } from '@turnwise/core';
import { startThread } from '../threads/start';
import { type AnyOptions, orderFor } from './order';
import type { ModuleName } from './types';
import { type Order, type Reply, unpackError } from './wire';

/** A rule that never returns never looks at the signal. Its thread is ended this long after the abort. */
const GRACE_MS = 5000;
const BYTES_PER_THREAD = 2 ** 25;

const unwanted = new FinalizationRegistry<Errand>((errand) => errand.end());

/** One call's work, on a thread of its own. */
export class Errand {
  private readonly worker: Worker;
  private readonly aborted: Int32Array | undefined;
  /** Who waits for each reply, oldest first. */
  private readonly waiting: { resolve(answer: unknown): void; reject(error: unknown): void }[] = [];
  private death: { readonly error: unknown } | undefined;

  /** `names` are the options that are passed on as they are. */
  constructor(
    task: Order['task'],
    game: ModuleName,
    private readonly options: AnyOptions,
    names: readonly string[],
  ) {
    const order = orderFor(task, game, options, names);
    this.aborted = order.aborted;
    this.worker = startThread('errand-worker', order);
    this.worker.on('message', (reply: Reply) => this.hear(reply));
    this.worker.on('error', (cause) => this.die(new TurnwiseError(`The worker thread died (${cause}).`, { cause })));
    this.worker.on('exit', () => this.die(new TurnwiseError('The worker thread was ended by the game.')));
  }

  /** The answer to the order. After an error, the thread has ended. */
  async outcome<T>(): Promise<T> {
    const { signal } = this.options;
    let timer: NodeJS.Timeout | undefined;
    const abort = (): void => {
      Atomics.store(this.aborted as Int32Array, 0, 1);
      timer = setTimeout(() => this.die(signal?.reason), GRACE_MS);
    };
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    try {
      return await this.nextAnswer<T>();
    } catch (error) {
      await this.end();
      throw error;
    } finally {
      signal?.removeEventListener('abort', abort);
      clearTimeout(timer);
    }
  }

  async finish<T>(): Promise<T> {
    const answer = await this.outcome<T>();
    await this.end();
    return answer;
  }

  /** Keeps the thread, which holds `bytes`, for as long as the function that puts questions to it. */
  keep(bytes: number): (question: unknown) => Promise<unknown> {
    const ask = async (question: unknown): Promise<unknown> => {
      this.worker.postMessage(question);
      return this.nextAnswer();
    };
    // The collector cannot see another thread's memory. This much, never touched, makes it hurry.
    Object.defineProperty(ask, Symbol('ballast'), {
      value: new ArrayBuffer(Math.min(2 ** 30, bytes + BYTES_PER_THREAD)),
    });
    unwanted.register(ask, this);
    this.worker.unref();
    return ask;
  }

  async end(): Promise<void> {
    // Questions that are under way keep their answers.
    while (this.waiting.length > 0) await new Promise((resolve) => this.worker.once('message', resolve));
    await this.worker.terminate();
  }

  private nextAnswer<T>(): Promise<T> {
    if (this.death) return Promise.reject(this.death.error);
    this.worker.ref();
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  private hear(reply: Reply): void {
    if ('progress' in reply) {
      try {
        if (!this.death) this.options.onProgress?.(reply.progress as never);
      } catch (error) {
        this.die(error);
      }
      return;
    }
    const asker = this.waiting.shift();
    if (this.waiting.length === 0 && !this.death) this.worker.unref();
    if ('error' in reply) asker?.reject(unpackError(reply.error));
    else asker?.resolve(reply.answer);
  }

  private die(error: unknown): void {
    this.death ??= { error };
    for (const asker of this.waiting.splice(0)) asker.reject(error);
  }
}
