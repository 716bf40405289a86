<script setup lang="ts">
import type { Session } from './session';

const SUSPECT_SECONDS = 5;

/** `line` is where the editor marks the failure. */
defineProps<{ session: Session; line?: number }>();
defineEmits<{ showLine: [] }>();
</script>

<template>
  <div v-if="session.failure" class="tw-notice bad" role="alert">
    <button v-if="line" type="button" class="line" @click="$emit('showLine')">Line {{ line }}</button>
    <pre class="tw-text">{{ session.failure.message }}</pre>
  </div>
  <div v-else-if="session.stopped" class="tw-notice warning" role="status"><b>Stopped.</b> {{ session.progress }}</div>
  <div v-else-if="session.busy && session.silentSeconds >= SUSPECT_SECONDS" class="tw-notice warning" role="status">
    <b>No progress for {{ session.silentSeconds }} seconds.</b> A rule may never return.
  </div>
  <div v-else-if="session.busy" class="tw-notice tw-late working"><b>Working…</b> {{ session.progress }}</div>
  <pre v-if="session.printed.length" class="tw-notice tw-text printed">{{ session.printed.join('\n') }}</pre>
</template>

<style scoped>
.line {
  color: var(--bad);
  font-size: 14px;
  font-weight: 600;
  text-decoration: underline;
}

.working {
  font-variant-numeric: tabular-nums;
}

.printed {
  max-height: 160px;
  overflow: auto;
}
</style>
