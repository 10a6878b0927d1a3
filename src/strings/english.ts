import { englishCommon } from './common.js';
import { englishDock } from './dock.js';
import { englishSearch } from './search.js';
import type { Strings } from './types.js';
import { mergeStrings } from './wording.js';
import { englishApproval } from './kinds/approval.js';
import { englishBoolean } from './kinds/boolean.js';
import { englishChoice, englishList } from './kinds/choice.js';
import { englishDate } from './kinds/date/english.js';
import { englishNumber } from './kinds/number.js';
import { englishRanked } from './kinds/ranked.js';
import { englishTextField } from './kinds/text.js';

/** Every word of the card, for the code that handles every kind. */
export const english = /* @__PURE__ */ mergeStrings<Strings>(
  englishCommon,
  englishDock,
  englishSearch,
  englishApproval,
  englishBoolean,
  englishChoice,
  englishList,
  englishDate,
  englishNumber,
  englishRanked,
  englishTextField,
);
