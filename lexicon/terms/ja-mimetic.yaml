# Japanese mimetic words, in hiragana; other spellings and forms come from rules.
# Levels run from 1 (very far from the axis) through 3 (even) to 5 (very close) and are
# model-labelled. The first axis of a word is its main meaning.

# Soft, fluffy and springy
ふわふわ: {soft: 4.8, light: 4.8, warm: 4, vague: 4, strong: 1.5, energetic: 2.1}
ふんわり: {soft: 4.8, light: 4.6, warm: 4.2, vague: 4, strong: 1.5, energetic: 1.7}
ふわり: {soft: 4.7, light: 4.8, vague: 3.8, strong: 1.5, energetic: 2}
ふかふか: {soft: 4.8, warm: 4.4, light: 4, strong: 1.8, energetic: 1.8, stability: 4.4}
もこもこ: {soft: 4.7, warm: 4.4, vague: 3.7, strong: 2.1, energetic: 2.2}
もふもふ: {soft: 4.8, warm: 4.5, light: 4.1, strong: 1.7, energetic: 2.1}
もちもち: {soft: 4.6, light: 2.2, warm: 3.9, strong: 2.5, energetic: 2.5}
ぷにぷに: {soft: 4.8, complex: 1.7, warm: 3.8, strong: 1.7, energetic: 2.7}
ぷるぷる: {soft: 4.6, light: 3.9, energetic: 3.8, strong: 1.7}
ふにゃふにゃ: {soft: 4.7, strong: 1.2, energetic: 1.6, vague: 4.1, light: 4}
ぐにゃぐにゃ: {soft: 4.6, complex: 4.1, strong: 1.7, vague: 3.9, energetic: 2.2, stability: 1.6}
ふっくら: {soft: 4.7, warm: 4.3, complex: 1.6, strong: 2.2, energetic: 2}
ふさふさ: {soft: 4.5, light: 3.9, warm: 4, complex: 3.8, strong: 2.4}
ふよふよ: {soft: 4.7, light: 4.7, vague: 4.1, strong: 1.3, energetic: 1.8}
ふにふに: {soft: 4.8, light: 4.1, strong: 1.4, energetic: 2.1, warm: 3.8}
ふるふる: {soft: 4.5, light: 4.3, strong: 1.5, energetic: 3.3}
ふにゃり: {soft: 4.7, strong: 1.3, energetic: 1.5, vague: 3.9}
ほわほわ: {soft: 4.8, warm: 4.4, light: 4.6, vague: 4.3, strong: 1.4, energetic: 1.7}
ほんわか: {warm: 4.6, soft: 4.7, stability: 4.6, vague: 4, strong: 1.5, energetic: 1.7}
ぽわぽわ: {soft: 4.7, vague: 4.4, light: 4.5, warm: 4.1, strong: 1.4, energetic: 1.9}
ぽよぽよ: {soft: 4.8, light: 3.9, energetic: 3.6, strong: 1.6, delight: 4}
ぽよん: {soft: 4.7, energetic: 3.8, light: 4, delight: 4.1, strong: 1.8}
ぷよぷよ: {soft: 4.8, strong: 1.7, complex: 1.7, energetic: 2.5, light: 2.5}
ぶよぶよ: {soft: 4.7, light: 1.7, strong: 1.7, energetic: 1.6, refreshing: 1.5}
ぷるん: {soft: 4.6, energetic: 3.9, light: 4, bright: 4, strong: 2}
ぷりぷり: {soft: 4.1, energetic: 4.2, strong: 3.6, bright: 3.8}
ぷくぷく: {soft: 4.6, light: 4, warm: 3.9, complex: 1.7, strong: 1.9}
ぷっくり: {soft: 4.5, complex: 1.5, warm: 3.9, strong: 2.2, energetic: 2.3}
もっちり: {soft: 4.6, light: 2, warm: 3.9, strong: 3, energetic: 2}
むちむち: {soft: 4.4, light: 1.8, strong: 3.8, warm: 4, energetic: 3.5}
むっちり: {soft: 4.4, light: 1.7, strong: 3.7, warm: 4, energetic: 2.2}
むにむに: {soft: 4.7, strong: 1.8, energetic: 2.3, warm: 3.7}
むにゅむにゅ: {soft: 4.8, strong: 1.7, vague: 3.8, energetic: 2.2, light: 2.4}
むくむく: {soft: 4.3, energetic: 3.9, strong: 3.7, warm: 3.8}
もくもく: {vague: 4.4, soft: 4.3, strong: 3.5, bright: 2.2, energetic: 3.3}
もさもさ: {soft: 4, complex: 4.1, vague: 4, energetic: 1.7, light: 2.2}
もじゃもじゃ: {complex: 4.7, soft: 3.8, vague: 3.8, bright: 2.1}
もしゃもしゃ: {complex: 4.5, soft: 4, light: 3.9, strong: 2.1}
ぐにゃり: {soft: 4.6, strong: 1.7, stability: 1.7, energetic: 1.9, complex: 3.7}
ぐにぐに: {soft: 4.5, light: 2.2, strong: 2.7, complex: 3.7}
ぐにょぐにょ: {soft: 4.7, complex: 4.1, eerie: 4, strong: 1.8, vague: 3.9}
くにゃくにゃ: {soft: 4.7, strong: 1.4, light: 4.1, complex: 3.8, energetic: 2}
くたくた: {energetic: 1.2, strong: 1.3, soft: 4.3, light: 2.2}
しなしな: {soft: 4.4, strong: 1.3, energetic: 1.5, light: 3.9}
しんなり: {soft: 4.5, strong: 1.5, energetic: 1.5}
へなへな: {strong: 1.2, soft: 4.4, energetic: 1.3, light: 4}
へにゃへにゃ: {strong: 1.2, soft: 4.7, energetic: 1.5, light: 4.2}
やわやわ: {soft: 4.8, strong: 1.3, energetic: 1.7, warm: 3.8}
やんわり: {soft: 4.6, strong: 1.5, vague: 4.2, energetic: 1.7, warm: 3.9}
ゆるゆる: {soft: 4.5, energetic: 1.3, strong: 1.4, vague: 4, stability: 4}
ゆるふわ: {soft: 4.8, light: 4.5, vague: 4.2, warm: 4.1, strong: 1.4, energetic: 1.7}
ふわとろ: {soft: 4.8, warm: 4.3, light: 4.2, strong: 1.5, energetic: 1.7}
たぷたぷ: {soft: 4.5, light: 1.9, strong: 2.2, energetic: 2.2}
だぶだぶ: {soft: 4.3, light: 2, vague: 3.9, strong: 2, energetic: 1.8}
ぶかぶか: {soft: 4.1, vague: 3.8, strong: 1.9, energetic: 2.1, stability: 2.1}
ぶるるん: {energetic: 4.3, strong: 4.1, light: 1.9, soft: 3.7}
うにゃうにゃ: {vague: 4.5, soft: 4.4, strong: 1.5, energetic: 1.9}
くなくな: {soft: 4.5, strong: 1.3, energetic: 1.7, light: 3.9}
くにゅくにゅ: {soft: 4.7, strong: 1.7, energetic: 2.5, complex: 3.6}
ぐにゅぐにゅ: {soft: 4.5, light: 2, strong: 2.3, complex: 3.9, energetic: 2.5}
たわたわ: {soft: 4.3, light: 2, strong: 2.2, energetic: 2.3}
たぽたぽ: {soft: 4.5, light: 1.9, strong: 1.9, energetic: 2.2}
だぼだぼ: {soft: 4.3, vague: 4, light: 2.1, strong: 2, energetic: 1.8}
だぶんだぶん: {soft: 4.2, light: 1.6, strong: 3.5, energetic: 2.7}
ぱふぱふ: {soft: 4.7, light: 4.5, strong: 1.6, energetic: 3.3}
ふがふが: {vague: 4.4, soft: 4.3, strong: 1.5, energetic: 2.1}
ふくふく: {soft: 4.7, warm: 4.4, strong: 1.9, energetic: 2, delight: 4.2}
ふやふや: {soft: 4.7, strong: 1.3, vague: 4.2, energetic: 1.6}
ぶにぶに: {soft: 4.5, light: 1.9, strong: 2.2, energetic: 2.1}
ぶわぶわ: {soft: 4.3, vague: 4.2, strong: 2.3, energetic: 2.4}
ぷわぷわ: {light: 4.7, soft: 4.7, strong: 1.4, energetic: 2, vague: 3.9}
ぷりんぷりん: {soft: 4.5, energetic: 4.1, strong: 2.4, bright: 4}
ほやほや: {warm: 4.6, soft: 4.6, strong: 1.7, light: 4.2, energetic: 2.5}
ぽてぽて: {soft: 4.5, light: 2, energetic: 1.8, strong: 1.9, warm: 3.9}
ぽやぽや: {vague: 4.5, soft: 4.5, strong: 1.4, energetic: 1.5, light: 4.3}
ぼてぼて: {light: 1.5, soft: 3.9, energetic: 1.7, strong: 3}
ぼわぼわ: {vague: 4.6, soft: 4.3, strong: 2.3, energetic: 2.1}
もにゅもにゅ: {soft: 4.7, strong: 1.7, energetic: 2.3, warm: 3.7}
もよもよ: {vague: 4.5, soft: 4.3, strong: 1.6, energetic: 2}

# Hard, rough and spiky
ぎざぎざ: {soft: 1.2, complex: 4.1, strong: 4.3, energetic: 4.1, vague: 1.7}
とげとげ: {soft: 1.2, complex: 4.2, strong: 4.3, energetic: 4, vague: 1.7, also: [刺々]}
ごつごつ: {soft: 1.2, light: 1.5, strong: 4.5, complex: 3.8, energetic: 3}
ざらざら: {soft: 1.5, complex: 4, strong: 3.6, light: 2.3}
かちかち: {soft: 1.2, strong: 4.1, vague: 1.5, warm: 2}
がちがち: {soft: 1.2, strong: 4.6, light: 1.6, energetic: 2.4}
かくかく: {soft: 1.3, complex: 2, vague: 1.5, strong: 3.7}
ちくちく: {soft: 1.3, light: 4.2, complex: 3.9, strong: 2.4, energetic: 3.6}
でこぼこ: {complex: 4.3, soft: 1.7, strong: 3.7, light: 2.1, stability: 1.7, also: [凸凹]}
かちこち: {soft: 1.2, warm: 1.5, strong: 4.1, energetic: 1.7}
かちんこちん: {soft: 1.2, warm: 1.3, strong: 4.3, energetic: 1.6, light: 2}
こちこち: {soft: 1.2, strong: 3.8, energetic: 1.8, warm: 2.1}
がっちり: {strong: 4.7, soft: 1.3, light: 1.5, stability: 4.5, vague: 1.7}
がっしり: {strong: 4.7, light: 1.3, soft: 1.5, stability: 4.6}
ごわごわ: {soft: 1.5, complex: 3.8, strong: 3.8, light: 2.1, refreshing: 1.8}
ごりごり: {soft: 1.2, strong: 4.6, light: 1.5, energetic: 3.9}
こりこり: {soft: 1.7, energetic: 3.6, light: 3.8, strong: 3}
がりがり: {soft: 1.3, strong: 4, energetic: 4, complex: 3.8}
がさがさ: {soft: 1.6, complex: 4.1, energetic: 3.7, strong: 3.3, refreshing: 1.8}
ざらり: {soft: 1.7, complex: 3.8, strong: 3.5, eerie: 3.7}
ざくざく: {soft: 1.7, strong: 4.1, energetic: 4.1, complex: 3.8}
じゃりじゃり: {soft: 1.4, complex: 4.2, strong: 3.6, light: 2.3}
じょりじょり: {soft: 1.6, complex: 3.9, strong: 3.3, energetic: 3.3}
いがいが: {soft: 1.3, complex: 4.2, strong: 3.5, refreshing: 1.6}
つんつん: {soft: 1.3, light: 3.9, warm: 1.9, energetic: 3.7, strong: 3.7}
ぎしぎし: {soft: 1.5, strong: 3.7, eerie: 3.9, stability: 1.7, light: 2.1}
ぎすぎす: {soft: 1.3, warm: 1.6, anger: 4.1, stability: 1.5, strong: 3.6, bright: 2}
ぎちぎち: {soft: 1.4, strong: 4.2, complex: 4, light: 1.8}
きしきし: {soft: 1.7, light: 4, strong: 2.2, eerie: 3.7}
けばけば: {complex: 4.4, bright: 4.2, strong: 4, soft: 2, energetic: 3.9}
ぼこぼこ: {complex: 4.2, strong: 4.2, light: 1.8, soft: 2, energetic: 3.9}
ぶつぶつ: {complex: 4.1, anger: 3.8, bright: 1.9, strong: 2.1, energetic: 2.2}
つぶつぶ: {complex: 4.1, light: 4.1, soft: 3.6, strong: 2.1}
ぽつぽつ: {light: 4.3, strong: 1.6, energetic: 1.9, complex: 2.4}
ぼつぼつ: {complex: 3.9, soft: 2.3, energetic: 1.9, strong: 2.3, light: 2.3}
しわしわ: {complex: 4.3, strong: 1.6, energetic: 1.6, soft: 3.6}
しわくちゃ: {complex: 4.6, strong: 1.7, energetic: 2, bright: 2.2}
ちりちり: {complex: 4.3, light: 4.3, warm: 4.1, soft: 2, strong: 2.1}
ばさばさ: {soft: 2, complex: 4, energetic: 3.9, strong: 3.6, light: 3.7}
ぼさぼさ: {complex: 4.3, vague: 3.9, energetic: 1.7, strong: 2.1, refreshing: 1.7}
がびがび: {soft: 1.5, complex: 4, refreshing: 1.5, strong: 2.7}
かきかき: {soft: 1.7, energetic: 3.8, light: 4, strong: 2.5}
がきがき: {soft: 1.3, strong: 4.4, energetic: 4, complex: 3.9}
がじがじ: {soft: 1.6, strong: 4, energetic: 3.9, complex: 3.8}
がちんがちん: {soft: 1.2, strong: 4.7, light: 1.6, energetic: 3.3}
かぴかぴ: {soft: 1.6, light: 4.1, strong: 2.2, energetic: 1.7}
こきこき: {soft: 1.7, energetic: 3.5, light: 3.9, strong: 2.5}
ごきごき: {soft: 1.4, strong: 4.3, light: 1.7, energetic: 3.7}
ごちごち: {soft: 1.3, strong: 4.3, light: 1.7, energetic: 2.1}
こちんこちん: {soft: 1.2, strong: 4.1, warm: 1.7, energetic: 1.7}
ごそりごそり: {light: 2, energetic: 1.9, soft: 2.2, eerie: 3.9}
ざりざり: {soft: 1.5, complex: 4.1, strong: 3.7, energetic: 3.3}
ちかりちかり: {bright: 4.3, light: 4.3, energetic: 2.5, soft: 2}
つくつく: {soft: 1.7, light: 4.3, energetic: 3.7, strong: 2}
ばきんばきん: {soft: 1.2, strong: 4.7, energetic: 4.3, vague: 1.4}
ぱきんぱきん: {soft: 1.3, light: 4, strong: 3.9, energetic: 3.9, vague: 1.4}

# Smooth, dry and crisp
さらさら: {light: 4.5, soft: 4.3, refreshing: 4.5, strong: 1.7, complex: 1.7, energetic: 2.5}
つるつる: {soft: 4.2, complex: 1.3, light: 4, bright: 4.1, strong: 2.2}
すべすべ: {soft: 4.5, complex: 1.3, light: 4, strong: 1.7, energetic: 2.1}
さくさく: {light: 4.5, soft: 2.1, energetic: 4.1, refreshing: 4.1, strong: 2.5}
ぱりぱり: {soft: 1.6, light: 4.4, energetic: 4, vague: 1.6, strong: 3.3}
かさかさ: {light: 4.5, soft: 1.8, strong: 1.7, energetic: 2.3, complex: 3.7}
さらり: {light: 4.5, refreshing: 4.5, soft: 4.1, complex: 1.5, strong: 1.8}
つるり: {soft: 4.2, complex: 1.2, light: 4.2, energetic: 3.6, strong: 2}
つるん: {soft: 4.4, complex: 1.2, light: 4.2, bright: 4, strong: 1.9}
つやつや: {bright: 4.5, soft: 4.2, complex: 1.6, energetic: 3.6, refreshing: 4, also: [艶々]}
するする: {soft: 4.3, light: 4.3, energetic: 3.8, complex: 1.5, strong: 1.9}
するり: {soft: 4.3, light: 4.5, energetic: 3.7, complex: 1.5, strong: 1.8}
すんなり: {soft: 4.3, complex: 1.5, light: 4.2, stability: 4.1, strong: 2}
すらすら: {light: 4.3, energetic: 4, soft: 4.1, complex: 1.7, refreshing: 4.1}
さっくり: {light: 4.4, soft: 2.5, refreshing: 4.1, complex: 1.9, strong: 2.2}
かりかり: {soft: 1.5, light: 4.2, energetic: 3.9, strong: 3.3, vague: 1.7}
ばりばり: {strong: 4.6, energetic: 4.7, soft: 1.4, complex: 3.8}
ぽりぽり: {soft: 1.8, light: 4.3, energetic: 3.5, strong: 2.2}
ぼりぼり: {soft: 1.6, strong: 3.9, energetic: 3.6, light: 2.3}
しゃきしゃき: {refreshing: 4.6, energetic: 4.3, soft: 1.8, vague: 1.5, light: 4.1, strong: 3.6}
しゃりしゃり: {soft: 1.8, warm: 1.7, refreshing: 4.3, light: 4.2, complex: 3.7}
しゃくしゃく: {refreshing: 4.4, light: 4.2, soft: 2.1, energetic: 3.7}
ぱさぱさ: {light: 4.3, soft: 2.1, strong: 1.7, energetic: 1.8, refreshing: 1.8}
ぱらぱら: {light: 4.5, strong: 1.7, complex: 3.7, soft: 2.2, energetic: 3}
からから: {light: 4.5, soft: 1.7, warm: 3.9, strong: 2.2, energetic: 3.5}
からっと: {refreshing: 4.7, bright: 4.5, light: 4.4, warm: 3.9, vague: 1.7}
からり: {refreshing: 4.6, bright: 4.4, light: 4.5, vague: 1.6, energetic: 3.6}
かすかす: {light: 4.5, strong: 1.3, energetic: 1.7, soft: 2.1}
もそもそ: {energetic: 1.7, strong: 1.7, vague: 3.9, refreshing: 1.7}
さりさり: {light: 4.3, soft: 2.3, strong: 1.7, energetic: 2.3, warm: 2.1}
しゃらりしゃらり: {light: 4.4, soft: 4.1, energetic: 1.9, strong: 1.7, bright: 4}
つるんつるん: {soft: 4.5, complex: 1.3, bright: 4.2, energetic: 3.5, strong: 2.1}
ぱすぱす: {light: 4.4, strong: 1.6, soft: 2.3, energetic: 2.1}
ぱそぱそ: {light: 4.1, soft: 2.3, strong: 1.7, energetic: 1.8}
ほこほこ: {warm: 4.6, soft: 4.5, strong: 1.9, energetic: 2.1, stability: 4.3}
ぽそぽそ: {strong: 1.5, light: 4.1, energetic: 1.7, soft: 2.5}

