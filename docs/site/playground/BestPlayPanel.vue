<script setup lang="ts">
import { onMounted, ref, shallowRef } from 'vue';
import Transport from '../ui/Transport.vue';
import type { Answer, PanelProps } from './panel';
import StateCard from './StateCard.vue';
import TurnList from './TurnList.vue';

const TONES = { solved: 'good', unsolvable: 'bad', stopped: 'warning' };

const { session, setup } = defineProps<PanelProps>();
const result = shallowRef<Answer<'bestPlay'>>();
const turn = ref(0);

onMounted(async () => {
  result.value = await session.ask('bestPlay', setup);
});
</script>

<template>
  <div v-if="result" class="tw-stack">
    <div class="tw-notice" :class="TONES[result.status]" role="status">
      <b class="verdict">{{ result.verdict }}</b>
      <div class="tw-muted">{{ result.notes }}</div>
    </div>
    <template v-if="result.line.length">
      <StateCard :moment="result.line[turn]" />
      <Transport v-model="turn" :length="result.line.length - 1" :pace="800" />
      <TurnList v-model="turn" :line="result.line" />
    </template>
  </div>
</template>

<style scoped>
.verdict {
  font-size: 16px;
  font-weight: 600;
}
</style>
