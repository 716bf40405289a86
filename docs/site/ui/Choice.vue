<script setup lang="ts" generic="Option extends string">
import { useId } from 'vue';

defineProps<{ label: string; options: readonly Option[] }>();
const chosen = defineModel<Option>({ required: true });
const group = useId();
</script>

<template>
  <div class="choice" role="radiogroup" :aria-label="label">
    <label v-for="option in options" :key="option" :class="{ chosen: option === chosen }">
      <input v-model="chosen" type="radio" :name="group" :value="option">
      {{ option }}
    </label>
  </div>
</template>

<style scoped>
.choice {
  display: inline-flex;
  flex-wrap: wrap;
  padding: 3px;
  border-radius: 10px;
  background: var(--vp-c-default-soft);
}

label {
  position: relative;
  flex: auto;
  padding: 5px 11px;
  border-radius: 7px;
  color: var(--vp-c-text-2);
  font-size: 14px;
  font-weight: 500;
  line-height: 22px;
  text-align: center;
}

.chosen {
  background: var(--vp-c-bg);
  box-shadow: var(--vp-shadow-1);
  color: var(--vp-c-brand-1);
}

label:has(:focus-visible) {
  outline: 2px solid var(--vp-c-brand-1);
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: pointer;
}

@media (max-width: 479px) {
  label {
    padding-inline: 6px;
    font-size: 13px;
  }
}
</style>
