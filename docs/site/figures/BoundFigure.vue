<script setup lang="ts">
import { dijkstra } from 'turnwise';
import { ref } from 'vue';
import { marsh, type Spot, spotOf } from '../games/marsh';
import Slider from '../ui/Slider.vue';
import MarshRace from './MarshRace.vue';
import { trace } from './trace';

const weight = ref(1);

function race(map: readonly string[]) {
  const spec = marsh(map, 5);
  const goal = spotOf(map, 'G');
  const factor = weight.value;
  const bound = (s: Spot): number => factor * (Math.abs(goal.x - s.x) + Math.abs(goal.y - s.y));
  return { Dijkstra: trace(spec, { engine: dijkstra }), 'A*': trace({ ...spec, bound }, { engine: dijkstra }) };
}
</script>

<template>
  <MarshRace title="The same engine, without a bound and with one" :race="race">
    <Slider v-model="weight" label="Bound: the distance times" :min="0" :max="8" :step="0.5" />
  </MarshRace>
</template>
