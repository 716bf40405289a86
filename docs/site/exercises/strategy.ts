import { analyse, evaluate, type MoveName, play, type Strategy } from 'turnwise';
import { type BrawlState, brawl } from '../games/brawl';
import { percent } from '../ui/words';
import { correct, type Mark, notYet, wrongExport } from './mark';

const MARGIN = 0.02;

export function markStrategy(strategy: unknown): Mark {
  if (typeof strategy !== 'function') return wrongExport('a function', strategy);
  const spec = brawl(0.3, true);
  const { value, optimum } = evaluate(spec, strategy as Strategy<BrawlState>, { opponent: 'best' });
  const [own, best] = [Number(value), Number(optimum)];
  const message = `Your strategy wins ${percent(own, 2)} of fights, and best play wins ${percent(best, 2)}.`;
  if (best - own <= MARGIN) return correct(message);
  return notYet(`${message} ${worstSlip(spec, strategy as (state: BrawlState) => string | MoveName)}`);
}

/** Of the states that the strategy can get into, the one where its move gives away most. */
function worstSlip(spec: ReturnType<typeof brawl>, strategy: (state: BrawlState) => string | MoveName): string {
  const game = play(spec);
  const { at } = analyse(spec);
  const reached = new Map([[JSON.stringify(spec.start), spec.start]]);
  let worst = { regret: 0, words: '' };
  for (const state of reached.values()) {
    const { moves = [], best } = at?.(state) ?? {};
    const answer = state.ogresTurn ? undefined : strategy(state);
    const action = typeof answer === 'object' ? answer.action : answer;
    for (const move of moves.filter((move) => action === undefined || move.action === action)) {
      const regret = state.ogresTurn ? 0 : Number(move.regret);
      if (regret > worst.regret) {
        const [own, better] = [move, best].map((one) => `${one?.label} for ${percent(Number(one?.value))}`);
        worst = { regret, words: `With hero ${state.hero} and ogre ${state.ogre}, you ${own}, but could ${better}.` };
      }
      for (const next of game.outcomes(state, move))
        if (!next.ending) reached.set(JSON.stringify(next.state), next.state);
    }
  }
  return worst.words;
}
