/** The most that a spec may ask for. Each is far above real use, and is refused at once beyond that. */
export const sizeLimits = {
  /** Values in one state, with every array and list full. */
  values: 100_000,
  /** Levels of `array`, `list` and `record` inside one another. */
  nesting: 16,
  /** Actions in one spec. */
  actions: 1_000,
  /** Items of one `each`, or pairs of one `versus`. */
  items: 1_000_000,
  /** The cost of one move. Larger ones could add up to Infinity, which would read as "no win". */
  cost: 1e100,
  /** Rolls in one move. */
  rolls: 200,
  /** Outcomes of one move or one `die`. Where lines of play merge between steps, they are counted afresh. */
  outcomes: 1_000_000,
  /** Dice in one `turn.dice`, and cards in one `turn.draw`. */
  dice: 500,
  /** The highest sum of one `turn.dice`. */
  pips: 100_000,
} as const;
