import { fileURLToPath } from 'node:url';
import { type Engine, engines, TurnwiseError, unknownName } from '@turnwise/core';
import { refuse } from '@turnwise/core/internal';
import { MOST_THREADS } from '../command-line/quantities';
import type { GameSource } from '../threads/protocol';
import type { ModuleName, ThreadOptions } from './types';

export interface CallOptions extends ThreadOptions {
  readonly onProgress?: (progress: never) => void;
  readonly engine?: Engine | ModuleName;
  readonly strategy?: ModuleName;
  readonly opponent?: ModuleName;
}

/** A call's options, as data that can pass to its thread. */
export interface CallRequest {
  readonly threads: number | undefined;
  readonly options: Readonly<Record<string, unknown>>;
  /** With a signal: 1 once it is aborted. */
  readonly aborted: Int32Array | undefined;
  readonly wantsProgress: boolean;
}

const OWN = ['params', 'threads', 'signal', 'onProgress'];

/** Checks a call's arguments, and puts them as data. Core checks the options in `names` when it gets them. */
export function requestFor(
  module: ModuleName,
  given: CallOptions,
  names: readonly string[],
): [GameSource, CallRequest] {
  if (typeof given !== 'object' || given === null) refuse('The options', given, 'an object');
  for (const name in given) {
    if (!names.includes(name) && !OWN.includes(name)) throw unknownName('option', name, [...OWN, ...names]);
  }
  const { params = {}, threads, signal, onProgress, ...rest } = given;
  if (threads !== undefined && !(Number.isInteger(threads) && threads >= 1 && threads <= MOST_THREADS)) {
    refuse('Option threads', threads, `a whole number from 1 to ${MOST_THREADS}`);
  }
  if (signal !== undefined && typeof signal?.addEventListener !== 'function')
    refuse('Option signal', signal, 'an AbortSignal');
  if (onProgress !== undefined && typeof onProgress !== 'function')
    refuse('Option onProgress', onProgress, 'a function');

  const game = { source: sourceOf('The game', module), params };
  const options: Record<string, unknown> = rest;
  if (rest.engine !== undefined) options.engine = engineSource(rest.engine);
  for (const side of ['strategy', 'opponent'] as const) {
    if (rest[side] !== undefined) options[side] = sourceOf(`Option ${side}`, rest[side]);
  }
  try {
    structuredClone([params, options]);
  } catch (cause) {
    throw new TurnwiseError(
      `Parameters and options go to another thread, so they must be plain data: ${(cause as Error).message}`,
    );
  }
  const aborted = signal && new Int32Array(new SharedArrayBuffer(4));
  return [game, { threads, options, aborted, wantsProgress: onProgress !== undefined }];
}

function sourceOf(what: string, name: unknown): string {
  if (typeof name !== 'string' && !(name instanceof URL)) {
    refuse(what, name, 'the path or the URL of its module, because functions cannot pass to another thread');
  }
  return String(name).startsWith('file:') ? fileURLToPath(name) : String(name);
}

function engineSource(engine: Engine | ModuleName): string {
  return engines.find((builtIn) => builtIn === engine)?.name ?? sourceOf('Option engine', engine);
}
