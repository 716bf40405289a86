<script setup lang="ts">
import { solve } from 'turnwise';
import doraemon from 'turnwise/doraemon';
import { computed, ref } from 'vue';
import FigureFrame from '../ui/FigureFrame.vue';
import Meter from '../ui/Meter.vue';
import Slider from '../ui/Slider.vue';
import Transport from '../ui/Transport.vue';
import ValueTable, { type Cell, type Place } from '../ui/ValueTable.vue';
import { count } from '../ui/words';
import { range, usePosition } from './trace';

const strongSkill = ref(3);
const selected = ref<Place>([60, 19]);

/** One battle, solved under each reading of the rule. */
function readings(maxHp: number, enemies: number) {
  return [false, true].map((overheal) => {
    const spec = doraemon.spec({ maxHp, enemies, skillKills: [1, strongSkill.value], overheal });
    return { name: overheal ? 'Cap after the hit' : 'Cap at once', start: spec.start, result: solve(spec) };
  });
}

const columns = range(20, 60, 5);
const rows = range(19, 10);
const cells = computed(
  () => new Map(columns.flatMap((hp) => rows.map((enemies) => [`${hp} ${enemies}`, cellOf(hp, enemies)]))),
);

function cellOf(maxHp: number, enemies: number): Cell {
  const [atOnce, later] = readings(maxHp, enemies).map(({ result }) => result.value);
  if (atOnce !== later) return { text: `${atOnce ?? '–'}/${later ?? '–'}`, tone: 'bad' };
  return atOnce === undefined ? { text: '–' } : { text: `${atOnce}`, shade: Math.min(1, atOnce / 30) };
}

const chosen = computed(() => readings(...selected.value));
const length = computed(() => Math.max(...chosen.value.map(({ result }) => result.plan?.length ?? 0)));
const turn = usePosition(chosen, () => 0);
</script>

<template>
  <FigureFrame
    title="Fewest turns under both readings. Click a battle."
    :legend="{ done: 'they agree', bad: 'they differ: at once / after the hit' }"
  >
    <template #controls><Slider v-model="strongSkill" label="With 2 sp, the skill kills" :min="1" :max="6" /></template>
    <ValueTable
      v-model="selected"
      column-name="Doraemon's hp"
      row-name="enemies"
      :columns="columns"
      :rows="rows"
      :cell="(hp, enemies) => cells.get(`${hp} ${enemies}`) ?? {}"
    />
    <div class="tw-pair">
      <div v-for="{ name, start, result } in chosen" :key="name" class="tw-stack">
        <div><b>{{ name }}:</b> {{ result.plan ? count(result.plan.length, 'turn') : 'cannot be won' }}</div>
        <template v-if="result.plan">
          <Meter
            label="hp"
            :value="(result.plan.slice(0, turn).at(-1)?.state ?? start).hp"
            :max="start.hp"
            colour="done"
          />
          <Meter
            label="enemies"
            :value="(result.plan.slice(0, turn).at(-1)?.state ?? start).enemies"
            :max="start.enemies"
            colour="bad"
          />
          <div class="plan">
            <span v-for="(step, at) in result.plan" :key="at" class="tw-chip" :class="{ played: at < turn }">{{
              step.label
            }}</span>
          </div>
        </template>
      </div>
    </div>
    <Transport v-model="turn" :length="length" :pace="700" />
  </FigureFrame>
</template>

<style scoped>
.plan {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
}
.tw-chip {
  padding: 0 6px;
}
.played {
  border-color: var(--best);
  color: var(--best);
}
</style>
