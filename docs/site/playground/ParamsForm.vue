<script setup lang="ts">
import { computed } from 'vue';
import ParamField from './ParamField.vue';

type Texts = Readonly<Record<string, string>>;

const props = defineProps<{ defaults: Texts; params: Texts }>();
const emit = defineEmits<{ type: [params: Texts]; change: [params: Texts] }>();

// A link's settings are in view before its code has run, and so before there are any defaults.
const names = computed(() => Object.keys({ ...props.defaults, ...props.params }));

function paramsWith(name: string, text: string): Texts {
  const { [name]: _old, ...others } = props.params;
  return text === '' || text === props.defaults[name] ? others : { ...props.params, [name]: text };
}
</script>

<template>
  <div v-if="names.length" class="params">
    <ParamField
      v-for="name in names"
      :key="name"
      :name="name"
      :fallback="defaults[name] ?? ''"
      :text="params[name]"
      @type="emit('type', paramsWith(name, $event))"
      @change="emit('change', paramsWith(name, $event))"
    />
  </div>
</template>

<style scoped>
.params {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(104px, 1fr));
  gap: 6px 10px;
}
</style>