# Wet, sticky and slimy
どろどろ: {light: 1.4, soft: 4.2, bright: 1.5, vague: 4.2, energetic: 1.8, strong: 3.7, eerie: 4}
ねばねば: {soft: 4.2, light: 1.8, energetic: 1.7, refreshing: 1.3, strong: 3.3}
べたべた: {soft: 3.9, light: 1.9, refreshing: 1.3, energetic: 2.1, warm: 3.7}
ぬるぬる: {soft: 4.4, refreshing: 1.4, energetic: 2, eerie: 3.9, strong: 2}
とろとろ: {soft: 4.8, warm: 4.2, energetic: 1.5, vague: 4, strong: 1.7}
しっとり: {soft: 4.4, energetic: 1.5, stability: 4.4, strong: 2, bright: 2.3}
じめじめ: {refreshing: 1.2, bright: 1.5, light: 1.9, energetic: 1.5, soft: 3.8, sadness: 3.9, strong: 2}
べとべと: {refreshing: 1.2, light: 1.7, soft: 3.9, energetic: 1.8, bright: 2}
べったり: {light: 1.6, soft: 3.9, strong: 3.8, refreshing: 1.5, energetic: 1.7}
べっとり: {light: 1.5, refreshing: 1.2, soft: 3.9, bright: 1.8, eerie: 3.9, energetic: 1.7}
べちゃべちゃ: {soft: 4.3, refreshing: 1.3, light: 2.1, complex: 3.8, strong: 2.3}
べちょべちょ: {soft: 4.4, refreshing: 1.2, light: 2, vague: 3.8, strong: 2.2}
ぺたぺた: {light: 4.1, soft: 3.9, strong: 1.8, energetic: 3.3}
ぺとぺと: {soft: 4, refreshing: 1.7, strong: 1.8, energetic: 2.1}
ねとねと: {refreshing: 1.2, soft: 4.2, light: 1.8, energetic: 1.6, eerie: 3.7}
ねっとり: {light: 1.6, soft: 4.3, energetic: 1.5, refreshing: 1.3, strong: 3.6, warm: 3.8}
ねちゃねちゃ: {refreshing: 1.2, soft: 4.3, light: 2, eerie: 3.9, energetic: 2.1}
ぬめぬめ: {soft: 4.4, eerie: 4.3, refreshing: 1.2, energetic: 1.7, bright: 2}
ぬらぬら: {eerie: 4.3, soft: 4.2, refreshing: 1.3, energetic: 1.9, bright: 3.6}
ぬるり: {soft: 4.4, eerie: 4.1, refreshing: 1.5, energetic: 1.9, strong: 2}
にゅるにゅる: {soft: 4.6, eerie: 3.8, energetic: 3, strong: 1.8, refreshing: 1.7}
どろり: {light: 1.5, soft: 4.2, bright: 1.7, energetic: 1.5, eerie: 4.1}
とろり: {soft: 4.7, energetic: 1.5, warm: 4, complex: 1.7, strong: 1.8}
とろん: {vague: 4.5, energetic: 1.2, soft: 4.5, strong: 1.4, warm: 3.9}
ぐしゃぐしゃ: {complex: 4.7, strong: 3.9, energetic: 3.8, stability: 1.5, soft: 3.6}
くしゃくしゃ: {complex: 4.5, light: 4.2, soft: 3.8, strong: 2}
ぐしょぐしょ: {light: 1.8, soft: 4.2, warm: 1.8, refreshing: 1.3, strong: 2.5}
ぐちょぐちょ: {soft: 4.5, refreshing: 1.2, complex: 4.2, light: 1.9, eerie: 3.9}
ぐじゅぐじゅ: {soft: 4.4, refreshing: 1.2, vague: 4, energetic: 1.9, strong: 2}
じゅくじゅく: {soft: 4.3, refreshing: 1.3, energetic: 1.8, warm: 3.7, strong: 2}
びしょびしょ: {warm: 1.7, light: 2.1, soft: 3.9, refreshing: 1.7, strong: 3}
びしゃびしゃ: {warm: 1.7, energetic: 3.9, soft: 3.8, complex: 3.8, refreshing: 2}
びちゃびちゃ: {soft: 4.1, warm: 1.9, refreshing: 1.6, energetic: 3.6, complex: 3.8}
びっしょり: {warm: 1.7, light: 1.9, refreshing: 1.6, soft: 3.8, strong: 3.3}
ぐっしょり: {light: 1.7, warm: 1.9, refreshing: 1.5, soft: 4, energetic: 1.8}
じっとり: {refreshing: 1.2, light: 1.8, energetic: 1.5, warm: 3.8, bright: 1.9, eerie: 3.8}
じとじと: {refreshing: 1.2, energetic: 1.5, bright: 1.7, light: 2, soft: 3.7}
ぎとぎと: {refreshing: 1.2, strong: 4.2, light: 1.7, bright: 3.8, warm: 4}
こってり: {light: 1.5, strong: 4.3, warm: 4.1, refreshing: 1.5, soft: 3.9}
こてこて: {strong: 4.3, complex: 4.3, light: 1.7, refreshing: 1.6, energetic: 3.9}
あっさり: {light: 4.5, complex: 1.5, refreshing: 4.4, strong: 1.8, energetic: 2.3}
どっぷり: {light: 1.4, strong: 3.9, soft: 3.9, energetic: 1.7, bright: 2}
ひたひた: {energetic: 1.7, strong: 1.8, eerie: 4.1, warm: 1.9, soft: 3.9}
ぐっちょり: {light: 1.7, soft: 4.3, refreshing: 1.2, energetic: 1.9}
ぺったり: {soft: 3.9, complex: 1.6, energetic: 1.8, strong: 2}
ぐしゅぐしゅ: {soft: 4.2, complex: 4, strong: 1.9, energetic: 2.3, bright: 2.1}
ぐちゅぐちゅ: {soft: 4.3, complex: 4.1, light: 2.1, energetic: 3.3, bright: 2}
じくじく: {soft: 3.9, bright: 1.8, energetic: 1.7, strong: 2.1, light: 2.1}
じゃぼじゃぼ: {energetic: 4.3, strong: 4, light: 2, soft: 3.7}
じゅるじゅる: {soft: 4.3, light: 2.2, energetic: 3.6, strong: 2.5}
ずくずく: {soft: 4.1, light: 1.8, bright: 1.9, strong: 2.5}
ずぼずぼ: {light: 1.7, strong: 3.9, energetic: 3.7, soft: 3.7}
ずるりずるり: {light: 1.7, energetic: 1.7, soft: 3.9, eerie: 4.2, strong: 3.3}
だくだく: {energetic: 4.1, strong: 4, warm: 4.2, light: 2, soft: 3.7}
でろでろ: {soft: 4.5, light: 1.7, vague: 4.3, bright: 1.8, energetic: 1.7}
にちゃにちゃ: {soft: 4.2, light: 2, bright: 2, energetic: 2.2, strong: 2.3}
にょろりにょろり: {soft: 4.4, energetic: 2, complex: 3.8, strong: 1.9}
ぬたぬた: {soft: 4.3, light: 1.7, bright: 1.8, energetic: 1.7}
ぬちゃぬちゃ: {soft: 4.3, light: 1.8, bright: 1.9, energetic: 2.4, strong: 2.4}
びたびた: {soft: 3.8, light: 2, warm: 1.9, strong: 3.5}
びちびち: {energetic: 4.5, strong: 3.8, soft: 3.5, light: 2.5}
びちょびちょ: {soft: 4.1, light: 2, warm: 1.8, strong: 2.5, energetic: 2.4}
ぺちゃぺちゃ: {soft: 4.1, light: 3.9, energetic: 3.6, strong: 1.8}
べしゃべしゃ: {soft: 4.1, light: 1.9, strong: 2.4, bright: 2, energetic: 2.3}

# Shape, build and amount
じぐざぐ: {soft: 1.2, complex: 4.2, energetic: 4.2, vague: 1.7, strong: 3.8}
くねくね: {soft: 4.5, complex: 4.1, energetic: 3.5, strong: 2}
ぎっしり: {light: 1.3, complex: 4.3, strong: 4.3, soft: 2}
どっしり: {light: 1.2, strong: 4.7, stability: 4.7, energetic: 1.7, soft: 2}
ずっしり: {light: 1.2, strong: 4.5, energetic: 1.7, soft: 2.1, bright: 2.1}
すかすか: {light: 4.7, strong: 1.3, complex: 1.8, energetic: 1.9}
うねうね: {soft: 4.3, complex: 4.3, energetic: 3.3, eerie: 3.7, strong: 2.5}
にょろにょろ: {soft: 4.5, complex: 3.8, energetic: 3, strong: 1.8, eerie: 3.7}
にょきにょき: {energetic: 4.1, strong: 3.6, soft: 3.5, delight: 3.7}
ぐねぐね: {complex: 4.4, soft: 4.2, strong: 3.5, light: 2.2}
まるまる: {soft: 4.6, complex: 1.2, light: 2.1, warm: 4}
ころん: {soft: 4.4, complex: 1.3, light: 4.2, strong: 1.8, energetic: 2.4}
ころり: {light: 4.3, soft: 4.2, complex: 1.5, energetic: 3, strong: 1.8}
ごろり: {light: 1.6, energetic: 1.7, strong: 3.6, soft: 3.3}
ごろん: {light: 1.7, energetic: 1.6, soft: 3.8, complex: 1.7, strong: 3.3}
こんもり: {soft: 4.3, complex: 1.7, light: 2.2, energetic: 1.8, stability: 4}
もっこり: {soft: 4.2, light: 2.1, complex: 1.9, strong: 3.3}
ぽっこり: {soft: 4.4, complex: 1.5, warm: 3.8, strong: 2.1}
ぽこぽこ: {light: 4.3, soft: 4.1, energetic: 3.8, delight: 4, strong: 2}
ぽっちゃり: {soft: 4.7, warm: 4.1, light: 2, strong: 2.2, energetic: 2.1}
ぽってり: {soft: 4.5, light: 1.8, warm: 4, energetic: 1.8}
ぼってり: {light: 1.5, soft: 4.2, energetic: 1.6, vague: 3.8, strong: 3.3}
でっぷり: {light: 1.2, soft: 4.2, strong: 3.9, energetic: 1.6}
ずんぐり: {light: 1.5, soft: 3.8, complex: 1.7, strong: 3.7, energetic: 1.8}
ずんぐりむっくり: {light: 1.5, soft: 4, complex: 1.8, strong: 3.6, energetic: 1.9}
ほっそり: {light: 4.5, strong: 1.6, soft: 3.8, complex: 1.7, energetic: 2}
すらり: {light: 4.3, complex: 1.5, refreshing: 4.2, soft: 3.7, vague: 1.8}
ひょろひょろ: {strong: 1.2, light: 4.5, energetic: 1.7, stability: 1.7}
ひょろり: {light: 4.5, strong: 1.5, complex: 1.7, energetic: 2}
げっそり: {strong: 1.3, energetic: 1.2, bright: 1.7, sadness: 4.1, light: 3.9}
ぺらぺら: {light: 4.8, strong: 1.5, energetic: 3.8}
ぺったんこ: {complex: 1.3, light: 4.2, strong: 1.7, energetic: 2}
ぺちゃんこ: {strong: 1.5, complex: 1.5, light: 3.9, energetic: 1.7}
ぺしゃんこ: {strong: 1.4, complex: 1.7, energetic: 1.6, sadness: 3.7}
のっぺり: {complex: 1.2, vague: 4.1, energetic: 1.5, soft: 3.9, eerie: 3.8}
ちんまり: {light: 4.2, strong: 1.6, complex: 1.7, energetic: 1.7, stability: 4}
こぢんまり: {complex: 1.8, strong: 1.8, stability: 4.3, energetic: 1.8, warm: 3.9}
ちょこん: {light: 4.5, strong: 1.5, soft: 4, complex: 1.6, energetic: 2.2}
ちょっぴり: {light: 4.5, strong: 1.5, soft: 3.8}
ちょびちょび: {light: 4.3, strong: 1.5, energetic: 2}
ちまちま: {light: 4.2, complex: 4.2, strong: 1.5, energetic: 2.3}
でかでか: {strong: 4.6, vague: 1.4, light: 1.8, energetic: 4.1}
たっぷり: {light: 1.7, strong: 4, soft: 4.1, stability: 4.2, warm: 3.8}
どっさり: {light: 1.4, strong: 4.2, complex: 3.8, delight: 3.8}
ごっそり: {light: 1.7, strong: 4.3, energetic: 3.7}
がっぽり: {strong: 4.2, light: 1.7, delight: 4.2, energetic: 4}
びっしり: {complex: 4.6, light: 1.7, strong: 4, soft: 2.1}
みっちり: {light: 1.6, strong: 4.3, complex: 4, soft: 2}
みっしり: {light: 1.5, complex: 4.2, strong: 4, energetic: 2}
ぎゅうぎゅう: {strong: 4.3, light: 1.6, complex: 4.2, soft: 2.3}
ぱんぱん: {strong: 4.2, soft: 1.9, energetic: 4.1, vague: 1.8}
うじゃうじゃ: {complex: 4.8, eerie: 4.2, energetic: 4, refreshing: 1.3}
うようよ: {complex: 4.5, eerie: 4.3, energetic: 3.6, soft: 3.8, refreshing: 1.5}
わらわら: {complex: 4.3, energetic: 4.1, strong: 2.4, light: 3.7}
わんさか: {complex: 4.3, energetic: 4.3, strong: 3.8, delight: 3.8}
わさわさ: {complex: 4.3, energetic: 3.9, soft: 3.7, light: 3.7}
ずらり: {complex: 3.8, strong: 4, vague: 1.7, stability: 4}
ちらほら: {light: 4.3, strong: 1.5, energetic: 1.9, vague: 3.8}
がらがら: {soft: 1.7, energetic: 3.9, strong: 3.8, complex: 3.8}
がらんと: {complex: 1.2, energetic: 1.2, sadness: 4, warm: 1.7, light: 4.1, strong: 1.7}
ぽっかり: {light: 4.3, complex: 1.4, energetic: 1.6, sadness: 3.8, soft: 3.9}
ぱっくり: {vague: 1.7, complex: 1.7, strong: 3.6, energetic: 3.5}
すっぽり: {soft: 4.2, stability: 4.2, warm: 3.9, complex: 1.7}
ふつふつ: {warm: 4.3, energetic: 3.7, anger: 4, strong: 3.6}
なみなみ: {light: 1.8, soft: 4.2, strong: 3.8, stability: 3.9}
ひろびろ: {refreshing: 4.5, complex: 1.5, stability: 4.4, light: 4.1, bright: 4.2, also: [広々]}
ふかぶか: {light: 1.7, soft: 4.2, energetic: 1.6, stability: 4.2}
ちょぼちょぼ: {strong: 1.5, light: 4.2, energetic: 1.8}
ぺしゃり: {strong: 1.6, soft: 4, complex: 1.7, energetic: 1.7}
ぎっちり: {light: 1.4, strong: 4.3, soft: 1.7, complex: 4.1}
くりんくりん: {soft: 4.5, complex: 4.1, energetic: 3.9, light: 4.1, strong: 2}
ころんころん: {soft: 4.5, complex: 1.5, energetic: 3.6, light: 3.9, strong: 1.9}
ごろんごろん: {light: 1.5, strong: 4.2, energetic: 3.5, soft: 3.5}
しましま: {complex: 3.7, vague: 1.5, energetic: 3.6, soft: 2.3}
たっぷんたっぷん: {soft: 4.5, light: 1.7, energetic: 2.5, strong: 2.5}
ちびりちびり: {energetic: 1.5, strong: 1.6, light: 4.1, soft: 3.8}
つんつるてん: {light: 4.3, strong: 1.7, complex: 1.7, energetic: 3.5}
てんてん: {complex: 3.7, light: 4.3, strong: 1.7, energetic: 2.5}
ながなが: {energetic: 1.5, light: 2, soft: 3.7, strong: 2.4}
ふとぶと: {light: 1.4, strong: 4.5, vague: 1.7, soft: 3.3}
ぺなぺな: {strong: 1.3, light: 4.6, soft: 4.2, energetic: 1.9}
ぺらんぺらん: {light: 4.7, strong: 1.3, soft: 3.9, complex: 1.6}
ほそぼそ: {strong: 1.3, light: 4.4, energetic: 1.5, soft: 3.7, sadness: 3.8}
るいるい: {light: 1.6, complex: 4.2, bright: 1.7, strong: 3.9, eerie: 4}
がっぷり: {strong: 4.5, light: 1.6, soft: 2, energetic: 3.5, stability: 4.2}
くっしゃり: {soft: 4, complex: 4.1, strong: 1.9, light: 4}
ぐんにゃり: {soft: 4.6, strong: 1.4, energetic: 1.5, light: 2.2}
こっぽり: {soft: 4.2, complex: 1.7, light: 3.6, strong: 2.1, energetic: 2.1}
ごってり: {light: 1.5, strong: 4.3, complex: 4.3, warm: 3.9, soft: 3.5}
ざんぶり: {strong: 4.2, energetic: 4.1, light: 1.8, warm: 2}
しっぽり: {soft: 4.5, energetic: 1.5, warm: 4, strong: 1.7, stability: 4.3}
しゃっきり: {vague: 1.5, energetic: 4.1, soft: 1.8, strong: 3.9, refreshing: 4.3}
じんめり: {bright: 1.8, light: 1.9, energetic: 1.6, soft: 3.8}
ずっぷり: {light: 1.7, strong: 3.8, soft: 3.9, energetic: 2}
ずっぽり: {light: 1.8, strong: 3.7, soft: 3.8, energetic: 2.2}
たんまり: {light: 1.7, strong: 3.9, delight: 4.1, soft: 3.7}
ちょっきり: {vague: 1.5, complex: 1.7, soft: 2, light: 3.9}
てっかり: {bright: 4.4, soft: 3.6, strong: 3.5, warm: 3.8}
どんみり: {bright: 1.7, light: 1.7, vague: 4.3, energetic: 1.5}
ぬっぺり: {complex: 1.3, soft: 4.2, eerie: 4, energetic: 1.6, vague: 4}
ぬんめり: {soft: 4.4, energetic: 1.7, light: 2.2, bright: 2.4, strong: 2.1}
のんどり: {stability: 4.5, energetic: 1.4, soft: 4.4, warm: 4.1, strong: 1.7}
ひったり: {vague: 1.7, soft: 3.7, stability: 4.1, energetic: 1.8, strong: 2.5}
ぺっちゃり: {complex: 1.5, soft: 4.1, strong: 1.7, energetic: 1.8}
ぽっくり: {energetic: 1.9, light: 3.9, strong: 1.8, soft: 3.6}
ぽっちり: {light: 4.5, strong: 1.5, complex: 1.5, soft: 4}
ぼっこり: {soft: 3.6, light: 1.9, strong: 3.7, complex: 3.6}
がっぽがっぽ: {delight: 4.4, strong: 4.1, energetic: 4.3, light: 1.9}
こざっぱり: {refreshing: 4.4, complex: 1.6, light: 4.3, bright: 4.2, strong: 2.1}
どんぴしゃ: {vague: 1.2, strong: 4, energetic: 3.9, refreshing: 4.1, soft: 2}

