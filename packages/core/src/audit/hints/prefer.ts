import type { Inversions } from './inversions';
import { declaredPreferences, digitsUnder, type Preferences } from './preferences';
import type { Problem } from './report';
import type { Survey } from './survey';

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
