import { SearchStopped } from '../../search/stopped';
import { slips } from '../../spec/watch';
import type { Arena } from './arena';

/** The first so many games, and then one in so many, are played with care, so that the referee sees them. */
const CAREFUL = 64;
/** Past this share of games played twice, hurry no longer pays. */
const MOST_TRIPS = 0.1;

/**
 * Plays most games in a hurry: on one object, with no key kept and so no way to take a move back. Where a move rejects
 * itself or anything fails, the game is played again with care. It meets the same dice, so either way it ends the same.
 */
export class Pacer {
  private games = 0;
  private trips = 0;

  /** `game` must set its own start, and its luck. */
  constructor(
    private readonly arena: Arena,
    private readonly game: () => number,
    private readonly mayHurry = true,
  ) {}

  play(): number {
    const isChecked = this.games++ < CAREFUL || this.games % CAREFUL === 0;
    if (isChecked || !this.mayHurry || this.trips > MOST_TRIPS * this.games) return this.game();
    const slipsBefore = slips.count;
    this.arena.isHurried = true;
    try {
      const result = this.game();
      if (slips.count === slipsBefore || this.arena.referee.isSatisfied) return result;
    } catch (error) {
      if (error instanceof SearchStopped) throw error;
    } finally {
      this.arena.isHurried = false;
    }
    this.trips++;
    return this.game();
  }
}
