<script setup lang="ts">
import { onUnmounted, ref, watch } from 'vue';

const { length, pace = 500 } = defineProps<{
  length: number;
  /** The most milliseconds between steps. A long run plays faster. */
  pace?: number;
}>();
const step = defineModel<number>({ required: true });

const WHOLE_RUN_MS = 14_000;
const timer = ref<ReturnType<typeof setInterval>>();

function pause(): void {
  clearInterval(timer.value);
  timer.value = undefined;
}

function play(): void {
  if (step.value >= length) step.value = 0;
  const advance = () => (step.value < length ? step.value++ : pause());
  timer.value = setInterval(advance, Math.min(pace, Math.max(16, WHOLE_RUN_MS / length)));
}

function goTo(target: number): void {
  pause();
  step.value = Math.max(0, Math.min(length, target));
}

watch(() => length, pause);
onUnmounted(pause);
</script>

<template>
  <div class="tw-row">
    <button type="button" class="tw-button primary" @click="timer ? pause() : play()">
      {{ timer ? 'Pause' : 'Play' }}
    </button>
    <button type="button" class="tw-button" @click="goTo(step - 1)">Back</button>
    <button type="button" class="tw-button" @click="goTo(step < length ? step + 1 : 0)">
      {{ step < length ? 'Step' : 'Rewind' }}
    </button>
    <span class="scrubber">
      <input
        type="range"
        aria-label="Position"
        min="0"
        :max="length"
        :value="step"
        @input="goTo(($event.target as HTMLInputElement).valueAsNumber)"
      >
      <span class="tw-muted">{{ step }} / {{ length }}</span>
    </span>
  </div>
</template>

<style scoped>
button {
  width: 72px;
  padding-inline: 0;
}

.scrubber {
  display: flex;
  flex: 1 1 200px;
  align-items: center;
  gap: 8px;
}

input {
  flex: 1;
  min-width: 0;
  height: 28px;
}

.tw-muted {
  min-width: 64px;
  font-size: 13px;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
</style>
