<script setup lang="ts">
defineProps<{ label: string; min: number; max: number; step?: number; unit?: string }>();
const value = defineModel<number>({ required: true });
</script>

<template>
  <label>
    <span><span class="tw-muted">{{ label }}</span> <b>{{ value }}{{ unit }}</b></span>
    <input v-model.number="value" type="range" :min="min" :max="max" :step="step" :aria-label="label">
  </label>
</template>

<style scoped>
label {
  display: grid;
  flex: 1 1 130px;
  max-width: 240px;
  font-size: 13px;
}

input {
  width: 100%;
  height: 24px;
  margin: 0;
}
</style>
