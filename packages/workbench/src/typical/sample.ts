// Plays a policy many times, and picks the most representative game.

import type { Ending, Outcome, Policy } from '@turnwise/core';
import { type Deadline, type Rules, workOf } from '@turnwise/core/internal';
import { seededGame } from './seeded-game';

/** How often play comes to each ending, or to none. */
export type EndingShares = Readonly<Record<Ending | 'endless', number>>;

/** A summary of one sampled game. */
export interface Sample {
  readonly seed: number;
  readonly ending: keyof EndingShares;
  readonly turns: number;
  /** Its total cost or score or, where only winning counts, its mean chance of a win. */
  readonly value: number;
}

const GAMES = 201;
/** The budget is in turns played and outcomes looked at, not in time, so that the line is repeatable. */
const MOST_WORK = 20_000;
const LONGEST_GAME = 5000;

/** The most typical of some games that a policy plays. */
export function typicalSample(
  rules: Rules,
  openings: readonly Outcome[],
  policy: Policy,
  known?: EndingShares,
  deadline?: Deadline,
): Sample {
  const samples = samplesOf(rules, openings, policy, deadline);
  const shares =
    known ?? sharesIn(samples, rules.stakes.isChance ? winChanceOf(openings, policy, deadline) : undefined);
  return mostTypical(samples, shares);
}

/** Of the games that end as most do, the one nearest to their median length and value. */
export function mostTypical<Game extends Sample>(samples: readonly Game[], shares: EndingShares): Game {
  const rank = ({ ending }: Sample): number => shares[ending] + (ending === 'won' ? 1e-9 : 0);
  const { ending } = samples.reduce((best, sample) => (rank(sample) > rank(best) ? sample : best));
  const alike = samples.filter((sample) => sample.ending === ending);
  const oddness = alike.map(
    (sample) => offMedian(alike, sample, 'turns') ** 2 + offMedian(alike, sample, 'value') ** 2,
  );
  return alike[oddness.indexOf(Math.min(...oddness))];
}

function samplesOf(rules: Rules, openings: readonly Outcome[], policy: Policy, deadline?: Deadline): Sample[] {
  const { stakes } = rules;
  const samples: Sample[] = [];
  const work = workOf(policy);
  const before = work.runs;
  let played = 0;
  const hasBudget = (): boolean => played + work.runs - before < MOST_WORK && !deadline?.aborted;
  for (let seed = 0; seed < GAMES; seed++) {
    const game = seededGame(rules, openings, policy, seed);
    // Having no move is a loss.
    let ending: Sample['ending'] = game.opening.ending ?? 'lost';
    let [turns, total, chances] = [0, stakes.loss(0, game.opening.gain), 0];
    for (const { cost, best, outcome } of game.turns) {
      total += stakes.loss(cost, outcome.gain);
      chances += best.value;
      ending = outcome.ending ?? 'lost';
      played++;
      if (!hasBudget()) break;
      if (++turns < LONGEST_GAME || outcome.ending) continue;
      ending = 'endless';
      break;
    }
    if (!hasBudget()) return samples.length > 0 ? samples : [{ seed, ending: 'endless', turns, value: 0 }];
    samples.push({ seed, ending, turns, value: stakes.isChance ? chances / Math.max(1, turns) : total });
  }
  return samples;
}

/** Undefined if it would take too long to ask about every opening. */
function winChanceOf(openings: readonly Outcome[], policy: Policy, deadline?: Deadline): number | undefined {
  const work = workOf(policy);
  const before = work.runs;
  let chance = 0;
  for (const { state, ending, probability } of openings) {
    if (work.runs - before >= MOST_WORK) return undefined;
    chance += probability * (ending ? Number(ending === 'won') : (policy(state)?.value ?? 0));
  }
  return deadline?.aborted ? undefined : chance;
}

/** A sample cannot tell 49% from 51%, but the policy's value can. That of a stopped search may be far too low. */
function sharesIn(samples: readonly Sample[], winChance: number | undefined): EndingShares {
  const shares = { won: 0, lost: 0, ended: 0, endless: 0 };
  for (const { ending } of samples) shares[ending] += 1 / samples.length;
  const mostError = 2 / Math.sqrt(samples.length);
  if (winChance === undefined || !(Math.abs(winChance - shares.won) < mostError)) return shares;
  const scale = (1 - winChance) / (shares.lost + shares.ended + shares.endless || 1);
  return { won: winChance, lost: shares.lost * scale, ended: shares.ended * scale, endless: shares.endless * scale };
}

/** The share of the games that lie between this one and the median. */
function offMedian(samples: readonly Sample[], sample: Sample, measure: 'turns' | 'value'): number {
  const below = samples.filter((other) => other[measure] < sample[measure]).length;
  const above = samples.filter((other) => other[measure] > sample[measure]).length;
  return Math.max(0, Math.max(below, above) / samples.length - 0.5);
}
