import type { Reading } from '../model/answer.js';
import { compact, isBlank, isSame, isString, isTextRecord } from '../model/json.js';
import { resolveLocale } from '../model/locale.js';
import type { Question, Value } from '../model/types.js';
import { withValue, type DraftAnswer, type Subject, type TypedTexts } from './answer.js';
import type { Typing } from './behaviour.js';

/** How a locale writes a kind's values. */
export interface Spelling<Asked extends Question> extends Pick<
  Typing<Asked>,
  'mainPart' | 'keyboard'
> {
  spell(question: Asked, value: Value, locale: string): TypedTexts;
  read(question: Asked, typed: TypedTexts, locale: string): Reading;
  /** Rewrites the finished fields of an unfinished answer for another locale. */
  respell?(typed: TypedTexts, from: string, to: string): TypedTexts;
}

/** For a value that is read from text. A draft keeps both, so that no half-typed text is lost. */
export function spelledTyping<Asked extends Question>(spelling: Spelling<Asked>): Typing<Asked> {
  const read = ({ question, locale }: Subject<Asked>, typed: TypedTexts): Reading =>
    Object.values(typed).every(isBlank) ? {} : spelling.read(question, typed, locale);

  function show(subject: Subject<Asked>, { typed, typedIn, value }: DraftAnswer): TypedTexts {
    const { question, locale } = subject;
    if (value === undefined) {
      const isForeign = typed && typedIn && typedIn !== locale;
      return (isForeign && spelling.respell?.(typed, typedIn, locale)) || (typed ?? {});
    }
    // The two part ways when a host sets the value, or when 03/04 is opened in another locale.
    if (typed && isSame(read(subject, typed).value, value)) return typed;
    return spelling.spell(question, value, locale);
  }

  return {
    ...spelling,
    show,
    write(subject, answer, part, text) {
      const typed = { ...show(subject, answer), [part]: text };
      const { value } = read(subject, typed);
      const typedIn = value === undefined && spelling.respell ? subject.locale : undefined;
      return compact({ ...withValue(subject, answer, value), typed, typedIn });
    },
    read: (subject, answer) => answer.typed && read(subject, show(subject, answer)),
    keep: ({ typed, typedIn }) =>
      isTextRecord(typed)
        ? { typed, typedIn: isString(typedIn) ? resolveLocale(typedIn) : undefined }
        : {},
  };
}
