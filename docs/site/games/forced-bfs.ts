import { bfs, type Engine } from 'turnwise';

/** BFS, made to search a game that it would refuse. Core still prices its route, and withholds "solved" if it must. */
export const forcedBfs: Engine = { ...bfs, refuses: () => undefined };
