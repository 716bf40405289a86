/** Writes one case, given a source of whole numbers from `min` to `max`. */
type Case = (between: (min: number, max: number) => number) => number[][];

const rows = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);

export const judgeFiles = {
  longFights: [
    10_000,
    (r) =>
      doraemonCase(
        r(150, 250),
        r(20, 40),
        rows(r(30, 100), () => r(1, 4)),
      ),
  ],
  anyFights: [
    30_000,
    (r) =>
      doraemonCase(
        r(1, 250),
        r(1, 40),
        rows(r(1, 100), () => r(1, 10)),
      ),
  ],
  weakSkills: [
    10_000,
    (r) =>
      warcraftCase(
        r(1, 8),
        r(1, 4),
        rows(r(20, 100), () => [r(10, 100), r(1, 12)]),
      ),
  ],
  anySkills: [
    50_000,
    (r) =>
      warcraftCase(
        r(1, 5),
        r(1, 100),
        rows(r(1, 100), () => [r(1, 100), r(1, 100)]),
      ),
  ],
  oneFight: [1, () => doraemonCase(60, 14, [1, 1, 4, 2, 6])],
} satisfies Record<string, [number, Case]>;

function doraemonCase(maxHp: number, enemies: number, kills: number[]): number[][] {
  return [[maxHp, kills.length, enemies], kills];
}

function warcraftCase(manaRegen: number, bossDamage: number, skills: number[][]): number[][] {
  return [[skills.length, manaRegen, bossDamage], ...skills];
}

/** The cases of a file, the same on every run. */
export function* casesOf(name: keyof typeof judgeFiles): Generator<string> {
  const [count, makeCase]: [number, Case] = judgeFiles[name];
  let seed = count;
  const between = (min: number, max: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return min + (seed % (max - min + 1));
  };
  for (let at = 0; at < count; at++)
    yield makeCase(between)
      .map((line) => `${line.join(' ')}\n`)
      .join('');
}
