import { parseTextAnswer } from 'clarification-ui/core';
import * as locales from 'clarification-ui/locales';
import { describe, expect, test } from 'vitest';
import { read, refusalOf, requestOf } from './support.js';

const channelOf = (locale) => ({
  locale,
  strings: { ...locales }[locale.slice(0, 2)],
  timeZone: 'Europe/Berlin',
});
const readIn = (locale, fields, text) => read(fields, text, channelOf(locale));

/** Rows of a locale and several texts, as rows of a locale and one text. */
const eachText = (rows) =>
  rows.flatMap(([locale, ...texts]) => texts.map((text) => [locale, text]));

describe('Consent', () => {
  const confirmation = { type: 'confirmation' };

  test.each(
    eachText([
      [
        'en-US',
        'yes thx',
        'Thanks! Yes',
        '*yes*',
        'yes :+1:',
        'Yes. Go ahead.',
        '- yes',
        '> Q\nyes',
        'yes 👍🏽',
      ],
      ['de-DE', 'ja danke', 'Ja, vielen Dank!', 'ja, mach das'],
      ['fr-FR', 'oui, merci beaucoup', "oui s'il vous plaît", 'Oui !', 'vas-y'],
      ['es-ES', 'sí, gracias', '¡Sí, adelante!', 'vale, gracias'],
      ['pt-BR', 'sim, obrigada', 'Sim, pode seguir'],
      ['ja-JP', 'はい、お願いします', 'はい、ありがとうございます。', 'OKです'],
      ['zh-CN', '好的，谢谢', '确认，谢谢！'],
      ['ar-EG', 'نعم، شكراً', 'اوافق', 'نعم لو سمحت'],
    ]),
  )('In %s, %j confirms', (locale, text) => {
    expect(readIn(locale, confirmation, text)).toEqual({ value: true });
  });

  test.each(
    eachText([
      [
        'en-US',
        'ok...',
        'ok…',
        'yes..',
        '...yes',
        '!yes',
        '! yes',
        '`!ok`',
        'ok... thanks',
        'yes,',
        'yes:',
        '~yes~',
        '> yes',
        '> Lunch?\nyes',
        'yes?!',
        'yes\nno wait',
        'yes 👎',
        'yes /s',
        'please allow',
        '¬yes',
        '-yes',
        'yes, no thanks',
        'thanks!yes?',
      ],
      ['de-DE', 'ja...', 'ja, aber', 'bitte bestätigen', 'bitte nicht', 'jein', 'danke'],
      ['fr-FR', 'oui mais', 'oui…', 'merci', 'svp confirmer', 'pas d’accord'],
      ['es-ES', 'y...', 'y', 'y si', '¿y?', 'si no', 'por favor confirmar', 'gracias'],
      ['pt-BR', 'sim, mas', 'sim...', 'obrigado'],
      ['ja-JP', 'はい。。。', 'はい…', 'はい、', 'はい？', 'うん・・・', 'ありがとう'],
      ['zh-CN', '好……', '请确认', '好吗', '是不是', '谢谢'],
      ['ar-EG', 'نعم...', 'نعم ولكن', 'رجاء تأكيد', 'شكرا'],
    ]),
  )('In %s, %j is no consent', (locale, text) => {
    expect(['unclear_consent', { value: false, other: text }]).toContainEqual(
      readIn(locale, confirmation, text),
    );
    expect(readIn(locale, { type: 'yes_no' }, text)).toBe('not_yes_or_no');
  });
});

