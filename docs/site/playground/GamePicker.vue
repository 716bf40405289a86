<script setup lang="ts">
import { computed } from 'vue';
import { type Draft, isSameSetup } from './drafts';
import { examples } from './examples';

const { game, drafts } = defineProps<{ game: Draft; drafts: readonly Draft[] }>();
const emit = defineEmits<{ pick: [draftOrExample: Draft | string] }>();

const exampleOf = (code: string): string | undefined => [...examples].find(([, text]) => text === code)?.[0];

// The open game keeps its place in the list, so that the arrow keys can go on from it.
const chosen = computed(() => {
  const draft = game.changed > 0 ? drafts.find(({ setup }) => isSameSetup(setup, game.setup)) : undefined;
  return draft?.id ?? exampleOf(game.setup.code) ?? '';
});

function nameOf({ setup, isUnread, changed }: Draft): string {
  const name = exampleOf(setup.code) ?? /\bname: ['"]([^'"]{1,30})['"],\n/.exec(setup.code)?.[1] ?? 'game';
  const time = new Date(changed).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'medium' });
  return `${isUnread ? 'shared ' : ''}${name}, ${time}`;
}

function pick({ target }: Event): void {
  const select = target as HTMLSelectElement;
  const { value } = select;
  // The reader may yet decide to stay.
  select.value = chosen.value;
  emit('pick', drafts.find(({ id }) => id === value) ?? value);
}
</script>

<template>
  <select class="tw-input" aria-label="Example" :value="chosen" @change="pick">
    <option value="" disabled>{{ game.isUnread ? 'A shared game' : 'Your game' }}</option>
    <optgroup v-if="drafts.length" label="Your games">
      <option v-for="draft in drafts" :key="draft.id" :value="draft.id">{{ nameOf(draft) }}</option>
    </optgroup>
    <optgroup label="Examples">
      <option v-for="name in examples.keys()" :key="name" :value="name">{{ name }}</option>
    </optgroup>
  </select>
</template>
