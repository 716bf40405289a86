// A simulation's moves as the rows of a table.
import { showNumber, showPercent } from '@turnwise/core/internal';
import type { GameGroup, MoveUse, Simulation } from '@turnwise/players';

export const CHOICE_CAVEAT = 'A move that is taken when things go well looks good here, and a rescue looks bad.';

/** Fewer games than this give a figure that is mostly luck. */
const LEAST_GAMES = 20;

/** Every cell is text, and is empty where there is nothing to say. */
export interface ChoiceRow extends Pick<MoveUse, 'label' | 'side'> {
  readonly uses: string;
  readonly taken: string;
  readonly ifTaken: string;
  readonly ifPassed: string;
}

/** Moves that were chosen, by action and the most readily taken first, and then those that were only ever forced. */
export function choiceRowsOf({ objective, mean, runs, moves, choices = [] }: Simulation): {
  measure: string;
  rows: ChoiceRow[];
} {
  const isShare = objective === 'winChance' || mean === null;
  const keyOf = ({ side, action, label }: Omit<MoveUse, 'uses'>): string => JSON.stringify([side, action, label]);
  const uses = new Map(moves.map((move) => [keyOf(move), move.uses]));
  const resultOf = (group: GameGroup | undefined): string => {
    if (!group || group.games < LEAST_GAMES) return '';
    return isShare ? showPercent(group.success.mean) : showNumber(group.whenSuccessful?.mean as number, 4);
  };
  const chosen = new Set(choices.map(keyOf));
  const actions = [...new Set(choices.map(({ action }) => action))];
  const rowOf = (move: Omit<MoveUse, 'uses'>) => ({
    label: move.label,
    side: move.side,
    uses: ((uses.get(keyOf(move)) ?? 0) / runs).toFixed(2),
  });
  const rows = [
    ...choices
      .toSorted((a, b) => actions.indexOf(a.action) - actions.indexOf(b.action))
      .map((move) => ({
        ...rowOf(move),
        taken: showPercent(move.taken / move.offered),
        ifTaken: resultOf(move.whenTaken),
        ifPassed: resultOf(move.whenPassed),
      })),
    ...moves
      .filter((move) => !chosen.has(keyOf(move)))
      .map((move) => ({ ...rowOf(move), taken: 'forced', ifTaken: '', ifPassed: '' })),
  ];
  const share = objective === 'maxScore' ? 'Not lost' : 'Won';
  return { measure: isShare ? share : objective === 'maxScore' ? 'Score' : 'Cost', rows };
}
