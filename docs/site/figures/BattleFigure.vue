<script setup lang="ts">
import { play, type Step, solve } from 'turnwise';
import doraemon, { type DoraemonState } from 'turnwise/doraemon';
import { computed, ref, shallowRef, watch } from 'vue';
import FigureFrame from '../ui/FigureFrame.vue';
import Meter from '../ui/Meter.vue';
import Slider from '../ui/Slider.vue';
import { count } from '../ui/words';

const skillKills = [1, 1, 4, 2, 6];
const maxHp = ref(60);
const enemies = ref(14);
const spec = computed(() => doraemon.spec({ maxHp: maxHp.value, enemies: enemies.value, skillKills }));
const game = computed(() => play(spec.value));
const best = computed(() => solve(spec.value));

const history = shallowRef<readonly Step<DoraemonState>[]>([]);
watch(spec, () => {
  history.value = [];
});
const state = computed(() => history.value.at(-1)?.state ?? spec.value.start);
const ending = computed(() => history.value.at(-1)?.ending);

const choices = computed(() =>
  Object.keys(spec.value.actions).map((action) => {
    const move = game.value.moves(state.value).find((legal) => legal.action === action);
    return { action, step: move && game.value.outcomes(state.value, move)[0] };
  }),
);

function preview(step: Step<DoraemonState> | undefined): string {
  if (!step) return 'not legal';
  const { hp, sp, enemies } = step.state;
  return step.ending
    ? { won: 'wins', lost: 'loses', ended: 'ends' }[step.ending]
    : `hp ${hp}, sp ${sp}, ${enemies} left`;
}

const verdict = computed(() => {
  const turns = history.value.length;
  const fewest = best.value.value;
  if (fewest === undefined) return 'The solver has tried everything: this battle cannot be won.';
  if (ending.value === 'lost') return `Doraemon falls on turn ${turns}. Undo, and try another way.`;
  if (!ending.value) {
    const left = solve(spec.value, { from: state.value }).value;
    if (left === undefined) return `Turn ${turns + 1}. From here every plan loses. Undo, and try another way.`;
    const lag = turns + left > fewest ? ` That makes ${turns + left} in all, where ${fewest} were enough.` : '';
    return `Turn ${turns + 1}. From here the battle can be won in ${count(left, 'turn')}.${lag}`;
  }
  return `Won in ${count(turns, 'turn')}. ${turns === fewest ? 'No plan is shorter.' : `It can be done in ${fewest}.`}`;
});
</script>

<template>
  <FigureFrame title="Play Doraemon's Battle">
    <template #controls>
      <Slider v-model="maxHp" label="Doraemon's hp" :min="20" :max="100" :step="5" />
      <Slider v-model="enemies" label="Enemies" :min="4" :max="20" />
    </template>
    <Meter label="hp" :value="state.hp" :max="maxHp" colour="done" />
    <Meter label="sp" :value="state.sp" :max="skillKills.length" colour="mana" />
    <Meter label="enemies" :value="state.enemies" :max="enemies" colour="bad" />
    <div class="moves">
      <button
        v-for="{ action, step } in choices"
        :key="action"
        type="button"
        class="tw-button"
        :aria-disabled="!step"
        @click="step && (history = [...history, step])"
      >
        <b>{{ action }}</b>
        <small class="tw-muted">{{ preview(step) }}</small>
      </button>
    </div>
    <div class="tw-notice" :class="{ good: ending === 'won', bad: ending === 'lost' }" role="status">{{ verdict }}</div>
    <div class="tw-row">
      <button type="button" class="tw-button" :aria-disabled="!history.length" @click="history = history.slice(0, -1)">
        Undo
      </button>
      <button type="button" class="tw-button" :disabled="!best.plan" @click="history = best.plan ?? []">
        Show the best plan
      </button>
      <span v-for="(step, turn) in history" :key="turn" class="tw-chip">{{ step.label }}</span>
    </div>
  </FigureFrame>
</template>

<style scoped>
.moves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(135px, 1fr));
  gap: 8px;
}

.moves button {
  display: grid;
  padding: 6px 4px;
}
</style>
