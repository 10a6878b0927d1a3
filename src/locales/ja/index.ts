import type { ClarificationStrings } from '../../strings/types.js';
import { bounded, plural, type DateOrders } from '../grammar.js';
import { approval } from './approval.js';
import { text } from './text.js';

const items = (count: number) => plural('ja', count, { other: '# 件' });
const characters = (count: number) => plural('ja', count, { other: '# 文字' });

const DATE_ORDERS: DateOrders = { dmy: '日、月、年', mdy: '月、日、年', ymd: '年、月、日' };

/** Japanese. Model-translated. */
export const ja: ClarificationStrings = {
  send: '送信',
  sending: '送信中…',
  retry: '再試行',
  sendFailed: '回答を送信できませんでした。',
  next: '次へ',
  back: '戻る',
  skip: 'スキップ',
  decline: '回答しない',
  dismiss: '閉じる',
  accept: '承諾',
  collapse: '折りたたむ',
  expand: '展開',
  addNote: 'メモを追加',
  note: 'メモ',

  arrival: '新しい質問',
  loading: '質問を準備しています…',
  invalidRequest: 'この質問を表示できませんでした。',
  errorPrefix: 'エラー：',
  fieldError: (field, message) => `${field}：${message}`,
  important: '重要',
  optional: '任意です。',
  askedBy: (asker) => `${asker} からの質問`,
  progress: (step, total) => `質問 ${step}/${total}`,
  review: '回答の確認',
  change: '変更',
  reason: '理由',
  undo: '元に戻す',
  whatWasAsked: '質問の内容',
  answeredElsewhere: '別の場所で先に回答されたため、ここでの入力は使われませんでした。',
  notUsed: 'ここでの入力は使われませんでした。',
  requestChanged: '質問が変更されたため、入力内容は消去されました。',
  changedSinceReply: '回答の後に質問が変更されました。',
  unfinished: 'この回答はまだ完了していません。',
  answeredEarlier: '以前の版に回答済み',
  noLongerOpen: '受付終了',
  expiresIn: (span) => `期限まであと ${span}`,
  expiresSoon: 'まもなく期限切れ',
  decidedBy: (name) => `対応者: ${name}`,
  waiting: (count) => `ほか ${items(count)}が待機中`,

  yes: 'はい',
  no: 'いいえ',
  confirm: '承認',
  notConfirmed: '未承認',
  alternative: '別の方法にする',
  alternativeField: '代わりにどうしますか？',
  other: 'その他',
  otherField: '自由回答',
  recommended: 'おすすめ',
  unavailable: '選択不可',
  preview: (option) => `プレビュー：${option}`,
  skipped: 'スキップ済み',
  none: 'なし',

  openLink: 'リンクを開く',
  dontOpenLink: '開かない',
  linkHost: (host) => `${host} を開きます`,
  punycodeWarning:
    'このアドレスは Punycode を使用しており、別のサイトを装っている可能性があります。',

  choose: '選択してください',
  filter: '選択肢を絞り込む',
  filterCount: ({ matches, total, selected }) =>
    `${items(total)}中 ${items(matches)} · ${items(selected)}選択中`,
  previousOptions: '前の選択肢',
  moreOptions: '次の選択肢',
  pickCount: (count) => `${count} 件を選択中`,
  removePick: (option) => `${option} を外す`,

  rankHint: '重要な順に並べてください。',
  moveUp: (option) => `上へ移動：${option}`,
  moveDown: (option) => `下へ移動：${option}`,
  moved: ({ option, place, total }) => `${option} は ${items(total)}中 ${place} 番目になりました。`,

  search: {
    prompt: '入力して検索',
    loading: '検索中…',
    found: (count) => `${items(count)}の結果`,
    foundMany: (shown) => `最初の ${items(shown)}です。続けて入力すると絞り込めます。`,
    empty: '該当なし',
    failed: '検索に失敗しました。',
  },

  from: '開始日',
  to: '終了日',
  date: '日付',
  time: '時刻',
  chooseDate: '日付を選択',
  previousMonth: '前の月',
  nextMonth: '次の月',
  today: '今日',
  selected: '選択中',

  choiceHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `${items(min)}以上選択してください。`,
      max: (max) => `${items(max)}まで選択できます。`,
      both: (min, max) => `${min}〜${items(max)}選択してください。`,
      exact: (count) => `${items(count)}選択してください。`,
    }),
  lengthHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `${characters(min)}以上。`,
      max: (max) => `${characters(max)}以内。`,
      both: (min, max) => `${min}〜${characters(max)}。`,
      exact: (count) => `${characters(count)}ちょうど。`,
    }),
  numberRangeHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `${min} 以上。`,
      max: (max) => `${max} 以下。`,
      both: (min, max) => `${min} 以上 ${max} 以下。`,
      exact: (number) => `${number} のみ。`,
    }),
  dateRangeHint: (bounds) =>
    bounded(bounds, {
      min: (min) => `${min}以降。`,
      max: (max) => `${max}まで。`,
      both: (min, max) => `${min}から${max}まで。`,
      exact: (day) => `${day}のみ。`,
    }),
  integerHint: '整数で入力してください。',
  digitsHint: (max) => `${max} 桁以内で入力してください。`,
  unitHint: (unit) => `単位は ${unit} です。`,
  yearHint: '年は 4 桁で入力してください。',
  calendarHint: '西暦で入力してください。',
  emailHint: 'メールアドレスを入力してください。',
  uriHint: 'URL を入力してください。',
  dateHint: (order, example) => `${DATE_ORDERS[order]}の順（例：${example}）。`,
  timeHint: (example) => `時刻は現地時間（例：${example}）。`,

  outcomes: {
    answered: '回答済み',
    skipped: 'スキップ済み',
    declined: '回答を辞退',
    cancelled: '閉じました',
    replied: 'チャットで返信済み',
    expired: '期限切れ',
    withdrawn: '取り下げ済み',
  },

  list: {
    hint: (bounds) =>
      bounded(bounds, {
        min: (min) => `${min} 件以上入力してください。`,
        max: (max) => `${max} 件まで入力できます。`,
        both: (min, max) => `${min}〜${max} 件入力してください。`,
        exact: (count) => `${count} 件入力してください。`,
      }),
    item: (place) => `項目 ${place}`,
    add: '追加',
    remove: (place) => `項目 ${place} を削除`,
  },

  errors: {
    required: '回答を入力してください。',
    choice_required: '選択肢を選んでください。',
    unknown_option: '一覧の選択肢から選んでください。',
    other_not_allowed: '一覧の選択肢から選んでください。',
    skip_not_allowed: 'この質問には回答が必要です。',
    invalid_answer: '回答が質問に合っていません。',
    repeated_option: 'その選択肢はすでに選ばれています。',
    too_few: ({ min }) => `${items(min)}以上選択してください。`,
    too_few_items: ({ min }) => `${min} 件以上入力してください。`,
    too_many_items: ({ max }) => `${max} 件以内で入力してください。`,
    too_many: ({ max }) => `選択は ${items(max)}までにしてください。`,
    too_short: ({ min }) => `${characters(min)}以上で入力してください。`,
    too_long: ({ max }) => `${characters(max)}以内で入力してください。`,
    pattern_unchecked: '指定された形式を確認できないため、回答を送信できません。',
    invalid_email: 'メールアドレスを入力してください（例：name@example.com）。',
    invalid_uri: 'URL を入力してください（例：https://example.com）。',
    pattern_mismatch: ({ hint }) => `指定の形式で入力してください。${hint}`,
    invalid_number: ({ example }) => `数値を入力してください（例：${example}）。`,
    ambiguous_number: ({ first, second }) =>
      `${first} とも ${second} とも読めます。桁区切りを省くか、小数を 1 桁追加してください。`,
    not_integer: '整数を入力してください。',
    too_small: ({ min }) => `${min} 以上の数値を入力してください。`,
    too_large: ({ max }) => `${max} 以下の数値を入力してください。`,
    invalid_date: ({ example }) => `正しい日付を入力してください（例：${example}）。`,
    ambiguous_date: ({ first, second }) =>
      `${first}とも${second}とも読めます。年、月、日の順に入力してください。`,
    too_early: ({ min }) => `${min}以降の日付を入力してください。`,
    too_late: ({ max }) => `${max}までの日付を入力してください。`,
    reversed_range: ({ min }) => `終了日は${min}以降にしてください。`,
    invalid_time: ({ example }) => `時刻を入力してください（例：${example}）。`,
    skipped_time:
      '夏時間への切り替えのため、その時刻は存在しません。前後の時刻を入力してください。',
    wrong_unit: ({ unit, given }) => `「${given}」ではなく ${unit} 単位で入力してください。`,
    ambiguous_time: ({ first, second }) =>
      `${first} と ${second} のどちらですか。どちらかを入力してください。`,
    reason_required: '理由を入力してください。',
    edit_required: '変更後の内容を入力するか、別の選択肢を選んでください。',
    invalid_edit:
      '正しい JSON を入力してください。文字列と 15 桁を超える数値は引用符で囲んでください。',
    invalid_fields: '印の付いた項目を修正してください。',
    note_not_allowed: 'この選択肢には理由を付けられません。先にテキストを消してください。',
    details_missing: '質問の一部が表示されていないため、この回答は送信できません。',
  },

  approval,
  text,
} satisfies ClarificationStrings;