# Order, clarity and mess
はっきり: {vague: 1.2, strong: 4}
くっきり: {vague: 1.2, strong: 4.2, bright: 3.9, soft: 1.9}
ぼんやり: {vague: 4.8, strong: 1.5, energetic: 1.4, soft: 4.1, bright: 2.3}
もやもや: {vague: 4.8, bright: 1.9, soft: 3.8, energetic: 1.9, strong: 2.1, stability: 1.8, refreshing: 1.5}
すっきり: {refreshing: 4.8, complex: 1.4, vague: 1.5, light: 4.3, bright: 4.2}
さっぱり: {refreshing: 4.8, light: 4.3, complex: 1.5, bright: 4, warm: 2.3}
しっかり: {strong: 4.5, stability: 4.7, vague: 1.5, soft: 1.7, light: 2}
ごちゃごちゃ: {complex: 4.8, energetic: 4, vague: 3.8, stability: 1.6, refreshing: 1.5}
ぐちゃぐちゃ: {complex: 4.8, soft: 4.1, vague: 4, stability: 1.3, energetic: 3.8}
めちゃくちゃ: {complex: 4.8, energetic: 4.5, strong: 4.3, stability: 1.2, also: [滅茶苦茶]}
ばらばら: {complex: 4.4, stability: 1.4, energetic: 3.6, soft: 2.2}
ぼろぼろ: {strong: 1.5, complex: 4.2, bright: 1.8, energetic: 1.6, sadness: 4}
きっちり: {vague: 1.2, soft: 1.6, stability: 4.5, complex: 1.9, strong: 3.9}
きちんと: {vague: 1.4, stability: 4.5, complex: 1.7, soft: 2.1, refreshing: 3.9}
きちきち: {soft: 1.7, vague: 1.6, strong: 3.6, energetic: 3.5}
きっかり: {vague: 1.2, soft: 1.8, complex: 1.7, strong: 3.6}
かっちり: {soft: 1.4, vague: 1.3, stability: 4.4, strong: 4, complex: 1.9}
ぴったり: {vague: 1.4, stability: 4.4, complex: 1.7, delight: 3.8}
ぴたり: {vague: 1.3, energetic: 1.7, stability: 4.3, soft: 2.1, complex: 1.6}
ぴたっと: {vague: 1.2, soft: 1.9, complex: 1.5, stability: 4.1, strong: 3.6}
ばっちり: {vague: 1.3, strong: 4.2, delight: 4.3, energetic: 4.1, bright: 4.2}
しっくり: {stability: 4.6, soft: 4.1, warm: 3.8, energetic: 1.8}
ぱっちり: {vague: 1.3, bright: 4.4, energetic: 4, light: 3.9}
ありあり: {vague: 1.2, strong: 3.9, bright: 3.9}
まざまざ: {vague: 1.3, strong: 4.2, soft: 2.1}
きっぱり: {vague: 1.2, strong: 4.4, soft: 1.6, refreshing: 4, energetic: 3.9}
ずばり: {vague: 1.2, strong: 4.4, soft: 1.6, energetic: 4.1}
ずばずば: {strong: 4.5, vague: 1.2, energetic: 4.4, soft: 1.5}
うっすら: {vague: 4.6, strong: 1.3, light: 4.5, energetic: 1.7, soft: 4.1}
うすうす: {vague: 4.5, strong: 1.5, light: 4.2, energetic: 1.8}
ほんのり: {strong: 1.5, vague: 4.3, soft: 4.5, warm: 4.2, light: 4.3, energetic: 1.7}
ぼやぼや: {vague: 4.7, energetic: 1.5, strong: 1.6, soft: 3.9}
ぼけぼけ: {vague: 4.8, strong: 1.5, energetic: 1.5, soft: 4.1}
ぼわっと: {vague: 4.5, soft: 4.3, warm: 3.9, strong: 2.2, light: 3.9}
もわもわ: {vague: 4.6, warm: 4.2, soft: 4.2, refreshing: 1.5, energetic: 1.9}
うやむや: {vague: 4.8, strong: 1.7, energetic: 1.7, bright: 2.1}
ごちゃまぜ: {complex: 4.8, vague: 4, energetic: 3.9, stability: 1.8}
ごたごた: {complex: 4.6, stability: 1.5, energetic: 3.8, anger: 3.7}
ごてごて: {complex: 4.7, light: 1.7, strong: 4, refreshing: 1.5}
ごみごみ: {complex: 4.7, refreshing: 1.3, bright: 1.9, energetic: 3.6}
ごしゃごしゃ: {complex: 4.7, vague: 3.9, stability: 1.7, energetic: 3.6}
ごにょごにょ: {vague: 4.5, strong: 1.6, complex: 3.8, energetic: 1.9}
こまごま: {complex: 4.5, light: 4.2, strong: 1.8, also: [細々]}
めちゃめちゃ: {complex: 4.7, strong: 4.4, energetic: 4.4, stability: 1.2}
むちゃくちゃ: {complex: 4.7, strong: 4.5, energetic: 4.5, stability: 1.2}
はちゃめちゃ: {energetic: 4.8, complex: 4.7, delight: 4.3, stability: 1.2, strong: 4.2}
しっちゃかめっちゃか: {complex: 4.8, energetic: 4.5, stability: 1.2, strong: 3.8}
ちぐはぐ: {stability: 1.4, complex: 4.2, vague: 3.9, strong: 2.1}
あべこべ: {stability: 1.7, complex: 4, vague: 3.7}
てんやわんや: {energetic: 4.7, complex: 4.6, stability: 1.3, strong: 3.8}
すったもんだ: {complex: 4.5, energetic: 4.3, stability: 1.3, anger: 3.8}
ずたずた: {complex: 4.4, soft: 1.5, strong: 4.2, sadness: 4.1, bright: 1.7}
よれよれ: {strong: 1.3, energetic: 1.4, soft: 4.1, complex: 3.8, bright: 2.1}
ぼそぼそ: {strong: 1.5, vague: 4.3, energetic: 1.5, bright: 1.8}
ぐだぐだ: {energetic: 1.4, vague: 4.3, strong: 1.5, soft: 4, stability: 1.8}
きちっと: {vague: 1.3, soft: 1.8, stability: 4.4, strong: 3.6}
ちりぢり: {complex: 4.1, stability: 1.5, light: 4.2, strong: 1.7, sadness: 3.8}
ごっちゃ: {complex: 4.6, vague: 4.1, stability: 1.7}
ぞろり: {light: 2, complex: 3.8, energetic: 1.9, soft: 3.8}
ぐじゃぐじゃ: {complex: 4.7, soft: 3.9, vague: 4.1, strong: 3.5, stability: 1.5}
ごちょごちょ: {complex: 4.3, vague: 4, strong: 2.1, energetic: 3.3}
こちゃこちゃ: {complex: 4.4, light: 4, strong: 1.9, energetic: 3.5}
じゃかすか: {energetic: 4.5, strong: 4.2, complex: 3.9, soft: 2.2}
ちゃらんぽらん: {stability: 1.5, light: 4.3, vague: 4.2, strong: 1.7, energetic: 3.5}
てんでんばらばら: {complex: 4.5, stability: 1.5, energetic: 3.8, vague: 3.8}
どさくさ: {complex: 4.5, energetic: 4.3, vague: 4.1, stability: 1.5}
とんちんかん: {stability: 1.7, complex: 3.9, vague: 4, light: 4.1, energetic: 3.6}
もしゃくしゃ: {complex: 4.4, soft: 3.7, vague: 3.9, energetic: 3.5, anger: 3.8}
やたらめったら: {complex: 4.5, energetic: 4.5, strong: 4.2, stability: 1.4}

# Light and colour
きらきら: {bright: 4.8, light: 4.4, energetic: 4.2, delight: 4.4, complex: 3.9, strong: 2.7, soft: 2.5}
ぴかぴか: {bright: 4.8, energetic: 4.2, vague: 1.5, soft: 2, strong: 3.9, delight: 4.1}
ぎらぎら: {bright: 4.7, strong: 4.7, energetic: 4.5, warm: 4.3, soft: 1.5}
ちかちか: {bright: 4.5, energetic: 4.3, light: 4.2, soft: 1.8, stability: 1.8}
きらり: {bright: 4.7, light: 4.5, vague: 1.7, energetic: 3.8, soft: 2.2}
どんより: {bright: 1.3, light: 1.5, energetic: 1.2, vague: 4.3, sadness: 4.3, strong: 2.1}
ぴかり: {bright: 4.8, vague: 1.5, energetic: 4, light: 4.2, soft: 2.1}
ぎらり: {bright: 4.4, strong: 4.5, soft: 1.3, terror: 3.9, vague: 1.5}
てかてか: {bright: 4.5, soft: 3.5, complex: 1.7, strong: 3.6, refreshing: 1.9}
てらてら: {bright: 4.2, soft: 3.8, refreshing: 1.7, eerie: 3.7}
ちらちら: {light: 4.5, bright: 4, strong: 1.7, vague: 3.9, energetic: 3.5}
あかあか: {bright: 4.7, warm: 4.7, strong: 4.2, energetic: 3.8}
さんさん: {bright: 4.8, warm: 4.5, energetic: 4, delight: 4.3, refreshing: 4.2}
らんらん: {bright: 4.5, energetic: 4.5, delight: 4.4, strong: 3.8}
しらじら: {bright: 4.1, warm: 1.7, vague: 4, energetic: 1.5, strong: 1.7}
くろぐろ: {bright: 1.2, strong: 4.3, light: 1.5, vague: 1.9, also: [黒々]}
ぽっと: {warm: 4.3, bright: 4.2, soft: 4.3, strong: 1.7, light: 4.2}
とっぷり: {bright: 1.2, energetic: 1.4, light: 1.9, stability: 3.9}
あおあお: {refreshing: 4.5, bright: 4.2, warm: 2.1, energetic: 3.8, strong: 3.6}
ぎんぎら: {bright: 4.7, strong: 4.5, energetic: 4.4, soft: 1.7, complex: 4.1}
ぎんぎん: {strong: 4.6, energetic: 4.7, bright: 4.3, soft: 1.5}
しろじろ: {bright: 4.5, warm: 1.9, complex: 1.6, energetic: 1.9}

# Heat, cold and weather
ぽかぽか: {warm: 4.8, soft: 4.4, bright: 4.3, stability: 4.5, energetic: 2.1, strong: 2}
ほかほか: {warm: 4.8, soft: 4.4, stability: 4.3, strong: 2.3, energetic: 2.5}
ひんやり: {warm: 1.3, refreshing: 4.4, energetic: 1.7, strong: 2.1}
ざあざあ: {strong: 4.4, energetic: 4.3, complex: 3.9, warm: 1.9, soft: 2.1}
しとしと: {energetic: 1.4, strong: 1.5, soft: 4.2, sadness: 4, warm: 2, bright: 1.9}
そよそよ: {refreshing: 4.7, strong: 1.3, light: 4.7, soft: 4.5, energetic: 1.7, stability: 4.4}
ぬくぬく: {warm: 4.8, soft: 4.6, stability: 4.7, energetic: 1.5, strong: 1.8}
ほくほく: {warm: 4.6, soft: 4.3, delight: 4.3, energetic: 3, strong: 2.3}
ほっこり: {warm: 4.7, stability: 4.7, soft: 4.6, energetic: 1.6, strong: 1.7, delight: 4}
あつあつ: {warm: 4.8, strong: 4, energetic: 4}
こんがり: {warm: 4.5, soft: 2.3, delight: 3.8, bright: 3.6}
むしむし: {warm: 4.5, refreshing: 1.2, light: 1.9, energetic: 1.8}
むんむん: {warm: 4.6, refreshing: 1.2, strong: 4.1, light: 1.9, energetic: 3.7}
むわっと: {warm: 4.4, refreshing: 1.2, vague: 4.2, light: 2.1, soft: 3.8}
じりじり: {warm: 4.5, strong: 4, anger: 3.9, soft: 1.9, energetic: 3.3}
かっかと: {warm: 4.7, anger: 4.5, energetic: 4.4, strong: 4.3}
ひえびえ: {warm: 1.2, energetic: 1.5, bright: 2, sadness: 3.9, soft: 2, also: [冷え冷え]}
ひやり: {warm: 1.3, terror: 4.1, soft: 2.1, energetic: 2.7, stability: 1.9}
きんきん: {soft: 1.2, warm: 1.4, light: 4.3, bright: 4.3, strong: 4.2, energetic: 4.2}
しんしん: {energetic: 1.2, warm: 1.3, strong: 1.7, stability: 4.1, soft: 3.9}
さむざむ: {warm: 1.2, sadness: 4.2, bright: 1.8, energetic: 1.5, strong: 1.8}
ぽつり: {light: 4.3, strong: 1.5, energetic: 1.5, sadness: 4, complex: 1.5}
ざんざん: {strong: 4.6, energetic: 4.5, light: 1.9, warm: 1.9}
しょぼしょぼ: {strong: 1.3, energetic: 1.3, sadness: 4.1, bright: 1.9, vague: 4}
びゅうびゅう: {strong: 4.5, energetic: 4.6, warm: 1.5, soft: 2}
ぴゅうぴゅう: {warm: 1.5, energetic: 4.3, light: 4.3, strong: 3.5, soft: 2.1}
ひゅうひゅう: {warm: 1.5, light: 4.3, energetic: 3.7, eerie: 3.9, strong: 2.4}
ごうごう: {strong: 4.8, light: 1.4, energetic: 4.5, bright: 1.9, terror: 3.8}
さわさわ: {refreshing: 4.5, light: 4.4, soft: 4.3, strong: 1.7, energetic: 2.2}
さやさや: {refreshing: 4.6, light: 4.5, soft: 4.3, strong: 1.5, energetic: 1.8}
うらうら: {warm: 4.5, bright: 4.4, stability: 4.6, soft: 4.5, energetic: 1.5, strong: 1.7}
どしゃどしゃ: {strong: 4.5, energetic: 4.4, light: 1.7, complex: 4}
ひゅるひゅる: {light: 4.5, energetic: 4, warm: 1.9, strong: 2, soft: 3.7}
ひょうひょう: {light: 4.4, vague: 3.9, energetic: 2.2, strong: 2.1, stability: 4.1}
びょうびょう: {strong: 4.3, warm: 1.5, energetic: 4.2, sadness: 3.9, soft: 2}

# Swaying, spinning and trembling
ゆらゆら: {soft: 4.3, energetic: 1.8, vague: 4.2, strong: 1.6, light: 4.1, stability: 2.1}
ひらひら: {light: 4.8, soft: 4.3, strong: 1.5, energetic: 3.3}
くるくる: {energetic: 4.2, light: 4.4, soft: 4.1, strong: 2.1, delight: 3.9}
ぐるぐる: {energetic: 4.2, complex: 4.2, soft: 3.9, strong: 3.8, stability: 1.9}
ころころ: {light: 4.4, soft: 4.2, energetic: 3.9, complex: 1.6, strong: 1.9}
ごろごろ: {light: 1.4, strong: 4.2, soft: 2.1, bright: 2, energetic: 2.5}
ふらふら: {strong: 1.3, stability: 1.3, vague: 4.2, energetic: 1.7, soft: 3.9}
ぐらぐら: {stability: 1.2, strong: 3.8, energetic: 3.8, light: 2}
ぶるぶる: {energetic: 4, terror: 4, warm: 1.7, strong: 2.3, stability: 1.7}
ゆらり: {soft: 4.3, energetic: 1.6, vague: 4.1, strong: 1.7, light: 3.9}
ゆさゆさ: {light: 1.7, strong: 3.9, energetic: 3.7, soft: 3.8}
ゆっさゆっさ: {light: 1.6, strong: 4.1, energetic: 3.8, soft: 3.9}
ひらり: {light: 4.8, energetic: 3.9, soft: 4.1, strong: 1.7, refreshing: 4}
はらり: {light: 4.8, strong: 1.3, soft: 4.3, energetic: 1.7, sadness: 3.8}
ぴらぴら: {light: 4.8, strong: 1.5, energetic: 3.6, soft: 3.7}
びらびら: {light: 4.1, soft: 3.9, complex: 3.9, strong: 2.2}
ぷかぷか: {light: 4.7, soft: 4.4, energetic: 1.8, stability: 4.1, strong: 1.6}
ぷかり: {light: 4.7, soft: 4.3, energetic: 1.6, strong: 1.6, complex: 1.7}
ぶらぶら: {energetic: 1.8, soft: 3.9, strong: 1.9, stability: 2.3, vague: 3.8}
ぷらぷら: {light: 4.3, energetic: 2, strong: 1.6, soft: 4}
ぶらり: {energetic: 1.7, light: 3.9, soft: 3.9, strong: 2, stability: 3.8}
ぶらんぶらん: {soft: 4, light: 2.2, energetic: 2.4, stability: 1.9}
ふらり: {light: 4.3, vague: 4.1, energetic: 1.8, strong: 1.6, soft: 3.9}
くるり: {light: 4.4, energetic: 3.9, soft: 4.1, complex: 1.7, strong: 2.1}
くるん: {soft: 4.3, light: 4.4, energetic: 3.7, strong: 1.8}
ぐるり: {soft: 4.1, complex: 1.9, strong: 3.7, energetic: 3.6, light: 2.3}
ぐるんぐるん: {energetic: 4.5, strong: 4.3, light: 2, soft: 3.7, stability: 1.7}
くらくら: {stability: 1.3, vague: 4.3, strong: 1.8, energetic: 2.3}
ぐらり: {stability: 1.2, light: 1.8, strong: 4, energetic: 3.5, terror: 3.8}
よろよろ: {strong: 1.2, stability: 1.3, energetic: 1.5, vague: 3.8}
よろり: {strong: 1.4, stability: 1.4, energetic: 1.7}
よたよた: {strong: 1.4, stability: 1.5, energetic: 1.5, light: 2.1}
がくがく: {stability: 1.2, terror: 4.2, energetic: 3.9, soft: 1.7, strong: 2.7}
がくん: {strong: 4, light: 1.8, stability: 1.5, soft: 1.8, energetic: 3.3}
かくん: {light: 4, soft: 2.1, strong: 2, stability: 1.9}
わなわな: {anger: 4.3, terror: 4, energetic: 4, stability: 1.3, strong: 3.6, soft: 2}
ぴくぴく: {light: 4.3, energetic: 3.6, strong: 1.7, stability: 1.9}
ぴくり: {light: 4.3, strong: 1.7, energetic: 3.3, vague: 1.9}
ひくひく: {strong: 1.7, light: 4, energetic: 2.7, stability: 1.8}
ぶるん: {energetic: 4.2, strong: 4, soft: 4, light: 2.2}
ぱたぱた: {light: 4.5, energetic: 4.1, strong: 1.9, soft: 3.5}
はたはた: {light: 4.5, energetic: 3.5, strong: 1.9, refreshing: 4, soft: 3.8}
もぞもぞ: {energetic: 2.3, strong: 1.7, vague: 4, soft: 3.9, eerie: 3.7}
ごそごそ: {vague: 4, energetic: 2.7, strong: 2, bright: 2.1, complex: 3.8}
がさごそ: {complex: 4.1, energetic: 3.6, soft: 2, strong: 2.5}
かさこそ: {light: 4.5, strong: 1.5, energetic: 2.2, soft: 2.2}
うごうご: {eerie: 4.1, soft: 4.1, energetic: 3, complex: 4}
ぽろぽろ: {light: 4.3, sadness: 4.1, strong: 1.6, soft: 3.7, energetic: 2.3}
ぽろり: {light: 4.4, strong: 1.5, sadness: 3.8, soft: 3.8, energetic: 2}
ぼろり: {light: 2.2, strong: 2.1, soft: 2.3, stability: 1.8, energetic: 2}
ほろほろ: {soft: 4.4, light: 4.4, strong: 1.4, sadness: 3.9, energetic: 1.7}
ほろり: {sadness: 4.3, warm: 4.1, soft: 4.3, strong: 1.5, energetic: 1.6}
ずるずる: {light: 1.8, energetic: 1.7, soft: 4, refreshing: 1.6, strong: 2.5}
すとん: {light: 4, complex: 1.5, vague: 1.7, energetic: 2.7, strong: 2.2}
すってんころり: {energetic: 4.2, delight: 4, light: 4.1, stability: 1.5}
がくっと: {stability: 1.5, strong: 3.7, light: 2, soft: 1.8, energetic: 3.3}
ぐらんぐらん: {stability: 1.2, strong: 4.2, light: 1.7, energetic: 4.1}
くねり: {soft: 4.3, complex: 3.7, energetic: 2.3, strong: 2}
ひょこっと: {light: 4.4, energetic: 3.7, strong: 1.7, soft: 3.9}
びくんびくん: {energetic: 4.3, stability: 1.3, strong: 3.7, eerie: 3.9}
でんと: {light: 1.2, strong: 4.5, stability: 4.6, energetic: 1.7}
どっかり: {light: 1.3, strong: 4.3, stability: 4.5, energetic: 1.7}
どっかと: {light: 1.3, strong: 4.5, stability: 4.3, energetic: 2.2}
すっくと: {vague: 1.5, strong: 4, energetic: 3.9, soft: 2, refreshing: 4}
むっくり: {energetic: 2.4, light: 2.1, soft: 4, strong: 3}
むくり: {energetic: 2.3, soft: 4, light: 2.3, eerie: 3.7}
へたへた: {strong: 1.2, energetic: 1.3, soft: 4.3, sadness: 3.7}
うにょうにょ: {soft: 4.5, complex: 4.2, energetic: 3.5, strong: 1.8, eerie: 3.8}
うぞうぞ: {eerie: 4.4, complex: 4.4, energetic: 3.6, bright: 1.7, soft: 3.6}
ぎくぎく: {soft: 1.5, energetic: 3, stability: 1.7, strong: 2.5}
ぎったんばっこん: {energetic: 4, soft: 1.9, strong: 3.7, light: 2.1}
ぐりんぐりん: {energetic: 4.5, strong: 4.3, soft: 3.8, complex: 3.9}
たゆたゆ: {soft: 4.6, energetic: 1.7, vague: 4.1, strong: 1.6}
ひこひこ: {light: 4.3, energetic: 3.5, strong: 1.6, soft: 3.7}
ぷらんぷらん: {soft: 4.2, light: 4.1, strong: 1.5, energetic: 2.1, stability: 1.7}
むぐむぐ: {soft: 4.1, vague: 4, energetic: 2.2, strong: 2}
ゆたゆた: {soft: 4.4, energetic: 1.6, strong: 2, stability: 4.2}
よじよじ: {energetic: 3, strong: 2, complex: 3.9, soft: 3.7}

