<script setup lang="ts">
import { bfs, int } from 'turnwise';
import warcraft, { type WarcraftState } from 'turnwise/warcraft';
import { computed, ref } from 'vue';
import Choice from '../ui/Choice.vue';
import FigureFrame from '../ui/FigureFrame.vue';
import Transport from '../ui/Transport.vue';
import { count } from '../ui/words';
import { eventsUpTo, trace } from './trace';

const HINTS = ['No hint', 'Less boss life', 'More mana', 'Both'] as const;
const hint = ref<(typeof HINTS)[number]>('Both');
const turn = ref(5);

const BOSS_DAMAGE = 12;
const battle = warcraft.spec({ bossDamage: BOSS_DAMAGE });
const plain = trace(battle, { engine: bfs, hints: false });
const prefersMana = computed(() => hint.value === 'More mana' || hint.value === 'Both');
const prefersBoss = computed(() => hint.value === 'Less boss life' || hint.value === 'Both');
const search = computed(() => {
  const state = {
    life: int(0, 100),
    mana: int(0, 100, prefersMana.value ? { prefer: 'more' } : {}),
    bossLife: int(0, 100, prefersBoss.value ? { prefer: 'less' } : {}),
  };
  return trace({ ...battle, state }, { engine: bfs, hints: ['prefer'] });
});

// The winning layer is cut short, so the last one shown is the one before it.
const lastTurn = (plain.result.value ?? 0) - 2;

/** The states expanded after `turn` turns. Life falls by the same amount every turn, so it tells which those are. */
const layerOf = (from: typeof plain): WarcraftState[] =>
  eventsUpTo(from, Infinity).flatMap((event) =>
    event.type === 'expand' && event.state.life === battle.start.life - turn.value * BOSS_DAMAGE ? event.state : [],
  );
const all = computed(() => layerOf(plain));
const kept = computed(() => layerOf(search.value));
</script>

<template>
  <FigureFrame
    title="Warcraft's states after the same number of turns"
    :legend="{ done: 'expanded', dropped: 'never needed' }"
  >
    <template #controls><Choice v-model="hint" label="Preference" :options="HINTS" /></template>
    <div class="plot">
      <svg width="100%" height="260" role="img" aria-label="The states, plotted by boss life and mana">
        <g v-for="tick in [0, 25, 50, 75, 100]" :key="tick">
          <line :x1="`${tick}%`" :x2="`${tick}%`" y1="0" y2="100%" />
          <line x1="0" x2="100%" :y1="`${tick}%`" :y2="`${tick}%`" />
          <text :x="`${tick}%`" y="100%" dy="17" text-anchor="middle">{{ tick }}</text>
          <text x="-8" :y="`${100 - tick}%`" dy="4" text-anchor="end">{{ tick }}</text>
        </g>
        <text x="50%" y="100%" dy="34" text-anchor="middle">boss life</text>
        <text transform="translate(-33 130) rotate(-90)" text-anchor="middle">mana</text>
        <text x="8" y="18">↖ better</text>
        <g v-if="prefersMana && prefersBoss" class="shadow">
          <rect
            v-for="{ mana, bossLife } in kept"
            :key="`${mana} ${bossLife}`"
            :x="`${bossLife}%`"
            :y="`${100 - mana}%`"
            :width="`${100 - bossLife}%`"
            :height="`${mana}%`"
          />
        </g>
        <circle
          v-for="{ mana, bossLife } in all"
          :key="`${mana} ${bossLife}`"
          :cx="`${bossLife}%`"
          :cy="`${100 - mana}%`"
          r="3"
        />
        <circle
          v-for="{ mana, bossLife } in kept"
          :key="`${mana} ${bossLife}`"
          class="kept"
          :cx="`${bossLife}%`"
          :cy="`${100 - mana}%`"
          r="4"
        />
      </svg>
    </div>
    <Transport v-model="turn" :length="lastTurn" :pace="900" />
    <div class="tw-notice" role="status">
      After {{ count(turn, 'turn') }}: <b>{{ kept.length }} of {{ all.length }}</b> states.<br>
      The whole search expands <b>{{ search.result.stats.expanded }}</b>, and wins in
      {{ count(search.result.value ?? 0, 'turn') }}.
    </div>
  </FigureFrame>
</template>

<style scoped>
.plot {
  padding: 8px 12px 38px 44px;
}
svg {
  overflow: visible;
}
line {
  stroke: var(--vp-c-divider);
}
text {
  fill: var(--vp-c-text-2);
  font-size: 12px;
}
circle {
  fill: var(--dropped);
}
.kept {
  fill: var(--done);
}
.shadow {
  fill: var(--done);
  opacity: 0.1;
}
</style>
