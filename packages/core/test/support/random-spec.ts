// Seeded random games over every kind of field. Their rules are arbitrary but pure: each hashes the state.
import { array, bool, defineSpec, each, int, list, oneOf, record } from 'turnwise';

export function hash(text) {
  let bits = 2166136261;
  for (const character of text) bits = Math.imul(bits ^ character.charCodeAt(0), 16777619);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return (bits ^ (bits >>> 13)) >>> 0;
}

export function randomSource(seed) {
  let calls = 0;
  return (count) => hash(`${seed}/${calls++}`) % count;
}

const RANGES = [
  [0, 0],
  [0, 1],
  [-3, 3],
  [5, 260],
  [-(2 ** 31), 2 ** 31 - 1],
  [0, 2 ** 32 - 1],
  [2 ** 40, 2 ** 40 + 9],
  [-(2 ** 50), 2 ** 51],
];

export function randomField(random, depth = 0) {
  switch (random(depth < 2 ? 8 : 5)) {
    case 0:
      return bool();
    case 1:
      return oneOf(...['a', "it's", 7, null, 'a rather long choice'].slice(0, 1 + random(5)));
    case 5:
      return array(depth === 0 && random(8) === 0 ? 101 + random(9) : random(4), randomField(random, depth + 1));
    case 6:
      return list(random(4), randomField(random, depth + 1));
    case 7:
      return record(randomFields(random, depth + 1));
    default:
      return int(...RANGES[random(random(2) ? 4 : RANGES.length)]);
  }
}

export function randomFields(random, depth = 0) {
  const names = ['hp', 'a"b', 'length', 'x'].slice(0, 1 + random(4));
  return Object.fromEntries(names.map((name) => [name, randomField(random, depth)]));
}

export function randomValue(field, random) {
  switch (field.kind) {
    case 'bool':
      return random(2) === 1;
    case 'oneOf':
      return field.choices[random(field.choices.length)];
    case 'int':
      return [field.min, field.max, field.min + Math.floor(((field.max - field.min) * random(1000)) / 1000)][random(3)];
    case 'record':
      return Object.fromEntries(Object.entries(field.fields).map(([name, part]) => [name, randomValue(part, random)]));
    default:
      return Array.from({ length: field.kind === 'list' ? random(field.length + 1) : field.length }, () =>
        randomValue(field.item, random),
      );
  }
}

/** Makes `target` equal to `source`: here by editing in place, there by assigning a new array or object. */
function become(target, source, style) {
  if (Array.isArray(target)) target.reverse().splice(source.length);
  for (const key of Object.keys(source)) {
    const editable = typeof target[key] === 'object' && target[key] !== null && (style + key.length) % 3 > 0;
    if (editable) become(target[key], source[key], style + 1);
    else target[key] = structuredClone(source[key]);
  }
}

export function randomSpec(seed, { chance = false, opponent = false, objective = 'minCost' } = {}) {
  const random = randomSource(seed);
  const state = randomFields(random);
  const pool = Array.from({ length: 4 + random(14) }, () => randomValue(record(state), random));
  const pick = (s, salt, count) => hash(`${seed}${salt}${JSON.stringify(s)}`) % count;
  const move = (s, salt, turn) => {
    const luck = chance && pick(s, `dice${salt}`, 2) ? turn.roll(1, 2) + turn.pick([0, 5, 9], [1, 0, 2]) : 0;
    turn.gain(pick(s, `gain${salt}`, 4) - 3);
    become(s, pool[pick(s, `${salt}${luck}`, pool.length)], pick(s, salt, 3));
  };
  const equalCosts = random(2) === 0;
  const action = (name) => {
    const kind = random(4);
    const cost = equalCosts ? 2 : [0, 3, 0.25, (s) => pick(s, `cost${name}`, 4)][random(4)];
    const when = random(2) ? (s, item) => pick(s, `when${name}${item}`, 4) > 0 : undefined;
    if (kind >= 2) {
      const items = [
        [1, 2, 3].slice(random(4)),
        (s) => [4, 5, 6].slice(pick(s, name, 4)),
        random(3),
        (s) => pick(s, name, 3),
      ][random(4)];
      return each(items, { cost, when, apply: (s, item, turn) => move(s, name + item, turn) });
    }
    return { cost, when, apply: (s, turn) => (kind && pick(s, name, 3) === 0 ? turn.reject() : move(s, name, turn)) };
  };
  const steps = (name) =>
    Array.from({ length: random(3) }, (_, at) => (s, turn) => {
      if (pick(s, name + at, 3) === 0) move(s, name + at, turn);
    });
  const isOpponentTurn = (s) => pick(s, 'whose', 3) === 0;

  return defineSpec({
    state,
    start: pool[0],
    objective,
    chance,
    actions: {
      ...Object.fromEntries(['a', 'b', 'c'].slice(random(2)).map((name) => [name, action(name)])),
      ...(opponent && { pass: { when: isOpponentTurn, apply: (s, turn) => move(s, 'pass', turn) } }),
    },
    beforeAction: steps('before'),
    afterAction: steps('after'),
    won: (s) => pick(s, 'won', 9) === 0,
    lost: (s) => pick(s, 'lost', 14) === 0,
    ended: random(2) ? (s) => pick(s, 'ended', 14) === 0 : undefined,
    score: objective === 'maxScore' ? (s) => pick(s, 'score', 20) : undefined,
    isOpponentTurn: opponent ? isOpponentTurn : undefined,
  });
}
