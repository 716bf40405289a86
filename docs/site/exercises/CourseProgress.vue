<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { followStorage } from '../storage';
import { forgetAnswers, readAnswers } from './answers';

/** The exercises' names, in the order of the chapters. */
const { exercises } = defineProps<{ exercises: string }>();
const names = exercises.split(' ');
const kept = shallowRef<ReturnType<typeof readAnswers>>({});
const finished = computed(() => names.filter((name) => kept.value[name]?.isFinished));

followStorage(() => {
  kept.value = readAnswers();
});

function forget(): void {
  if (!confirm('Forget your answer to every exercise?')) return;
  forgetAnswers();
  kept.value = {};
}
</script>

<template>
  <div v-if="Object.keys(kept).length" class="progress tw-notice tw-row" role="status">
    <span>You have finished {{ finished.length }} of {{ names.length }} exercises.</span>
    <span class="chapters tw-row">
      <span v-for="(name, at) in names" :key="name" class="tw-chip" :class="{ finished: finished.includes(name) }">
        {{ at + 1 }}{{ finished.includes(name) ? ' ✓' : '' }}
      </span>
    </span>
    <button type="button" class="tw-button" @click="forget">Start the course again</button>
  </div>
</template>

<style scoped>
.progress {
  justify-content: space-between;
  font-size: 14px;
}
.chapters {
  order: 1;
  width: 100%;
  gap: 4px;
}
.finished {
  border-color: var(--done);
  color: var(--vp-c-brand-1);
  font-weight: 600;
}
</style>
