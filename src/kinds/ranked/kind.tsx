import { useField } from '../../parts/context.js';
import { createKind } from '../../parts/kind.js';
import { NativeOptions } from '../../parts/options.js';
import type { QuestionByKind } from '../kind.js';
import { rankedBehaviour } from './behaviour.js';
import { Ranking } from './ranking.js';
import { ranksAll } from './rules.js';

function Control() {
  const hasPicking = !ranksAll(useField<QuestionByKind['ranked']>().question);
  return (
    <>
      {hasPicking && <NativeOptions />}
      <Ranking isAlone={!hasPicking} />
    </>
  );
}

export const ranked = /* @__PURE__ */ createKind(rankedBehaviour, { Control });
