import type { Objective } from '../spec/game-spec';

/** What a value is called under each objective. */
export const valueNames: Readonly<Record<Objective, string>> = {
  minCost: 'cost',
  maxScore: 'score',
  winChance: 'win chance',
};

/** A number for a picture: a whole one in full, and any other to four digits. */
export function brief(value: number): string {
  return String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));
}

/** A value in a few characters. A chance is a whole percentage, and never rounds to certainty. */
export function briefValue(objective: Objective, value: number): string {
  if (objective !== 'winChance') return brief(value);
  const percent = Math.round(value * 100);
  return percent === 0 && value > 0 ? '<1%' : percent === 100 && value < 1 ? '>99%' : `${percent}%`;
}

/** Replaces the characters that no text format can hold, or that would steer a terminal. Line breaks stay. */
export function printable(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n]|[\p{Cs}\uFFFE\uFFFF]/gu, ' ');
}
