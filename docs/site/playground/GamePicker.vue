<script setup lang="ts">
import { computed } from 'vue';
import type { Draft } from './drafts';
import { examples } from './examples';

const { code, recent } = defineProps<{ code: string; recent: readonly Draft[] }>();
const emit = defineEmits<{ pick: [address: string] }>();

const exampleOf = (code: string): string | undefined => [...examples].find(([, text]) => text === code)?.[0];
const earlier = computed(() => recent.filter(({ setup }) => setup.code !== code));

function nameOf({ setup, isUnread, changed }: Draft): string {
  const name = exampleOf(setup.code) ?? /\bname: ['"]([^'"]{1,30})['"],\n/.exec(setup.code)?.[1] ?? 'game';
  const time = new Date(changed).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
  return `${isUnread ? 'shared ' : ''}${name}, ${time}`;
}

function pick({ target }: Event): void {
  const { value } = target as HTMLSelectElement;
  emit('pick', examples.has(value) ? `?example=${value}` : value);
}
</script>

<template>
  <select class="tw-input" aria-label="Example" :value="exampleOf(code) ?? ''" @change="pick">
    <option value="" disabled>Your game</option>
    <optgroup v-if="earlier.length" label="Your earlier games">
      <option v-for="draft in earlier" :key="draft.address" :value="draft.address">{{ nameOf(draft) }}</option>
    </optgroup>
    <optgroup label="Examples">
      <option v-for="name in examples.keys()" :key="name" :value="name">{{ name }}</option>
    </optgroup>
  </select>
</template>
