<script setup lang="ts">
import { computed, ref } from 'vue';
import Axes, { type Tick } from '../ui/Axes.vue';
import { ARROWS } from '../ui/arrow-keys';
import { scaleOf } from '../ui/scale';
import type { Heat, HeatCell } from '../worker/heat';

const MOST_TICKS = 8;
/** Past these, values would be too small to read in their cells. */
const [MOST_CHARACTERS_ACROSS, MOST_LABELLED_ROWS] = [66, 20];

const { heat } = defineProps<{ heat: Heat }>();
const { x, y, cells } = heat;
const [width, height] = [cells[0].length, cells.length];
const all = cells.flatMap((line, up) => line.map((cell, across) => ({ ...cell, across, top: height - 1 - up })));

/** With one parameter the cells are bars, and a cell with no value fills its column. */
const bars = y ? undefined : scaleOf([0, ...cells[0].map(({ value }) => value ?? 0)], heat.isChance);
function shapeOf({ across, top, value, label }: (typeof all)[number]): string {
  if (!bars || !label) return `M${across} ${top}h1v1h-1z`;
  return `M${across + 0.08} ${1 - bars.place(0)}h0.84V${1 - bars.place(value ?? 0)}h-0.84z`;
}

const fillOf = ({ kind, label, colour }: HeatCell): string => (label && !bars ? colour : `var(--${kind})`);
/** One path for each colour, since there may be thousands of cells. */
const patches = new Map<string, string>();
for (const cell of all) patches.set(fillOf(cell), (patches.get(fillOf(cell)) ?? '') + shapeOf(cell));
const edge = all
  .map(
    ({ across, top, edgeAfterX, edgeAfterY }) =>
      `M${across + 1} ${top}${edgeAfterX ? 'v1m0-1' : ''}${edgeAfterY ? 'h-1' : ''}`,
  )
  .filter((piece) => /[vh]/.test(piece))
  .join('');

const longest = all.reduce((most, { label }) => Math.max(most, label.length), 1);
const labelled = !bars && width * (longest + 1) <= MOST_CHARACTERS_ACROSS && height <= MOST_LABELLED_ROWS ? all : [];

function ticksOf(values: readonly string[], most: number): Tick[] {
  const every = Math.ceil(values.length / most);
  return values.flatMap((text, at) => (at % every === 0 ? { at: (at + 0.5) / values.length, text } : []));
}

const chosen = ref<[across: number, up: number]>();
const cell = computed(() => chosen.value && cells[chosen.value[1]][chosen.value[0]]);

function choose(across: number, up: number): void {
  const within = (at: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(at)));
  chosen.value = [within(across, width), within(up, height)];
}

function point({ currentTarget, clientX, clientY }: PointerEvent): void {
  const box = (currentTarget as Element).getBoundingClientRect();
  choose(((clientX - box.left) / box.width) * width, ((box.bottom - clientY) / box.height) * height);
}

function step(event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  if (!arrow || !chosen.value) return;
  event.preventDefault();
  const stride = event.shiftKey ? 10 : 1;
  choose(chosen.value[0] + stride * arrow[0], chosen.value[1] - stride * arrow[1]);
}
</script>

<template>
  <div class="heat tw-stack">
    <div class="reading tw-notice" role="status">
      <template v-if="cell && chosen">
        {{ x.key }} {{ x.values[chosen[0]] }}{{ y ? `, ${y.key} ${y.values[chosen[1]]}` : '' }}: <b>{{ cell.words }}</b>
      </template>
      <span v-else class="tw-muted">Point at a cell, touch it, or use the arrow keys.</span>
    </div>
    <Axes
      :across="x.key"
      :up="y?.key ?? heat.measure"
      :x-ticks="ticksOf(x.values, MOST_TICKS)"
      :y-ticks="bars?.ticks ?? ticksOf(y?.values ?? [], 2 * MOST_TICKS)"
      :height="y ? Math.min(340, Math.max(120, 34 * height)) : 220"
    >
      <svg
        role="application"
        :tabindex="0"
        :aria-label="`${heat.measure} by ${x.key}${y ? ` and ${y.key}` : ''}. Use the arrow keys.`"
        :viewBox="`0 0 ${width} ${height}`"
        preserveAspectRatio="none"
        @pointerdown="point"
        @pointermove="point"
        @keydown="step"
        @focus="chosen ??= [0, 0]"
      >
        <path v-for="[ fill, d ] in patches" :key="fill" :d="d" :fill="fill" shape-rendering="crispEdges" />
        <path class="edge" :d="edge" />
        <template v-if="chosen">
          <path class="cursor halo" :d="`M${chosen[0]} ${height - 1 - chosen[1]}h1v1h-1z`" />
          <path class="cursor" :d="`M${chosen[0]} ${height - 1 - chosen[1]}h1v1h-1z`" />
        </template>
      </svg>
      <span
        v-for="{ across, top, label, isDark } in labelled"
        :key="`${across} ${top}`"
        class="value"
        aria-hidden="true"
        :style="{
          left: `${(100 * (across + 0.5)) / width}%`,
          top: `${(100 * (top + 0.5)) / height}%`,
          color: isDark ? '#fff' : '#111',
          fontSize: `min(12px, ${140 / width / (longest + 0.6)}cqw)`,
        }"
      >
        {{ label }}
      </span>
    </Axes>
    <div class="legend tw-row tw-muted">
      <span v-if="y && heat.ramp">
        {{ heat.measure }} {{ heat.ramp.from }}
        <i class="ramp" :style="{ background: `linear-gradient(to right, ${heat.ramp.colours})` }" />
        {{ heat.ramp.to }}
      </span>
      <span v-for="{ kind, name } in heat.otherKinds" :key="kind"
        ><i :style="{ background: `var(--${kind})` }" /> {{ name }}</span
      >
      <span v-if="edge"><i class="edge-key" /> edge of winnability</span>
    </div>
  </div>
</template>

<style scoped>
.heat {
  --hopeless: color-mix(in srgb, var(--vp-c-text-1) 14%, var(--vp-c-bg));
  --winnable: var(--done);
  --measured: var(--mana);
  --risky: color-mix(in srgb, var(--bad) 25%, var(--vp-c-bg));
  --unfinished: color-mix(in srgb, var(--open) 35%, var(--vp-c-bg));
  --stopped: var(--open);
  --missing: transparent;
  --error: #c05fb4;
  gap: 4px;
}
/* Room for two lines, so that a long reading does not move the map under the pointer. */
.reading {
  min-height: calc(2lh + 20px);
}
svg {
  cursor: crosshair;
  touch-action: pan-y pinch-zoom;
}
svg:focus-visible {
  outline: 2px solid var(--vp-c-brand-1);
  outline-offset: 2px;
}
.edge,
.cursor {
  fill: none;
  stroke: var(--bad);
  stroke-linecap: square;
  stroke-width: 2.5;
}
.cursor {
  stroke: var(--vp-c-text-1);
  stroke-width: 2;
}
.halo {
  stroke: var(--vp-c-bg);
  stroke-width: 5;
}
.value {
  position: absolute;
  pointer-events: none;
  translate: -50% -50%;
}
.legend {
  justify-content: center;
  gap: 0 16px;
  font-size: 13px;
}
i {
  display: inline-block;
  width: 12px;
  height: 12px;
  border-radius: 3px;
  vertical-align: -1px;
}
.ramp {
  width: 72px;
}
.edge-key {
  height: 3px;
  background: var(--bad);
  vertical-align: middle;
}
</style>
