import type { InboxWords } from '../../strings/inbox.js';
import { zh } from './index.js';

const inbox: InboxWords = {
  heading: '待您处理',
  loading: '正在加载…',
  empty: '没有待处理的请求。',
  offline: '已离线，正在重新连接…',
  signedOut: '您已退出登录。请登录以查看请求。',
  choose: '请从列表中选择一个请求。',
  back: '返回列表',
  more: '显示更多',
  timeLeft: (span) => `剩余 ${span}`,
  arrival: (title) => `已加入列表：${title}`,
};

/** Simplified Chinese, for the inbox and its cards. Model-translated. */
export const zhInbox = { ...zh, inbox };