describe('Choices', () => {
  const formats = { options: ['PDF', 'CSV', 'HTML'] };

  test.each(
    eachText([
      [
        'en-US',
        'csv please',
        '2 please',
        'Please, CSV. Thanks!',
        '2️⃣',
        '②',
        ':two:',
        '• CSV',
        'option #2 thx',
        '`CSV`',
      ],
      ['de-DE', 'CSV bitte', 'Nr. 2', 'die 2, danke'],
      ['fr-FR', 'la 2 svp', 'n°2', 'CSV, merci'],
      ['es-ES', 'opción 2', 'la opción 2, por favor'],
      ['pt-BR', 'opção 2', 'csv, obrigado'],
      ['ja-JP', '2番', '２番目でお願いします', 'CSVです'],
      ['zh-CN', '第2个', '选项2，谢谢'],
      ['ar-EG', 'الخيار ٢', 'CSV من فضلك'],
    ]),
  )('In %s, %j picks the second', (locale, text) => {
    expect(readIn(locale, formats, text)).toEqual({ value: 'CSV' });
  });

  test.each(
    eachText([
      [
        'en-US',
        '!csv',
        '!2',
        'csv...',
        'csv no thanks',
        '~csv~',
        '2 maybe',
        'no 2',
        '-2',
        'option 2?',
      ],
      ['de-DE', 'CSV bitte nicht'],
      ['ja-JP', '2番以外', 'CSVですか'],
      ['zh-CN', '不要第2个', '2个'],
    ]),
  )('In %s, %j picks nothing', (locale, text) => {
    expect(readIn(locale, formats, text)).toEqual({ other: text });
  });

  test.each(['1️⃣3️⃣', '- PDF\n- HTML', '1 and 3 please', ':one: :three:'])(
    '%j picks two',
    (text) => {
      expect(read({ ...formats, multiSelect: true }, text)).toEqual({ value: ['PDF', 'HTML'] });
    },
  );

  test.each([
    ['es-ES', ['S', 'M', 'L'], 'vale', 'unknown_option'],
    ['en-US', ['N', 'S', 'E', 'W'], 'nope', 'unknown_option'],
    ['en-US', ['NO', 'SE', 'DK'], 'nah', 'unknown_option'],
    ['en-US', ['Yes', 'No'], 'yes...', 'unknown_option'],
    ['en-US', ['Up to 2 people', 'Up to 4 people', 'Up to 6 people'], '2', 'ambiguous_option'],
    ['en-US', ['v2', 'v3', 'v4'], '3', 'ambiguous_option'],
    ['en-US', ['v2', 'v3', 'v4'], '3 please', 'ambiguous_option'],
  ])('In %s, among %j, %j is refused', (locale, options, text, code) => {
    expect(readIn(locale, { options, allowOther: false }, text)).toBe(code);
  });

  test.each([
    ['de-DE', 'Nicht löschen', 'alle'],
    ['fr-FR', 'Ne pas supprimer', 'tous'],
    ['es-ES', 'No borrar', 'todos'],
    ['pt-BR', 'Não apagar', 'tudo'],
    ['ja-JP', '削除しない', 'すべて'],
    ['zh-CN', '不删除', '全部'],
    ['ar-EG', 'عدم الحذف', 'الكل'],
  ])('In %s, "all" does not take in %j', (locale, label, all) => {
    const among = (last) => ({ options: ['Logs', last], multiSelect: true, allowOther: false });
    expect(readIn(locale, among(label), all)).toBe('unknown_option');
    expect(readIn(locale, among('Cache'), all)).toEqual({ value: ['Logs', 'Cache'] });
  });
});

