<script setup lang="ts">
import { computed, ref } from 'vue';
import { type Spot, spotOf } from '../games/marsh';
import { moveFocus } from '../ui/arrow-keys';
import { eventsUpTo } from './trace';
import type { Walk } from './walk';

const props = defineProps<{ map: readonly string[]; search: Walk; step: number }>();
const emit = defineEmits<{ paint: [spot: Spot] }>();

const GROUND: Record<string, string> = { '.': 'grass', '~': 'mud', '#': 'rock', S: 'start', G: 'goal' };
const width = computed(() => props.map[0].length);
const focused = ref(0);

/** By tile: the cost at which the search has reached it, and whether it has been expanded. */
const marks = computed(() => {
  const marks = new Map<number, { cost?: number; tone: 'open' | 'done' }>();
  const events = eventsUpTo(props.search, props.step);
  // A new tree wipes the board, but only once it has an expansion of its own to show.
  const latest = events.findLastIndex((event) => event.type === 'expand');
  const fresh = events.findLastIndex((event, at) => event.type === 'restart' && at < latest);
  const over = events.findIndex((event, at) => event.type === 'restart' && at > latest && latest >= 0);
  for (const event of events.slice(Math.max(0, fresh), over < 0 ? undefined : over)) {
    if (event.type !== 'store' && event.type !== 'expand') continue;
    const tile = event.state.y * width.value + event.state.x;
    marks.set(tile, event.type === 'store' ? { cost: event.cost, tone: 'open' } : { ...marks.get(tile), tone: 'done' });
  }
  return marks;
});

const route = computed((): Spot[] => {
  const { route, steps } = props.search;
  if (!route || props.step < steps.length - 1) return [];
  return [spotOf(props.map, 'S'), ...route];
});
const isOnRoute = (tile: number): boolean => route.value.some(({ x, y }) => y * width.value + x === tile);
</script>

<template>
  <div class="board" :style="{ '--columns': width }">
    <button
      v-for="(letter, tile) in map.join('')"
      :key="tile"
      type="button"
      :class="GROUND[letter]"
      :tabindex="tile === focused ? 0 : -1"
      :aria-label="`Column ${(tile % width) + 1}, row ${Math.floor(tile / width) + 1}: ${GROUND[letter]}`"
      @focus="focused = tile"
      @keydown="moveFocus($event, width)"
      @click="emit('paint', { x: tile % width, y: Math.floor(tile / width) })"
    >
      <b v-if="letter === 'S' || letter === 'G'">{{ letter }}</b>
      <span v-else-if="marks.has(tile)" :class="isOnRoute(tile) ? 'best' : marks.get(tile)?.tone">{{
        marks.get(tile)?.cost
      }}</span>
    </button>
    <svg :viewBox="`0 0 ${width} ${map.length}`" aria-hidden="true">
      <polyline :points="route.map(({ x, y }) => `${x + 0.5},${y + 0.5}`).join(' ')" />
    </svg>
  </div>
</template>

<style scoped>
.board {
  position: relative;
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  overflow: hidden;
  border: 1px solid var(--vp-c-divider);
  border-radius: 8px;
  container-type: inline-size;
}

button {
  display: grid;
  place-items: center;
  aspect-ratio: 1;
  background: var(--vp-c-bg);
  box-shadow: 0 0 0 0.5px var(--vp-c-divider) inset;
  font-size: calc(40cqw / var(--columns));
  line-height: 1;
}

button:focus-visible {
  outline: 2px solid var(--vp-c-text-1);
  outline-offset: -2px;
}
.mud {
  background: var(--mud);
}
.rock {
  background: var(--wall);
}

b,
span {
  z-index: 1;
  display: grid;
  place-items: center;
  width: 72%;
  aspect-ratio: 1;
  border-radius: 50%;
}

b {
  width: 88%;
  background: var(--best);
  color: var(--vp-c-bg);
  font-size: 1.25em;
}
.open {
  background: color-mix(in srgb, var(--open) 65%, var(--vp-c-bg));
}
.done {
  background: color-mix(in srgb, var(--done) 38%, var(--vp-c-bg));
}

.best {
  background: var(--best);
  color: var(--vp-c-bg);
}

svg {
  position: absolute;
  inset: 0;
  pointer-events: none;
}
polyline {
  fill: none;
  stroke: var(--best);
  stroke-width: 0.26;
  stroke-linejoin: round;
}
</style>
