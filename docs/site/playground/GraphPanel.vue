<script setup lang="ts">
import { nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue';
import Choice from '../ui/Choice.vue';
import Verdict from '../ui/Verdict.vue';
import type { Answer, PanelProps } from './panel';

const SIZES = ['15 states', '30 states', '60 states'] as const;

const { session, setup } = defineProps<PanelProps>();
const size = ref<(typeof SIZES)[number]>(SIZES[0]);
const fits = ref(false);
const wantsEveryEdge = ref(false);
const drawing = shallowRef<Answer<'drawGraph'>>();
const viewport = useTemplateRef('viewport');

watch(
  [size, wantsEveryEdge],
  async () => {
    drawing.value = await session.ask('drawGraph', setup, Number.parseInt(size.value, 10), wantsEveryEdge.value);
    await nextTick();
    const { x = 0, y = 0 } = drawing.value?.nodes[0].box ?? {};
    viewport.value?.scrollTo(x - viewport.value.clientWidth / 2, y - viewport.value.clientHeight / 2);
  },
  { immediate: true },
);

/** A path along these points, with its corners rounded. */
function curve(points: readonly { x: number; y: number }[]): string {
  const pieces = points.slice(1, -1).map(({ x, y }, at) => {
    const next = points[at + 2];
    const share = at + 3 === points.length ? 1 : 0.5;
    return `Q${x} ${y} ${x + (next.x - x) * share} ${y + (next.y - y) * share}`;
  });
  return `M${points[0].x} ${points[0].y}${pieces.join('')}`;
}
</script>

<template>
  <Verdict v-if="drawing?.caveat" grade="assumed" :headline="drawing.caveat" />
  <div class="tw-row">
    <Choice v-model="size" label="The most to draw" :options="SIZES" />
    <label><input v-model="fits" type="checkbox"> Shrink to fit</label>
    <label v-if="drawing?.isTangled"><input v-model="wantsEveryEdge" type="checkbox"> Every arrow</label>
  </div>
  <template v-if="drawing">
    <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it -->
    <div ref="viewport" class="viewport" tabindex="0">
      <svg
        role="img"
        aria-label="The state graph"
        :class="{ fits }"
        :viewBox="`0 0 ${drawing.width} ${drawing.height}`"
        :width="drawing.width"
        :height="drawing.height"
      >
        <marker
          v-for="kind in ['other', 'best']"
          :id="`arrow-${kind}`"
          :key="kind"
          :class="kind"
          markerUnits="userSpaceOnUse"
          markerWidth="8"
          markerHeight="8"
          refX="7"
          refY="4"
          orient="auto"
        >
          <path d="M0 0 8 4 0 8z" />
        </marker>
        <g v-for="({ route, best }, at) in drawing.edges" :key="at" class="edge" :class="{ best }">
          <path :d="curve(route.points)" :marker-end="`url(#arrow-${best ? 'best' : 'other'})`" />
        </g>
        <text
          v-for="({ route, label, best }, at) in drawing.edges"
          :key="at"
          class="label"
          :class="{ best }"
          :x="route.x"
          :y="route.y"
          dy="4"
        >
          {{ label }}
        </text>
        <g
          v-for="({ box, lines, worth, best, opponent, cut, ending }, at) in drawing.nodes"
          :key="at"
          class="node"
          :class="{ best, opponent, cut, won: ending === 'won', lost: ending === 'lost' }"
          :transform="`translate(${box.x} ${box.y - box.height / 2})`"
        >
          <rect :x="-box.width / 2" :width="box.width" :height="box.height" rx="7" />
          <text v-for="(line, row) in lines" :key="row" :y="2 + (row + 1) * drawing.lineHeight">{{ line }}</text>
          <text class="worth" :y="2 + (lines.length + 1) * drawing.lineHeight">{{ worth }}</text>
        </g>
      </svg>
    </div>
    <div class="tw-muted">
      Best play is violet, and an opponent's turn is amber. {{ drawing.note }}
      {{ drawing.isTangled && !wantsEveryEdge ? 'Only one arrow into each state is drawn.' : '' }}
    </div>
  </template>
</template>

<style scoped>
label {
  display: flex;
  align-items: center;
  gap: 6px;
}
.viewport {
  max-height: 66dvh;
  overflow: auto;
  border: 1px solid var(--vp-c-divider);
  border-radius: 10px;
  background: var(--panel);
}
svg {
  max-width: none;
  margin: auto;
  font: 11px var(--vp-font-family-mono);
  text-anchor: middle;
}
svg.fits {
  width: 100%;
  height: 64dvh;
}
text {
  fill: var(--vp-c-text-1);
  white-space: pre;
}
marker {
  fill: var(--vp-c-text-3);
}
.edge {
  fill: none;
  stroke: var(--vp-c-text-3);
}
.edge.best {
  stroke: var(--best);
  stroke-width: 2;
}
.label,
.worth {
  fill: var(--vp-c-text-2);
}
.label {
  stroke: var(--panel);
  stroke-width: 5;
  paint-order: stroke;
}
.label.best,
marker.best {
  fill: var(--best);
  font-weight: 700;
}
rect {
  fill: var(--vp-c-bg);
  stroke: var(--vp-c-text-3);
}
.best > rect {
  stroke: var(--best);
  stroke-width: 2;
}
.cut > rect {
  stroke-dasharray: 4 3;
}
.opponent > rect {
  fill: color-mix(in srgb, var(--open) 20%, var(--vp-c-bg));
}
.won > rect {
  fill: color-mix(in srgb, var(--done) 30%, var(--vp-c-bg));
}
.lost > rect {
  fill: color-mix(in srgb, var(--bad) 20%, var(--vp-c-bg));
}
</style>
