import { interpretedSampler } from '../compile/interpreted-sampler';
import { OwnRecords } from '../compile/own-records';
import type { Sampler, SamplerJob } from '../compile/sampler';
import { generatedSampler } from '../compile/sampler-source';
import { PLAYER } from '../compile/successor-generator';
import type { State } from '../spec/game-spec';
import { RandomStream } from '../spec/random-stream';
import { SampledTurn } from '../spec/sampled-turn';
import type { SearchProblem } from './problem';
import { copyKey } from './stores/nodes';

/** Unpacks a search's stored states, and plays single moves from them. Nothing checks it, so it may only steer a search. */
export class Stepper {
  /** Holds the results of the last move. */
  readonly job: SamplerJob;
  private records: OwnRecords | undefined = new OwnRecords();
  private sampler: Sampler;

  constructor({ rules, codec }: SearchProblem) {
    const [here, next] = [new Int32Array(codec.width), new Int32Array(codec.width)];
    const turn = new SampledTurn(rules, new RandomStream());
    this.job = {
      rules,
      codec,
      turn,
      here,
      next,
      moves: [],
      mover: PLAYER,
      columns: 0,
      cost: 0,
      gain: 0,
      used: 0,
      holdsNext: false,
    };
    this.sampler = generatedSampler(this.job, this.records as OwnRecords) ?? interpretedSampler(this.job);
  }

  /** A stored state, as a new object. */
  stateAt(keys: Int32Array, node: number): State {
    this.load(keys, node);
    return this.sampler.copy();
  }

  /** As {@link Sampler.play}. */
  play(keys: Int32Array, node: number, move: number): number {
    this.load(keys, node);
    return this.sampler.play(move);
  }

  /** Call after an error. If a helper has frozen the sampler's own records, the interpreter takes over. */
  leavesFrozenRecords(): boolean {
    if (!this.records?.areFrozen()) return false;
    this.records = undefined;
    this.sampler = interpretedSampler(this.job);
    return true;
  }

  private load(keys: Int32Array, node: number): void {
    copyKey(keys, node, this.job.here, 0, this.job.codec.width);
    this.sampler.load();
  }
}
