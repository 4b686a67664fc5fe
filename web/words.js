// The page's own words. Hints and pictures come from the library, in the same language.

const en = {
  sudoku: "Sudoku",
  otherLanguage: "日本語",
  new: "New",
  share: "Share",
  undo: "Undo",
  erase: "Erase",
  notes: "Notes",
  hint: "Hint",
  more: "More",
  apply: "Apply",
  applyAll: "Apply all",
  close: "Close",
  stop: "Stop",
  cancel: "Cancel",
  keys: "Arrows move, and Delete erases. N switches notes, H asks for a hint, and Ctrl+Z undoes.",
  working: "Working…",
  solved: "Solved. Well done!",
  board: "Board",
  given: "given",
  empty: "empty",
  conflict: "breaks a rule",

  newGame: "New game",
  variant: "Variant",
  level: "Level",
  size: "Size",
  generate: "Make a puzzle",
  paste: "Or paste a puzzle or a link",
  open: "Open",
  link: "This link holds the puzzle and your moves",
  copy: "Copy",
  copied: "Copied.",
  replaceQuestion: "You have a game in progress. Open the shared one in its place?",
  keep: "Keep mine",
  replace: "Open the shared game",

  cannotGenerate: "That puzzle could not be made. Try another level or size.",
  cannotOpen: "That puzzle could not be opened.",
  cannotHint: "There is no hint.",
  cannotShare: "This game cannot be shared.",
  cannotCopy: "Select the link and copy it yourself.",
  cannotSave: "This browser cannot save the game. To keep it, use Share.",

  beginner: "Beginner",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",
  extreme: "Extreme",

  classic: "Classic",
  killer: "Killer",
  jigsaw: "Jigsaw",
  diagonal: "Diagonal",
  "anti-knight": "Anti-knight",
  "anti-king": "Anti-king",
  windoku: "Windoku",
  "non-consecutive": "Non-consecutive",
  kropki: "Kropki",
  "odd-even": "Odd and even",
  thermo: "Thermo",
};

/** @type {typeof en} */
const ja = {
  sudoku: "ナンプレ",
  otherLanguage: "English",
  new: "新規",
  share: "共有",
  undo: "戻す",
  erase: "消す",
  notes: "メモ",
  hint: "ヒント",
  more: "続き",
  apply: "反映",
  applyAll: "すべて反映",
  close: "閉じる",
  stop: "中止",
  cancel: "キャンセル",
  keys: "矢印キーで移動、Deleteで消去、Nでメモの切り替え、Hでヒント、Ctrl+Zで元に戻します。",
  working: "計算しています…",
  solved: "完成です。おめでとう！",
  board: "盤面",
  given: "最初からある数字",
  empty: "空き",
  conflict: "ルール違反",

  newGame: "新しいゲーム",
  variant: "種類",
  level: "難易度",
  size: "サイズ",
  generate: "問題を作る",
  paste: "または、問題かリンクを貼り付ける",
  open: "開く",
  link: "このリンクには問題と途中経過が入っています",
  copy: "コピー",
  copied: "コピーしました。",
  replaceQuestion: "解きかけのゲームがあります。代わりに共有されたゲームを開きますか？",
  keep: "今のまま続ける",
  replace: "開く",

  cannotGenerate: "問題を作れませんでした。難易度かサイズを変えてください。",
  cannotOpen: "問題を開けませんでした。",
  cannotHint: "ヒントを出せません。",
  cannotShare: "このゲームは共有できません。",
  cannotCopy: "リンクを選択してコピーしてください。",
  cannotSave: "このブラウザーにはゲームを保存できません。残すには「共有」を使ってください。",

  beginner: "入門",
  easy: "初級",
  medium: "中級",
  hard: "上級",
  expert: "難問",
  extreme: "超難問",

  classic: "スタンダード",
  killer: "キラー",
  jigsaw: "ジグソー",
  diagonal: "対角線",
  "anti-knight": "アンチナイト",
  "anti-king": "アンチキング",
  windoku: "ウィンドク",
  "non-consecutive": "ノンコンセクティブ",
  kropki: "クロプキ",
  "odd-even": "奇数・偶数",
  thermo: "温度計",
};

export let language = "en";
export let words = en;

/**
 * Puts the page into Japanese for a tag such as "ja-JP", and otherwise into English.
 * @param {string} tag
 */
export function setLanguage(tag) {
  language = tag.split("-")[0] === "ja" ? "ja" : "en";
  words = language === "ja" ? ja : en;
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-word]")) {
    const key = /** @type {keyof typeof en} */ (element.getAttribute("data-word"));
    element.textContent = words[key] ?? key;
  }
}
