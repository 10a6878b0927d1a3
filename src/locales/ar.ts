import type { ClarificationStrings } from '../strings/types.js';
import { bounded, plural, type DateOrders } from './grammar.js';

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
const answers = (count: number) =>
  plural('ar', count, { one: 'إجابة واحدة', two: 'إجابتين', few: '# إجابات', other: '# إجابة' });

// Unisolated, right-to-left text would reorder the parts of a date, a host or a name.
const ltr = (text: string) => `\u2066${text}\u2069`;
const isolate = (text: string) => `\u2068${text}\u2069`;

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

  yes: 'نعم',
  no: 'لا',
  confirm: 'تأكيد',
  notConfirmed: 'لم يتم التأكيد',
  alternative: 'إجراء آخر',
  alternativeField: 'ما المطلوب بدلًا من ذلك؟',
  other: 'غير ذلك',
  otherField: 'إجابتك',
  recommended: 'موصى به',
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

  errors: {
    required: 'أدخل إجابة.',
    choice_required: 'اختر أحد الخيارات.',
    unknown_option: 'اختر من الخيارات المعروضة.',
    other_not_allowed: 'اختر من الخيارات المعروضة.',
    skip_not_allowed: 'يتطلب هذا السؤال إجابة.',
    invalid_answer: 'هذه الإجابة لا تناسب السؤال.',
    too_few: ({ min }) => `اختر ${options(min)} على الأقل.`,
    too_many: ({ max }) => `اختر ${options(max)} كحد أقصى.`,
    too_short: ({ min }) => `أدخل ${characters(min)} على الأقل.`,
    too_long: ({ max }) => `أدخل ${characters(max)} كحد أقصى.`,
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
  },

  text: {
    heading: 'مطلوب توضيح',
    importantHeading: 'مطلوب توضيح مهم',
    context: 'السياق:',
    relatedTo: 'بخصوص:',
    replyWithOne: 'أجب بخيار واحد.',
    replyWithSeveral: 'أجب بخياراتك مفصولة بفواصل.',
    replyWithOther: 'أو اكتب إجابتك الخاصة.',
    replyWithYesOrNo: 'أجب بكلمة **نعم** أو **لا**.',
    replyWithConfirm: 'أجب بكلمة **تأكيد** للمتابعة، أو اذكر المطلوب بدلًا من ذلك.',
    replyWithRange: (example) => `اذكر اليوم الأول واليوم الأخير، مثل ${example}.`,
    replyWithDateTime: (example) => `اذكر التاريخ والوقت، مثل ${ltr(example)}.`,
    replyWithSkip: 'أجب بكلمة **تخطي** لتجاوز هذا السؤال.',
    replyLineByLine: 'أجب عن كل سؤال في سطر مستقل.',
    defaultAnswer: (answer) => `المقترح: ${answer}`,

    yesWords: ['أجل', 'موافق', 'موافقة', 'أوافق', 'بالتأكيد', 'نعم من فضلك'],
    noWords: ['كلا', 'لا شكرا', 'لا شكرًا', 'لا شكراً', 'غير موافق', 'لا أوافق'],
    allWords: ['الكل', 'كلها', 'الجميع'],
    noneWords: ['لا شيء منها', 'ولا واحد'],
    andWords: ['و'],
    rangeWords: ['من', 'بين', 'إلى', 'الى', 'حتى'],

    errors: {
      not_yes_or_no: 'يُرجى الإجابة بنعم أو لا.',
      ambiguous_option: ({ matches }) =>
        `الإجابة غير واضحة: قد تعني ${matches}. اذكر رقم الخيار واسمه.`,
      unknown_number: ({ max }) => `لا يوجد خيار بهذا الرقم. اختر من 1 إلى ${max} أو أجب بالكلمات.`,
      invalid_range: ({ example }) => `أدخل اليوم الأول واليوم الأخير، مثل ${example}.`,
      missing_offset: ({ example }) =>
        `المنطقة الزمنية غير معروفة. أضف الفارق عن التوقيت العالمي، مثل ${ltr(example)}.`,
      missing_lines: ({ count }) => `اكتب ${answers(count)}، كل إجابة في سطر مستقل.`,
    },
  },
};
