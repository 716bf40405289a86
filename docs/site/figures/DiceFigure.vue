<script setup lang="ts">
import { analyse, dp } from 'turnwise';
import { computed, ref } from 'vue';
import { type BrawlState, brawl, FULL_HP } from '../games/brawl';
import Choice from '../ui/Choice.vue';
import FigureFrame from '../ui/FigureFrame.vue';
import Slider from '../ui/Slider.vue';
import Transport from '../ui/Transport.vue';
import ValueTable, { type Cell, type Place } from '../ui/ValueTable.vue';
import { percent } from '../ui/words';
import { useSettled } from './settled';
import { range } from './trace';

const OGRES = ['The ogre always swings', 'The ogre plays its best'] as const;
const ogre = ref<(typeof OGRES)[number]>(OGRES[1]);
const hitChance = ref(30);
const spec = computed(() => brawl(hitChance.value / 100, ogre.value === OGRES[1]));
const { search, step, settled } = useSettled(spec, dp);

const selected = ref<Place>([FULL_HP, FULL_HP]);
const stateAt = (ogre: number, hero: number) => ({ hero, ogre, ogresTurn: false });

/** Each move's outcomes as pairs of probability and value, and their mean. */
function movesAt(state: BrawlState) {
  return settled.value.movesAt(state).map(({ label, outcomes }) => {
    const terms = outcomes.map(({ probability, ending, value = NaN }) => [
      probability,
      ending ? Number(ending === 'won') : value,
    ]);
    return { label, terms, mean: terms.reduce((sum, [probability, worth]) => sum + probability * worth, 0) };
  });
}

const analysis = computed(() => analyse(spec.value));

/** A jab alone is best, or it ties with a swing. */
function outlineOf(state: BrawlState): Pick<Cell, 'marked' | 'tied'> {
  const [jab, swing] = analysis.value.at?.(state).moves ?? [];
  return { marked: !swing.optimal, tied: jab.optimal && swing.optimal };
}

function cell(ogre: number, hero: number): Cell {
  const state = stateAt(ogre, hero);
  const chance = settled.value.valueOf(state);
  if (chance === undefined) return settled.value.isWaiting(state) ? { text: '?', tone: 'open' } : {};
  return { text: `${Math.round(100 * chance)}`, shade: chance, ...outlineOf(state) };
}

const chosen = computed(() => {
  const state = stateAt(...selected.value);
  const value = settled.value.valueOf(state);
  const moves = (value === undefined ? [] : movesAt(state)).map(({ label, terms, mean }) => {
    const sum = terms.map(([probability, worth]) => `${probability.toFixed(2)} × ${percent(worth)}`).join(' + ');
    const working = terms.length > 1 ? `${sum} = ${percent(mean)}` : percent(mean);
    return {
      label,
      text: Number.isNaN(mean) ? 'not tried, since nothing beats a certain win' : working,
      isBest: Math.abs(mean - Number(value)) < 1e-9,
    };
  });
  return { value, moves };
});

const whyNoValue = computed(() => {
  if (settled.value.isWaiting(stateAt(...selected.value))) return 'waiting for other values';
  return step.value < search.value.steps.length - 1 ? 'not reached yet' : "play never gets here on the hero's turn";
});
</script>

<template>
  <FigureFrame
    title="The hero's chance of a win, in percent, on the hero's turn"
    :legend="{ open: 'waiting for other values', done: 'settled', marked: 'a jab beats a swing', tied: 'they tie' }"
  >
    <template #controls>
      <Slider v-model="hitChance" label="A swing hits" unit="%" :min="10" :max="90" :step="5" />
      <Choice v-model="ogre" label="The ogre" :options="OGRES" />
    </template>
    <ValueTable
      v-model="selected"
      column-name="ogre's hp"
      row-name="hero's hp"
      :columns="range(1, FULL_HP)"
      :rows="range(FULL_HP, 1)"
      :cell="cell"
    />
    <Transport v-model="step" :length="search.steps.length - 1" />
    <div class="tw-notice detail">
      <b>Hero {{ selected[1] }}, ogre {{ selected[0] }}:</b>
      {{ chosen.value === undefined ? whyNoValue : percent(chosen.value) }}
      <div v-for="{ label, text, isBest } in chosen.moves" :key="label" :class="{ 'tw-best': isBest }">
        {{ label }}: {{ text }}
      </div>
    </div>
  </FigureFrame>
</template>

<style scoped>
.detail {
  min-height: 83px;
}
</style>
