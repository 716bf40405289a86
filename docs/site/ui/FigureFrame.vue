<script setup lang="ts">
import { onMounted, ref } from 'vue';

export type Swatch = 'done' | 'open' | 'best' | 'bad' | 'dropped' | 'mud' | 'wall' | 'marked' | 'tied';

defineProps<{ title: string; legend?: Partial<Record<Swatch, string>> }>();

// The figure is drawn when the site is built, but its controls work only once its code has loaded.
const isLoading = ref(true);
onMounted(() => {
  isLoading.value = false;
});
</script>

<template>
  <figure class="frame tw-stack" :aria-busy="isLoading">
    <figcaption>{{ title }}</figcaption>
    <div v-if="$slots.controls" class="controls"><slot name="controls" /></div>
    <slot />
    <div v-if="legend" class="legend tw-muted">
      <span v-for="(meaning, swatch) in legend" :key="swatch"><i :class="swatch" />{{ meaning }}</span>
    </div>
  </figure>
</template>

<style scoped>
.frame {
  --mud: color-mix(in srgb, #9a6b3c 42%, var(--vp-c-bg));
  --wall: color-mix(in srgb, var(--vp-c-text-1) 62%, var(--vp-c-bg));
  --dropped: color-mix(in srgb, var(--vp-c-text-1) 28%, var(--vp-c-bg));
  margin: 24px 0;
  padding: 18px;
  border: 1px solid var(--vp-c-divider);
  border-radius: 14px;
  background: var(--panel);
  font-size: 14px;
  line-height: 1.5;
  font-variant-numeric: tabular-nums;
}

.frame[aria-busy="true"] {
  cursor: progress;
}

figcaption {
  font-size: 15px;
  font-weight: 600;
}

.controls {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 10px 20px;
}

.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 16px;
  font-size: 13px;
}

i {
  display: inline-block;
  width: 12px;
  height: 12px;
  vertical-align: -1px;
  margin-right: 6px;
  border-radius: 3px;
}

.done {
  background: var(--done);
}
.open {
  background: var(--open);
}
.best {
  background: var(--best);
}
.marked {
  border: 2px solid var(--best);
}
.tied {
  border: 2px dotted var(--best);
}
.bad {
  background: var(--bad);
}
.dropped {
  background: var(--dropped);
}
.mud {
  background: var(--mud);
}
.wall {
  background: var(--wall);
}

@media (max-width: 639px) {
  .frame {
    margin-inline: -14px;
    padding: 14px 12px;
  }
}
</style>
