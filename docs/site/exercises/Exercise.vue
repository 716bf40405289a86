<script setup lang="ts">
// The page holds the starting code as an ordinary block, in the slot. In a browser it becomes an editor.
import { onMounted, ref, useTemplateRef } from 'vue';
import CodeEditor from '../editor/CodeEditor.vue';
import SessionStatus from '../sandbox/SessionStatus.vue';
import { useSession } from '../sandbox/session';
import type { ExerciseName } from './exercises';
import type { Mark } from './mark';

const { name } = defineProps<{ name: ExerciseName }>();
const block = useTemplateRef('block');
const editor = useTemplateRef('editor');
const session = useSession();
const starter = ref<string>();
const code = ref('');
const mark = ref<Mark>();

onMounted(() => {
  code.value = block.value?.querySelector('code')?.textContent ?? '';
  starter.value = code.value;
});

async function submit(): Promise<void> {
  session.reset();
  mark.value = undefined;
  mark.value = await session.ask('mark', { code: code.value }, name);
}

function startAgain(): void {
  session.reset();
  mark.value = undefined;
  code.value = starter.value ?? '';
}
</script>

<template>
  <div v-if="starter === undefined" ref="block"><slot /></div>
  <div v-else class="exercise tw-stack">
    <CodeEditor ref="editor" v-model="code" label="Your answer" :failure="session.failure" @run="submit" />
    <div class="tw-row">
      <button type="button" class="tw-button primary" @click="submit">Check my answer</button>
      <button type="button" class="tw-button" @click="startAgain">Start again</button>
      <button v-if="session.busy" type="button" class="tw-button" @click="session.stop()">Stop</button>
    </div>
    <SessionStatus :session="session" @show-line="editor?.showLine($event)" />
    <div v-if="mark" class="tw-notice" :class="mark.passed ? 'good' : 'warning'" role="status">
      <b>{{ mark.passed ? 'Correct.' : 'Not yet.' }}</b> {{ mark.message }}
      <pre v-if="mark.detail" class="tw-text">{{ mark.detail }}</pre>
    </div>
  </div>
</template>

<style scoped>
.exercise {
  margin: 16px 0;
  font-size: 14px;
}

pre {
  max-height: 320px;
  margin-top: 8px;
  overflow: auto;
}
</style>
