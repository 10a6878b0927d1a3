import type { InboxWords } from '../../strings/inbox.js';
import { ar } from './index.js';

const inbox: InboxWords = {
  heading: 'في انتظارك',
  loading: 'جارٍ التحميل…',
  empty: 'لا شيء في انتظارك.',
  offline: 'لا يوجد اتصال. جارٍ إعادة الاتصال…',
  signedOut: 'تم تسجيل خروجك. سجّل الدخول لعرض طلباتك.',
  choose: 'اختر طلبًا من القائمة.',
  back: 'العودة إلى القائمة',
  more: 'عرض المزيد',
  timeLeft: (span) => `المتبقي: ${span}`,
  arrival: (title) => `أُضيف إلى القائمة: ${title}`,
};

/** Arabic, for the inbox and its cards. Model-translated. */
export const arInbox = { ...ar, inbox };
