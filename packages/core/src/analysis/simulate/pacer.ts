import { SearchStopped } from '../../search/stopped';
import { slips } from '../../spec/watch';
import type { Referee } from './referee';

/** The first so many games are played with care, so that the referee sees them, and then one in every so many. */
const FIRST_CAREFUL = 64;
const CAREFUL_EVERY = 256;
/** Past this share of games played twice, hurry no longer pays. */
const MOST_TRIPS = 0.1;

/**
 * Has most games played in a hurry, by a `Sprint`. If that fails, the game is played again with care. It meets the same
 * dice, so either way it ends the same.
 */
export class Pacer {
  private games = 0;
  private trips = 0;

  /** `game` must set its own start, and its luck. */
  constructor(
    private readonly referee: Referee,
    private readonly game: (isHurried: boolean) => number,
    private readonly mayHurry = true,
  ) {}

  play(): number {
    const isChecked = this.games++ < FIRST_CAREFUL || this.games % CAREFUL_EVERY === 0;
    if (isChecked || !this.mayHurry || this.trips > MOST_TRIPS * this.games) return this.game(false);
    const slipsBefore = slips.count;
    try {
      const result = this.game(true);
      if (slips.count === slipsBefore || this.referee.isSatisfied) return result;
    } catch (error) {
      if (error instanceof SearchStopped) throw error;
    }
    this.trips++;
    return this.game(false);
  }
}
