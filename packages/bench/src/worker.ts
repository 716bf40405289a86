import { type Done, tasks } from './tasks';

const { answer, ...costs }: Done = await tasks[process.argv[2] as keyof typeof tasks]();
console.log(String(answer));
console.error(JSON.stringify(costs));
