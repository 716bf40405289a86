import { defineSpec, type GameSpec, int, play, showValue, solve } from 'turnwise';
import { count } from '../ui/words';
import { correct, type Mark, notYet, wrongExport } from './mark';

const wanted = defineSpec({
  state: { hp: int(0, 20), troll: int(0, 20) },
  start: { hp: 20, troll: 20 },
  actions: {
    stab: {
      apply(s) {
        s.troll -= 3;
      },
    },
    lunge: {
      when: (s) => s.hp > 10,
      apply(s) {
        s.troll -= 7;
        s.hp -= 2;
      },
    },
  },
  afterAction(s) {
    s.hp -= 4;
  },
  won: (s) => s.troll <= 0,
  lost: (s) => s.hp <= 0,
});

type Fight = GameSpec<typeof wanted.start>;

function outlook(fight: Fight, from = fight.start): string {
  const { value } = solve(fight, { from });
  return value === undefined ? 'cannot be won' : `takes ${count(value, 'turn')}`;
}

const canLunge = (fight: Fight, state: Fight['start']): boolean =>
  play(fight)
    .moves(state)
    .some(({ action }) => action === 'lunge');

export function markLunge(answer: unknown): Mark {
  const spec = answer as Fight;
  if (!spec?.actions) return wrongExport('a spec', answer);
  const { hp: startHp, troll: startTroll } = spec.start ?? {};
  if (startHp !== wanted.start.hp || startTroll !== wanted.start.troll) {
    return notYet(
      `The fight must still start at ${showValue(wanted.start)}, but yours starts at ${showValue(spec.start)}.`,
    );
  }
  if (!spec.actions.lunge) return notYet(`There is no action called lunge, and the fight ${outlook(spec)}.`);
  for (let hp = 1; hp <= 20; hp++) {
    for (let troll = 1; troll <= 20; troll++) {
      const state = { hp, troll };
      const place = `With hp ${hp} and the troll at ${troll}`;
      const isLegal = canLunge(wanted, state);
      if (canLunge(spec, state) !== isLegal)
        return notYet(`${place}, lunge should ${isLegal ? 'be' : 'not be'} legal.`);
      const [got, right] = [outlook(spec, state), outlook(wanted, state)];
      if (got !== right) return notYet(`${place}, your fight ${got}, but the one described ${right}.`);
    }
  }
  const plan = solve(spec).plan?.map(({ label }) => label) ?? [];
  return correct(`Your rules give the right answer from all 400 states. The best plan is ${plan.join(', ')}.`);
}
