// Hex on a board of five by five, with two stones placed by lot. The player joins the top to the bottom.
import { array, bool, defineSpec, each, int } from 'turnwise';

const SIZE = 5;
const CELLS = SIZE * SIZE;
const TOP = 2 ** SIZE - 1;
const LEFT = Array.from({ length: SIZE }, (_, row) => 2 ** (row * SIZE)).reduce((sum, bit) => sum + bit);
const RIGHT = LEFT << (SIZE - 1);

function joins(board: readonly number[], colour: number, from: number, to: number): boolean {
  let stones = 0;
  for (let cell = 0; cell < CELLS; cell++) if (board[cell] === colour) stones |= 1 << cell;
  let reached = stones & from;
  for (let before = 0; reached !== before; ) {
    before = reached;
    const [east, west] = [(reached & ~RIGHT) << 1, (reached & ~LEFT) >> 1];
    reached |= stones & (east | west | ((reached | east) >> SIZE) | ((reached | west) << SIZE));
  }
  return (reached & to) !== 0;
}

export default defineSpec({
  objective: 'winChance',
  chance: true,
  state: { board: array(CELLS, int(0, 2)), theirs: bool(), isSet: bool() },
  start: { board: Array(CELLS).fill(0), theirs: false, isSet: false },
  isOpponentTurn: (s) => s.theirs,
  beforeAction(s, turn) {
    if (s.isSet) return;
    const mine = turn.roll(0, CELLS - 1);
    s.board[mine] = 1;
    s.board[(mine + turn.roll(1, CELLS - 1)) % CELLS] = 2;
    s.isSet = true;
  },
  actions: {
    place: each(CELLS, {
      when: (s, cell) => s.board[cell] === 0,
      apply(s, cell) {
        s.board[cell] = s.theirs ? 2 : 1;
        s.theirs = !s.theirs;
      },
    }),
  },
  won: (s) => s.theirs && joins(s.board, 1, TOP, TOP << (CELLS - SIZE)),
  lost: (s) => !s.theirs && joins(s.board, 2, LEFT, RIGHT),
});
