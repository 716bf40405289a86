<script setup lang="ts">
export interface Bar {
  readonly name: string;
  readonly amount: number;
}

/** A bar is full at `most`, and by default the longest one is. */
defineProps<{ title: string; bars: readonly Bar[]; show: (amount: number) => string; most?: number; colour: string }>();
</script>

<template>
  <div class="bars">
    <div class="title tw-muted">{{ title }}</div>
    <template v-for="({ name, amount }, at) in bars" :key="at">
      <span class="name">{{ name }}</span>
      <span class="track">
        <i
          :style="{
            width: `${(100 * amount) / (most ?? Math.max(...bars.map((bar) => bar.amount)))}%`,
            background: `var(--${colour})`,
          }"
        />
      </span>
      <span class="amount">{{ show(amount) }}</span>
    </template>
  </div>
</template>

<style scoped>
.bars {
  display: grid;
  grid-template-columns: fit-content(50%) minmax(0, 1fr) auto;
  align-content: start;
  align-items: center;
  gap: 0 10px;
  font-size: 13px;
}
.title {
  grid-column: 1 / -1;
}
.name {
  overflow-wrap: anywhere;
}
.track {
  overflow: hidden;
  border-radius: 5px;
  background: var(--vp-c-default-soft);
}
i {
  display: block;
  height: 10px;
}
.amount {
  font-variant-numeric: tabular-nums;
  text-align: right;
}
</style>
