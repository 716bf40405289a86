<script setup lang="ts">
import { computed, onMounted, shallowRef } from 'vue';
import BarList from '../ui/BarList.vue';
import Histogram from '../ui/Histogram.vue';
import LearningCurve from '../ui/LearningCurve.vue';
import Verdict from '../ui/Verdict.vue';
import { percent } from '../ui/words';
import type { Lineup } from '../worker/players';
import type { Curve } from '../worker/simulate';
import { useCast } from './cast';
import LineupForm from './LineupForm.vue';
import type { Answer, PanelProps } from './panel';

const { session, setup } = defineProps<PanelProps>();
/** It outlives the panel, so that a new Run keeps it. */
const lineup = defineModel<Lineup>({ required: true });
const { cast, fitLineup } = useCast({ session, setup }, lineup);
const result = shallowRef<Answer<'measure'>>();
const curve = computed(() => session.newsOf('measure') as Curve | undefined);

async function measure(wanted: Lineup): Promise<void> {
  lineup.value = wanted;
  result.value = undefined;
  result.value = await session.ask('measure', setup, wanted);
}

onMounted(async () => {
  const fitted = await fitLineup();
  if (fitted) await measure(fitted);
});
</script>

<template>
  <LineupForm v-if="cast" :cast="cast" :lineup="lineup" @change="measure" />
  <Verdict v-if="result" grade="measured" :headline="result.headline">
    <div class="tw-muted">{{ result.details.join(' ') }} The seed is {{ lineup.seed }}.</div>
  </Verdict>
  <LearningCurve v-if="curve && curve.points.length > 1" :curve="curve" />
  <template v-if="result">
    <Histogram v-if="result.lengths.some(Boolean)" across="turns" up="games" :shares="result.lengths" />
    <div class="tw-pair">
      <BarList title="Endings" :bars="result.endings" :show="percent" :most="1" colour="mana" />
      <BarList title="Uses per game" :bars="result.moves" :show="(uses) => uses.toFixed(2)" colour="mana" />
    </div>
  </template>
</template>