# Quick and forceful movement
どんどん: {strong: 4.6, energetic: 4.5, light: 1.6, soft: 2.1}
ばたばた: {energetic: 4.6, strong: 3.7, stability: 1.5, complex: 3.9, soft: 2.2}
ぴょんぴょん: {energetic: 4.7, light: 4.7, delight: 4.3, soft: 3.9, strong: 2.2}
さっと: {energetic: 4.3, light: 4.5, strong: 2.4, vague: 1.9, refreshing: 3.9}
ぱっと: {energetic: 4.4, bright: 4.5, light: 4.3, vague: 1.5}
すっと: {light: 4.5, refreshing: 4.3, complex: 1.4, soft: 3.9, strong: 1.9, energetic: 3}
すーっと: {refreshing: 4.5, light: 4.5, soft: 4.2, complex: 1.3, strong: 1.7, energetic: 2.1}
すいすい: {light: 4.5, energetic: 4.1, refreshing: 4.4, soft: 4.1, strong: 2.2}
さっさと: {energetic: 4.4, light: 4.2, vague: 1.8, soft: 2.2}
ささっと: {energetic: 4.3, light: 4.5, strong: 2.1, vague: 1.9}
ざっと: {energetic: 3.9, complex: 2, strong: 3.5, vague: 3.8, soft: 2.2}
しゅっと: {energetic: 4.3, light: 4.4, vague: 1.5, complex: 1.5, soft: 2.1, refreshing: 4.1}
しゅばっと: {energetic: 4.7, light: 4.2, strong: 4, vague: 1.5, soft: 1.8}
ばっと: {energetic: 4.5, strong: 4.2, vague: 1.7, soft: 2.1}
がばっと: {energetic: 4.5, strong: 4.3, light: 2.1, soft: 2.3}
だっと: {energetic: 4.7, strong: 4.1, soft: 2.1}
どっと: {strong: 4.5, energetic: 4.5, light: 1.8, complex: 3.9}
わっと: {energetic: 4.6, strong: 4.2, bright: 4, complex: 3.8}
ぐっと: {strong: 4.5, light: 1.9, soft: 2, energetic: 3.6}
ぐんと: {strong: 4.4, energetic: 4.3, vague: 1.9}
ぐんぐん: {energetic: 4.7, strong: 4.5, bright: 3.9, delight: 3.9}
ぐいぐい: {strong: 4.6, energetic: 4.5, soft: 2, light: 2}
くいっと: {light: 4.2, energetic: 3.8, strong: 2.4, vague: 1.8}
ぎゅっと: {strong: 4.3, warm: 4, light: 2.1, soft: 2.5, energetic: 3.5}
きゅっと: {light: 4.1, vague: 1.7, strong: 3, soft: 2.3, energetic: 3.5}
むぎゅっと: {soft: 4.3, strong: 3.9, warm: 4.2, energetic: 3.3}
ずんずん: {strong: 4.4, light: 1.5, energetic: 4.2, soft: 2.3}
どしどし: {strong: 4.4, energetic: 4.3, light: 1.7, soft: 2.1}
じゃんじゃん: {energetic: 4.7, strong: 4.3, delight: 4.1, bright: 4}
がしがし: {strong: 4.5, energetic: 4.5, soft: 1.5, light: 2}
ごしごし: {strong: 4.1, energetic: 4.2, soft: 1.9}
ぐりぐり: {strong: 4.2, energetic: 3.8, soft: 2.1, light: 2.1}
びしばし: {strong: 4.6, energetic: 4.6, soft: 1.3, vague: 1.5}
びしびし: {strong: 4.5, soft: 1.3, energetic: 4.3, vague: 1.5}
びしっと: {vague: 1.2, strong: 4.4, soft: 1.4, energetic: 4.1}
ぴしっと: {vague: 1.2, soft: 1.5, strong: 3.9, light: 3.9, energetic: 3.7}
ばしばし: {strong: 4.5, energetic: 4.5, soft: 1.6}
めきめき: {energetic: 4.4, strong: 4.3, bright: 3.9, soft: 2.1}
もりもり: {energetic: 4.7, strong: 4.5, delight: 4.1, warm: 3.9, light: 2.1}
すくすく: {energetic: 4.2, bright: 4.3, delight: 4.2, soft: 3.9, refreshing: 4.1}
びゅんびゅん: {energetic: 4.8, strong: 4.3, light: 4, soft: 2.1}
びゅん: {energetic: 4.7, light: 4.2, strong: 4, vague: 1.7, soft: 2.2}
ひゅん: {energetic: 4.5, light: 4.6, strong: 2.4, vague: 1.7}
ぴゅん: {energetic: 4.5, light: 4.7, bright: 4, strong: 2.1}
ひゅっと: {energetic: 4.3, light: 4.5, strong: 2.2, warm: 2.1}
ぶんぶん: {energetic: 4.5, strong: 4.1, light: 2.2, soft: 2.4}
ぴょん: {light: 4.7, energetic: 4.3, delight: 4.1, soft: 3.9, strong: 1.9}
ぴょこぴょこ: {light: 4.6, energetic: 4.2, delight: 4.2, soft: 4, strong: 1.7}
ぴょこん: {light: 4.6, energetic: 3.9, soft: 4, delight: 4, strong: 1.7}
ぽんぽん: {light: 4.5, energetic: 4.2, delight: 4.1, soft: 4, strong: 2.3}
ぽんと: {light: 4.5, energetic: 3.9, soft: 3.8, complex: 1.5, strong: 2.3}
ぽいと: {light: 4.6, energetic: 3.7, strong: 1.9, complex: 1.7}
ひょいと: {light: 4.7, energetic: 3.9, strong: 1.9, soft: 3.7}
ひょいひょい: {light: 4.7, energetic: 4.2, strong: 1.9, delight: 3.8}
ひょっこり: {light: 4.3, soft: 4, energetic: 3.5, delight: 3.9, strong: 1.9}
ひょこひょこ: {light: 4.4, energetic: 3.7, soft: 3.9, strong: 1.7}
ぬっと: {eerie: 4.2, light: 1.9, energetic: 2, terror: 3.8, soft: 3.8}
どたばた: {energetic: 4.7, strong: 4.1, light: 1.9, stability: 1.3, complex: 4.2}
どたどた: {energetic: 4.4, light: 1.6, strong: 4.2, soft: 2.2}
じたばた: {energetic: 4.5, stability: 1.3, complex: 3.9, strong: 2.7}
あたふた: {energetic: 4.4, stability: 1.2, strong: 1.9, complex: 4}
わたわた: {energetic: 4.3, stability: 1.4, strong: 1.7, light: 4}
せかせか: {energetic: 4.4, stability: 1.5, light: 3.9, soft: 2.1, strong: 2.3}
そそくさ: {energetic: 4, light: 4.2, strong: 1.8, stability: 2}
あくせく: {energetic: 4.2, stability: 1.7, light: 2.1, soft: 2.2}
せっせと: {energetic: 4.3, strong: 3.6, stability: 3.8, light: 3.7}
てきぱき: {energetic: 4.5, vague: 1.3, soft: 2, strong: 3.8, refreshing: 4.1}
きびきび: {energetic: 4.5, vague: 1.3, soft: 1.8, strong: 3.9, refreshing: 4.2}
ちゃきちゃき: {energetic: 4.6, bright: 4.3, vague: 1.5, strong: 3.8, soft: 2}
ちょこちょこ: {light: 4.5, energetic: 4.1, strong: 1.6, soft: 3.7}
ちょこまか: {energetic: 4.4, light: 4.5, strong: 1.7, complex: 4}
うろちょろ: {energetic: 4, light: 4.2, stability: 1.7, strong: 1.7}
ちょろちょろ: {light: 4.5, strong: 1.5, energetic: 3.3, soft: 3.9}
ぴちぴち: {energetic: 4.7, bright: 4.3, refreshing: 4.3, soft: 3.8, light: 4.1}
ぴんぴん: {energetic: 4.7, strong: 4.1, bright: 4.1, soft: 2.1}
まっしぐら: {energetic: 4.8, strong: 4.5, complex: 1.4, vague: 1.4}
ひしと: {strong: 4.3, warm: 4, soft: 2.2, energetic: 3.3}
はたと: {vague: 1.6, energetic: 3.3, soft: 2.1, light: 3.8}
ぱっぱと: {energetic: 4.4, light: 4.3, vague: 1.7, strong: 2.5}
とっとと: {energetic: 4.4, light: 4, anger: 3.7, soft: 2.1}
ちゃっちゃと: {energetic: 4.4, light: 4.3, vague: 1.7, refreshing: 3.8}
ずいと: {strong: 4.2, energetic: 3.9, light: 2}
えっさほいさ: {energetic: 4.4, strong: 3.9, bright: 4, warm: 3.9}
がしゃがしゃ: {complex: 4.4, soft: 1.5, energetic: 4.4, strong: 4.2}
がすがす: {strong: 4.3, energetic: 4.3, soft: 1.7, light: 1.9}
がばがば: {light: 2.2, strong: 3.8, energetic: 3.9, vague: 3.9, soft: 3.5}
がぼがぼ: {strong: 4, light: 1.8, energetic: 4, soft: 3.6}
きりきりまい: {energetic: 4.7, stability: 1.4, complex: 4.2, strong: 3.5}
ぎゅんぎゅん: {energetic: 4.8, strong: 4.5, soft: 2, light: 3.5}
くいくい: {energetic: 3.8, light: 4.2, strong: 2.2, soft: 3.6}
ざかざか: {energetic: 4.3, strong: 3.9, soft: 1.9, complex: 3.7}
しゃかりき: {energetic: 4.7, strong: 4.3, warm: 4.2, soft: 2}
しゅんしゅん: {energetic: 4, warm: 4.4, light: 4.2, strong: 2.4}
すたこら: {energetic: 4.5, light: 4.3, strong: 2.3, bright: 3.9}
すたこらさっさ: {energetic: 4.6, light: 4.5, bright: 4.1, strong: 2.2, delight: 3.8}
ずいずい: {strong: 4.3, energetic: 4.2, light: 2.1, soft: 2.3}
ずどずど: {strong: 4.6, light: 1.4, energetic: 4.3, soft: 1.7}
たかたか: {energetic: 4.3, light: 4.3, soft: 2.1, strong: 2.2}
たったか: {energetic: 4.4, light: 4.3, bright: 4, strong: 2.4}
だかだか: {energetic: 4.5, strong: 4.1, soft: 1.8, light: 2.2}
ちゃかちゃか: {energetic: 4.5, light: 4.3, complex: 4, strong: 2.1, stability: 1.7}
てけてけ: {energetic: 4.2, light: 4.3, strong: 1.9, soft: 2.5}
どかすか: {strong: 4.5, energetic: 4.5, soft: 1.7, light: 1.8}
とっとこ: {energetic: 4.2, light: 4.3, bright: 4, strong: 2, soft: 3.7}
どやどや: {energetic: 4.4, strong: 4.2, complex: 4.3, light: 1.9}
ばっさばっさ: {strong: 4.5, energetic: 4.5, soft: 1.8, refreshing: 3.9}
ぱしぱし: {energetic: 4.1, soft: 1.7, light: 4.1, strong: 3.3}
ぴしぴし: {soft: 1.5, strong: 4, energetic: 4, vague: 1.5}
ぴしゃぴしゃ: {energetic: 3.9, light: 4, soft: 2.4, strong: 2.7, warm: 2.1}
ひゅんひゅん: {energetic: 4.7, light: 4.5, soft: 2.1, strong: 3.3}
ぴゅんぴゅん: {energetic: 4.7, light: 4.7, strong: 2.5, bright: 4, soft: 2.3}
ぽいぽい: {light: 4.5, energetic: 4.1, strong: 1.9, soft: 3.6}
ぼすぼす: {soft: 3.9, light: 2, strong: 3.5, energetic: 3.5, vague: 3.9}
わっしょい: {energetic: 4.7, strong: 4.3, delight: 4.5, warm: 4.3, bright: 4.3}
わっせわっせ: {energetic: 4.5, strong: 4, warm: 4.1, bright: 3.9}

# Walking and slow movement
ゆっくり: {energetic: 1.3, stability: 4.5, soft: 4.2, strong: 2.1}
のろのろ: {energetic: 1.2, light: 1.7, strong: 1.7, soft: 3.8}
そっと: {strong: 1.3, soft: 4.5, energetic: 1.4, light: 4.4, stability: 4.1}
じっと: {energetic: 1.2, stability: 4.2, strong: 3.3, soft: 2.3}
うろうろ: {stability: 1.7, energetic: 3.6, vague: 4, strong: 1.9}
のそのそ: {energetic: 1.3, light: 1.6, strong: 2.7, soft: 3.7}
のそり: {energetic: 1.3, light: 1.6, strong: 3.3, vague: 3.7}
のっそり: {energetic: 1.2, light: 1.5, strong: 3.5, soft: 3.6}
のしのし: {light: 1.3, strong: 4.5, energetic: 2.3, soft: 2.3}
のっしのっし: {light: 1.2, strong: 4.6, energetic: 2.4, stability: 4.1}
のこのこ: {energetic: 2.1, strong: 1.8, soft: 3.9, light: 3.7}
もたもた: {energetic: 1.4, strong: 1.7, light: 2, vague: 3.9}
もっさり: {energetic: 1.3, light: 1.8, vague: 4.1, refreshing: 1.5, soft: 3.8}
ぐずぐず: {energetic: 1.3, vague: 4.1, strong: 1.7, bright: 2, soft: 3.9}
だらだら: {energetic: 1.2, strong: 1.5, soft: 4.1, vague: 4, light: 2.1}
だらり: {energetic: 1.2, strong: 1.4, soft: 4.3, light: 2.1}
でれでれ: {soft: 4.5, strong: 1.5, warm: 4.2, delight: 4.1, energetic: 2.1}
じわじわ: {energetic: 1.7, strong: 3.5, vague: 4, warm: 3.7}
じわり: {energetic: 1.6, vague: 4, warm: 3.9, strong: 2.4, soft: 3.8}
じんわり: {warm: 4.4, soft: 4.3, energetic: 1.5, vague: 4, strong: 2.1, stability: 4.2}
じっくり: {energetic: 1.5, stability: 4.5, strong: 3.8, light: 1.9}
そろり: {energetic: 1.4, strong: 1.5, light: 4.2, soft: 4}
そろりそろり: {energetic: 1.3, strong: 1.4, light: 4.1, soft: 3.9, terror: 3.6}
おそるおそる: {terror: 4.3, strong: 1.4, energetic: 1.5, stability: 1.7}
こわごわ: {terror: 4.4, strong: 1.5, energetic: 1.7, stability: 1.7}
こそこそ: {strong: 1.5, bright: 1.8, energetic: 2.1, vague: 3.9, light: 4}
こっそり: {strong: 1.5, energetic: 1.7, bright: 2, light: 4.1, vague: 3.9}
ひっそり: {energetic: 1.2, strong: 1.3, bright: 1.9, sadness: 3.8, stability: 4}
てくてく: {energetic: 3.6, light: 4, stability: 4, strong: 2.3}
とことこ: {light: 4.4, energetic: 3.6, strong: 1.7, soft: 3.9, delight: 3.9}
とてとて: {light: 4.5, strong: 1.5, soft: 4.1, energetic: 3.5}
すたすた: {energetic: 4.1, light: 4.1, vague: 1.7, soft: 2.2}
つかつか: {energetic: 4.1, strong: 4, soft: 1.7, vague: 1.6}
ずかずか: {strong: 4.4, energetic: 4.2, light: 1.8, soft: 1.9, anger: 3.7}
よちよち: {strong: 1.3, soft: 4.3, light: 4.2, energetic: 2.3, warm: 4}
ぞろぞろ: {complex: 4.2, energetic: 2.5, light: 2.2, strong: 3.3}
ぼちぼち: {energetic: 1.8, strong: 2.1, stability: 4, soft: 3.7}
ちびちび: {strong: 1.6, energetic: 1.7, light: 4.1}
のらりくらり: {vague: 4.5, energetic: 1.5, soft: 4.2, strong: 1.8}
ちんたら: {energetic: 1.3, strong: 1.7, vague: 3.8, soft: 3.8}
てれてれ: {energetic: 1.5, strong: 1.6, soft: 4.2, vague: 3.8}
ぬらりくらり: {vague: 4.5, soft: 4.3, energetic: 1.7, strong: 1.9}
のたのた: {energetic: 1.3, light: 1.6, soft: 3.9, strong: 2.4}
のたりのたり: {energetic: 1.3, soft: 4.4, stability: 4.4, light: 2.1, strong: 2}
のったり: {energetic: 1.3, soft: 4.3, light: 1.9, strong: 2.1, stability: 4.2}
のろくさ: {energetic: 1.3, light: 1.8, strong: 1.9, soft: 3.7}
のんべんだらり: {energetic: 1.2, strong: 1.5, soft: 4.3, vague: 4.2}
ほたほた: {soft: 4.3, energetic: 1.7, strong: 1.7, warm: 3.8}
もたくさ: {energetic: 1.5, complex: 3.8, strong: 1.8, light: 2}

