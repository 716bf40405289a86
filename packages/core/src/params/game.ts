import type { StandardSchemaV1 } from '@standard-schema/spec';
import { isPlain } from '../spec/contents';
import { TurnwiseError } from '../spec/errors';
import type { GameSpec } from '../spec/game-spec';
import { refuse } from '../spec/validate';
import { type PartialParams, schemaOfDefaults } from './defaults';
import { parseParams } from './parse';

/** Whole numbers from a judge's input, in order, however they are spread over lines. */
export interface JudgeInput {
  /** The next number. Anything else, or one outside the range, is an error that gives the line and `what`. */
  int(what: string, min: number, max: number): number;
  /** Whether only blank space is left. */
  atEnd(): boolean;
}

/** A proven result. A stopped search is never one. */
export type Verdict = { readonly status: 'solved'; readonly value: number } | { readonly status: 'unsolvable' };

/** How an online judge writes a game's cases and answers. */
export interface JudgeFormat<Params> {
  /** Reads the cases one at a time. */
  cases(input: JudgeInput): Iterable<Params>;
  /** The line that answers a case. Cases count from 1. */
  answer(verdict: Verdict, caseNumber: number): string;
  /** Asks for the light audit, which suits many small cases of rules that have passed `check`. Default: the whole audit. */
  readonly audit?: 'light';
}

/** The argument of {@link defineGame}. */
export interface GameDefinition<Input, Params, Spec> {
  /** A short name. */
  readonly name: string;
  /** One line about the game. */
  readonly description?: string;
  /** Any Standard Schema, from valibot or zod for instance. Give every parameter a default, and the game runs as is. */
  readonly params?: StandardSchemaV1<Input, Params>;
  /** Builds the rules from valid parameters. */
  readonly spec: (params: Params) => Spec;
  /** Lets `turnwise judge` answer an online judge's files. */
  readonly judge?: JudgeFormat<NoInfer<Input>>;
}

/** A game with parameters. As the default export of a file or a package, it is a plugin. */
export interface Game<Input = Record<string, unknown>, Spec = GameSpec> {
  /** A short name. */
  readonly name: string;
  /** One line about the game. */
  readonly description?: string;
  /** The schema of the parameters. */
  readonly params?: StandardSchemaV1<Input, unknown>;
  /** Validates the parameters, then builds the rules. */
  spec(params?: Input): Spec;
  /** The game's judge format, if it has one. */
  readonly judge?: JudgeFormat<Input>;
}

/** The argument of {@link defineGame}, with plain defaults in place of a schema. */
export interface PlainGameDefinition<Defaults, Spec>
  extends Omit<GameDefinition<PartialParams<Defaults>, Defaults, Spec>, 'params'> {
  /** Each parameter's default. A value that is given in its place must be of the same kind. */
  readonly params: Defaults & { readonly '~standard'?: undefined };
}

/**
 * Declares a game whose parameters have a schema, or one with none.
 *
 * @param definition The name, the schema of the parameters, and the function that builds the rules from them.
 * @example
 * export default defineGame({
 *   name: 'ogre',
 *   params: v.object({ ogreHp: v.optional(v.number(), 50) }),
 *   spec: ({ ogreHp }) => fightAgainst(ogreHp),
 * });
 */
export function defineGame<Spec, Input = Record<string, never>, Params = Input>(
  definition: GameDefinition<Input, Params, Spec>,
): Game<Input, Spec>;
/**
 * Declares a game whose parameters have plain defaults. Their types and their validation follow from those.
 *
 * @param definition The name, the defaults, and the function that builds the rules.
 * @example
 * export default defineGame({ name: 'ogre', params: { ogreHp: 50 }, spec: ({ ogreHp }) => fightAgainst(ogreHp) });
 */
export function defineGame<Spec, Defaults extends object>(
  definition: PlainGameDefinition<Defaults, Spec>,
): Game<PartialParams<Defaults>, Spec>;
export function defineGame(definition: { name: string; params?: unknown; spec(params: unknown): unknown }): object {
  const { name, spec } = definition;
  if (typeof name !== 'string') refuse("A game's name", name, 'text');
  if (typeof spec !== 'function') refuse(`spec of game ${name}`, spec, 'a function from parameters to a spec');
  const params = schemaOf(definition.params, name);
  return {
    ...definition,
    ...(params && { params }),
    spec: (given: unknown) => spec(parseParams(params, given ?? {})),
  };
}

function schemaOf(params: unknown, game: string): StandardSchemaV1 | undefined {
  if (params === undefined || isSchema(params)) return params;
  const place = `params of game ${game}`;
  if (!isPlain(params) || Array.isArray(params) || '~standard' in params)
    refuse(place, params, 'plain defaults, such as { hp: 20 }, or a Standard Schema');
  const mixed = Object.keys(params).find((name) => isSchema(params[name]));
  if (mixed === undefined) return schemaOfDefaults(params);
  throw new TurnwiseError(
    `In ${place}, ${mixed} is a schema. Give plain defaults, or one Standard Schema for all, such as v.object({ … }).`,
  );
}

function isSchema(value: unknown): value is StandardSchemaV1 {
  return typeof (value as StandardSchemaV1 | undefined)?.['~standard']?.validate === 'function';
}
