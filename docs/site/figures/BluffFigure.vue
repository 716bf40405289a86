<script setup lang="ts">
import { solve } from 'turnwise';
import { computed, ref } from 'vue';
import { bluff, gainOf } from '../games/bluff';
import BarList from '../ui/BarList.vue';
import FigureFrame from '../ui/FigureFrame.vue';
import LineChart, { type Series } from '../ui/LineChart.vue';
import Slider from '../ui/Slider.vue';
import { percent } from '../ui/words';

const bluffs = ref(0);
const bet = ref(1);

const gold = (amount: number): string => (Math.round(100 * amount) / 100 + 0).toFixed(2);
const against = (calls: number, share: number): number => gainOf(bet.value, share / 100, calls);
const sureOf = (share: number): number => Math.min(against(0, share), against(1, share));

const best = computed(() => {
  const result = solve(bluff(bet.value), { tolerance: 1e-6 });
  const opening = bluff(bet.value).start;
  const shareOf = (action: string, mix: readonly { action?: string; probability: number }[] = []): number =>
    mix.find((move) => move.action === action)?.probability ?? 0;
  const withCard = (card: 'ace' | 'two') => shareOf('bet', result.policy?.({ card, said: null })?.mix);
  return {
    value: Number(result.status === 'stopped' ? result.bestValue : result.value),
    bars: [
      { name: 'You bet an ace', amount: withCard('ace') },
      { name: 'You bet a two', amount: withCard('two') },
      {
        name: 'The rival calls',
        amount: shareOf('call', result.policy?.({ card: '?', said: 'bet' }, [{ view: opening }])?.mix),
      },
    ],
  };
});

const series = computed((): Series[] => {
  const line = (calls: number): Series['points'] => [0, 100].map((share) => [share, against(calls, share)]);
  const peak = 100 * best.value.bars[1].amount;
  return [
    { name: 'the rival calls', colour: 'open', points: line(1), isDashed: true },
    { name: 'the rival folds', colour: 'mana', points: line(0), isDashed: true },
    { name: 'what you are sure of', colour: 'best', points: [0, peak, 100].map((share) => [share, sureOf(share)]) },
  ];
});
</script>

<template>
  <FigureFrame title="What you gain a hand, for every rate of bluffing">
    <template #controls>
      <Slider v-model="bluffs" label="Bluffs with a two" unit="%" :min="0" :max="100" />
      <Slider v-model="bet" label="A bet is" unit=" gold" :min="1" :max="4" />
    </template>
    <LineChart across="bluffs, in percent" up="gold a hand" :series="series" :cursor="bluffs" />
    <div role="status">Against a rival who knows your habit, you gain <b>{{ gold(sureOf(bluffs)) }}</b> a hand.</div>
    <div class="tw-notice detail">
      <b>Best play gains {{ gold(best.value) }}.</b>
      <BarList title="How often, at best play" :bars="best.bars" :show="percent" :most="1" colour="best" />
    </div>
  </FigureFrame>
</template>
