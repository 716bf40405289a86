import type { JudgeFormat } from '@turnwise/core';
import { type DoraemonParams, MAX_AMOUNT, MAX_SP } from './params';

/** ZOJ 3446: `maxHp maxSp enemies`, then the skill's kills for each sp, repeated to the end of the file. */
export const judge: JudgeFormat<DoraemonParams> = {
  *cases(input) {
    while (!input.atEnd()) {
      const maxHp = input.int('the maximum hp', 1, MAX_AMOUNT);
      const maxSp = input.int('the maximum sp', 0, MAX_SP);
      const enemies = input.int('the number of enemies', 0, MAX_AMOUNT);
      const skillKills = new Array<number>(maxSp);
      for (let at = 0; at < maxSp; at++) skillKills[at] = input.int("the skill's kills for each sp", 0, MAX_AMOUNT);
      yield { maxHp, maxSp, enemies, skillKills };
    }
  },

  answer: (verdict) => (verdict.status === 'solved' ? String(verdict.value) : 'HELP!'),

  // The game's own tests check its rules and hints in full.
  audit: 'light',
};
