import { interpretedSampler } from '../../compile/interpreted-sampler';
import type { Board, Sampler } from '../../compile/sampler';
import { generatedSampler } from '../../compile/sampler-source';
import { Luck } from '../../spec/luck';
import { Rota } from '../../spec/plain-records';
import { SampledTurn } from '../../spec/sampled-turn';
import { slips, throwIfSlips, watched } from '../../spec/watch';

/** So many moves are all played again. After those, only a share. */
const WATCHED_WHOLE = 2 ** 12;

/** Where games are played on plain records, it plays some of the same moves on watched ones, with dice of its own. */
export class SamplerLookout {
  readonly rota: Rota;
  private readonly luck = new Luck();
  private readonly board: Board;
  private readonly sampler: Sampler;

  constructor({ rules, codec, here }: Board, period: number) {
    this.rota = new Rota(period, WATCHED_WHOLE);
    const turn = new SampledTurn(rules, this.luck);
    const results = { next: here.slice(), moves: [], mover: 0, cost: 0, gain: 0, holdsNext: false };
    this.board = { rules, codec, here, turn, ...results };
    this.sampler = generatedSampler(this.board, true) ?? interpretedSampler(this.board, watched);
  }

  /** Throws if a move from the state in hand slips. */
  follow(move: number): void {
    const { sampler, luck, board } = this;
    if (!this.rota.takes(1)) return;
    const { sure } = slips;
    const { position } = luck;
    try {
      playOn(sampler, move);
    } catch {
      // A slip is counted, and any other failure is for the plain records to show.
    }
    if (slips.sure === sure) return;
    luck.position = position;
    throwIfSlips(() => playOn(interpretedSampler(board, watched), move));
  }
}

function playOn(sampler: Sampler, move: number): void {
  sampler.load();
  sampler.offer();
  sampler.play(move, true);
}
