import type { Objective } from '../../spec/game-spec';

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

/** Replaces the characters that no text format can hold, or that would steer a terminal. Line breaks stay. */
export function printable(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n]|[\p{Cs}\uFFFE\uFFFF]/gu, ' ');
}
