// Doraemon's Battle by the other means that a TypeScript programmer has.
import { aStar } from 'abstract-astar';
import { produce } from 'immer';

export interface RivalBattle {
  maxHp: number;
  enemies: number;
  skillKills: number[];
}

interface Moment {
  hp: number;
  sp: number;
  enemies: number;
}

/** Each legal turn, as a function that changes a state in place. */
function turnsOf({ maxHp, skillKills }: RivalBattle): (state: Moment) => ((next: Moment) => void)[] {
  const turn = (act: (s: Moment) => unknown) => (s: Moment) => {
    act(s);
    s.hp -= s.enemies;
    s.sp = Math.min(skillKills.length, s.sp + (s.enemies % 3));
  };
  const always = [
    turn((s) => [s.enemies--, s.sp++]),
    turn((s) => (s.hp = Math.min(maxHp, s.hp + Math.floor(maxHp / 5)))),
    turn(() => {}),
  ];
  const withSkill = [
    ...always,
    turn((s) => {
      s.enemies -= skillKills[s.sp - 1];
      s.sp = 0;
    }),
  ];
  return (state) => (state.sp > 0 ? withSkill : always);
}

const keyOf = ({ hp, sp, enemies }: Moment): string => `${hp},${sp},${enemies}`;

/** The package tells nodes apart by identity, so equal states must be the same object. */
export function byAbstractAstar(battle: RivalBattle, bound: (state: Moment) => number): number | undefined {
  const turns = turnsOf(battle);
  const known = new Map<string, Moment>();
  const goal: Moment = { hp: 0, sp: 0, enemies: 0 };
  const path = aStar<Moment>({
    start: { hp: battle.maxHp, sp: 0, enemies: battle.enemies },
    goal,
    estimateFromNodeToGoal: (state) => (state === goal ? 0 : bound(state)),
    actualCostToMove: () => 1,
    neighborsAdjacentToNode(state) {
      const neighbours: Moment[] = [];
      for (const turn of turns(state)) {
        const next = { ...state };
        turn(next);
        if (next.enemies <= 0) neighbours.push(goal);
        else if (next.hp > 0) {
          const key = keyOf(next);
          const twin = known.get(key);
          if (!twin) known.set(key, next);
          neighbours.push(twin ?? next);
        }
      }
      return neighbours;
    },
  });
  return path && path.length - 1;
}

export function byImmer(battle: RivalBattle): number | undefined {
  const turns = turnsOf(battle);
  const seen = new Set<string>();
  let layer: Moment[] = [{ hp: battle.maxHp, sp: 0, enemies: battle.enemies }];
  for (let depth = 1; layer.length > 0; depth++) {
    const nextLayer: Moment[] = [];
    for (const state of layer) {
      for (const turn of turns(state)) {
        const next = produce(state, turn);
        if (next.enemies <= 0) return depth;
        if (next.hp > 0 && seen.size < seen.add(keyOf(next)).size) nextLayer.push(next);
      }
    }
    layer = nextLayer;
  }
}
