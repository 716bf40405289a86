import type { Case } from '../case';
import { analyses } from './analyses';
import { arrays } from './arrays';
import { audit } from './audit';
import { dice } from './dice';
import { foreign } from './foreign';
import { hidden } from './hidden';
import { opponents } from './opponents';
import { paths } from './paths';
import { rounds } from './rounds';
import { sampling } from './sampling';
import { scores } from './scores';
import { smallSolves } from './small-solves';
import { threads } from './threads';

/** The tables, by title. A whole run should stay under ten minutes, so keep a case's largest size near two seconds. */
export const areas: Readonly<Record<string, readonly Case[]>> = {
  'Cheapest plans': paths,
  'Arrays and records': arrays,
  Scores: scores,
  Dice: dice,
  Opponents: opponents,
  'Both sides at once': rounds,
  'Hidden information': hidden,
  'Too large to prove': sampling,
  'Games as they are': foreign,
  Threads: threads,
  Analyses: analyses,
  'Many small solves': smallSolves,
  'The audit': audit,
};
