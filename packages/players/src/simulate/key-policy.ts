import { type BestMove, type GameSpec, type Round, type State, TurnwiseError } from '@turnwise/core';
import { describeMove, mixOf, moveIdOf, moveWithId, pairIndex, type Rules, roundIn } from '@turnwise/core/internal';
import { type Environment, NO_MOVE } from './environment';
import type { RoundMixes } from './mixes';

/** The id of a legal move, or `NO_MOVE` if there is none. In a round, both sides' mixes. */
export type Decision = number | RoundMixes;

/** A player's move. In a round it has both sides' mixes, and names the player's likeliest item. */
export type PlayerMove = Omit<BestMove, 'value'>;

/** A strategy that was made with the kit. It plays for whichever side is to move. */
export interface Player<S = State> {
  /** Its move. Undefined where the game is over or no move is legal. */
  // biome-ignore lint/style/useShorthandFunctionType: other interfaces extend it
  (state: S): PlayerMove | undefined;
}

/** Such a player as simulations call it: on a state's key. */
export type KeyPolicy = (key: Int32Array) => Decision;

const policies = new WeakMap<
  object,
  { readonly spec: GameSpec; readonly policy?: KeyPolicy; readonly runs?: number }
>();

/** Wraps a policy on keys as a strategy on states. `runs` is how many games `simulate` plays with it by default. */
export function strategyOf(env: Environment, policy: KeyPolicy, runs?: number): Player {
  const { rules } = env;
  const strategy: Player = (state) => {
    const key = env.keyOf(state);
    const decision = key ? policy(key) : NO_MOVE;
    if (typeof decision !== 'number') return mixedMove(rules, state, decision);
    return decision === NO_MOVE ? undefined : describeMove(moveWithId(rules, state, decision), state);
  };
  // A simulation numbers opaque values in its own way.
  policies.set(strategy, { spec: rules.spec, policy: rules.opaque ? undefined : policy, runs });
  return strategy;
}

function mixedMove(rules: Rules, state: State, { mine, theirs }: RoundMixes): PlayerMove {
  const round = roundIn(rules, state) as Round;
  const [row, column] = [mine, theirs].map((mix) => mix.indexOf(Math.max(...mix)));
  const [action] = rules.actions.filter(({ name }) => name === round.action);
  const pair = describeMove(moveWithId(rules, state, moveIdOf(rules, action, pairIndex(round, row, column))), state);
  return {
    ...pair,
    ...round.mine[row],
    reply: column,
    mix: mixOf(round.mine, mine),
    opponentMix: mixOf(round.theirs, theirs),
  };
}

/** The game of a strategy that was made by {@link strategyOf}. */
export function specOf(strategy: object): GameSpec | undefined {
  return policies.get(strategy)?.spec;
}

/** Undefined unless the strategy asks for a number of games of its own. */
export function runsFor(strategy: unknown): number | undefined {
  return policies.get(strategy as object)?.runs;
}

/** For a slow strategy that is not made by {@link strategyOf}. */
export function setRuns(strategy: object, spec: GameSpec, runs: number | undefined): void {
  policies.set(strategy, { spec, runs });
}

/** For a strategy that wraps another, and so is as slow. */
export function inheritRuns(wrapper: object, strategy: object): void {
  const known = policies.get(strategy);
  if (known) policies.set(wrapper, known);
}

/** Undefined unless the strategy was made by {@link strategyOf}, for this very spec. */
export function policyOf(strategy: object, spec: GameSpec): KeyPolicy | undefined {
  const known = policies.get(strategy);
  return known?.spec === spec ? known.policy : undefined;
}

/** Best play in a round is a mix, and any one choice there can be exploited. */
export function refuseRounds(player: string, { actions }: Rules): void {
  const round = actions.find((action) => action.replies !== undefined);
  if (!round) return;
  throw new TurnwiseError(
    `${player} cannot play a game in which both sides choose at once, as in ${round.name}. Use bot or mcts.`,
  );
}
