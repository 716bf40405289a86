import { TurnwiseError } from '../spec/errors';
import type { Encoding } from '../spec/fields';
import type { Rules } from '../spec/rules';
import { TurnRecorder } from '../spec/turn';
import { bitsFor, type Codec, maskFor, spanOf } from './codec';
import { interpretedMachine } from './interpreted-machine';
import type { Machine, Wants } from './machine';
import { machineSource } from './machine-source';
import { listFields, variantOf } from './state-source';

type Factory = (rules: Rules, fields: Encoding[], width: number, turn: TurnRecorder, tools: typeof helpers) => Machine;

const MAX_SHAPES = 64;

/** The most recently used first. */
const known: Shape[] = [];

const helpers = {
  bitsFor,
  maskFor,
  spanOf,
  countKeys(object: object): number {
    let count = 0;
    for (const _ in object) count++;
    return count;
  },
  fault: new TurnwiseError('a value that does not fit'),
};

/**
 * All that the specs of one game share, whatever its parameters: the kinds of its fields and the text of its rules.
 * They share one generated function, which V8 then optimises once. Another game gets its own, so that no call site
 * ever sees two different rules.
 */
export class Shape {
  /** How many states of this shape have passed the spot check for impure rules. */
  inspected = 0;
  /** How many machines have been made from the one generated function. */
  machines = 0;
  private factory: Factory | undefined;

  private constructor(private readonly signature: readonly unknown[]) {}

  static of(rules: Rules, wants: Wants): Shape {
    const signature = signatureOf(rules, wants);
    const at = known.findIndex((shape) => sameSignature(shape.signature, signature));
    if (at !== 0) known.unshift(at < 0 ? new Shape(signature) : known.splice(at, 1)[0]);
    if (known.length > MAX_SHAPES) known.pop();
    return known[0];
  }

  machine(rules: Rules, codec: Codec, wants: Wants): Machine {
    this.machines++;
    this.factory ??= generateFactory(rules, wants);
    return instantiate(this.factory, rules, codec, wants);
  }
}

/** A machine whose code no other solve shares, so that V8 may treat its ranges and rules as constants. */
export function privateMachine(rules: Rules, codec: Codec, wants: Wants): Machine {
  return instantiate(generateFactory(rules, wants), rules, codec, wants);
}

function instantiate(factory: Factory | undefined, rules: Rules, codec: Codec, wants: Wants): Machine {
  if (!factory) return interpretedMachine(rules, codec, wants);
  return factory(rules, listFields(rules.state), codec.width, new TurnRecorder(rules.chance), helpers);
}

let generated = 0;
let generatingIsForbidden = false;

function generateFactory(rules: Rules, wants: Wants): Factory | undefined {
  if (generatingIsForbidden) return undefined;
  // V8 would share what it learns between functions with the same text.
  const source = `${machineSource(rules, wants)}\n// ${++generated}`;
  try {
    return new Function('rules', 'fields', 'width', 'turn', 'helpers', source) as Factory;
  } catch (error) {
    if (!(error instanceof EvalError)) throw error;
    generatingIsForbidden = true;
    return undefined;
  }
}

function signatureOf(rules: Rules, wants: Wants): unknown[] {
  const { spec } = rules;
  const signature: unknown[] = [wants.mode, wants.canonical, rules.objective, rules.chance, rules.equalCosts];
  addField(signature, rules.state);
  signature.push(
    textOf(spec.won),
    textOf(spec.lost),
    textOf(spec.ended),
    textOf(spec.score),
    textOf(spec.isOpponentTurn),
  );
  signature.push(wants.bound && textOf(spec.bound), wants.canonical && textOf(spec.canonical), rules.steps.length);
  for (const step of rules.steps) signature.push(textOf(step));
  for (const { items, when, cost, apply } of rules.actions) {
    signature.push(textOf(items), textOf(when), textOf(cost), textOf(apply));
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

function textOf(rule: unknown): string | boolean {
  return typeof rule === 'function' ? rule.toString() : rule !== undefined;
}

function sameSignature(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
