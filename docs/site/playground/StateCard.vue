<script setup lang="ts">
import type { Moment } from '../worker/views';

defineProps<{ moment: Moment }>();
</script>

<template>
  <div class="card">
    <pre v-if="moment.picture" class="tw-text">{{ moment.picture }}</pre>
    <dl>
      <div v-for="{ name, text, changed } in moment.fields" :key="name">
        <dt class="tw-muted">{{ name }}</dt>
        <dd :class="{ 'tw-best': changed, long: text.length > 12 }">{{ text }}</dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
.card {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 28px;
  padding: 12px 16px;
  border: 1px solid var(--vp-c-divider);
  border-radius: 10px;
  background: var(--panel);
}

dl {
  display: flex;
  flex: 1 1 200px;
  flex-wrap: wrap;
  gap: 6px 28px;
  margin: 0;
}
dt {
  font-size: 13px;
}
dd {
  margin: 0;
  font-family: var(--vp-font-family-mono);
  font-size: 18px;
  overflow-wrap: anywhere;
}
.long {
  font-size: 13px;
}
</style>
