import { check, formatCheck, int, type Preference, solve } from 'turnwise';
import { berserker } from '../games/berserker';
import { correct, type Mark, notYet, wrongExport } from './mark';

const FIELDS = ['hp', 'bombs', 'troll'] as const;
type Preferences = Partial<Record<(typeof FIELDS)[number], Preference>>;

function withPreferences({ hp, bombs, troll }: Preferences) {
  const state = {
    hp: int(0, 30, { prefer: hp }),
    bombs: int(0, 3, { prefer: bombs }),
    troll: int(0, 60, { prefer: troll }),
  };
  return { ...berserker, state };
}

export function markPreferences(answer: unknown): Mark {
  const given = answer as Preferences;
  if (typeof given !== 'object' || !given || Object.keys(given).some((name) => !(name in berserker.state))) {
    return wrongExport(`an object with some of ${FIELDS.join(', ')}`, answer);
  }
  const report = check(withPreferences(given));
  if (report.status !== 'passed') return notYet('check has refuted a hint.', formatCheck(report));

  const holds = (field: string, prefer: Preference) => check(withPreferences({ [field]: prefer })).status === 'passed';
  const missing = FIELDS.filter((field) => !given[field] && (holds(field, 'more') || holds(field, 'less')));
  if (missing.length > 0) return notYet(`What you claim is true, but there is more: ${missing.length} still to find.`);
  const [before, after] = [berserker, withPreferences(given)].map((spec) => solve(spec).stats.expanded);
  return correct(`Those are all the true hints. The search expands ${after} states in place of ${before}.`);
}
