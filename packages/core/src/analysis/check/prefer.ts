import { runSearch } from '../../engines/solve';
import { Search } from '../../search/search';
import type { Fields, Preference } from '../../spec/fields';
import type { State } from '../../spec/game-spec';
import { Rules } from '../../spec/rules';
import type { Inversions } from './inversions';
import { declaredPreferences, digitsUnder, type Preferences, rankableFields, withPreferences } from './preferences';
import type { Problem, Suggestion } from './report';
import type { Survey } from './survey';

const LEAST_PATIENCE_MS = 2000;

/** One problem for each field whose `prefer` is false alone, and one for the rest if they are false only together. */
export function refutePrefer(survey: Survey, inversions: Inversions): Problem[] {
  const { state } = survey.rules;
  const holds = (claim: Preferences) => inversions.isFree(digitsUnder(state, claim));
  const refute = (claim: Preferences): Problem[] => {
    const found = inversions.earliest(digitsUnder(state, claim));
    if (!found) return [];
    const witnesses = [survey.witness(found.favoured), survey.witness(found.dropped)];
    return [{ kind: 'prefer', message: describe(claim), fields: [...claim.keys()], witnesses }];
  };

  const rest = new Map(declaredPreferences(state));
  if (holds(rest)) return [];
  const problems = [...rest].flatMap(([field, prefer]) => {
    const alone = refute(new Map([[field, prefer]]));
    if (alone.length > 0) rest.delete(field);
    return alone;
  });
  if (holds(rest)) return problems;

  // Name only the fields that it takes.
  for (const [field, prefer] of [...rest]) {
    rest.delete(field);
    if (holds(rest)) rest.set(field, prefer);
  }
  return [...problems, ...refute(rest)];
}

function describe(claim: Preferences): string {
  const hints = [...claim].map(([field, prefer]) => `'${prefer}' on ${field}`).join(' and ');
  const edge = [...claim].map(([field, prefer]) => `${prefer} ${field}`).join(' and ');
  return `prefer: ${hints} ${claim.size > 1 ? 'are false together' : 'is false'}. A has ${edge} than B, with all else equal, and yet A is worse.`;
}

/** The preferences that could join the declared ones, which must be true. Each is tested with those before it. */
export function* suggestPrefer(survey: Survey, inversions: Inversions): Generator<Suggestion> {
  const { state } = survey.rules;
  const declared = declaredPreferences(state);
  const accepted = new Map(declared);
  // A hint whose search takes longer than the whole check did is no help, whatever it saves.
  const patience = Math.max(LEAST_PATIENCE_MS, survey.search.clock.elapsed);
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
    // Where both directions hold, the field made no difference to any value. That is news only if it saves states.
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