# Manner and attitude
おっとり: {soft: 4.5, energetic: 1.3, stability: 4.5, warm: 4.1, strong: 1.7}
はんなり: {soft: 4.5, bright: 4.2, warm: 4, energetic: 1.8, strong: 1.7, stability: 4.2}
しずしず: {energetic: 1.3, stability: 4.4, strong: 1.7, soft: 4.1}
しゃなりしゃなり: {soft: 4.2, energetic: 1.9, light: 4, strong: 2}
なよなよ: {strong: 1.2, soft: 4.5, energetic: 1.6, light: 4.1}
きりっと: {vague: 1.3, soft: 1.6, strong: 4.1, refreshing: 4.3, energetic: 3.8, warm: 2.1}
きりり: {vague: 1.3, soft: 1.5, strong: 4.2, refreshing: 4.3, warm: 2}
しゃきっと: {vague: 1.3, refreshing: 4.5, energetic: 4.3, soft: 1.7, strong: 4}
しゃんと: {vague: 1.5, strong: 3.9, soft: 1.9, stability: 4.2, energetic: 3.7}
ぴんと: {soft: 1.6, vague: 1.4, strong: 3.8, light: 4, complex: 1.5}
りんと: {vague: 1.4, refreshing: 4.4, strong: 4, soft: 1.9, warm: 1.9, stability: 4.2}
さばさば: {refreshing: 4.4, light: 4.2, vague: 1.6, warm: 2.1, energetic: 3.7}
はきはき: {vague: 1.2, energetic: 4.5, bright: 4.3, strong: 3.9, soft: 2.1}
つんと: {warm: 1.6, soft: 1.5, strong: 3.6, anger: 3.7, vague: 1.8}
つんけん: {soft: 1.3, anger: 4.3, warm: 1.6, strong: 3.8}
ねちねち: {refreshing: 1.2, anger: 4, bright: 1.7, light: 1.9, energetic: 2}
くどくど: {light: 1.9, refreshing: 1.4, complex: 4.1, energetic: 2.4}
ちゃらちゃら: {light: 4.7, energetic: 4.2, bright: 4.2, strong: 1.9, stability: 1.8}
ちゃっかり: {light: 4.1, energetic: 3.8, bright: 3.9, delight: 3.8}
へらへら: {light: 4.4, strong: 1.5, soft: 4.1, delight: 3.8, vague: 3.9}
へこへこ: {strong: 1.3, soft: 4, light: 4, energetic: 2.7}
ぺこぺこ: {strong: 1.5, light: 4.3, soft: 3.9, energetic: 3}
ぺこり: {light: 4.3, soft: 4, strong: 1.7, warm: 3.8}
いそいそ: {delight: 4.4, energetic: 4.1, light: 4.3, bright: 4.1}
ほいほい: {light: 4.5, energetic: 4.1, delight: 3.9, strong: 2.1}
しぶしぶ: {energetic: 1.5, light: 1.9, bright: 1.9, anger: 3.7, strong: 2.1}
うっかり: {vague: 4.2, strong: 1.7, light: 4, stability: 1.9}
うかうか: {vague: 4.2, strong: 1.7, light: 4.1, energetic: 2}
のほほん: {stability: 4.7, energetic: 1.3, soft: 4.5, warm: 4.1, strong: 1.6}
のうのう: {stability: 4.3, energetic: 1.5, soft: 3.9, strong: 3}
ぬけぬけ: {strong: 3.9, light: 3.8, anger: 3.7, warm: 2}
しれっと: {warm: 1.9, energetic: 1.9, light: 4, stability: 3.9}
けろり: {light: 4.3, bright: 4, stability: 4.1, refreshing: 4}
けろっと: {light: 4.4, bright: 4.1, stability: 4, energetic: 3.6}
あっけらかん: {bright: 4.3, light: 4.4, complex: 1.6, refreshing: 4.1, stability: 4}
きょとん: {vague: 4.1, energetic: 1.7, strong: 1.7, light: 4.1, soft: 3.9}
ぽかん: {vague: 4.3, energetic: 1.4, strong: 1.6, light: 4.2, complex: 1.6}
あんぐり: {vague: 3.8, energetic: 1.8, strong: 2.2, soft: 3.8, stability: 2}
ぎくしゃく: {soft: 1.5, stability: 1.5, complex: 3.9, energetic: 2.4}
もじもじ: {strong: 1.4, energetic: 2, stability: 1.8, soft: 4, vague: 4}
いちゃいちゃ: {warm: 4.5, delight: 4.4, soft: 4.3, energetic: 3.8}
らぶらぶ: {warm: 4.7, delight: 4.7, soft: 4.5, bright: 4.3, energetic: 3.9}
ちやほや: {warm: 4.2, delight: 4.1, soft: 4.2, bright: 4}
めろめろ: {soft: 4.6, strong: 1.4, warm: 4.3, delight: 4.3, vague: 4}
こつこつ: {soft: 1.7, stability: 4.2, energetic: 2.5, vague: 1.7, strong: 2.5}
ぎりぎり: {strong: 4.1, soft: 1.5, stability: 1.4, energetic: 3.8, terror: 3.7}
すれすれ: {stability: 1.6, light: 4.1, energetic: 3.6, soft: 2.2}
がっつり: {strong: 4.6, light: 1.6, energetic: 4.3}
ざっくり: {complex: 1.8, strong: 3.7, soft: 2.2, vague: 3.8}
ざっくばらん: {bright: 4.1, refreshing: 4.1, light: 4, warm: 4, complex: 1.9}
ばっさり: {strong: 4.3, vague: 1.3, soft: 1.7, energetic: 4, refreshing: 3.9}
めっきり: {strong: 3.7, vague: 1.9, energetic: 1.9}
ひしひし: {strong: 4.1, light: 2, energetic: 2.2, soft: 2.1}
しみじみ: {sadness: 4, energetic: 1.3, warm: 4.1, stability: 4.3, soft: 4.1, strong: 2.2}
つくづく: {light: 2, energetic: 1.6, strong: 3.5, sadness: 3.7}
ずけずけ: {strong: 4.3, soft: 1.5, energetic: 4, warm: 1.9}
おめおめ: {strong: 1.5, sadness: 3.9, bright: 1.9, energetic: 1.7}
まごまご: {stability: 1.5, vague: 4.2, strong: 1.6, energetic: 2.5}
いけいけ: {energetic: 4.8, strong: 4.3, delight: 4.5, bright: 4.4}
のりのり: {delight: 4.8, energetic: 4.8, bright: 4.4, strong: 3.8, light: 4}
のびのび: {stability: 4.5, soft: 4.3, refreshing: 4.3, bright: 4.2, energetic: 3.5, delight: 4.2, also: [伸び伸び]}
おちおち: {stability: 1.7, strong: 1.9, energetic: 2.3, terror: 3.7}
あっぷあっぷ: {stability: 1.2, strong: 1.6, energetic: 4, terror: 4}
きゅうきゅう: {strong: 2, soft: 1.9, stability: 1.7, light: 2.2, sadness: 3.7}
ぼろくそ: {anger: 4.4, strong: 4.4, soft: 1.5, bright: 1.8}
けちょんけちょん: {strong: 4.3, anger: 4, energetic: 4.1, soft: 1.8}
こてんぱん: {strong: 4.6, energetic: 4.3, soft: 1.7}
ほいさっさ: {energetic: 4.4, light: 4.3, delight: 4.2}
えっちらおっちら: {energetic: 1.7, light: 1.7, strong: 2.2}
あけすけ: {vague: 1.3, strong: 3.9, energetic: 3.9, soft: 2.2}
あまあま: {soft: 4.7, warm: 4.4, strong: 1.5, delight: 4.3, energetic: 2.1}
いけしゃあしゃあ: {strong: 4, warm: 1.8, soft: 2.1, energetic: 3.3, anger: 3.7}
うだうだ: {energetic: 1.5, vague: 4.2, strong: 1.7, light: 2, soft: 3.7}
がつんがつん: {strong: 4.7, soft: 1.3, energetic: 4.3, light: 1.5}
きざきざ: {soft: 1.4, complex: 4, light: 3.9, energetic: 3.7, strong: 3.3}
きょときょと: {stability: 1.6, energetic: 3.9, strong: 1.7, light: 4.1}
きょどきょど: {stability: 1.4, strong: 1.5, energetic: 3.8, terror: 3.9}
くさくさ: {bright: 1.7, anger: 3.9, light: 1.9, energetic: 2, sadness: 3.8}
くだくだ: {complex: 4.3, energetic: 1.9, light: 2, vague: 4, strong: 2.2}
ぐうたら: {energetic: 1.2, strong: 1.5, soft: 4.2, light: 2}
けちけち: {warm: 1.7, soft: 1.9, strong: 2, bright: 2, energetic: 2.3}
こせこせ: {energetic: 3.8, complex: 4, strong: 1.7, soft: 2.1, stability: 1.8}
さえざえ: {vague: 1.3, warm: 1.5, bright: 4.3, refreshing: 4.4, soft: 1.9}
しゃあしゃあ: {strong: 3.8, warm: 1.9, soft: 2.3, light: 4, energetic: 3.5}
しらしら: {bright: 4.3, warm: 1.9, vague: 3.9, energetic: 1.7, strong: 1.7}
しんねり: {energetic: 1.5, bright: 1.7, light: 1.9, soft: 3.5, strong: 2.3}
しんねりむっつり: {bright: 1.6, energetic: 1.4, light: 1.7, warm: 1.9, soft: 2.2}
ずぼら: {energetic: 1.5, vague: 4.1, strong: 1.8, soft: 4}
せこせこ: {energetic: 4, strong: 1.7, light: 4, soft: 2.2, stability: 1.9}
たんたん: {energetic: 1.7, complex: 1.5, warm: 2.1, strong: 2.1, stability: 4.3}
ちんちくりん: {light: 4.1, strong: 1.6, soft: 3.9, energetic: 3.3}
つべこべ: {complex: 4.1, energetic: 3.8, soft: 2, anger: 3.8, strong: 2.7}
つけつけ: {soft: 1.5, strong: 4.1, warm: 1.7, energetic: 3.9}
つんでれ: {soft: 2.4, warm: 3.9, energetic: 3.8, complex: 4, strong: 3.5}
なあなあ: {vague: 4.5, soft: 4.2, strong: 1.6, energetic: 1.7}
のめのめ: {strong: 1.9, energetic: 1.7, soft: 3.7, bright: 2.1}
ぶいぶい: {strong: 4.4, energetic: 4.5, soft: 2, bright: 3.9}
へいこら: {strong: 1.4, soft: 4.1, energetic: 2.7, light: 3.9}
へどもど: {stability: 1.5, strong: 1.5, vague: 4.2, energetic: 3.3}
ぽけぽけ: {vague: 4.4, energetic: 1.5, soft: 4.4, strong: 1.5, light: 4.2}
まめまめ: {energetic: 4.2, warm: 4, complex: 3.8, light: 4, strong: 2.4}
みえみえ: {vague: 1.4, light: 4, complex: 1.7, strong: 2.3}
むざむざ: {sadness: 4, strong: 1.7, bright: 1.9, energetic: 1.9}
めためた: {complex: 4.3, strong: 3.9, stability: 1.4, energetic: 3.7}
やすやす: {light: 4.5, soft: 4.2, complex: 1.5, strong: 2.4, stability: 4.2}
らくらく: {light: 4.5, stability: 4.4, soft: 4.3, strong: 2.2, delight: 4}
かるがる: {light: 4.8, energetic: 4, strong: 3.3, soft: 3.8}
りゅうりゅう: {strong: 4.7, light: 1.7, soft: 1.7, energetic: 4}
うすらうすら: {vague: 4.5, strong: 1.5, light: 4.3, energetic: 1.6, soft: 4.1}
こりんこりん: {soft: 1.5, strong: 3.5, energetic: 3.3, light: 3.6}
つよつよ: {strong: 4.7, energetic: 4.2, soft: 2.1, bright: 3.8}
ぬぼーっと: {vague: 4.4, energetic: 1.3, light: 1.9, soft: 4, strong: 2.1}
もっちゃり: {energetic: 1.6, light: 1.8, soft: 4.1, vague: 3.9, strong: 2.2}

# Joy and laughter
わくわく: {delight: 4.8, energetic: 4.6, bright: 4.5, warm: 4.1, light: 4.1, soft: 3.7}
うきうき: {delight: 4.8, energetic: 4.5, light: 4.5, bright: 4.5, soft: 3.9, also: [浮き浮き]}
にこにこ: {delight: 4.7, bright: 4.5, warm: 4.4, soft: 4.4, energetic: 3.8, strong: 2.3}
るんるん: {delight: 4.8, light: 4.6, energetic: 4.5, bright: 4.5, soft: 4.1, strong: 2.3}
いきいき: {energetic: 4.8, bright: 4.5, delight: 4.5, strong: 4.1, refreshing: 4.3, also: [生き生き]}
にっこり: {delight: 4.7, warm: 4.5, bright: 4.5, soft: 4.5, energetic: 3.3, strong: 2.2}
にこり: {delight: 4.4, warm: 4.3, bright: 4.3, soft: 4.3, strong: 2, energetic: 2.4}
にやにや: {delight: 4, eerie: 3.9, bright: 2.3, soft: 4, energetic: 2.4, strong: 2.1}
にやり: {delight: 3.8, eerie: 3.9, bright: 2, strong: 3.6, energetic: 2.3}
にたにた: {eerie: 4.5, bright: 1.9, refreshing: 1.4, soft: 3.8, energetic: 2.2}
にたり: {eerie: 4.4, bright: 1.8, terror: 3.8, energetic: 1.9}
にんまり: {delight: 4.4, warm: 3.8, soft: 4, energetic: 2.3, bright: 3.7}
にっと: {delight: 4.3, bright: 4.2, energetic: 3.7, light: 3.9}
くすくす: {delight: 4.3, light: 4.4, strong: 1.6, soft: 4, energetic: 2.7}
けらけら: {delight: 4.6, light: 4.4, energetic: 4.4, bright: 4.3, strong: 2.7}
げらげら: {delight: 4.7, energetic: 4.7, strong: 4.3, bright: 4.1, light: 2.3}
けたけた: {eerie: 4.2, delight: 4, energetic: 4.2, light: 4.2, soft: 2}
うふふ: {delight: 4.5, soft: 4.3, warm: 4.1, light: 4.2, strong: 1.7}
えへへ: {delight: 4.4, soft: 4.3, warm: 4.2, strong: 1.7, light: 4.1}
あはは: {delight: 4.7, bright: 4.5, energetic: 4.3, light: 4.1}
わはは: {delight: 4.8, energetic: 4.6, strong: 4.3, bright: 4.4, warm: 4.1}
がはは: {delight: 4.6, strong: 4.6, energetic: 4.6, light: 1.9, warm: 4}
きゃっきゃ: {delight: 4.8, energetic: 4.7, light: 4.5, bright: 4.5, strong: 2.4}
きゃぴきゃぴ: {energetic: 4.7, delight: 4.6, bright: 4.6, light: 4.6, strong: 2.3}
わいわい: {delight: 4.7, energetic: 4.7, bright: 4.3, warm: 4.2, complex: 4.1, strong: 3.9}
わちゃわちゃ: {energetic: 4.5, complex: 4.5, delight: 4.4, light: 4}
やんや: {delight: 4.6, energetic: 4.6, strong: 4.1, bright: 4.2}
どんちゃん: {energetic: 4.8, delight: 4.7, strong: 4.4, complex: 4.3}
うはうは: {delight: 4.8, energetic: 4.5, bright: 4.3, strong: 3.8}
うっとり: {delight: 4.3, soft: 4.5, vague: 4.1, energetic: 1.5, warm: 4.2, stability: 4.3, strong: 1.8}
ほれぼれ: {delight: 4.4, warm: 4.2, soft: 4.2, bright: 4.1, energetic: 2.2}
きゅん: {delight: 4.3, warm: 4.3, light: 4.3, soft: 4.1, energetic: 3.7, strong: 2.1}
きゅんきゅん: {delight: 4.5, warm: 4.3, energetic: 4.2, light: 4.3, soft: 4.2, bright: 4.2}
じーん: {warm: 4.3, sadness: 3.9, soft: 4, energetic: 1.7, strong: 3.3}
はればれ: {refreshing: 4.8, bright: 4.7, delight: 4.5, light: 4.4, vague: 1.6, also: [晴れ晴れ]}
すかっと: {refreshing: 4.8, bright: 4.4, light: 4.3, energetic: 4.2, vague: 1.4, delight: 4.3}
うずうず: {energetic: 4.1, stability: 1.7, delight: 3.8, strong: 2.7}
にかっと: {delight: 4.6, bright: 4.6, energetic: 4.2, warm: 4.1}
ふふふ: {delight: 4.2, soft: 4.1, strong: 1.8, eerie: 3.7, energetic: 2.1}
ひひひ: {eerie: 4.4, delight: 3.7, bright: 1.8, light: 4, soft: 2.1}
いひひ: {delight: 4, eerie: 3.9, energetic: 3.7, bright: 2, soft: 2}
うひょうひょ: {delight: 4.6, energetic: 4.5, light: 4.3, bright: 4.3, strong: 3}
おほほ: {delight: 4.3, light: 4.3, bright: 4.2, soft: 4, energetic: 3.5}
かんらかんら: {delight: 4.5, strong: 4.3, bright: 4.4, energetic: 4.3, refreshing: 4.1}
くつくつ: {delight: 3.9, strong: 1.7, energetic: 2.4, warm: 3.8, soft: 3.7}
くっくっ: {delight: 3.9, strong: 1.8, energetic: 2.7, soft: 2.5, light: 3.9}
げたげた: {delight: 4.1, strong: 4.3, energetic: 4.4, soft: 1.8, light: 2.1}
でへへ: {delight: 4.3, soft: 4.3, warm: 4, strong: 1.7, energetic: 2.5}
にまにま: {delight: 4.3, soft: 4.3, warm: 4, energetic: 2.2, strong: 1.9}
にへらにへら: {delight: 3.9, soft: 4.3, strong: 1.5, vague: 4, energetic: 2}
むふふ: {delight: 4.3, soft: 4.2, warm: 4, energetic: 2.4, strong: 2}
きゃはは: {delight: 4.7, energetic: 4.6, bright: 4.5, light: 4.4, strong: 3.3}

