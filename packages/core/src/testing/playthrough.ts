import { showNumber } from '../analysis/check/values';
import { solve } from '../engines/solve';
import { type Play, play, type Step } from '../play/play';
import type { SolveOptions } from '../search/options';
import type { Policy } from '../search/result';
import { TurnwiseError } from '../spec/errors';
import type { GameSpec, State } from '../spec/game-spec';
import type { Outcome } from '../spec/interpreter';
import { showPath, showValue } from '../spec/show';
import { Random } from './random';

/** Options of {@link playthrough}. */
export interface PlaythroughOptions<S = State> extends Omit<SolveOptions<S>, 'from'> {
  /** Decides how the dice fall. Default 1. */
  readonly seed?: number;
  /** The text is cut off after this many moves. Default 200. */
  readonly maxMoves?: number;
}

const VALUE_NAMES = { minCost: 'Least cost', maxScore: 'Highest score', winChance: 'Chance of a win' };

/**
 * One game of best play as text, to keep in a golden file: a change to the rules then shows as a diff that can be read.
 * It holds every legal move, the move made and what it changed, and nothing that varies from run to run.
 *
 * @example
 * await expect(playthrough(spec)).toMatchFileSnapshot('duel.txt');
 */
export function playthrough<S>(spec: GameSpec<S>, options?: PlaythroughOptions<NoInfer<S>>): string;
export function playthrough(spec: GameSpec, options: PlaythroughOptions = {}): string {
  const { seed = 1, maxMoves = 200, ...solveOptions } = options;
  const result = solve(spec, solveOptions);
  if (result.status === 'stopped') {
    throw new TurnwiseError(`The search stopped (${result.reason}), so there is no best play. Use a smaller game.`);
  }
  const game = play(spec);
  const random = new Random(seed);
  let now: Outcome = draw(game.openings(), random);
  const verdict =
    result.status === 'solved'
      ? `${VALUE_NAMES[spec.objective ?? 'minCost']}: ${showNumber(result.value)}`
      : `Unsolvable: ${result.reason}`;
  const lines = [verdict, '', `Start: ${showValue(now.state)}`, ...picture(spec, now.state)];

  for (let turn = 0; result.status === 'solved' && !now.ending; turn++) {
    const step = result.plan ? result.plan[turn] : follow(game, result.policy, now.state, random);
    if (!step || turn === maxMoves) {
      lines.push('', step ? `Cut off after ${maxMoves} moves.` : 'No move can win from here.');
      break;
    }
    lines.push('', ...describe(spec, game, now.state, step, turn + 1));
    now = step;
  }
  if (now.ending) lines.push('', `End: ${now.ending}`);
  return `${lines.join('\n')}\n`;
}

function follow(game: Play, policy: Policy, state: State, random: Random): Step | undefined {
  const move = policy(state);
  return move && draw(game.outcomes(state, move), random);
}

function draw<T extends Outcome>(outcomes: readonly T[], random: Random): T {
  let left = random.fraction();
  for (const outcome of outcomes) {
    left -= outcome.probability;
    if (left < 0) return outcome;
  }
  return outcomes[0];
}

function describe(spec: GameSpec, game: Play, before: State, step: Step, turn: number): string[] {
  const notes = [
    ...((spec.objective ?? 'minCost') === 'minCost' && step.cost !== 1 ? [`cost ${showNumber(step.cost)}`] : []),
    ...(step.gain !== 0 ? [`gain ${showNumber(step.gain)}`] : []),
    ...(showNumber(step.probability) !== '1' ? [`chance ${step.probability.toPrecision(3)}`] : []),
  ];
  const who = game.isOpponentTurn(before) ? 'opponent: ' : '';
  const changes = step.changes.map(({ path, before: old, value }) => `${showPath(path)} ${show(old)} → ${show(value)}`);
  return [
    `${turn}. ${who}${step.label}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`,
    `   out of: ${game
      .moves(before)
      .map((move) => move.label)
      .join(', ')}`,
    `   ${changes.join(', ') || 'nothing changes'}`,
    ...picture(spec, step.state),
  ];
}

function show(value: unknown): string {
  return value === undefined ? 'none' : showValue(value);
}

function picture({ render }: GameSpec, state: State): string[] {
  return render
    ? render(state)
        .split('\n')
        .map((line) => `   | ${line}`.trimEnd())
    : [];
}
