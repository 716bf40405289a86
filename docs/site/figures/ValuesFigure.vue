<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { everyState } from '../games/every-state';
import { BOSS_LIFE, MAX_MANA, skirmish } from '../games/skirmish';
import FigureFrame from '../ui/FigureFrame.vue';
import Slider from '../ui/Slider.vue';
import Transport from '../ui/Transport.vue';
import ValueTable, { type Cell, type Place } from '../ui/ValueTable.vue';
import { count } from '../ui/words';
import { useSettled } from './settled';
import { range } from './trace';

const regen = ref(1);
const fireball = ref(8);
const spec = computed(() => skirmish(regen.value, fireball.value));
const { search, step, settled } = useSettled(spec, everyState);

const selected = ref<Place>([BOSS_LIFE, MAX_MANA]);
watch(step, () => {
  const [event] = search.value.steps[step.value];
  if (event && 'state' in event) selected.value = [event.state.bossLife, event.state.mana];
});

const stateAt = (bossLife: number, mana: number) => ({ life: spec.value.start.life, mana, bossLife });
const value = computed(() => settled.value.valueOf(stateAt(...selected.value)));
const isMet = computed(() => value.value !== undefined || settled.value.isWaiting(stateAt(...selected.value)));
const moves = computed(() =>
  (isMet.value ? settled.value.movesAt(stateAt(...selected.value)) : []).map(({ label, outcomes: [next] }) => ({
    label,
    next,
    rest: next.ending ? 0 : next.value,
  })),
);

function cell(bossLife: number, mana: number): Cell {
  const state = stateAt(bossLife, mana);
  const marked = moves.value.some(({ next }) => next.state.bossLife === bossLife && next.state.mana === mana);
  const turns = settled.value.valueOf(state);
  if (turns !== undefined) return { text: `${turns}`, shade: Math.min(1, (turns - 1) / 7), marked };
  return settled.value.isWaiting(state) ? { text: '?', tone: 'open', marked } : { marked };
}
</script>

<template>
  <FigureFrame
    title="Turns still needed, in every state. Click a cell."
    :legend="{ open: 'waiting for other values', done: 'settled', marked: 'one move from the chosen cell' }"
  >
    <template #controls>
      <Slider v-model="regen" label="Mana regained a turn" :min="0" :max="3" />
      <Slider v-model="fireball" label="Fireball damage" :min="4" :max="12" />
    </template>
    <ValueTable
      v-model="selected"
      column-name="boss life"
      row-name="mana"
      :columns="range(1, BOSS_LIFE)"
      :rows="range(MAX_MANA, 0)"
      :cell="cell"
    />
    <Transport v-model="step" :length="search.steps.length - 1" />
    <div class="tw-notice detail">
      <b>Mana {{ selected[1] }}, boss life {{ selected[0] }}:</b>
      {{ value !== undefined ? count(value, 'turn') : isMet ? 'waiting' : 'not reached' }}
      <div
        v-for="{ label, next, rest } in moves"
        :key="label"
        :class="{ 'tw-best': rest !== undefined && 1 + rest === value }"
      >
        {{ label }} → {{ next.ending ? 'a win' : `mana ${next.state.mana}, boss ${next.state.bossLife}` }}:
        {{ rest === undefined ? '1 + ?' : `1 + ${rest} = ${1 + rest}` }}
      </div>
    </div>
  </FigureFrame>
</template>

<style scoped>
.detail {
  min-height: 104px;
}
</style>
