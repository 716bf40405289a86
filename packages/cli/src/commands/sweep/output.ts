import type { SweepRow } from '@turnwise/workbench';
import { write } from '../../terminal/output';
import { drawStatus, hasStatusLine } from '../../terminal/status-line';
import type { SweepFormat } from './formats';

/** Takes rows in any order, and writes each as soon as all before it are known. */
export interface SweepOutput {
  /** The rows added so far. */
  readonly count: number;
  add(task: number, row: SweepRow): void;
  /** Writes the rest. After an interrupt, that includes rows that were still waiting for an earlier one. */
  close(): void;
}

/** A write for each fast point would cost more than solving it. */
const FLUSH_MS = 40;

export async function openOutput(format: SweepFormat, total: number): Promise<SweepOutput> {
  const drawBar = await progressBar(total);
  const waiting = new Map<number, SweepRow>();
  let count = 0;
  let next = 0;
  let pending: NodeJS.Timeout | undefined;

  const emit = (text: string): void => {
    if (drawBar) drawStatus();
    if (text) write(text);
  };
  const flush = (): void => {
    pending = undefined;
    let text = '';
    for (let row = waiting.get(next); row; row = waiting.get(++next)) {
      text += format.row(row);
      waiting.delete(next);
    }
    emit(text);
    drawBar?.(count);
  };

  write(format.head);
  drawBar?.(0);
  return {
    get count() {
      return count;
    },
    add(task, row) {
      waiting.set(task, row);
      count++;
      pending ??= setTimeout(flush, FLUSH_MS);
    },
    close() {
      clearTimeout(pending);
      const rest = [...waiting].sort(([a], [b]) => a - b).map(([, row]) => format.row(row));
      emit(rest.join('') + format.tail());
    },
  };
}

/** Draws on stderr's current line, if that is a terminal. The rows above scroll, so it is drawn anew after each write. */
async function progressBar(total: number): Promise<((done: number) => void) | undefined> {
  if (!hasStatusLine()) return undefined;
  const { Format } = (await import('cli-progress')).default;
  const style = { barsize: 24, barGlue: '', barCompleteString: '█'.repeat(24), barIncompleteString: '░'.repeat(24) };
  const started = performance.now();
  return (done) => {
    const left = Math.ceil((((performance.now() - started) / done) * (total - done)) / 1000);
    const eta = done > 0 ? `, about ${Format.TimeFormat(left, { autopaddingChar: '' }, 1)} left` : '';
    drawStatus(`${Format.BarFormat(done / total, style)} ${done}/${total} points${eta}`);
  };
}
