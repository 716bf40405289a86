import type { Table } from './table';

const LONG_WAY = 300;

/** Games on which a plausible engine goes wrong, by name. */
export const hardCases: Readonly<Record<string, Table>> = {
  'a win in one move': { places: [{ moves: [{ to: 'lost' }, { to: 'won' }] }] },
  'no legal move': { places: [{ moves: [] }] },
  'a circle with no way out': { places: [{ moves: [{ to: 1 }] }, { moves: [{ to: 0 }, { to: 'ended' }] }] },
  'a short way between two long ones': {
    places: [
      { moves: [{ to: 1 }, { to: 3 }, { to: 4 }] },
      { moves: [{ to: 2 }] },
      { moves: [{ to: 3 }] },
      { moves: [{ to: 5 }] },
      { moves: [{ to: 2 }] },
      { moves: [{ to: 'won' }] },
    ],
  },
  'a long way': {
    places: Array.from({ length: LONG_WAY }, (_, at) => ({ moves: [{ to: at + 1 < LONG_WAY ? at + 1 : 'won' }] })),
  },
  'a dear win that is seen first': {
    places: [{ moves: [{ to: 'won', cost: 9 }, { to: 1 }] }, { moves: [{ to: 'won' }] }],
  },
  'a cheaper way to a place already seen': {
    places: [{ moves: [{ to: 2, cost: 5 }, { to: 1 }] }, { moves: [{ to: 2 }] }, { moves: [{ to: 'won', cost: 4 }] }],
  },
  'a bound that makes a search reopen a place': {
    places: [
      { moves: [{ to: 2, cost: 4 }, { to: 1 }] },
      { moves: [{ to: 2 }], bound: 7 },
      { moves: [{ to: 'won', cost: 6 }] },
    ],
  },
  'a bound that leads astray': {
    places: [
      { moves: [{ to: 1 }, { to: 2 }] },
      { moves: [{ to: 'won' }], bound: 1 },
      { moves: [{ to: 3 }] },
      { moves: [{ to: 'won' }] },
    ],
  },
  'a start that is known to be hopeless': { places: [{ moves: [{ to: 0 }], bound: Infinity }] },
  'a circle of free moves': {
    places: [
      { moves: [{ to: 1, cost: 0 }] },
      {
        moves: [
          { to: 0, cost: 0 },
          { to: 'won', cost: 2 },
        ],
      },
    ],
  },
  'a free move to a place of lower rank': {
    places: [
      { moves: [{ to: 1, cost: 0 }], rank: 1 },
      { moves: [{ to: 'won' }], rank: 0 },
    ],
  },
  'costs that differ by a fraction': {
    places: [
      {
        moves: [
          { to: 'won', cost: 0.75 },
          { to: 1, cost: 0.25 },
        ],
      },
      { moves: [{ to: 'won', cost: 0.25 }] },
    ],
  },
  'costs past 32 bits': {
    places: [
      {
        moves: [
          { to: 'won', cost: 2 ** 40 + 2 },
          { to: 1, cost: 2 ** 40 },
        ],
      },
      { moves: [{ to: 'won' }] },
    ],
  },
  'a reply that is refuted before its value is known': {
    objective: 'maxScore',
    places: [
      { moves: [{ to: 'ended', gain: 3 }, { to: 1 }] },
      { moves: [{ to: 'ended', gain: 2 }, { to: 2 }], opponent: true },
      { moves: [{ to: 'ended', gain: 1 }] },
    ],
  },
  'a risky short cut and a free wait': {
    places: [{ moves: [{ to: 0, cost: 0 }, { to: ['won', 'won', 'lost'] }, { to: 'won', cost: 5 }] }],
  },
  'a win that takes luck': { places: [{ moves: [{ to: ['won', 'lost'] }] }] },
  'a roll that is tried until it works': { places: [{ moves: [{ to: ['won', 0], weights: [1, 49] }] }] },
  'a wait that ties with the best move': {
    objective: 'winChance',
    places: [{ moves: [{ to: 0 }, { to: ['won', 'lost', 0] }] }],
  },
  'an opponent who can stall for free': {
    places: [{ moves: [{ to: 0, cost: 0 }, { to: 'won' }], opponent: true }],
  },
  'a better place that scores only through a worse one': {
    objective: 'maxScore',
    places: [
      { moves: [{ to: 1 }, { to: 'ended', gain: 1 }], rank: 1 },
      { moves: [{ to: 'ended', gain: 5 }], rank: 0 },
    ],
  },
  'a dear way to the best score that is seen first': {
    objective: 'maxScore',
    tieBreak: 'minCost',
    places: [
      { moves: [{ to: 'ended', gain: 4, cost: 9 }, { to: 1 }] },
      {
        moves: [
          { to: 'ended', gain: 4 },
          { to: 'ended', cost: 0 },
        ],
      },
    ],
  },
  'a fine that pays off': {
    objective: 'maxScore',
    places: [
      {
        moves: [
          { to: 'ended', gain: 2 },
          { to: 1, gain: -3 },
          { to: 'lost', gain: 9 },
        ],
      },
      {
        moves: [
          { to: 0, gain: 3 },
          { to: 'ended', gain: 6 },
        ],
      },
    ],
  },
};
