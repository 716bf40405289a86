import {
  AuditError,
  type BestMove,
  type GameSpec,
  type MixItem,
  type Policy,
  type Result,
  RuleError,
  type State,
  solve,
  TurnwiseError,
} from '@turnwise/core';
import {
  BOTH,
  Deadline,
  describeMove,
  fewOutcomes,
  Meter,
  moveIdOf,
  moveWithId,
  openingsOf,
  policyUntil,
  rulesOf,
} from '@turnwise/core/internal';
import { type Ranking, rankingOf } from '../learn/cycle-breaker';
import { signOf } from '../learn/payoff';
import { SamplingBudget, type SamplingOptions } from '../simulate/budget';
import { Environment } from '../simulate/environment';
import type { Decision } from '../simulate/key-policy';
import type { RoundMixes } from '../simulate/mixes';
import { roundRanking } from './round-solver';

/** The share of a decision's time that a proof may take. */
const TIME_SHARE = 0.3;

/** A ranking by `solve`. */
export interface SolvedRanking extends Ranking {
  /** False if it holds only where the game's hints are true. */
  readonly isProven: boolean;
}

/** Asks `solve` about states, under a limit on work. */
export class Prover {
  private policy: Policy | undefined = undefined;
  /** The audit confirms only the play from the opening, so a policy's other values still rest on the hints. */
  private policyUsesHints = false;
  /** The moves of the opening's plan, by the key of their state. Those of a stopped search have no value. */
  private readonly plan = new Map<string, BestMove>();

  private readonly env: Environment;

  constructor(spec: GameSpec) {
    this.env = new Environment(rulesOf(spec));
  }

  /** Solves the game from its opening, and keeps the play that it finds. A stopped search may yet leave a plan. */
  open(work: number, { from, signal, maxStates, maxMemory }: SamplingOptions): 'proof' | 'plan' | undefined {
    const { rules, codec } = this.env;
    const budget = new SamplingBudget(rules, { signal, maxStates, maxMemory });
    const result = this.solveFrom(from, meterFor(work / this.env.rules.slowness, budget), budget);
    if (result?.status === 'solved') {
      this.policy = result.policy;
      this.policyUsesHints = (result.confirmed ?? result.assumes).length > 0;
    }
    const steps = result?.plan ?? [];
    let state = steps.length > 0 ? openingsOf(rules, from)[0].state : undefined;
    for (const step of steps) {
      this.plan.set(codec.keyOf(state as State).join(), { ...step, value: NaN });
      state = step.state;
    }
    const isHopeless = rules.stakes.isChance && result?.value === 0;
    return result?.status === 'solved' && !isHopeless ? 'proof' : steps.length > 0 ? 'plan' : undefined;
  }

  /** The opening's plan, or else a move that is proven best within so much work. */
  decide(state: State, work: number, budget: SamplingBudget): Decision | undefined {
    const { env } = this;
    env.goTo(env.codec.keyOf(state), 0);
    const planned = this.plan.size > 0 ? this.plan.get(env.here.join()) : undefined;
    const best =
      planned ?? (work > 0 ? this.bestIn(state, meterFor(work / this.env.rules.slowness, budget), budget) : undefined);
    if (!best?.action) return undefined;
    return best.mix ? this.mixesOf(best) : this.idOf(best);
  }

  /** Every legal move with its value, as a negative loss. Undefined if that takes more than so much work. */
  rank(state: State, work: number, budget: SamplingBudget): SolvedRanking | undefined {
    const { env } = this;
    env.goTo(env.codec.keyOf(state), 0);
    const { rules } = env;
    const meter = meterFor(work / this.env.rules.slowness, budget);
    const best = this.bestIn(state, meter, budget);
    if (!best) return undefined;
    const moves = env.legalMoves();
    const payoffs: number[] = [];
    let isProven = !best.restsOnHints;
    for (const id of moves) {
      const outcomes = fewOutcomes(rules.spec, state, describeMove(moveWithId(rules, state, id), state));
      if (!outcomes) return undefined;
      let loss = 0;
      for (const { state: after, ending, probability, cost, gain } of outcomes) {
        const next: SolvedState | undefined = ending
          ? { value: rules.stakes.worth(rules.stakes.endings[ending]) }
          : this.bestIn(after, meter, budget);
        if (!next) return undefined;
        if (next.restsOnHints) isProven = false;
        loss += probability * (rules.stakes.loss(cost, gain) + rules.stakes.worth(next.value));
      }
      payoffs.push(-loss);
    }
    if (env.mover === BOTH) return best.mix && { ...roundRanking(moves, payoffs, this.mixesOf(best)), isProven };
    const choices = moves.map((move, at) => ({ move, value: signOf(env.mover) * payoffs[at] }));
    return { ...rankingOf(env.mover, best.action ? this.idOf(best) : -1, choices), isProven };
  }

  /** A state's value, with the best move if there is one. */
  private bestIn(state: State, meter: Meter, budget: SamplingBudget): SolvedState | undefined {
    if (meter.isSpent || meter.aborted) return undefined;
    const { policy } = this;
    const known = policy && unlessRefused(() => policyUntil(policy, meter)(state));
    if (known) return { ...known, restsOnHints: this.policyUsesHints };
    if (meter.isSpent || meter.aborted) return undefined;
    const result = this.solveFrom(state, meter, budget);
    if (!result || result.status === 'stopped') return undefined;
    const { value = this.env.rules.stakes.worth(Infinity) } = result;
    const move = result.plan?.[0] ?? (result.policy && policyUntil(result.policy, meter.outer)(state));
    return { ...move, value, restsOnHints: result.assumes.length > 0 };
  }

  private solveFrom(
    from: State | undefined,
    signal: Meter,
    { maxStates, maxMemory }: SamplingBudget,
  ): Result | undefined {
    const limits = { signal, maxMemory, ...(maxStates < Infinity && { maxStates }) };
    return unlessRefused(() => solve(this.env.rules.spec as GameSpec, { from, ...limits }));
  }

  private idOf({ action, index = 0 }: SolvedState): number {
    const { rules } = this.env;
    return moveIdOf(rules, rules.actions.filter(({ name }) => name === action)[0], index);
  }

  private mixesOf({ mix, opponentMix }: SolvedState): RoundMixes {
    const { env } = this;
    env.offer();
    const shares = (items: readonly MixItem[] = [], length: number): number[] =>
      Array.from({ length }, (_, at) => items.find(({ index }) => index === at)?.probability ?? 0);
    return { mine: shares(mix, env.count / env.columns), theirs: shares(opponentMix, env.columns) };
  }
}

type SolvedState = Partial<BestMove> & Pick<BestMove, 'value'> & { readonly restsOnHints?: boolean };

function meterFor(work: number, { timeLeft, clock }: SamplingBudget): Meter {
  const meter = new Meter(timeLeft < Infinity ? new Deadline(TIME_SHARE * timeLeft, clock.signal) : clock.signal);
  meter.limit = work;
  return meter;
}

/** A game with no provable value can still be played. A fault in its rules or its hints is passed on. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TurnwiseError) || error instanceof RuleError || error instanceof AuditError) throw error;
  }
}
