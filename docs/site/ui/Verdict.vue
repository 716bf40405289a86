<script setup lang="ts">
import type { Grade } from '../worker/grade';

// Each grade has its own name, colour and border, so that none passes for another.
defineProps<{ grade: Grade; headline: string }>();

const NAMES: Record<Grade, string> = {
  proven: 'Proven',
  impossible: 'Proven',
  assumed: 'Rests on hints',
  bracketed: 'Not proven',
  measured: 'Measured',
};
</script>

<template>
  <div class="verdict tw-notice" :class="grade" role="status">
    <span class="grade">{{ NAMES[grade] }}</span>
    <b>{{ headline }}</b>
    <slot />
  </div>
</template>

<style scoped>
.verdict {
  display: grid;
  gap: 2px;
  border-color: var(--tone);
  background: color-mix(in srgb, var(--tone) 14%, transparent);
}
.grade {
  color: var(--vp-c-text-2);
  font-size: 11px;
  font-weight: 700;
  letter-spacing: 0.06em;
  line-height: 16px;
  text-transform: uppercase;
}
b {
  font-size: 16px;
  font-weight: 600;
}
.proven {
  --tone: var(--done);
}
.impossible {
  --tone: var(--bad);
}
.assumed {
  --tone: var(--vp-c-text-3);
  border-left-style: double;
}
.bracketed {
  --tone: var(--open);
  border-right: 4px solid var(--tone);
}
.measured {
  --tone: var(--mana);
  border: 2px dashed var(--tone);
}
</style>
