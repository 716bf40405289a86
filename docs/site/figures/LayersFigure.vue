<script setup lang="ts">
import { bfs, play } from 'turnwise';
import doraemon, { type DoraemonState } from 'turnwise/doraemon';
import { computed, ref, watch } from 'vue';
import FigureFrame from '../ui/FigureFrame.vue';
import Slider from '../ui/Slider.vue';
import Transport from '../ui/Transport.vue';
import { count } from '../ui/words';
import { eventsUpTo, trace, usePosition } from './trace';

const ROW_HEIGHT = 54;

const maxHp = ref(35);
const enemies = ref(10);
const spec = computed(() => doraemon.spec({ maxHp: maxHp.value, enemies: enemies.value }));
const search = computed(() => trace(spec.value, { engine: bfs, hints: false }));
const step = usePosition(search, ({ steps }) => steps.length - 1);

/** Every node has its final place from the start, so that nothing shifts as the search plays. */
const nodes = computed(() => {
  const stored = eventsUpTo(search.value, Infinity).filter((event) => event.type === 'store');
  return stored.map(({ node, parent, state, cost = 0 }) => {
    const first = stored.findIndex((other) => other.cost === cost);
    const width = stored.findLastIndex((other) => other.cost === cost) - first + 1;
    const x = `${(100 * (node - first + 0.5)) / width}%`;
    return { node, parent, state, layer: cost, x, y: 12 + cost * ROW_HEIGHT, radius: Math.min(7, 1.5 + 90 / width) };
  });
});
const depth = computed(() => Math.max(nodes.value.at(-1)?.layer ?? 0, search.value.result.value ?? 0) + 1);

const seen = computed(() => eventsUpTo(search.value, step.value));
const foundSoFar = computed(() => seen.value.filter((event) => event.type === 'store').length);
const shown = computed(() => (isLookingBack.value ? nodes.value : nodes.value.slice(0, foundSoFar.value)));
const expanded = computed(() => seen.value.filter((event) => event.type === 'expand'));
const current = computed(() => expanded.value.at(-1));
const winnerIn = (events: typeof seen.value) => events.find((event) => event.type === 'win')?.node;
const winner = computed(() => winnerIn(seen.value));
/** The way to the win is marked once it is found, and stays marked while the reader looks back along it. */
const isLookingBack = ref(false);
watch([search, step], () => {
  if (step.value === 0 || winner.value !== undefined) isLookingBack.value = false;
});
const bestLine = computed(() => {
  const line = new Set<number>();
  const last = isLookingBack.value ? winnerIn(eventsUpTo(search.value, Infinity)) : winner.value;
  for (let node = last ?? -1; node >= 0; node = nodes.value[node].parent) line.add(node);
  return line;
});

/** A win is no stored state, so it has a place of its own, a row below the state whose move wins. */
const win = computed(() => {
  const [last] = bestLine.value;
  return last === undefined ? undefined : { from: nodes.value[last], y: nodes.value[last].y + ROW_HEIGHT };
});
/** What is drawn last lies on top, and takes the clicks. */
const bestLast = computed(() =>
  shown.value.toSorted((a, b) => Number(bestLine.value.has(a.node)) - Number(bestLine.value.has(b.node))),
);

function toneOf(node: number): string {
  if (bestLine.value.has(node)) return 'best';
  if (node >= foundSoFar.value) return 'unseen';
  return expanded.value.some((event) => event.node === node) ? 'done' : 'open';
}

/** Goes to the step that expands a node, if one does. */
function inspect(node: number): void {
  const found = search.value.steps.findIndex(([event]) => event?.type === 'expand' && event.node === node);
  if (found < 0) return;
  isLookingBack.value ||= winner.value !== undefined;
  step.value = found;
}

const words = ({ hp, sp, enemies }: DoraemonState): string => `hp ${hp}, sp ${sp}, ${enemies} left`;

/** What became of each move of the state that was just expanded. */
const moves = computed(() => {
  const from = current.value?.state;
  if (!from) return [];
  const game = play(spec.value);
  const fresh = new Set(
    search.value.steps[step.value].flatMap((event) => (event.type === 'store' ? words(event.state) : [])),
  );
  const { node = -1 } = current.value ?? {};
  const planned = bestLine.value.has(node) ? search.value.result.plan?.[nodes.value[node].layer].label : undefined;
  return game.moves(from).map((move) => {
    const told = { move: move.label, isPlanned: move.label === planned };
    const [{ state, ending }] = game.outcomes(from, move);
    if (ending) return { ...told, next: '', fate: ending === 'won' ? 'wins' : 'loses' };
    const dropped = winner.value === undefined ? 'seen before' : 'not needed';
    return { ...told, next: words(state), fate: fresh.delete(words(state)) ? 'new' : dropped };
  });
});
</script>

