import type { TextStrings } from '../../strings/text-channel.js';
import { ltr, plural } from '../grammar.js';

const answers = (count: number) =>
  plural('ar', count, { one: 'إجابة واحدة', two: 'إجابتين', few: '# إجابات', other: '# إجابة' });

export const text: TextStrings = {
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
  replyWithList: 'اكتب كل عنصر في سطر، أو افصل بينها بفاصلة منقوطة.',
  replyWithRanking: 'أجب بالخيارات مرتبة بدءًا بالأهم، مفصولة بفواصل.',
  replyWithReason: (no) => `لذكر السبب أضف نقطتين: **${no}: السبب**.`,
  onlyIf: (step, answer) => `فقط إذا كانت إجابتك عن السؤال ${step} هي ${answer}.`,
  replyBy: (deadline) => `يُرجى الرد قبل ${deadline}. بعد ذلك تنتهي صلاحية الطلب.`,
  before: 'قبل:',
  after: 'بعد:',

  yesWords: ['أجل', 'موافق', 'موافقة', 'أوافق', 'بالتأكيد', 'بالتّأكيد', 'نعم من فضلك'],
  noWords: ['كلا', 'كلّا', 'لا شكرا', 'لا شكرًا', 'لا شكراً', 'غير موافق', 'لا أوافق'],
  allWords: ['الكل', 'الكلّ', 'كلها', 'كلّها', 'الجميع'],
  noneWords: ['لا شيء منها', 'ولا واحد'],
  andWords: ['و'],
  rangeWords: ['من', 'بين', 'إلى', 'الى', 'حتى'],
  confirmWords: ['أؤكد', 'أؤكّد', 'نفذ', 'نفّذ'],
  stopWords: ['إلغاء', 'توقف', 'توقّف'],
  hedgeWords: ['لكن', 'ولكن', 'انتظر', 'لحظة', 'إلا'],
  haltWords: ['توقف', 'توقّف', 'قف', 'أوقف'],
  assentWords: ['تمام', 'طيب', 'بالتأكيد', 'طبعا', 'لا مانع', 'لا بأس', 'لا مشكلة'],
  courtesyWords: ['من فضلك', 'لو سمحت', 'رجاء', 'رجاءً', 'شكرا', 'شكرًا', 'شكراً'],
  greetingWords: ['مرحبا', 'مرحبًا', 'أهلا', 'أهلًا', 'السلام عليكم', 'صباح الخير', 'مساء الخير'],
  optOutWords: ['عدم', 'بدون', 'لن', 'ليس', 'إلغاء', 'تخطي'],
  positionWords: ['الخيار #', 'خيار #', 'رقم #'],
  dateWords: ['يوم', 'في', 'الساعة', 'في الساعة', 'بتاريخ'],

  errors: {
    not_yes_or_no: 'يُرجى الإجابة بنعم أو لا.',
    unclear_consent: ({ confirm, no }) =>
      `قد يعني ذلك الموافقة أو الرفض. أجب بـ«${confirm}» فقط للمتابعة، أو بـ«${no}:» ثم ما ينبغي فعله بدلًا من ذلك.`,
    option_and_text: 'تذكر الرسالة خيارًا ونصًا آخر. أرسل الخيار وحده، أو اكتب الإجابة كلها بكلماتك.',
    ambiguous_option: ({ matches }) =>
      `الإجابة غير واضحة: قد تعني ${matches}. اذكر رقم الخيار واسمه.`,
    unknown_number: ({ max }) => `لا يوجد خيار بهذا الرقم. اختر من 1 إلى ${max} أو أجب بالكلمات.`,
    invalid_range: ({ example }) => `أدخل اليوم الأول واليوم الأخير، مثل ${example}.`,
    missing_offset: ({ example }) =>
      `المنطقة الزمنية غير معروفة. أضف الفارق عن التوقيت العالمي، مثل ${ltr(example)}.`,
    missing_lines: ({ count }) => `اكتب ${answers(count)}، كل إجابة في سطر مستقل.`,
    unclear_lines: 'ابدأ كل سطر برقم سؤاله، ولا تكرر أي رقم.',
    not_asked: 'إجاباتك الأخرى تستبعد هذا السؤال. احذف سطره أو غيّرها.',
    unavailable_option: ({ label }) => `«${label}» غير متاح. اختر خيارًا آخر.`,
    extra_lines: 'قد يكون أحد الأسطر تحية أو شكرًا. احذفه، أو رقّم كل سطر هو إجابة.',
    unclear_list:
      'افصل بين العناصر بفاصلة منقوطة. وإذا كان عنصرًا واحدًا فيه فواصل، فأنهِه بفاصلة منقوطة.',
    invalid_ranking: 'اذكر كل خيار مرة واحدة بدءًا بالأهم.',
  },
};
