# Frames from which further sentences are drawn at random, so that the classifier learns a frame apart from the words
# in it. {name} stands for any entry of that list. Each language draws from `requests` and from `talk`.
# {term}, {any_mimetic} and {subject} stand for any such word of the lexicon.
en:
  requests: ["{opening}{ask} {thing}{closing}", "{opening}{ask} {thing}{closing}", "{opening}{ask} {thing}{closing}", "{reason} {ask} {thing}", "{reason} so {thing}",
    "{opening}{thing}{closing}", "{thing}", "{hesitation} {qualities}", "{qualities}", "{qualities}{closing}", "{quality} {noun}", "{noun} {noun}", "{noun} {doing}", "{quality} {noun}s",
    "{opening}{step}{closing}", "{opening}{step}{closing}", "{praise} but {step}", "{thing} {verdict}", "{comparative} {verdict}", "{opening}{wish} {qualities}", "{wish} {comparative}",
    "{wish} {limit}", "{opening}{limit}{closing}", "{opening}{pick}{closing}", "{opening}{refusal}{closing}",
    "{term} {subject}", "{term} and {term}", "a {term} {subject}", "{opening}{ask} a {subject} {kind}", "{opening}{ask} something {term}", "{subject} {subject}",
    "{ask} a {subject}", "{ask} an {subject}", "{ask} some {subject}", "{subject} in the {subject}", "a {subject} {doing}"]
  opening: ["", "", "", "um ", "uh ", "okay ", "so ", "hmm ", "well ", "maybe ", "now ", "alright ", "hey ", "oh ", "yeah ", "actually ", "today ", "this time ", "I think ", "I guess ", "then ", "sorry "]
  hesitation: [um, uh, er, hmm, maybe, well maybe, how about, try, let's try, now, perhaps, kind of, just]
  closing: ["", "", "", "", " please", " please", " I think", " maybe", " if possible", " for my {purpose}", " for the {purpose}", " for our new {purpose}", " for a {purpose}", " if you have it", " thanks"]
  ask: [I want, I need, I'd like, I'm looking for, I'm after, we want, we need, we're looking for, show me, find me, find, give me, get me, search for, look for, can you find, can you show me,
    could you find me, can I see, can I hear, can I get, let me see, let me hear, let's try, let's see, let's go with, try, do you have, have you got, is there, how about, what about,
    my client wants, the director needs, she asked for, they'd like, I was hoping for, I'm thinking, I'd prefer, I could use, I'm trying to find, it needs, help me find, what I need is, bring up]
  reason: ["it's for a {purpose}", "I'm making a {purpose}", "I'm working on a {purpose} and", "we're building a {purpose}", "for my {purpose}", "this is for our {purpose}", "our {purpose} is {quality}"]
  thing: ["something {qualities}", "something {qualities}", "anything {qualities}", "something {comparative}", "something that feels {qualities}", "something that's {qualities}", "something like a {noun}",
    "something that sounds like {noun}", "anything that looks like a {noun}", "something with {noun}s", "a {quality} {kind}", "a {qualities} {kind}", "some {quality} {kind}s", "a {quality} one", "a {comparative} one",
    "the {quality} ones", "a {noun} {kind}", "a {kind} of a {noun}", "the sound of a {noun} {doing}", "a {kind} that is {qualities}", "a {kind} for when the {noun} {does}", "a {quality} {noun}", "a {noun}",
    "{noun}s", "some {noun}s", "some kind of {noun}", "a {noun} {doing}", "any {kind}s of {noun}s", "a {quality} feel", "a {quality} vibe", "a {quality} background"]
  qualities: ["{quality}", "{quality}", "{degree} {quality}", "{quality} and {quality}", "{quality} but not {quality}", "{quality} {quality}", "not {quality}", "not too {quality}"]
  step: ["{comparative}", "a bit {comparative}", "much {comparative}", "make it {comparative}", "make it {qualities}", "can you make it {comparative}", "could it be {comparative}", "{comparative} and {comparative}",
    "that's too {quality}", "it's a bit too {quality}", "too {quality}", "these are too {quality}", "it's not {quality} enough", "not {quality} enough", "{comparative} but just as {quality}", "go {comparative}", "not so {quality}"]
  refusal: ["no {noun}s", "nothing {quality}", "without {noun}", "nothing with {noun}s", "I don't want anything {quality}", "not the {quality} ones", "anything but {noun}s"]
  pick: [number two, the third one, I like number four, play number one, let me hear the second one, like number three, more like number five, I'll take number two]
  limit: [under two seconds, less than a second, at least five seconds, no more than three seconds, about one second long]
  wish: [I want it, I want it to feel, I'd like it to be, it should be, it should sound, it should look, it needs to be, it has to be, they want it, can it be, we need it]
  verdict: [would be good, would be nice, would be better, would work, might be best, is what I need, will do, could work]
  praise: [nice, good, that's close, almost, I like it, not bad, that's good, okay]
  comparative: [softer, darker, brighter, warmer, colder, heavier, lighter, shorter, longer, simpler, calmer, happier, louder, "more {quality}", "more {quality}", "less {quality}"]
  degree: [very, really, slightly, a bit, kind of, quite]
  quality: [soft, hard, bright, dark, warm, cold, cool, light, heavy, sharp, round, calm, scary, cute, happy, sad, gentle, loud, quiet, smooth, rough, shiny, deep, sweet, strange, short, long, blue, red,
    spiky, fluffy, dreamy, elegant, metallic, wooden, playful, eerie, bold, simple, busy, clean, funny, magical, retro, gloomy, crisp, strong, big, small, fast, slow]
  kind: [sound, sound, sound effect, shape, pattern, picture, icon, image, tone]
  noun: [door, bell, rain, wind, dog, cat, bird, car, star, heart, flower, tree, coin, sword, fire, water, glass, engine, phone, clock, drum, explosion, arrow, circle, robot, train, wave, crowd, giraffe, kettle, zipper]
  doing: [closing, ringing, breaking, falling, blowing, barking, laughing, starting, burning, spinning, dripping, passing by]
  does: [opens, appears, breaks, falls, wins]
  purpose: [game, website, video, app, podcast, poster, film, project, presentation, wedding video, puzzle game]

  talk: ["{reaction} that's {felt}", "that's {felt}", "that's {degree} {felt}", "it's {felt} {place}", "{reaction} {approval}", "{approval} thanks", "the {everyday} is {felt}", "my {everyday} is {degree} {felt}",
    "this {everyday} is too {felt}", "the {everyday} was {felt} and {felt}", "{person} {felt}", "{person} {degree} {felt}", "that sounds {felt}", "that looks {felt}", "you look {felt}", "it feels {felt} {place}",
    "what a {felt} {everyday}", "is the {everyday} {felt}", "are you {felt}", "don't be {felt}", "be {felt}", "{order} the {everyday}", "{order} the {felt} {everyday}", "can you {order} the {everyday}",
    "please {order} my {everyday}", "{someone} {did} a {felt} {everyday}", "{someone} {did} the {everyday} {place}", "{someone} {want} a {everyday}", "{someone} {want} to {order} the {everyday}",
    "where is my {everyday}", "have you seen the {everyday}", "I'm looking for my {everyday}", "let's {order} a {everyday}", "there's a {everyday} {place}", "the {noun} is {doing}", "a {noun} was {doing} {place}",
    "the {everyday} is {comparative} than mine", "it's getting {comparative} {place}", "get me a {everyday}", "do you have a {everyday}", "{someone} {did} a {noun} {place}", "the {noun} {place} is {felt}"]
  reaction: [oh, wow, okay, yeah, well, ah, huh, man, right, ha, aw, alright, "yes"]
  approval: [cool, sweet, awesome, neat, fine, perfect, lovely, brilliant, amazing, interesting, funny, weird, crazy, easy, cute, fair enough, excellent, wonderful]
  felt: ["{quality}", "{quality}", "{approval}", tired, hot, difficult, expensive, boring, late, sick, hungry, wet, stupid, annoying, important, serious, tough, terrible, delicious]
  everyday: [coffee, tea, drink, sandwich, lunch, milk, chair, table, light, window, door, laptop, phone, jacket, bag, keys, meeting, break, day, room, office, weather, film, job, car, dinner, bus, pen, shower, ticket]
  person: [I'm, you're, he's, she's, we're, they were, I was, I feel, he seems, it was, my brother is, the kids are]
  someone: [I, we, he, she, they, you, my sister, somebody]
  did: [had, bought, saw, left, took, lost, made, found, got, forgot]
  want: [need, want, would like, should get]
  order: [turn off, turn on, open, close, clean, take, bring, pass, move, check, grab, fix, have, leave, watch]
  place: [outside, in here, today, at home, in the kitchen, at work, over there, yesterday, tonight, upstairs, again]
ja:
  requests: ["{opening}{thing}{ask}", "{opening}{thing}{ask}", "{opening}{thing}{ask}", "{reason}{thing}{ask}", "{thing}", "{thing}", "{hesitation}{plain}", "{plain}", "{attributive}", "{joining}", "{joining}{plain}", "{negated}",
    "{attributive}{noun}", "{opening}{step}", "{opening}{step}", "{praise}{step}", "{opening}{limit}", "{opening}{pick}", "{opening}{refusal}", "{noun}{noun}", "{opening}{noun}{look}",
    "{opening}{subject}{look}", "{opening}{subject}ある", "{subject}で{does}{subject}", "{subject}の{subject}",
    "{any_mimetic}した", "{any_mimetic}した{kind}", "{opening}{subject}の{kind}{ask}", "{opening}{any_mimetic}した感じの{ask}"]
  opening: ["", "", "", "", えーと, あの, じゃあ, うーん, なんか, 今日は, 今回は, 今度は, できれば, やっぱり, そうだな, 私は, とりあえず, すみません, 次は, まあ]
  hesitation: [えーと, えー, あー, うーん, じゃあ, なんか, えっと, あのー, こう]
  reason: ["{purpose}に使う", "{purpose}用に", "{purpose}を作ってるんだけど", "{purpose}を作っているので", "{purpose}なので", "{purpose}に合う", "うちの{purpose}には", "クライアントが"]
  ask: [が欲しい, がほしいです, が欲しいんですけど, がいい, がいいです, がいいな, がいいかな, がいいと思う, がいいね, をお願いします, お願い, をください, を探して, を探しています, を探してるんだけど, を見せて, を出して,
    を聞かせて, が見たい, が聞きたいな, はありますか, ある？, ってある？, ないかな, ないですか, はどう？, とかあるかな, で, でお願いします, にして, にしたい, にしようかな, だと嬉しい, を, が必要です, がいいんだけど, でいこう]
  look: [を探して, を見せて, を検索, を出して, を表示して, みたいなの, っぽいやつ]
  thing: ["{attributive}の", "{attributive}やつ", "{attributive}もの", "{attributive}感じ", "{attributive}感じの", "{attributive}感じのやつ", "{attributive}{kind}", "{attributive}{kind}", "{joining}{attributive}{kind}",
    "{degree}{attributive}{kind}", "もっと{attributive}の", "もう少し{attributive}{kind}", "{noun}の{kind}", "{attributive}{noun}の{kind}", "{noun}が{does}音", "{noun}が{does}ときの音", "{noun}みたいな{kind}", "{noun}っぽい{kind}",
    "{negated}の", "何か{attributive}{kind}", "{attributive}雰囲気の{kind}"]
  step: ["もっと{adverb}", "もう少し{adverb}", "もうちょっと{adverb}して", "{adverb}して", "{adverb}してください", "もっと{adverb}できる？", "もう少し{adverb}ならないかな", "もっと{attributive}ほうがいい", "{stem}すぎる", "ちょっと{stem}すぎるかな",
    "まだ{stem}すぎるね", "これは{stem}すぎます", "{stem}さが足りない", "{stem}さを抑えて", "{stem}さはそのままでもっと{adverb}", "そんなに{negated}の", "もっと{plain}", "あと{plain}",
    "もう少し{noun}っぽく", "{noun}っぽくして"]
  refusal: ["{noun}以外", "{noun}は無しで", "{noun}はいらない", "{attributive}のはやめて", "{attributive}の以外で", "{noun}じゃないやつ"]
  pick: [二番, 三番がいい, 一番目のを再生して, 四番を聞かせて, 二番みたいなの, 五番にします, 三番目のやつ]
  limit: [二秒以内, 一秒以下で, 三秒以上のやつ, 五秒くらいがいい]
  praise: [いいね、でも, いいけど, 惜しい, うん, いや, 近いけど, はい]
  plain: ["{i}い", "{i}い", "{na}", "{mimetic}", "{degree}{i}い"]
  attributive: ["{i}い", "{i}い", "{na}な", "{mimetic}した", "{mimetic}してる"]
  joining: ["{i}くて", "{na}で", "{mimetic}で", "{mimetic}して"]
  adverb: ["{i}く", "{i}く", "{na}に", "{mimetic}に"]
  negated: ["{i}くない", "あまり{i}くない", "{na}じゃない", "{mimetic}してない"]
  stem: ["{i}", "{na}"]
  i: [明る, 暗, 柔らか, 硬, 暖か, 冷た, 軽, 重, 強, 弱, 楽し, 悲し, 怖, 丸, 鋭, かわい, 優し, 激し, 短, 長, 青, 赤, 低, 高, 寂し, うるさ, かっこよ, 懐かし]
  na: [静か, 派手, 元気, 爽やか, 不気味, 複雑, シンプル, 上品, 華やか, 穏やか, きれい, ポップ]
  mimetic: [ふわふわ, キラキラ, ギザギザ, ざらざら, もやもや, ごつごつ, つるつる, とげとげ, ゆらゆら, ぐるぐる, しっとり, ふんわり, どっしり]
  degree: [とても, すごく, 少し, ちょっと, かなり, めっちゃ]
  kind: [音, 音, 効果音, 形, 模様, 柄, アイコン, 絵, 画像]
  noun: [ドア, 鈴, 雨, 風, 犬, 猫, 鳥, 車, 星, ハート, 花, 木, コイン, 剣, 炎, 水, ガラス, 時計, 太鼓, 爆発, 矢印, ロボット, 電車, 波, キリン, やかん, 雷, 金属]
  does: [閉まる, 鳴る, 割れる, 落ちる, 走る, 燃える, 回る, 上がる, 近づく, 跳ねる]
  purpose: [ゲーム, 動画, サイト, アプリ, ポスター, プレゼン, パズルゲーム, 配信]

  talk: ["{reaction}{felt}{final}", "{felt}{final}", "{felt}{final}", "{degree}{felt}{final}", "それは{felt}{final}", "{when}は{felt}{final}", "この{everyday}{felt}{final}", "{everyday}が{felt}{final}", "{someone}は{felt}{final}",
    "{when}の{everyday}は{past}", "{everyday}が{past}よ", "{everyday}が{bodily}する", "{bodily}した", "もう{bodily}だよ", "{everyday}を{order}", "{everyday}{order}", "ちょっと{everyday}を{order}くれる？", "{everyday}を{order}ください",
    "{when}{everyday}を{did}", "{someone}が{attributive}{everyday}を{did}", "{everyday}が欲しいな", "{everyday}はどこ？", "{everyday}ある？", "{everyday}を探してる", "この{everyday}{stem}すぎる", "{noun}が{doing}", "{when}は{noun}が{doing}",
    "外で{attributive}音がした", "{everyday}が{adverb}なった", "{when}より{felt}{final}", "{reaction}{state}", "{someone}は{noun}が好きです", "{state}くない？"]
  reaction: [あー, うわ, へえ, いやー, うん, そっか, ほんと, わあ, はい]
  final: [ね, ね, よ, な, なあ, よね, ですね, ですよ, んだよね, でしょ, じゃん, ねえ, んだ, もんね, わ]
  felt: ["{i}い", "{i}い", "{na}だ", 暑い, 寒い, 眠い, 難しい, 忙しい, おいしい, 痛い, 面白い, 大変だ, 残念だ, 簡単だ, すごい, やばい, つらい]
  state: [暑い, 寒い, 眠い, 疲れた, 残念, 難しい, おいしい, 痛い, なるほど, 大丈夫, 面倒]
  past: ["{i}かった", "{na}だった", "{i}かったです"]
  bodily: [びっくり, がっかり, イライラ, ドキドキ, へとへと, ぺこぺこ, ずきずき, うんざり, ほっと, ばたばた]
  everyday: [コーヒー, お茶, ご飯, パン, 椅子, 机, 電気, 窓, ドア, パソコン, スマホ, 服, かばん, 鍵, 会議, 部屋, 仕事, 映画, 車, テレビ, 眼鏡, 荷物, 頭, 天気, 財布]
  someone: [私, 彼, 彼女, 母, あの人, うちの子, 田中さん, 先生]
  when: [今日, 昨日, 最近, 今朝, 先週, 明日]
  order: [消して, つけて, 開けて, 閉めて, 取って, 持ってきて, 片付けて, 貸して, 見て, 入れて]
  did: [買った, なくした, 忘れました, 見たよ, 作ったんだ, もらいました]
  doing: [鳴ってる, 降っています, 来たよ, 見えるね, 止まった, 動いてるよ]
