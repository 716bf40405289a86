import type { Encoding } from '../spec/fields';
import { TurnRecorder } from '../spec/recorder';
import { evaluate } from './evaluate';
import { helpers } from './helpers';
import { interpretedMachine } from './interpreted-machine';
import type { Job, Machine } from './machine';
import { machineSource } from './machine-source';
import { isUnrolled, listFields, variantOf } from './parts';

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
  private factory: Factory | undefined;

  private constructor(private readonly signature: readonly unknown[]) {}

  static of(job: Job): Shape {
    const signature = signatureOf(job);
    const at = known.findIndex((shape) => sameSignature(shape.signature, signature));
    if (at !== 0) known.unshift(at < 0 ? new Shape(signature) : known.splice(at, 1)[0]);
    if (known.length > MAX_SHAPES) known.pop();
    return known[0];
  }

  /** A machine whose code all specs of this shape share. */
  sharedMachine(job: Job): Machine {
    this.factory ??= generateFactory(job, false);
    return instantiate(this.factory, job);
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

function signatureOf({ rules, codec, wants, stages }: Job): unknown[] {
  const { spec } = rules;
  const signature: unknown[] = [
    wants.mode,
    wants.canonical,
    wants.prices,
    rules.objective,
    rules.chance,
    rules.equalCosts,
    codec.width === 1,
  ];
  addField(signature, rules.state);
  if (codec.width > 1 && isUnrolled(rules.state)) signature.push(codec.width, ...codec.digits.map(({ word }) => word));
  if (stages) for (const { action, at } of stages.pauses) signature.push(action && rules.actions.indexOf(action), at);
  signature.push(
    textOf(spec.won),
    textOf(spec.lost),
    textOf(spec.ended),
    textOf(spec.score),
    textOf(spec.isOpponentTurn),
  );
  signature.push(wants.bound && textOf(spec.bound), wants.canonical && textOf(spec.canonical), rules.steps.length);
  signature.push(wants.guarantee && textOf(spec.guarantee));
  for (const step of rules.steps) signature.push(textOf(step));
  for (const { items, replies, when, cost, steps } of rules.actions) {
    signature.push(textOf(items), textOf(replies), textOf(when), textOf(cost), steps.length);
    for (const step of steps) signature.push(textOf(step));
  }
  return signature;
}

function addField(signature: unknown[], field: Encoding): void {
  signature.push(field.kind, variantOf(field));
  if (field.kind === 'array' || field.kind === 'list') addField(signature, field.item);
  if (field.kind !== 'record') return;
  for (const name in field.fields) {
    signature.push(name);
    addField(signature, field.fields[name]);
  }
  signature.push(null);
}

function textOf(rule: unknown): string {
  return typeof rule === 'function' ? rule.toString() : typeof rule;
}

function sameSignature(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
