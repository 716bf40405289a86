// A player to copy. Try it: turnwise simulate examples/pig.ts --strategy examples/players/flat-monte-carlo.ts --runs 200
import { type BotOptions, type GameSpec, TurnwiseError } from 'turnwise';
import { PlayerKit, signOf } from 'turnwise/player';

/** Flat Monte Carlo: it plays each move `effort` times, finishes each game at random, and takes the best mean. */
export function player<S>(spec: GameSpec<S>, options: BotOptions<S> = {}) {
  const kit = new PlayerKit(spec, options, { ownOptions: ['effort'] });
  const { env, payoff } = kit;
  if (env.rules.simultaneous) throw new TurnwiseError('This player cannot mix its moves, as a versus needs.');
  const { effort = 30 } = options;
  const decide = kit.greedy((budget) => {
    const [here, moves, mover] = [env.here.slice(), env.legalMoves(), env.mover];
    const choices = moves.map((move) => {
      let total = 0;
      for (let game = 0; game < effort; game++) {
        env.goTo(here, 0);
        const [ending, cost, gain] = [env.play(move), env.cost, env.gain];
        if (ending === 0) env.advance();
        total += payoff.after(cost, gain, ending === 0 ? kit.playOut(budget, 1) : payoff.endings[ending]);
      }
      return { move, value: (signOf(mover) * total) / effort };
    });
    return { mover, choices: choices.sort((a, b) => b.value - a.value) };
  });
  return kit.strategy(decide);
}
