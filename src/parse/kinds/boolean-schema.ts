import * as v from 'valibot';
import { described, optional, optionalFlag, text } from '../schema.js';
import { isWebUrl } from '../../model/url.js';
import { questionOf } from '../question-schema.js';

const webUrl = described(v.check(isWebUrl, 'Use an http or https address.'), {
  pattern: '^[Hh][Tt][Tt][Pp][Ss]?:',
});

export const yesNoSchema = questionOf('yes_no', { defaultValue: optionalFlag });

export const confirmationSchema = questionOf('confirmation', {
  url: optional(v.pipe(text, webUrl)),
});
