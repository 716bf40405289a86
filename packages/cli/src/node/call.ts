import type { Progress, Stats } from '@turnwise/core';
import type { TaskName } from '../threads/protocol';
import { Thread } from '../threads/thread';
import { type CallOptions, requestFor } from './request';
import type { ModuleName } from './types';

/** A rule that never returns never looks at the signal. Its thread is ended this long after the abort. */
const GRACE_MS = 5000;
const BYTES_PER_THREAD = 2 ** 25;

const unreachable = new FinalizationRegistry<Thread<Progress>>((thread) => thread.end());

/**
 * Runs a task on a new thread. `names` are the options that are passed on as they are.
 * The thread is then ended, unless the answer has a policy, which stays there.
 */
export async function callOnThread<T>(
  task: TaskName,
  module: ModuleName,
  options: CallOptions,
  names: readonly string[],
): Promise<T> {
  const [game, request] = requestFor(module, options, names);
  const { signal, onProgress } = options;
  const thread: Thread<Progress> = new Thread(game, (progress) => {
    try {
      if (!thread.failure) onProgress?.(progress as never);
    } catch (error) {
      thread.fail(error);
    }
  });
  let timer: NodeJS.Timeout | undefined;
  const abort = (): void => {
    Atomics.store(request.aborted as Int32Array, 0, 1);
    timer = setTimeout(() => thread.fail(signal?.reason), GRACE_MS);
  };
  if (signal?.aborted) abort();
  signal?.addEventListener('abort', abort);
  let policy: unknown;
  try {
    const { hasPolicy, ...answer } = await thread.run<{ hasPolicy?: boolean; stats: Stats }>(task, request);
    if (hasPolicy) policy = remotePolicy(thread, answer.stats.bytes);
    return (policy ? { ...answer, policy } : answer) as T;
  } finally {
    signal?.removeEventListener('abort', abort);
    clearTimeout(timer);
    if (!policy) await thread.end();
  }
}

/** Asks the policy of a thread that holds `bytes`. The thread ends once the function is garbage. */
function remotePolicy(thread: Thread<Progress>, bytes: number): (state: unknown) => Promise<unknown> {
  // An unanswered question refers to the function, so that the thread outlives it.
  const policy = (...asked: unknown[]): Promise<unknown> => thread.run('policy', asked).finally(() => policy);
  unreachable.register(policy, thread);
  // The collector cannot see another thread's memory. An untouched buffer of that size makes it collect sooner.
  const value = new ArrayBuffer(Math.min(2 ** 30, bytes + BYTES_PER_THREAD));
  return Object.defineProperty(policy, Symbol('ballast'), { value });
}
