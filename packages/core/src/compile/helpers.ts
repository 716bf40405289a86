import { TurnwiseError } from '../spec/errors';
import { isAsDeclared } from '../spec/field-order';
import { describeMisfit } from '../spec/misfit';
import { slips } from '../spec/watch';
import { Codec, digitSizes, maskFor } from './codec';
import { ItemWatch } from './item-watch';
import { additions, OwnRecords } from './own-records';

/** All that generated code calls, apart from its job and the user's rules. */
export const helpers = {
  additions,
  Codec,
  describeMisfit,
  digitSizes,
  isAsDeclared,
  ItemWatch,
  maskFor,
  OwnRecords,
  fault: new TurnwiseError('a value that does not fit'),
  countKeys(record: unknown): number {
    return typeof record === 'object' && record !== null ? Object.keys(record).length : -1;
  },
  /** An object that a step returns may be a new state. The audit has the interpreter judge that. */
  noteResult(result: object | null, state: object): void {
    if (result !== null && result !== state && !Array.isArray(result)) slips.count++;
  },
};
