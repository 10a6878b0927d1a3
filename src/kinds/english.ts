import { englishCommon } from '../strings/common.js';
import { englishDock } from '../strings/dock.js';
import { englishSearch } from '../strings/search.js';
import type { Strings } from '../strings/types.js';
import { mergeStrings } from '../strings/wording.js';
import { englishApproval } from './approval/strings.js';
import { englishBoolean } from './boolean/strings.js';
import { englishChoice, englishList } from './choice/strings.js';
import { englishDate } from './date/strings.js';
import { englishNumber } from './number/strings.js';
import { englishRanked } from './ranked/strings.js';
import { englishTextField } from './text/strings.js';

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
