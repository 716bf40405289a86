<script setup lang="ts">
import { computed, nextTick, onMounted, shallowRef, useTemplateRef } from 'vue';
import { percent } from '../ui/words';
import type { Moment } from '../worker/views';
import type { Answer, PanelProps } from './panel';
import StateCard from './StateCard.vue';
import TurnList from './TurnList.vue';

const ENDINGS = { won: 'You have won.', lost: 'You have lost.', ended: 'The game is over.' };
const MOST_OUTCOMES_SHOWN = 12;

const { session, setup } = defineProps<PanelProps>();
const prompt = useTemplateRef('prompt');
/** It outlives the panel, so that a look at another tab loses no game. */
const line = defineModel<readonly Moment[]>({ required: true });
const position = shallowRef<Answer<'position'>>();
const now = computed(() => line.value[line.value.length - 1]);

/** Picks an outcome by its probability. */
function roll(outcomes: readonly Moment[]): Moment {
  let left = Math.random();
  for (const outcome of outcomes) {
    left -= outcome.probability;
    if (left < 0) return outcome;
  }
  return outcomes[0];
}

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
  const openings = await session.ask('openings', setup);
  if (openings) await follow([roll(openings)]);
}

onMounted(async () => {
  if (line.value.length === 0) return restart();
  position.value = await session.ask('position', setup, now.value.state);
});
</script>

<template>
  <div v-if="position && now" class="tw-stack">
    <StateCard :moment="now" />
    <div class="tw-row">
      <b ref="prompt" class="prompt" tabindex="-1" role="status">
        {{
          now.ending
            ? ENDINGS[now.ending]
            : !position.moves.length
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
    <div v-if="!position.isValued" class="tw-muted">This game has too many states to give every move a value.</div>
    <div v-for="({ label, worth, isBest, outcomes }, at) in position.moves" :key="at">
      <button type="button" class="tw-button move" :class="{ best: isBest }" @click="follow([...line, roll(outcomes)])">
        <span>{{ label }}</span>
        <span :class="isBest ? 'tw-best' : 'tw-muted'">{{ isBest ? 'best: ' : '' }}{{ worth }}</span>
      </button>
      <details v-if="outcomes.length > 1 && outcomes.length <= MOST_OUTCOMES_SHOWN">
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
