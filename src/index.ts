/**
 * Write a turn-based game's rules, and get the best play, proven.
 *
 * @module turnwise
 */
export * from '@turnwise/core';
export * from '@turnwise/players';
export * from '@turnwise/workbench';
