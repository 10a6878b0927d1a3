import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModel } from 'ai';
import { SCRIPTS } from './scripts';
import { scriptedModel } from './scripted-model';

const { MODEL: id, MODEL_BASE_URL: baseURL, MODEL_API_KEY: apiKey } = process.env;

function chooseModel(): LanguageModel {
  if (!id) return scriptedModel;
  // The SDK sends a bare id to Vercel's AI Gateway.
  return baseURL ? createOpenAICompatible({ name: 'provider', baseURL, apiKey })(id) : id;
}

export const model = chooseModel();

export const suggestions = id ? [] : Object.keys(SCRIPTS);
