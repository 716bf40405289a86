import { changesBetween } from '@turnwise/workbench/internal';
import { type Ending, type GameSpec, type MixItem, type Outcome, type State, type Step, showValue } from 'turnwise';
import { number } from '../ui/words';

/** A state, and how play came to it, ready to be shown. */
export interface Moment {
  readonly state: State;
  readonly move: string;
  readonly probability: number;
  readonly ending: Ending | undefined;
  readonly changes: string;
  /** What the move adds to the score or the cost. A game of chances has neither. */
  readonly adds: { readonly to: 'Score' | 'Cost'; readonly amount: number } | undefined;
  readonly fields: readonly { name: string; text: string; changed: boolean }[];
  /** From the game's `render`. */
  readonly picture: string | undefined;
}

export function momentOf(spec: GameSpec, outcome: Outcome & Partial<Step>, before?: State): Moment {
  const { state, label = 'start', probability, ending, gain, cost, changes = [] } = outcome;
  const phrases = before ? changesBetween(spec, before, state) : [];
  if (gain !== 0) phrases.push(`gains ${number(gain)}`);
  const { objective = 'minCost' } = spec;
  if (cost !== undefined && cost !== 1 && objective === 'minCost') phrases.push(`costs ${number(cost)}`);
  const totals = { minCost: { to: 'Cost', amount: cost ?? 0 }, maxScore: { to: 'Score', amount: gain } } as const;
  return {
    state,
    move: label,
    probability,
    ending,
    changes: phrases.join(', '),
    adds: objective === 'winChance' ? undefined : totals[objective],
    fields: Object.keys(spec.state).map((name) => ({
      name,
      text: showValue(state[name]),
      changed: changes.some(({ path }) => path[0] === name),
    })),
    picture: spec.render && String(spec.render(state)),
  };
}

/** How often one side of a round picks each item. */
export type Shares = readonly Pick<MixItem, 'label' | 'probability'>[];

export interface Mixes {
  readonly mix: Shares;
  readonly opponentMix: Shares;
}

/** Both sides' mixes, if they choose at once here. The items stay behind, since they may hold functions. */
export function mixesOf({ mix, opponentMix }: Partial<Mixes> = {}): Mixes | undefined {
  const plain = (shares: Shares): Shares =>
    shares.flatMap(({ label, probability }) => (probability > 0 ? { label, probability } : []));
  return mix && opponentMix && { mix: plain(mix), opponentMix: plain(opponentMix) };
}
