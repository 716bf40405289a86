<script setup lang="ts">
import { computed, nextTick, onMounted, shallowRef, useTemplateRef } from 'vue';
import MixView from '../ui/MixView.vue';
import Verdict from '../ui/Verdict.vue';
import { number, percent } from '../ui/words';
import type { Moment } from '../worker/views';
import type { Answer, PanelProps } from './panel';
import StateCard from './StateCard.vue';
import TurnList from './TurnList.vue';

const ENDINGS = { won: 'You have won.', lost: 'You have lost.', ended: 'The game is over.' };

const { session, setup } = defineProps<PanelProps>();
const prompt = useTemplateRef('prompt');
/** It outlives the panel, so that a look at another tab loses no game. */
const line = defineModel<readonly Moment[]>({ required: true });
const position = shallowRef<Answer<'position'>>();
const now = computed(() => line.value[line.value.length - 1]);
const total = computed(() => line.value.reduce((sum, { adds }) => sum + (adds?.amount ?? 0), 0));

async function follow(next: readonly Moment[]): Promise<void> {
  if (session.busy || next.length === 0) return;
  const found = await session.ask('position', setup, next[next.length - 1].state);
  if (!found) return;
  const focused = document.activeElement;
  line.value = next;
  position.value = found;
  // The button that was pressed may be gone now, and would take the keyboard's place with it.
  await nextTick();
  if (!focused?.isConnected) prompt.value?.focus({ preventScroll: true });
}

async function restart(): Promise<void> {
  const opening = await session.ask('opening', setup);
  if (opening) await follow([opening]);
}

onMounted(async () => {
  if (line.value.length === 0) return restart();
  position.value = await session.ask('position', setup, now.value.state);
});
</script>

<template>
  <div v-if="position && now" class="tw-stack">
    <Verdict v-if="position.verdict" v-bind="position.verdict" />
    <StateCard :moment="now" />
    <div v-if="now.adds" class="total">
      <span class="tw-muted">{{ now.adds.to }} {{ now.ending ? 'in all' : 'so far' }}:</span> <b>{{ number(total) }}</b>
    </div>
    <div class="tw-row">
      <b ref="prompt" class="prompt" tabindex="-1" role="status">
        {{
          now.ending
            ? ENDINGS[now.ending]
            : !position.offers.length
              ? 'No move is legal, so you have lost.'
              : position.isOpponentTurn
                ? "Choose the opponent's move"
                : 'Choose your move'
        }}
      </b>
      <button type="button" class="tw-button" :aria-disabled="line.length < 2" @click="follow(line.slice(0, -1))">
        Undo
      </button>
      <button type="button" class="tw-button" @click="restart">Restart</button>
    </div>
    <div v-if="position.mixes" class="tw-muted">
      The opponent has drawn from its mix, unseen. Each value is against that mix.
    </div>
    <div v-for="({ label, worth, praise, next, outcomes }, at) in position.offers" :key="at">
      <button type="button" class="tw-button move" :class="{ best: praise }" @click="follow([...line, next])">
        <span>{{ label }}</span>
        <span :class="praise ? 'tw-best' : 'tw-muted'">{{ praise && `${praise}: ` }}{{ worth }}</span>
      </button>
      <details v-if="outcomes.length">
        <summary class="tw-muted">or pick one of its {{ outcomes.length }} outcomes</summary>
        <button
          v-for="(outcome, nth) in outcomes"
          :key="nth"
          type="button"
          class="tw-chip"
          @click="follow([...line, outcome])"
        >
          {{ percent(outcome.probability) }}: {{ outcome.changes || 'no change' }}
        </button>
      </details>
    </div>
    <MixView v-if="position.mixes" v-bind="position.mixes" />
    <TurnList
      v-if="line.length > 1"
      :line="line"
      :model-value="line.length - 1"
      @update:model-value="follow(line.slice(0, $event + 1))"
    />
  </div>
</template>

<style scoped>
.prompt {
  flex: 1;
  outline: none;
  font-weight: 600;
}
.move {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  width: 100%;
  text-align: left;
  overflow-wrap: anywhere;
}
.best {
  border-color: var(--best);
}
details {
  padding: 2px 14px 0;
  font-size: 13px;
}
summary {
  cursor: pointer;
}
.tw-chip {
  margin: 4px 4px 0 0;
  text-align: left;
}
</style>
