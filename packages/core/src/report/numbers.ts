// Numbers for people. None rounds a chance up to certainty.
import { showNumber } from '../spec/sentences';

/** To six digits, for a table. */
export function showRounded(value: number): string {
  return showNumber(value, Math.abs(value) >= 1e5 ? undefined : 6);
}

/** For a picture: a whole number in full, and any other to four digits. */
export function brief(value: number): string {
  return showNumber(Math.abs(value) >= 1000 ? Math.round(value) : value, 4);
}

/** A probability as a percentage of three digits. */
export function showPercent(probability: number): string {
  const rounded = showNumber(probability * 100, 3);
  return rounded === '100' && probability < 1 - 1e-12 ? '>99.9%' : `${rounded}%`;
}

/** A probability as a percentage with two decimals, so that a column of them lines up. */
export function showChance(probability: number): string {
  const percent = probability * 100;
  if (percent === 0 || probability > 1 - 1e-12) return `${Math.round(percent)}%`;
  return percent < 0.01 ? `${showNumber(percent, 2)}%` : percent > 99.99 ? '>99.99%' : `${percent.toFixed(2)}%`;
}

export function showBytes(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  const amount = bytes / 1024 ** power;
  return `${amount.toFixed(power > 0 && amount < 10 ? 1 : 0)} ${['B', 'KB', 'MB', 'GB'][power]}`;
}

export function showTime(ms: number): string {
  return ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;
}
