<script setup lang="ts">
import { computed } from 'vue';
import Axes from './Axes.vue';
import { scaleOf } from './scale';

export interface Series {
  readonly name: string;
  readonly colour: 'best' | 'open' | 'done' | 'mana';
  readonly points: readonly (readonly [x: number, y: number])[];
  /** Shaded round the line. */
  readonly band?: readonly (readonly [x: number, low: number, high: number])[];
  readonly isDashed?: boolean;
}

const props = defineProps<{
  across: string;
  up: string;
  series: readonly Series[];
  isChance?: boolean;
  /** A place on the horizontal axis, marked by a line. */
  cursor?: number;
  /** The horizontal axis goes at least so far. */
  reach?: number;
  /** The vertical axis spans at least these. */
  span?: readonly number[];
}>();

const points = computed(() => props.series.flatMap(({ points }) => points));
const x = computed(() => scaleOf([0, props.reach ?? 0, ...points.value.map(([x]) => x)]));
const y = computed(() =>
  scaleOf(
    props.series
      .flatMap(({ points, band = [] }) => [...points, ...band].flatMap(([, ...heights]) => heights))
      .concat(props.span ?? []),
    props.isChance,
  ),
);

function pathOf(points: Series['points']): string {
  const places = points
    .filter(([, y]) => Number.isFinite(y))
    .map(([across, up]) => `${x.value.place(across)} ${1 - y.value.place(up)}`);
  // The first place comes twice, so that a lone point is a dot.
  return places.length > 0 ? `M${places[0]}L${places.join('L')}` : '';
}

/** Out along the lower edge, and back along the upper. */
function outlineOf({ band = [] }: Series): Series['points'] {
  return [...band.map(([x, low]) => [x, low] as const), ...band.map(([x, , high]) => [x, high] as const).reverse()];
}
</script>

<template>
  <div class="chart">
    <Axes :across="across" :up="up" :x-ticks="x.ticks" :y-ticks="y.ticks">
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img">
        <title>{{ up }} by {{ across }}</title>
        <path v-for="{ at } in y.ticks" :key="at" class="rule" :d="`M0 ${1 - at}h1`" />
        <path v-if="cursor !== undefined" class="cursor" :d="`M${x.place(cursor)} 0v1`" />
        <g v-for="one in series" :key="one.name" :style="{ color: `var(--${one.colour})` }">
          <path v-if="one.band" class="band" :d="pathOf(outlineOf(one))" />
          <path class="series" :d="pathOf(one.points)" :stroke-dasharray="one.isDashed ? '5 7' : undefined" />
        </g>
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
.cursor {
  stroke: var(--vp-c-text-1);
}
.band {
  fill: currentcolor;
  opacity: 0.18;
}
.series {
  fill: none;
  stroke: currentcolor;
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
