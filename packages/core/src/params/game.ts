import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { GameSpec } from '../spec/game-spec';
import { refuse } from '../spec/validate';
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

/**
 * Declares a game with parameters.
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
): Game<Input, Spec> {
  const { name, params, spec } = definition;
  if (typeof name !== 'string') refuse("A game's name", name, 'text');
  if (typeof spec !== 'function') refuse(`spec of game ${name}`, spec, 'a function from parameters to a spec');
  if (params !== undefined && typeof params?.['~standard']?.validate !== 'function') {
    refuse(`params of game ${name}`, params, 'a Standard Schema, such as v.object({ … }) from valibot');
  }
  return { ...definition, spec: (given) => spec(parseParams(params, given ?? {})) };
}
