<script setup lang="ts">
import { computed, onActivated, ref, shallowRef } from 'vue';
import BracketChart from '../ui/BracketChart.vue';
import MixView from '../ui/MixView.vue';
import Transport from '../ui/Transport.vue';
import Verdict from '../ui/Verdict.vue';
import type { BracketNews } from '../worker/bracket';
import type { Answer, PanelProps } from './panel';
import StateCard from './StateCard.vue';
import TurnList from './TurnList.vue';

const { session, setup, timeLimit } = defineProps<PanelProps & { timeLimit: number | undefined }>();
const result = shallowRef<Answer<'bestPlay'>>();
const turn = ref(0);
const mixes = computed(() => result.value?.mixes[turn.value]);
const soFar = computed(() => session.newsOf('bestPlay') as BracketNews | undefined);

let wasStopped = false;

// The panel outlives a look at another. It searches again only if that look cut its search short.
onActivated(async () => {
  if (result.value || (wasStopped && soFar.value)) return;
  result.value = await session.ask('bestPlay', { ...setup, timeLimit });
  wasStopped = session.stopped;
});
</script>

<template>
  <div v-if="result" class="tw-stack">
    <Verdict :grade="result.grade" :headline="result.headline">
      <div v-if="result.details.length">{{ result.details.join(' ') }}</div>
      <div class="tw-muted">{{ result.notes }}</div>
    </Verdict>
    <BracketChart v-if="result.chart" v-bind="result.chart" />
    <table v-if="result.choices?.length">
      <thead>
        <tr>
          <th>Side</th>
          <th>Has seen, with its own moves in brackets</th>
          <th>Plays</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ side, knows, plays }, at) in result.choices" :key="at">
          <td>{{ side }}</td>
          <td>{{ knows }}</td>
          <td>{{ plays }}</td>
        </tr>
      </tbody>
    </table>
    <template v-if="result.line.length">
      <StateCard :moment="result.line[turn]" />
      <Transport v-model="turn" :length="result.line.length - 1" :pace="800" />
      <MixView v-if="mixes" v-bind="mixes" />
      <TurnList v-model="turn" :line="result.line" />
    </template>
  </div>
  <div v-else-if="soFar" class="tw-stack" :class="{ 'tw-late': session.busy }">
    <Verdict grade="bracketed" :headline="soFar.headline" :aria-busy="session.busy">
      <div v-if="soFar.bestMove">The best move so far is {{ soFar.bestMove }}.</div>
      <div v-else class="tw-muted">With a time limit, the search ends by itself and gives the best move it knows.</div>
    </Verdict>
    <BracketChart :readings="soFar.readings" :measure="soFar.measure" :is-chance="soFar.isChance" />
  </div>
</template>
