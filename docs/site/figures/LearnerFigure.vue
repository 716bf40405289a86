<script setup lang="ts">
// Learning takes seconds, so it runs in the worker, like the playground's.
import { computed, ref, shallowRef } from 'vue';
import code from '../games/dragon.ts?raw';
import type { Answer } from '../playground/panel';
import SessionStatus from '../sandbox/SessionStatus.vue';
import { useSession } from '../sandbox/session';
import BarList from '../ui/BarList.vue';
import FigureFrame from '../ui/FigureFrame.vue';
import LearningCurve from '../ui/LearningCurve.vue';
import Verdict from '../ui/Verdict.vue';
import type { Curve } from '../worker/simulate';

const NO_CURVE: Curve = { measure: 'win chance', isChance: true, points: [] };
const PRACTICE = 5000;

const session = useSession();
const seed = ref(0);
const result = shallowRef<Answer<'measure'>>();
const curve = computed(() => (session.newsOf('measure') as Curve | undefined) ?? NO_CURVE);

async function teach(): Promise<void> {
  result.value = undefined;
  result.value = await session.ask(
    'measure',
    { code, params: {}, engine: '', hints: true },
    { player: 'learn', opponent: 'learn', practice: PRACTICE, runs: 1000, seed: ++seed.value },
  );
}
</script>

<template>
  <FigureFrame title="A player that knows only the rules">
    <template #controls>
      <button type="button" class="tw-button primary" @click="teach">Teach {{ seed ? 'another' : 'a' }} player</button>
    </template>
    <LearningCurve :curve="curve" :games="PRACTICE" />
    <SessionStatus :session="session" />
    <template v-if="result">
      <Verdict grade="measured" :headline="result.headline" />
      <BarList title="Uses per game" :bars="result.moves" :show="(uses) => uses.toFixed(2)" colour="mana" />
    </template>
  </FigureFrame>
</template>
