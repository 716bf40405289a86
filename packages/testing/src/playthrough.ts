import {
  type BestMove,
  type GameSpec,
  type Play,
  play,
  type SolveOptions,
  type State,
  type Step,
  showPath,
  showValue,
  solve,
  TurnwiseError,
} from '@turnwise/core';
import { optimumTitles, rulesOf, Stakes, showMix, showNumber } from '@turnwise/core/internal';
import { type LineStep, typicalLine } from '@turnwise/workbench';

/** Options of {@link playthrough}. */
export type PlaythroughOptions<S = State> = Omit<SolveOptions<S>, 'from'>;

/** Golden files hold these numbers, so their length never changes. */
const exact = (value: number): string => showNumber(value, 12);

/**
 * One game of best play as text, to keep in a golden file: a change to the rules then shows as a diff that can be read.
 * It holds every legal move, the move made and what it changed. With dice, it is the game that `typicalLine` picks.
 * Where several plans tie, `{ engine: dp }` picks one that no change to `bound` or `prefer` can alter.
 *
 * @example
 * await expect(playthrough(spec)).toMatchFileSnapshot('duel.txt');
 */
export function playthrough<S>(spec: GameSpec<S>, options?: PlaythroughOptions<NoInfer<S>>): string;
export function playthrough(given: GameSpec, options: PlaythroughOptions = {}): string {
  const { spec } = rulesOf(given, 'playthrough', options);
  const result = solve(spec, options);
  if (result.status === 'stopped') {
    throw new TurnwiseError(`The search stopped (${result.reason}), so there is no best play. Use a smaller game.`);
  }
  const game = play(spec);
  const [opening] = game.openings();
  const line: LineStep[] = result.policy
    ? [...typicalLine(spec, result.policy)]
    : (result.plan ?? []).map((step, at, plan) => ({ from: (plan[at - 1] ?? opening).state, step }));
  const start = line[0]?.from ?? opening.state;

  const paragraphs = [[`Start: ${showValue(start)}`, ...picture(spec, start)]];
  if (result.status === 'unsolvable') paragraphs.unshift([`Unsolvable: ${result.reason}`]);
  else {
    paragraphs.unshift([`${optimumTitles[spec.objective ?? 'minCost']}: ${exact(result.value)}`]);
    for (const [at, { from, step }] of line.entries())
      paragraphs.push(describe(spec, game, from, step, at + 1, result.policy?.(from)));
    const { ending } = line.at(-1)?.step ?? opening;
    paragraphs.push([ending ? `End: ${ending}` : 'From here, play repeats itself or has no move.']);
  }
  return `${paragraphs.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function describe(spec: GameSpec, game: Play, before: State, step: Step, turn: number, best?: BestMove): string[] {
  const notes = [
    ...(Stakes.of(spec).countsCost && step.cost !== 1 ? [`cost ${exact(step.cost)}`] : []),
    ...(step.gain !== 0 ? [`gain ${exact(step.gain)}`] : []),
    ...(exact(step.probability) !== '1' ? [`chance ${step.probability.toPrecision(3)}`] : []),
  ];
  const who = game.isOpponentTurn(before) ? 'opponent: ' : '';
  const changes = step.changes.map(({ path, before: old, value }) => `${showPath(path)} ${show(old)} → ${show(value)}`);
  return [
    `${turn}. ${who}${step.label}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`,
    `   choices: ${game
      .moves(before)
      .map((move) => move.label)
      .join(', ')}`,
    ...(best?.mix && best.opponentMix
      ? [`   mix: ${showMix(best.mix)}`, `   opponent's mix: ${showMix(best.opponentMix)}`]
      : []),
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
