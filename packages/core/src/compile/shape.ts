import type { Encoding } from '../spec/fields';
import { TurnRecorder } from '../spec/recorder';
import { evaluate } from './evaluate';
import { generatorSource } from './generator-source';
import { helpers } from './helpers';
import { interpretedGenerator } from './interpreted-generator';
import { OwnRecords } from './own-records';
import { listFields } from './parts';
import { Signature } from './signature';
import type { Job, SuccessorGenerator } from './successor-generator';

type GeneratorFactory = (
  job: Job,
  fields: Encoding[],
  turn: TurnRecorder,
  tools: typeof helpers,
  records: OwnRecords,
) => SuccessorGenerator;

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
  private factory: GeneratorFactory | undefined = undefined;

  private constructor(private readonly signature: readonly unknown[]) {}

  static of(job: Job): Shape {
    const signature = Signature.of(job, known[0]?.signature ?? []);
    if (signature === known[0]?.signature) return known[0];
    const isSame = (shape: Shape): boolean =>
      shape.signature.length === signature.length && shape.signature.every((part, at) => part === signature[at]);
    const at = known.findIndex(isSame);
    known.unshift(at < 0 ? new Shape(signature) : known.splice(at, 1)[0]);
    if (known.length > MAX_SHAPES) known.pop();
    return known[0];
  }

  /** A generator whose code all specs of this shape share. */
  sharedGenerator(job: Job): SuccessorGenerator {
    this.factory ??= generateFactory(job, false);
    return instantiate(this.factory, job);
  }
}

/** A generator with code of its own, so that V8 may treat its ranges, rules and arrays as constants. */
export function privateGenerator(job: Job): SuccessorGenerator {
  return instantiate(generateFactory(job, true), job);
}

/** A private generator for a job with a tracer. The interpreter cannot stand in for it, as the tracer would see nothing. */
export function tracedGenerator(job: Job): SuccessorGenerator | undefined {
  return generateFactory(job, true)?.(
    job,
    listFields(job.rules.state),
    new TurnRecorder(job.rules),
    helpers,
    new OwnRecords(),
  );
}

function instantiate(factory: GeneratorFactory | undefined, job: Job): SuccessorGenerator {
  if (!factory) return interpretedGenerator(job);
  const records = new OwnRecords();
  let generator = factory(job, listFields(job.rules.state), new TurnRecorder(job.rules), helpers, records);
  return (keys, from, to, keptRows) => {
    try {
      return generator(keys, from, to, keptRows);
    } catch (error) {
      if (!records.areFrozen()) throw error;
      // The interpreter makes new records for every outcome, so a helper may freeze them.
      generator = interpretedGenerator(job);
      job.out.winner = -1;
      return generator(keys, from, to, keptRows);
    }
  };
}

function generateFactory(job: Job, fixed: boolean): GeneratorFactory | undefined {
  return evaluate<GeneratorFactory>(
    ['job', 'fields', 'recorder', 'helpers', 'ownRecords'],
    generatorSource(job, fixed),
  );
}