<template>
  <FigureFrame
    title="Breadth-first search on Doraemon's Battle"
    :legend="{ open: 'waiting in the queue', done: 'expanded', best: 'the way to the win' }"
  >
    <template #controls>
      <Slider v-model="maxHp" label="Doraemon's hp" :min="15" :max="40" :step="5" />
      <Slider v-model="enemies" label="Enemies" :min="4" :max="11" />
    </template>
    <div class="layers">
      <div>
        <div
          v-for="layer in depth"
          :key="layer"
          class="tw-muted"
          :style="{ height: `${layer < depth ? ROW_HEIGHT : 34}px` }"
        >
          {{ count(layer - 1, 'turn') }}
          <small v-if="nodes.some((node) => node.layer === layer - 1)">
            {{ count(shown.filter((node) => node.layer === layer - 1).length, 'state') }}
          </small>
        </div>
      </div>
      <svg
        width="100%"
        :height="(depth - 1) * ROW_HEIGHT + 24"
        role="img"
        aria-label="The states found so far, one row for each layer"
      >
        <line
          v-for="{ node, parent, x, y } in bestLast.filter(({ parent }) => parent >= 0)"
          :key="node"
          :class="{ best: bestLine.has(node) }"
          :x1="nodes[parent].x"
          :y1="nodes[parent].y"
          :x2="x"
          :y2="y"
        />
        <g v-if="win" class="win">
          <line class="best" :x1="win.from.x" :y1="win.from.y" :x2="win.from.x" :y2="win.y" />
          <rect :x="win.from.x" :y="win.y - 10" width="36" height="20" rx="10" transform="translate(-18)" />
          <text :x="win.from.x" :y="win.y + 4">win</text>
        </g>
        <!-- biome-ignore lint/a11y/noStaticElementInteractions: the slider reaches every step by keyboard -->
        <circle
          v-for="{ node, x, y, radius, state } in bestLast"
          :key="node"
          :class="[toneOf(node), { current: node === current?.node }]"
          :cx="x"
          :cy="y"
          :r="node === current?.node ? 7 : bestLine.has(node) ? 7 : radius"
          @click="inspect(node)"
        >
          <title>{{ words(state) }}</title>
        </circle>
      </svg>
    </div>
    <Transport v-model="step" :length="search.steps.length - 1" />
    <div class="tw-notice detail">
      <b>{{
        current ? `Expanding ${words(current.state)}` : 'Only the start is known. Press Step to try its moves.'
      }}</b>
      <div v-for="{ move, next, fate, isPlanned } in moves" :key="move" :class="{ 'tw-best': isPlanned }">
        {{ move }} → {{ next }}
        <span :class="fate === 'wins' ? 'tw-best' : fate === 'new' ? 'new' : 'tw-muted'">{{
          next ? `(${fate})` : fate
        }}</span>
        {{ isPlanned ? '← the plan' : '' }}
      </div>
      <b v-if="!search.result.plan && step === search.steps.length - 1" class="tw-bad"
        >The queue is empty: no plan wins.</b
      >
    </div>
  </FigureFrame>
</template>

<style scoped>
.layers {
  display: grid;
  grid-template-columns: 62px minmax(0, 1fr);
  font-size: 13px;
  line-height: 1.2;
}

small {
  display: block;
}
svg {
  overflow: visible;
}
line {
  stroke: var(--dropped);
}
line.best {
  stroke: var(--best);
  stroke-width: 3;
}
circle {
  cursor: pointer;
}
circle.open {
  fill: var(--open);
}
circle.unseen {
  fill: var(--dropped);
}
circle.done {
  fill: var(--done);
}
circle.best {
  fill: var(--best);
}
.win rect {
  fill: var(--best);
}
.win text {
  fill: var(--vp-c-bg);
  font-weight: 600;
  text-anchor: middle;
}
circle.current {
  stroke: var(--vp-c-text-1);
  stroke-width: 2;
}
.detail {
  min-height: 126px;
}
.new {
  color: var(--vp-c-brand-1);
  font-weight: 600;
}
</style>
