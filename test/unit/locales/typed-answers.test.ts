import { parseRequest, parseTextAnswer } from 'clarification-ui/core';
import { describe, expect, test } from 'vitest';
import { englishWordsIn, translations } from './locales.js';

const TYPED = {
  de: {
    yes: 'Ja, bitte!',
    no: 'Nein danke.',
    unsure: ['vielleicht', 'ja?', 'nicht bestätigen', 'danke', 'doch nicht'],
    list: '1 und 3',
    all: 'Alle!',
    number: '1.234,5',
    date: '3. April 2027',
    range: 'vom 03.04.2027 bis zum 09.04.2027',
  },
  fr: {
    yes: 'D’accord',
    no: 'Non, merci',
    unsure: ['peut-être', 'si', 'ne pas confirmer', 'merci', 'oui ?'],
    list: '1 et 3',
    all: 'Toutes',
    number: '1 234,5',
    date: '3 avril 2027',
    range: 'du 03/04/2027 au 09/04/2027',
  },
  es: {
    yes: '¡Sí!',
    no: 'No, gracias',
    unsure: ['quizás', '¿sí?', 'no confirmar', 'gracias', 'si puedes'],
    list: '1 y 3',
    all: 'Todos.',
    number: '1234,5',
    date: '3 de abril de 2027',
    range: 'del 3 de abril de 2027 al 9 de abril de 2027',
  },
  pt: {
    yes: 'Sim, por favor',
    no: 'nao',
    unsure: ['talvez', 'sim?', 'não confirmar', 'obrigado', 'pois sim'],
    list: '1 e 3',
    all: 'tudo',
    number: '1.234,5',
    date: '3 de abril de 2027',
    range: 'de 03/04/2027 a 09/04/2027',
  },
  ja: {
    yes: 'はい、お願いします。',
    no: 'いいえ。',
    unsure: ['たぶん', '結構です', '大丈夫です', 'いいです', '承認しない', '確認'],
    list: '１と３',
    all: 'すべて',
    number: '１，２３４．５',
    date: '2027年4月3日',
    range: '2027年4月3日から2027年4月9日まで',
  },
  zh: {
    yes: '好的！',
    no: '不要。',
    unsure: ['也许', '是吗', '不确认', '嗯', '好？'],
    list: '1和3',
    all: '全部。',
    number: '1,234.5',
    date: '2027年4月3日',
    range: '从2027年4月3日到2027年4月9日',
  },
  ar: {
    yes: 'نعم، من فضلك',
    no: 'لا، شكرًا',
    unsure: ['ربما', 'نعم؟', 'إن شاء الله', 'شكرا'],
    list: '١ و٣',
    all: 'الكل',
    number: '١٬٢٣٤٫٥',
    date: '٣ أبريل ٢٠٢٧',
    range: 'من ٣/٤/٢٠٢٧ إلى ٩/٤/٢٠٢٧',
  },
};

describe.each(translations)('typing in %s', (locale, strings) => {
  const typed = TYPED[locale];
  const options = ['α', 'β', 'γ'];
  const parse = (shape, text) => {
    const [question] = parseRequest({ question: '?', ...shape }).request.questions;
    return parseTextAnswer(question, text, { locale, strings });
  };
  const valueOf = (type, text, shape) => parse({ type, ...shape }, text).answer?.value;

  test('a yes is a yes, and a no is a no', () => {
    for (const text of [typed.yes, strings.yes, ...strings.text.yesWords]) {
      expect([text, valueOf('yes_no', text)]).toEqual([text, true]);
    }
    for (const text of [typed.no, strings.no, ...strings.text.noWords]) {
      expect([text, valueOf('yes_no', text)]).toEqual([text, false]);
    }
  });

  test('doubt, thanks and negations are never consent', () => {
    for (const text of typed.unsure) {
      expect([text, valueOf('yes_no', text)]).toEqual([text, undefined]);
      expect([text, valueOf('confirmation', text) ?? false]).toEqual([text, false]);
    }
  });

  test('the words that the instructions put in bold do what they say', () => {
    const bold = (text) => Array.from(text.matchAll(/\*\*(.+?)\*\*/g), ([, word]) => word);
    const { replyWithYesOrNo, replyWithConfirm, replyWithSkip } = strings.text;
    expect(bold(replyWithYesOrNo).map((word) => valueOf('yes_no', word))).toEqual([true, false]);
    expect(valueOf('confirmation', bold(replyWithConfirm)[0])).toBe(true);
    expect(parse({ options, allowSkip: true }, bold(replyWithSkip)[0]).answer.skipped).toBe(true);
  });

  test('a list is read', () => {
    expect(valueOf('multi_select', typed.list, { options })).toEqual(['α', 'γ']);
    expect(valueOf('multi_select', typed.all, { options })).toEqual(['α', 'β', 'γ']);
  });

  test('each word for none picks nothing, alone or after a list', () => {
    for (const word of [strings.none, ...strings.text.noneWords]) {
      expect([word, valueOf('multi_select', word, { options, min: 0, max: 2 })]).toEqual([
        word,
        [],
      ]);
      expect([word, valueOf('multi_select', `1, 2, ${word}`, { options })]).toEqual([
        word,
        undefined,
      ]);
    }
  });

  test('a number, a date and a range are read', () => {
    expect(valueOf('number', typed.number)).toBe(1234.5);
    expect(valueOf('date', typed.date)).toBe('2027-04-03');
    expect(valueOf('date_range', typed.range)).toEqual({ start: '2027-04-03', end: '2027-04-09' });
  });

  test('a refusal has no English in it', () => {
    const messages = [
      parse({ type: 'yes_no' }, '…'),
      parse({ options }, '9'),
      parse({ options: ['2 α', '3 β'] }, '2'),
      parse({ type: 'number', max: 3 }, '4'),
      parse({ type: 'date', min: '2027-05-03' }, typed.date),
      parse({ type: 'date_range' }, typed.date),
      parse({ type: 'date_time' }, '2027-04-03 14:30'),
    ].map(({ issues }) => issues[0].message);
    expect(englishWordsIn(messages.join(' '), locale)).toEqual([]);
  });
});
