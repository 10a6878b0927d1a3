export { collectResume } from './collect.js';
export { fromInterrupt, toResume, type ResumeEntry } from './interrupt.js';
