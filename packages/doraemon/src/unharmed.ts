import type { Battle } from './params';

/** In a shorter battle, or for a larger table, filling it takes longer than it saves. */
const LONG_BATTLE = 7;
const MOST_CELLS = 2 ** 16;
/** The sp that a turn gives. */
const GAIN = { usual: 2, most: 3 };

/** A number of turns that a battle takes at least. */
export type Turns = (enemies: number, sp: number) => number;

/** The turns that Doraemon would need if he could not die. `rough` stands in where the table has no entry. */
export function turnsUnharmed(battle: Battle, rough: Turns): Turns {
  const length = rough(battle.enemies, 0);
  const columns = Math.min(battle.maxSp, GAIN.usual * length + GAIN.most) + 1;
  const width = length >= LONG_BATTLE && (battle.enemies + 1) * columns <= MOST_CELLS ? columns | 0 : 0;
  const table = new Array<number>(width === 0 ? 0 : (battle.enemies + 1) * width);
  if (width > 0) fill(table, width, battle, rough);
  return (left, sp) => (sp < width ? table[left * width + sp] : rough(left, sp));
}

/** A row for each number of enemies, and a column for each sp. The last columns may lead beyond the table, and are rough. */
function fill(table: number[], width: number, { enemies, maxSp, skillKills }: Battle, rough: Turns): void {
  const lastExact = width > maxSp ? maxSp : width - 1 - GAIN.most;
  table.fill(0, 0, width);
  const after = (left: number, sp: number): number => table[left * width + (sp < maxSp ? sp : maxSp)];
  // A skill that kills nobody leads back into its own row, which then takes a second pass.
  const passes = skillKills.includes(0) ? 2 : 1;

  for (let left = 1; left <= enemies; left++) {
    const [waitGain, strikeGain] = [left % 3, 1 + ((left - 1) % 3)];
    for (let sp = 0; sp < width; sp++) table[left * width + sp] = sp > lastExact ? rough(left, sp) : left;
    for (let pass = 0; pass < passes; pass++) {
      for (let sp = lastExact; sp >= 0; sp--) {
        const survivors = sp > 0 ? Math.max(0, (left - skillKills[sp - 1]) | 0) : left;
        const afterSkill = after(survivors, survivors % 3);
        const best = Math.min(after(left - 1, sp + strikeGain) | 0, after(left, sp + waitGain) | 0, afterSkill | 0);
        table[left * width + sp] = 1 + best;
      }
    }
  }
}
