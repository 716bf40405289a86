<script setup lang="ts">
import { dijkstra } from 'turnwise';
import { ref } from 'vue';
import Slider from '../ui/Slider.vue';
import MarshRace from './MarshRace.vue';
import { walk, walkBreadthFirst } from './walk';

const mudCost = ref(5);

function race(map: readonly string[]) {
  return { 'Breadth-first': walkBreadthFirst(map, mudCost.value), Dijkstra: walk(map, mudCost.value, dijkstra) };
}
</script>

<template>
  <MarshRace title="Cross the marsh. Click a tile to change it." :race="race">
    <Slider v-model="mudCost" label="A step into mud costs" :min="1" :max="9" />
  </MarshRace>
</template>
