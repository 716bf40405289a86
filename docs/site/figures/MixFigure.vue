<script setup lang="ts">
import { evaluate, solve } from 'turnwise';
import { computed, ref } from 'vue';
import { chancesWith, fencing } from '../games/fencing';
import FigureFrame from '../ui/FigureFrame.vue';
import LineChart, { type Series } from '../ui/LineChart.vue';
import MixView from '../ui/MixView.vue';
import Slider from '../ui/Slider.vue';
import { percent } from '../ui/words';
import { range } from './trace';

const GUARDS = ['high', 'low'] as const;

const high = ref(70);
const openHigh = ref(80);
const spec = computed(() => fencing(openHigh.value / 100));
const best = computed(() => solve(spec.value).policy?.(spec.value.start));

/** What a mix with so many percent of high attacks wins against the best reply. */
function sureOf(share: number): number {
  const mix = [
    { item: 'high', probability: share / 100 },
    { item: 'low', probability: 1 - share / 100 },
  ];
  return Number(evaluate(spec.value, () => mix, { opponent: 'best' }).value);
}

const series = computed((): Series[] => {
  const chances = chancesWith(openHigh.value / 100);
  return [
    ...GUARDS.map(
      (guard): Series => ({
        name: `the rival guards ${guard}`,
        colour: guard === 'high' ? 'open' : 'mana',
        points: [
          [0, chances.low[guard]],
          [100, chances.high[guard]],
        ],
        isDashed: true,
      }),
    ),
    { name: 'what you are sure of', colour: 'best', points: range(0, 100, 2.5).map((share) => [share, sureOf(share)]) },
  ];
});
</script>

<template>
  <FigureFrame title="Your chance of a win, for every mix of attacks">
    <template #controls>
      <Slider v-model="high" label="You attack high" unit="%" :min="0" :max="100" :step="5" />
      <Slider v-model="openHigh" label="An open high attack lands" unit="%" :min="30" :max="100" :step="10" />
    </template>
    <LineChart across="high attacks, in percent" up="win chance" :series="series" is-chance :cursor="high" />
    <div role="status">Against a rival who knows your mix, you win <b>{{ percent(sureOf(high)) }}</b>.</div>
    <div v-if="best?.mix && best.opponentMix" class="tw-notice detail">
      <b>Best play wins {{ percent(best.value) }}, with these mixes.</b>
      <MixView :mix="best.mix" :opponent-mix="best.opponentMix" />
    </div>
  </FigureFrame>
</template>

<style scoped>
.detail {
  min-height: 100px;
}
</style>