# Calm, relief and sleep
ほっと: {stability: 4.8, warm: 4.3, soft: 4.3, energetic: 1.5, strong: 1.9}
ほのぼの: {warm: 4.6, stability: 4.7, soft: 4.6, energetic: 1.7, bright: 4.1, strong: 1.7, delight: 4}
のんびり: {stability: 4.7, energetic: 1.2, soft: 4.4, warm: 4, strong: 1.7}
ゆったり: {stability: 4.8, energetic: 1.3, soft: 4.5, warm: 3.9, strong: 2.2}
ぼーっと: {vague: 4.7, energetic: 1.2, strong: 1.5, soft: 4}
しんと: {energetic: 1.2, strong: 1.6, warm: 1.9, complex: 1.5, stability: 4}
すやすや: {stability: 4.8, energetic: 1.2, soft: 4.6, strong: 1.4, warm: 4.1}
まったり: {stability: 4.7, energetic: 1.2, soft: 4.5, warm: 4.3, strong: 1.8}
ゆるり: {stability: 4.6, energetic: 1.3, soft: 4.5, strong: 1.7}
ぐっすり: {stability: 4.8, energetic: 1.2, soft: 4.3, light: 2.1, warm: 4}
うとうと: {energetic: 1.2, vague: 4.5, soft: 4.3, strong: 1.4, stability: 4.3}
うつらうつら: {vague: 4.7, energetic: 1.2, strong: 1.4, soft: 4.2, stability: 3.9}
こっくり: {energetic: 1.5, soft: 4, stability: 4.1, warm: 3.9, light: 2.2}
ぐうぐう: {energetic: 1.7, stability: 4.2, light: 2, strong: 3.5, soft: 3.8}
すうすう: {stability: 4.5, energetic: 1.3, strong: 1.4, light: 4.3, soft: 4.3}
むにゃむにゃ: {vague: 4.6, soft: 4.5, energetic: 1.3, strong: 1.5, stability: 4.1}
しーん: {energetic: 1.2, strong: 1.4, complex: 1.3, warm: 1.8, eerie: 3.8}
ふっと: {light: 4.5, strong: 1.5, soft: 4.2, energetic: 1.9, vague: 3.9}
やれやれ: {energetic: 1.5, stability: 3.9, strong: 1.9, sadness: 3.6}
ぽーっと: {vague: 4.5, warm: 4.3, energetic: 1.4, soft: 4.3, strong: 1.5}
ぽけーっと: {vague: 4.5, energetic: 1.2, light: 4.2, soft: 4.2, strong: 1.4}
くうくう: {stability: 4.5, soft: 4.4, energetic: 1.4, strong: 1.5, light: 4.1}
こくりこくり: {energetic: 1.4, soft: 4.3, stability: 4.3, strong: 1.5, vague: 4.1}
しんかん: {energetic: 1.2, strong: 1.7, warm: 1.9, stability: 4, complex: 1.5}
せいせい: {refreshing: 4.7, stability: 4.4, light: 4.4, bright: 4.3, energetic: 3.3}

# Sadness and weariness
しくしく: {sadness: 4.8, strong: 1.4, energetic: 1.5, bright: 1.7, soft: 3.8}
しょんぼり: {sadness: 4.7, energetic: 1.3, strong: 1.3, bright: 1.7, soft: 3.7}
がっかり: {sadness: 4.5, energetic: 1.4, bright: 1.7, strong: 1.7, light: 2}
しんみり: {sadness: 4.4, energetic: 1.3, strong: 1.7, bright: 2, soft: 4}
ぐったり: {energetic: 1.2, strong: 1.3, light: 1.7, soft: 4, sadness: 3.7}
めそめそ: {sadness: 4.7, strong: 1.2, energetic: 1.5, bright: 1.7, soft: 3.9}
さめざめ: {sadness: 4.8, energetic: 1.5, strong: 1.7, bright: 1.7, warm: 2}
わあわあ: {energetic: 4.6, strong: 4.3, complex: 4, stability: 1.7}
えーん: {sadness: 4.6, energetic: 3.8, strong: 2, soft: 4}
うるうる: {sadness: 4.3, soft: 4.3, warm: 3.9, strong: 1.6, bright: 3.7}
ぐすん: {sadness: 4.5, strong: 1.4, energetic: 1.6, soft: 3.9, bright: 2}
ぐすぐす: {sadness: 4.5, strong: 1.5, energetic: 1.7, bright: 1.9, soft: 3.8}
くすん: {sadness: 4.4, strong: 1.3, light: 4.2, energetic: 1.6, soft: 4}
くよくよ: {sadness: 4.5, strong: 1.4, energetic: 1.5, bright: 1.6, stability: 1.7}
うじうじ: {sadness: 4.2, strong: 1.3, energetic: 1.4, bright: 1.6, refreshing: 1.3}
いじいじ: {sadness: 4.2, strong: 1.3, energetic: 1.5, bright: 1.7}
しゅんと: {sadness: 4.5, strong: 1.3, energetic: 1.3, bright: 1.9, light: 3.8}
しおしお: {sadness: 4.4, strong: 1.2, energetic: 1.3, soft: 4, bright: 1.9}
すごすご: {sadness: 4.3, strong: 1.3, energetic: 1.5, bright: 1.8}
とぼとぼ: {sadness: 4.5, energetic: 1.3, strong: 1.4, bright: 1.7, light: 2.1}
がっくり: {sadness: 4.6, energetic: 1.3, light: 1.7, bright: 1.6, strong: 1.7}
がくり: {sadness: 4.3, energetic: 1.5, light: 1.9, strong: 1.9, bright: 1.8}
ぽつん: {sadness: 4.4, energetic: 1.3, strong: 1.5, complex: 1.3, warm: 1.9, light: 4.1}
ぽつねん: {sadness: 4.4, energetic: 1.2, strong: 1.5, warm: 1.8, complex: 1.4}
うんざり: {energetic: 1.4, anger: 3.9, bright: 1.7, light: 1.7, sadness: 3.8, refreshing: 1.3}
げんなり: {energetic: 1.2, strong: 1.5, bright: 1.7, sadness: 4, refreshing: 1.4}
へとへと: {energetic: 1.2, strong: 1.2, light: 1.9, soft: 3.8}
へろへろ: {strong: 1.2, energetic: 1.3, soft: 4.2, vague: 4, stability: 1.7}
ばてばて: {energetic: 1.2, strong: 1.3, warm: 4, light: 1.9}
よぼよぼ: {strong: 1.2, energetic: 1.2, stability: 1.7, bright: 2}
うつうつ: {sadness: 4.5, bright: 1.3, energetic: 1.2, light: 1.6, vague: 3.9}
もんもん: {bright: 1.7, light: 1.7, sadness: 4.1, vague: 4.2, stability: 1.6}
とほほ: {sadness: 4.3, strong: 1.4, energetic: 1.6, light: 3.8}
こりごり: {bright: 1.9, energetic: 1.7, sadness: 3.8, terror: 3.8, light: 2}
あんあん: {sadness: 4.4, energetic: 4.2, strong: 3.6, soft: 3.7}
えんえん: {sadness: 4.5, energetic: 3.9, strong: 3, soft: 3.8, bright: 2}
おんおん: {sadness: 4.7, strong: 4.2, energetic: 4, light: 1.7, bright: 1.7}
ぐしぐし: {sadness: 4.2, strong: 1.8, energetic: 2.2, soft: 3.8, bright: 2}
ひんひん: {sadness: 4.2, strong: 1.5, light: 4.2, energetic: 2.7}
べそべそ: {sadness: 4.3, strong: 1.5, energetic: 2, soft: 4, bright: 1.9}
よよと: {sadness: 4.6, strong: 1.6, soft: 4.2, energetic: 2, bright: 1.8}
よわよわ: {strong: 1.2, soft: 4.3, energetic: 1.6, light: 4.2}

# Fear, surprise and unease
どきどき: {energetic: 4.4, stability: 1.5, terror: 3.8, warm: 3.9, delight: 3.8, strong: 3.6}
はらはら: {terror: 4.2, stability: 1.3, energetic: 3.9, strong: 2.1, light: 4}
びくびく: {terror: 4.6, strong: 1.4, stability: 1.3, energetic: 3, bright: 2}
ぞっと: {terror: 4.8, eerie: 4.6, warm: 1.3, bright: 1.5, strong: 3.8}
ぞくぞく: {terror: 4.3, eerie: 4.3, warm: 1.5, energetic: 3.9, strong: 3.7}
びっくり: {energetic: 4.5, strong: 4.1, stability: 1.5, terror: 3.7, vague: 1.8}
はっと: {energetic: 4.2, vague: 1.5, strong: 3.7, soft: 2.1, stability: 2}
ざわざわ: {complex: 4.3, stability: 1.7, eerie: 4, vague: 4.1, energetic: 3.9}
どきり: {terror: 4.1, energetic: 4, stability: 1.6, strong: 3.7, soft: 2.1}
どきん: {energetic: 4.2, strong: 3.9, stability: 1.7, terror: 3.7, warm: 3.8}
どくどく: {strong: 4.1, energetic: 4, light: 1.8, warm: 4, terror: 3.9, eerie: 3.9}
どくん: {strong: 4, light: 1.7, terror: 3.9, energetic: 3.5, bright: 2}
とくとく: {light: 4, soft: 4, warm: 3.9, energetic: 2.5, strong: 1.9}
ばくばく: {energetic: 4.5, strong: 4.2, stability: 1.3, terror: 4}
どぎまぎ: {stability: 1.3, energetic: 3.9, strong: 1.8, vague: 3.8, terror: 3.7}
ひやひや: {terror: 4.3, warm: 1.5, stability: 1.3, energetic: 3.5, strong: 2.1}
おどおど: {terror: 4.3, strong: 1.2, stability: 1.4, energetic: 2, bright: 2}
おずおず: {strong: 1.3, terror: 4, energetic: 1.6, soft: 3.9}
おろおろ: {stability: 1.2, strong: 1.3, terror: 4, energetic: 3.3, sadness: 3.8}
おたおた: {stability: 1.3, strong: 1.5, energetic: 3.7, terror: 3.7}
たじたじ: {strong: 1.5, terror: 3.9, stability: 1.6, energetic: 2.2}
そわそわ: {stability: 1.5, energetic: 3.9, light: 4.1, strong: 1.9}
やきもき: {stability: 1.5, anger: 4, energetic: 4, warm: 3.8}
びくり: {terror: 4.4, energetic: 3.8, stability: 1.5, strong: 2.4, soft: 2}
ぎくり: {terror: 4.3, soft: 1.7, stability: 1.5, energetic: 3.6, warm: 1.9}
ぎくっと: {terror: 4.3, soft: 1.7, stability: 1.4, energetic: 3.9, strong: 3.6}
ぞくり: {terror: 4.5, eerie: 4.7, warm: 1.3, bright: 1.7, energetic: 2.4}
ぞわぞわ: {eerie: 4.7, terror: 4.3, warm: 1.7, complex: 3.9, bright: 1.8, refreshing: 1.3}
おどろおどろ: {eerie: 4.8, terror: 4.7, bright: 1.2, light: 1.6, strong: 4.1}
ひゅーどろどろ: {eerie: 4.8, terror: 4.4, bright: 1.3, vague: 4.3, warm: 1.6}
きゃー: {terror: 4.5, energetic: 4.7, light: 4.3, strong: 4.1, bright: 4.1}
ぎゃー: {terror: 4.7, energetic: 4.7, strong: 4.6, soft: 1.5}
ひいひい: {strong: 1.5, terror: 4, energetic: 3.6, sadness: 3.9}
あわあわ: {stability: 1.3, energetic: 4.1, strong: 1.6, terror: 3.8, light: 4}
しどろもどろ: {stability: 1.2, vague: 4.5, strong: 1.5, complex: 4.1}
どよどよ: {complex: 4.2, vague: 4.2, stability: 1.7, light: 1.9, bright: 2}
ぎょぎょ: {terror: 4.1, energetic: 4.3, stability: 1.5, strong: 3.7}
がくぶる: {terror: 4.7, stability: 1.2, strong: 1.7, energetic: 3.8, warm: 1.7}
おっかなびっくり: {terror: 4.1, strong: 1.5, energetic: 2.1, stability: 1.5, soft: 3.6}
きやきや: {terror: 3.9, stability: 1.6, warm: 1.9, strong: 1.9, energetic: 3.3}
ぎょっと: {terror: 4.3, energetic: 4.2, strong: 4, soft: 1.7, stability: 1.5}
ぞぞぞ: {terror: 4.5, eerie: 4.5, warm: 1.5, bright: 1.7, energetic: 3.5}
どっきり: {terror: 3.9, energetic: 4.4, strong: 3.9, stability: 1.5, soft: 2.1}
おじおじ: {terror: 4, strong: 1.4, energetic: 1.8, stability: 1.6, soft: 3.7}

# Anger and irritation
いらいら: {anger: 4.7, soft: 1.6, energetic: 4.2, stability: 1.3, strong: 3.9, bright: 2.1, also: [苛々]}
むかむか: {anger: 4.7, energetic: 3.8, strong: 3.9, bright: 1.8, warm: 3.9, light: 2}
かんかん: {anger: 4.6, soft: 1.3, strong: 4.5, energetic: 4.5, warm: 4.3}
ぷんぷん: {anger: 4.5, energetic: 4.2, strong: 3.6, warm: 3.8}
むっと: {anger: 4.3, bright: 1.9, soft: 2, strong: 3.6, energetic: 2.4}
むすっと: {anger: 4.2, bright: 1.7, energetic: 1.7, soft: 2, light: 2}
ぶすっと: {anger: 4.2, bright: 1.7, light: 1.9, energetic: 1.8, strong: 3.6}
むっつり: {bright: 1.7, energetic: 1.5, anger: 3.8, soft: 2, light: 1.9}
むしゃくしゃ: {anger: 4.7, complex: 4.1, energetic: 4.1, stability: 1.3, strong: 4}
かっと: {anger: 4.8, warm: 4.6, energetic: 4.5, strong: 4.5, soft: 1.7}
かちん: {anger: 4.3, soft: 1.3, vague: 1.5, strong: 3.6, energetic: 3.7}
ぷんすか: {anger: 4.3, energetic: 4.2, light: 4, strong: 2.7}
ぷいと: {anger: 4, warm: 1.9, light: 4.1, energetic: 3.5, soft: 2.2}
ぶーぶー: {anger: 4.2, energetic: 4, strong: 3.5, light: 2}
がみがみ: {anger: 4.7, strong: 4.4, energetic: 4.3, soft: 1.4}
ぴりぴり: {soft: 1.4, anger: 4.1, stability: 1.5, energetic: 4, strong: 3.8}
きりきり: {soft: 1.3, strong: 4, energetic: 3.9, stability: 1.6, light: 3.8}
ぎろり: {anger: 4.4, terror: 4.2, strong: 4.3, soft: 1.6, bright: 1.8}
ぶちっと: {anger: 4.5, strong: 4.3, energetic: 4.2, soft: 1.7, vague: 1.7}
きーきー: {soft: 1.2, light: 4.3, energetic: 4.3, anger: 4.1, strong: 3.9, refreshing: 1.5}
ぎゃーぎゃー: {energetic: 4.7, strong: 4.5, anger: 4.1, soft: 1.5, stability: 1.3}
やいやい: {energetic: 4.3, anger: 4.1, strong: 3.9, soft: 2}
ぶつくさ: {anger: 4.1, bright: 1.9, strong: 2, energetic: 2.1, vague: 3.8}
ぐちぐち: {anger: 4, bright: 1.7, refreshing: 1.3, energetic: 1.9, strong: 2}
ぎゃんぎゃん: {energetic: 4.7, strong: 4.5, anger: 4.3, soft: 1.5, light: 3.7}
ぐぬぬ: {anger: 4.3, strong: 3.9, light: 1.8, energetic: 2.7, soft: 1.9}
けんけん: {soft: 1.5, anger: 4, warm: 1.7, energetic: 3.9, strong: 3.7}
けんけんごうごう: {energetic: 4.7, strong: 4.5, anger: 4.3, complex: 4.5, soft: 1.7}
かんかんがくがく: {energetic: 4.5, strong: 4.3, complex: 4.3, soft: 1.7, anger: 3.8}
ぶすぶす: {bright: 1.7, anger: 3.8, energetic: 2.1, warm: 4, vague: 4, strong: 2.4}
わやわや: {complex: 4.4, energetic: 4.3, vague: 3.9, strong: 3.3}

# Pain and the body
ずきずき: {strong: 4.3, soft: 1.6, energetic: 3.7, bright: 1.8, light: 2}
ひりひり: {soft: 1.7, warm: 4.3, strong: 3.6, energetic: 3.5}
びりびり: {strong: 4.4, energetic: 4.5, soft: 1.5, complex: 3.9}
ずきん: {strong: 4.3, soft: 1.5, energetic: 3.8, light: 2, vague: 1.8}
ちくり: {soft: 1.3, light: 4.3, strong: 2.2, vague: 1.6, energetic: 3}
じんじん: {strong: 3.6, warm: 4.2, energetic: 3, vague: 3.8}
ぴりり: {soft: 1.5, strong: 3.7, light: 4.2, vague: 1.5, warm: 3.8}
むずむず: {energetic: 3.5, stability: 1.8, strong: 1.9, vague: 4, soft: 3.8}
ぜいぜい: {strong: 1.9, energetic: 3, light: 2, soft: 2, stability: 1.6}
はあはあ: {energetic: 3.9, warm: 4.1, strong: 2.3, stability: 1.8}
ふうふう: {warm: 4.2, energetic: 3, strong: 2.2, soft: 3.9}
ごほごほ: {soft: 1.9, strong: 3.7, light: 2, energetic: 3.5, refreshing: 1.5}
げほげほ: {soft: 1.7, strong: 3.9, energetic: 3.9, refreshing: 1.3}
こんこん: {soft: 1.8, light: 4.1, vague: 1.7, strong: 2.3, energetic: 3.3}
はくしょん: {energetic: 4.4, strong: 4.1, soft: 2.3}
くんくん: {light: 4.1, strong: 1.7, energetic: 3, soft: 3.9}
たらたら: {soft: 4, energetic: 1.7, strong: 1.7, refreshing: 1.8}
たらり: {soft: 4, energetic: 1.6, strong: 1.7, warm: 2.1}
こちょこちょ: {light: 4.5, energetic: 3.9, delight: 4.2, soft: 4.1, strong: 1.6}
なでなで: {soft: 4.7, warm: 4.5, stability: 4.5, strong: 1.5, energetic: 1.8}
すりすり: {soft: 4.5, warm: 4.3, strong: 1.7, energetic: 2.3}
もみもみ: {soft: 4.5, warm: 4, strong: 2.5, energetic: 2.5}
むきむき: {strong: 4.8, soft: 1.5, light: 1.7, energetic: 4.3}
むらむら: {warm: 4.3, energetic: 4, strong: 3.9, stability: 1.7}
しょりしょり: {light: 4.2, soft: 2, strong: 1.9, refreshing: 3.9}
きゅるきゅる: {light: 4.2, energetic: 4, soft: 2.1, complex: 3.8}
ひっく: {light: 4.1, strong: 1.8, energetic: 3.3, stability: 1.9}
ちゅっと: {warm: 4.3, soft: 4.3, light: 4.3, delight: 4.3, strong: 1.8}
ぎゅるぎゅる: {energetic: 4.2, strong: 3.8, complex: 4, soft: 2.3, stability: 1.7}
けほけほ: {strong: 1.7, light: 4.2, energetic: 2.5, soft: 2.4}
こほこほ: {strong: 1.6, light: 4, energetic: 2.2, soft: 3.5}
しぱしぱ: {strong: 1.7, light: 4, soft: 2.2, energetic: 2.3, vague: 3.9}
ずきんずきん: {strong: 4.4, soft: 1.5, energetic: 3.9, light: 1.8, stability: 1.5}
ぜえぜえ: {strong: 3.3, energetic: 3.5, soft: 1.9, light: 1.9, stability: 1.6}
びきびき: {soft: 1.3, strong: 4.4, energetic: 4, anger: 4}
ぴきぴき: {soft: 1.4, strong: 3.7, light: 4, energetic: 3.8, anger: 3.9}

