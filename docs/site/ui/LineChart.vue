<script setup lang="ts">
import { computed } from 'vue';
import Axes from './Axes.vue';
import { scaleOf } from './scale';

export interface Series {
  readonly name: string;
  readonly colour: 'best' | 'open' | 'done' | 'mana';
  readonly points: readonly (readonly [x: number, y: number])[];
  readonly isDashed?: boolean;
}

const props = defineProps<{ across: string; up: string; series: readonly Series[]; isChance?: boolean }>();

const points = computed(() => props.series.flatMap(({ points }) => points));
const x = computed(() => scaleOf([0, ...points.value.map(([x]) => x)]));
const y = computed(() =>
  scaleOf(
    points.value.map(([, y]) => y),
    props.isChance,
  ),
);

function pathOf({ points }: Series): string {
  const places = points
    .filter(([, y]) => Number.isFinite(y))
    .map(([across, up]) => `${x.value.place(across)} ${1 - y.value.place(up)}`);
  // The first place comes twice, so that a lone point is a dot.
  return places.length > 0 ? `M${places[0]}L${places.join('L')}` : '';
}
</script>

<template>
  <div class="chart">
    <Axes :across="across" :up="up" :x-ticks="x.ticks" :y-ticks="y.ticks">
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label="A line chart">
        <path v-for="{ at } in y.ticks" :key="at" class="rule" :d="`M0 ${1 - at}h1`" />
        <path
          v-for="one in series"
          :key="one.name"
          class="series"
          :d="pathOf(one)"
          :stroke="`var(--${one.colour})`"
          :stroke-dasharray="one.isDashed ? '5 7' : undefined"
        />
      </svg>
    </Axes>
    <div class="legend tw-row tw-muted">
      <span v-for="{ name, colour, isDashed } in series" :key="name">
        <i :style="{ borderTop: `3px ${isDashed ? 'dashed' : 'solid'} var(--${colour})` }" />{{ name }}
      </span>
    </div>
  </div>
</template>

<style scoped>
.rule {
  stroke: var(--vp-c-divider);
}
.series {
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 2.5;
}
.legend {
  justify-content: center;
  gap: 0 16px;
  font-size: 13px;
}
i {
  display: inline-block;
  width: 18px;
  margin-right: 6px;
  vertical-align: middle;
}
</style>
