<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import Verdict from '../ui/Verdict.vue';
import type { Lineup } from '../worker/players';
import { paramsOf } from '../worker/settings';
import { useCast } from './cast';
import HeatMap from './HeatMap.vue';
import LineupForm from './LineupForm.vue';
import type { Answer, PanelProps } from './panel';

const MOST_PARTS = 20;

const { session, setup, defaults, timeLimit } = defineProps<
  PanelProps & { defaults: Readonly<Record<string, string>>; timeLimit: number | undefined }
>();
/** Across, then up. They outlive the panel, so that a new Run keeps them. */
const ranges = defineModel<[name: string, range: string][]>({ required: true });
const lineup = defineModel<Lineup>('lineup', { required: true });
const { cast, fitLineup } = useCast({ session, setup }, lineup);
const isMeasured = ref(false);
const result = shallowRef<Answer<'drawSweep'>>();
let drawings = 0;

/** A list is no amount to vary, but each number in it is, under a name such as `skills.0.mana`. */
function settingsIn(name: string, value: unknown): [name: string, value: unknown][] {
  if (typeof value !== 'object' || value === null) return [[name, value]];
  const parts = Object.entries(value).slice(0, MOST_PARTS);
  return parts
    .flatMap(([key, part]) => settingsIn(`${name}.${key}`, part))
    .filter(([, part]) => typeof part !== 'string');
}

const present = new Map(
  Object.entries(paramsOf({ params: { ...defaults, ...setup.params } })).flatMap(([name, value]) =>
    settingsIn(name, value),
  ),
);
const names = [...present.keys()];

/** For an amount, about ten values, from half of the present one to half as much again. */
function suggest(name: string): [string, string] {
  const value = present.get(name);
  if (typeof value === 'boolean') return [name, 'false,true'];
  if (typeof value !== 'number') return [name, String(value ?? '')];
  if (value <= 0) return [name, `${value}..${value + 10}`];
  if (value < 1) return [name, '0..1:0.1'];
  return [name, `${Math.ceil(value / 2)}..${Math.ceil(value * 1.5)}:${Math.ceil(value / 10)}`];
}

if (ranges.value.length === 0 || ranges.value.some(([name]) => name && !present.has(name))) {
  // The largest numbers tend to be amounts such as hp, which make the best first picture.
  const amountOf = (name: string): number => (typeof present.get(name) === 'number' ? Number(present.get(name)) : 0);
  const amounts = names.filter((name) => amountOf(name) > 0).sort((a, b) => amountOf(b) - amountOf(a));
  const [across = names[0] ?? '', up = ''] = amounts;
  ranges.value = [suggest(across), suggest(up)];
}

async function draw(): Promise<void> {
  const drawing = ++drawings;
  result.value = undefined;
  const axes = ranges.value.flatMap(([name, range]) => (name ? `${name}=${range}` : []));
  const players = isMeasured.value ? await fitLineup() : undefined;
  if (isMeasured.value && !players) return;
  const whole = await session.ask('drawSweep', setup, axes, timeLimit, players);
  // A sweep that is cut short keeps the points that it has sent.
  if (drawing === drawings) result.value = whole ?? (session.newsOf('drawSweep') as Answer<'drawSweep'>);
}

const csv = computed(() => `data:text/csv;charset=utf-8,${encodeURIComponent(result.value?.csv ?? '')}`);

watch(isMeasured, () => isMeasured.value && fitLineup());
</script>

<template>
  <div v-if="!names.length" class="tw-notice">
    A sweep solves a game at many values of its parameters, and this game has none. The doraemon example has some, and
    pig shows how to declare them.
  </div>
  <template v-else>
    <form class="tw-stack" @submit.prevent="draw">
      <div v-for="(range, at) in ranges" :key="at" class="axis">
        <span class="tw-muted">{{ at ? 'Up' : 'Across' }}</span>
        <select
          class="tw-input"
          :aria-label="at ? 'Up' : 'Across'"
          :value="range[0]"
          @change="ranges[at] = suggest(($event.target as HTMLSelectElement).value)"
        >
          <option v-if="at" value="">nothing</option>
          <option v-for="name in names" :key="name" :value="name">{{ name }}</option>
        </select>
        <input
          v-model="range[1]"
          class="tw-input"
          :aria-label="`Values of ${range[0]}`"
          :disabled="!range[0]"
          placeholder="from..to:step"
        >
      </div>
      <label><input v-model="isMeasured" type="checkbox"> Measure each point, by playing games</label>
      <LineupForm v-if="isMeasured && cast" :cast="cast" :lineup="lineup" @change="lineup = $event" />
      <div class="tw-row">
        <button type="submit" class="tw-button primary">Draw</button>
        <a v-if="result" class="tw-button save" :href="csv" download="sweep.csv">Save as CSV</a>
        <span class="tw-muted">Write from..to, from..to:step or a,b,c.</span>
      </div>
    </form>
    <template v-if="result">
      <Verdict :grade="result.grade" :headline="result.summary">
        <div v-if="result.note" class="tw-muted">{{ result.note }}</div>
      </Verdict>
      <pre v-if="result.firstError" class="tw-notice tw-text bad">{{ result.firstError }}</pre>
      <HeatMap :heat="result.heat" />
    </template>
  </template>
</template>

<style scoped>
.axis {
  display: grid;
  grid-template-columns: 48px repeat(2, minmax(0, 1fr));
  align-items: center;
  gap: 8px;
}
label {
  display: flex;
  align-items: center;
  gap: 6px;
}
.save {
  line-height: 26px;
}
</style>
