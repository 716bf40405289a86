// Two samplers written by hand for examples/boss.ts, under the rule of thumb. Each returns the share of games won.
// They check nothing, and count nothing else.
import boss from '../../../../examples/boss';
import ruleOfThumb, { type Fight, HEALS } from '../games/boss-strategy';

const MAX_HP = [480, 300, 260];
const DAMAGE = [90, 110, 40];

/** Mulberry32. */
function randomSource(): () => number {
  let seed = 1;
  return (): number => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

type Rule = (s: Fight, ...rest: unknown[]) => boolean;

/** The spec as a plain object. */
interface BossRules {
  readonly start: Fight;
  readonly actions: Record<string, { apply: Rule; action: { apply: Rule } }>;
  readonly afterAction: Rule[];
  readonly won: Rule;
  readonly lost: Rule;
}

/** A loop round the example's own rules and the strategy's own function. */
export function bossByLoop(runs: number): number {
  const { start, actions, afterAction, won, lost } = boss.spec({}) as unknown as BossRules;
  const random = randomSource();
  const turn = {
    roll: (least: number, most: number) => least + Math.floor(random() * (most - least + 1)),
    pick(items: unknown[], weights: number[]) {
      let left = random() * (weights[0] + weights[1] + weights[2]);
      let at = 0;
      for (; left >= weights[at]; at++) left -= weights[at];
      return items[at];
    },
  };
  let wins = 0;
  for (let run = 0; run < runs; run++) {
    const s = { ...start, hp: [...start.hp] };
    while (!won(s) && !lost(s)) {
      const move = ruleOfThumb(s);
      if (HEALS.includes(move)) actions.heal.action.apply(s, HEALS.indexOf(move), turn);
      else actions[move].apply(s, turn);
      for (let at = 0; at < afterAction.length && !won(s) && !lost(s); at++) afterAction[at](s, turn);
    }
    if (won(s)) wins++;
  }
  return wins / runs;
}

/** The rules and the strategy, rewritten together as one loop on local variables. */
export function bossByHand(runs: number): number {
  const random = randomSource();
  const around = (mean: number): number => {
    const least = Math.round(mean * 0.8);
    return least + Math.floor(random() * (Math.round(mean * 1.2) - least + 1));
  };
  const hp = [0, 0, 0];
  let wins = 0;
  for (let run = 0; run < runs; run++) {
    for (let hero = 0; hero < 3; hero++) hp[hero] = MAX_HP[hero];
    let [hydra, mana, marks, fury, intent] = [3000, 60, 0, 0, 0];
    while (hydra > 0 && hp[0] + hp[1] + hp[2] > 0) {
      let shielded = false;
      for (let hero = 0; hero < 3 && hydra > 0; hero++) {
        if (hp[hero] === 0) continue;
        let damage = DAMAGE[hero];
        if (hero === 0 && intent === 0 && fury > 0) {
          shielded = true;
          continue;
        }
        if (hero === 1 && marks === 0 && mana >= 10 && hp[2] > 0) {
          marks = 3;
          continue;
        }
        if (hero === 2 && mana >= 10) {
          mana -= 10;
          let low = 2;
          while (low >= 0 && !(hp[low] > 0 && hp[low] < 100)) low--;
          if (low >= 0) {
            hp[low] = Math.min(MAX_HP[low], hp[low] + around(190));
            continue;
          }
          damage = 210;
        }
        hydra -= around(marks > 0 ? 1.5 * damage : damage);
        if (marks > 0) marks--;
      }
      if (hydra <= 0) break;
      const blow = 200 * (1 + fury / 5) * (shielded ? 0.5 : 1);
      if (intent === 2) fury = Math.min(5, fury + 1);
      else if (intent === 1) {
        for (let hero = 0; hero < 3; hero++) if (hp[hero] > 0) hp[hero] = Math.max(0, hp[hero] - around(blow * 0.45));
      } else {
        let aim = Math.floor(random() * 3);
        if (hp[aim] === 0) aim = hp[0] > 0 ? 0 : hp[1] > 0 ? 1 : 2;
        hp[aim] = Math.max(0, hp[aim] - around(blow));
      }
      const next = random();
      intent = next < 0.5 ? 0 : next < 0.8 ? 1 : 2;
    }
    if (hydra <= 0) wins++;
  }
  return wins / runs;
}
