<script setup lang="ts">
import { moveFocus } from './arrow-keys';

export interface Cell {
  readonly text?: string;
  /** From 0 to 1: how much teal the cell gets. */
  readonly shade?: number;
  readonly tone?: 'open' | 'bad';
  /** Outlined in violet. */
  readonly marked?: boolean;
  /** Outlined in violet dots. */
  readonly tied?: boolean;
}
export type Place = readonly [column: number, row: number];

const props = defineProps<{
  columnName: string;
  rowName: string;
  columns: readonly number[];
  rows: readonly number[];
  cell: (column: number, row: number) => Cell;
}>();
const selected = defineModel<Place>({ required: true });

const isSelected = (column: number, row: number): boolean => selected.value[0] === column && selected.value[1] === row;

function looks(column: number, row: number) {
  const { text = '', shade, tone, marked, tied } = props.cell(column, row);
  return {
    class: [tone, { marked, tied, shaded: shade !== undefined, selected: isSelected(column, row) }],
    style: { '--shade': `${Math.round(10 + 55 * (shade ?? 0))}%` },
    tabindex: isSelected(column, row) ? 0 : -1,
    'aria-label': `${props.columnName} ${column}, ${props.rowName} ${row}: ${text || 'empty'}`,
  };
}
</script>

<template>
  <div class="table" :style="{ '--columns': columns.length }">
    <div class="row-name tw-muted">{{ rowName }}</div>
    <div class="cells">
      <template v-for="row in rows" :key="row">
        <span class="tw-muted">{{ row }}</span>
        <button
          v-for="column in columns"
          :key="column"
          type="button"
          v-bind="looks(column, row)"
          @focus="selected = [column, row]"
          @click="selected = [column, row]"
          @keydown="moveFocus($event, columns.length)"
        >
          {{ cell(column, row).text }}
        </button>
      </template>
      <span />
      <span v-for="column in columns" :key="column" class="tw-muted">{{ column }}</span>
    </div>
    <div class="column-name tw-muted">{{ columnName }}</div>
  </div>
</template>

<style scoped>
.table {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  container-type: inline-size;
  font-size: 13px;
  text-align: center;
}

.row-name {
  rotate: 180deg;
  writing-mode: vertical-rl;
}

.column-name {
  grid-column: 2;
}

.cells {
  display: grid;
  grid-template-columns: 20px repeat(var(--columns), minmax(0, 1fr));
  align-items: center;
  gap: 2px;
  font-size: clamp(9px, 2.9cqw, 13px);
}

button {
  height: clamp(24px, 4.8cqw, 30px);
  border-radius: 4px;
  background: var(--vp-c-bg);
  font-size: inherit;
  white-space: nowrap;
}

.shaded {
  background: color-mix(in srgb, var(--done) var(--shade), var(--vp-c-bg));
}
.open {
  background: color-mix(in srgb, var(--open) 50%, var(--vp-c-bg));
}
.bad {
  background: color-mix(in srgb, var(--bad) 35%, var(--vp-c-bg));
}
.marked {
  box-shadow: inset 0 0 0 2px var(--best);
  font-weight: 700;
}
.tied {
  border: 2px dotted var(--best);
}

button.selected {
  z-index: 1;
  outline: 2px solid var(--vp-c-text-1);
  font-weight: 700;
}
</style>
