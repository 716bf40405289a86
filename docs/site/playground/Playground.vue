<script setup lang="ts">
import { engines } from 'turnwise';
import { onMounted, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue';
import CodeEditor from '../editor/CodeEditor.vue';
import SessionStatus from '../sandbox/SessionStatus.vue';
import { useSession } from '../sandbox/session';
import Choice from '../ui/Choice.vue';
import type { Questions } from '../worker/balance';
import type { Lineup } from '../worker/players';
import type { Setup } from '../worker/protocol';
import type { Moment } from '../worker/views';
import { useAddress } from './address';
import BalancePanel from './BalancePanel.vue';
import BestPlayPanel from './BestPlayPanel.vue';
import CheckPanel from './CheckPanel.vue';
import { isTooLargeToSolve } from './examples';
import GamePicker from './GamePicker.vue';
import GraphPanel from './GraphPanel.vue';
import HandPanel from './HandPanel.vue';
import ParamsForm from './ParamsForm.vue';
import SimulatePanel from './SimulatePanel.vue';
import SweepPanel from './SweepPanel.vue';

const TABS = ['Best play', 'By hand', 'Graph', 'Check', 'Sweep', 'Simulate', 'Balance'] as const;
const tab = ref<(typeof TABS)[number]>('Best play');
const FIRST_QUESTIONS: Questions = { track: '', without: '', moves: '', runs: 500, isQuick: true };
const FIRST_LINEUP: Lineup = { player: 'bot', opponent: 'random', practice: undefined, runs: undefined, seed: 1 };
const TIME_LIMITS = [2, 10, 60];
const timeLimit = ref<number>();

const editor = useTemplateRef('editor');
const results = useTemplateRef('results');
const session = useSession();
/** The setup as it was at the last Run. Nothing else ever reaches the worker. */
const running = shallowRef<Setup>();
/** The code for which the parameters were set. */
let codeOfParams = '';
/** Whether a change of settings runs the game: not until the reader has run it, unless it is an example. */
const isLive = ref(false);
const defaults = shallowRef<Record<string, string>>({});
const leftOver = ref<string[]>([]);
// These outlive their panels.
const handLine = shallowRef<readonly Moment[]>([]);
const sweepRanges = ref<[name: string, range: string][]>([]);
const lineup = shallowRef(FIRST_LINEUP);
const questions = shallowRef(FIRST_QUESTIONS);

/** Each game gets an editor of its own, so that Undo cannot reach into the last one. */
const openings = ref(0);

const { game, setup, drafts, isKept, notice, change, markRead, goTo, deleteGame, copyLink } = useAddress(
  (isExample) => {
    openings.value++;
    session.reset();
    running.value = undefined;
    codeOfParams = setup.value.code;
    defaults.value = {};
    leftOver.value = [];
    sweepRanges.value = [];
    lineup.value = FIRST_LINEUP;
    questions.value = FIRST_QUESTIONS;
    isLive.value = false;
    if (!isExample) return;
    if (isTooLargeToSolve(setup.value.code)) tab.value = 'Simulate';
    else if (tab.value === 'Simulate') tab.value = 'Best play';
    run();
  },
);

async function run(): Promise<void> {
  const asked = setup.value;
  isLive.value = true;
  markRead();
  running.value = undefined;
  handLine.value = [];
  session.reset();
  const found = await session.ask('parameters', asked, asked.code !== codeOfParams);
  if (!found) return;
  codeOfParams = asked.code;
  leftOver.value = found.leftOver;
  const params = Object.fromEntries(Object.entries(asked.params).filter(([name]) => !found.leftOver.includes(name)));
  if (found.leftOver.length > 0) change({ params });
  defaults.value = found.defaults;
  running.value = { ...asked, params };
}

/** On a narrow screen the results lie below the code. */
async function runAndShow(): Promise<void> {
  await run();
  if (!matchMedia('(min-width: 960px)').matches) results.value?.scrollIntoView({ behavior: 'smooth' });
}

function set(part: Partial<Setup>): void {
  change(part);
  if (isLive.value) run();
}

/** The editor takes these keys itself. */
function runOnKeys(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
  if (event.target instanceof HTMLAnchorElement) return;
  event.preventDefault();
  runAndShow();
}

watch(tab, () => running.value && session.dismiss());
onMounted(() => addEventListener('keydown', runOnKeys));
onUnmounted(() => removeEventListener('keydown', runOnKeys));
</script>

<template>
  <div class="playground">
    <section class="source" aria-label="The game">
      <div class="toolbar tw-row">
        <button type="button" class="tw-button primary" title="Ctrl+Enter" @click="runAndShow">Run</button>
        <button type="button" class="tw-button" :aria-disabled="!session.busy" @click="session.busy && session.stop()">
          Stop
        </button>
        <GamePicker class="examples" :game="game" :drafts="drafts" @pick="goTo" />
        <button type="button" class="tw-button" @click="copyLink">Copy link</button>
      </div>
      <div v-if="notice" class="tw-notice" role="status">{{ notice }}</div>
      <div v-if="!isKept" class="tw-notice bad" role="alert">
        This browser could not save your game: its storage is full, or switched off. Copy the link or the code.
      </div>
      <div v-if="game.isUnread" class="tw-notice warning" role="status">
        This code came from a link. It will not run until you press Run.
      </div>
      <CodeEditor
        ref="editor"
        :key="openings"
        class="code"
        label="The game's code"
        :model-value="setup.code"
        :failure="session.failure"
        @update:model-value="change({ code: $event })"
        @run="runAndShow"
      />
      <div v-if="game.changed && isKept" class="saved tw-muted">
        Saved in this browser. <button type="button" @click="deleteGame">Delete this game</button>
      </div>
    </section>

    <section class="results tw-stack" aria-label="Results">
      <div class="tw-row settings">
        <label>
          Engine
          <select
            class="tw-input"
            :value="setup.engine"
            @change="set({ engine: ($event.target as HTMLSelectElement).value })"
          >
            <option value="">automatic</option>
            <option v-for="{ name } in engines" :key="name" :value="name">{{ name }}</option>
          </select>
        </label>
        <label>
          Time limit
          <select v-model="timeLimit" class="tw-input" @change="isLive && run()">
            <option :value="undefined">none</option>
            <option v-for="seconds in TIME_LIMITS" :key="seconds" :value="1000 * seconds">{{ seconds }} s</option>
          </select>
        </label>
        <label><input type="checkbox" :checked="setup.hints" @change="set({ hints: !setup.hints })"> Use hints</label>
      </div>
      <ParamsForm
        :defaults="defaults"
        :params="setup.params"
        @type="change({ params: $event })"
        @change="set({ params: $event })"
      />
      <div v-if="leftOver.length" class="tw-muted" role="status">
        Cleared, since this game does not take {{ leftOver.length > 1 ? 'them' : 'it' }}: {{ leftOver.join(', ') }}.
      </div>
      <div ref="results" class="answer tw-stack">
        <Choice v-model="tab" class="tabs" label="View" :options="TABS" />
        <div v-if="!isLive && setup.code" class="tw-muted">Press Run, or Ctrl+Enter, to solve this game.</div>
        <div v-else-if="running && running.code !== setup.code" class="tw-muted">
          The code has changed. Press Run, or Ctrl+Enter, to see its effect.
        </div>
        <SessionStatus :session="session" :line="editor?.faultLine" @show-line="editor?.showFault()" />
        <KeepAlive v-if="running" include="BestPlayPanel,SweepPanel,BalancePanel">
          <BestPlayPanel v-if="tab === 'Best play'" :session="session" :setup="running" :time-limit="timeLimit" />
          <HandPanel v-else-if="tab === 'By hand'" v-model="handLine" :session="session" :setup="running" />
          <GraphPanel v-else-if="tab === 'Graph'" :session="session" :setup="running" />
          <CheckPanel v-else-if="tab === 'Check'" :session="session" :setup="running" />
          <SimulatePanel v-else-if="tab === 'Simulate'" v-model="lineup" :session="session" :setup="running" />
          <BalancePanel v-else-if="tab === 'Balance'" v-model="questions" :session="session" :setup="running" />
          <SweepPanel
            v-else
            v-model="sweepRanges"
            v-model:lineup="lineup"
            :session="session"
            :setup="running"
            :defaults="defaults"
            :time-limit="timeLimit"
          />
        </KeepAlive>
      </div>
    </section>
  </div>
</template>

<style scoped>
.playground {
  display: flex;
  flex-direction: column;
  gap: 12px;
  max-width: 1700px;
  margin: auto;
  padding: 8px 12px 32px;
  font-size: 14px;
}

/* On a narrow screen the toolbar belongs to the whole page, so that Stop stays in view above the results. */
.source {
  display: contents;
}
.toolbar {
  position: sticky;
  top: 0;
  z-index: 1;
  margin: 0 -12px -8px;
  padding: 8px 12px;
  background: var(--vp-c-bg);
}
.code {
  height: max(270px, 46dvh);
}
.saved {
  margin-top: -8px;
  font-size: 13px;
}
.saved button {
  font: inherit;
  text-decoration: underline;
}
.examples {
  flex: 1;
  width: 0;
  max-width: 240px;
  margin-left: auto;
}
.answer {
  /* Room to scroll to its top before the answer has come. */
  min-height: 70dvh;
  scroll-margin-top: calc(var(--vp-nav-height) + 8px);
}
.settings {
  gap: 8px 20px;
}
label {
  display: flex;
  align-items: center;
  gap: 8px;
}

@media (max-width: 479px) {
  .tabs {
    display: grid;
    grid-template-columns: repeat(4, auto);
  }
}

@media (min-width: 960px) {
  .playground {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 20px;
    padding: 16px 24px;
  }

  .answer {
    min-height: 0;
  }

  .toolbar {
    position: static;
    margin: 0;
    padding: 0;
  }

  .code {
    flex: 1;
    min-height: 0;
  }

  .source {
    display: flex;
    flex-direction: column;
    gap: 12px;
    position: sticky;
    top: calc(var(--vp-nav-height) + 16px);
    height: calc(100dvh - var(--vp-nav-height) - 32px);
  }
}
</style>
