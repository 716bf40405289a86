import { type Ref, shallowRef } from 'vue';
import type { Lineup, PlayerName } from '../worker/players';
import type { Answer, PanelProps } from './panel';

export type Cast = NonNullable<Answer<'cast'>>;

/** Who can play the game. `fitLineup` asks the worker once, and replaces any player who cannot. */
export function useCast({ session, setup }: PanelProps, lineup: Ref<Lineup>) {
  const cast = shallowRef<Cast>();

  async function fitLineup(): Promise<Lineup | undefined> {
    cast.value ??= await session.ask('cast', setup);
    const players = cast.value?.players;
    if (!players) return undefined;
    const able = (name: PlayerName): PlayerName => (players.includes(name) ? name : players[0]);
    const fitted = { ...lineup.value, player: able(lineup.value.player), opponent: able(lineup.value.opponent) };
    lineup.value = fitted;
    return fitted;
  }

  return { cast, fitLineup };
}
