import type { FailureReason } from '@turnwise/numerics';
import { gainingLoop, TurnwiseError } from '../../../spec/errors';

/** A solver's failure, in the words of the game. `actionName` gives the action of a move's label. */
export function errorFor(reason: FailureReason, actionName: (label: number) => string): TurnwiseError {
  switch (reason.kind) {
    case 'gainingCycle': {
      const names = reason.labels.map(actionName).filter(Boolean);
      if (!reason.hasOpponent) return gainingLoop(names);
      return new TurnwiseError(
        `A cycle of ${[...new Set(names)].join(', ')} gains score. Against an opponent, best play would then need memory. Count the turns in the state, and end the game.`,
      );
    }
    case 'mixedDrawCycles':
      return new TurnwiseError(
        "Under endless: 'draw', these cycles mix free moves with moves that change the score, and an opponent chooses among them. Keep the score in the state, and give it by score at the end.",
      );
    case 'rareExit':
      return new TurnwiseError('A loop of this game is left too rarely to compute its value.');
    case 'cancellation':
      return new TurnwiseError(
        'Gains and fines cancel over so many turns that the value cannot be computed to nine digits. Let the game end sooner.',
      );
  }
}
