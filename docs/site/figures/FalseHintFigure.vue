<script setup lang="ts">
import { check, formatCheck, int, solve } from 'turnwise';
import doraemon from 'turnwise/doraemon';
import { computed, ref } from 'vue';
import FigureFrame from '../ui/FigureFrame.vue';
import Slider from '../ui/Slider.vue';
import { count } from '../ui/words';

const skillKills = ref([1, 6, 1]);
const spec = computed(() => {
  const battle = doraemon.spec({ maxHp: 40, enemies: 9, skillKills: [...skillKills.value] });
  return { ...battle, bound: undefined, state: { ...battle.state, sp: int(0, 3, { prefer: 'more' }) } };
});
const report = computed(() => check(spec.value));
const words = ({ value }: { value?: number }): string => (value === undefined ? 'no win' : count(value, 'turn'));
const truth = computed(() => words(solve(spec.value, { hints: false })));
// The audit would catch the hint, and the lesson is what it does when it is not caught.
const hinted = computed(() => words(solve(spec.value, { audit: false })));
</script>

<template>
  <FigureFrame title="Claiming that more sp is never worse, with 40 hp, 9 enemies and no audit">
    <template #controls>
      <Slider
        v-for="sp in 3"
        :key="sp"
        v-model="skillKills[sp - 1]"
        :label="`With ${sp} sp, the skill kills`"
        :min="1"
        :max="6"
      />
    </template>
    <div>
      Without hints: <b>{{ truth }}</b>. With the hint: <b :class="{ 'tw-bad': hinted !== truth }">{{ hinted }}</b>.
    </div>
    <pre class="tw-notice tw-text" :class="report.status === 'passed' ? 'good' : 'bad'" v-text="formatCheck(report)" />
  </FigureFrame>
</template>
