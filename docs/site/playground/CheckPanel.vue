<script setup lang="ts">
import { onMounted, shallowRef } from 'vue';
import type { Answer, PanelProps } from './panel';

const TONES = { passed: 'good', failed: 'bad', partial: 'warning' };

const { session, setup } = defineProps<PanelProps>();
const report = shallowRef<Answer<'check'>>();

onMounted(async () => {
  report.value = await session.ask('check', setup);
});
</script>

<template>
  <pre v-if="report" class="tw-notice tw-text" :class="TONES[report.status]" role="status">{{ report.text }}</pre>
</template>
