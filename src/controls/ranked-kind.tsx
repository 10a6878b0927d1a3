import { useField } from '../parts/context.js';
import { createKind } from '../parts/kind.js';
import { NativeOptions } from '../parts/options.js';
import type { QuestionByKind } from '../model/kinds/kind.js';
import { rankedBehaviour } from '../state/kinds/ranked.js';
import { Ranking } from './ranked.js';
import { ranksAll } from '../model/kinds/ranked.js';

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
