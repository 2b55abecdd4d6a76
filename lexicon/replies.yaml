# How a reply says what it did, what is being asked for, and why a result is there.
# {word} is the word itself. In Japanese, {adverb} and {noun} are made with the `endings`: 柔らかく, 柔らかさ.
en:
  join: ", "
  clauses:
    thing: "{word}"
    very: "very {word}"
    slightly: "slightly {word}"
    negated: "not {word}"
    without: "no {word}"
    more: "more {word}"
    less: "less {word}"
    held: "just as {word}"
    level: "{word}"
    at_most: "at most {word}"
    at_least: "at least {word}"
    between: "{word}"
    like: "like {word}"
    like_number: "like number {word}"
    sounds: sounds only
    pictures: pictures only
    added: "added {word}"
    dropped: "dropped “{word}”"
    next: the next page
    previous: the previous page
    widen: more results
    undo: one step back
    reset: starting over
    play: "playing number {word}"
  units: {seconds: " s", pixels: " px", width: " px wide", height: " px high", tempo: " bpm"}
  reasons: {name: its name, tag: its tags, content: what it shows, colour: its colour, form: its form,
    example: like the example, feel: its feel}
  reasons_of_sounds: {content: what it sounds like, form: its shape}
  not_found: "Nothing here is really like: {word}."
  suggestion: "Did you mean {word}?"
  alternative: 'If you said “{word}”, say “the other one” or 「違う」.'
ja:
  join: 、
  endings:
    adjective: {adverb: く, noun: さ}
    mimetic: {adverb: に, noun: 感}
    other: {adverb: に, noun: さ}
  clauses:
    thing: "{word}"
    very: "とても{word}"
    slightly: "少し{word}"
    negated: "{noun}なし"
    without: "{word}以外"
    more: "もっと{adverb}"
    less: "{noun}を控えめに"
    held: "{noun}はそのまま"
    level: "{word}"
    at_most: "{word}以下"
    at_least: "{word}以上"
    between: "{word}"
    like: "{word}に似たもの"
    like_number: "{word}番に似たもの"
    sounds: 音だけ
    pictures: 画像だけ
    added: "「{word}」を追加"
    dropped: "「{word}」を外しました"
    next: 次のページ
    previous: 前のページ
    widen: 候補を増やしました
    undo: 一つ前に戻りました
    reset: 最初に戻りました
    play: "{word}番を再生"
  units: {seconds: 秒, pixels: px, width: px幅, height: px高, tempo: BPM}
  reasons: {name: 名前, tag: タグ, content: 描かれているもの, colour: 色, form: 形, example: 例に似ている, feel: 印象}
  reasons_of_sounds: {content: 音の種類, form: 鳴り方}
  not_found: "「{word}」らしいものは見つかりませんでした。"
  suggestion: "もしかして「{word}」ですか？"
  alternative: "「{word}」なら「違う」と言ってください。"
