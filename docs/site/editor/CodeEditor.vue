<script setup lang="ts">
import { setDiagnostics } from '@codemirror/lint';
import { EditorView, keymap } from '@codemirror/view';
import { onMounted, onUnmounted, useTemplateRef, watch } from 'vue';
import type { Failure } from '../worker/protocol';
import { extensions } from './extensions';

const props = defineProps<{ label: string; failure?: Failure }>();
const emit = defineEmits<{ run: [] }>();
const code = defineModel<string>({ required: true });
const host = useTemplateRef('host');
let view: EditorView;

function run(): boolean {
  emit('run');
  return true;
}

onMounted(() => {
  view = new EditorView({
    parent: host.value ?? undefined,
    doc: code.value,
    extensions: [
      keymap.of([{ key: 'Mod-Enter', run }]),
      extensions,
      EditorView.contentAttributes.of({ 'aria-label': props.label }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) code.value = state.doc.toString();
      }),
    ],
  });
});
onUnmounted(() => view.destroy());

watch(code, (text) => {
  if (text === view.state.doc.toString()) return;
  view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, selection: { anchor: 0 } });
  view.scrollDOM.scrollTo(0, 0);
});

const lineAt = (line: number) => view.state.doc.line(Math.max(1, Math.min(view.state.doc.lines, line)));

watch(
  () => props.failure,
  (failure) => {
    const marks = failure?.line
      ? [{ ...lineAt(failure.line), severity: 'error' as const, message: failure.message }]
      : [];
    view.dispatch(setDiagnostics(view.state, marks));
  },
);

defineExpose({
  showLine(line: number): void {
    view.dispatch({ selection: { anchor: lineAt(line).to }, scrollIntoView: true });
    view.focus();
  },
});
</script>

<template>
  <div ref="host" class="editor" />
</template>

<style scoped>
.editor {
  isolation: isolate;
  overflow: hidden;
  border: 1px solid var(--vp-c-divider);
  border-radius: 10px;
}

.editor:focus-within {
  border-color: var(--vp-c-brand-1);
}
</style>
