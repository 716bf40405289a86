<script setup lang="ts">
import { solve } from 'turnwise';
import { computed, ref } from 'vue';
import { playAhead, scoreOf } from '../games/look-ahead';
import { type MageState, mage } from '../games/mage';
import BarList from '../ui/BarList.vue';
import FigureFrame from '../ui/FigureFrame.vue';
import Slider from '../ui/Slider.vue';
import { count, number } from '../ui/words';
import { range } from './trace';

const DEPTHS = range(1, 5);
const spec = mage(12);
const best = Number(solve(spec).value);

const depth = ref(1);
const manaWorth = ref(0);
const lines = computed(() => DEPTHS.map((moves) => playAhead(spec, moves, (s: MageState) => manaWorth.value * s.mana)));
const line = computed(() => lines.value[depth.value - 1]);
const bars = computed(() =>
  lines.value.map((line, at) => ({ name: count(DEPTHS[at], 'move'), amount: scoreOf(line) })),
);
</script>

<template>
  <FigureFrame title="A mage who looks a few moves ahead, and guesses the rest">
    <template #controls>
      <Slider v-model="depth" label="Moves ahead" :min="1" :max="DEPTHS.length" />
      <Slider v-model="manaWorth" label="The guess: mana times" :min="0" :max="8" />
    </template>
    <div class="tw-notice" role="status">
      She deals <b>{{ scoreOf(line) }}</b>, where best play deals {{ best }}.
      <ol class="turns">
        <li v-for="({ label, state, gain }, at) in line" :key="at" :class="{ strong: label === 'meteor' }">
          <span>{{ label }}</span>
          <b>{{ gain }}</b>
          <span class="tw-muted">{{ state.mana }} mana</span>
        </li>
      </ol>
    </div>
    <BarList
      title="Damage with this guess, by how far she looks"
      :bars="bars"
      :show="number"
      :most="best"
      colour="done"
    />
  </FigureFrame>
</template>

<style scoped>
.turns {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: 4px;
  margin: 8px 0 0;
  padding: 0;
}
.turns li {
  display: grid;
  margin: 0;
  padding: 3px 0;
  border: 1px solid var(--vp-c-divider);
  border-radius: 7px;
  background: var(--vp-c-bg);
  font-size: 12px;
  text-align: center;
}
.turns .strong {
  border-color: var(--best);
  background: color-mix(in srgb, var(--best) 13%, var(--vp-c-bg));
}
b {
  font-size: 14px;
}

@media (max-width: 479px) {
  .turns {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
}
</style>
