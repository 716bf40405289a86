<script setup lang="ts">
import { showShare } from '@turnwise/core/internal';
import type { Shares } from '../worker/views';
import BarList from './BarList.vue';

defineProps<{ mix: Shares; opponentMix: Shares }>();

const barsOf = (mix: Shares) => mix.map(({ label, probability }) => ({ name: label, amount: probability }));
</script>

<template>
  <div class="mixes tw-pair">
    <BarList title="Your mix" :bars="barsOf(mix)" :show="showShare" :most="1" colour="best" />
    <BarList title="The opponent's mix" :bars="barsOf(opponentMix)" :show="showShare" :most="1" colour="open" />
  </div>
</template>
