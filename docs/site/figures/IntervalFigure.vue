<script setup lang="ts">
import { showMeasurement } from '@turnwise/workbench/internal';
import { type Measurement, simulate } from 'turnwise';
import { computed, ref } from 'vue';
import dragon from '../games/dragon';
import Choice from '../ui/Choice.vue';
import FigureFrame from '../ui/FigureFrame.vue';
import { scaleOf } from '../ui/scale';

const COUNTS = ['100', '400', '1,600', '6,400', '25,600'] as const;
const axis = scaleOf([0, 0.3], true);

const games = ref<(typeof COUNTS)[number]>(COUNTS[0]);
const seed = ref(1);

const drinksBelow = (hp: number) => (s: typeof dragon.start) =>
  s.hp < hp && s.potions > 0 ? 'drink' : s.mana >= 30 ? 'fireball' : 'strike';

const rows = computed(() =>
  [50, 100, 200].map((hp) => {
    const options = { runs: Number(games.value.replace(',', '')), seed: seed.value };
    return { hp, wins: simulate(dragon, drinksBelow(hp), options).success as Measurement };
  }),
);
const left = (value: number): string => `${100 * axis.place(value)}%`;
</script>

<template>
  <FigureFrame title="The share of games that each player wins, with a 95% interval">
    <template #controls>
      <div class="tw-row">
        <span class="tw-muted">Games</span><Choice v-model="games" label="Games" :options="COUNTS" />
      </div>
      <button type="button" class="tw-button" @click="seed++">Other dice</button>
    </template>
    <div v-for="{ hp, wins } in rows" :key="hp" class="player">
      <b>Drinks below {{ hp }} hp:</b> {{ showMeasurement('winChance', wins) }}
      <div class="track">
        <i class="interval" :style="{ left: left(wins.low), right: `calc(100% - ${left(wins.high)})` }" />
        <i class="mean" :style="{ left: left(wins.mean) }" />
      </div>
    </div>
    <div class="ticks tw-muted" aria-hidden="true">
      <span v-for="{ text } in axis.ticks" :key="text">{{ text }}</span>
    </div>
  </FigureFrame>
</template>

<style scoped>
.track {
  position: relative;
  height: 20px;
  margin-top: 4px;
  border-radius: 5px;
  background: var(--vp-c-default-soft);
}
i {
  position: absolute;
  height: 100%;
  transition: all 0.25s;
}
.interval {
  background: color-mix(in srgb, var(--mana) 40%, transparent);
}
.mean {
  width: 2px;
  background: var(--mana);
  translate: -50%;
}
.ticks {
  display: flex;
  justify-content: space-between;
  margin-top: -8px;
  font-size: 12px;
}
</style>