describe('Numbers', () => {
  const parse = (fields, text, locale) =>
    parseTextAnswer(requestOf(fields).questions[0], text, channelOf(locale));
  const euros = { type: 'number', currency: 'EUR' };
  const measured = (unit) => ({ type: 'number', unit });

  test.each([
    ['ar-MA', { type: 'number' }, '١٫٢٥٠', 1.25],
    ['ar-MA', { type: 'number' }, '١٬٢٠٠', 1200],
    ['de-DE', { type: 'number' }, '5, bitte', 5],
    ['en-US', euros, '€1,200.50', 1200.5],
    ['en-US', euros, '1.200,50 €', 1200.5],
    ['de-DE', euros, '1.200,50\u00a0€', 1200.5],
    ['de-DE', euros, '1.200 Euro', 1200],
    ['en-US', euros, 'EUR 12', 12],
    ['en-US', euros, '12 euros please', 12],
    ['en-US', euros, '-€5', -5],
    ['en-US', euros, '€-5', -5],
    ['ja-JP', { type: 'number', currency: 'JPY' }, '1,200円', 1200],
    ['pt-BR', { type: 'number', currency: 'BRL' }, 'R$ 12,50', 12.5],
    ['en-US', measured('kg'), '12 kg', 12],
    ['en-US', measured('kg'), '12KG.', 12],
    ['en-US', measured('seats'), '1 seat', 1],
    ['en-US', measured('m2'), '12 m2', 12],
    ['en-US', measured('%'), '12%', 12],
  ])('In %s, for %j, %j is %d', (locale, fields, text, value) => {
    expect(parse(fields, text, locale).answer?.value).toBe(value);
  });

  test.each([
    [euros, '$12', 'EUR, not in “$”'],
    [euros, '12 USD', 'EUR, not in “USD”'],
    [euros, '€12k', 'EUR, not in “k”'],
    [euros, '€1.200', 'could mean 1.2 or 1200'],
    [{ type: 'number', currency: 'CAD' }, '$12', 'CAD, not in “$”'],
    [measured('g'), '12 kg', 'g, not in “kg”'],
    [measured('ms'), '12 m', 'ms, not in “m”'],
    [measured('mW'), '12 MW', 'mW, not in “MW”'],
    [measured('MB'), '12 Mb', 'MB, not in “Mb”'],
    [{ ...euros, max: 1000.5 }, '2000', 'Enter €1,000.50 or less.'],
    [{ ...measured('kg'), min: 2 }, '1', 'Enter 2 kg or more.'],
    [{ type: 'number', min: 0, max: 1 }, 'half', 'like 0.5.'],
    [{ type: 'number', integer: true, min: 100 }, 'many', 'like 100.'],
    [{ type: 'number' }, '- 5', 'Enter a number'],
    [{ type: 'number' }, '5\n100', 'Enter a number'],
  ])('For %j, %j is refused with %j', (fields, text, message) => {
    expect(parse(fields, text, 'en-US').issues[0].message).toContain(message);
  });
});

