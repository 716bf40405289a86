<script setup lang="ts">
// The page holds the starting code as an ordinary block, in the slot. In a browser it becomes an editor.
import { ref, useTemplateRef } from 'vue';
import CodeEditor from '../editor/CodeEditor.vue';
import SessionStatus from '../sandbox/SessionStatus.vue';
import { useSession } from '../sandbox/session';
import { followStorage } from '../storage';
import { keepAnswer, readAnswers } from './answers';
import type { ExerciseName } from './exercises';
import type { Mark } from './mark';

const { name } = defineProps<{ name: ExerciseName }>();
const block = useTemplateRef('block');
const editor = useTemplateRef('editor');
const session = useSession();
const starter = ref<string>();
const code = ref('');
const mark = ref<Mark>();
const isFinished = ref(false);
const isKept = ref(true);

// Every tab shows the latest answer, so that typing in an older one cannot bring back older code.
followStorage(() => {
  starter.value ??= block.value?.querySelector('code')?.textContent ?? '';
  if (!isKept.value) return;
  const answer = readAnswers()[name] ?? { code: starter.value, isFinished: false };
  isFinished.value = answer.isFinished;
  if (answer.code !== code.value) show(answer.code);
});

/** A mark speaks of the code that earned it, and of no other. */
function show(text: string): void {
  session.reset();
  mark.value = undefined;
  code.value = text;
}

function change(text: string): void {
  show(text);
  keep();
}

function keep(): void {
  const isUntouched = code.value === starter.value && !isFinished.value;
  isKept.value = keepAnswer(name, isUntouched ? undefined : { code: code.value, isFinished: isFinished.value });
}

async function submit(): Promise<void> {
  session.reset();
  mark.value = undefined;
  mark.value = await session.ask('mark', { code: code.value }, name);
  if (!mark.value?.passed) return;
  isFinished.value = true;
  keep();
}

function startAgain(): void {
  const hasWork = code.value !== starter.value || isFinished.value;
  if (hasWork && !confirm('Forget your answer to this exercise?')) return;
  isFinished.value = false;
  change(starter.value ?? '');
}
</script>

<template>
  <div v-if="starter === undefined" ref="block" aria-busy="true"><slot /></div>
  <div v-else class="exercise tw-stack">
    <CodeEditor
      ref="editor"
      label="Your answer"
      :model-value="code"
      :failure="session.failure"
      @update:model-value="change"
      @run="submit"
    />
    <div class="tw-row">
      <button type="button" class="tw-button primary" @click="submit">Check my answer</button>
      <button type="button" class="tw-button" @click="startAgain">Start again</button>
      <button v-if="session.busy" type="button" class="tw-button" @click="session.stop()">Stop</button>
      <span v-if="!isKept" class="tw-bad" role="alert">This browser does not keep your answer.</span>
      <span v-else-if="isFinished && !mark" class="tw-muted">You have finished this exercise before.</span>
    </div>
    <SessionStatus :session="session" :line="editor?.faultLine" @show-line="editor?.showFault()" />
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
