<script setup lang="ts">
import { dijkstra } from 'turnwise';
import { ref } from 'vue';
import { type Spot, spotOf } from '../games/marsh';
import Slider from '../ui/Slider.vue';
import MarshRace from './MarshRace.vue';
import { walk } from './walk';

const weight = ref(1);

function race(map: readonly string[]) {
  const goal = spotOf(map, 'G');
  const factor = weight.value;
  const bound = (s: Spot): number => factor * (Math.abs(goal.x - s.x) + Math.abs(goal.y - s.y));
  return { Dijkstra: walk(map, 5, dijkstra), 'A*': walk(map, 5, dijkstra, bound) };
}
</script>

<template>
  <MarshRace title="The same engine, without a bound and with one" :race="race">
    <Slider v-model="weight" label="Bound: the distance times" :min="0" :max="8" :step="0.5" />
  </MarshRace>
</template>
