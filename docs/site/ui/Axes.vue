<script setup lang="ts">
/** A label, and its place along an axis from 0 to 1. */
export interface Tick {
  readonly at: number;
  readonly text: string;
}

// The labels are text and not part of a picture, so they keep their size on any screen.
const { height = 180 } = defineProps<{
  across: string;
  up: string;
  xTicks: readonly Tick[];
  yTicks: readonly Tick[];
  height?: number;
}>();
</script>

<template>
  <div class="axes tw-muted">
    <div class="up">{{ up }}</div>
    <div class="y" :style="{ width: `${Math.min(10, Math.max(1, ...yTicks.map(({ text }) => text.length)))}ch` }">
      <span v-for="{ at, text } in yTicks" :key="at" :style="{ bottom: `${100 * at}%` }">{{ text }}</span>
    </div>
    <div class="plot" :style="{ height: `${height}px` }"><slot /></div>
    <div class="x">
      <span
        v-for="{ at, text } in xTicks"
        :key="at"
        :style="{ left: `${100 * at}%`, translate: at === 1 ? 'calc(10px - 100%)' : '-50%' }"
        >{{
          text
        }}</span
      >
    </div>
    <div class="across">{{ across }}</div>
  </div>
</template>

<style scoped>
.axes {
  display: grid;
  grid-template-columns: auto auto minmax(0, 1fr);
  gap: 2px 6px;
  padding: 8px 12px 0 0;
  font-size: 12px;
  font-variant-numeric: tabular-nums;
  line-height: 16px;
  text-align: center;
}
.up {
  rotate: 180deg;
  writing-mode: vertical-rl;
}
.x,
.y,
.plot {
  position: relative;
}
.plot {
  container-type: inline-size;
  border: solid var(--vp-c-border);
  border-width: 0 0 1px 1px;
}
.x {
  height: 16px;
}
.x,
.across {
  grid-column: 3;
}
span {
  position: absolute;
  white-space: nowrap;
}
.y span {
  right: 0;
  translate: 0 50%;
}
.plot :slotted(svg) {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}
.plot :slotted(path) {
  vector-effect: non-scaling-stroke;
}
</style>
