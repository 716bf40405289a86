<script setup lang="ts">
// Two searches of one map, side by side, one expansion each per step.
import { computed, ref } from 'vue';
import type { Spot } from '../games/marsh';
import FigureFrame from '../ui/FigureFrame.vue';
import Transport from '../ui/Transport.vue';
import { count } from '../ui/words';
import MarshBoard from './MarshBoard.vue';
import { usePosition } from './trace';
import type { Walk } from './walk';

const props = defineProps<{ title: string; race: (map: readonly string[]) => Record<string, Walk> }>();

const NEXT_GROUND: Record<string, string> = { '.': '~', '~': '#', '#': '.' };
const map = ref([
  '............',
  '............',
  '.....~~.....',
  '....~~~~....',
  '.S..~~~~..G.',
  '....~~~~....',
  '....~~~#....',
  '.....~~#....',
  '.......#....',
]);

function paint({ x, y }: Spot): void {
  const row = map.value[y];
  map.value[y] = row.slice(0, x) + (NEXT_GROUND[row[x]] ?? row[x]) + row.slice(x + 1);
}

const searches = computed(() => props.race([...map.value]));
const length = computed(() => Math.max(...Object.values(searches.value).map(({ steps }) => steps.length - 1)));
const step = usePosition(searches, () => length.value);

const cheapest = computed(() => Math.min(...Object.values(searches.value).map(({ cost }) => cost)));
</script>

<template>
  <FigureFrame :title="title" :legend="{ mud: 'mud', wall: 'rock', open: 'waiting', done: 'expanded', best: 'route' }">
    <template #controls><slot /></template>
    <div class="tw-pair">
      <div v-for="(search, name) in searches" :key="name" class="lane">
        <div class="tw-row">
          <b>{{ name }}</b>
          <span class="tw-muted">{{ count(Math.min(step, search.steps.length - 1), 'expansion') }}</span>
        </div>
        <MarshBoard :map="map" :search="search" :step="step" @paint="paint" />
        <div v-if="step < search.steps.length - 1" class="tw-muted">Searching…</div>
        <div v-else-if="!search.route">There is no route.</div>
        <div v-else :class="{ 'tw-bad': search.cost > cheapest }">
          {{ count(search.route.length, 'move') }}, <b>cost {{ search.cost }}</b>{{
            search.cost > cheapest ? ': not the cheapest' : ''
          }}
        </div>
      </div>
    </div>
    <Transport v-model="step" :length="length" />
  </FigureFrame>
</template>

<style scoped>
.lane {
  display: grid;
  gap: 6px;
}
</style>