describe('Dates', () => {
  test.each(
    eachText([
      ['en-US', 'on the 5th of February 2027', 'Friday, February 5, 2027', 'Feb 5, 2027 please'],
      ['de-DE', 'am 5. Februar 2027', 'Freitag, den 5.2.2027'],
      ['fr-FR', 'le 5 février 2027', '5 fevrier 2027', 'vendredi 5 févr. 2027'],
      ['es-ES', '5 de febrero del 2027', 'el 5 de febrero de 2027'],
      ['pt-BR', 'dia 5 de fevereiro de 2027', 'sexta-feira, 5 de fevereiro de 2027'],
      ['ja-JP', '2027年2月5日(金)', '2027年2月5日でお願いします'],
      ['zh-CN', '2027年2月5号', '2027年2月5日星期五'],
      ['ar-EG', 'يوم ٥ فبراير ٢٠٢٧'],
    ]),
  )('In %s, %j is 5 February', (locale, text) => {
    expect(readIn(locale, { type: 'date' }, text)).toEqual({ value: '2027-02-05' });
  });

  test.each(['Monday, February 5, 2027', 'before Feb 5 2027', 'Feb 5 2027?', '!2027-02-05'])(
    '%j is no day',
    (text) => {
      expect(readIn('en-US', { type: 'date' }, text)).toBe('invalid_date');
    },
  );

  test.each(
    eachText([
      ['en-US', 'Jan 5 - Jan 9, 2027', 'Jan 5-9, 2027', '1/5 to 1/9/2027', '5–9 January 2027'],
      ['de-DE', '5.-9.1.2027', 'vom 5. bis 9. Januar 2027'],
      ['fr-FR', 'du 5 au 9 janvier 2027'],
      ['es-ES', 'del 5 al 9 de enero de 2027'],
      ['pt-BR', 'de 5 a 9 de janeiro de 2027'],
      ['ja-JP', '2027年1月5日〜9日'],
      ['zh-CN', '2027年1月5日至1月9日'],
      ['ar-EG', 'من ٥ إلى ٩ يناير ٢٠٢٧'],
    ]),
  )('In %s, %j is 5 to 9 January', (locale, text) => {
    expect(readIn(locale, { type: 'date_range' }, text)).toEqual({
      value: { start: '2027-01-05', end: '2027-01-09' },
    });
  });

  test.each([
    ['Dec 28 - Jan 3, 2027', 'reversed_range'],
    ['Jan 5-9', 'invalid_range'],
    ['1-5-2027', 'invalid_range'],
  ])('The range %j is refused', (text, code) => {
    expect(readIn('en-US', { type: 'date_range' }, text)).toBe(code);
  });

  test.each(
    eachText([
      ['en-US', '3pm on Jan 5, 2027', 'at 3 pm, 1/5/2027', '1/5/2027 15:00'],
      ['de-DE', '5.1.2027 15:00 Uhr', 'am 5.1.2027 um 15 Uhr'],
      ['fr-FR', 'le 5 janvier 2027 à 15h', '05/01/2027 15h00'],
      ['es-ES', 'el 5 de enero de 2027 a las 15:00'],
      ['pt-BR', '05/01/2027 às 15h'],
      ['ja-JP', '2027年1月5日 午後3時', '2027年1月5日15時'],
      ['zh-CN', '2027年1月5日下午3点'],
      ['ar-EG', '٥ يناير ٢٠٢٧ الساعة ٣:٠٠ م'],
    ]),
  )('In %s, %j is three in the afternoon', (locale, text) => {
    expect(readIn(locale, { type: 'date_time' }, text)).toEqual({
      value: '2027-01-05T15:00:00+01:00',
    });
  });

  test.each([
    ['en-US', '1/5/2027 2:30', 'ambiguous_time'],
    ['en-US', '1/5/2027 12:00', 'ambiguous_time'],
    ['ar-EG', '5/1/2027 ٢:٣٠', 'ambiguous_time'],
    ['ja-JP', '2027年1月5日 3時', 'ambiguous_time'],
    ['ja-JP', '2027年1月5日10:00-12:00', 'invalid_time'],
    ['en-US', 'Jan 5 2027 9:00 –10:00', 'invalid_time'],
    ['de-DE', '5.1.2027 22:00 -02:00', 'invalid_time'],
    ['de-DE', '5.1.2027 9-10 Uhr', 'invalid_time'],
    ['en-US', '1/5/2027 02:30', { value: '2027-01-05T02:30:00+01:00' }],
    ['de-DE', '5.1.2027 2:30', 'ambiguous_time'],
    ['de-DE', '5.1.2027 9:30', { value: '2027-01-05T09:30:00+01:00' }],
    ['en-US', '2027-01-05T10:30', { value: '2027-01-05T10:30:00+01:00' }],
    ['en-US', '1/5/2027 14:30 -05:00', { value: '2027-01-05T14:30:00-05:00' }],
  ])('In %s, %j is %j', (locale, text, expected) => {
    expect(readIn(locale, { type: 'date_time' }, text)).toEqual(expected);
  });

  test.each([
    [{ type: 'date' }, '1/3/27', 'The year needs four digits.'],
    [{ type: 'date', min: '2030-06-01' }, 'soon', 'like 06/01/2030.'],
    [{ type: 'date_time' }, '1/3/2027 2:30', /2:30\sAM or 2:30\sPM/],
  ])('For %j, %j is told why', (fields, text, message) => {
    expect(refusalOf(fields, text, channelOf('en-US'))).toMatch(message);
  });
});

describe('Addresses', () => {
  test.each([
    ['uri', 'https://x.com/?a[0]=1', 'https://x.com/?a%5B0%5D=1'],
    ['uri', 'http://[::1]:80/a|b', 'http://[::1]/a%7Cb'],
    ['uri', '<https://x.com/?a=1&amp;b=2|x.com>', 'https://x.com/?a=1&b=2'],
    ['email', '<mailto:a@example.com|a@example.com>', 'a@example.com'],
  ])('As %s, %j is %j', (format, text, value) => {
    expect(read({ format }, text)).toEqual({ value });
  });
});
