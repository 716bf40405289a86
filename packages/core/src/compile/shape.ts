import type { Encoding } from '../spec/fields';
import { lookoutPeriodOf } from '../spec/plain-records';
import { TurnRecorder } from '../spec/recorder';
import { evaluate } from './evaluate';
import { helpers } from './helpers';
import { interpretedMachine } from './interpreted-machine';
import type { Job, Machine } from './machine';
import { machineSource } from './machine-source';
import { listFields } from './parts';
import { Signature } from './signature';

type Factory = (job: Job, fields: Encoding[], turn: TurnRecorder, tools: typeof helpers) => Machine;

const MAX_SHAPES = 64;

/** The most recently used first. */
const known: Shape[] = [];

/**
 * All that the specs of one game share, whatever its parameters: the kinds of its fields and the text of its rules.
 * They share one generated function, which V8 then optimises once. Another game gets its own, so that no call site
 * ever sees two different rules.
 */
export class Shape {
  /** How many searches have had this shape. */
  searches = 0;
  readonly lookoutPeriod: number;
  private factory: Factory | undefined = undefined;
  private lookoutFactory: Factory | undefined = undefined;

  private constructor(
    private readonly signature: readonly unknown[],
    { rules, isUnread }: Job,
  ) {
    this.lookoutPeriod = isUnread ? Infinity : lookoutPeriodOf(rules);
  }

  static of(job: Job): Shape {
    const signature = Signature.of(job, known[0]?.signature ?? []);
    if (signature === known[0]?.signature) return known[0];
    const isSame = (shape: Shape): boolean =>
      shape.signature.length === signature.length && shape.signature.every((part, at) => part === signature[at]);
    const at = known.findIndex(isSame);
    known.unshift(at < 0 ? new Shape(signature, job) : known.splice(at, 1)[0]);
    if (known.length > MAX_SHAPES) known.pop();
    return known[0];
  }

  /** A machine whose code all specs of this shape share. */
  sharedMachine(job: Job): Machine {
    this.factory ??= generateFactory(job, false);
    return instantiate(this.factory, job);
  }

  /** The same on watched records, for a `Lookout`. */
  lookoutMachine(job: Job): Machine {
    this.lookoutFactory ??= generateFactory({ ...job, isLookout: true }, false);
    return instantiate(this.lookoutFactory, job);
  }
}

/** A machine with code of its own, so that V8 may treat its ranges, rules and arrays as constants. */
export function privateMachine(job: Job): Machine {
  return instantiate(generateFactory(job, true), job);
}

function instantiate(factory: Factory | undefined, job: Job): Machine {
  if (!factory) return interpretedMachine(job);
  return factory(job, listFields(job.rules.state), new TurnRecorder(job.rules), helpers);
}

function generateFactory(job: Job, fixed: boolean): Factory | undefined {
  return evaluate<Factory>(['job', 'fields', 'recorder', 'helpers'], machineSource(job, fixed));
}
