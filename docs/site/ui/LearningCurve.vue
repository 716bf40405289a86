<script setup lang="ts">
import { computed } from 'vue';
import type { Curve } from '../worker/simulate';
import LineChart, { type Series } from './LineChart.vue';

/** `games` is how far the practice will go, where that is known. */
const { curve } = defineProps<{ curve: Curve; games?: number }>();

const series = computed((): Series[] => [
  {
    name: 'the learner as it practises, with a 95% interval',
    colour: 'mana',
    points: curve.points.map(({ games, mean }) => [games, mean]),
    band: curve.points.map(({ games, low, high }) => [games, low, high]),
  },
]);
</script>

<template>
  <LineChart
    across="games practised"
    :up="curve.measure"
    :series="series"
    :is-chance="curve.isChance"
    :reach="games"
    :span="curve.isChance ? [0, 1] : []"
  />
</template>
