<script setup lang="ts">
import { solve } from 'turnwise';
import { computed, ref } from 'vue';
import { cave, depthOf, isGoblins, leftFirst, rangeOf, visitsOf } from '../games/cave';
import Choice from '../ui/Choice.vue';
import FigureFrame from '../ui/FigureFrame.vue';
import Transport from '../ui/Transport.vue';
import { range, usePosition } from './trace';

const METHODS = ['Minimax', 'Alpha-beta'] as const;
const ORDERS = ['Left first', 'Best first', 'Worst first'] as const;
const DEPTH = 4;

const method = ref<(typeof METHODS)[number]>('Alpha-beta');
const order = ref<(typeof ORDERS)[number]>('Left first');
const chests = ref([6, 5, 2, 9, 7, 8, 1, 3, 8, 7, 1, 6, 3, 9, 4, 2]);

/** The rooms in the order in which the search enters them, and the cave's value. */
const search = computed(() => {
  const gold = [...chests.value];
  const sign = { 'Left first': 0, 'Best first': 1, 'Worst first': -1 }[order.value];
  const doorsOf = (room: number): number[] =>
    leftFirst(room).sort((a, b) => sign * (isGoblins(room) ? 1 : -1) * (rangeOf(gold, a)[0] - rangeOf(gold, b)[0]));
  const visits = visitsOf(gold, doorsOf, method.value === 'Alpha-beta');
  return { visits, entered: visits.map(({ room }) => room), value: solve(cave(gold)).value };
});
const step = usePosition(search, ({ entered }) => entered.length);
const isSeen = (room: number): boolean => search.value.entered.slice(0, step.value).includes(room);
const opened = computed(() => range(16, 31).filter(isSeen).length);

/** Alpha and beta at the latest step, which at a chest are those of the goblin's room above it. */
const numbers = computed(() => {
  const visit = search.value.visits[step.value - 1];
  if (!visit || method.value === 'Minimax') return '';
  const show = (value: number): string => `${value}`.replace('-', '−').replace('Infinity', '∞');
  const { room, alpha } = visit;
  if (room < 16) return `This room is handed alpha ${show(alpha)} and beta ${show(visit.beta)}.`;
  const beta = Math.min(visit.beta, chests.value[room - 16]);
  const isFirstDoor = search.value.entered[step.value - 2] === room >> 1;
  return `After chest ${room - 15}, alpha is ${show(alpha)} and beta is ${beta}${alpha >= beta && isFirstDoor ? ': a cut-off' : ''}.`;
});

/** In percent of the picture. */
function placeOf(room: number): { x: number; y: number } {
  const depth = depthOf(room);
  return { x: (100 * (room - 2 ** depth + 0.5)) / 2 ** depth, y: 6 + (88 * depth) / DEPTH };
}

function known(room: number): string {
  const [least, most] = rangeOf(chests.value, room, isSeen);
  if (least === most) return `${least}`;
  if (least === -Infinity) return most === Infinity ? '?' : `≤${most}`;
  return most === Infinity ? `≥${least}` : `${least}–${most}`;
}

const looks = (room: number) => ({
  class: {
    seen: isSeen(room),
    latest: step.value < search.value.entered.length && search.value.entered[step.value - 1] === room,
  },
  style: { left: `${placeOf(room).x}%`, top: `${placeOf(room).y}%` },
});
</script>

<template>
  <FigureFrame
    title="You choose in round rooms, and the goblin in square ones. Click a chest to change its gold."
    :legend="{ done: 'entered', dropped: 'not entered' }"
  >
    <template #controls>
      <Choice v-model="method" label="The search" :options="METHODS" />
      <Choice v-model="order" label="The order of the doors" :options="ORDERS" />
    </template>
    <div class="cave">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path
          v-for="room in range(2, 31)"
          :key="room"
          :class="{ seen: isSeen(room) }"
          :d="`M${placeOf(room).x} ${placeOf(room).y}L${placeOf(room >> 1).x} ${placeOf(room >> 1).y}`"
        />
      </svg>
      <span v-for="room in range(1, 15)" :key="room" class="room" :data-goblin="isGoblins(room)" v-bind="looks(room)">
        {{ known(room) }}
      </span>
      <button
        v-for="(gold, at) in chests"
        :key="at"
        type="button"
        class="chest"
        :aria-label="`Chest ${at + 1}: ${gold} gold, ${isSeen(16 + at) ? 'opened' : 'not opened'}`"
        v-bind="looks(16 + at)"
        @click="chests[at] = (gold + 1) % 10"
      >
        {{ gold }}
      </button>
    </div>
    <div role="status">
      <b>{{ opened }} of 16 chests opened.</b>
      {{ step < search.entered.length ? '' : `Best play gets you ${search.value} gold.` }}
      <div class="window">{{ numbers }}</div>
    </div>
    <Transport v-model="step" :length="search.entered.length" />
  </FigureFrame>
</template>

<style scoped>
.cave {
  position: relative;
  height: 260px;
}
.window {
  min-height: 1lh;
}
svg {
  width: 100%;
  height: 100%;
}
path {
  stroke: var(--dropped);
  stroke-dasharray: 3 4;
  vector-effect: non-scaling-stroke;
}
path.seen {
  stroke: var(--done);
  stroke-dasharray: none;
  stroke-width: 2;
}
.room,
.chest {
  position: absolute;
  border: 1px solid var(--dropped);
  border-radius: 4px;
  background: var(--panel);
  color: var(--vp-c-text-2);
  font-size: 13px;
  line-height: 30px;
  text-align: center;
  translate: -50% -50%;
}
.room {
  width: 32px;
}
[data-goblin="false"] {
  border-radius: 16px;
}
.chest {
  width: 5.6%;
  border-top-width: 4px;
  line-height: 26px;
}
.room.seen,
.chest.seen {
  border-color: var(--done);
  background: color-mix(in srgb, var(--done) 25%, var(--vp-c-bg));
  color: var(--vp-c-text-1);
  font-weight: 600;
}
.latest,
.chest:focus-visible {
  outline: 2px solid var(--vp-c-text-1);
}
</style>
