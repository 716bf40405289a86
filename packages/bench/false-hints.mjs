// How many false hints the audit catches in games that are too large to test whole. Run it from the root, after a build.
//   node packages/bench/false-hints.mjs [games of each kind]
import { AuditError, array, each, int, solve } from '../../dist/index.js';

const GAMES = Number(process.argv[2] ?? 12);
/** A game counts as large if a search without hints stores this many states. */
const LARGE = 100_000;

let seed = 1;
function between(min, max) {
  seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
  return min + ((seed >>> 8) % (max - min + 1));
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** A hero against three foes, each with its own bite. A bomb can be thrown only on the first turn. */
function fight(kind) {
  const size = { turns: 16, score: 13, dice: 10 }[kind];
  const foes = [0, 1, 2].map(() => between(size, size + (size >> 1)));
  const bites = [1, between(1, 2), between(2, 3)];
  const swings = [between(1, 2), between(2, 3), between(4, 5), 1];
  const [blast, bomb, hp] = [between(7, 9), between(5, 8), between(5, 6) * size];
  const hurt = (s, foe, damage) => {
    s.foes[foe] = Math.max(0, s.foes[foe] - damage);
  };
  const isAlive = (s, foe) => s.foes[foe] > 0;
  const spec = {
    state: { hp: int(0, hp), mana: int(0, 4), rage: int(0, 3), foes: array(3, int(0, 2 * size)) },
    start: { hp, mana: 0, rage: 0, foes },
    actions: {
      hit: each(3, {
        when: isAlive,
        apply(s, foe, turn) {
          hurt(s, foe, kind === 'dice' && turn.chance(0.3) ? 0 : swings[s.rage]);
          s.rage = (s.rage + 1) % 4;
          s.mana = Math.min(4, s.mana + 1);
        },
      }),
      blast: each(3, {
        when: (s, foe) => s.mana >= 3 && isAlive(s, foe),
        apply(s, foe) {
          s.mana -= 3;
          hurt(s, foe, blast);
        },
      }),
      bomb: {
        when: (s) => s.hp === hp,
        apply(s) {
          s.hp -= 3;
          for (const foe of [0, 1, 2]) hurt(s, foe, bomb);
        },
      },
    },
    afterAction(s) {
      for (const foe of [0, 1, 2]) if (isAlive(s, foe)) s.hp -= bites[foe];
    },
    won: (s) => sum(s.foes) === 0,
    lost: (s) => s.hp <= 0,
    ...(kind === 'score' && { objective: 'maxScore', score: (s) => s.hp }),
    ...(kind === 'dice' && {
      objective: 'maxScore',
      chance: true,
      lost: undefined,
      ended: (s) => s.hp <= 0,
      score: (s) => s.hp,
    }),
  };
  /** A bound for a hero who deals `damage` a turn. */
  const boundAt = (damage) => {
    const turns = (s) => Math.ceil(sum(s.foes) / damage);
    return { bound: kind === 'turns' ? turns : (s) => Math.max(-9, s.hp - 3 * (turns(s) - 1)) };
  };
  return { spec, boundAt, swings, blast };
}

const preferring = (spec, field, prefer) => ({ state: { ...spec.state, [field]: { ...spec.state[field], prefer } } });

const mistakes = {
  'bound forgets the blast': ({ boundAt, swings }) => boundAt(Math.max(...swings)),
  'bound takes the mean blow': ({ boundAt }) => boundAt(3),
  'bound forgets the bomb': ({ boundAt, blast }) => boundAt(blast),
  'bound rules out an opening move': ({ spec, boundAt }) => {
    const { bound } = boundAt(1000);
    const followsBomb = (s) => s.mana + s.rage === 0 && s.hp < spec.start.hp && s.hp >= spec.start.hp - 9;
    return { bound: (s) => (followsBomb(s) ? (spec.objective ? -1000 : 1000) : bound(s)) };
  },
  'prefer on a meter that wraps': ({ spec }) => preferring(spec, 'rage', 'more'),
  'prefer the wrong way': ({ spec }) => preferring(spec, 'mana', 'less'),
  'canonical sorts unlike foes': () => ({ canonical: (s) => void s.foes.sort((a, b) => a - b) }),
};

const tallies = {};
for (const kind of ['turns', 'score', 'dice']) {
  for (let count = 0; count < GAMES; ) {
    const gameSeed = seed;
    const truth = solve(fight(kind, 'plain').spec, { audit: false });
    if (truth.stats.stored < LARGE) continue;
    count++;
    for (const [name, plant] of Object.entries(mistakes)) {
      if (kind === 'dice' && name.startsWith('prefer')) continue;
      seed = gameSeed;
      const game = fight(kind);
      const spec = { ...game.spec, ...plant(game) };
      const trusting = solve(spec, { audit: false }).value;
      const isWrong = trusting !== truth.value && !(Math.abs(trusting - truth.value) < 1e-6);
      let isCaught = false;
      try {
        solve(spec);
      } catch (error) {
        if (!(error instanceof AuditError)) throw error;
        isCaught = true;
      }
      for (const row of [name, kind, 'all']) {
        tallies[row] ??= { planted: 0, caught: 0, 'changed the answer': 0, 'caught of those': 0 };
        tallies[row].planted++;
        tallies[row].caught += isCaught;
        tallies[row]['changed the answer'] += isWrong;
        tallies[row]['caught of those'] += isWrong && isCaught;
      }
    }
  }
}
console.table(tallies);
