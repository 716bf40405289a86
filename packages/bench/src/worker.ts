import { type Done, tasks } from './tasks';

const { answer, stats }: Done = await tasks[process.argv[2] as keyof typeof tasks]();
console.log(String(answer));
if (stats) console.error(JSON.stringify(stats));
