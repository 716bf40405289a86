import { type RandomSource, shareOf } from '../spec/random-stream';
import { refuse } from '../spec/validate';

/** Dice that draw on a function like `Math.random`, once for each roll. */
export class RandomDice implements RandomSource {
  constructor(private readonly random: () => number) {
    if (typeof random !== 'function') refuse('random', random, 'a function like Math.random');
  }

  fraction(): number {
    const { random } = this;
    const fraction = random();
    if (typeof fraction === 'number' && fraction >= 0 && fraction < 1) return fraction;
    return refuse('The result of random', fraction, 'a number from 0 up to, but not including, 1');
  }

  word(): number {
    return (this.fraction() * 2 ** 32) | 0;
  }

  below(count: number): number {
    return shareOf(this.word(), count) | 0;
  }
}
