import type { Question } from '../../types.js';

export const hasPattern = (question: Question) => question.type === 'text' && !!question.pattern;

export const loadPatterns = () => import('./pattern.lazy.js');
