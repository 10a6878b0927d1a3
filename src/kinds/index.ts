'use client';

export { approval } from './approval/kind.js';
export { boolean } from './boolean/kind.js';
export { choice } from './choice/kind.js';
export { date } from './date/kind.js';
export { number } from './number/kind.js';
export { ranked } from './ranked/kind.js';
export { text } from './text/kind.js';
