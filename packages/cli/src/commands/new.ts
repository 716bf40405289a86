import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, parse } from 'node:path';
import { EXIT, InputError, UsageError } from '../errors';
import { print } from '../terminal/output';
import { table } from '../terminal/table';
import { colors, safeText } from '../terminal/text';

/** Needs no type annotation, so it is JavaScript too. */
const template = (
  name: string,
): string => `// A hero against an ogre. Change a rule, then ask turnwise what it does to the fight.
import { defineGame, defineSpec, each, int } from 'turnwise';

const spells = [
  { name: 'spark', mana: 3, damage: 7 },
  { name: 'bolt', mana: 8, damage: 15 },
];

export default defineGame({
  name: ${JSON.stringify(name).replace(/^"([\w -]*)"$/, "'$1'")},

  // The numbers to balance, with their defaults. Change one with --set, or try many with sweep --vary.
  params: { heroHp: 30, ogreHp: 50, ogreDamage: 5 },

  spec: ({ heroHp, ogreHp, ogreDamage }) =>
    defineSpec({
      // All that can change during the fight, each with its range.
      state: { hp: int(0, heroHp), mana: int(0, 12), ogre: int(0, ogreHp) },
      start: { hp: heroHp, mana: 12, ogre: ogreHp },

      // A turn is one action. \`when\` says if it is legal, and \`apply\` changes the state in place.
      actions: {
        stab: {
          apply(s) {
            s.ogre -= 4;
          },
        },
        // \`each\` makes one move per item.
        cast: each(spells, {
          when: (s, spell) => s.mana >= spell.mana,
          apply(s, spell) {
            s.mana -= spell.mana;
            s.ogre -= spell.damage;
          },
        }),
        heal: {
          when: (s) => s.mana >= 4,
          apply(s) {
            s.mana -= 4;
            s.hp = Math.min(heroHp, s.hp + 14);
          },
        },
      },

      // The ogre strikes back, and some mana returns. For dice, add \`chance: true\` and \`objective: 'winChance'\`,
      // and write \`afterAction(s, turn)\` with \`turn.roll(1, ogreDamage)\`.
      afterAction(s) {
        s.hp -= ogreDamage;
        s.mana = Math.min(12, s.mana + 1);
      },

      // Tested after every action and step. Best play is the win in the fewest turns.
      won: (s) => s.ogre <= 0,
      lost: (s) => s.hp <= 0,
    }),
});
`;

export function run([name]: string[]): number {
  if (/(^|[/\\])\.*$/.test(name)) throw new UsageError(`"${name}" is no name for a file. Try: turnwise new ogre`);
  const file = /\.m?[jt]s$/.test(name) ? name : `${name}.ts`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, template(parse(file).name), { flag: 'wx' });
  } catch (cause) {
    const { code, syscall, message } = cause as NodeJS.ErrnoException;
    const exists = code === 'EEXIST' && syscall === 'open';
    const problem = exists
      ? `${file} already exists, and is left as it is. Pick another name.`
      : `Cannot write ${file}: ${message}`;
    throw new InputError(problem, { cause });
  }

  const word = safeText(/^[\w./\\:-]+$/.test(file) ? file : JSON.stringify(file));
  const next = [
    [`solve ${word}`, 'the best plan'],
    [`play ${word}`, 'try it by hand'],
    [`explain ${word}`, 'which moves matter'],
    [`sweep ${word} --vary ogreHp=30..90:5 --vary ogreDamage=2..9`, 'a heat map'],
  ];
  const rows = next.map(([command, about]) => [`  ${colors.dim(`${about}:`)}`, `turnwise ${command}`]);
  print(`Wrote ${safeText(file)}. Next:\n\n${table(undefined, rows)}`);
  return EXIT.ok;
}
