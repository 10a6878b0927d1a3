import type { TextStrings } from '../../strings/text-channel.js';

export const text: TextStrings = {
  heading: '確認のお願い',
  importantHeading: '重要な確認のお願い',
  context: '背景：',
  relatedTo: '関連：',
  replyWithOne: '選択肢を 1 つ返信してください。',
  replyWithSeveral: '選択肢を「、」で区切って返信してください。',
  replyWithOther: '自由に回答することもできます。',
  replyWithYesOrNo: '**はい** または **いいえ** と返信してください。',
  replyWithConfirm:
    '進める場合は **承認** と返信してください。別の方法をご希望の場合は、その内容をお知らせください。',
  replyWithRange: (example) => `開始日と終了日を返信してください（例：${example}）。`,
  replyWithDateTime: (example) => `日付と時刻を返信してください（例：${example}）。`,
  replyWithSkip: '回答しない場合は **スキップ** と返信してください。',
  replyLineByLine: '質問ごとに改行して回答してください。',
  defaultAnswer: (answer) => `候補：${answer}`,
  replyWithList: '1行に1件ずつ書くか、セミコロンで区切ってください。',
  replyWithRanking: '選択肢を重要な順に「、」で区切って返信してください。',
  replyWithReason: (no) => `理由はコロンに続けて **${no}：理由** のように書いてください。`,
  onlyIf: (step, answer) => `質問 ${step} に ${answer} と答えた場合のみ。`,
  replyBy: (deadline) => `${deadline} までに返信してください。過ぎると期限切れになります。`,
  before: '変更前：',
  after: '変更後：',

  yesWords: ['はい お願いします', 'ええ', 'うん', 'イエス'],
  noWords: ['いえ', 'いや', 'ううん', 'ノー', 'だめ', 'ダメ'],
  allWords: ['すべて', '全て', '全部'],
  noneWords: ['無し', '特になし', 'どれでもない'],
  andWords: ['と', 'および'],
  rangeWords: ['から', 'まで'],
  confirmWords: ['承認します', '許可します', '進めてください', '実行してください'],
  stopWords: ['キャンセル', '中止', 'やめて', 'やめてください'],
  hedgeWords: ['でも', 'ただし', '待って', 'やっぱり'],
  haltWords: ['中止', '停止', 'ストップ', '止めて'],
  assentWords: [
    '了解',
    'いいよ',
    'いいです',
    '大丈夫',
    'どうぞ',
    'もちろん',
    '問題ありません',
    '問題ない',
  ],
  courtesyWords: [
    'お願いします',
    'でお願いします',
    'をお願いします',
    'おねがいします',
    'よろしくお願いします',
    'ありがとう',
    'ありがとうございます',
    'です',
  ],
  greetingWords: ['こんにちは', 'こんばんは', 'おはよう', 'お疲れ様', 'お世話に'],
  optOutWords: ['ない', 'ません', '不要', 'キャンセル', 'スキップ'],
  positionWords: ['#番', '#番で', '#番目', '#つ目', '選択肢 #'],
  dateWords: ['の', 'に'],

  errors: {
    not_yes_or_no: '「はい」か「いいえ」で回答してください。',
    unclear_consent: ({ confirm, no }) =>
      `承認かどうか判断できません。進める場合は「${confirm}」とだけ、進めない場合は「${no}：」に続けて代わりの指示を返信してください。`,
    option_and_text:
      '選択肢のほかにも文があります。選択肢だけを返信するか、すべて自分の言葉で書いてください。',
    ambiguous_option: ({ matches }) =>
      `${matches}のどれを指すか判断できません。選択肢の番号と名前を返信してください。`,
    unknown_number: ({ max }) =>
      `その番号の選択肢はありません。1〜${max} から選ぶか、言葉で回答してください。`,
    invalid_range: ({ example }) => `開始日と終了日を入力してください（例：${example}）。`,
    missing_offset: ({ example }) =>
      `タイムゾーンが不明です。UTC との時差を付けてください（例：${example}）。`,
    missing_lines: ({ count }) => `${count} 件の回答を、1 行に 1 つずつ入力してください。`,
    unclear_lines: '各行の先頭に質問番号を付け、同じ番号は 1 回だけ使ってください。',
    not_asked:
      'ほかの回答により、この質問は対象外です。この行を削除するか、回答を変更してください。',
    unavailable_option: ({ label }) => `「${label}」は選択できません。別の選択肢を選んでください。`,
    extra_lines:
      '挨拶やお礼かもしれない行があります。その行を除くか、回答の各行に番号を付けてください。',
    unclear_list:
      '複数の項目はセミコロンで区切ってください。読点を含む1件だけの場合は、末尾にセミコロンを付けてください。',
    invalid_ranking: '各選択肢を 1 回ずつ、重要な順に挙げてください。',
  },
};
