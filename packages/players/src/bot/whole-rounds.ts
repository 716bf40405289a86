// `without` shortens the lists of a round. A caller holds the whole game, so positions are given as they are there.
import type { GameSpec, RoundItem, State } from '@turnwise/core';
import { indexAfterMoving, roundIn, rulesOf } from '@turnwise/core/internal';
import type { AdvisedMove, Player } from '../player';
import { inheritRuns } from '../simulate/key-policy';

type AdvisingPlayer = Player & { advise(state: State): AdvisedMove[] };

export function withWholeRounds<Given extends AdvisingPlayer>(whole: GameSpec, player: Given): Given {
  const rules = rulesOf(whole);
  if (!rules.simultaneous) return player;
  const placed = <Item extends Partial<RoundItem>>(item: Item, list: readonly RoundItem[]): Item => ({
    ...item,
    index: indexAfterMoving(list, item),
  });
  const strategy: Player = (state) => {
    const move = player(state);
    const round = roundIn(rules, state);
    if (!round || !move?.mix || !move.opponentMix) return move;
    const opponentMix = move.opponentMix.map((item) => placed(item, round.theirs));
    const reply = opponentMix[move.opponentMix.findIndex(({ index }) => index === move.reply)].index;
    return { ...placed(move, round.mine), reply, mix: move.mix.map((item) => placed(item, round.mine)), opponentMix };
  };
  const advise = (state: State): AdvisedMove[] => {
    const round = roundIn(rules, state);
    return player.advise(state).map((move) => (round ? placed(move, round.mine) : move));
  };
  inheritRuns(strategy, player);
  return Object.assign(strategy, player, { advise });
}
