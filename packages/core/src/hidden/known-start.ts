// Both sides know where play begins, so a secret in that state would be none.
import { FIRST_STATE } from '../search/graph/state-registry';
import type { Topology } from '../search/graph/topology';
import { sidesIn, viewOf } from '../spec/ask';
import { RuleError, TurnwiseError } from '../spec/errors';
import type { State } from '../spec/game-spec';
import { comparable } from '../spec/opaque-fields';
import { startOf } from '../spec/outcomes';
import type { Rules } from '../spec/rules';

/** Throws if `view` hides any part of `from`. */
export function refuseSecretStart(rules: Rules, from: State | undefined): void {
  const { state, ending } = startOf(rules, from);
  if (!from || ending || hiddenParts(rules, state).length === 0) return;
  throw new TurnwiseError(
    'Option from gives a state that view hides a part of, and to begin there would tell both sides all of it. Play from the start, and ask the policy with (view, past).',
  );
}

/**
 * Throws if `view` hides a part of `start` that is the same all through a whole graph. A part that changes may be a
 * placeholder for a deal, or a known position from which a side moves unseen.
 */
export function refuseFixedSecret(graph: Topology): void {
  const { problem, budget } = graph.search;
  const { rules, from } = problem;
  if (from) return;
  const atStart = partsOf(rules, rules.start);
  let fixed: string[] | undefined;
  for (let node = FIRST_STATE; node < graph.size && fixed?.length !== 0; node++) {
    if (!graph.isState(node)) continue;
    budget.clock.tick(1);
    const state = graph.stateOf(node);
    const parts = partsOf(rules, state);
    // `view` need not cope with `start`, where nothing is dealt yet.
    fixed = (fixed ?? hiddenParts(rules, state)).filter((path) => parts.get(path) === atStart.get(path));
  }
  if (!fixed?.length) return;
  throw new RuleError(
    `view hides ${fixed[0]}, but it never changes from its value in start, which both sides know. Start it at the value that view gives it, and roll the secret in play, as in beforeAction.`,
    undefined,
  );
}

function hiddenParts(rules: Rules, state: State): string[] {
  const views = sidesIn(rules).map((side) => partsOf(rules, viewOf(rules, state, side)));
  return [...partsOf(rules, state)].flatMap(([path, text]) =>
    views.every((view) => view.get(path) === text) ? [] : path,
  );
}

/** A state's values as text, by paths such as `foes.weakness`. The places of a list share a path, as some may go unused. */
function partsOf(rules: Rules, state: State): Map<string, string> {
  const parts = new Map<string, string>();
  const add = (value: unknown, path: string): void => {
    const isLeaf = typeof value !== 'object' || value === null;
    parts.set(path, `${parts.get(path) ?? ''} ${isLeaf ? JSON.stringify(value) : Object.keys(value).length}`);
    if (isLeaf) return;
    for (const [key, inner] of Object.entries(value)) add(inner, Array.isArray(value) ? path : `${path}.${key}`);
  };
  for (const [name, value] of Object.entries(comparable(state, rules.opaque))) add(value, name);
  return parts;
}
