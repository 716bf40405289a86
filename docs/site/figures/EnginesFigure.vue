<script setup lang="ts">
import { beam, dijkstra } from 'turnwise';
import { ref } from 'vue';
import { depthFirst } from '../games/depth-first';
import { marsh } from '../games/marsh';
import Choice from '../ui/Choice.vue';
import MarshRace from './MarshRace.vue';
import { trace } from './trace';

const rivals = { 'Depth-first': depthFirst, Beam: beam };
const rival = ref<keyof typeof rivals>('Depth-first');

function race(map: readonly string[]) {
  const spec = marsh(map, 5);
  return { Dijkstra: trace(spec, { engine: dijkstra }), [rival.value]: trace(spec, { engine: rivals[rival.value] }) };
}
</script>

<template>
  <MarshRace title="Another order, the same answer" :race="race">
    <Choice v-model="rival" label="Engine" :options="['Depth-first', 'Beam']" />
  </MarshRace>
</template>