# Eating and drinking
ぱくぱく: {energetic: 4.1, light: 4.1, delight: 4, soft: 3.7, strong: 2.4}
ぱくり: {energetic: 3.8, light: 4, strong: 2.7, complex: 1.8}
がつがつ: {energetic: 4.5, strong: 4.4, soft: 1.8, light: 2.1}
がぶがぶ: {energetic: 4.3, strong: 4.3, light: 2}
がぶり: {strong: 4.4, energetic: 4.1, soft: 2, light: 2.1}
ごくごく: {energetic: 4, refreshing: 4.3, strong: 3.7, light: 2.3}
ごくり: {light: 2, strong: 3.3, energetic: 2.2, terror: 3.7, stability: 2}
ごっくん: {light: 2.1, soft: 3.8, strong: 3.3, energetic: 2.7, complex: 1.9}
ぐびぐび: {energetic: 4.1, strong: 3.9, refreshing: 4.1, light: 2.2}
もぐもぐ: {soft: 4.1, energetic: 2.5, warm: 3.9, strong: 2.2, stability: 3.9}
むしゃむしゃ: {energetic: 4, strong: 3.7, soft: 3.3, delight: 3.8}
ぺろぺろ: {soft: 4.3, light: 4.2, energetic: 3.3, strong: 1.7}
ぺろり: {light: 4.3, soft: 4, energetic: 3.6, delight: 3.9, strong: 2}
べろべろ: {soft: 4.3, vague: 4.2, refreshing: 1.5, strong: 2.4, stability: 1.7}
べろんべろん: {vague: 4.5, soft: 4.3, stability: 1.3, strong: 1.9}
ぐでんぐでん: {vague: 4.5, soft: 4.4, energetic: 1.3, strong: 1.5, light: 1.8}
ちゅうちゅう: {light: 4.4, strong: 1.7, energetic: 3.5, soft: 3.9}
ちゅるちゅる: {soft: 4.3, light: 4.3, energetic: 3.6, strong: 1.8}
くちゃくちゃ: {complex: 4.2, soft: 4, refreshing: 1.4, strong: 2.2}
ぐつぐつ: {warm: 4.7, energetic: 3.8, strong: 3.8, light: 2}
ことこと: {warm: 4.3, energetic: 1.9, stability: 4.3, strong: 1.8, soft: 3.9}
じゅうじゅう: {warm: 4.8, energetic: 4.2, strong: 3.9, delight: 3.9}
じゅわっと: {warm: 4.4, soft: 4.2, energetic: 3.6, delight: 4}
しゅわしゅわ: {refreshing: 4.8, light: 4.7, energetic: 4, bright: 4.3, warm: 1.8, strong: 2}
あむあむ: {soft: 4.5, strong: 1.7, energetic: 2.4, warm: 3.9}
かぷかぷ: {light: 4.3, soft: 4.2, energetic: 3.3, strong: 1.7}
くぴくぴ: {light: 4.3, soft: 4, energetic: 3, strong: 1.7}
こくこく: {soft: 4.1, light: 3.9, energetic: 2.4, strong: 1.8}
ずずず: {light: 2, soft: 2.4, strong: 3.3, energetic: 2.4, vague: 3.8}
ちゅぱちゅぱ: {soft: 4.3, light: 4.1, energetic: 3.3, strong: 1.7}
はぐはぐ: {soft: 4.1, energetic: 3.9, warm: 4, strong: 2.4}
はふはふ: {warm: 4.7, soft: 4.2, energetic: 3.8, strong: 2.1}
はむはむ: {soft: 4.6, strong: 1.5, light: 4.2, energetic: 2.3}
もきゅもきゅ: {soft: 4.5, light: 4, energetic: 2.7, strong: 1.7}

# Talking and looking
ひそひそ: {strong: 1.3, energetic: 1.7, vague: 4.1, light: 4.2, bright: 2.1}
ぼそり: {strong: 1.5, energetic: 1.4, vague: 3.9, bright: 1.9}
もごもご: {vague: 4.6, strong: 1.6, energetic: 1.7, soft: 3.9}
べらべら: {energetic: 4.3, strong: 3.7, light: 3.8, refreshing: 1.8}
ぺちゃくちゃ: {energetic: 4.4, light: 4.3, complex: 4.1, delight: 3.9, strong: 2.4}
がやがや: {energetic: 4.4, complex: 4.5, strong: 3.9, vague: 4}
げーげー: {refreshing: 1.2, strong: 3.8, soft: 2, bright: 1.8}
じろじろ: {strong: 3.8, soft: 1.9, warm: 1.9, eerie: 3.8}
じろり: {strong: 4, soft: 1.7, terror: 3.9, anger: 3.9, warm: 1.8}
まじまじ: {vague: 1.6, strong: 3.7, energetic: 1.8}
しげしげ: {vague: 1.8, energetic: 1.8, strong: 3, stability: 3.8}
きょろきょろ: {energetic: 4, light: 4.1, stability: 1.7, strong: 1.9}
ぎょろぎょろ: {eerie: 4.3, strong: 4.1, energetic: 3.8, terror: 3.9}
ぎょろり: {eerie: 4.2, strong: 4.2, terror: 4, soft: 2.1}
ちらり: {light: 4.5, strong: 1.7, energetic: 3, vague: 3.8}
くりくり: {soft: 4.2, bright: 4.3, complex: 1.6, energetic: 3.9, light: 4.1}
ぱちくり: {light: 4.3, energetic: 3.7, bright: 4, vague: 1.8}
ずらずら: {complex: 4, energetic: 3.6, light: 2.2, strong: 3.3}
とつとつ: {energetic: 1.6, strong: 1.9, soft: 2.1, warm: 3.8}
ぽつりぽつり: {energetic: 1.4, strong: 1.5, light: 4.1, sadness: 3.9}
ぴーちくぱーちく: {energetic: 4.5, light: 4.5, complex: 4.2, bright: 4.1}
ぎらんぎらん: {bright: 4.7, strong: 4.7, energetic: 4.5, soft: 1.5}
きろきろ: {energetic: 3.9, soft: 2, light: 4, vague: 1.7, strong: 2.5}
こしょこしょ: {strong: 1.5, light: 4.4, soft: 4.2, energetic: 2.4}
べちゃくちゃ: {energetic: 4.3, complex: 4.1, strong: 3.6, light: 2.3, soft: 2.7}
ぼしょぼしょ: {strong: 1.5, vague: 4.3, energetic: 1.7, soft: 3.9}
れろれろ: {vague: 4.3, soft: 4.3, strong: 1.6, energetic: 2.5}

# Knocks, blows and breaking
がんがん: {strong: 4.8, energetic: 4.6, soft: 1.3, light: 1.6}
がたがた: {soft: 1.5, stability: 1.3, energetic: 4.1, strong: 3.9, complex: 3.9}
とんとん: {light: 4.3, energetic: 3.7, strong: 2.2, soft: 2.3, complex: 1.7}
ばんばん: {strong: 4.7, energetic: 4.7, soft: 1.7, vague: 1.7}
ぱちぱち: {energetic: 4.3, light: 4.3, soft: 1.8, bright: 4.1, delight: 4}
どん: {strong: 4.6, light: 1.4, energetic: 4.1, soft: 2, vague: 1.8}
どーん: {strong: 4.8, light: 1.2, energetic: 4.2, bright: 2.1, soft: 2.2}
どすん: {light: 1.2, strong: 4.6, soft: 2.2, energetic: 3.5, bright: 2}
どすどす: {light: 1.2, strong: 4.5, energetic: 4, soft: 2.2}
どしん: {light: 1.2, strong: 4.7, soft: 1.9, energetic: 3.6}
ずしん: {light: 1.2, strong: 4.7, bright: 1.7, soft: 1.9, energetic: 2.5}
ずしり: {light: 1.2, strong: 4.4, energetic: 1.7, soft: 2}
ずどん: {strong: 4.8, light: 1.2, energetic: 4.3, soft: 1.7}
どかん: {strong: 4.8, energetic: 4.7, light: 1.4, soft: 1.7}
どかどか: {strong: 4.5, energetic: 4.5, light: 1.5, soft: 1.9}
どさっと: {light: 1.4, strong: 4, soft: 3.5, energetic: 3}
どさり: {light: 1.5, strong: 3.8, energetic: 2.2, soft: 3.6}
どたん: {light: 1.6, strong: 4.2, energetic: 4, soft: 2.1}
ばたん: {strong: 4.2, light: 1.9, soft: 1.7, energetic: 3.9, vague: 1.7}
ばたり: {light: 2, strong: 3.5, energetic: 2.2, soft: 2.2}
ばったり: {strong: 3.6, energetic: 3.3, vague: 1.8, stability: 1.9}
ぱたん: {light: 4.3, strong: 2.1, soft: 2.4, complex: 1.7, energetic: 2.4}
ぱたり: {light: 4.3, strong: 1.7, energetic: 1.7, complex: 1.7}
ぱったり: {energetic: 1.5, vague: 1.7, strong: 2, complex: 1.7}
ばーん: {strong: 4.8, energetic: 4.7, soft: 1.7, bright: 3.9, vague: 1.7}
ぱーん: {energetic: 4.5, strong: 4.3, bright: 4.3, light: 4.1, vague: 1.4, soft: 1.8}
ばちん: {strong: 4.3, soft: 1.4, energetic: 4.3, vague: 1.4}
ぱちん: {light: 4.3, soft: 1.7, vague: 1.3, energetic: 3.9, strong: 2.7}
ぱちり: {light: 4.3, vague: 1.4, soft: 1.9, energetic: 3.3, strong: 2.2}
ばちばち: {energetic: 4.6, strong: 4.5, soft: 1.3, bright: 4.2, anger: 4}
ぴしゃり: {vague: 1.2, strong: 4.1, soft: 1.5, warm: 1.9, energetic: 3.9}
ぴしり: {soft: 1.4, vague: 1.3, strong: 3.7, light: 4, warm: 1.9}
ぺちぺち: {light: 4.4, strong: 1.7, soft: 3.8, energetic: 3.6}
ぺしぺし: {light: 4.3, strong: 1.9, energetic: 3.8, soft: 2.5}
ぺたん: {light: 4.1, soft: 4, strong: 1.7, complex: 1.6, energetic: 2}
ぺったん: {soft: 4.3, energetic: 3.6, delight: 3.9, strong: 2.4}
かたかた: {light: 4.2, soft: 1.7, energetic: 3.7, strong: 2}
かたん: {light: 4.1, soft: 1.8, strong: 2.1, vague: 1.7, energetic: 2.4}
がたん: {strong: 4.1, light: 1.7, soft: 1.5, energetic: 3.8}
がたんごとん: {light: 1.7, energetic: 3.6, soft: 1.9, strong: 3.8, stability: 4}
がたごと: {light: 1.9, soft: 1.8, energetic: 3.7, complex: 3.8, strong: 3.6}
がたぴし: {soft: 1.6, stability: 1.4, complex: 4, strong: 2.4}
ことん: {light: 4.2, strong: 1.7, soft: 2.4, energetic: 1.9, complex: 1.6}
ごとごと: {light: 1.7, soft: 1.9, strong: 3.7, energetic: 3.3}
ごとん: {light: 1.5, strong: 3.9, soft: 1.8, energetic: 2.4}
こつん: {soft: 1.7, light: 4.2, strong: 2, vague: 1.7, energetic: 2.5}
ごつん: {soft: 1.3, strong: 4.3, light: 1.7, energetic: 3.7}
ごちん: {soft: 1.2, strong: 4.2, energetic: 3.8, light: 2}
がつん: {strong: 4.8, soft: 1.2, energetic: 4.4, light: 1.6, vague: 1.5}
かつかつ: {soft: 1.3, vague: 1.5, energetic: 3.7, warm: 1.9, strong: 3.3}
かつん: {soft: 1.3, vague: 1.4, light: 4, warm: 1.9, strong: 2.7}
かちっと: {soft: 1.3, vague: 1.2, light: 4, complex: 1.5, strong: 3}
かちり: {soft: 1.4, vague: 1.2, light: 4.1, complex: 1.6, energetic: 2.3}
かちゃかちゃ: {soft: 1.6, light: 4.3, complex: 4.1, energetic: 3.9, strong: 2.2}
かちゃり: {soft: 1.7, light: 4.2, vague: 1.6, strong: 2.1, energetic: 2.4}
がちゃがちゃ: {complex: 4.6, soft: 1.4, energetic: 4.4, strong: 4, stability: 1.6}
がちゃん: {soft: 1.3, strong: 4.3, energetic: 4.2, complex: 3.9, light: 2.1}
がちゃり: {soft: 1.5, strong: 3.7, light: 2.1, vague: 1.7}
がしゃん: {soft: 1.2, strong: 4.5, energetic: 4.5, complex: 4.3}
がっしゃーん: {strong: 4.8, energetic: 4.7, soft: 1.2, complex: 4.5, stability: 1.3}
ぱりん: {soft: 1.3, light: 4.4, bright: 4.3, vague: 1.4, energetic: 4, warm: 1.9}
ばきばき: {soft: 1.2, strong: 4.6, energetic: 4.4, complex: 4}
ぽきぽき: {soft: 1.7, light: 4.3, energetic: 3.7, strong: 2.1}
ぽきり: {soft: 1.7, light: 4.3, vague: 1.5, strong: 2.1}
ぽっきり: {soft: 1.7, vague: 1.4, light: 4, complex: 1.6}
ぼきぼき: {soft: 1.3, strong: 4.3, light: 1.9, energetic: 4}
ぱきぱき: {soft: 1.4, vague: 1.3, light: 4.2, energetic: 4.1, strong: 3.5}
べきべき: {soft: 1.3, strong: 4.4, energetic: 4.2, light: 2}
みしみし: {soft: 1.7, stability: 1.6, eerie: 4, light: 1.9, strong: 3.5}
めりめり: {strong: 4.4, soft: 1.6, light: 1.8, stability: 1.5, energetic: 3.8}
べりべり: {strong: 4.1, energetic: 4.2, soft: 1.7, complex: 3.8}
ぷちぷち: {light: 4.5, energetic: 3.8, strong: 1.7, delight: 3.9, soft: 3.6}
ぶちぶち: {strong: 3.9, energetic: 3.9, soft: 2, anger: 3.8}
ぷつん: {light: 4.3, vague: 1.6, strong: 2, complex: 1.6, soft: 2.2}
ぷっつり: {vague: 1.5, complex: 1.6, energetic: 1.9, soft: 2.1}
ぷつぷつ: {light: 4.3, complex: 3.8, strong: 1.7, energetic: 2.5}
ぐさり: {soft: 1.3, strong: 4.5, vague: 1.5, terror: 4, sadness: 3.8}
ぐさっと: {soft: 1.2, strong: 4.5, energetic: 4.1, vague: 1.5, terror: 3.9}
ぶすり: {soft: 1.6, strong: 4.1, light: 2.1, terror: 3.8}
ずぶずぶ: {light: 1.5, soft: 4.2, bright: 1.7, energetic: 1.8}
すぱっと: {vague: 1.2, soft: 1.5, energetic: 4.3, refreshing: 4.3, light: 4.1, strong: 4}
すぱすぱ: {vague: 1.3, energetic: 4.2, light: 4.2, soft: 1.7}
すっぱり: {vague: 1.3, refreshing: 4.3, soft: 1.8, strong: 3.8}
ずばっと: {strong: 4.5, vague: 1.2, energetic: 4.5, soft: 1.4}
ちょきちょき: {light: 4.3, soft: 1.9, energetic: 3.8, vague: 1.7, strong: 2.1}
じょきじょき: {soft: 1.7, strong: 3.8, energetic: 3.9, light: 2.3}
ぎこぎこ: {soft: 1.6, energetic: 3.7, strong: 3.6, complex: 3.7}
ぎいぎい: {soft: 1.5, eerie: 4.2, strong: 3.5, refreshing: 1.5}
きゅっきゅっ: {light: 4.3, energetic: 3.9, refreshing: 4, bright: 4, soft: 2.4}
ぼかぼか: {strong: 4.3, energetic: 4.3, light: 2, anger: 4}
ぽかり: {light: 4.1, soft: 3.6, strong: 2.3, energetic: 3.3, complex: 1.8}
ぽくぽく: {light: 4, soft: 3.7, stability: 4.2, energetic: 2.2, strong: 2, warm: 3.8}
ぺこん: {light: 4.3, strong: 1.7, soft: 3.7, energetic: 2.4}
べこべこ: {strong: 1.9, soft: 3.6, complex: 3.8, light: 2.3, stability: 1.8}
ちょんちょん: {light: 4.7, strong: 1.4, energetic: 3.3, soft: 3.7}
すぽっと: {light: 4.3, soft: 3.9, complex: 1.6, energetic: 3.6, vague: 1.8}
すぽん: {light: 4.4, energetic: 4, soft: 3.8, delight: 3.9, complex: 1.6}
かぽかぽ: {light: 4.2, energetic: 3.5, soft: 2.7, delight: 3.8, strong: 2.1}
ぱかぱか: {light: 4.3, energetic: 4, delight: 3.9, soft: 2.4}
ぱかっと: {light: 4.2, vague: 1.7, energetic: 3.7, complex: 1.7}
ばさり: {light: 2.3, strong: 3.7, energetic: 3.3, soft: 3.5, complex: 2}
ざっくざっく: {strong: 4.2, energetic: 4.3, soft: 1.8, delight: 3.9}
ざざっと: {energetic: 4.1, strong: 3.8, complex: 3.9, soft: 2}
じゃきじゃき: {soft: 1.3, strong: 4.1, energetic: 4.2, vague: 1.6}
どんと: {strong: 4.6, light: 1.5, stability: 4.3, energetic: 3.8}
ぼんぼん: {light: 1.9, strong: 4, energetic: 3.9, soft: 3.7}
ばかすか: {energetic: 4.6, strong: 4.4, soft: 1.9}
ぽかすか: {energetic: 4.3, light: 4.1, strong: 2.7, anger: 3.8}
かこん: {soft: 1.8, light: 4, energetic: 3, strong: 2.4, vague: 1.6}
がこん: {soft: 1.5, light: 1.7, strong: 4.2, energetic: 3.5}
がちんこ: {strong: 4.6, soft: 1.4, energetic: 4.4, warm: 4}
がらんがらん: {strong: 4.2, soft: 1.7, energetic: 4, complex: 3.9, light: 2.2}
きこきこ: {soft: 1.9, light: 4.1, energetic: 3, strong: 1.9}
ぐきぐき: {soft: 1.5, strong: 4, energetic: 3.5, stability: 1.6}
ぐさぐさ: {soft: 1.3, strong: 4.5, energetic: 4.2, terror: 3.9}
ごすごす: {strong: 4.3, light: 1.7, soft: 1.7, energetic: 3.7}
ごんごん: {strong: 4.4, light: 1.5, soft: 1.5, energetic: 3.8}
ずしずし: {light: 1.3, strong: 4.5, energetic: 2.3, soft: 2}
とすとす: {light: 3.9, soft: 3.7, strong: 2, energetic: 3}
どすんどすん: {light: 1.2, strong: 4.7, energetic: 3.6, soft: 2.1}
とんかん: {soft: 1.5, energetic: 4.1, strong: 3.6, bright: 3.9}
とんてんかん: {soft: 1.6, energetic: 4.2, bright: 4.1, light: 3.9, strong: 3.3}
ばこばこ: {strong: 4.3, energetic: 4.3, soft: 1.8, light: 2}
ばすばす: {strong: 4.1, energetic: 4.2, soft: 2.2, light: 2.3}
べしべし: {strong: 3.9, energetic: 4.1, soft: 2.1, light: 2.4}
ぺきぺき: {soft: 1.7, light: 4.3, strong: 2.1, energetic: 3.5}
めしめし: {soft: 1.7, strong: 4, light: 1.8, energetic: 2.3, stability: 1.7}

