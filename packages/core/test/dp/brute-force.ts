// Values a table by trying every pair of memoryless policies, each pair as a Markov chain in exact arithmetic.
import type { Objective } from 'turnwise';
import type { Table, TableMove, Target } from 'turnwise/testing';
import { Fraction, ONE, solveLinear, ZERO } from './fraction';

/** One move for each place, or undefined where it has none. */
export type Profile = readonly (TableMove | undefined)[];

const targetsOf = (move: TableMove | undefined): readonly Target[] => (move ? [move.to].flat() : ['lost']);

function chanceOf(move: TableMove | undefined, target: Target): Fraction {
  const weights = targetsOf(move).map((_, at) => Fraction.of(move?.weights?.[at] ?? 1));
  const sum = (parts: Fraction[]) => parts.reduce((total, part) => total.plus(part), ZERO);
  return sum(weights.filter((_, at) => targetsOf(move)[at] === target)).over(sum(weights));
}

const goodEndings = (objective: Objective): Target[] => (objective === 'maxScore' ? ['won', 'ended'] : ['won']);

function reach(start: Target, movesAt: (place: number) => readonly (TableMove | undefined)[]): Set<Target> {
  const seen = new Set([start]);
  for (const at of seen) {
    if (typeof at === 'number') for (const next of movesAt(at).flatMap(targetsOf)) seen.add(next);
  }
  return seen;
}

export const reachable = ({ places }: Table) => reach(0, (place) => places[place].moves);

/** Each place's loss under a profile, and whether it has any chance of a good ending. */
export function evaluate(profile: Profile, objective: Objective) {
  const good = goodEndings(objective);
  const reaches = profile.map((_, place) => reach(place, (at) => [profile[at]]));
  const hopeful = reaches.map((targets) => good.some((ending) => targets.has(ending)));
  const certain = reaches.map((targets) =>
    [...targets].every((at) => (typeof at === 'number' ? hopeful[at] : good.includes(at))),
  );
  const live = [...profile.keys()].filter((place) => (objective === 'winChance' ? hopeful : certain)[place]);
  const lossOf = (move: TableMove) => {
    if (objective === 'winChance') return ZERO.minus(chanceOf(move, 'won'));
    return Fraction.of(objective === 'minCost' ? (move.cost ?? 1) : -(move.gain ?? 0));
  };
  const solution = solveLinear(
    live.map((place) => [
      ...live.map((other) => (other === place ? ONE : ZERO).minus(chanceOf(profile[place], other))),
      lossOf(profile[place]),
    ]),
  );
  const worst = objective === 'winChance' ? 0 : Infinity;
  return { hopeful, losses: profile.map((_, place) => solution[live.indexOf(place)]?.toNumber() ?? worst) };
}

/** Every way to fill in the places that `chooses`, over `base`. */
export function profiles({ places }: Table, chooses: (place: number) => boolean, base: Profile = []): Profile[] {
  return places.reduce<Profile[]>(
    (all, { moves }, place) =>
      all.flatMap((profile) =>
        (chooses(place) && moves.length ? moves : [base[place]]).map((move) => [...profile, move]),
      ),
    [[]],
  );
}

/** The losses that a policy of the player's can be held to, and where it keeps some chance against any reply. */
export function againstBestReply(table: Table, policy: Profile) {
  const replies = profiles(table, (place) => table.places[place].opponent === true, policy);
  const chains = replies.map((profile) => evaluate(profile, table.objective ?? 'minCost'));
  return {
    losses: table.places.map((_, place) => Math.max(...chains.map(({ losses }) => losses[place]))),
    hopeful: chains.every(({ hopeful }) => hopeful[0]),
  };
}

/** Each place's true loss, and the reason to give if the start's is Infinity. */
export function bruteForce(table: Table) {
  const policies = profiles(table, (place) => !table.places[place].opponent);
  const results = policies.map((policy) => againstBestReply(table, policy));
  const possible = goodEndings(table.objective ?? 'minCost').some((ending) => reachable(table).has(ending));
  return {
    losses: table.places.map((_, place) => Math.min(...results.map(({ losses }) => losses[place]))),
    reason: !possible ? 'no-win' : results.some(({ hopeful }) => hopeful) ? 'no-certain-win' : 'no-forced-win',
  };
}

/** The reachable sets of places in which some profile keeps play for ever, at a gain on average. */
export function gainingLoops(table: Table): { places: number[]; moves: TableMove[] }[] {
  if (table.objective !== 'maxScore') return [];
  const inPlay = reachable(table);
  return profiles(table, () => true).flatMap((profile) => {
    const reaches = profile.map((_, place) => reach(place, (at) => [profile[at]]));
    return reaches.flatMap((targets, place) => {
      const places = [...targets] as number[];
      const closed = places.every((at) => typeof at === 'number' && at >= place && reaches[at].has(place));
      if (!closed || !inPlay.has(place)) return [];
      // The mean gain from `place` until play first returns there.
      const [gain] = solveLinear(
        places.map((from) => [
          ...places.map((to) => (to === from ? ONE : ZERO).minus(to === place ? ZERO : chanceOf(profile[from], to))),
          Fraction.of(profile[from].gain ?? 0),
        ]),
      );
      return gain.top > 0n ? [{ places, moves: places.map((at) => profile[at]) }] : [];
    });
  });
}
