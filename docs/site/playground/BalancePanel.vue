<script setup lang="ts">
import { shallowRef } from 'vue';
import BarList from '../ui/BarList.vue';
import ReportTable from '../ui/ReportTable.vue';
import Verdict from '../ui/Verdict.vue';
import { number, percent } from '../ui/words';
import type { Questions } from '../worker/balance';
import type { Answer, PanelProps } from './panel';

const LISTS = [
  { name: 'track', label: 'Track fields', hint: 'none' },
  { name: 'moves', label: 'Moves to test', hint: 'the most taken' },
  { name: 'without', label: 'Never offer', hint: 'none' },
] as const;
const COUNTS = [100, 500, 2000, 10_000];

const { session, setup } = defineProps<PanelProps>();
/** It outlives the panel, so that a new Run keeps it. */
const questions = defineModel<Questions>({ required: true });
const result = shallowRef<Answer<'balance'>>();

const input = ({ target }: Event) => target as HTMLInputElement;

function change(part: Partial<Questions>): void {
  questions.value = { ...questions.value, ...part };
}

async function measure(): Promise<void> {
  result.value = undefined;
  result.value = await session.ask('balance', setup, { ...questions.value });
}
</script>

<template>
  <div class="questions tw-row">
    <label v-for="{ name, label, hint } in LISTS" :key="name">
      <span class="tw-muted">{{ label }}</span>
      <input
        class="tw-input"
        size="14"
        :placeholder="hint"
        :value="questions[name]"
        @input="change({ [name]: input($event).value })"
        @keydown.enter.exact="measure"
      >
    </label>
    <label>
      <span class="tw-muted">Games</span>
      <select class="tw-input" :value="questions.runs" @change="change({ runs: Number(input($event).value) })">
        <option v-for="games in COUNTS" :key="games" :value="games">{{ number(games) }}</option>
      </select>
    </label>
    <label>
      <span class="tw-muted">Practice</span>
      <select
        class="tw-input"
        :value="String(questions.isQuick)"
        @change="change({ isQuick: input($event).value === 'true' })"
      >
        <option value="true">quick</option>
        <option value="false">full</option>
      </select>
    </label>
    <button type="button" class="tw-button" @click="measure">Measure</button>
  </div>
  <p v-if="!result" class="tw-muted">
    The bot plays the game, and then plays it again without each move. That can take minutes. Put commas between names.
  </p>
  <template v-else>
    <Verdict grade="measured" :headline="result.headline">
      <div class="tw-muted">{{ result.details.join(' ') }}</div>
    </Verdict>
    <div v-if="result.charts.length > 0" class="tw-pair">
      <BarList v-for="chart in result.charts" :key="chart.title" v-bind="chart" :show="percent" colour="mana" />
    </div>
    <ReportTable v-for="table in result.tables" :key="table.title" :text="table" />
  </template>
</template>

<style scoped>
.questions {
  align-items: end;
}
label {
  display: grid;
}
label span {
  font-size: 13px;
}
</style>
