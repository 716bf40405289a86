import type { Session } from '../sandbox/session';
import type { Setup, Tasks } from '../worker/protocol';

/** A panel is made afresh for each Run, so its setup never changes. */
export interface PanelProps {
  session: Session;
  setup: Setup;
}

export type Answer<Name extends keyof Tasks> = ReturnType<Tasks[Name]> | undefined;
