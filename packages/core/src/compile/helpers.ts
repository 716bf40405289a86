import { TurnwiseError } from '../spec/errors';
import { isAsDeclared } from '../spec/field-order';
import { describeMisfit } from '../spec/misfit';
import { Codec, digitSizes, maskFor } from './codec';
import { ItemWatch } from './item-watch';

/** All that generated code calls, apart from its job and the user's rules. */
export const helpers = {
  Codec,
  describeMisfit,
  digitSizes,
  isAsDeclared,
  ItemWatch,
  maskFor,
  fault: new TurnwiseError('a value that does not fit'),
  countKeys(record: unknown): number {
    return typeof record === 'object' && record !== null ? Object.keys(record).length : -1;
  },
  /** Whether an object that a step has returned may be meant as the new state. The checker judges that. */
  mayBeState(result: object | null, state: object): boolean {
    if (result === null || result === state || Array.isArray(result)) return false;
    for (const name in result) return name in state;
    return result instanceof Promise;
  },
};
