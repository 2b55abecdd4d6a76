# What is spoken to fit Whisper's adapter. Each group has a share of the synthetic utterances.
# {mimetic}, {term}, {subject} and {number} come from the lexicon, {invented} is a made-up mimetic and
# {word} an everyday word. {request} and {talk} are whole sentences from talk_sentences/. Everyday speech has a large
# share, so that it is not heard as a mimetic.
ja:
  - {share: 17, texts: ["{mimetic}"]}
  - {share: 5, texts: ["{invented}"]}
  - {share: 12, texts: ["{term}"]}
  - {share: 5, texts: ["{subject}"]}
  - {share: 22, texts: ["{request}", "{request}", "{talk}"]}
  - share: 8
    texts: ["{subject}の音", "{subject}の上の{subject}", "{subject}と{subject}の絵", "{word}のアイコン", "{subject}みたいな{word}"]
  - share: 24
    texts: ["{mimetic}した音", "{mimetic}した形", "{mimetic}の{subject}", "{mimetic}している模様", "{mimetic}で{noun_form}形",
      "{noun_form}音", "{noun_form}{subject}", "{mimetic}した{noun_form}感じ", "もっと{adverb_form}", "もう少し{adverb_form}して",
      "あと{adverb_form}", "{stem}すぎる", "あまり{negative_form}もの", "とても{noun_form}音を探して", "もっと{mimetic}",
      "ちょっと{mimetic}したやつ", "えーと、{noun_form}{subject}の音", "{number}番みたいでもっと{adverb_form}", "{invented}した感じ",
      "{te_form}{noun_form}形がほしい", "{negative_form}{subject}をください", "{number}秒以内の{subject}"]
  - share: 3
    texts: [もっと, 次, 次へ, 戻って, 戻る, 元に戻して, リセット, 最初から, 再生, 再生して, 終了, 終わり, もっと探して, もう少し, 反対,
      "{number}番", "{number}番目", "{number}番を再生", 違う, やり直し, もう一回, 他には, 次のページ]
  - share: 2
    texts: ["{word}はどこですか", "昨日は{word}に行きました", "{word}の話をしましょう", "明日の{word}は何時からですか",
      "{word}と{word}について", "私は{subject}が好きです", "{word}を忘れないでください", "今日は{word}がありません",
      "これが{word}だと思います", "{word}をお願いします", おはようございます, ありがとう, お疲れ様でした, すみません, もしもし]
en:
  - {share: 32, texts: ["{term}"]}
  - {share: 26, texts: ["{subject}"]}
  - {share: 20, texts: ["{request}", "{request}", "{talk}"]}
  - share: 26
    texts: ["something {term}", "a {term} {subject}", "{term} and {term}", "a very {term} sound", "more {term}", "less {term}",
      "too {term}", "not too {term}", "a bit more {term}", "find me a {term} shape", "also {term}", "like number {number}",
      "{term} but not {term}", softer, brighter, darker, much warmer, a little heavier, make it simpler]
  - share: 7
    texts: [more, less, next, undo, go back, reset, start over, play, play it again, quit, search more, "number {number}",
      "play number {number}", stop, show me more]
  - share: 9
    texts: ["where did you put the {subject}", "I saw a {subject} yesterday", "the {subject} is in the {subject}",
      "what time is the meeting", "she bought a {subject} for him", "can we talk about the {subject}", thank you, good morning]
