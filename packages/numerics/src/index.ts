export type { Allocator, GrowableArray } from './collections/allocator';
export { Heap } from './collections/heap';
export { PriorityQueue } from './collections/priority-queue';
export { Stack } from './collections/stack';
