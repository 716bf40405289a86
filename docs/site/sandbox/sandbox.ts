import workerSource from 'virtual:worker-source';

/** A worker made from a blob inherits this policy, so it can fetch, import and connect to nothing. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/** The frame only starts the worker, and hands it the port once it is ready. It never sees a reader's code. */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
  onmessage = ({ data, ports: [port], source }) => {
    if (source !== parent) return;
    const failure = { message: 'This browser could not start the solver in its sandbox.' };
    self.onerror = () => port.postMessage({ type: 'failure', failure });
    self.worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
    worker.onerror = self.onerror;
    worker.onmessage = () => {
      self.onerror = worker.onerror = worker.onmessage = null;
      worker.postMessage(null, [port]);
    };
  };
</script>`;

export interface Sandbox {
  readonly port: MessagePort;
  /** Ends the worker, even inside an endless loop. */
  close(): void;
}

/** Starts a worker in a frame that has no origin, and so no access to the site's pages or storage. */
export function openSandbox(): Sandbox {
  const { port1, port2 } = new MessageChannel();
  const frame = document.createElement('iframe');
  frame.sandbox.add('allow-scripts');
  frame.style.display = 'none';
  frame.srcdoc = FRAME;
  frame.onload = () => frame.contentWindow?.postMessage(workerSource, '*', [port2]);
  document.body.append(frame);
  return {
    port: port1,
    close() {
      port1.close();
      frame.remove();
    },
  };
}
