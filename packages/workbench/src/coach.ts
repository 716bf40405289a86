// An adviser that asks the bot wherever a proof is out of reach.

import type { State } from '@turnwise/core';
import { isSameMove, rulesOf, type ValueOrBracket } from '@turnwise/core/internal';
import type { AdvisedMove, Bot } from '@turnwise/players';
import { botWithin } from '@turnwise/players/internal';
import { type Advice, Adviser, type MoveAdvice, type RoundAdvice, remembered } from './adviser';
import { namedMove } from './plain-data';

/** For one decision of the bot. With a quarter of a second for each attempt at a proof, a move takes about a second. */
const THINKING_MS = 500;
export const PROVING_MS = 250;
/** Someone is waiting, so the bot's practice is short. */
const PRACTICE = { games: 4000, ms: 4000 };

export class Coach extends Adviser {
  private bot: Bot | undefined;
  private readonly opinions = new Map<string, AdvisedMove[]>();
  private readonly rounds = new Map<string, RoundAdvice>();

  override at(state: State): Advice {
    const advice = super.at(state);
    // A plan that was found is sure of its value, which the bot's move is not.
    if (!advice.bracket || (advice.best && !rulesOf(this.spec).needsPolicy)) return advice;
    const [best] = this.opinionsIn(state);
    if (!best) return advice;
    return { ...estimated(advice, best), best: this.game.round(state) ? advice.best : namedMove(best) };
  }

  override moves(state: State): readonly MoveAdvice[] {
    const moves = super.moves(state);
    if (this.game.round(state)) return moves;
    const opinionOf = (move: MoveAdvice) => this.opinionsIn(state).find((other) => isSameMove(other, move));
    return moves.map((move) => (move.bracket ? estimated(move, opinionOf(move)) : move));
  }

  override round(state: State): RoundAdvice | undefined {
    const round = super.round(state);
    if (!round || !super.at(state).bracket) return round;
    return remembered(this.rounds, this.textOf(state), () => {
      const opinions = this.opinionsIn(state);
      const mine = round.mine.map((item) => {
        const opinion = opinions.find(({ index }) => index === item.index);
        return { ...estimated(item, opinion), probability: opinion?.probability ?? 0 };
      });
      const mix = this.player(state)?.opponentMix;
      const theirs = round.theirs.map((item) => ({
        ...item,
        probability: mix ? (mix.find(({ index }) => index === item.index)?.probability ?? 0) : item.probability,
      }));
      return { ...round, mine: opinions.length > 0 ? mine : round.mine, theirs };
    });
  }

  private get player(): Bot {
    const { from, maxMemory } = this.options;
    this.bot ??= botWithin(PRACTICE.ms, this.spec, { from, maxMemory, games: PRACTICE.games, timeLimit: THINKING_MS });
    return this.bot;
  }

  private opinionsIn(state: State): AdvisedMove[] {
    return remembered(this.opinions, this.textOf(state), () => this.player.advise(state));
  }
}

/** Adds the bot's value to a bracket, and holds it to what is proven. */
function estimated<Known extends ValueOrBracket>(known: Known, opinion: AdvisedMove | undefined): Known {
  if (!known.bracket || !opinion || Number.isNaN(opinion.value)) return known;
  const [low, high] = [known.bracket.bestValue, known.bracket.provenBound].sort((a, b) => a - b);
  return { ...known, estimate: Math.max(low, Math.min(high, opinion.value)) };
}
