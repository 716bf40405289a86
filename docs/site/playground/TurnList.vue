<script setup lang="ts">
import { useTemplateRef, watch } from 'vue';
import { percent } from '../ui/words';
import type { Moment } from '../worker/views';

defineProps<{ line: readonly Moment[] }>();
const turn = defineModel<number>({ required: true });
const list = useTemplateRef('list');

// Only the list scrolls to follow the turn, never the page.
watch(
  turn,
  () => {
    const row = list.value?.children[turn.value] as HTMLElement | undefined;
    list.value?.scrollTo({ top: (row?.offsetTop ?? 0) - list.value.clientHeight / 2 });
  },
  { flush: 'post' },
);
</script>

<template>
  <ol ref="list" aria-label="Turns">
    <li v-for="({ move, changes, probability, ending }, at) in line" :key="at">
      <button type="button" :aria-current="at === turn" @click="turn = at">
        <span class="tw-muted">{{ at || '' }}</span>
        <b>{{ move }}</b>
        <span class="tw-muted">
          {{ probability < 1 ? `(${percent(probability)})` : '' }} {{ changes }}
          <b v-if="ending" :class="ending === 'lost' ? 'tw-bad' : 'tw-best'">{{ ending }}</b>
        </span>
      </button>
    </li>
  </ol>
</template>

<style scoped>
ol {
  position: relative;
  display: grid;
  grid-template-columns: auto fit-content(40%) minmax(0, 1fr);
  max-height: 380px;
  overflow: auto;
}

li,
button {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  column-gap: 14px;
}
button {
  padding: 6px 12px;
  border-radius: 8px;
  font-size: 14px;
  text-align: left;
  overflow-wrap: anywhere;
  outline-offset: -2px;
}
button:hover {
  background: var(--vp-c-default-soft);
}
button[aria-current="true"] {
  background: color-mix(in srgb, var(--best) 13%, transparent);
}
b {
  font-weight: 600;
}
</style>
