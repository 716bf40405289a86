<script setup lang="ts">
import { engines } from 'turnwise';
import { computed, ref, shallowRef, useTemplateRef } from 'vue';
import CodeEditor from '../editor/CodeEditor.vue';
import SessionStatus from '../sandbox/SessionStatus.vue';
import { useSession } from '../sandbox/session';
import Choice from '../ui/Choice.vue';
import type { Setup } from '../worker/protocol';
import { setupFor, useAddress } from './address';
import BestPlayPanel from './BestPlayPanel.vue';
import CheckPanel from './CheckPanel.vue';
import { examples } from './examples';
import GraphPanel from './GraphPanel.vue';
import HandPanel from './HandPanel.vue';
import ParamsForm from './ParamsForm.vue';
import SweepPanel from './SweepPanel.vue';

const TABS = ['Best play', 'By hand', 'Graph', 'Check', 'Sweep'] as const;
const tab = ref<(typeof TABS)[number]>('Best play');

const editor = useTemplateRef('editor');
const session = useSession();
const setup = shallowRef(setupFor(''));
/** The setup as it was at the last Run. Nothing else ever reaches the worker. */
const running = shallowRef<Setup>();
const defaults = shallowRef<Record<string, string>>({});
/** The code came from a link, and the reader has not yet chosen to run it. */
const isUnread = ref(false);
const sweepRanges = ref<[name: string, range: string][]>([]);

const example = computed(() => [...examples].find(([, code]) => code === setup.value.code)?.[0] ?? '');

const { notice, openExample, copyLink } = useAddress(setup, (isExample) => {
  session.reset();
  running.value = undefined;
  defaults.value = {};
  sweepRanges.value = [];
  isUnread.value = !isExample;
  if (isExample) run();
});

async function run(): Promise<void> {
  const current = setup.value;
  isUnread.value = false;
  running.value = undefined;
  session.reset();
  const found = await session.ask('parameters', current);
  if (!found) return;
  // Drawing the form again would wipe what the reader has begun to type in its next field.
  if (JSON.stringify(found) !== JSON.stringify(defaults.value)) defaults.value = found;
  running.value = current;
}

function change(part: Partial<Setup>): void {
  setup.value = { ...setup.value, ...part };
  if (part.code === undefined && !isUnread.value) run();
}
</script>

<template>
  <div class="playground">
    <section class="source" aria-label="The game">
      <div class="tw-row">
        <button type="button" class="tw-button primary" title="Ctrl+Enter" @click="run">Run</button>
        <button type="button" class="tw-button" :aria-disabled="!session.busy" @click="session.busy && session.stop()">
          Stop
        </button>
        <select
          class="tw-input examples"
          aria-label="Example"
          :value="example"
          @change="openExample(($event.target as HTMLSelectElement).value)"
        >
          <option value="" disabled>Your game</option>
          <option v-for="name in examples.keys()" :key="name" :value="name">{{ name }}</option>
        </select>
        <button type="button" class="tw-button" @click="copyLink">Copy link</button>
      </div>
      <div v-if="notice" class="tw-notice" role="status">{{ notice }}</div>
      <div v-if="isUnread" class="tw-notice warning" role="status">
        This code came from a link. It will not run until you press Run.
      </div>
      <CodeEditor
        ref="editor"
        class="code"
        label="The game's code"
        :model-value="setup.code"
        :failure="session.failure"
        @update:model-value="change({ code: $event })"
        @run="run"
      />
    </section>

    <section class="results tw-stack" aria-label="Results">
      <div class="tw-row settings">
        <label>
          Engine
          <select
            class="tw-input"
            :value="setup.engine"
            @change="change({ engine: ($event.target as HTMLSelectElement).value })"
          >
            <option value="">automatic</option>
            <option v-for="{ name } in engines" :key="name" :value="name">{{ name }}</option>
          </select>
        </label>
        <label
          ><input type="checkbox" :checked="setup.hints" @change="change({ hints: !setup.hints })"> Use hints</label
        >
      </div>
      <ParamsForm :defaults="defaults" :params="setup.params" @change="change({ params: $event })" />
      <Choice v-model="tab" label="View" :options="TABS" />
      <div v-if="running && running.code !== setup.code" class="tw-muted">
        The code has changed. Press Run, or Ctrl+Enter, to see its effect.
      </div>
      <SessionStatus :session="session" @show-line="editor?.showLine($event)" />
      <template v-if="running">
        <BestPlayPanel v-if="tab === 'Best play'" :session="session" :setup="running" />
        <HandPanel v-else-if="tab === 'By hand'" :session="session" :setup="running" />
        <GraphPanel v-else-if="tab === 'Graph'" :session="session" :setup="running" />
        <CheckPanel v-else-if="tab === 'Check'" :session="session" :setup="running" />
        <SweepPanel v-else v-model="sweepRanges" :session="session" :setup="running" :defaults="defaults" />
      </template>
    </section>
  </div>
</template>

<style scoped>
.playground {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 20px;
  max-width: 1700px;
  margin: auto;
  padding: 16px 12px 32px;
  font-size: 14px;
}

.source {
  display: flex;
  flex-direction: column;
  gap: 12px;
  height: 52dvh;
  min-height: 320px;
}

.code {
  flex: 1;
  min-height: 0;
}
.examples {
  flex: 1;
  width: 0;
  max-width: 240px;
  margin-left: auto;
}
.settings {
  gap: 8px 20px;
}
label {
  display: flex;
  align-items: center;
  gap: 8px;
}

@media (min-width: 960px) {
  .playground {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    padding: 16px 24px;
  }

  .source {
    position: sticky;
    top: calc(var(--vp-nav-height) + 16px);
    height: calc(100dvh - var(--vp-nav-height) - 32px);
  }
}
</style>
