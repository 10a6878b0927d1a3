// What a host's server would do. Each call takes a moment, can be aborted and can be made to fail.

const LATENCY_MS = 300;

async function respond(signal: AbortSignal, input: string) {
  await new Promise((resolve) => setTimeout(resolve, LATENCY_MS));
  signal.throwIfAborted();
  if (input.includes('fail')) throw new Error('The server is down.');
}

const NAMES = 'Alder Birch Cedar Delta Ember Fjord Granite Harbour Iris Juniper'.split(' ');
const TRADES = 'Bakery Cycles Dental Foods Freight Labs Media Motors Print Textiles'.split(' ');
const CITIES = 'Berlin Dublin Lisbon Lyon Madrid Oslo Prague'.split(' ');

const customers = Array.from({ length: 20_000 }, (_, index) => ({
  id: `cus_${index}`,
  name: `${NAMES[index % 10]} ${TRADES[Math.floor(index / 10) % 10]} ${Math.floor(index / 100) + 1}`,
  city: CITIES[index % CITIES.length]!,
}));

export async function findCustomers(query: string, signal: AbortSignal) {
  await respond(signal, query);
  const words = query.toLowerCase().split(/\s+/);
  const matches = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  return customers.filter(({ name, city }) => matches(`${name} ${city}`)).slice(0, 100);
}

let stored = 0;

/** Gives the file's id. */
export async function uploadFile(file: File, signal: AbortSignal) {
  await respond(signal, file.name);
  return `file_${++stored}`;
}

/** Gives a reference that only the server can turn back into the key. */
export async function storeKey(key: string, signal: AbortSignal) {
  await respond(signal, key);
  return `key_${++stored}`;
}
