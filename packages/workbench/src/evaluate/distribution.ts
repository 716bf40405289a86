// How a game goes once every choice is fixed, and only the dice are left.

import type { Ending } from '@turnwise/core';
import type { NodeId } from '@turnwise/core/engine';
import { costAt, ROOT, type Stakes, type Valuation, type Variant } from '@turnwise/core/internal';
import { mixedVariant } from '../mixed-variant';
import { kept, worthOf } from '../plain-data';
import { Scratch } from '../scratch';
import { COUNTED_TURNS, FREE_TURNS, withVariant } from '../variant';
import { type ChainTransitions, chainOf, type Places, placesOf } from './chain';
import { Flow } from './flow';
import { costTransitions, gainTransitions } from './transitions';

/** The probability of each way in which play can end. */
export interface Endings {
  /** Of a win. */
  readonly won: number;
  /** Of a loss, which includes having no legal move. */
  readonly lost: number;
  /** Of an ending that is neither. */
  readonly ended: number;
  /** That play never ends. */
  readonly endless: number;
}

/** How long play lasts. Every move is a turn, an opponent's too. */
export interface TurnDistribution {
  /** The exact mean, however long the tail. Null if play may never end. */
  readonly mean: number | null;
  /** The probability that play ends after exactly 0, 1, 2, … turns. */
  readonly probabilities: readonly number[];
  /** The probability that it lasts longer than the list goes, or for ever. 0 if the list is complete. */
  readonly unaccounted: number;
}

/** What a game's costs, or its gains, add up to. */
export interface TotalDistribution {
  /** The exact mean, however long the tail. Null for a cost if play may never end. */
  readonly mean: number | null;
  /** The totals with which play can end, lowest first, each with its probability. */
  readonly totals: readonly { readonly total: number; readonly probability: number }[];
  /** The probability that the list leaves out: of endless play, a long tail, or too many totals. 0 if it is complete. */
  readonly unaccounted: number;
}

export const DEFAULT_MAX_TURNS = 10_000;

/** Amounts may add up in more ways than any machine can list, so a list of totals has limits of its own. */
const MOST_TOTALS = 50_000;
const MOST_PASSES = 2000;
const LEAST_WORK = 2 ** 26;

/** How play goes when it makes the choices of a valuation. Each part is worked out when it is asked for. */
export class Distributions {
  readonly endings: Endings;
  private readonly meanTurns: number;
  private knownPlaces: Places | undefined;
  private knownTurns: TurnDistribution | undefined;

  constructor(
    private readonly played: Valuation,
    private readonly maxTurns: number,
  ) {
    const { stakes, spec } = played.topology.search.problem.rules;
    const chance = (ending: Ending): number => 0 - this.lossFor(stakes.chanceOf(ending), FREE_TURNS);
    this.meanTurns = this.lossFor(stakes.lengthOfPlay(), COUNTED_TURNS);
    const [won, lost, ended] = [chance('won'), chance('lost'), spec.ended ? chance('ended') : 0];
    this.endings = { won, lost, ended, endless: this.meanTurns === Infinity ? Math.max(0, 1 - won - lost - ended) : 0 };
  }

  turns(): TurnDistribution {
    if (this.knownTurns) return this.knownTurns;
    const { totals, unaccounted } = this.totalsOf(
      costTransitions(this.played, () => 1),
      this.maxTurns,
    );
    const probabilities = new Array<number>((totals.at(-1)?.total ?? 0) + 1).fill(0);
    for (const { total, probability } of totals) probabilities[total] = probability;
    this.knownTurns = { mean: finiteOrNull(this.meanTurns), probabilities, unaccounted };
    return this.knownTurns;
  }

  cost(): TotalDistribution {
    const { topology } = this.played;
    const { stakes, equalCosts, leastCost } = topology.search.problem.rules;
    if (equalCosts && leastCost > 0) {
      const { probabilities, unaccounted } = this.turns();
      const totals = probabilities.flatMap((probability, turns) =>
        probability > 0 ? { total: tidy(turns * leastCost), probability } : [],
      );
      return { mean: finiteOrNull(this.meanTurns * leastCost), totals, unaccounted };
    }
    const turnLoss = (node: NodeId, move: number): number => costAt(topology, node, move);
    const mean = finiteOrNull(this.lossFor(stakes.lengthOfPlay(), { turnLoss }));
    return { mean, ...this.totalsOf(costTransitions(this.played, turnLoss)) };
  }

  /** Undefined unless the game is played for a score, and play is sure to get one. */
  score(): TotalDistribution | undefined {
    const { played } = this;
    if (!played.stakes.countsGain) return undefined;
    const mean = worthOf(played.topology.search.problem.rules, played.upper(ROOT));
    return mean === null ? undefined : { mean, ...this.totalsOf(gainTransitions(played)) };
  }

  private lossFor(stakes: Stakes, turns: Variant): number {
    return this.withValues(stakes, turns, (values) => values.upper(ROOT));
  }

  private withValues<T>(stakes: Stakes, turns: Variant, read: (values: Valuation) => T): T {
    const { played } = this;
    const { topology } = played;
    const keeps = (node: NodeId, move: number): boolean =>
      played.lotteryAt(node) ? played.keeps(node, move) : played.choice(node) === topology.moveId(move);
    const fixed = mixedVariant(topology, keeps, (node, side) => played.rounds.mixOf(node, side));
    return withVariant(topology, stakes, { ...turns, ...fixed, lottery: played.variant?.lottery }, read);
  }

  private places(): Places {
    const { topology, stakes } = this.played;
    const place = (isEndless: (node: NodeId) => boolean): Places =>
      placesOf(
        topology,
        costTransitions(this.played, () => 0),
        isEndless,
        topology.search.budget.memory,
      );
    this.knownPlaces ??=
      this.meanTurns < Infinity
        ? place(() => false)
        : this.withValues(stakes.chanceOf('won', 'lost', 'ended'), FREE_TURNS, (ends) =>
            place((node) => ends.upper(node) === 0),
          );
    return this.knownPlaces;
  }

  /** With `maxTurns`, that is the only limit. */
  private totalsOf(transitions: ChainTransitions, maxTurns?: number): Omit<TotalDistribution, 'mean'> {
    const { topology } = this.played;
    const { search } = topology;
    const places = this.places();
    const memory = new Scratch(search.budget);
    const chain = chainOf(topology, places, transitions, memory);
    const limits = maxTurns
      ? { greatestTotal: maxTurns, totals: Infinity, work: Infinity }
      : { greatestTotal: Infinity, totals: MOST_TOTALS, work: Math.max(LEAST_WORK, MOST_PASSES * chain.edges) };
    const { levels, unaccounted } = new Flow(chain, limits, search.budget.clock, memory).run();
    memory.release();
    const totals = levels.flatMap(({ total, ended }) => (ended > 0 ? { total: tidy(total), probability: ended } : []));
    return { totals: kept(search.budget, totals), unaccounted };
  }
}

/** Adds each part to `parts` as it is done, so that a limit leaves the earlier ones. */
export function addTotals(from: Distributions, parts: { cost?: TotalDistribution; score?: TotalDistribution }): void {
  parts.cost = from.cost();
  const score = from.score();
  if (score) parts.score = score;
}

function finiteOrNull(mean: number): number | null {
  return Number.isFinite(mean) ? mean : null;
}

/** Three costs of 0.1 are 0.3. */
function tidy(total: number): number {
  return Number.isInteger(total) ? total : Number(total.toPrecision(12));
}
