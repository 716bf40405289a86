import type { Fields, Preference, State, Suggestion } from '@turnwise/core';
import {
  declaredPreferences,
  digitsUnder,
  type Inversions,
  type Preferences,
  Rules,
  rankableFields,
  runSearch,
  Search,
  type Survey,
  withPreferences,
} from '@turnwise/core/internal';

const LEAST_PATIENCE_MS = 2000;

/** The preferences that could join the declared ones, which must be true. Each is tested with those before it. */
export function* suggestPrefer(survey: Survey, inversions: Inversions): Generator<Suggestion> {
  const { state } = survey.rules;
  const declared = declaredPreferences(state);
  const accepted = new Map(declared);
  // A hint whose search takes longer than the whole check did is no help, whatever it saves.
  const patience = Math.max(LEAST_PATIENCE_MS, survey.search.budget.clock.elapsed);
  let stored: number | undefined;

  for (const field of rankableFields(state).keys()) {
    if (declared.has(field)) continue;
    const adding = (base: Preferences, prefer: Preference) => new Map(base).set(field, prefer);
    const held = (['more', 'less'] as const).filter((prefer) =>
      inversions.isFree(digitsUnder(state, adding(accepted, prefer))),
    );
    if (held.length === 0) continue;

    stored ??= storedUnder(survey, declared, Infinity);
    const counts = held.map((prefer) => storedUnder(survey, adding(declared, prefer), patience));
    const fewest = Math.min(...counts);
    if (fewest === Infinity || stored === Infinity) continue;
    // Where both directions hold, the field made no difference to any value. That is worth reporting only if it saves states.
    if (held.length === 2 && fewest >= stored) continue;
    const prefer = held[counts.indexOf(fewest)];
    accepted.set(field, prefer);
    yield { field, prefer, stored, saved: Math.max(0, stored - fewest) };
  }
}

/** The states that `solve` stores under these preferences, or Infinity if it meets a limit. */
function storedUnder(survey: Survey, preferences: Preferences, patience: number): number {
  const { spec, state } = survey.rules;
  const { fields } = withPreferences(state, preferences) as { fields: Fields<State> };
  const limits = survey.remainingLimits();
  const timeLimit = Math.min(patience, limits.timeLimit ?? Infinity);
  const result = runSearch(new Search(new Rules({ ...spec, state: fields }), { ...limits, timeLimit }));
  return result.status === 'stopped' ? Infinity : result.stats.stored;
}
