// What a saved player notes of its game. All of this is part of the stored format, and must not change within a version.
import { RandomDice } from '../play/random-dice';
import { guessOf, isOpponentTurn } from '../spec/ask';
import { RuleError } from '../spec/errors';
import type { Encoding } from '../spec/fields';
import { offeredMoves, runSteps } from '../spec/interpreter';
import { costOf } from '../spec/moves';
import { stateText } from '../spec/opaque-fields';
import { hasOpeningSteps, startOf } from '../spec/outcomes';
import type { Rules } from '../spec/rules';
import { SampledTurn } from '../spec/sampled-turn';

/** What a saved player notes of its game. */
export interface GameFingerprint {
  /** The fields, much as they are declared. */
  readonly fields: string;
  /** The actions, in order. */
  readonly actions: string;
  /** The objective, and whether there is a `view`. */
  readonly objective: string;
  /** A hash of how a few fixed games go. */
  readonly play: number;
}

const MOVES = 200;
const MOVES_A_GAME = 50;

/** `withGuess` is for a player that has learned or scaled its values by `guess`. */
export function fingerprintOf(rules: Rules, withGuess: boolean): GameFingerprint {
  const actions = rules.actions.map(({ name, items, replies }) =>
    items === undefined ? name : `${name}: ${replies === undefined ? 'each' : 'versus'}`,
  );
  return {
    fields: declarationOf(rules.state),
    actions: actions.join(', '),
    objective: rules.objective + (rules.spec.view ? ' with a view' : ''),
    play: hashOfText(fixedGames(rules, withGuess)),
  };
}

/** FNV-1a (Fowler, Noll and Vo). */
export function hashOfText(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

function declarationOf(field: Encoding): string {
  if (field.kind === 'int') return `int(${field.min}, ${field.max})`;
  if (field.kind === 'oneOf') return `oneOf(${field.choices.map((choice) => JSON.stringify(choice)).join(', ')})`;
  if ('item' in field) return `${field.kind}(${field.length}, ${declarationOf(field.item)})`;
  if (field.kind !== 'record') return `${field.kind}()`;
  const parts = Object.entries(field.fields).map(([name, part]) => `${name}: ${declarationOf(part)}`);
  return `{ ${parts.join(', ')} }`;
}

/** A record of random play, which shows most changes to a rule or a parameter. Labels and hints have no part in it. */
function fixedGames(rules: Rules, withGuess: boolean): string {
  // The generator of Park and Miller (1993).
  let seed = 1;
  const random = new RandomDice(() => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  });
  const start = startOf(rules, undefined);
  const record: unknown[] = [];
  // A host may round `Math.pow` in its own way.
  const note = (...numbers: number[]) => record.push(numbers.map(Math.fround));
  const dice = () => new SampledTurn(rules, random);
  for (let moves = 0; moves < MOVES; moves++) {
    try {
      const opens = hasOpeningSteps(rules, undefined, start);
      let run = opens ? runSteps(rules, { state: start.state, move: undefined }, dice()) : start;
      for (const last = moves + MOVES_A_GAME; run && !run.ending && moves < last; moves++) {
        const { state } = run;
        const offers = offeredMoves(rules, state);
        if (offers.length === 0) break;
        const move = offers[random.below(offers.length)];
        run = runSteps(rules, { state, move }, dice()) ?? run;
        note(offers.length, costOf(move, state), run.gain, withGuess && rules.spec.guess ? guessOf(rules, state) : 0);
        record.push(stateText(state, rules.opaque), +isOpponentTurn(rules, state), run.ending);
      }
    } catch (error) {
      // The rules may fail in states that good play never meets.
      if (!(error instanceof RuleError)) throw error;
    }
  }
  return record.join();
}
