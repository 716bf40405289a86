<script setup lang="ts">
import { max, range, sum } from 'd3-array';
import { computed } from 'vue';
import Axes from './Axes.vue';
import { scaleOf } from './scale';
import { number, percent } from './words';

const MOST_BARS = 48;
const MOST_TICKS = 8;

/** `shares` are those of 0, 1, 2, … */
const { shares } = defineProps<{ across: string; up: string; shares: readonly number[] }>();

const bars = computed(() => {
  const first = shares.findIndex((share) => share > 0);
  const width = Math.ceil((shares.length - first) / MOST_BARS);
  return range(first, shares.length, width).map((from) => ({
    from,
    name: width > 1 ? `${from} to ${from + width - 1}` : `${from}`,
    share: sum(shares.slice(from, from + width)),
  }));
});
const y = computed(() => scaleOf([0, max(bars.value, ({ share }) => share) ?? 1], true));
const ticks = computed(() => {
  const { length } = bars.value;
  return range(0, length, Math.ceil(length / MOST_TICKS)).map((bar) => ({
    at: (bar + 0.5) / length,
    text: number(bars.value[bar].from),
  }));
});
</script>

<template>
  <Axes :across="across" :up="up" :x-ticks="ticks" :y-ticks="y.ticks" :height="130">
    <svg class="histogram" :viewBox="`0 0 ${bars.length} 1`" preserveAspectRatio="none" role="img">
      <title>{{ up }} by {{ across }}</title>
      <path
        v-for="({ name, share }, at) in bars"
        :key="at"
        :d="`M${at + 0.08} 1h0.84V${1 - y.place(share)}h-0.84z`"
        fill="var(--mana)"
      >
        <title>{{ name }} {{ across }}: {{ percent(share) }}</title>
      </path>
    </svg>
  </Axes>
</template>
