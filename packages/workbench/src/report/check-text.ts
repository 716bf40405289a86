import type { CheckReport, StopReason, Suggestion } from '@turnwise/core';
import { showCount, showList, showProblem, showWhole } from '@turnwise/core/internal';

const LIMIT_WORDS: Record<StopReason, string> = {
  tolerance: 'its tolerance',
  states: 'the check met its limit on states',
  memory: 'the check met its memory limit',
  time: 'the check met its time limit',
  aborted: 'the check was aborted',
  incomplete: 'a cycle of rounds has states whose values could only be bracketed',
};

/** A report as plain text for people: the verdict, each counterexample, then any advice. */
export function formatCheck<S>(report: CheckReport<S>): string {
  const { problems, neverLegal, suggestions, objective } = report;
  const paragraphs = [
    verdict(report),
    ...problems.map((problem) => showProblem(problem, objective)),
    report.coverage.stoppedBy ? showCoverage(report) : [],
    neverLegal.length > 0 ? [`Never legal: ${neverLegal.join(', ')}.`] : [],
    suggestions.length > 0 ? [SUGGESTIONS_HEAD, ...suggestions.map(showSuggestion)] : [],
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}

const SUGGESTIONS_HEAD = 'These hints are not declared, but held in every state. Other parameters may break them.';

function verdict({ status, problems, hints, coverage }: CheckReport<unknown>): string[] {
  if (status === 'failed') return [`Failed: ${showCount(problems.length, 'problem')}.`];
  if (status === 'partial') return ['Partial: no problem so far, but this is not a pass.'];
  const claims = hints.length > 0 ? `${showList(hints)} ${hints.length > 1 ? 'hold' : 'holds'}` : 'there are no hints';
  return [
    `Passed in ${coverage.states === 1 ? 'the' : 'all'} ${showCount(coverage.states, 'state')}: the rules are pure, fields stay in range, ${coverage.view ? 'the moves on offer give no secret away, ' : ''}and ${claims}.`,
  ];
}

function showCoverage({ hints, coverage }: CheckReport<unknown>): string[] {
  const { states, allFound, ranges, purity, stoppedBy = 'incomplete' } = coverage;
  const untested = hints.filter((hint) => !coverage.hints.includes(hint));
  return [
    `Not everything was covered, because ${LIMIT_WORDS[stoppedBy]}.`,
    `  Found ${allFound ? `all ${showCount(states, 'state')}` : `${showCount(states, 'state')}, and there may be more`}.`,
    `  Tested ranges in ${showCount(ranges, 'state')}, and purity in ${showCount(purity, 'state')}.`,
    ...(coverage.hints.length > 0 ? [`  Tested ${showList(coverage.hints)} in every state.`] : []),
    ...(untested.length > 0 ? [`  Could not test ${showList(untested)} in full.`] : []),
    'Raise the limit, or check the game with smaller parameters.',
  ];
}

function showSuggestion({ field, prefer, stored, saved }: Suggestion): string {
  return `  prefer: '${prefer}' on ${field} would save ${saved > 0 ? showWhole(saved) : 'none'} of ${showCount(stored, 'stored state')}.`;
}
