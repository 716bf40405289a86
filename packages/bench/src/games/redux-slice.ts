// A Redux Toolkit slice, through its own reducer. The dice reach it in an action's payload.
import { defineGame, defineSpec, each, opaque } from 'turnwise';
import { deckSlice, type Fight } from '../foreign/deck-slice';

export default defineGame({
  name: 'redux-slice',
  params: { hp: 20, foe: 28 },
  spec({ hp, foe }) {
    const { reducer, actions, getInitialState } = deckSlice(hp, foe);
    return defineSpec({
      objective: 'winChance',
      chance: true,
      state: { fight: opaque<Fight>() },
      start: { fight: getInitialState() },
      actions: {
        play: each((s) => s.fight.hand, { apply: (s, card) => (s.fight = reducer(s.fight, actions.played(card))) }),
      },
      afterAction: (s, turn) => (s.fight = reducer(s.fight, actions.drew(turn.roll(0, s.fight.pile.length - 1)))),
      won: (s) => s.fight.foe <= 0,
      lost: (s) => s.fight.hp <= 0,
    });
  },
});
