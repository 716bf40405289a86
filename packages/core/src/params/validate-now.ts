import type { StandardSchemaV1 } from '@standard-schema/spec';
import { TurnwiseError } from '../spec/errors';

/** Runs a schema, and refuses an asynchronous one. */
export function validateNow<Output>(
  schema: StandardSchemaV1<unknown, Output>,
  given: unknown,
): StandardSchemaV1.Result<Output> {
  const result = schema['~standard'].validate(given);
  if (!(result instanceof Promise)) return result;
  result.catch(() => {});
  // zod answers with a promise whenever a transform throws, and only its own method gives the error at once.
  try {
    (schema as { safeParse?(given: unknown): unknown }).safeParse?.(given);
  } catch (error) {
    if (!/\bPromise\b|\basync/i.test(String(error))) throw error;
  }
  throw new TurnwiseError("A game's params schema must be synchronous.");
}
