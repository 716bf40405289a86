<script setup lang="ts">
import { computed } from 'vue';
import { number } from '../ui/words';
import type { Lineup, PlayerName } from '../worker/players';
import type { Cast } from './cast';

const PLAYERS: Record<PlayerName, string> = {
  bot: 'bot',
  learn: 'learned',
  mcts: 'tree search',
  random: 'random',
  best: 'best play',
  own: 'your strategy',
};
const COUNTS = [100, 1000, 10_000, 100_000];
const LARGEST_SEED = 2 ** 32 - 1;

const { cast, lineup } = defineProps<{ cast: Cast; lineup: Lineup }>();
const emit = defineEmits<{ change: [lineup: Lineup] }>();
const sides = computed(() => (cast.hasOpponent ? (['player', 'opponent'] as const) : (['player'] as const)));

const set = (part: Partial<Lineup>): void => emit('change', { ...lineup, ...part });
const chosen = ({ target }: Event): string => (target as HTMLSelectElement).value;

function setSeed({ target }: Event): void {
  const input = target as HTMLInputElement;
  if (input.reportValidity()) set({ seed: input.valueAsNumber });
}
</script>

<template>
  <div class="lineup tw-row">
    <label v-for="side in sides" :key="side">
      <span class="tw-muted">{{ side === 'player' ? 'Player' : 'Opponent' }}</span>
      <select class="tw-input" :value="lineup[side]" @change="set({ [side]: chosen($event) })">
        <option v-for="name in cast.players" :key="name" :value="name">{{ PLAYERS[name] }}</option>
      </select>
    </label>
    <label v-if="sides.some((side) => lineup[side] === 'bot' || lineup[side] === 'learn')">
      <span class="tw-muted">Practice</span>
      <select
        class="tw-input"
        :value="lineup.practice ?? ''"
        @change="set({ practice: Number(chosen($event)) || undefined })"
      >
        <option value="">automatic</option>
        <option v-for="games in COUNTS" :key="games" :value="games">{{ number(games) }}</option>
      </select>
    </label>
    <label>
      <span class="tw-muted">Games</span>
      <select class="tw-input" :value="lineup.runs ?? ''" @change="set({ runs: Number(chosen($event)) || undefined })">
        <option value="">automatic</option>
        <option v-for="games in COUNTS" :key="games" :value="games">{{ number(games) }}</option>
      </select>
    </label>
    <label>
      <span class="tw-muted">Seed</span>
      <input
        class="seed tw-input"
        type="number"
        required
        min="0"
        :max="LARGEST_SEED"
        :value="lineup.seed"
        @change="setSeed"
      >
    </label>
    <button type="button" class="tw-button" @click="set({ seed: lineup.seed + 1 })">Other dice</button>
  </div>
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
.seed {
  width: 84px;
}
</style>
