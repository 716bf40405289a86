<script setup lang="ts">
import type { TableText } from '@turnwise/workbench/internal';

defineProps<{ text: TableText }>();
</script>

<template>
  <section class="report">
    <p>{{ text.title }}</p>
    <div class="scroller">
      <table>
        <thead>
          <tr>
            <template v-for="(head, at) in text.head" :key="at">
              <th v-if="head" scope="col" class="tw-muted">{{ head }}</th>
              <td v-else />
            </template>
          </tr>
        </thead>
        <tbody>
          <tr v-for="([ name, ...cells ], at) in text.rows" :key="at">
            <th scope="row">{{ name }}</th>
            <td v-for="(cell, column) in cells" :key="column">{{ cell }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="tw-muted">{{ text.notes.join(' ') }}</p>
  </section>
</template>

<style scoped>
.report {
  display: grid;
  gap: 6px;
  font-size: 13px;
}
.scroller {
  max-height: 380px;
  overflow: auto;
}
th,
td {
  padding: 2px 14px 2px 0;
  font-variant-numeric: tabular-nums;
  text-align: left;
  vertical-align: top;
}
th {
  font-weight: 600;
}
</style>
