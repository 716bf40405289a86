<script setup lang="ts">
import { computed, onMounted, shallowRef } from 'vue';
import type { Answer, PanelProps } from './panel';

const { session, setup, defaults } = defineProps<PanelProps & { defaults: Readonly<Record<string, string>> }>();
/** Across, then up. They outlive the panel, so that a new Run keeps them. */
const ranges = defineModel<[name: string, range: string][]>({ required: true });
const result = shallowRef<Answer<'drawSweep'>>();
const names = Object.keys(defaults);

/** About ten values, from half of the present one to half as much again. */
function suggest(name: string): [string, string] {
  const text = setup.params[name] ?? defaults[name];
  const value = Number(text);
  if (text === 'true' || text === 'false') return [name, 'false,true'];
  if (!(value > 0)) return [name, name ? '1..10' : ''];
  if (value < 1) return [name, '0..1:0.1'];
  return [name, `${Math.ceil(value / 2)}..${Math.ceil(value * 1.5)}:${Math.ceil(value / 10)}`];
}

if (ranges.value.length === 0 || ranges.value.some(([name]) => name && !names.includes(name))) {
  // The largest numbers tend to be amounts such as hp, which make the best first picture.
  const amounts = names.filter((name) => Number(defaults[name]) > 0).sort((a, b) => +defaults[b] - +defaults[a]);
  const [across = names[0] ?? '', up = ''] = amounts;
  ranges.value = [suggest(across), suggest(up)];
}

async function draw(): Promise<void> {
  result.value = undefined;
  const axes = ranges.value.flatMap(([name, range]) => (name ? `${name}=${range}` : []));
  result.value = await session.ask('drawSweep', setup, axes);
}

// As an image, the picture can run no script and load nothing.
const image = computed(() => `data:image/svg+xml,${encodeURIComponent(result.value?.svg ?? '')}`);

// What the last panel asked for is of no use here.
onMounted(() => session.busy && session.reset());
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
      <div class="tw-row">
        <button type="submit" class="tw-button primary">Draw</button>
        <span class="tw-muted" role="status">{{ result?.summary ?? 'Write from..to, from..to:step or a,b,c.' }}</span>
      </div>
    </form>
    <pre v-if="result?.firstError" class="tw-notice tw-text bad">{{ result.firstError }}</pre>
    <img v-if="result" :src="image" :alt="`The best value at ${result.summary}`">
  </template>
</template>

<style scoped>
.axis {
  display: grid;
  grid-template-columns: 48px repeat(2, minmax(0, 1fr));
  align-items: center;
  gap: 8px;
}
img {
  width: 100%;
  border: 1px solid var(--vp-c-divider);
  border-radius: 10px;
}
</style>
