import type { Successors } from '../../../compile/machine';
import type { NodeId } from '../../contract';
import { ScoreTree } from './score-tree';

/**
 * For a search that is after a good plan. On equal scores it follows `prefer` even where that proves nothing, so long
 * as neither state has been expanded. What it drops so counts against its proof.
 */
export class ScoutTree extends ScoreTree {
  /** The parent and the estimate of the row in hand. */
  private parent = -1;
  private floor = 0;

  override mayDropTie(rival: NodeId): boolean {
    return this.clocks.relyOnEveryMove() || this.givesUp(rival, this.floor);
  }

  override mayCloseTie(rival: NodeId): boolean {
    return this.clocks.relyOnEveryMove() || this.givesUp(rival, this.floorOf(rival));
  }

  protected override consider(rows: Successors, row: number): void {
    this.floor = this.floorAfter(rows, row);
    this.parent = rows.parents[row];
  }

  private givesUp(rival: NodeId, floor: number): boolean {
    if (rival === this.parent || !this.isOpen(rival)) return false;
    this.lostBound = Math.min(this.lostBound, floor);
    return true;
  }
}
