<script setup lang="ts">
import { showBracket } from '@turnwise/core/internal';
import { solve } from 'turnwise';
import { computed, ref } from 'vue';
import { branchAndBound } from '../games/branch-and-bound';
import { boundsFor, mage } from '../games/mage';
import BracketChart from '../ui/BracketChart.vue';
import Choice from '../ui/Choice.vue';
import FigureFrame from '../ui/FigureFrame.vue';
import Slider from '../ui/Slider.vue';
import Transport from '../ui/Transport.vue';
import { count } from '../ui/words';
import { usePosition } from './trace';

const BOUNDS = ['No bound', 'All meteors', 'Free mana', 'No waits'] as const;
/** Each stop is so much later than the last, since most happens early. */
const GROWTH = 1.25;

const turns = ref(12);
const bound = ref<(typeof BOUNDS)[number]>('Free mana');
const spec = computed(() => ({ ...mage(turns.value), bound: boundsFor(turns.value)[bound.value] }));

/** The same search again and again, stopped later each time, until it ends with a proof. */
const stops = computed(() => {
  const found = [];
  for (let steps = 1; ; steps = Math.ceil(GROWTH * steps)) {
    const result = solve(spec.value, { engine: branchAndBound(steps), audit: false });
    const value = Number(result.value);
    const { bestValue, provenBound } = result.status === 'stopped' ? result : { bestValue: value, provenBound: value };
    found.push({ expanded: result.stats.expanded, bestValue, provenBound, plan: result.plan ?? [] });
    if (result.status !== 'stopped') return found;
  }
});
const step = usePosition(stops, ({ length }) => length - 1);
const now = computed(() => stops.value[step.value]);
</script>

<template>
  <FigureFrame title="The best plan so far, and the most that any plan could deal">
    <template #controls>
      <Choice v-model="bound" label="The bound" :options="BOUNDS" />
      <Slider v-model="turns" label="Turns" :min="6" :max="16" />
    </template>
    <BracketChart :readings="stops" measure="damage" :cursor="now.expanded" />
    <Transport v-model="step" :length="stops.length - 1" :pace="250" />
    <div class="tw-notice detail" role="status">
      After <b>{{ count(now.expanded, 'expansion') }}</b>, the best damage is
      <b>{{ showBracket({ objective: 'maxScore' }, now) ?? 'unknown' }}</b>.
      <div class="plan">
        <span v-for="({ label }, at) in now.plan" :key="at" class="tw-chip">{{ label }}</span>
        <span v-if="!now.plan.length" class="tw-muted">There is no plan yet.</span>
      </div>
    </div>
  </FigureFrame>
</template>

<style scoped>
.detail {
  min-height: 100px;
}
.plan {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
  margin-top: 6px;
}
.tw-chip {
  padding: 0 6px;
}
</style>
