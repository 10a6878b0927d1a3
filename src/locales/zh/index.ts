import type { ClarificationStrings } from '../../strings/types.js';
import { bounded, plural, type DateOrders } from '../grammar.js';
import { approval } from './approval.js';
import { text } from './text.js';

const items = (count: number) => plural('zh', count, { other: '# 项' });
const characters = (count: number) => plural('zh', count, { other: '# 个字符' });

const DATE_ORDERS: DateOrders = { dmy: '日、月、年', mdy: '月、日、年', ymd: '年、月、日' };

/** Simplified Chinese. Model-translated. */
export const zh: ClarificationStrings = {
  send: '发送',
  sending: '正在发送…',
  retry: '重试',
  sendFailed: '你的回答未能发送。',
  next: '下一步',
  back: '上一步',
  skip: '跳过',
  decline: '拒绝',
  dismiss: '关闭',
  accept: '接受',
  collapse: '收起',
  expand: '展开',
  addNote: '添加备注',
  note: '备注',

  arrival: '新问题',
  loading: '正在准备问题…',
  invalidRequest: '无法显示此问题。',
  errorPrefix: '错误：',
  fieldError: (field, message) => `${field}：${message}`,
  important: '重要',
  optional: '选填。',
  askedBy: (asker) => `来自 ${asker} 的提问`,
  progress: (step, total) => `第 ${step} 题，共 ${total} 题`,
  review: '检查你的回答',
  change: '修改',
  reason: '原因',
  undo: '撤销',
  whatWasAsked: '提问内容',
  answeredElsewhere: '此问题已在别处先行回答，你在这里填写的内容未被采用。',
  notUsed: '你在这里填写的内容未被采用。',
  requestChanged: '问题已更改，之前输入的内容已清除。',
  changedSinceReply: '你回复之后，问题已更改。',
  unfinished: '此回答尚未完成。',
  answeredEarlier: '已回答较早的版本',
  noLongerOpen: '已不再开放',
  expiresIn: (span) => `${span}后过期`,
  expiresSoon: '即将过期',
  decidedBy: (name) => `处理人：${name}`,
  waiting: (count) => `还有 ${items(count)}在等待`,

  yes: '是',
  no: '否',
  confirm: '确认',
  notConfirmed: '未确认',
  alternative: '换一种做法',
  alternativeField: '你希望改为怎么做？',
  other: '其他',
  otherField: '你的回答',
  recommended: '推荐',
  unavailable: '不可用',
  preview: (option) => `预览：${option}`,
  skipped: '已跳过',
  none: '无',

  openLink: '打开链接',
  dontOpenLink: '不打开',
  linkHost: (host) => `将打开 ${host}`,
  punycodeWarning: '此网址使用了 Punycode，可能在仿冒其他网站。',

  choose: '请选择…',
  filter: '筛选选项',
  filterCount: ({ matches, total, selected }) =>
    `共 ${items(total)}，匹配 ${items(matches)} · 已选 ${items(selected)}`,
  previousOptions: '上一页选项',
  moreOptions: '更多选项',
  pickCount: (count) => `已选 ${count} 项`,
  removePick: (option) => `移除${option}`,

  rankHint: '请按重要程度从高到低排序。',
  moveUp: (option) => `上移：${option}`,
  moveDown: (option) => `下移：${option}`,
  moved: ({ option, place, total }) => `${option} 现在排第 ${place} 位，共 ${items(total)}。`,

  search: {
    prompt: '输入以搜索',
    loading: '正在搜索…',
    found: (count) => `${items(count)}结果`,
    foundMany: (shown) => `仅显示前 ${items(shown)}结果。继续输入可缩小范围。`,
    empty: '没有结果',
    failed: '搜索失败。',
  },

  from: '开始日期',
  to: '结束日期',
  date: '日期',
  time: '时间',
  chooseDate: '选择日期',
  previousMonth: '上个月',
  nextMonth: '下个月',
  today: '今天',
  selected: '已选择',

  choiceHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `请至少选择 ${items(min)}。`,
      max: (max) => `最多可选 ${items(max)}。`,
      both: (min, max) => `请选择 ${min} 至 ${items(max)}。`,
      exact: (count) => `请选择 ${items(count)}。`,
    }),
  lengthHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `至少 ${characters(min)}。`,
      max: (max) => `最多 ${characters(max)}。`,
      both: (min, max) => `${min} 至 ${characters(max)}。`,
      exact: (count) => `须为 ${characters(count)}。`,
    }),
  numberRangeHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `不小于 ${min}。`,
      max: (max) => `不大于 ${max}。`,
      both: (min, max) => `范围为 ${min} 至 ${max}。`,
      exact: (number) => `须为 ${number}。`,
    }),
  dateRangeHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `不早于${min}。`,
      max: (max) => `不晚于${max}。`,
      both: (min, max) => `${min}至${max}。`,
      exact: (day) => `仅限${day}。`,
    }),
  integerHint: '请输入整数。',
  digitsHint: (max) => `最多只能输入 ${max} 位数字。`,
  unitHint: (unit) => `单位为 ${unit}。`,
  yearHint: '年份须为四位数。',
  calendarHint: '请使用公历。',
  emailHint: '请输入电子邮件地址。',
  uriHint: '请输入网址。',
  dateHint: (order, example) => `按${DATE_ORDERS[order]}的顺序，例如 ${example}。`,
  timeHint: (example) => `你的当地时间，例如 ${example}。`,

  outcomes: {
    answered: '已回答',
    skipped: '已跳过',
    declined: '已拒绝',
    cancelled: '已关闭',
    replied: '已在聊天中回复',
    expired: '已过期',
    withdrawn: '已撤回',
  },

  list: {
    hint: (bounds) =>
      bounded(bounds, {
        min: (min) => `至少输入 ${min} 项。`,
        max: (max) => `最多输入 ${max} 项。`,
        both: (min, max) => `请输入 ${min} 到 ${max} 项。`,
        exact: (count) => `请输入 ${count} 项。`,
      }),
    item: (place) => `第 ${place} 项`,
    add: '添加',
    remove: (place) => `移除第 ${place} 项`,
  },

  errors: {
    required: '请输入回答。',
    choice_required: '请选择一个选项。',
    unknown_option: '请从列出的选项中选择。',
    other_not_allowed: '请从列出的选项中选择。',
    skip_not_allowed: '此问题必须回答。',
    invalid_answer: '此回答与问题不符。',
    repeated_option: '你已经选择了该选项。',
    too_few: ({ min }) => `请至少选择 ${items(min)}。`,
    too_few_items: ({ min }) => `请至少输入 ${min} 项。`,
    too_many_items: ({ max }) => `最多只能输入 ${max} 项。`,
    too_many: ({ max }) => `最多只能选择 ${items(max)}。`,
    too_short: ({ min }) => `请至少输入 ${characters(min)}。`,
    too_long: ({ max }) => `最多只能输入 ${characters(max)}。`,
    pattern_unchecked: '无法检查所要求的格式，因此无法发送回答。',
    invalid_email: '请输入电子邮件地址，例如 name@example.com。',
    invalid_uri: '请输入网址，例如 https://example.com。',
    pattern_mismatch: ({ hint }) => `请按要求的格式输入。${hint}`,
    invalid_number: ({ example }) => `请输入数字，例如 ${example}。`,
    ambiguous_number: ({ first, second }) =>
      `这可能是 ${first}，也可能是 ${second}。请去掉千位分隔符，或增加一位小数。`,
    not_integer: '请输入整数。',
    too_small: ({ min }) => `请输入不小于 ${min} 的数字。`,
    too_large: ({ max }) => `请输入不大于 ${max} 的数字。`,
    invalid_date: ({ example }) => `请输入有效的日期，例如 ${example}。`,
    ambiguous_date: ({ first, second }) =>
      `该日期可能是${first}，也可能是${second}。请按年、月、日的顺序输入。`,
    too_early: ({ min }) => `请输入不早于${min}的日期。`,
    too_late: ({ max }) => `请输入不晚于${max}的日期。`,
    reversed_range: ({ min }) => `请输入不早于${min}的结束日期。`,
    invalid_time: ({ example }) => `请输入时间，例如 ${example}。`,
    skipped_time: '因夏令时调整，该时间不存在。请输入更早或更晚的时间。',
    wrong_unit: ({ unit, given }) => `请以 ${unit} 为单位输入，而不是“${given}”。`,
    ambiguous_time: ({ first, second }) => `是 ${first} 还是 ${second}？请输入其中一个。`,
    reason_required: '请说明原因。',
    edit_required: '请输入你的版本，或选择其他选项。',
    invalid_edit: '请输入有效的 JSON。文本和超过 15 位的数字请加引号。',
    invalid_fields: '请更正已标出的字段。',
    note_not_allowed: '此选项不能附带原因。请先清除文字。',
    details_missing: '问题的部分内容未显示，因此无法发送此回答。',
  },

  approval,
  text,
} satisfies ClarificationStrings;
