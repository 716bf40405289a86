import { DEFAULT_THRESHOLDS, THRESHOLDS, type Thresholds } from '../../src/search/thresholds';

/** Options to spread into those of a search. */
export const withThresholds = (changed: Partial<Thresholds>) => ({
  [THRESHOLDS]: { ...DEFAULT_THRESHOLDS, ...changed },
});
