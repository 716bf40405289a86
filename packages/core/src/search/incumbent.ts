import type { Ending } from '../spec/game-spec';
import type { LossBounds, Proof } from './proof';
import type { Route } from './result';
import type { Nodes } from './stores/nodes';

/** A play whose states still lie in a tree. A search may improve on its play many times, so the route is copied late. */
interface StoredPlay {
  readonly nodes: Nodes;
  readonly winner: number;
  readonly ending?: Ending;
}

/** The two bounds of branch and bound on one quantity, which is to be least. The search is over when they meet. */
export class Gap {
  /** No play has less. */
  lower = -Infinity;
  /** The best play has this much. */
  upper = Infinity;
  /** For reports of progress: the bounds of the tree or graph that is still being searched. */
  pending: (() => LossBounds) | undefined = undefined;

  get isClosed(): boolean {
    return this.lower >= this.upper;
  }

  raise(lower: number): void {
    this.lower = Math.max(this.lower, lower);
  }
}

/** The best play so far, and what is proven about it. A search and its side searches share one. */
export class Incumbent {
  /** On the loss from the start. */
  readonly loss = new Gap();
  /** While trees search for a `tieBreak`: on the cost of a play that has the least loss. */
  tieCost: Gap | undefined = undefined;
  /** Whether the lower bounds rest on `prefer`. */
  usedPrefer = false;
  /** What the search has shown, once it has ended. */
  proof: Proof | undefined = undefined;
  private play: Route | StoredPlay | undefined = undefined;

  /** The gap that is being closed now. */
  get gap(): Gap {
    return this.tieCost ?? this.loss;
  }

  /** Keeps a play if it beats the best. `amount` is in the units of `gap`. */
  offer(amount: number, play: Route | StoredPlay): void {
    if (amount >= this.gap.upper) return;
    this.gap.upper = amount;
    this.play = play;
  }

  /** The route of the best play. Call it before the nodes along it are freed. */
  route(): Route | undefined {
    const { play } = this;
    if (play === undefined || !('winner' in play)) return play;
    this.play = { keys: play.nodes.keysTo(play.winner), ending: play.ending };
    return this.play;
  }

  /** Call once `leastLoss` is proven. The best play costs `cost`, and from now on only a cheaper one replaces it. */
  startTieBreak(leastLoss: number, cost: number): void {
    this.loss.lower = this.loss.upper = leastLoss;
    this.tieCost = new Gap();
    this.tieCost.lower = 0;
    this.tieCost.upper = cost;
  }

  abandonTieBreak(): void {
    this.tieCost = undefined;
  }
}
