import { onUnmounted, shallowReactive } from 'vue';
import type { Failure, Reply, Request, Tasks } from '../worker/protocol';
import type { Sandbox } from './sandbox';

/** Loops watch their own time. This is for what else can run for ever, such as a recursion that branches. */
const MOST_SILENT_SECONDS = 30;

/** A page's line to the worker. All that comes back may be a stranger's doing: show it as text only. */
export interface Session {
  busy: boolean;
  /** The last task was ended by `stop`. */
  stopped: boolean;
  progress: string;
  /** The latest that a task has had to tell its own panel. It lasts until the task fails or is asked again, or a reset. */
  newsOf(task: keyof Tasks): unknown;
  /** For how long the task has given no sign of progress. */
  silentSeconds: number;
  /** What the code has passed to `console.log`. */
  printed: readonly string[];
  failure: Failure | undefined;
  /** Runs a task, in place of any that is running. The answer is undefined if it fails or is stopped. */
  ask<Name extends keyof Tasks>(
    task: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<ReturnType<Tasks[Name]> | undefined>;
  stop(): void;
  /** Ends any task, and clears what was said of it, for a panel that is being left. */
  dismiss(): void;
  /** Discards the worker, and with it whatever earlier code left behind. */
  reset(): void;
}

export function useSession(): Session {
  let sandbox: Promise<Sandbox> | undefined;
  let resolveAnswer: ((answer: never) => void) | undefined;
  let latestTask: keyof Tasks;
  const newsByTask = shallowReactive(new Map<keyof Tasks, unknown>());
  let watchdog: ReturnType<typeof setInterval> | undefined;

  function finish(answer?: unknown): void {
    clearInterval(watchdog);
    session.busy = false;
    resolveAnswer?.(answer as never);
    resolveAnswer = undefined;
  }

  function hearProgress({ text, news }: Reply & { type: 'progress' }): void {
    Object.assign(session, { progress: text, silentSeconds: 0 });
    if (news) newsByTask.set(latestTask, news);
  }

  function hear(reply: Reply): void {
    if (reply.type === 'progress') hearProgress(reply);
    else if (reply.type === 'print') session.printed = [...session.printed, reply.text];
    else if (reply.type === 'answer') finish(reply.answer);
    else fail(reply.failure);
  }

  /** The worker goes too, with whatever memory the failed code has taken. */
  function fail(failure: Failure): void {
    session.failure = failure;
    newsByTask.delete(latestTask);
    close();
  }

  function countSilence(): void {
    if (++session.silentSeconds < MOST_SILENT_SECONDS) return;
    fail({ message: `Stopped after ${MOST_SILENT_SECONDS} seconds without progress. A rule may never return.` });
  }

  function open(): Promise<Sandbox> {
    // The worker's source is large, and most visits to a page never need it.
    const opening = import('./sandbox').then(({ openSandbox }) => {
      const opened = openSandbox();
      opened.port.onmessage = ({ data }) => sandbox === opening && hear(data);
      return opened;
    });
    return opening;
  }

  function close(): void {
    sandbox?.then((opened) => opened.close()).catch(() => {});
    sandbox = undefined;
    finish();
  }

  const session: Session = shallowReactive<Session>({
    busy: false,
    stopped: false,
    progress: '',
    silentSeconds: 0,
    printed: [],
    failure: undefined,
    newsOf: (task) => newsByTask.get(task),
    ask(task, ...args) {
      if (session.busy) close();
      Object.assign(session, { busy: true, stopped: false, progress: '', silentSeconds: 0, failure: undefined });
      latestTask = task;
      newsByTask.delete(task);
      watchdog = setInterval(countSilence, 1000);
      sandbox ??= open();
      sandbox
        .then(({ port }) => port.postMessage({ task, args } satisfies Request))
        .catch((error) => fail({ message: `The solver could not start. Reload the page. (${error})` }));
      return new Promise((resolve) => {
        resolveAnswer = resolve;
      });
    },
    stop() {
      session.stopped = session.busy;
      close();
    },
    dismiss() {
      if (session.busy) close();
      Object.assign(session, { stopped: false, progress: '', failure: undefined });
    },
    reset() {
      close();
      session.dismiss();
      session.printed = [];
      newsByTask.clear();
    },
  });
  onUnmounted(close);
  return session;
}
