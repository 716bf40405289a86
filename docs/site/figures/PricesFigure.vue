<script setup lang="ts">
import { dijkstra } from 'turnwise';
import { ref } from 'vue';
import { forcedBfs } from '../games/forced-bfs';
import { marsh } from '../games/marsh';
import Slider from '../ui/Slider.vue';
import MarshRace from './MarshRace.vue';
import { trace } from './trace';

const mudCost = ref(5);

function race(map: readonly string[]) {
  const spec = marsh(map, mudCost.value);
  return { 'Breadth-first': trace(spec, { engine: forcedBfs }), Dijkstra: trace(spec, { engine: dijkstra }) };
}
</script>

<template>
  <MarshRace title="Cross the marsh. Click a tile to change it." :race="race">
    <Slider v-model="mudCost" label="A step into mud costs" :min="1" :max="9" />
  </MarshRace>
</template>
