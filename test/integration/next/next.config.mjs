import { resolve } from 'node:path';

export default {
  turbopack: { root: resolve(import.meta.dirname, '..') },
  // The suite checks the types itself.
  typescript: { ignoreBuildErrors: true },
  experimental: { cpus: 1 },
};
