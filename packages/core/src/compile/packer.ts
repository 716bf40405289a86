import type { Encoding } from '../spec/fields';
import type { State } from '../spec/game-spec';
import { describeMisfit } from '../spec/misfit';
import type { Codec } from './codec';
import { evaluate } from './evaluate';
import { helpers } from './helpers';
import { OwnRecords } from './own-records';
import { listFields } from './parts';
import { block, Captures } from './source-text';
import { STATE_LOCALS, StateSource } from './state-source';

type RecordEncoding = Encoding & { kind: 'record' };
type PackerFactory = (job: { codec: Codec }, fields: Encoding[], tools: typeof helpers, records: OwnRecords) => Packer;

/** Writes the key of any object's declared fields, or returns false if one does not fit. */
export type Packer = (state: State, key: Int32Array) => boolean;

/** `Codec.encode` for the hot path, and for states that nobody has checked. */
export function packerFor(fields: RecordEncoding, codec: Codec): Packer {
  const captures = new Captures();
  const source = new StateSource(fields, { codec, captures, fixed: true });
  // The object is the caller's: it may have more fields, and counting the keys of its records must not allocate.
  captures.add('describeMisfit', '() => undefined');
  captures.add('countKeys', '(object) => { let count = 0; for (const _ in object) count++; return count; }');
  const pack = captures.function('return function pack(state, key)', [
    `const width = ${codec.width};`,
    ...block('', ['const s = state;', STATE_LOCALS, ...source.pack('key', '0', 'return false;')]),
    'return true;',
  ]);
  const generated = evaluate<PackerFactory>(
    ['job', 'fields', 'helpers', 'ownRecords'],
    [...captures.outer(), ...pack].join('\n'),
  );
  return (
    generated?.({ codec }, listFields(fields), helpers, new OwnRecords()) ??
    ((state, key) => {
      if (whyUnpackable(fields, state)) return false;
      codec.encode(state, key, 0);
      return true;
    })
  );
}

/** Which declared field of an object does not fit, if any. */
export function whyUnpackable(fields: RecordEncoding, state: State): string | undefined {
  return describeMisfit(fields, Object.fromEntries(Object.keys(fields.fields).map((name) => [name, state[name]])));
}
