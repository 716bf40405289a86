import { onUnmounted, shallowReactive } from 'vue';
import type { Failure, Reply, Request, Tasks } from '../worker/protocol';
import type { Sandbox } from './sandbox';

/** A page's line to the worker. All that comes back may be a stranger's doing: show it as text only. */
export interface Session {
  busy: boolean;
  /** The last task was ended by `stop`. */
  stopped: boolean;
  progress: string;
  /** What the code has passed to `console.log`. */
  printed: readonly string[];
  failure: Failure | undefined;
  /** Runs a task, in place of any that is running. The answer is undefined if it fails or is stopped. */
  ask<Name extends keyof Tasks>(
    task: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<ReturnType<Tasks[Name]> | undefined>;
  stop(): void;
  /** Discards the worker, and with it whatever earlier code left behind. */
  reset(): void;
}

export function useSession(): Session {
  let sandbox: Promise<Sandbox> | undefined;
  let resolveAnswer: ((answer: never) => void) | undefined;

  function finish(answer?: unknown): void {
    session.busy = false;
    resolveAnswer?.(answer as never);
    resolveAnswer = undefined;
  }

  function hear(reply: Reply): void {
    if (reply.type === 'progress') session.progress = reply.text;
    else if (reply.type === 'print') session.printed = [...session.printed, reply.text];
    else if (reply.type === 'answer') finish(reply.answer);
    else {
      session.failure = reply.failure;
      finish();
    }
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
    printed: [],
    failure: undefined,
    ask(task, ...args) {
      if (session.busy) close();
      Object.assign(session, { busy: true, stopped: false, progress: '', failure: undefined });
      sandbox ??= open();
      sandbox
        .then(({ port }) => port.postMessage({ task, args } satisfies Request))
        .catch((error) => {
          session.failure = { message: `The solver could not start. Reload the page. (${error})` };
          close();
        });
      return new Promise((resolve) => {
        resolveAnswer = resolve;
      });
    },
    stop() {
      session.stopped = session.busy;
      close();
    },
    reset() {
      close();
      Object.assign(session, { stopped: false, progress: '', printed: [], failure: undefined });
    },
  });
  onUnmounted(close);
  return session;
}
