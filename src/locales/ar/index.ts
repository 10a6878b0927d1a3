import type { ClarificationStrings } from '../../strings/types.js';
import { bounded, isolate, ltr, plural, type DateOrders } from '../grammar.js';
import { approval } from './approval.js';
import { text } from './text.js';

// Each count is the object of a verb, so these forms are accusative.
const options = (count: number) =>
  plural('ar', count, {
    one: 'خيارًا واحدًا',
    two: 'خيارين',
    few: '# خيارات',
    many: '# خيارًا',
    other: '# خيار',
  });
const characters = (count: number) =>
  plural('ar', count, {
    one: 'حرفًا واحدًا',
    two: 'حرفين',
    few: '# أحرف',
    many: '# حرفًا',
    other: '# حرف',
  });

const DATE_ORDERS: DateOrders = {
  dmy: 'اليوم ثم الشهر ثم السنة',
  mdy: 'الشهر ثم اليوم ثم السنة',
  ymd: 'السنة ثم الشهر ثم اليوم',
};

/** Modern Standard Arabic. Model-translated. */
export const ar: ClarificationStrings = {
  send: 'إرسال',
  sending: 'جارٍ الإرسال…',
  retry: 'إعادة المحاولة',
  sendFailed: 'لم يتم إرسال ردّك.',
  next: 'التالي',
  back: 'رجوع',
  skip: 'تخطي',
  decline: 'رفض',
  dismiss: 'إغلاق',
  accept: 'قبول',
  collapse: 'طي',
  expand: 'توسيع',
  addNote: 'إضافة ملاحظة',
  note: 'ملاحظة',

  arrival: 'سؤال جديد',
  loading: 'جارٍ تحضير سؤال…',
  invalidRequest: 'تعذّر عرض هذا السؤال.',
  errorPrefix: 'خطأ:',
  fieldError: (field, message) => `${field}: ${message}`,
  important: 'مهم',
  optional: 'اختياري.',
  askedBy: (asker) => `سؤال من ${isolate(asker)}`,
  progress: (step, total) => `السؤال ${step} من ${total}`,
  review: 'راجع إجاباتك',
  change: 'تغيير',
  reason: 'السبب',
  undo: 'تراجع',
  whatWasAsked: 'نص السؤال',
  answeredElsewhere: 'تمت الإجابة في مكان آخر أولًا، فلم يُستخدم ما أدخلته هنا.',
  notUsed: 'لم يُستخدم ما أدخلته هنا.',
  requestChanged: 'تغيّر السؤال، لذلك مُسح ما أدخلته.',
  changedSinceReply: 'تغيّر السؤال بعد ردّك.',
  unfinished: 'لم تكتمل هذه الإجابة بعد.',
  answeredEarlier: 'تمت الإجابة عن نسخة سابقة',
  noLongerOpen: 'لم يعد مفتوحًا',
  expiresIn: (span) => `المدة المتبقية: ${span}`,
  expiresSoon: 'توشك المهلة على الانتهاء',
  decidedBy: (name) => `بواسطة ${isolate(name)}`,
  waiting: (count) => `في الانتظار أيضًا: ${count}`,

  yes: 'نعم',
  no: 'لا',
  confirm: 'تأكيد',
  notConfirmed: 'لم يتم التأكيد',
  alternative: 'إجراء آخر',
  alternativeField: 'ما المطلوب بدلًا من ذلك؟',
  other: 'غير ذلك',
  otherField: 'إجابتك',
  recommended: 'موصى به',
  unavailable: 'غير متاح',
  preview: (option) => `معاينة: ${isolate(option)}`,
  skipped: 'تم التخطي',
  none: 'لا شيء',

  openLink: 'فتح الرابط',
  dontOpenLink: 'عدم الفتح',
  linkHost: (host) => `يفتح ${ltr(host)}`,
  punycodeWarning: 'يستخدم هذا العنوان ترميز Punycode، وقد ينتحل صفة موقع آخر.',

  choose: 'اختر…',
  filter: 'تصفية الخيارات',
  filterCount: ({ matches, total, selected }) =>
    `الخيارات: ${matches} من ${total} · المحدد: ${selected}`,
  previousOptions: 'الخيارات السابقة',
  moreOptions: 'المزيد من الخيارات',
  pickCount: (count) => `المحدد: ${count}`,
  removePick: (option) => `إزالة ${isolate(option)}`,

  rankHint: 'رتّب الخيارات بدءًا بالأهم.',
  moveUp: (option) => `نقل لأعلى: ${isolate(option)}`,
  moveDown: (option) => `نقل لأسفل: ${isolate(option)}`,
  moved: ({ option, place, total }) => `${isolate(option)} الآن في المرتبة ${place} من ${total}.`,

  search: {
    prompt: 'اكتب للبحث',
    loading: 'جارٍ البحث…',
    found: (count) => `النتائج: ${count}`,
    foundMany: (shown) => `النتائج الأولى فقط: ${shown}. تابع الكتابة لتضييق البحث.`,
    empty: 'لا توجد نتائج',
    failed: 'تعذّر البحث.',
  },

  from: 'من',
  to: 'إلى',
  date: 'التاريخ',
  time: 'الوقت',
  chooseDate: 'اختيار التاريخ',
  previousMonth: 'الشهر السابق',
  nextMonth: 'الشهر التالي',
  today: 'اليوم',
  selected: 'محدد',

  choiceHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `اختر ${options(min)} على الأقل.`,
      max: (max) => `اختر ${options(max)} كحد أقصى.`,
      both: (min, max) => `اختر من ${min} إلى ${options(max)}.`,
      exact: (count) => `اختر ${options(count)}.`,
    }),
  lengthHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `اكتب ${characters(min)} على الأقل.`,
      max: (max) => `اكتب ${characters(max)} كحد أقصى.`,
      both: (min, max) => `اكتب من ${min} إلى ${characters(max)}.`,
      exact: (count) => `اكتب ${characters(count)} بالضبط.`,
    }),
  numberRangeHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `${min} على الأقل.`,
      max: (max) => `${max} كحد أقصى.`,
      both: (min, max) => `من ${min} إلى ${max}.`,
      exact: (number) => `${number} بالضبط.`,
    }),
  dateRangeHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `اعتبارًا من ${min}.`,
      max: (max) => `حتى ${max}.`,
      both: (min, max) => `من ${min} إلى ${max}.`,
      exact: (day) => `${day} فقط.`,
    }),
  integerHint: 'عدد صحيح.',
  digitsHint: (max) => `استخدم ${max} رقمًا كحد أقصى.`,
  unitHint: (unit) => `بوحدة ${isolate(unit)}.`,
  yearHint: 'يجب أن تتكون السنة من أربعة أرقام.',
  calendarHint: 'يجب أن يكون التاريخ بالتقويم الميلادي.',
  emailHint: 'عنوان بريد إلكتروني.',
  uriHint: 'عنوان ويب.',
  dateHint: (order, example) => `${DATE_ORDERS[order]}، مثل ${ltr(example)}.`,
  timeHint: (example) => `بتوقيتك المحلي، مثل ${example}.`,

  outcomes: {
    answered: 'تمت الإجابة',
    skipped: 'تم التخطي',
    declined: 'تم الرفض',
    cancelled: 'تم الإغلاق',
    replied: 'تم الرد في المحادثة',
    expired: 'انتهت المهلة',
    withdrawn: 'تم سحب السؤال',
  },

  list: {
    hint: (bounds) =>
      bounded(bounds, {
        min: (min) => `أدخل ${min} على الأقل.`,
        max: (max) => `أدخل ${max} على الأكثر.`,
        both: (min, max) => `أدخل من ${min} إلى ${max}.`,
        exact: (count) => `أدخل ${count} بالضبط.`,
      }),
    item: (place) => `العنصر ${place}`,
    add: 'إضافة',
    remove: (place) => `إزالة العنصر ${place}`,
  },

  errors: {
    required: 'أدخل إجابة.',
    choice_required: 'اختر أحد الخيارات.',
    unknown_option: 'اختر من الخيارات المعروضة.',
    other_not_allowed: 'اختر من الخيارات المعروضة.',
    skip_not_allowed: 'يتطلب هذا السؤال إجابة.',
    invalid_answer: 'هذه الإجابة لا تناسب السؤال.',
    repeated_option: 'لقد اخترت هذا الخيار بالفعل.',
    too_few: ({ min }) => `اختر ${options(min)} على الأقل.`,
    too_few_items: ({ min }) => `أقل عدد للعناصر هو ${min}.`,
    too_many_items: ({ max }) => `أكبر عدد للعناصر هو ${max}.`,
    too_many: ({ max }) => `اختر ${options(max)} كحد أقصى.`,
    too_short: ({ min }) => `أدخل ${characters(min)} على الأقل.`,
    too_long: ({ max }) => `أدخل ${characters(max)} كحد أقصى.`,
    pattern_unchecked: 'يتعذّر التحقق من التنسيق المطلوب، لذلك لا يمكن إرسال أي إجابة.',
    invalid_email: 'أدخل عنوان بريد إلكتروني، مثل name@example.com.',
    invalid_uri: 'أدخل عنوان ويب، مثل https://example.com.',
    pattern_mismatch: ({ hint }) => `أدخل إجابة بالصيغة المطلوبة. ${hint}`.trim(),
    invalid_number: ({ example }) => `أدخل رقمًا، مثل ${example}.`,
    ambiguous_number: ({ first, second }) =>
      `قد يعني ذلك ${first} أو ${second}. احذف فواصل الآلاف أو أضف منزلة عشرية.`,
    not_integer: 'أدخل عددًا صحيحًا.',
    too_small: ({ min }) => `أدخل ${min} أو أكثر.`,
    too_large: ({ max }) => `أدخل ${max} أو أقل.`,
    invalid_date: ({ example }) => `أدخل تاريخًا صحيحًا، مثل ${ltr(example)}.`,
    ambiguous_date: ({ first, second }) =>
      `هذا التاريخ غير واضح: قد يعني ${first} أو ${second}. أدخل السنة ثم الشهر ثم اليوم.`,
    too_early: ({ min }) => `أدخل تاريخًا لا يسبق ${min}.`,
    too_late: ({ max }) => `أدخل تاريخًا لا يتجاوز ${max}.`,
    reversed_range: ({ min }) => `أدخل تاريخ انتهاء لا يسبق ${min}.`,
    invalid_time: ({ example }) => `أدخل وقتًا، مثل ${ltr(example)}.`,
    skipped_time: 'هذا الوقت غير موجود بسبب التوقيت الصيفي. أدخل وقتًا قبله أو بعده.',
    wrong_unit: ({ unit, given }) => `أدخل رقمًا بوحدة ${isolate(unit)}، لا «${isolate(given)}».`,
    ambiguous_time: ({ first, second }) => `هل تقصد ${first} أم ${second}؟ أدخل الوقت المقصود.`,
    reason_required: 'اذكر السبب.',
    edit_required: 'أدخل نسختك أو اختر خيارًا آخر.',
    invalid_edit: 'أدخل JSON صحيحًا، وضع النص وأي عدد يتجاوز 15 رقمًا بين علامتي اقتباس.',
    invalid_fields: 'صحّح الحقول المعلَّمة.',
    note_not_allowed: 'لا يقبل هذا الخيار سببًا. امسح النص أولًا.',
    details_missing: 'جزء من السؤال غير معروض، لذا لا يمكن إرسال هذه الإجابة.',
  },

  approval,
  text,
} satisfies ClarificationStrings;
