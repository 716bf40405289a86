// A Redux Toolkit slice that knows nothing of Turnwise: a fight with a deck of cards. The caller shuffles.
import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

export type Card = 'strike' | 'guard' | 'rage';

export interface Fight {
  hp: number;
  foe: number;
  strength: number;
  hand: Card[];
  pile: Card[];
}

const DECK: Card[] = ['guard', 'guard', 'rage', 'strike', 'strike', 'strike', 'strike'];

export const deckSlice = (hp: number, foe: number) =>
  createSlice({
    name: 'fight',
    initialState: { hp, foe, strength: 0, hand: ['guard', 'strike'], pile: DECK } as Fight,
    reducers: {
      played(fight, { payload: card }: PayloadAction<Card>) {
        fight.hand.splice(fight.hand.indexOf(card), 1);
        if (card === 'strike') fight.foe -= 5 + fight.strength;
        if (card === 'rage') fight.strength = Math.min(4, fight.strength + 2);
        if (fight.foe > 0) fight.hp -= card === 'guard' ? 1 : 4;
      },
      drew(fight, { payload: position }: PayloadAction<number>) {
        fight.hand.push(...fight.pile.splice(position, 1));
        fight.hand.sort();
        if (fight.pile.length === 0) fight.pile = DECK;
      },
    },
  });
