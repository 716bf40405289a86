// Painters' Duel, from Google Kick Start 2020, round F. Shows an opponent, a score, and passing.
//
// Row r of a triangular museum has rooms 1 to 2r - 1. Alma and Berthe take turns to step into an unpainted room next
// door and paint it. The score is Alma's rooms less Berthe's.
import { array, bool, defineGame, defineSpec, each, int, oneOf } from 'turnwise';
import * as v from 'valibot';

const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const room = v.strictTuple([whole(1, 10), whole(1, 19)]);

type Room = [row: number, place: number];

/** Rooms are numbered from 0, row by row. */
const numberOf = ([row, place]: Room) => (row - 1) ** 2 + place - 1;
const exists = ([row, place]: Room, rows: number) => row <= rows && place >= 1 && place < 2 * row;

function roomOf(number: number): Room {
  const rowsAbove = Math.floor(Math.sqrt(number));
  return [rowsAbove + 1, number - rowsAbove ** 2 + 1];
}

function doorsOf(number: number, rows: number): number[] {
  const [row, place] = roomOf(number);
  const step = place % 2 === 1 ? 1 : -1;
  const nextDoor: Room[] = [
    [row, place - 1],
    [row, place + 1],
    [row + step, place + step],
  ];
  return nextDoor.filter((other) => exists(other, rows)).map(numberOf);
}

export default defineGame({
  name: 'painters-duel',
  description: 'Paint more rooms of the museum than your rival.',
  params: v.pipe(
    v.object({
      rows: v.optional(whole(2, 10), 5),
      alma: v.optional(room, [2, 1]),
      berthe: v.optional(room, [2, 3]),
      closed: v.optional(v.array(room), []),
    }),
    v.check(({ rows, alma, berthe, closed }) => {
      const rooms = [alma, berthe, ...closed];
      return rooms.every((one) => exists(one, rows)) && new Set(rooms.map(numberOf)).size === rooms.length;
    }, 'alma, berthe and closed must be different rooms [row, place], with row at most rows and place below 2 * row'),
  ),

  spec({ rows, alma, berthe, closed }) {
    const doors = Array.from({ length: rows ** 2 }, (_, number) => doorsOf(number, rows));
    const taken = [alma, berthe, ...closed].map(numberOf);
    const position = int(0, doors.length - 1);
    const isStuck = (at: number, shut: boolean[]) => doors[at].every((door) => shut[door]);

    return defineSpec({
      objective: 'maxScore',
      // Who painted a room has no bearing on what comes next, so that goes into the score and not the state.
      state: { mover: oneOf('alma', 'berthe'), alma: position, berthe: position, shut: array(doors.length, bool()) },
      start: {
        mover: 'alma',
        alma: taken[0],
        berthe: taken[1],
        shut: doors.map((_, number) => taken.includes(number)),
      },
      isOpponentTurn: (s) => s.mover === 'berthe',
      actions: {
        paint: each((s) => doors[s[s.mover]], {
          label: (_, door) => `paint (${roomOf(door).join(', ')})`,
          when: (s, door) => !s.shut[door],
          apply(s, door, turn) {
            s[s.mover] = door;
            s.shut[door] = true;
            turn.gain(s.mover === 'alma' ? 1 : -1);
          },
        }),
        pass: { when: (s) => isStuck(s[s.mover], s.shut), apply() {} },
      },
      afterAction(s) {
        s.mover = s.mover === 'alma' ? 'berthe' : 'alma';
      },
      ended: (s) => isStuck(s.alma, s.shut) && isStuck(s.berthe, s.shut),
      render(s) {
        const marks = s.shut
          .map((shut, at) => (at === s.alma ? 'A' : at === s.berthe ? 'B' : shut ? '#' : '.'))
          .join('');
        const line = (row: number) => marks.slice(row ** 2, (row + 1) ** 2).padStart(rows + row);
        return [...Array(rows).keys()].map(line).join('\n');
      },
    });
  },
});
