import { BATCH_ROWS, type Job, type SuccessorGenerator, type Transitions } from '../../compile/successor-generator';
import type { Nodes } from '../stores/nodes';
import type { Agenda } from './agenda';
import { type Crew, crewFor, SpotChecks } from './crew';
import { Dispatcher } from './dispatcher';
import { RowFormat, type Table } from './row-format';
import { type Sheet, UNUSUAL } from './sheet';
import { Thrift } from './thrift';

/** A search whose layers are all narrower starts no thread. */
const SHORTEST_AGENDA = 32;

/** By what is wanted. One search may make many expanders, and workers should compile each generator once. */
const relays = new WeakMap<Crew, Map<string, Relay>>();

/** The relay for a job, if its game has been lent a crew. */
export function relayFor(job: Job): Relay | undefined {
  const crew = crewFor(job.rules.spec);
  if (!crew) return undefined;
  const known = relays.get(crew) ?? new Map<string, Relay>();
  const wants = JSON.stringify(job.wants);
  const relay = known.get(wants) ?? new Relay(crew, job);
  relays.set(crew, known.set(wants, relay));
  return relay;
}

/** Stands in for a generator. It makes the very batches that the generator would, from workers' rows where it can. */
export class Relay {
  private readonly format: RowFormat;
  private readonly dispatcher: Dispatcher;
  private readonly checks: SpotChecks;
  private readonly thrift: Thrift | undefined;
  private agenda: Agenda | undefined = undefined;
  private place = -1;
  /** The batch so far, while the generator needs the rows. */
  private spare: Table | undefined = undefined;
  private used = 0;

  constructor(crew: Crew, job: Job) {
    this.format = new RowFormat(job);
    this.dispatcher = new Dispatcher(crew, this.format, job.wants);
    this.checks = new SpotChecks(crew);
    this.thrift = crew.wasAskedFor ? undefined : new Thrift();
  }

  /** Says what will be run next. Its nodes must keep their keys until the next call. */
  foresee(agenda: Agenda | undefined): void {
    this.dispatcher.clear();
    this.agenda = agenda && agenda.length >= SHORTEST_AGENDA ? agenda : undefined;
  }

  /** Keeps the workers busy. Returns whether `fill` may have rows of theirs for these nodes, which follow `expanded` others. */
  approach(nodes: Nodes, from: number, to: number, expanded: number): boolean {
    this.thrift?.notePace(expanded);
    if (this.thrift?.isWasteful) return false;
    const { agenda, dispatcher } = this;
    this.place = agenda ? agenda.placeOf(nodes, from, to) : -1;
    if (!agenda || this.place < 0) return false;
    dispatcher.keepAhead(agenda, this.place);
    return !dispatcher.isIdle;
  }

  /** Does what `generator(keys, from, to)` does. */
  fill(generator: SuccessorGenerator, rows: Transitions, keys: Int32Array, from: number, to: number): number {
    const { dispatcher, format } = this;
    let batch: Table = rows;
    let count = 0;
    let node = from;
    let copied = 0;
    this.used = 0;
    this.thrift?.start();
    while (node < to && count < BATCH_ROWS && rows.winner < 0) {
      const place = this.place + node - from;
      const sheet = dispatcher.find(place);
      const at = place - dispatcher.start;
      const left = Math.min(to - node, dispatcher.end - place);
      const taken = sheet ? this.take(sheet, at, left, BATCH_ROWS - count) : 0;
      if (sheet && taken > 0) {
        const more = sheet.starts[at + taken] - sheet.starts[at];
        if (count + more > rows.capacity) return -1;
        format.copy(sheet.rows, sheet.starts[at], more, batch, count);
        count += more;
        node += taken;
        copied += taken;
        continue;
      }

      if (batch === rows && count > 0) batch = this.setAside(rows, count);
      // Only from the start of a batch does the generator know where to stop.
      node = generator(keys, node, node + (count === 0 && !sheet ? left : 1));
      if (node < 0 || count + rows.count > rows.capacity) return -1;
      if (sheet && sheet.notes[at] !== UNUSUAL) this.check(rows, sheet, at);
      if (batch !== rows) format.copy(rows, 0, rows.count, batch, count);
      count += rows.count;
      this.used |= rows.used;
    }
    if (batch !== rows) format.copy(batch, 0, count, rows, 0);
    rows.count = count;
    rows.used = this.used;
    this.thrift?.stop(node - from, copied);
    return node;
  }

  /** How many of a sheet's nodes from `at` on can be used as they are: at most `most`, and none that starts past `room` rows. */
  private take({ starts, notes }: Sheet, at: number, most: number, room: number): number {
    const end = at + Math.min(most, this.checks.credit);
    const full = starts[at] + room;
    let { used } = this;
    let node = at;
    for (; node < end && starts[node] < full && notes[node] !== UNUSUAL; node++) used |= notes[node];
    this.used = used;
    this.checks.credit -= node - at;
    return node - at;
  }

  private check(own: Transitions, { starts, rows }: Sheet, at: number): void {
    const isSameSize = own.winner < 0 && own.count === starts[at + 1] - starts[at];
    this.checks.record(isSameSize && this.format.agree(own, own.count, rows, starts[at]));
  }

  private setAside(rows: Transitions, count: number): Table {
    if (!this.spare || this.spare.capacity < rows.capacity) this.spare = this.format.table(rows.capacity);
    this.format.copy(rows, 0, count, this.spare, 0);
    return this.spare;
  }
}
