<script setup lang="ts">
import { computed, onMounted, shallowRef } from 'vue';
import BarList from '../ui/BarList.vue';
import Histogram from '../ui/Histogram.vue';
import LearningCurve from '../ui/LearningCurve.vue';
import Verdict from '../ui/Verdict.vue';
import { number, percent } from '../ui/words';
import type { Lineup, PlayerName } from '../worker/players';
import type { Curve } from '../worker/simulate';
import type { Answer, PanelProps } from './panel';

const PLAYERS: Record<PlayerName, string> = {
  learn: 'learned',
  mcts: 'tree search',
  random: 'random',
  best: 'best play',
  own: 'your strategy',
};
const COUNTS = [100, 1000, 10_000, 100_000];

const { session, setup } = defineProps<PanelProps>();
/** It outlives the panel, so that a new Run keeps it. */
const lineup = defineModel<Lineup>({ required: true });
const cast = shallowRef<Answer<'cast'>>();
const sides = computed(() => (cast.value?.hasOpponent ? (['player', 'opponent'] as const) : (['player'] as const)));
const result = shallowRef<Answer<'measure'>>();
const curve = computed(() => session.newsOf('measure') as Curve | undefined);

async function measure(change: Partial<Lineup> = {}): Promise<void> {
  const wanted = { ...lineup.value, ...change };
  lineup.value = wanted;
  result.value = undefined;
  result.value = await session.ask('measure', setup, wanted);
}

const chosen = ({ target }: Event): string => (target as HTMLSelectElement).value;

onMounted(async () => {
  cast.value = await session.ask('cast', setup);
  const players = cast.value?.players;
  if (!players) return;
  const able = (name: PlayerName): PlayerName => (players.includes(name) ? name : players[0]);
  await measure({ player: able(lineup.value.player), opponent: able(lineup.value.opponent) });
});
</script>

<template>
  <div v-if="cast" class="lineup tw-row">
    <label v-for="side in sides" :key="side">
      <span class="tw-muted">{{ side === 'player' ? 'Player' : 'Opponent' }}</span>
      <select class="tw-input" :value="lineup[side]" @change="measure({ [side]: chosen($event) })">
        <option v-for="name in cast.players" :key="name" :value="name">{{ PLAYERS[name] }}</option>
      </select>
    </label>
    <label v-if="sides.some((side) => lineup[side] === 'learn')">
      <span class="tw-muted">Practice</span>
      <select
        class="tw-input"
        :value="lineup.practice ?? ''"
        @change="measure({ practice: Number(chosen($event)) || undefined })"
      >
        <option value="">automatic</option>
        <option v-for="games in COUNTS" :key="games" :value="games">{{ number(games) }}</option>
      </select>
    </label>
    <label>
      <span class="tw-muted">Games</span>
      <select class="tw-input" :value="lineup.runs" @change="measure({ runs: Number(chosen($event)) })">
        <option v-for="games in COUNTS" :key="games" :value="games">{{ number(games) }}</option>
      </select>
    </label>
    <button type="button" class="tw-button" @click="measure({ seed: lineup.seed + 1 })">Other dice</button>
  </div>
  <Verdict v-if="result" grade="measured" :headline="result.headline">
    <div class="tw-muted">{{ result.details.join(' ') }} The seed is {{ lineup.seed }}.</div>
  </Verdict>
  <LearningCurve v-if="curve && curve.points.length > 1" :curve="curve" />
  <template v-if="result">
    <Histogram v-if="result.lengths.some(Boolean)" across="turns" up="games" :shares="result.lengths" />
    <div class="tw-pair">
      <BarList title="Endings" :bars="result.endings" :show="percent" :most="1" colour="mana" />
      <BarList title="Uses per game" :bars="result.moves" :show="(uses) => uses.toFixed(2)" colour="mana" />
    </div>
  </template>
</template>

<style scoped>
.lineup {
  align-items: end;
}
label {
  display: grid;
}
label span {
  font-size: 13px;
}
</style>
