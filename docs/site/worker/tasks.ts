import { check, formatCheck } from 'turnwise';
import { type ExerciseName, exercises } from '../exercises/exercises';
import { balance } from './balance';
import { bestPlay } from './best-play';
import { evaluateModule } from './evaluate-module';
import { specOf } from './game';
import { drawGraph } from './graph';
import { opening, position } from './hand';
import { parameters } from './parameters';
import { castOf } from './players';
import { onProgress } from './progress';
import type { Setup } from './protocol';
import { measure } from './simulate';
import { drawSweep } from './sweep';

/** All that a page can ask of the worker. Every answer is plain data. */
export const tasks = {
  parameters,
  bestPlay,
  opening,
  position,
  drawGraph,
  drawSweep,
  cast: (setup: Setup) => castOf(specOf(setup)),
  measure,
  balance,
  check(setup: Setup) {
    const report = check(specOf(setup), { onProgress });
    return { status: report.status, text: formatCheck(report) };
  },
  mark: ({ code }: { code: string }, name: ExerciseName) => exercises[name](evaluateModule(code)),
};
