import { showValue } from 'turnwise';
import { failureOf } from './failure';
import { reportTo } from './progress';
import type { Reply, Request } from './protocol';
import { tasks } from './tasks';

/** A rule may print once per state, which would flood the page. */
const MOST_PRINTS = 100;
const LONGEST_PRINT = 2000;

self.onmessage = ({ ports: [port] }) => {
  const send: (reply: Reply) => void = port.postMessage.bind(port);
  reportTo((text, news) => send({ type: 'progress', text, news }));

  let prints = 0;
  const print = (...values: unknown[]): void => {
    if (++prints > MOST_PRINTS) return;
    const text = values.map((value) => (typeof value === 'string' ? value : showValue(value))).join(' ');
    send({ type: 'print', text: prints === MOST_PRINTS ? '… and more.' : text.slice(0, LONGEST_PRINT) });
  };
  Object.assign(console, { log: print, info: print, warn: print, error: print, debug: print });

  port.onmessage = ({ data: { task, args } }: MessageEvent<Request>) => {
    try {
      send({ type: 'answer', answer: Reflect.apply(tasks[task], undefined, args) });
    } catch (error) {
      send({ type: 'failure', failure: failureOf(error, args[0].code) });
    }
  };
};

self.postMessage('ready');
