<script setup lang="ts">
import type { Session } from './session';

defineProps<{ session: Session }>();
defineEmits<{ showLine: [line: number] }>();
</script>

<template>
  <div v-if="session.failure" class="tw-notice bad" role="alert">
    <button v-if="session.failure.line" type="button" class="line" @click="$emit('showLine', session.failure.line)">
      Line {{ session.failure.line }}
    </button>
    <pre class="tw-text">{{ session.failure.message }}</pre>
  </div>
  <div v-else-if="session.stopped" class="tw-notice warning" role="status"><b>Stopped.</b> {{ session.progress }}</div>
  <div v-else-if="session.busy" class="tw-notice working"><b>Working…</b> {{ session.progress }}</div>
  <pre v-if="session.printed.length" class="tw-notice tw-text printed">{{ session.printed.join('\n') }}</pre>
</template>

<style scoped>
.line {
  color: var(--bad);
  font-size: 14px;
  font-weight: 600;
  text-decoration: underline;
}

/* A quick task finishes before this takes up any room, so nothing flickers. */
.working {
  font-variant-numeric: tabular-nums;
  animation: unseen 0.25s step-end;
}

@keyframes unseen {
  from {
    position: absolute;
    opacity: 0;
  }
}

.printed {
  max-height: 160px;
  overflow: auto;
}
</style>
