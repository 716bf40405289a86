import { showValue } from 'turnwise';

/** What the page says of a reader's answer. */
export interface Mark {
  readonly passed: boolean;
  readonly message: string;
  /** A report, shown as it is. */
  readonly detail?: string;
}

export const correct = (message: string): Mark => ({ passed: true, message });
export const notYet = (message: string, detail?: string): Mark => ({ passed: false, message, detail });
export const wrongExport = (wanted: string, got: unknown): Mark =>
  notYet(`The default export must be ${wanted}, but it is ${showValue(got)}.`);
