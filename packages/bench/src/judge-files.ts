/** Writes one case, given a source of whole numbers from `min` to `max`. */
type Case = (between: (min: number, max: number) => number) => number[][];

const rows = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);

// biome-ignore format: one kind of file a line
export const judgeFiles = {
  longFights: (r) => doraemonCase(r(150, 250), r(20, 40), rows(r(30, 100), () => r(1, 4))),
  anyFights: (r) => doraemonCase(r(1, 250), r(1, 40), rows(r(1, 100), () => r(1, 10))),
  weakSkills: (r) => warcraftCase(r(1, 8), r(1, 4), rows(r(20, 100), () => [r(10, 100), r(1, 12)])),
  anySkills: (r) => warcraftCase(r(1, 5), r(1, 100), rows(r(1, 100), () => [r(1, 100), r(1, 100)])),
} satisfies Record<string, Case>;

function doraemonCase(maxHp: number, enemies: number, kills: number[]): number[][] {
  return [[maxHp, kills.length, enemies], kills];
}

function warcraftCase(manaRegen: number, bossDamage: number, skills: number[][]): number[][] {
  return [[skills.length, manaRegen, bossDamage], ...skills];
}

/** The text of a file, the same on every run. */
export function judgeFile(name: keyof typeof judgeFiles, count: number): string {
  let seed = count;
  const between = (min: number, max: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return min + (seed % (max - min + 1));
  };
  const textOf = (lines: number[][]) => lines.map((line) => `${line.join(' ')}\n`).join('');
  return rows(count, () => textOf(judgeFiles[name](between))).join('');
}
