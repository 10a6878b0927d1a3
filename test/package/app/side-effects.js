// Prints what importing the modules named on the command line did to the global scope.
import 'react';
import 'react-dom';

const effects = [];
for (const name of [
  'window',
  'document',
  'navigator',
  'localStorage',
  'setTimeout',
  'setInterval',
]) {
  const value = globalThis[name];
  Object.defineProperty(globalThis, name, {
    get() {
      effects.push(`read ${name}`);
      return value;
    },
  });
}

const before = new Set(Reflect.ownKeys(globalThis));
for (const entry of process.argv.slice(2)) await import(entry);
const added = Reflect.ownKeys(globalThis).filter((key) => !before.has(key));
console.log(JSON.stringify([...effects, ...added.map((key) => `added ${String(key)}`)]));
