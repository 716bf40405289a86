// A solver for games with no dice, written straight from the meaning of a turn. It shares no code with core.

const endingOf = (spec, s) => ['won', 'lost', 'ended'].find((test) => spec[test]?.(s));

function runSteps(spec, from, stepsFor) {
  const state = structuredClone(from);
  let rejected = false;
  const turn = { gain() {}, reject: () => (rejected = true) };
  for (const step of stepsFor(state)) {
    step(state, turn);
    if (rejected) return undefined;
    if (endingOf(spec, state)) break;
  }
  return state;
}

export function firstState(spec) {
  return endingOf(spec, spec.start) ? spec.start : runSteps(spec, spec.start, () => [spec.beforeAction ?? []].flat());
}

export function movesOf(spec, state) {
  if (endingOf(spec, state)) return [];
  return Object.entries(spec.actions).flatMap(([name, entry]) => {
    const { when, cost = 1, apply } = entry.action ?? entry;
    const itemsIn = (s) => {
      const items = typeof entry.each === 'function' ? entry.each(s) : (entry.each ?? [undefined]);
      return Array.isArray(items) ? items : [...Array(items).keys()];
    };
    return itemsIn(state).flatMap((item, index) => {
      if (when && !when(state, item)) return [];
      const act = (s, turn) => (entry.action ? apply(s, itemsIn(s)[index], turn) : apply(s, turn));
      const next = runSteps(spec, state, () => [act, spec.afterAction ?? [], spec.beforeAction ?? []].flat());
      return next ? [{ name, index, next, cost: typeof cost === 'function' ? cost(state, item) : cost }] : [];
    });
  });
}

/** The number of states first reached at each depth, and each state's least cost to a win. */
export function naiveSolve(spec) {
  const found = new Map();
  const byDepth = [];
  for (let layer = [firstState(spec)]; ; ) {
    const fresh = layer.filter((s) => !found.has(JSON.stringify(s)) && found.set(JSON.stringify(s), movesOf(spec, s)));
    if (fresh.length === 0) break;
    byDepth.push(fresh.length);
    layer = fresh.flatMap((s) => found.get(JSON.stringify(s)).map((move) => move.next));
  }
  const values = new Map([...found.keys()].map((key) => [key, spec.won(JSON.parse(key)) ? 0 : Infinity]));
  for (let changed = true; changed; ) {
    changed = false;
    for (const [key, moves] of found) {
      const best = Math.min(values.get(key), ...moves.map((move) => move.cost + values.get(JSON.stringify(move.next))));
      changed ||= best < values.get(key);
      values.set(key, best);
    }
  }
  const costFrom = (s) => values.get(JSON.stringify(s));
  return { byDepth, costFrom, value: costFrom(firstState(spec)) };
}

/** Plays a plan by the naive rules. Returns its cost, or throws if a step differs or it does not win. */
export function replayPlan(spec, plan) {
  let state = firstState(spec);
  let total = 0;
  for (const step of plan) {
    const move = movesOf(spec, state).find(({ name, index }) => name === step.action && index === step.index);
    if (JSON.stringify(move?.next) !== JSON.stringify(step.state)) throw new Error(`${step.label} goes elsewhere`);
    total += move.cost;
    state = move.next;
  }
  if (!spec.won(state)) throw new Error('the plan does not win');
  return total;
}
