import { dp, play, showValue, solve } from 'turnwise';
import { BOSS_LIFE, MAX_MANA, skirmish } from '../games/skirmish';
import { correct, type Mark, notYet, wrongExport } from './mark';

export function markRecurrence(recurrence: unknown): Mark {
  if (typeof recurrence !== 'function') return wrongExport('a function', recurrence);
  const spec = skirmish(1, 8);
  const game = play(spec);
  const trueValue = (mana: number, bossLife: number) =>
    solve(spec, { engine: dp, from: { ...spec.start, mana, bossLife } }).value;

  for (let bossLife = 1; bossLife <= BOSS_LIFE; bossLife++) {
    for (let mana = 0; mana <= MAX_MANA; mana++) {
      const state = { ...spec.start, mana, bossLife };
      const place = `With mana ${mana} and boss life ${bossLife}`;
      const successors = game.moves(state).map((move) => game.outcomes(state, move)[0].state);
      let stray: string | undefined;
      const got = recurrence(mana, bossLife, (nextMana: number, nextLife: number) => {
        if (nextLife <= 0) return 0;
        if (successors.some((next) => next.mana === nextMana && next.bossLife === nextLife))
          return trueValue(nextMana, nextLife);
        stray ??= `mana ${nextMana} and boss life ${nextLife}`;
      });
      if (stray) return notYet(`${place}, you look up ${stray}, but no legal move leads there.`);
      const right = trueValue(mana, bossLife);
      if (got !== right) return notYet(`${place}, you return ${showValue(got)}, but the value is ${right}.`);
    }
  }
  return correct(`Your rule agrees with dp in all ${BOSS_LIFE * (MAX_MANA + 1)} states.`);
}
