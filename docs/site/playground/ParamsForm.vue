<script setup lang="ts">
import { computed } from 'vue';

type Texts = Readonly<Record<string, string>>;

const props = defineProps<{ defaults: Texts; params: Texts }>();
const emit = defineEmits<{ change: [params: Texts] }>();

// A parameter that the code no longer has stays in view until it is cleared.
const fields = computed(() => ({ ...props.defaults, ...props.params }));

function set(name: string, input: HTMLInputElement): void {
  const text = input.type === 'checkbox' ? String(input.checked) : input.value.trim();
  const { [name]: _old, ...others } = props.params;
  emit('change', text === '' || text === props.defaults[name] ? others : { ...others, [name]: text });
}
</script>

<template>
  <div v-if="Object.keys(fields).length" class="params">
    <label
      v-for="(text, name) in fields"
      :key="name"
      :class="{ wide: (defaults[name] ?? text).length > 12, changed: Object.hasOwn(params, name) }"
    >
      <span>{{ name }}</span>
      <input
        v-if="defaults[name] === 'true' || defaults[name] === 'false'"
        type="checkbox"
        :checked="text === 'true'"
        @change="set(name, $event.target as HTMLInputElement)"
      >
      <input
        v-else
        class="tw-input"
        spellcheck="false"
        autocapitalize="off"
        :value="text"
        :placeholder="defaults[name] || 'not set'"
        @change="set(name, $event.target as HTMLInputElement)"
      >
    </label>
  </div>
</template>

<style scoped>
.params {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(104px, 1fr));
  gap: 6px 10px;
}

label {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  color: var(--vp-c-text-2);
  font-size: 13px;
}
span {
  overflow: hidden;
  text-overflow: ellipsis;
}
.wide {
  grid-column: 1 / -1;
}
.changed {
  color: var(--vp-c-brand-1);
  font-weight: 600;
}
.tw-input {
  color: var(--vp-c-text-1);
  font-family: var(--vp-font-family-mono);
}
[type="checkbox"] {
  width: 18px;
  height: 36px;
  margin: 0;
}
</style>
