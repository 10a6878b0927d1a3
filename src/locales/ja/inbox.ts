import type { InboxWords } from '../../strings/inbox.js';
import { ja } from './index.js';

const inbox: InboxWords = {
  heading: '対応待ち',
  loading: '読み込み中…',
  empty: '対応待ちのリクエストはありません。',
  offline: 'オフラインです。再接続しています…',
  signedOut: 'サインアウトしています。リクエストを表示するにはサインインしてください。',
  choose: '一覧からリクエストを選んでください。',
  back: '一覧に戻る',
  more: 'さらに表示',
  timeLeft: (span) => `残り ${span}`,
  arrival: (title) => `一覧に追加されました: ${title}`,
};

/** Japanese, for the inbox and its cards. Model-translated. */
export const jaInbox = { ...ja, inbox };
