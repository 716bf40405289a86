<script setup lang="ts">
// A field is a component of its own so that a new default in one leaves alone what is being typed in the next.
import { ref } from 'vue';

defineProps<{ name: string; fallback: string; text: string | undefined }>();
/** `type` comes with each keystroke, and `change` when the reader is done. */
const emit = defineEmits<{ type: [text: string]; change: [text: string] }>();
/** It may be empty for a moment, without the default coming back. */
const typed = ref<string>();

function type({ target }: Event): void {
  typed.value = (target as HTMLInputElement).value;
  emit('type', typed.value.trim());
}

function set({ target }: Event): void {
  const input = target as HTMLInputElement;
  typed.value = undefined;
  emit('change', input.type === 'checkbox' ? String(input.checked) : input.value.trim());
}
</script>

<template>
  <label :class="{ wide: (fallback || text || '').length > 12, changed: text !== undefined }">
    <span>{{ name }}</span>
    <input
      v-if="fallback === 'true' || fallback === 'false'"
      type="checkbox"
      :checked="(text ?? fallback) === 'true'"
      @change="set"
    >
    <input
      v-else
      class="tw-input"
      spellcheck="false"
      autocapitalize="off"
      :value="typed ?? text ?? fallback"
      :placeholder="fallback || 'not set'"
      @input="type"
      @blur="typed = undefined"
      @change="set"
    >
  </label>
</template>

<style scoped>
label {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  color: var(--vp-c-text-2);
  font-size: 13px;
}
span {
  overflow: hidden;
  text-overflow: ellipsis;
}
.wide {
  grid-column: 1 / -1;
}
.changed {
  color: var(--vp-c-brand-1);
  font-weight: 600;
}
.tw-input {
  color: var(--vp-c-text-1);
  font-family: var(--vp-font-family-mono);
}
[type="checkbox"] {
  width: 18px;
  height: 36px;
  margin: 0;
}
</style>
