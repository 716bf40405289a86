<script setup lang="ts">
import { setDiagnostics } from '@codemirror/lint';
import { EditorState, type Text } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { onMounted, onUnmounted, ref, useTemplateRef, watch } from 'vue';
import type { Failure } from '../worker/protocol';
import { blame } from './blame';
import { extensions } from './extensions';
import type { Remark } from './language-service';
import { typeErrors } from './typescript';

const PAUSE_IN_TYPING_MS = 400;

const props = defineProps<{ label: string; failure?: Failure }>();
const emit = defineEmits<{ run: [] }>();
const code = defineModel<string>({ required: true });
const host = useTemplateRef('host');
let view: EditorView;
let timer: ReturnType<typeof setTimeout> | undefined;
/** TypeScript's errors, and the failure of the last run. An edit outdates both. */
let errors: readonly Remark[] = [];
let failure: Failure | undefined;
let fault: Remark | undefined;
const faultLine = ref<number>();

function run(): boolean {
  emit('run');
  return true;
}

function showMarks(): void {
  fault = failure && blame(failure, view.state.doc, errors);
  faultLine.value = fault && view.state.doc.lineAt(fault.from).number;
  const marks = [...errors, ...(fault ? [fault] : [])].map((mark) => ({ ...mark, severity: 'error' as const }));
  view.dispatch(setDiagnostics(view.state, marks));
}

async function checkTypes(): Promise<void> {
  const { doc } = view.state;
  const found = await typeErrors(doc.toString());
  if (doc !== view.state.doc) return;
  errors = found;
  showMarks();
}

function edited(doc: Text): void {
  [errors, failure, faultLine.value] = [[], undefined, undefined];
  clearTimeout(timer);
  // Code that the page puts in is not worth fetching TypeScript for, until the reader turns to it.
  if (view.hasFocus) timer = setTimeout(checkTypes, PAUSE_IN_TYPING_MS);
  if (!doc.eq(view.state.toText(code.value))) code.value = doc.toString();
}

function stateOf(doc: string): EditorState {
  return EditorState.create({
    doc,
    extensions: [
      keymap.of([{ key: 'Mod-Enter', run }]),
      extensions,
      EditorView.contentAttributes.of({ 'aria-label': props.label }),
      EditorView.domEventObservers({ focus: () => void checkTypes() }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && edited(state.doc)),
    ],
  });
}

onMounted(() => {
  view = new EditorView({ parent: host.value ?? undefined, state: stateOf(code.value) });
});
onUnmounted(() => {
  clearTimeout(timer);
  view.destroy();
});

watch(code, (text) => {
  if (view.state.toText(text).eq(view.state.doc)) return;
  // Code that the page puts in is no edit, so Undo must not take it out.
  view.setState(stateOf(text));
  edited(view.state.doc);
  view.scrollDOM.scrollTo(0, 0);
  showMarks();
});

watch(
  () => props.failure,
  (latest) => {
    failure = latest;
    showMarks();
    if (latest) checkTypes();
  },
);

defineExpose({
  faultLine,
  showFault(): void {
    view.dispatch({ selection: { anchor: fault?.to ?? 0 }, scrollIntoView: true });
    view.focus();
  },
});
</script>

<template>
  <div ref="host" class="editor" />
</template>

<style scoped>
.editor {
  overflow: hidden;
  isolation: isolate;
  border: 1px solid var(--vp-c-divider);
  border-radius: 10px;
}

.editor:focus-within {
  border-color: var(--vp-c-brand-1);
}
</style>
