<script setup lang="ts">
import { computed } from 'vue';
import type { Reading } from '../worker/bracket';
import LineChart, { type Series } from './LineChart.vue';

const props = defineProps<{ readings: readonly Reading[]; measure: string; isChance?: boolean; cursor?: number }>();

/** Each end of the bracket holds until the next reading. */
function stairs(end: 'bestValue' | 'provenBound'): Series['points'] {
  return props.readings.flatMap((reading, at) =>
    [reading, props.readings[at + 1] ?? reading].map(({ expanded }) => [expanded, reading[end]] as const),
  );
}

const series = computed((): Series[] => [
  { name: 'no play beats this', colour: 'open', points: stairs('provenBound') },
  { name: 'the best play so far', colour: 'best', points: stairs('bestValue') },
]);
</script>

<template>
  <LineChart across="states expanded" :up="measure" :series="series" :is-chance="isChance" :cursor="cursor" />
</template>
