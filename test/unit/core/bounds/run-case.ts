import { cases } from './cases.js';

const [run] = cases[process.argv[2]];
const result = await run();
console.log(result.ok ? 'accepted' : `${result.issues[0].code} ${result.issues[0].message}`);
