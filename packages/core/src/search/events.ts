import type { State } from '../spec/game-spec';
import type { NodeId } from './contract';

/** One step of a search, as the `observer` option hears of it. Under `'maxScore'`, a cost is minus what was gained. */
export type SearchEvent<S = State> =
  /** A new tree begins, and ids count from 0 again. */
  | { readonly type: 'restart' }
  /** A state becomes a node. The root's parent is -1. In a graph, `cost` and `estimate` are absent. */
  | {
      readonly type: 'store';
      readonly node: NodeId;
      readonly parent: NodeId;
      readonly state: S;
      readonly cost?: number;
      readonly estimate?: number;
    }
  /** A node's moves are tried. The events for its children follow. */
  | { readonly type: 'expand'; readonly node: NodeId; readonly state: S }
  /** A child is dropped: seen before, beaten under `prefer`, or unable to beat the best win. */
  | {
      readonly type: 'prune';
      readonly parent: NodeId;
      readonly state: S;
      readonly reason: 'duplicate' | 'dominated' | 'bound';
    }
  /** A move from `node` wins, more cheaply than any before. */
  | { readonly type: 'win'; readonly node: NodeId; readonly cost: number }
  /** A primal heuristic, whose own steps are not reported, has found a better win than any before. */
  | { readonly type: 'scout'; readonly cost: number }
  /** The nodes from `first` up are freed. */
  | { readonly type: 'forget'; readonly first: NodeId }
  /** A node of a graph gets its true value, in the objective's own terms. */
  | { readonly type: 'settle'; readonly node: NodeId; readonly state: S; readonly value: number };
