/** What Node tells about memory. Browsers have none of it, and core must not depend on it. */
interface Host {
  constrainedMemory?(): number | undefined;
  getBuiltinModule?(name: 'node:os'): { totalmem(): number };
  getBuiltinModule?(name: 'node:v8'): { getHeapStatistics(): { heap_size_limit: number } };
}

const GIB = 2 ** 30;
const SHARE = 0.6;

let usable: number | undefined;

/**
 * The default `maxMemory`: 60% of the machine's or the container's memory, at most 4 GiB; 1 GiB in a browser.
 *
 * @param searches How many searches run at once, and so share the 60%.
 */
export function defaultMaxMemory(searches = 1): number {
  if (usable === undefined) {
    const host = (globalThis as { process?: Host }).process;
    const total = host?.getBuiltinModule?.('node:os').totalmem();
    usable = Math.min(total ?? GIB / SHARE, host?.constrainedMemory?.() || Infinity);
  }
  return Math.floor(Math.min(4 * GIB, (usable * SHARE) / searches));
}

/** How many bytes of ordinary objects a search may hold. Past the heap's own limit the process would end. */
export function usableHeap(): number {
  const host = (globalThis as { process?: Host }).process;
  const limit = host?.getBuiltinModule?.('node:v8').getHeapStatistics().heap_size_limit;
  return limit === undefined ? GIB : limit * SHARE;
}
