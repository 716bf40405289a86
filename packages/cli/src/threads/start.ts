import { type TransferListItem, Worker } from 'node:worker_threads';

/** Starts a thread on one of the build's entries. It sees the same arguments as this one. */
export function startThread(entry: string, workerData: unknown, transferList: TransferListItem[] = []): Worker {
  const url = new URL(`./${entry}.js`, import.meta.url);
  // A thread inherits Node's options, and under `--input-type` Node refuses to start from a file.
  const code = `process.argv = ${JSON.stringify(process.argv)}; await import(${JSON.stringify(url)});`;
  return new Worker(new URL(`data:text/javascript,${encodeURIComponent(code)}`), { workerData, transferList });
}
