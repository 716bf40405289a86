<script setup lang="ts">
import { beam, dijkstra } from 'turnwise';
import { ref } from 'vue';
import { depthFirst } from '../games/depth-first';
import Choice from '../ui/Choice.vue';
import MarshRace from './MarshRace.vue';
import { walk } from './walk';

const rivals = { 'Depth-first': depthFirst, Beam: beam };
const rival = ref<keyof typeof rivals>('Depth-first');

function race(map: readonly string[]) {
  return { Dijkstra: walk(map, 5, dijkstra), [rival.value]: walk(map, 5, rivals[rival.value]) };
}
</script>

<template>
  <MarshRace title="Another order, the same answer" :race="race">
    <Choice v-model="rival" label="Engine" :options="['Depth-first', 'Beam']" />
  </MarshRace>
</template>