# Water, air and fire
ぽたぽた: {light: 4.1, energetic: 1.9, strong: 1.7, soft: 3.9, warm: 2.1}
ぽたり: {light: 4.1, energetic: 1.6, strong: 1.5, soft: 3.9, complex: 1.6}
ぼたぼた: {light: 1.8, strong: 3.5, soft: 3.8, energetic: 2.5, refreshing: 1.7}
ぽとり: {light: 4.2, strong: 1.5, energetic: 1.7, soft: 3.8, complex: 1.5}
ぽとん: {light: 4.1, strong: 1.7, soft: 3.9, energetic: 2, complex: 1.5}
ぼとり: {light: 1.8, soft: 3.8, energetic: 1.9, eerie: 3.8, strong: 2.7}
ぽちゃん: {light: 4.2, soft: 4.2, warm: 2, strong: 1.8, refreshing: 4}
ぽちゃぽちゃ: {soft: 4.5, light: 3.9, strong: 1.8, energetic: 3}
ぼちゃん: {light: 1.9, soft: 3.8, strong: 3.7, energetic: 3.6, warm: 2}
どぼん: {light: 1.5, strong: 4.2, energetic: 3.8, soft: 3.7, warm: 2}
ざぶん: {strong: 4.2, energetic: 4.1, light: 1.9, refreshing: 4.1, warm: 1.9}
ざぶざぶ: {energetic: 4.2, strong: 4, warm: 1.9, refreshing: 4}
ざぶーん: {strong: 4.4, energetic: 4.1, refreshing: 4.3, light: 1.8, warm: 1.8}
じゃぶじゃぶ: {energetic: 4.2, strong: 3.7, refreshing: 4, warm: 2, soft: 3.7}
ちゃぷちゃぷ: {light: 4.3, soft: 4.3, refreshing: 4.1, strong: 1.7, energetic: 3}
ちゃぽん: {light: 4.3, soft: 4.3, strong: 1.7, energetic: 2.1, refreshing: 4}
ばしゃばしゃ: {energetic: 4.5, strong: 3.9, refreshing: 4.1, warm: 1.9, complex: 3.9}
ぱしゃぱしゃ: {light: 4.4, energetic: 4.1, refreshing: 4.3, warm: 2, strong: 2.1}
ぴちゃぴちゃ: {light: 4.3, soft: 4, strong: 1.7, warm: 1.9, energetic: 3}
ぴちょん: {light: 4.5, strong: 1.5, warm: 1.7, vague: 1.7, refreshing: 4}
じゃーじゃー: {strong: 4, energetic: 4.2, warm: 2, complex: 3.6}
どばどば: {strong: 4.5, energetic: 4.4, light: 1.7}
ごぼごぼ: {light: 1.7, soft: 3.8, bright: 1.9, eerie: 3.8, strong: 3.6}
こぽこぽ: {light: 4.2, soft: 4.3, strong: 1.7, energetic: 2.5, stability: 4}
ぶくぶく: {soft: 4.3, energetic: 3.5, light: 2.4, vague: 3.8}
ぷしゅー: {light: 4.3, energetic: 3.9, refreshing: 4.1, vague: 3.8, strong: 3}
しゅーしゅー: {light: 4.1, energetic: 3.8, vague: 3.9, warm: 3.9, strong: 2.7}
めらめら: {warm: 4.8, strong: 4.5, energetic: 4.5, bright: 4.3, anger: 4.2}
ぼうぼう: {warm: 4.6, strong: 4.4, energetic: 4.3, complex: 4}
ちろちろ: {light: 4.5, strong: 1.4, warm: 4.1, bright: 3.8, energetic: 2.3}
ぷすぷす: {strong: 1.5, warm: 4, energetic: 1.9, vague: 3.9}
ぶわっと: {strong: 4.2, energetic: 4.3, soft: 3.9, vague: 3.9}
ざばざば: {energetic: 4.3, strong: 4.2, light: 2.1, warm: 2, soft: 3.3}
じゃばじゃば: {energetic: 4.3, strong: 3.9, warm: 2.1, soft: 3.6, light: 2.4}
しゅるしゅる: {energetic: 4.1, light: 4.3, soft: 4.1, strong: 2}
じょぼじょぼ: {light: 2, soft: 3.9, energetic: 3.5, strong: 2.4}
じょろじょろ: {energetic: 2.5, soft: 3.9, strong: 2, warm: 2.3}
ちゃぽちゃぽ: {soft: 4.3, light: 4, energetic: 3, strong: 1.7, warm: 2.3}
ちょぽちょぽ: {light: 4.3, soft: 4.1, strong: 1.6, energetic: 2.3}
どぶどぶ: {light: 1.6, soft: 3.9, strong: 3.8, bright: 1.8, energetic: 3.3}
どぼどぼ: {light: 1.7, strong: 4, energetic: 3.9, soft: 3.7}
とぷとぷ: {soft: 4.3, energetic: 2.2, strong: 2, light: 2.4}
ぱちゃぱちゃ: {light: 4.3, energetic: 4.1, soft: 3.9, strong: 2, refreshing: 4}
ばちゃばちゃ: {energetic: 4.4, strong: 3.7, soft: 3.5, complex: 3.9, warm: 2.1}
ぶしゅぶしゅ: {energetic: 4.1, strong: 3.7, complex: 3.8, soft: 3.3}
ぼとぼと: {light: 1.7, soft: 3.7, strong: 3.3, energetic: 2.5}
ぽとぽと: {light: 4.1, soft: 4, strong: 1.7, energetic: 2.1}

# Bells, machines and instruments
りんりん: {bright: 4.5, light: 4.5, refreshing: 4.3, soft: 2.1, energetic: 3.8, vague: 1.6}
ちりん: {light: 4.7, refreshing: 4.6, bright: 4.4, strong: 1.5, soft: 2.1, warm: 1.9}
ちりんちりん: {light: 4.7, bright: 4.5, refreshing: 4.4, energetic: 3.8, soft: 2, strong: 1.9}
ちーん: {light: 4.2, sadness: 4, energetic: 1.5, soft: 1.8, vague: 1.7, strong: 1.9}
しゃんしゃん: {bright: 4.5, light: 4.5, delight: 4.3, energetic: 4.2, soft: 2.1}
しゃらしゃら: {light: 4.6, bright: 4.3, refreshing: 4.3, complex: 3.9, strong: 1.7}
ちゃりん: {bright: 4.5, light: 4.3, soft: 1.5, delight: 4.2, vague: 1.5}
じゃらじゃら: {complex: 4.3, soft: 1.5, energetic: 4.1, strong: 3.7, bright: 3.8}
からんころん: {light: 4.3, soft: 2.1, bright: 4, delight: 3.9, warm: 3.8, energetic: 3}
ごーん: {light: 1.3, strong: 4.3, energetic: 1.6, bright: 1.9, stability: 4, soft: 2.2}
かーん: {soft: 1.2, vague: 1.3, bright: 4.3, strong: 4.2, energetic: 4.1}
きーん: {soft: 1.2, warm: 1.4, light: 4.4, bright: 4.3, vague: 1.4, strong: 4}
きんこんかんこん: {bright: 4.3, vague: 1.7, soft: 2.2, energetic: 3.6, stability: 3.9}
ちくたく: {soft: 1.8, vague: 1.5, stability: 4.1, light: 4.1, strong: 1.8, energetic: 2.5}
じりりり: {energetic: 4.6, strong: 4.3, soft: 1.3, stability: 1.5, bright: 3.9}
ぴーぴー: {light: 4.5, energetic: 4, soft: 1.9, bright: 4.1, strong: 2.5}
ぴっと: {light: 4.5, vague: 1.3, bright: 4.2, complex: 1.3, soft: 2}
ぴーぽー: {energetic: 4.3, strong: 4, stability: 1.5, bright: 3.9, terror: 3.8}
ぶーん: {light: 2, vague: 3.9, energetic: 3.5, strong: 3.3, soft: 3.6}
うぃーん: {energetic: 3.7, warm: 1.9, soft: 2.2, complex: 2.1, strong: 3}
がーがー: {strong: 4.2, soft: 1.6, energetic: 4, refreshing: 1.5, light: 2.1}
じーじー: {soft: 1.8, energetic: 2.7, strong: 2.4, refreshing: 1.7, complex: 3.7}
ぶおーん: {strong: 4.5, energetic: 4.5, light: 1.6, soft: 2.3}
ぷっぷー: {light: 4.2, energetic: 4, delight: 4.1, bright: 4}
ぽっぽ: {light: 4.2, soft: 4.1, warm: 4, delight: 4, energetic: 3.5}
どんどこ: {energetic: 4.5, strong: 4.3, light: 1.7, delight: 4.2, warm: 3.9}
どんちゃか: {energetic: 4.7, delight: 4.6, complex: 4.3, strong: 4}
ずんちゃ: {energetic: 4.4, delight: 4.5, strong: 3.7, bright: 4}
しゃかしゃか: {light: 4.5, energetic: 4.3, soft: 2, complex: 3.8, strong: 2.2}
ぴーひゃら: {delight: 4.5, light: 4.5, energetic: 4.3, bright: 4.4}
ぽろん: {soft: 4.3, light: 4.3, warm: 4, strong: 1.7, stability: 4.2, energetic: 2}
ぽろろん: {soft: 4.4, light: 4.4, bright: 4.1, delight: 4, strong: 1.7, stability: 4.1}
べんべん: {soft: 2, energetic: 3.8, strong: 3.7, warm: 3.7}
じゃかじゃか: {energetic: 4.6, delight: 4.3, strong: 4, complex: 4.1, soft: 2}
ぱしゃり: {light: 4.3, vague: 1.5, bright: 4.2, energetic: 3.6, soft: 2.1}
かしゃかしゃ: {light: 4.3, soft: 1.7, energetic: 3.9, complex: 3.8, strong: 2.1}
ぽちっと: {light: 4.4, complex: 1.5, strong: 1.8, soft: 3.7, energetic: 3}
ぽちぽち: {light: 4.4, strong: 1.7, energetic: 2.5, soft: 3.7}
かんからかん: {light: 4.3, soft: 1.6, energetic: 4, bright: 4.1, strong: 2.7}
からころ: {light: 4.3, soft: 2.5, energetic: 3.5, bright: 4, strong: 1.9}
きんこん: {bright: 4.3, soft: 1.9, light: 4.1, energetic: 3.5, strong: 2.5}
じゃらんじゃらん: {complex: 4.2, strong: 4, energetic: 4.1, soft: 1.9, bright: 4}
ずんどこ: {energetic: 4.5, strong: 4.1, light: 1.9, delight: 4.2}
ちゃんちゃか: {energetic: 4.5, delight: 4.3, light: 4.3, bright: 4.3, strong: 2.4}
ちんちろりん: {light: 4.6, bright: 4.1, strong: 1.5, energetic: 2.3, refreshing: 4.1}
ちんどん: {energetic: 4.5, delight: 4.3, complex: 4.2, bright: 4.3, strong: 3.6}
てんつく: {energetic: 4.1, light: 4.2, delight: 4, strong: 2.3}
ぶかぶかどんどん: {energetic: 4.6, strong: 4.3, delight: 4.3, complex: 4.2}
ぷうぷう: {light: 4, soft: 4, energetic: 3.7, strong: 2.1}
ぼろんぼろん: {soft: 4, light: 2.2, warm: 4, energetic: 2.3, strong: 2.5}

# Animal cries
わんわん: {energetic: 4.5, strong: 3.9, warm: 3.9, delight: 3.9}
きゃんきゃん: {light: 4.5, energetic: 4.5, soft: 1.9, strong: 2.4, bright: 4.1}
にゃーにゃー: {soft: 4.3, light: 4.2, warm: 4.1, energetic: 3.6, strong: 1.8}
にゃん: {soft: 4.4, light: 4.4, delight: 4.2, warm: 4.1, strong: 1.7}
もーもー: {light: 1.7, energetic: 1.7, soft: 4.1, warm: 4, stability: 4.1}
めーめー: {soft: 4.2, strong: 1.8, warm: 3.9, light: 3.9}
ひひーん: {energetic: 4.5, strong: 4, bright: 3.9, light: 3.8}
こけこっこー: {energetic: 4.5, bright: 4.5, strong: 3.9, refreshing: 3.9}
ぴよぴよ: {light: 4.8, soft: 4.3, bright: 4.3, strong: 1.3, delight: 4.2, energetic: 3.7}
ちゅんちゅん: {light: 4.7, bright: 4.3, refreshing: 4.4, energetic: 3.8, strong: 1.5}
かーかー: {soft: 1.9, bright: 1.9, strong: 3.6, eerie: 3.8, sadness: 3.7}
ほーほー: {bright: 1.8, soft: 4.2, energetic: 1.5, stability: 4, eerie: 3.7}
ほーほけきょ: {refreshing: 4.5, bright: 4.4, light: 4.4, stability: 4.2, warm: 3.9}
けろけろ: {light: 4.3, delight: 4.1, energetic: 3.9, soft: 3.8, strong: 2}
げろげろ: {refreshing: 1.4, light: 2, soft: 2.4, energetic: 3.6, strong: 3.5}
みんみん: {warm: 4.4, energetic: 4.3, strong: 3.9, soft: 1.9, bright: 4.1}
がおー: {strong: 4.7, energetic: 4.4, light: 1.7, anger: 4.1, terror: 3.9}
がるる: {anger: 4.5, strong: 4.3, terror: 4.2, light: 1.7, soft: 1.7}
ちいちい: {light: 4.7, strong: 1.5, energetic: 3.6, bright: 4, soft: 3.7}
ぶひぶひ: {energetic: 3.7, soft: 3.8, light: 2.1, strong: 2.7}
みゃあみゃあ: {soft: 4.4, light: 4.3, strong: 1.7, energetic: 3.5, warm: 3.9}

# Effects in games and videos
どかーん: {strong: 4.8, energetic: 4.8, light: 1.3, soft: 1.7, warm: 4.2}
がーん: {sadness: 4.4, strong: 4.4, light: 1.5, bright: 1.5, soft: 1.7}
ぴこぴこ: {light: 4.5, energetic: 4.3, bright: 4.3, delight: 4.2, soft: 2.3, strong: 2}
きらーん: {bright: 4.8, light: 4.5, energetic: 4.1, vague: 1.5, delight: 4.2, soft: 2.1}
しゃきーん: {soft: 1.2, bright: 4.5, vague: 1.2, strong: 4.3, energetic: 4.4, refreshing: 4.3}
ぴんぽん: {bright: 4.5, light: 4.3, vague: 1.5, delight: 4.2, energetic: 3.9}
じゃーん: {delight: 4.5, bright: 4.5, strong: 4.4, energetic: 4.5, vague: 1.6}
じゃじゃーん: {delight: 4.7, bright: 4.6, energetic: 4.6, strong: 4.4, complex: 3.8}
ででーん: {strong: 4.6, light: 1.5, energetic: 3.9, vague: 1.7, bright: 2.2}
どどーん: {strong: 4.8, light: 1.2, energetic: 4.4, soft: 2}
どどど: {strong: 4.7, energetic: 4.7, light: 1.4, soft: 1.9}
ごごご: {strong: 4.7, light: 1.2, terror: 4.2, bright: 1.5, eerie: 4, energetic: 3.5}
だだだ: {energetic: 4.8, strong: 4.4, soft: 1.6, light: 2.1}
ががが: {strong: 4.5, soft: 1.2, energetic: 4.5, complex: 4}
ずがーん: {strong: 4.8, energetic: 4.7, soft: 1.3, light: 1.3}
ちゅどーん: {strong: 4.7, energetic: 4.7, light: 1.7, delight: 3.9, warm: 4.1}
どっかーん: {strong: 4.8, energetic: 4.8, light: 1.3, warm: 4.3, soft: 1.7}
ぼかーん: {strong: 4.7, energetic: 4.5, light: 1.7, soft: 2.2, warm: 4}
ばきゅーん: {energetic: 4.6, strong: 4.4, soft: 1.5, vague: 1.5, bright: 4}
ずきゅーん: {energetic: 4.5, strong: 4.3, delight: 4.1, warm: 4.1, vague: 1.7}
ぴゅーん: {energetic: 4.4, light: 4.7, bright: 4.1, strong: 2.2, delight: 3.9}
びゅーん: {energetic: 4.7, strong: 4, light: 4, refreshing: 4, soft: 2.4}
ぎゅいーん: {energetic: 4.7, strong: 4.5, soft: 1.6, complex: 3.9}
きゅいーん: {energetic: 4.4, light: 4.3, bright: 4.3, soft: 1.7, strong: 3.8}
かきーん: {soft: 1.2, bright: 4.5, vague: 1.2, energetic: 4.5, strong: 4.3, refreshing: 4.3}
がきーん: {soft: 1.2, strong: 4.6, energetic: 4.4, vague: 1.4, warm: 1.8}
じゃきーん: {soft: 1.2, strong: 4.5, vague: 1.3, energetic: 4.3, bright: 4.1, warm: 1.8}
ざしゅっと: {soft: 1.3, strong: 4.4, energetic: 4.5, vague: 1.5}
ぴきーん: {soft: 1.3, vague: 1.2, warm: 1.5, bright: 4.3, light: 4.2, energetic: 4}
ぴかーん: {bright: 4.8, energetic: 4.3, vague: 1.3, delight: 4.3, strong: 3.9}
きらりん: {bright: 4.8, light: 4.7, delight: 4.5, energetic: 4.1, soft: 3.8, strong: 2}
しゃらーん: {bright: 4.7, light: 4.6, refreshing: 4.4, soft: 3.9, complex: 3.9, strong: 1.9}
ぴこーん: {bright: 4.6, light: 4.4, vague: 1.4, delight: 4.3, energetic: 4.2}
ぴろりん: {light: 4.6, bright: 4.5, delight: 4.5, energetic: 4, soft: 3.8, strong: 1.9}
ぴろぴろ: {light: 4.6, energetic: 4.1, bright: 4.2, delight: 4, complex: 3.8, strong: 1.7}
てってれー: {delight: 4.8, bright: 4.5, energetic: 4.5, light: 4.2}
ぱんぱかぱーん: {delight: 4.8, bright: 4.7, energetic: 4.7, strong: 4.2}
ちゃんちゃん: {delight: 4.3, light: 4.3, bright: 4.1, energetic: 3.7}
ちゃりーん: {bright: 4.6, delight: 4.4, light: 4.3, soft: 1.5, vague: 1.4, energetic: 3.9}
ぴんぽーん: {bright: 4.5, delight: 4.3, light: 4.3, vague: 1.5, energetic: 3.8, soft: 3.6}
ぶっぶー: {bright: 1.9, light: 2, strong: 3.8, sadness: 3.7, soft: 2, vague: 1.7}
ぼよーん: {soft: 4.6, delight: 4.2, energetic: 3.8, light: 2.5, strong: 2.3}
びよーん: {soft: 4.5, delight: 4.1, energetic: 3.8, light: 3.9, stability: 1.9}
ぽわーん: {soft: 4.6, vague: 4.5, light: 4.5, warm: 4, strong: 1.5, energetic: 1.7}
ぽーん: {light: 4.5, soft: 4, energetic: 3.6, bright: 4, complex: 1.5, strong: 2.2}
どろん: {vague: 4.4, eerie: 4, soft: 3.9, light: 3.8, energetic: 3.3}
ずーん: {light: 1.2, bright: 1.3, sadness: 4.4, energetic: 1.3, strong: 3.9}
どよーん: {bright: 1.3, sadness: 4.4, energetic: 1.2, light: 1.5, vague: 4.2}
しょぼーん: {sadness: 4.6, energetic: 1.3, strong: 1.3, bright: 1.7, soft: 3.9}
ずこー: {delight: 4, energetic: 4.1, stability: 1.6, light: 3.8, strong: 3}
ぎゃふん: {strong: 1.8, energetic: 3.7, stability: 1.7, sadness: 3.7, light: 3.8}
きゅぴーん: {bright: 4.7, energetic: 4.3, vague: 1.3, light: 4.4, soft: 1.8}
