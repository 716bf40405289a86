<script setup lang="ts">
defineProps<{ label: string; value: number; max: number; colour: 'done' | 'mana' | 'bad' }>();
</script>

<template>
  <div class="meter">
    <span class="tw-muted">{{ label }}</span>
    <div class="track">
      <div class="fill" :style="{ width: `${(100 * Math.max(0, value)) / max}%`, background: `var(--${colour})` }" />
    </div>
    <b>{{ value }}</b>
  </div>
</template>

<style scoped>
.meter {
  display: grid;
  grid-template-columns: 58px 1fr 26px;
  align-items: center;
  gap: 8px;
}

.track {
  height: 12px;
  overflow: hidden;
  border-radius: 6px;
  background: var(--vp-c-default-soft);
}

.fill {
  height: 100%;
  transition: width 0.25s;
}

b {
  text-align: right;
}
</style>
