# Japanese mimetic words, in hiragana; other spellings and forms come from rules.
# Levels run from 1 (very far from the axis) through 3 (even) to 5 (very close) and are
# model-labelled. The first axis of a word is its main meaning.
# Mild levels are spread further from 3 on loading.

# Soft, fluffy and springy
ふわふわ: {soft: 4.8, light: 4.8, warm: 3.7, vague: 3.7, strong: 1.6, energetic: 2.4}
ふんわり: {soft: 4.8, light: 4.5, warm: 3.9, vague: 3.7, strong: 1.7, energetic: 2}
ふわり: {soft: 4.6, light: 4.8, vague: 3.5, strong: 1.6, energetic: 2.3}
ふかふか: {soft: 4.8, warm: 4.2, light: 3.7, strong: 2.1, energetic: 2.1, stability: 4.2}
もこもこ: {soft: 4.7, warm: 4.2, vague: 3.4, strong: 2.4, energetic: 2.5}
もふもふ: {soft: 4.8, warm: 4.4, light: 3.8, strong: 2, energetic: 2.4}
もちもち: {soft: 4.5, light: 2.5, warm: 3.6, strong: 2.8, energetic: 2.8}
ぷにぷに: {soft: 4.8, complex: 1.9, warm: 3.5, strong: 1.9, energetic: 2.9}
ぷるぷる: {soft: 4.5, light: 3.6, energetic: 3.5, strong: 2}
ふにゃふにゃ: {soft: 4.7, strong: 1.2, energetic: 1.8, vague: 3.8, light: 3.7}
ぐにゃぐにゃ: {soft: 4.5, complex: 3.8, strong: 1.9, vague: 3.6, energetic: 2.5, stability: 1.8}
ふっくら: {soft: 4.7, warm: 4, complex: 1.8, strong: 2.5, energetic: 2.3}
ふさふさ: {soft: 4.4, light: 3.6, warm: 3.7, complex: 3.5, strong: 2.7}
ふよふよ: {soft: 4.6, light: 4.7, vague: 3.8, strong: 1.4, energetic: 2.1}
ふにふに: {soft: 4.8, light: 3.8, strong: 1.5, energetic: 2.4, warm: 3.5}
ふるふる: {soft: 4.3, light: 4.1, strong: 1.6, energetic: 3.1}
ふにゃり: {soft: 4.6, strong: 1.3, energetic: 1.7, vague: 3.6}
ほわほわ: {soft: 4.8, warm: 4.2, light: 4.5, vague: 4.1, strong: 1.5, energetic: 2}
ほんわか: {warm: 4.5, soft: 4.7, stability: 4.5, vague: 3.7, strong: 1.7, energetic: 1.9}
ぽわぽわ: {soft: 4.6, vague: 4.2, light: 4.4, warm: 3.8, strong: 1.5, energetic: 2.2}
ぽよぽよ: {soft: 4.8, light: 3.6, energetic: 3.3, strong: 1.8, delight: 3.7}
ぽよん: {soft: 4.7, energetic: 3.5, light: 3.7, delight: 3.8, strong: 2.1}
ぷよぷよ: {soft: 4.8, strong: 1.9, complex: 1.9, energetic: 2.8, light: 2.8}
ぶよぶよ: {soft: 4.6, light: 2, strong: 2, energetic: 1.8, refreshing: 1.7}
ぷるん: {soft: 4.5, energetic: 3.6, light: 3.7, bright: 3.7, strong: 2.3}
ぷりぷり: {soft: 3.8, energetic: 3.9, strong: 3.3, bright: 3.5}
ぷくぷく: {soft: 4.5, light: 3.7, warm: 3.6, complex: 2, strong: 2.2}
ぷっくり: {soft: 4.4, complex: 1.6, warm: 3.6, strong: 2.5, energetic: 2.6}
もっちり: {soft: 4.5, light: 2.3, warm: 3.6, strong: 3, energetic: 2.3}
むちむち: {soft: 4.2, light: 2.1, strong: 3.5, warm: 3.7, energetic: 3.2}
むっちり: {soft: 4.2, light: 1.9, strong: 3.4, warm: 3.7, energetic: 2.5}
むにむに: {soft: 4.7, strong: 2.1, energetic: 2.6, warm: 3.4}
むにゅむにゅ: {soft: 4.8, strong: 2, vague: 3.5, energetic: 2.5, light: 2.7}
むくむく: {soft: 4.1, energetic: 3.6, strong: 3.4, warm: 3.5}
もくもく: {vague: 4.2, soft: 4.1, strong: 3.2, bright: 2.5, energetic: 3.1}
もさもさ: {soft: 3.7, complex: 3.8, vague: 3.7, energetic: 1.9, light: 2.5}
もじゃもじゃ: {complex: 4.7, soft: 3.5, vague: 3.5, bright: 2.4}
もしゃもしゃ: {complex: 4.3, soft: 3.7, light: 3.6, strong: 2.4}
ぐにゃり: {soft: 4.5, strong: 2, stability: 1.9, energetic: 2.2, complex: 3.4}
ぐにぐに: {soft: 4.3, light: 2.5, strong: 2.9, complex: 3.4}
ぐにょぐにょ: {soft: 4.6, complex: 3.8, eerie: 3.7, strong: 2.1, vague: 3.6}
くにゃくにゃ: {soft: 4.6, strong: 1.5, light: 3.8, complex: 3.5, energetic: 2.3}
くたくた: {energetic: 1.2, strong: 1.3, soft: 4.1, light: 2.5}
しなしな: {soft: 4.2, strong: 1.4, energetic: 1.6, light: 3.6}
しんなり: {soft: 4.3, strong: 1.7, energetic: 1.7}
へなへな: {strong: 1.2, soft: 4.2, energetic: 1.4, light: 3.7}
へにゃへにゃ: {strong: 1.2, soft: 4.6, energetic: 1.6, light: 3.9}
やわやわ: {soft: 4.8, strong: 1.4, energetic: 2, warm: 3.5}
やんわり: {soft: 4.5, strong: 1.7, vague: 3.9, energetic: 2, warm: 3.6}
ゆるゆる: {soft: 4.4, energetic: 1.4, strong: 1.5, vague: 3.7, stability: 3.7}
ゆるふわ: {soft: 4.8, light: 4.4, vague: 3.9, warm: 3.8, strong: 1.5, energetic: 2}
ふわとろ: {soft: 4.8, warm: 4, light: 3.9, strong: 1.7, energetic: 2}
たぷたぷ: {soft: 4.4, light: 2.2, strong: 2.5, energetic: 2.5}
だぶだぶ: {soft: 4, light: 2.3, vague: 3.6, strong: 2.3, energetic: 2.1}
ぶかぶか: {soft: 3.8, vague: 3.5, strong: 2.2, energetic: 2.4, stability: 2.4}
ぶるるん: {energetic: 4.1, strong: 3.8, light: 2.2, soft: 3.4}
うにゃうにゃ: {vague: 4.3, soft: 4.2, strong: 1.7, energetic: 2.2}
くなくな: {soft: 4.4, strong: 1.4, energetic: 1.9, light: 3.6}
くにゅくにゅ: {soft: 4.6, strong: 1.9, energetic: 2.8, complex: 3.3}
ぐにゅぐにゅ: {soft: 4.4, light: 2.3, strong: 2.6, complex: 3.6, energetic: 2.8}
たわたわ: {soft: 4.1, light: 2.3, strong: 2.5, energetic: 2.6}
たぽたぽ: {soft: 4.3, light: 2.2, strong: 2.2, energetic: 2.5}
だぼだぼ: {soft: 4, vague: 3.7, light: 2.4, strong: 2.3, energetic: 2.1}
だぶんだぶん: {soft: 3.9, light: 1.8, strong: 3.2, energetic: 2.9}
ぱふぱふ: {soft: 4.6, light: 4.4, strong: 1.8, energetic: 3.1}
ふがふが: {vague: 4.2, soft: 4, strong: 1.7, energetic: 2.4}
ふくふく: {soft: 4.6, warm: 4.2, strong: 2.2, energetic: 2.3, delight: 3.9}
ふやふや: {soft: 4.6, strong: 1.3, vague: 3.9, energetic: 1.8}
ぶにぶに: {soft: 4.3, light: 2.2, strong: 2.5, energetic: 2.4}
ぶわぶわ: {soft: 4.1, vague: 3.9, strong: 2.6, energetic: 2.7}
ぷわぷわ: {light: 4.7, soft: 4.6, strong: 1.5, energetic: 2.3, vague: 3.6}
ぷりんぷりん: {soft: 4.3, energetic: 3.8, strong: 2.7, bright: 3.7}
ほやほや: {warm: 4.5, soft: 4.5, strong: 1.9, light: 3.9, energetic: 2.8}
ぽてぽて: {soft: 4.3, light: 2.3, energetic: 2.1, strong: 2.2, warm: 3.6}
ぽやぽや: {vague: 4.4, soft: 4.4, strong: 1.5, energetic: 1.7, light: 4.1}
ぼてぼて: {light: 1.7, soft: 3.6, energetic: 1.9, strong: 3}
ぼわぼわ: {vague: 4.5, soft: 4.1, strong: 2.6, energetic: 2.4}
もにゅもにゅ: {soft: 4.7, strong: 2, energetic: 2.6, warm: 3.4}
もよもよ: {vague: 4.4, soft: 4.1, strong: 1.8, energetic: 2.3}

# Hard, rough and spiky
ぎざぎざ: {soft: 1.2, complex: 3.8, strong: 4, energetic: 3.8, vague: 1.9}
とげとげ: {soft: 1.2, complex: 3.9, strong: 4, energetic: 3.7, vague: 1.9, also: [刺々]}
ごつごつ: {soft: 1.2, light: 1.6, strong: 4.4, complex: 3.5, energetic: 3}
ざらざら: {soft: 1.7, complex: 3.7, strong: 3.3, light: 2.6}
かちかち: {soft: 1.2, strong: 3.8, vague: 1.7, warm: 2.3}
がちがち: {soft: 1.2, strong: 4.5, light: 1.8, energetic: 2.7}
かくかく: {soft: 1.3, complex: 2.3, vague: 1.7, strong: 3.4}
ちくちく: {soft: 1.4, light: 3.9, complex: 3.6, strong: 2.7, energetic: 3.3}
でこぼこ: {complex: 4.1, soft: 1.9, strong: 3.4, light: 2.4, stability: 2, also: [凸凹]}
かちこち: {soft: 1.2, warm: 1.6, strong: 3.8, energetic: 1.9}
かちんこちん: {soft: 1.2, warm: 1.4, strong: 4.1, energetic: 1.8, light: 2.3}
こちこち: {soft: 1.2, strong: 3.5, energetic: 2.1, warm: 2.4}
がっちり: {strong: 4.7, soft: 1.4, light: 1.7, stability: 4.4, vague: 1.9}
がっしり: {strong: 4.7, light: 1.4, soft: 1.6, stability: 4.5}
ごわごわ: {soft: 1.7, complex: 3.5, strong: 3.5, light: 2.4, refreshing: 2.1}
ごりごり: {soft: 1.2, strong: 4.5, light: 1.7, energetic: 3.6}
こりこり: {soft: 1.9, energetic: 3.3, light: 3.5, strong: 3}
がりがり: {soft: 1.3, strong: 3.7, energetic: 3.7, complex: 3.5}
がさがさ: {soft: 1.8, complex: 3.8, energetic: 3.4, strong: 3.1, refreshing: 2.1}
ざらり: {soft: 1.9, complex: 3.5, strong: 3.2, eerie: 3.4}
ざくざく: {soft: 1.9, strong: 3.8, energetic: 3.8, complex: 3.5}
じゃりじゃり: {soft: 1.5, complex: 3.9, strong: 3.3, light: 2.6}
じょりじょり: {soft: 1.8, complex: 3.6, strong: 3.1, energetic: 3.1}
いがいが: {soft: 1.4, complex: 3.9, strong: 3.2, refreshing: 1.8}
つんつん: {soft: 1.4, light: 3.6, warm: 2.2, energetic: 3.4, strong: 3.4}
ぎしぎし: {soft: 1.6, strong: 3.4, eerie: 3.6, stability: 2, light: 2.4}
ぎすぎす: {soft: 1.3, warm: 1.8, anger: 3.8, stability: 1.7, strong: 3.3, bright: 2.3}
ぎちぎち: {soft: 1.5, strong: 3.9, complex: 3.7, light: 2.1}
きしきし: {soft: 1.9, light: 3.7, strong: 2.5, eerie: 3.4}
けばけば: {complex: 4.2, bright: 3.9, strong: 3.7, soft: 2.3, energetic: 3.6}
ぼこぼこ: {complex: 3.9, strong: 3.9, light: 2.1, soft: 2.3, energetic: 3.6}
ぶつぶつ: {complex: 3.8, anger: 3.5, bright: 2.2, strong: 2.4, energetic: 2.5}
つぶつぶ: {complex: 3.8, light: 3.8, soft: 3.3, strong: 2.4}
ぽつぽつ: {light: 4, strong: 1.8, energetic: 2.2, complex: 2.7}
ぼつぼつ: {complex: 3.6, soft: 2.6, energetic: 2.2, strong: 2.6, light: 2.6}
しわしわ: {complex: 4.1, strong: 1.8, energetic: 1.8, soft: 3.3}
しわくちゃ: {complex: 4.5, strong: 2, energetic: 2.3, bright: 2.5}
ちりちり: {complex: 4, light: 4.1, warm: 3.8, soft: 2.3, strong: 2.4}
ばさばさ: {soft: 2.3, complex: 3.7, energetic: 3.6, strong: 3.3, light: 3.4}
ぼさぼさ: {complex: 4.1, vague: 3.6, energetic: 2, strong: 2.4, refreshing: 1.9}
がびがび: {soft: 1.6, complex: 3.7, refreshing: 1.6, strong: 2.9}
かきかき: {soft: 1.9, energetic: 3.5, light: 3.7, strong: 2.8}
がきがき: {soft: 1.3, strong: 4.2, energetic: 3.7, complex: 3.6}
がじがじ: {soft: 1.8, strong: 3.7, energetic: 3.6, complex: 3.5}
がちんがちん: {soft: 1.2, strong: 4.6, light: 1.8, energetic: 3.1}
かぴかぴ: {soft: 1.8, light: 3.8, strong: 2.5, energetic: 2}
こきこき: {soft: 1.9, energetic: 3.2, light: 3.6, strong: 2.8}
ごきごき: {soft: 1.5, strong: 4.1, light: 2, energetic: 3.4}
ごちごち: {soft: 1.3, strong: 4, light: 1.9, energetic: 2.4}
こちんこちん: {soft: 1.2, strong: 3.8, warm: 1.9, energetic: 1.9}
ごそりごそり: {light: 2.3, energetic: 2.2, soft: 2.5, eerie: 3.6}
ざりざり: {soft: 1.7, complex: 3.8, strong: 3.4, energetic: 3.1}
ちかりちかり: {bright: 4, light: 4, energetic: 2.8, soft: 2.3}
つくつく: {soft: 2, light: 4, energetic: 3.4, strong: 2.3}
ばきんばきん: {soft: 1.2, strong: 4.6, energetic: 4.1, vague: 1.5}
ぱきんぱきん: {soft: 1.3, light: 3.7, strong: 3.6, energetic: 3.6, vague: 1.5}

# Smooth, dry and crisp
さらさら: {light: 4.4, soft: 4, refreshing: 4.4, strong: 1.9, complex: 2, energetic: 2.8}
つるつる: {soft: 3.9, complex: 1.3, light: 3.7, bright: 3.8, strong: 2.5}
すべすべ: {soft: 4.4, complex: 1.4, light: 3.7, strong: 2, energetic: 2.4}
さくさく: {light: 4.3, soft: 2.4, energetic: 3.8, refreshing: 3.8, strong: 2.8}
ぱりぱり: {soft: 1.8, light: 4.2, energetic: 3.7, vague: 1.8, strong: 3.1}
かさかさ: {light: 4.3, soft: 2.1, strong: 1.9, energetic: 2.6, complex: 3.4}
さらり: {light: 4.4, refreshing: 4.3, soft: 3.8, complex: 1.7, strong: 2.1}
つるり: {soft: 3.9, complex: 1.2, light: 3.9, energetic: 3.3, strong: 2.3}
つるん: {soft: 4.2, complex: 1.2, light: 3.9, bright: 3.7, strong: 2.2}
つやつや: {bright: 4.4, soft: 3.9, complex: 1.8, energetic: 3.3, refreshing: 3.7, also: [艶々]}
するする: {soft: 4.1, light: 4.1, energetic: 3.5, complex: 1.7, strong: 2.2}
するり: {soft: 4, light: 4.3, energetic: 3.4, complex: 1.6, strong: 2.1}
すんなり: {soft: 4, complex: 1.6, light: 3.9, stability: 3.8, strong: 2.3}
すらすら: {light: 4.1, energetic: 3.7, soft: 3.8, complex: 1.9, refreshing: 3.8}
さっくり: {light: 4.2, soft: 2.8, refreshing: 3.8, complex: 2.2, strong: 2.5}
かりかり: {soft: 1.6, light: 3.9, energetic: 3.6, strong: 3.1, vague: 2}
ばりばり: {strong: 4.5, energetic: 4.6, soft: 1.5, complex: 3.5}
ぽりぽり: {soft: 2.1, light: 4, energetic: 3.2, strong: 2.5}
ぼりぼり: {soft: 1.8, strong: 3.6, energetic: 3.3, light: 2.6}
しゃきしゃき: {refreshing: 4.5, energetic: 4.1, soft: 2.1, vague: 1.7, light: 3.8, strong: 3.3}
しゃりしゃり: {soft: 2.1, warm: 1.9, refreshing: 4.1, light: 3.9, complex: 3.4}
しゃくしゃく: {refreshing: 4.2, light: 3.9, soft: 2.4, energetic: 3.4}
ぱさぱさ: {light: 4, soft: 2.4, strong: 1.9, energetic: 2.1, refreshing: 2.1}
ぱらぱら: {light: 4.4, strong: 2, complex: 3.4, soft: 2.5, energetic: 3}
からから: {light: 4.4, soft: 1.9, warm: 3.6, strong: 2.5, energetic: 3.2}
からっと: {refreshing: 4.6, bright: 4.3, light: 4.2, warm: 3.6, vague: 1.9}
からり: {refreshing: 4.5, bright: 4.2, light: 4.3, vague: 1.8, energetic: 3.3}
かすかす: {light: 4.3, strong: 1.4, energetic: 1.9, soft: 2.4}
もそもそ: {energetic: 1.9, strong: 2, vague: 3.6, refreshing: 1.9}
さりさり: {light: 4, soft: 2.6, strong: 2, energetic: 2.6, warm: 2.4}
しゃらりしゃらり: {light: 4.2, soft: 3.8, energetic: 2.2, strong: 1.9, bright: 3.7}
つるんつるん: {soft: 4.3, complex: 1.3, bright: 3.9, energetic: 3.2, strong: 2.4}
ぱすぱす: {light: 4.2, strong: 1.8, soft: 2.6, energetic: 2.4}
ぱそぱそ: {light: 3.8, soft: 2.6, strong: 1.9, energetic: 2.1}
ほこほこ: {warm: 4.5, soft: 4.3, strong: 2.2, energetic: 2.4, stability: 4}
ぽそぽそ: {strong: 1.7, light: 3.8, energetic: 1.9, soft: 2.8}

# Wet, sticky and slimy
どろどろ: {light: 1.5, soft: 3.9, bright: 1.7, vague: 3.9, energetic: 2.1, strong: 3.4, eerie: 3.7}
ねばねば: {soft: 3.9, light: 2.1, energetic: 2, refreshing: 1.3, strong: 3.1}
べたべた: {soft: 3.6, light: 2.2, refreshing: 1.3, energetic: 2.4, warm: 3.4}
ぬるぬる: {soft: 4.2, refreshing: 1.5, energetic: 2.3, eerie: 3.6, strong: 2.3}
とろとろ: {soft: 4.8, warm: 3.9, energetic: 1.7, vague: 3.7, strong: 1.9}
しっとり: {soft: 4.2, energetic: 1.6, stability: 4.2, strong: 2.3, bright: 2.6}
じめじめ: {refreshing: 1.2, bright: 1.7, light: 2.2, energetic: 1.6, soft: 3.5, sadness: 3.6, strong: 2.3}
べとべと: {refreshing: 1.2, light: 2, soft: 3.6, energetic: 2.1, bright: 2.3}
べったり: {light: 1.8, soft: 3.6, strong: 3.5, refreshing: 1.6, energetic: 2}
べっとり: {light: 1.7, refreshing: 1.2, soft: 3.6, bright: 2.1, eerie: 3.6, energetic: 2}
べちゃべちゃ: {soft: 4.1, refreshing: 1.4, light: 2.4, complex: 3.5, strong: 2.6}
べちょべちょ: {soft: 4.2, refreshing: 1.2, light: 2.3, vague: 3.5, strong: 2.5}
ぺたぺた: {light: 3.8, soft: 3.6, strong: 2.1, energetic: 3.1}
ぺとぺと: {soft: 3.7, refreshing: 1.9, strong: 2.1, energetic: 2.4}
ねとねと: {refreshing: 1.2, soft: 3.9, light: 2.1, energetic: 1.8, eerie: 3.4}
ねっとり: {light: 1.8, soft: 4.1, energetic: 1.6, refreshing: 1.4, strong: 3.3, warm: 3.5}
ねちゃねちゃ: {refreshing: 1.2, soft: 4, light: 2.3, eerie: 3.6, energetic: 2.4}
ぬめぬめ: {soft: 4.2, eerie: 4, refreshing: 1.2, energetic: 2, bright: 2.3}
ぬらぬら: {eerie: 4, soft: 3.9, refreshing: 1.4, energetic: 2.2, bright: 3.3}
ぬるり: {soft: 4.2, eerie: 3.8, refreshing: 1.7, energetic: 2.2, strong: 2.3}
にゅるにゅる: {soft: 4.5, eerie: 3.5, energetic: 3, strong: 2.1, refreshing: 1.9}
どろり: {light: 1.6, soft: 3.9, bright: 1.9, energetic: 1.6, eerie: 3.8}
とろり: {soft: 4.7, energetic: 1.7, warm: 3.7, complex: 1.9, strong: 2.1}
とろん: {vague: 4.3, energetic: 1.2, soft: 4.4, strong: 1.5, warm: 3.6}
ぐしゃぐしゃ: {complex: 4.6, strong: 3.6, energetic: 3.5, stability: 1.6, soft: 3.3}
くしゃくしゃ: {complex: 4.3, light: 3.9, soft: 3.5, strong: 2.3}
ぐしょぐしょ: {light: 2.1, soft: 3.9, warm: 2.1, refreshing: 1.4, strong: 2.8}
ぐちょぐちょ: {soft: 4.3, refreshing: 1.2, complex: 3.9, light: 2.2, eerie: 3.6}
ぐじゅぐじゅ: {soft: 4.2, refreshing: 1.2, vague: 3.7, energetic: 2.2, strong: 2.3}
じゅくじゅく: {soft: 4.1, refreshing: 1.4, energetic: 2.1, warm: 3.4, strong: 2.3}
びしょびしょ: {warm: 1.9, light: 2.4, soft: 3.6, refreshing: 2, strong: 3}
びしゃびしゃ: {warm: 2, energetic: 3.6, soft: 3.5, complex: 3.5, refreshing: 2.3}
びちゃびちゃ: {soft: 3.8, warm: 2.2, refreshing: 1.8, energetic: 3.3, complex: 3.5}
びっしょり: {warm: 2, light: 2.2, refreshing: 1.8, soft: 3.5, strong: 3.1}
ぐっしょり: {light: 1.9, warm: 2.2, refreshing: 1.6, soft: 3.7, energetic: 2.1}
じっとり: {refreshing: 1.2, light: 2.1, energetic: 1.6, warm: 3.5, bright: 2.2, eerie: 3.5}
じとじと: {refreshing: 1.2, energetic: 1.7, bright: 2, light: 2.3, soft: 3.4}
ぎとぎと: {refreshing: 1.2, strong: 3.9, light: 1.9, bright: 3.5, warm: 3.7}
こってり: {light: 1.6, strong: 4, warm: 3.8, refreshing: 1.6, soft: 3.6}
こてこて: {strong: 4.1, complex: 4.1, light: 1.9, refreshing: 1.8, energetic: 3.6}
あっさり: {light: 4.3, complex: 1.6, refreshing: 4.2, strong: 2.1, energetic: 2.6}
どっぷり: {light: 1.5, strong: 3.6, soft: 3.6, energetic: 2, bright: 2.3}
ひたひた: {energetic: 2, strong: 2.1, eerie: 3.8, warm: 2.2, soft: 3.6}
ぐっちょり: {light: 2, soft: 4, refreshing: 1.2, energetic: 2.2}
ぺったり: {soft: 3.6, complex: 1.8, energetic: 2.1, strong: 2.3}
ぐしゅぐしゅ: {soft: 3.9, complex: 3.7, strong: 2.2, energetic: 2.6, bright: 2.4}
ぐちゅぐちゅ: {soft: 4.1, complex: 3.8, light: 2.4, energetic: 3.1, bright: 2.3}
じくじく: {soft: 3.6, bright: 2.1, energetic: 2, strong: 2.4, light: 2.4}
じゃぼじゃぼ: {energetic: 4, strong: 3.7, light: 2.3, soft: 3.4}
じゅるじゅる: {soft: 4, light: 2.5, energetic: 3.3, strong: 2.8}
ずくずく: {soft: 3.8, light: 2.1, bright: 2.2, strong: 2.8}
ずぼずぼ: {light: 2, strong: 3.6, energetic: 3.4, soft: 3.4}
ずるりずるり: {light: 2, energetic: 1.9, soft: 3.6, eerie: 3.9, strong: 3.1}
だくだく: {energetic: 3.8, strong: 3.7, warm: 3.9, light: 2.3, soft: 3.4}
でろでろ: {soft: 4.3, light: 1.9, vague: 4, bright: 2.1, energetic: 1.9}
にちゃにちゃ: {soft: 3.9, light: 2.3, bright: 2.3, energetic: 2.5, strong: 2.6}
にょろりにょろり: {soft: 4.2, energetic: 2.3, complex: 3.5, strong: 2.2}
ぬたぬた: {soft: 4, light: 2, bright: 2.1, energetic: 2}
ぬちゃぬちゃ: {soft: 4.1, light: 2.1, bright: 2.2, energetic: 2.7, strong: 2.7}
びたびた: {soft: 3.5, light: 2.3, warm: 2.2, strong: 3.2}
びちびち: {energetic: 4.4, strong: 3.5, soft: 3.2, light: 2.8}
びちょびちょ: {soft: 3.8, light: 2.3, warm: 2.1, strong: 2.8, energetic: 2.7}
ぺちゃぺちゃ: {soft: 3.8, light: 3.6, energetic: 3.3, strong: 2.1}
べしゃべしゃ: {soft: 3.8, light: 2.2, strong: 2.7, bright: 2.3, energetic: 2.6}

# Shape, build and amount
じぐざぐ: {soft: 1.2, complex: 3.9, energetic: 3.9, vague: 1.9, strong: 3.5}
くねくね: {soft: 4.3, complex: 3.8, energetic: 3.2, strong: 2.3}
ぎっしり: {light: 1.4, complex: 4, strong: 4, soft: 2.3}
どっしり: {light: 1.2, strong: 4.6, stability: 4.7, energetic: 1.9, soft: 2.3}
ずっしり: {light: 1.2, strong: 4.3, energetic: 2, soft: 2.4, bright: 2.4}
すかすか: {light: 4.7, strong: 1.4, complex: 2.1, energetic: 2.2}
うねうね: {soft: 4.1, complex: 4, energetic: 3.1, eerie: 3.4, strong: 2.8}
にょろにょろ: {soft: 4.3, complex: 3.5, energetic: 3, strong: 2.1, eerie: 3.4}
にょきにょき: {energetic: 3.8, strong: 3.3, soft: 3.2, delight: 3.4}
ぐねぐね: {complex: 4.2, soft: 3.9, strong: 3.2, light: 2.5}
まるまる: {soft: 4.5, complex: 1.2, light: 2.4, warm: 3.7}
ころん: {soft: 4.2, complex: 1.3, light: 3.9, strong: 2.1, energetic: 2.7}
ころり: {light: 4.1, soft: 3.9, complex: 1.6, energetic: 3, strong: 2.1}
ごろり: {light: 1.8, energetic: 1.9, strong: 3.3, soft: 3.1}
ごろん: {light: 1.9, energetic: 1.8, soft: 3.5, complex: 2, strong: 3.1}
こんもり: {soft: 4.1, complex: 2, light: 2.5, energetic: 2.1, stability: 3.7}
もっこり: {soft: 3.9, light: 2.4, complex: 2.2, strong: 3.1}
ぽっこり: {soft: 4.2, complex: 1.6, warm: 3.5, strong: 2.4}
ぽこぽこ: {light: 4, soft: 3.8, energetic: 3.5, delight: 3.7, strong: 2.3}
ぽっちゃり: {soft: 4.6, warm: 3.8, light: 2.3, strong: 2.5, energetic: 2.4}
ぽってり: {soft: 4.3, light: 2.1, warm: 3.7, energetic: 2.1}
ぼってり: {light: 1.6, soft: 3.9, energetic: 1.8, vague: 3.5, strong: 3.1}
でっぷり: {light: 1.2, soft: 3.9, strong: 3.6, energetic: 1.8}
ずんぐり: {light: 1.7, soft: 3.5, complex: 2, strong: 3.4, energetic: 2.1}
ずんぐりむっくり: {light: 1.6, soft: 3.7, complex: 2.1, strong: 3.3, energetic: 2.2}
ほっそり: {light: 4.4, strong: 1.8, soft: 3.5, complex: 2, energetic: 2.3}
すらり: {light: 4.1, complex: 1.7, refreshing: 3.9, soft: 3.4, vague: 2.1}
ひょろひょろ: {strong: 1.2, light: 4.4, energetic: 2, stability: 2}
ひょろり: {light: 4.3, strong: 1.6, complex: 2, energetic: 2.3}
げっそり: {strong: 1.3, energetic: 1.2, bright: 1.9, sadness: 3.8, light: 3.6}
ぺらぺら: {light: 4.8, strong: 1.7, energetic: 3.5}
ぺったんこ: {complex: 1.3, light: 3.9, strong: 2, energetic: 2.3}
ぺちゃんこ: {strong: 1.6, complex: 1.7, light: 3.6, energetic: 2}
ぺしゃんこ: {strong: 1.5, complex: 1.9, energetic: 1.8, sadness: 3.4}
のっぺり: {complex: 1.2, vague: 3.8, energetic: 1.7, soft: 3.6, eerie: 3.5}
ちんまり: {light: 3.9, strong: 1.8, complex: 2, energetic: 1.9, stability: 3.7}
こぢんまり: {complex: 2.1, strong: 2.1, stability: 4, energetic: 2.1, warm: 3.6}
ちょこん: {light: 4.4, strong: 1.6, soft: 3.7, complex: 1.8, energetic: 2.5}
ちょっぴり: {light: 4.3, strong: 1.6, soft: 3.5}
ちょびちょび: {light: 4.1, strong: 1.6, energetic: 2.3}
ちまちま: {light: 3.9, complex: 3.9, strong: 1.7, energetic: 2.6}
でかでか: {strong: 4.5, vague: 1.5, light: 2.1, energetic: 3.8}
たっぷり: {light: 2, strong: 3.7, soft: 3.8, stability: 3.9, warm: 3.5}
どっさり: {light: 1.5, strong: 3.9, complex: 3.5, delight: 3.5}
ごっそり: {light: 2, strong: 4, energetic: 3.4}
がっぽり: {strong: 3.9, light: 2, delight: 3.9, energetic: 3.7}
びっしり: {complex: 4.5, light: 1.9, strong: 3.7, soft: 2.4}
みっちり: {light: 1.8, strong: 4, complex: 3.7, soft: 2.3}
みっしり: {light: 1.7, complex: 3.9, strong: 3.7, energetic: 2.3}
ぎゅうぎゅう: {strong: 4.1, light: 1.8, complex: 3.9, soft: 2.6}
ぱんぱん: {strong: 3.9, soft: 2.2, energetic: 3.8, vague: 2.1}
うじゃうじゃ: {complex: 4.8, eerie: 3.9, energetic: 3.7, refreshing: 1.4}
うようよ: {complex: 4.3, eerie: 4, energetic: 3.3, soft: 3.5, refreshing: 1.6}
わらわら: {complex: 4.1, energetic: 3.8, strong: 2.7, light: 3.4}
わんさか: {complex: 4.1, energetic: 4, strong: 3.5, delight: 3.5}
わさわさ: {complex: 4.1, energetic: 3.6, soft: 3.4, light: 3.4}
ずらり: {complex: 3.5, strong: 3.7, vague: 1.9, stability: 3.7}
ちらほら: {light: 4.1, strong: 1.7, energetic: 2.2, vague: 3.5}
がらがら: {soft: 1.9, energetic: 3.6, strong: 3.5, complex: 3.5}
がらんと: {complex: 1.2, energetic: 1.2, sadness: 3.7, warm: 2, light: 3.8, strong: 2}
ぽっかり: {light: 4.1, complex: 1.5, energetic: 1.8, sadness: 3.5, soft: 3.6}
ぱっくり: {vague: 1.9, complex: 2, strong: 3.3, energetic: 3.2}
すっぽり: {soft: 3.9, stability: 3.9, warm: 3.6, complex: 2}
ふつふつ: {warm: 4.1, energetic: 3.4, anger: 3.7, strong: 3.3}
なみなみ: {light: 2.1, soft: 3.9, strong: 3.5, stability: 3.6}
ひろびろ: {refreshing: 4.3, complex: 1.6, stability: 4.2, light: 3.8, bright: 3.9, also: [広々]}
ふかぶか: {light: 1.9, soft: 3.9, energetic: 1.8, stability: 3.9}
ちょぼちょぼ: {strong: 1.6, light: 3.9, energetic: 2.1}
ぺしゃり: {strong: 1.8, soft: 3.7, complex: 1.9, energetic: 2}
ぎっちり: {light: 1.5, strong: 4.1, soft: 1.9, complex: 3.8}
くりんくりん: {soft: 4.3, complex: 3.8, energetic: 3.6, light: 3.8, strong: 2.3}
ころんころん: {soft: 4.3, complex: 1.6, energetic: 3.3, light: 3.6, strong: 2.2}
ごろんごろん: {light: 1.6, strong: 3.9, energetic: 3.2, soft: 3.2}
しましま: {complex: 3.4, vague: 1.7, energetic: 3.3, soft: 2.6}
たっぷんたっぷん: {soft: 4.3, light: 1.9, energetic: 2.8, strong: 2.8}
ちびりちびり: {energetic: 1.7, strong: 1.8, light: 3.8, soft: 3.5}
つんつるてん: {light: 4, strong: 1.9, complex: 1.9, energetic: 3.2}
てんてん: {complex: 3.4, light: 4, strong: 2, energetic: 2.8}
ながなが: {energetic: 1.7, light: 2.3, soft: 3.4, strong: 2.7}
ふとぶと: {light: 1.5, strong: 4.3, vague: 1.9, soft: 3.1}
ぺなぺな: {strong: 1.3, light: 4.5, soft: 3.9, energetic: 2.2}
ぺらんぺらん: {light: 4.7, strong: 1.4, soft: 3.6, complex: 1.8}
ほそぼそ: {strong: 1.4, light: 4.2, energetic: 1.7, soft: 3.4, sadness: 3.5}
るいるい: {light: 1.8, complex: 3.9, bright: 2, strong: 3.6, eerie: 3.7}
がっぷり: {strong: 4.4, light: 1.8, soft: 2.3, energetic: 3.2, stability: 3.9}
くっしゃり: {soft: 3.7, complex: 3.8, strong: 2.2, light: 3.7}
ぐんにゃり: {soft: 4.5, strong: 1.5, energetic: 1.6, light: 2.5}
こっぽり: {soft: 3.9, complex: 1.9, light: 3.3, strong: 2.4, energetic: 2.4}
ごってり: {light: 1.6, strong: 4, complex: 4, warm: 3.6, soft: 3.2}
ざんぶり: {strong: 3.9, energetic: 3.8, light: 2.1, warm: 2.3}
しっぽり: {soft: 4.3, energetic: 1.7, warm: 3.7, strong: 2, stability: 4}
しゃっきり: {vague: 1.6, energetic: 3.8, soft: 2.1, strong: 3.6, refreshing: 4.1}
じんめり: {bright: 2.1, light: 2.2, energetic: 1.8, soft: 3.5}
ずっぷり: {light: 1.9, strong: 3.5, soft: 3.6, energetic: 2.3}
ずっぽり: {light: 2.1, strong: 3.4, soft: 3.5, energetic: 2.5}
たんまり: {light: 1.9, strong: 3.6, delight: 3.8, soft: 3.4}
ちょっきり: {vague: 1.6, complex: 1.9, soft: 2.3, light: 3.6}
てっかり: {bright: 4.2, soft: 3.3, strong: 3.2, warm: 3.5}
どんみり: {bright: 1.9, light: 1.9, vague: 4, energetic: 1.6}
ぬっぺり: {complex: 1.4, soft: 3.9, eerie: 3.7, energetic: 1.8, vague: 3.7}
ぬんめり: {soft: 4.2, energetic: 2, light: 2.5, bright: 2.7, strong: 2.4}
のんどり: {stability: 4.4, energetic: 1.5, soft: 4.2, warm: 3.8, strong: 1.9}
ひったり: {vague: 1.9, soft: 3.4, stability: 3.8, energetic: 2.1, strong: 2.8}
ぺっちゃり: {complex: 1.7, soft: 3.8, strong: 1.9, energetic: 2.1}
ぽっくり: {energetic: 2.2, light: 3.6, strong: 2.1, soft: 3.3}
ぽっちり: {light: 4.3, strong: 1.6, complex: 1.6, soft: 3.7}
ぼっこり: {soft: 3.3, light: 2.2, strong: 3.4, complex: 3.3}
がっぽがっぽ: {delight: 4.2, strong: 3.8, energetic: 4, light: 2.2}
こざっぱり: {refreshing: 4.2, complex: 1.8, light: 4, bright: 3.9, strong: 2.4}
どんぴしゃ: {vague: 1.2, strong: 3.7, energetic: 3.6, refreshing: 3.8, soft: 2.3}

# Order, clarity and mess
はっきり: {vague: 1.2, strong: 3.7}
くっきり: {vague: 1.2, strong: 3.9, bright: 3.6, soft: 2.2}
ぼんやり: {vague: 4.8, strong: 1.7, energetic: 1.5, soft: 3.8, bright: 2.6}
もやもや: {vague: 4.8, bright: 2.2, soft: 3.5, energetic: 2.2, strong: 2.4, stability: 2.1, refreshing: 1.6}
すっきり: {refreshing: 4.8, complex: 1.5, vague: 1.6, light: 4.1, bright: 3.9}
さっぱり: {refreshing: 4.8, light: 4.1, complex: 1.7, bright: 3.7, warm: 2.6}
しっかり: {strong: 4.3, stability: 4.6, vague: 1.6, soft: 2, light: 2.3}
ごちゃごちゃ: {complex: 4.8, energetic: 3.7, vague: 3.5, stability: 1.8, refreshing: 1.7}
ぐちゃぐちゃ: {complex: 4.8, soft: 3.8, vague: 3.7, stability: 1.4, energetic: 3.5}
めちゃくちゃ: {complex: 4.8, energetic: 4.3, strong: 4.1, stability: 1.2, also: [滅茶苦茶]}
ばらばら: {complex: 4.2, stability: 1.5, energetic: 3.3, soft: 2.5}
ぼろぼろ: {strong: 1.6, complex: 3.9, bright: 2.1, energetic: 1.8, sadness: 3.7}
きっちり: {vague: 1.2, soft: 1.8, stability: 4.3, complex: 2.2, strong: 3.6}
きちんと: {vague: 1.5, stability: 4.4, complex: 2, soft: 2.4, refreshing: 3.6}
きちきち: {soft: 1.9, vague: 1.8, strong: 3.3, energetic: 3.2}
きっかり: {vague: 1.2, soft: 2.1, complex: 1.9, strong: 3.3}
かっちり: {soft: 1.5, vague: 1.4, stability: 4.2, strong: 3.7, complex: 2.2}
ぴったり: {vague: 1.5, stability: 4.2, complex: 2, delight: 3.5}
ぴたり: {vague: 1.3, energetic: 2, stability: 4, soft: 2.4, complex: 1.8}
ぴたっと: {vague: 1.2, soft: 2.2, complex: 1.7, stability: 3.8, strong: 3.3}
ばっちり: {vague: 1.4, strong: 3.9, delight: 4.1, energetic: 3.8, bright: 3.9}
しっくり: {stability: 4.5, soft: 3.8, warm: 3.5, energetic: 2.1}
ぱっちり: {vague: 1.3, bright: 4.2, energetic: 3.7, light: 3.6}
ありあり: {vague: 1.2, strong: 3.6, bright: 3.6}
まざまざ: {vague: 1.3, strong: 3.9, soft: 2.4}
きっぱり: {vague: 1.2, strong: 4.2, soft: 1.8, refreshing: 3.7, energetic: 3.6}
ずばり: {vague: 1.2, strong: 4.2, soft: 1.8, energetic: 3.8}
ずばずば: {strong: 4.3, vague: 1.2, energetic: 4.2, soft: 1.6}
うっすら: {vague: 4.5, strong: 1.3, light: 4.4, energetic: 1.9, soft: 3.8}
うすうす: {vague: 4.4, strong: 1.6, light: 3.9, energetic: 2.1}
ほんのり: {strong: 1.6, vague: 4, soft: 4.3, warm: 3.9, light: 4.1, energetic: 2}
ぼやぼや: {vague: 4.6, energetic: 1.6, strong: 1.8, soft: 3.6}
ぼけぼけ: {vague: 4.8, strong: 1.7, energetic: 1.6, soft: 3.8}
ぼわっと: {vague: 4.4, soft: 4.1, warm: 3.6, strong: 2.5, light: 3.6}
もわもわ: {vague: 4.5, warm: 3.9, soft: 3.9, refreshing: 1.7, energetic: 2.2}
うやむや: {vague: 4.8, strong: 2, energetic: 2, bright: 2.4}
ごちゃまぜ: {complex: 4.8, vague: 3.7, energetic: 3.6, stability: 2.1}
ごたごた: {complex: 4.5, stability: 1.6, energetic: 3.5, anger: 3.4}
ごてごて: {complex: 4.7, light: 1.9, strong: 3.7, refreshing: 1.7}
ごみごみ: {complex: 4.6, refreshing: 1.3, bright: 2.2, energetic: 3.3}
ごしゃごしゃ: {complex: 4.7, vague: 3.6, stability: 2, energetic: 3.3}
ごにょごにょ: {vague: 4.4, strong: 1.8, complex: 3.5, energetic: 2.2}
こまごま: {complex: 4.3, light: 3.9, strong: 2.1, also: [細々]}
めちゃめちゃ: {complex: 4.7, strong: 4.2, energetic: 4.2, stability: 1.2}
むちゃくちゃ: {complex: 4.7, strong: 4.4, energetic: 4.4, stability: 1.2}
はちゃめちゃ: {energetic: 4.8, complex: 4.6, delight: 4, stability: 1.2, strong: 3.9}
しっちゃかめっちゃか: {complex: 4.8, energetic: 4.3, stability: 1.2, strong: 3.5}
ちぐはぐ: {stability: 1.5, complex: 3.9, vague: 3.6, strong: 2.4}
あべこべ: {stability: 1.9, complex: 3.7, vague: 3.4}
てんやわんや: {energetic: 4.7, complex: 4.5, stability: 1.3, strong: 3.5}
すったもんだ: {complex: 4.3, energetic: 4.1, stability: 1.4, anger: 3.5}
ずたずた: {complex: 4.2, soft: 1.6, strong: 3.9, sadness: 3.8, bright: 2}
よれよれ: {strong: 1.4, energetic: 1.5, soft: 3.8, complex: 3.5, bright: 2.4}
ぼそぼそ: {strong: 1.6, vague: 4, energetic: 1.6, bright: 2.1}
ぐだぐだ: {energetic: 1.5, vague: 4, strong: 1.7, soft: 3.7, stability: 2.1}
きちっと: {vague: 1.4, soft: 2.1, stability: 4.2, strong: 3.3}
ちりぢり: {complex: 3.8, stability: 1.6, light: 3.9, strong: 1.9, sadness: 3.5}
ごっちゃ: {complex: 4.5, vague: 3.8, stability: 2}
ぞろり: {light: 2.3, complex: 3.5, energetic: 2.2, soft: 3.5}
ぐじゃぐじゃ: {complex: 4.6, soft: 3.6, vague: 3.8, strong: 3.2, stability: 1.7}
ごちょごちょ: {complex: 4.1, vague: 3.7, strong: 2.4, energetic: 3.1}
こちゃこちゃ: {complex: 4.2, light: 3.7, strong: 2.2, energetic: 3.2}
じゃかすか: {energetic: 4.4, strong: 3.9, complex: 3.6, soft: 2.5}
ちゃらんぽらん: {stability: 1.6, light: 4.1, vague: 3.9, strong: 1.9, energetic: 3.2}
てんでんばらばら: {complex: 4.4, stability: 1.6, energetic: 3.5, vague: 3.5}
どさくさ: {complex: 4.3, energetic: 4, vague: 3.8, stability: 1.6}
とんちんかん: {stability: 1.9, complex: 3.6, vague: 3.7, light: 3.8, energetic: 3.3}
もしゃくしゃ: {complex: 4.2, soft: 3.4, vague: 3.6, energetic: 3.2, anger: 3.5}
やたらめったら: {complex: 4.3, energetic: 4.4, strong: 3.9, stability: 1.5}

# Light and colour
きらきら: {bright: 4.8, light: 4.2, energetic: 3.9, delight: 4.2, complex: 3.6, strong: 2.9, soft: 2.8}
ぴかぴか: {bright: 4.8, energetic: 3.9, vague: 1.6, soft: 2.3, strong: 3.6, delight: 3.8}
ぎらぎら: {bright: 4.6, strong: 4.7, energetic: 4.3, warm: 4.1, soft: 1.7}
ちかちか: {bright: 4.3, energetic: 4, light: 3.9, soft: 2.1, stability: 2.1}
きらり: {bright: 4.7, light: 4.3, vague: 1.9, energetic: 3.5, soft: 2.5}
どんより: {bright: 1.4, light: 1.7, energetic: 1.2, vague: 4, sadness: 4, strong: 2.4}
ぴかり: {bright: 4.8, vague: 1.6, energetic: 3.7, light: 3.9, soft: 2.4}
ぎらり: {bright: 4.2, strong: 4.3, soft: 1.4, terror: 3.6, vague: 1.6}
てかてか: {bright: 4.3, soft: 3.2, complex: 2, strong: 3.3, refreshing: 2.2}
てらてら: {bright: 3.9, soft: 3.5, refreshing: 2, eerie: 3.4}
ちらちら: {light: 4.3, bright: 3.7, strong: 1.9, vague: 3.6, energetic: 3.2}
あかあか: {bright: 4.6, warm: 4.6, strong: 3.9, energetic: 3.5}
さんさん: {bright: 4.8, warm: 4.4, energetic: 3.7, delight: 4, refreshing: 3.9}
らんらん: {bright: 4.4, energetic: 4.3, delight: 4.2, strong: 3.5}
しらじら: {bright: 3.8, warm: 2, vague: 3.7, energetic: 1.7, strong: 2}
くろぐろ: {bright: 1.2, strong: 4, light: 1.7, vague: 2.2, also: [黒々]}
ぽっと: {warm: 4.1, bright: 3.9, soft: 4, strong: 2, light: 3.9}
とっぷり: {bright: 1.2, energetic: 1.5, light: 2.2, stability: 3.6}
あおあお: {refreshing: 4.4, bright: 3.9, warm: 2.4, energetic: 3.5, strong: 3.3}
ぎんぎら: {bright: 4.7, strong: 4.3, energetic: 4.2, soft: 1.9, complex: 3.8}
ぎんぎん: {strong: 4.5, energetic: 4.6, bright: 4.1, soft: 1.7}
しろじろ: {bright: 4.4, warm: 2.2, complex: 1.8, energetic: 2.2}

# Heat, cold and weather
ぽかぽか: {warm: 4.8, soft: 4.2, bright: 4.1, stability: 4.4, energetic: 2.4, strong: 2.3}
ほかほか: {warm: 4.8, soft: 4.2, stability: 4, strong: 2.6, energetic: 2.8}
ひんやり: {warm: 1.3, refreshing: 4.2, energetic: 2, strong: 2.4}
ざあざあ: {strong: 4.2, energetic: 4.1, complex: 3.6, warm: 2.2, soft: 2.4}
しとしと: {energetic: 1.5, strong: 1.7, soft: 3.9, sadness: 3.7, warm: 2.3, bright: 2.2}
そよそよ: {refreshing: 4.7, strong: 1.4, light: 4.6, soft: 4.4, energetic: 2, stability: 4.2}
ぬくぬく: {warm: 4.8, soft: 4.5, stability: 4.6, energetic: 1.6, strong: 2.1}
ほくほく: {warm: 4.5, soft: 4.1, delight: 4.1, energetic: 3, strong: 2.6}
ほっこり: {warm: 4.6, stability: 4.7, soft: 4.5, energetic: 1.8, strong: 2, delight: 3.7}
あつあつ: {warm: 4.8, strong: 3.7, energetic: 3.7}
こんがり: {warm: 4.4, soft: 2.6, delight: 3.5, bright: 3.3}
むしむし: {warm: 4.3, refreshing: 1.2, light: 2.2, energetic: 2.1}
むんむん: {warm: 4.5, refreshing: 1.2, strong: 3.8, light: 2.2, energetic: 3.4}
むわっと: {warm: 4.2, refreshing: 1.2, vague: 3.9, light: 2.4, soft: 3.5}
じりじり: {warm: 4.4, strong: 3.7, anger: 3.6, soft: 2.2, energetic: 3.1}
かっかと: {warm: 4.7, anger: 4.3, energetic: 4.2, strong: 4}
ひえびえ: {warm: 1.2, energetic: 1.6, bright: 2.3, sadness: 3.6, soft: 2.3, also: [冷え冷え]}
ひやり: {warm: 1.4, terror: 3.8, soft: 2.4, energetic: 2.9, stability: 2.2}
きんきん: {soft: 1.2, warm: 1.5, light: 4.1, bright: 4, strong: 3.9, energetic: 3.9}
しんしん: {energetic: 1.2, warm: 1.4, strong: 2, stability: 3.8, soft: 3.6}
さむざむ: {warm: 1.2, sadness: 3.9, bright: 2.1, energetic: 1.6, strong: 2.1}
ぽつり: {light: 4, strong: 1.7, energetic: 1.7, sadness: 3.7, complex: 1.7}
ざんざん: {strong: 4.5, energetic: 4.3, light: 2.2, warm: 2.2}
しょぼしょぼ: {strong: 1.3, energetic: 1.4, sadness: 3.8, bright: 2.2, vague: 3.7}
びゅうびゅう: {strong: 4.4, energetic: 4.5, warm: 1.7, soft: 2.3}
ぴゅうぴゅう: {warm: 1.6, energetic: 4, light: 4.1, strong: 3.2, soft: 2.4}
ひゅうひゅう: {warm: 1.7, light: 4.1, energetic: 3.4, eerie: 3.6, strong: 2.7}
ごうごう: {strong: 4.8, light: 1.5, energetic: 4.3, bright: 2.2, terror: 3.5}
さわさわ: {refreshing: 4.3, light: 4.2, soft: 4, strong: 1.9, energetic: 2.5}
さやさや: {refreshing: 4.5, light: 4.4, soft: 4.1, strong: 1.6, energetic: 2.1}
うらうら: {warm: 4.3, bright: 4.2, stability: 4.5, soft: 4.3, energetic: 1.7, strong: 1.9}
どしゃどしゃ: {strong: 4.4, energetic: 4.2, light: 1.9, complex: 3.7}
ひゅるひゅる: {light: 4.3, energetic: 3.7, warm: 2.2, strong: 2.3, soft: 3.4}
ひょうひょう: {light: 4.2, vague: 3.6, energetic: 2.5, strong: 2.4, stability: 3.8}
びょうびょう: {strong: 4, warm: 1.7, energetic: 3.9, sadness: 3.6, soft: 2.3}

# Swaying, spinning and trembling
ゆらゆら: {soft: 4.1, energetic: 2.1, vague: 3.9, strong: 1.8, light: 3.8, stability: 2.4}
ひらひら: {light: 4.8, soft: 4.1, strong: 1.6, energetic: 3.1}
くるくる: {energetic: 3.9, light: 4.2, soft: 3.8, strong: 2.4, delight: 3.6}
ぐるぐる: {energetic: 3.9, complex: 3.9, soft: 3.6, strong: 3.5, stability: 2.2}
ころころ: {light: 4.2, soft: 3.9, energetic: 3.6, complex: 1.8, strong: 2.2}
ごろごろ: {light: 1.5, strong: 3.9, soft: 2.4, bright: 2.3, energetic: 2.8}
ふらふら: {strong: 1.4, stability: 1.4, vague: 3.9, energetic: 1.9, soft: 3.6}
ぐらぐら: {stability: 1.2, strong: 3.5, energetic: 3.5, light: 2.3}
ぶるぶる: {energetic: 3.7, terror: 3.7, warm: 1.9, strong: 2.6, stability: 1.9}
ゆらり: {soft: 4.1, energetic: 1.8, vague: 3.8, strong: 2, light: 3.6}
ゆさゆさ: {light: 2, strong: 3.6, energetic: 3.4, soft: 3.5}
ゆっさゆっさ: {light: 1.8, strong: 3.8, energetic: 3.5, soft: 3.6}
ひらり: {light: 4.8, energetic: 3.6, soft: 3.8, strong: 2, refreshing: 3.7}
はらり: {light: 4.8, strong: 1.4, soft: 4, energetic: 2, sadness: 3.5}
ぴらぴら: {light: 4.8, strong: 1.6, energetic: 3.3, soft: 3.4}
びらびら: {light: 3.8, soft: 3.6, complex: 3.6, strong: 2.5}
ぷかぷか: {light: 4.7, soft: 4.2, energetic: 2.1, stability: 3.8, strong: 1.8}
ぷかり: {light: 4.6, soft: 4.1, energetic: 1.8, strong: 1.8, complex: 1.9}
ぶらぶら: {energetic: 2.1, soft: 3.6, strong: 2.2, stability: 2.6, vague: 3.5}
ぷらぷら: {light: 4.1, energetic: 2.3, strong: 1.8, soft: 3.7}
ぶらり: {energetic: 2, light: 3.6, soft: 3.6, strong: 2.3, stability: 3.5}
ぶらんぶらん: {soft: 3.7, light: 2.5, energetic: 2.7, stability: 2.2}
ふらり: {light: 4, vague: 3.8, energetic: 2.1, strong: 1.8, soft: 3.6}
くるり: {light: 4.2, energetic: 3.6, soft: 3.8, complex: 2, strong: 2.4}
くるん: {soft: 4.1, light: 4.2, energetic: 3.4, strong: 2.1}
ぐるり: {soft: 3.8, complex: 2.2, strong: 3.4, energetic: 3.3, light: 2.6}
ぐるんぐるん: {energetic: 4.4, strong: 4, light: 2.3, soft: 3.4, stability: 1.9}
くらくら: {stability: 1.4, vague: 4.1, strong: 2.1, energetic: 2.6}
ぐらり: {stability: 1.2, light: 2.1, strong: 3.7, energetic: 3.2, terror: 3.5}
よろよろ: {strong: 1.2, stability: 1.3, energetic: 1.6, vague: 3.5}
よろり: {strong: 1.5, stability: 1.5, energetic: 2}
よたよた: {strong: 1.5, stability: 1.6, energetic: 1.7, light: 2.4}
がくがく: {stability: 1.2, terror: 3.9, energetic: 3.6, soft: 2, strong: 2.9}
がくん: {strong: 3.7, light: 2.1, stability: 1.6, soft: 2.1, energetic: 3.1}
かくん: {light: 3.7, soft: 2.4, strong: 2.3, stability: 2.2}
わなわな: {anger: 4.1, terror: 3.7, energetic: 3.7, stability: 1.4, strong: 3.3, soft: 2.3}
ぴくぴく: {light: 4, energetic: 3.3, strong: 2, stability: 2.2}
ぴくり: {light: 4, strong: 2, energetic: 3.1, vague: 2.2}
ひくひく: {strong: 1.9, light: 3.7, energetic: 2.9, stability: 2.1}
ぶるん: {energetic: 3.9, strong: 3.7, soft: 3.7, light: 2.5}
ぱたぱた: {light: 4.4, energetic: 3.8, strong: 2.2, soft: 3.2}
はたはた: {light: 4.3, energetic: 3.2, strong: 2.2, refreshing: 3.7, soft: 3.5}
もぞもぞ: {energetic: 2.6, strong: 2, vague: 3.7, soft: 3.6, eerie: 3.4}
ごそごそ: {vague: 3.7, energetic: 2.9, strong: 2.3, bright: 2.4, complex: 3.5}
がさごそ: {complex: 3.8, energetic: 3.3, soft: 2.3, strong: 2.8}
かさこそ: {light: 4.3, strong: 1.6, energetic: 2.5, soft: 2.5}
うごうご: {eerie: 3.8, soft: 3.8, energetic: 3, complex: 3.7}
ぽろぽろ: {light: 4.1, sadness: 3.8, strong: 1.8, soft: 3.4, energetic: 2.6}
ぽろり: {light: 4.2, strong: 1.7, sadness: 3.5, soft: 3.5, energetic: 2.3}
ぼろり: {light: 2.5, strong: 2.4, soft: 2.6, stability: 2.1, energetic: 2.3}
ほろほろ: {soft: 4.2, light: 4.2, strong: 1.5, sadness: 3.6, energetic: 2}
ほろり: {sadness: 4, warm: 3.8, soft: 4, strong: 1.7, energetic: 1.8}
ずるずる: {light: 2.1, energetic: 1.9, soft: 3.7, refreshing: 1.8, strong: 2.8}
すとん: {light: 3.7, complex: 1.6, vague: 2, energetic: 2.9, strong: 2.5}
すってんころり: {energetic: 3.9, delight: 3.7, light: 3.8, stability: 1.7}
がくっと: {stability: 1.6, strong: 3.4, light: 2.3, soft: 2.1, energetic: 3.1}
ぐらんぐらん: {stability: 1.2, strong: 3.9, light: 2, energetic: 3.8}
くねり: {soft: 4.1, complex: 3.4, energetic: 2.6, strong: 2.3}
ひょこっと: {light: 4.2, energetic: 3.4, strong: 2, soft: 3.6}
びくんびくん: {energetic: 4, stability: 1.4, strong: 3.4, eerie: 3.6}
でんと: {light: 1.2, strong: 4.3, stability: 4.5, energetic: 1.9}
どっかり: {light: 1.3, strong: 4.1, stability: 4.3, energetic: 1.9}
どっかと: {light: 1.4, strong: 4.3, stability: 4.1, energetic: 2.5}
すっくと: {vague: 1.6, strong: 3.7, energetic: 3.6, soft: 2.3, refreshing: 3.7}
むっくり: {energetic: 2.7, light: 2.4, soft: 3.7, strong: 3}
むくり: {energetic: 2.6, soft: 3.7, light: 2.6, eerie: 3.4}
へたへた: {strong: 1.2, energetic: 1.3, soft: 4, sadness: 3.4}
うにょうにょ: {soft: 4.3, complex: 3.9, energetic: 3.2, strong: 2.1, eerie: 3.5}
うぞうぞ: {eerie: 4.2, complex: 4.2, energetic: 3.3, bright: 2, soft: 3.3}
ぎくぎく: {soft: 1.7, energetic: 3, stability: 1.9, strong: 2.8}
ぎったんばっこん: {energetic: 3.7, soft: 2.2, strong: 3.4, light: 2.4}
ぐりんぐりん: {energetic: 4.3, strong: 4, soft: 3.5, complex: 3.6}
たゆたゆ: {soft: 4.5, energetic: 1.9, vague: 3.8, strong: 1.8}
ひこひこ: {light: 4, energetic: 3.2, strong: 1.8, soft: 3.4}
ぷらんぷらん: {soft: 3.9, light: 3.8, strong: 1.6, energetic: 2.4, stability: 2}
むぐむぐ: {soft: 3.8, vague: 3.7, energetic: 2.5, strong: 2.3}
ゆたゆた: {soft: 4.2, energetic: 1.8, strong: 2.3, stability: 3.9}
よじよじ: {energetic: 3, strong: 2.3, complex: 3.6, soft: 3.4}

# Quick and forceful movement
どんどん: {strong: 4.5, energetic: 4.4, light: 1.8, soft: 2.4}
ばたばた: {energetic: 4.5, strong: 3.4, stability: 1.7, complex: 3.6, soft: 2.5}
ぴょんぴょん: {energetic: 4.6, light: 4.6, delight: 4.1, soft: 3.6, strong: 2.5}
さっと: {energetic: 4, light: 4.3, strong: 2.7, vague: 2.2, refreshing: 3.6}
ぱっと: {energetic: 4.2, bright: 4.3, light: 4.1, vague: 1.7}
すっと: {light: 4.3, refreshing: 4.1, complex: 1.5, soft: 3.6, strong: 2.2, energetic: 3}
すーっと: {refreshing: 4.4, light: 4.4, soft: 3.9, complex: 1.4, strong: 1.9, energetic: 2.4}
すいすい: {light: 4.4, energetic: 3.8, refreshing: 4.2, soft: 3.8, strong: 2.5}
さっさと: {energetic: 4.2, light: 3.9, vague: 2.1, soft: 2.5}
ささっと: {energetic: 4.1, light: 4.4, strong: 2.4, vague: 2.2}
ざっと: {energetic: 3.6, complex: 2.3, strong: 3.2, vague: 3.5, soft: 2.5}
しゅっと: {energetic: 4, light: 4.2, vague: 1.6, complex: 1.7, soft: 2.4, refreshing: 3.8}
しゅばっと: {energetic: 4.7, light: 3.9, strong: 3.7, vague: 1.6, soft: 2.1}
ばっと: {energetic: 4.4, strong: 3.9, vague: 1.9, soft: 2.4}
がばっと: {energetic: 4.4, strong: 4.1, light: 2.4, soft: 2.6}
だっと: {energetic: 4.6, strong: 3.8, soft: 2.4}
どっと: {strong: 4.3, energetic: 4.3, light: 2.1, complex: 3.6}
わっと: {energetic: 4.5, strong: 3.9, bright: 3.7, complex: 3.5}
ぐっと: {strong: 4.3, light: 2.2, soft: 2.3, energetic: 3.3}
ぐんと: {strong: 4.2, energetic: 4.1, vague: 2.2}
ぐんぐん: {energetic: 4.6, strong: 4.3, bright: 3.6, delight: 3.6}
ぐいぐい: {strong: 4.5, energetic: 4.3, soft: 2.3, light: 2.3}
くいっと: {light: 3.9, energetic: 3.5, strong: 2.7, vague: 2.1}
ぎゅっと: {strong: 4.1, warm: 3.7, light: 2.4, soft: 2.8, energetic: 3.2}
きゅっと: {light: 3.8, vague: 1.9, strong: 3, soft: 2.6, energetic: 3.2}
むぎゅっと: {soft: 4.1, strong: 3.6, warm: 3.9, energetic: 3.1}
ずんずん: {strong: 4.2, light: 1.6, energetic: 3.9, soft: 2.6}
どしどし: {strong: 4.2, energetic: 4.1, light: 1.9, soft: 2.4}
じゃんじゃん: {energetic: 4.6, strong: 4, delight: 3.8, bright: 3.7}
がしがし: {strong: 4.4, energetic: 4.3, soft: 1.7, light: 2.3}
ごしごし: {strong: 3.8, energetic: 3.9, soft: 2.2}
ぐりぐり: {strong: 3.9, energetic: 3.5, soft: 2.4, light: 2.4}
びしばし: {strong: 4.5, energetic: 4.5, soft: 1.4, vague: 1.7}
びしびし: {strong: 4.4, soft: 1.4, energetic: 4.1, vague: 1.6}
びしっと: {vague: 1.2, strong: 4.2, soft: 1.5, energetic: 3.8}
ぴしっと: {vague: 1.2, soft: 1.7, strong: 3.6, light: 3.6, energetic: 3.4}
ばしばし: {strong: 4.3, energetic: 4.4, soft: 1.8}
めきめき: {energetic: 4.2, strong: 4.1, bright: 3.6, soft: 2.4}
もりもり: {energetic: 4.6, strong: 4.3, delight: 3.8, warm: 3.6, light: 2.4}
すくすく: {energetic: 3.9, bright: 4, delight: 3.9, soft: 3.6, refreshing: 3.8}
びゅんびゅん: {energetic: 4.8, strong: 4, light: 3.7, soft: 2.4}
びゅん: {energetic: 4.7, light: 3.9, strong: 3.7, vague: 2, soft: 2.5}
ひゅん: {energetic: 4.3, light: 4.5, strong: 2.7, vague: 2}
ぴゅん: {energetic: 4.3, light: 4.7, bright: 3.7, strong: 2.4}
ひゅっと: {energetic: 4, light: 4.4, strong: 2.5, warm: 2.4}
ぶんぶん: {energetic: 4.3, strong: 3.8, light: 2.5, soft: 2.7}
ぴょん: {light: 4.6, energetic: 4.1, delight: 3.8, soft: 3.6, strong: 2.2}
ぴょこぴょこ: {light: 4.5, energetic: 3.9, delight: 3.9, soft: 3.7, strong: 1.9}
ぴょこん: {light: 4.5, energetic: 3.6, soft: 3.7, delight: 3.7, strong: 1.9}
ぽんぽん: {light: 4.3, energetic: 3.9, delight: 3.8, soft: 3.7, strong: 2.6}
ぽんと: {light: 4.3, energetic: 3.6, soft: 3.5, complex: 1.7, strong: 2.6}
ぽいと: {light: 4.5, energetic: 3.4, strong: 2.2, complex: 2}
ひょいと: {light: 4.6, energetic: 3.6, strong: 2.2, soft: 3.4}
ひょいひょい: {light: 4.6, energetic: 3.9, strong: 2.2, delight: 3.5}
ひょっこり: {light: 4, soft: 3.7, energetic: 3.2, delight: 3.6, strong: 2.2}
ひょこひょこ: {light: 4.2, energetic: 3.4, soft: 3.6, strong: 1.9}
ぬっと: {eerie: 3.9, light: 2.2, energetic: 2.3, terror: 3.5, soft: 3.5}
どたばた: {energetic: 4.7, strong: 3.8, light: 2.2, stability: 1.4, complex: 3.9}
どたどた: {energetic: 4.2, light: 1.8, strong: 3.9, soft: 2.5}
じたばた: {energetic: 4.3, stability: 1.3, complex: 3.6, strong: 2.9}
あたふた: {energetic: 4.2, stability: 1.2, strong: 2.2, complex: 3.7}
わたわた: {energetic: 4, stability: 1.5, strong: 2, light: 3.7}
せかせか: {energetic: 4.2, stability: 1.7, light: 3.6, soft: 2.4, strong: 2.6}
そそくさ: {energetic: 3.7, light: 3.9, strong: 2.1, stability: 2.3}
あくせく: {energetic: 3.9, stability: 2, light: 2.4, soft: 2.5}
せっせと: {energetic: 4.1, strong: 3.3, stability: 3.5, light: 3.4}
てきぱき: {energetic: 4.4, vague: 1.4, soft: 2.3, strong: 3.5, refreshing: 3.8}
きびきび: {energetic: 4.4, vague: 1.4, soft: 2.1, strong: 3.6, refreshing: 3.9}
ちゃきちゃき: {energetic: 4.5, bright: 4, vague: 1.6, strong: 3.5, soft: 2.3}
ちょこちょこ: {light: 4.4, energetic: 3.8, strong: 1.8, soft: 3.4}
ちょこまか: {energetic: 4.2, light: 4.4, strong: 1.9, complex: 3.7}
うろちょろ: {energetic: 3.7, light: 3.9, stability: 1.9, strong: 2}
ちょろちょろ: {light: 4.4, strong: 1.6, energetic: 3.1, soft: 3.6}
ぴちぴち: {energetic: 4.7, bright: 4.1, refreshing: 4.1, soft: 3.5, light: 3.8}
ぴんぴん: {energetic: 4.6, strong: 3.8, bright: 3.8, soft: 2.4}
まっしぐら: {energetic: 4.8, strong: 4.3, complex: 1.5, vague: 1.5}
ひしと: {strong: 4.1, warm: 3.7, soft: 2.5, energetic: 3.1}
はたと: {vague: 1.8, energetic: 3.1, soft: 2.4, light: 3.5}
ぱっぱと: {energetic: 4.2, light: 4.1, vague: 1.9, strong: 2.8}
とっとと: {energetic: 4.2, light: 3.7, anger: 3.4, soft: 2.4}
ちゃっちゃと: {energetic: 4.2, light: 4, vague: 2, refreshing: 3.5}
ずいと: {strong: 3.9, energetic: 3.6, light: 2.3}
えっさほいさ: {energetic: 4.2, strong: 3.6, bright: 3.7, warm: 3.6}
がしゃがしゃ: {complex: 4.2, soft: 1.6, energetic: 4.2, strong: 3.9}
がすがす: {strong: 4.1, energetic: 4, soft: 1.9, light: 2.2}
がばがば: {light: 2.5, strong: 3.5, energetic: 3.6, vague: 3.6, soft: 3.2}
がぼがぼ: {strong: 3.7, light: 2.1, energetic: 3.7, soft: 3.3}
きりきりまい: {energetic: 4.6, stability: 1.5, complex: 3.9, strong: 3.2}
ぎゅんぎゅん: {energetic: 4.8, strong: 4.3, soft: 2.3, light: 3.2}
くいくい: {energetic: 3.5, light: 3.9, strong: 2.5, soft: 3.3}
ざかざか: {energetic: 4.1, strong: 3.6, soft: 2.2, complex: 3.4}
しゃかりき: {energetic: 4.7, strong: 4.1, warm: 3.9, soft: 2.3}
しゅんしゅん: {energetic: 3.7, warm: 4.2, light: 3.9, strong: 2.7}
すたこら: {energetic: 4.3, light: 4.1, strong: 2.6, bright: 3.6}
すたこらさっさ: {energetic: 4.5, light: 4.3, bright: 3.8, strong: 2.5, delight: 3.5}
ずいずい: {strong: 4, energetic: 3.9, light: 2.4, soft: 2.6}
ずどずど: {strong: 4.5, light: 1.5, energetic: 4, soft: 1.9}
たかたか: {energetic: 4, light: 4, soft: 2.4, strong: 2.5}
たったか: {energetic: 4.2, light: 4.1, bright: 3.7, strong: 2.7}
だかだか: {energetic: 4.3, strong: 3.8, soft: 2.1, light: 2.5}
ちゃかちゃか: {energetic: 4.3, light: 4.1, complex: 3.7, strong: 2.4, stability: 2}
てけてけ: {energetic: 3.9, light: 4.1, strong: 2.2, soft: 2.8}
どかすか: {strong: 4.3, energetic: 4.4, soft: 1.9, light: 2.1}
とっとこ: {energetic: 3.9, light: 4, bright: 3.7, strong: 2.3, soft: 3.4}
どやどや: {energetic: 4.2, strong: 3.9, complex: 4, light: 2.2}
ばっさばっさ: {strong: 4.3, energetic: 4.3, soft: 2.1, refreshing: 3.6}
ぱしぱし: {energetic: 3.8, soft: 2, light: 3.8, strong: 3.1}
ぴしぴし: {soft: 1.6, strong: 3.7, energetic: 3.7, vague: 1.6}
ぴしゃぴしゃ: {energetic: 3.6, light: 3.7, soft: 2.7, strong: 2.9, warm: 2.4}
ひゅんひゅん: {energetic: 4.6, light: 4.4, soft: 2.4, strong: 3.1}
ぴゅんぴゅん: {energetic: 4.7, light: 4.6, strong: 2.8, bright: 3.7, soft: 2.6}
ぽいぽい: {light: 4.4, energetic: 3.8, strong: 2.2, soft: 3.3}
ぼすぼす: {soft: 3.6, light: 2.3, strong: 3.2, energetic: 3.2, vague: 3.6}
わっしょい: {energetic: 4.7, strong: 4.1, delight: 4.3, warm: 4.1, bright: 4.1}
わっせわっせ: {energetic: 4.4, strong: 3.7, warm: 3.8, bright: 3.6}

# Walking and slow movement
ゆっくり: {energetic: 1.3, stability: 4.3, soft: 3.9, strong: 2.4}
のろのろ: {energetic: 1.2, light: 2, strong: 2, soft: 3.5}
そっと: {strong: 1.3, soft: 4.4, energetic: 1.5, light: 4.2, stability: 3.8}
じっと: {energetic: 1.2, stability: 3.9, strong: 3.1, soft: 2.6}
うろうろ: {stability: 2, energetic: 3.3, vague: 3.7, strong: 2.2}
のそのそ: {energetic: 1.4, light: 1.8, strong: 2.9, soft: 3.4}
のそり: {energetic: 1.3, light: 1.8, strong: 3.1, vague: 3.4}
のっそり: {energetic: 1.2, light: 1.6, strong: 3.2, soft: 3.3}
のしのし: {light: 1.3, strong: 4.3, energetic: 2.6, soft: 2.6}
のっしのっし: {light: 1.2, strong: 4.5, energetic: 2.7, stability: 3.8}
のこのこ: {energetic: 2.4, strong: 2.1, soft: 3.6, light: 3.4}
もたもた: {energetic: 1.5, strong: 2, light: 2.3, vague: 3.6}
もっさり: {energetic: 1.4, light: 2.1, vague: 3.8, refreshing: 1.7, soft: 3.5}
ぐずぐず: {energetic: 1.4, vague: 3.8, strong: 1.9, bright: 2.3, soft: 3.6}
だらだら: {energetic: 1.2, strong: 1.7, soft: 3.8, vague: 3.7, light: 2.4}
だらり: {energetic: 1.2, strong: 1.5, soft: 4, light: 2.4}
でれでれ: {soft: 4.4, strong: 1.7, warm: 3.9, delight: 3.8, energetic: 2.4}
じわじわ: {energetic: 1.9, strong: 3.2, vague: 3.7, warm: 3.4}
じわり: {energetic: 1.8, vague: 3.7, warm: 3.6, strong: 2.7, soft: 3.5}
じんわり: {warm: 4.2, soft: 4.1, energetic: 1.7, vague: 3.7, strong: 2.4, stability: 3.9}
じっくり: {energetic: 1.6, stability: 4.3, strong: 3.5, light: 2.2}
そろり: {energetic: 1.5, strong: 1.6, light: 3.9, soft: 3.7}
そろりそろり: {energetic: 1.4, strong: 1.5, light: 3.8, soft: 3.6, terror: 3.3}
おそるおそる: {terror: 4, strong: 1.5, energetic: 1.7, stability: 2}
こわごわ: {terror: 4.2, strong: 1.6, energetic: 1.9, stability: 1.9}
こそこそ: {strong: 1.7, bright: 2.1, energetic: 2.4, vague: 3.6, light: 3.7}
こっそり: {strong: 1.6, energetic: 1.9, bright: 2.3, light: 3.8, vague: 3.6}
ひっそり: {energetic: 1.2, strong: 1.4, bright: 2.2, sadness: 3.5, stability: 3.7}
てくてく: {energetic: 3.3, light: 3.7, stability: 3.7, strong: 2.6}
とことこ: {light: 4.2, energetic: 3.3, strong: 2, soft: 3.6, delight: 3.6}
とてとて: {light: 4.3, strong: 1.7, soft: 3.8, energetic: 3.2}
すたすた: {energetic: 3.8, light: 3.8, vague: 2, soft: 2.5}
つかつか: {energetic: 3.8, strong: 3.7, soft: 2, vague: 1.8}
ずかずか: {strong: 4.2, energetic: 3.9, light: 2.1, soft: 2.2, anger: 3.4}
よちよち: {strong: 1.3, soft: 4.1, light: 3.9, energetic: 2.6, warm: 3.7}
ぞろぞろ: {complex: 3.9, energetic: 2.8, light: 2.5, strong: 3.1}
ぼちぼち: {energetic: 2.1, strong: 2.4, stability: 3.7, soft: 3.4}
ちびちび: {strong: 1.8, energetic: 1.9, light: 3.8}
のらりくらり: {vague: 4.4, energetic: 1.6, soft: 3.9, strong: 2.1}
ちんたら: {energetic: 1.3, strong: 1.9, vague: 3.5, soft: 3.5}
てれてれ: {energetic: 1.7, strong: 1.8, soft: 3.9, vague: 3.5}
ぬらりくらり: {vague: 4.4, soft: 4, energetic: 1.9, strong: 2.2}
のたのた: {energetic: 1.4, light: 1.8, soft: 3.6, strong: 2.7}
のたりのたり: {energetic: 1.4, soft: 4.2, stability: 4.2, light: 2.4, strong: 2.3}
のったり: {energetic: 1.4, soft: 4, light: 2.2, strong: 2.4, stability: 3.9}
のろくさ: {energetic: 1.3, light: 2.1, strong: 2.2, soft: 3.4}
のんべんだらり: {energetic: 1.2, strong: 1.6, soft: 4, vague: 3.9}
ほたほた: {soft: 4.1, energetic: 2, strong: 1.9, warm: 3.5}
もたくさ: {energetic: 1.7, complex: 3.5, strong: 2.1, light: 2.3}

# Manner and attitude
おっとり: {soft: 4.4, energetic: 1.4, stability: 4.4, warm: 3.8, strong: 2}
はんなり: {soft: 4.4, bright: 3.9, warm: 3.7, energetic: 2.1, strong: 2, stability: 3.9}
しずしず: {energetic: 1.4, stability: 4.2, strong: 2, soft: 3.8}
しゃなりしゃなり: {soft: 3.9, energetic: 2.2, light: 3.7, strong: 2.3}
なよなよ: {strong: 1.2, soft: 4.4, energetic: 1.8, light: 3.8}
きりっと: {vague: 1.3, soft: 1.8, strong: 3.8, refreshing: 4.1, energetic: 3.5, warm: 2.4}
きりり: {vague: 1.3, soft: 1.7, strong: 3.9, refreshing: 4, warm: 2.3}
しゃきっと: {vague: 1.4, refreshing: 4.3, energetic: 4, soft: 2, strong: 3.7}
しゃんと: {vague: 1.7, strong: 3.6, soft: 2.2, stability: 3.9, energetic: 3.4}
ぴんと: {soft: 1.8, vague: 1.5, strong: 3.5, light: 3.7, complex: 1.6}
りんと: {vague: 1.5, refreshing: 4.2, strong: 3.7, soft: 2.2, warm: 2.2, stability: 3.9}
さばさば: {refreshing: 4.2, light: 3.9, vague: 1.8, warm: 2.4, energetic: 3.4}
はきはき: {vague: 1.2, energetic: 4.3, bright: 4.1, strong: 3.6, soft: 2.4}
つんと: {warm: 1.8, soft: 1.7, strong: 3.3, anger: 3.4, vague: 2.1}
つんけん: {soft: 1.4, anger: 4, warm: 1.8, strong: 3.5}
ねちねち: {refreshing: 1.2, anger: 3.7, bright: 2, light: 2.2, energetic: 2.3}
くどくど: {light: 2.2, refreshing: 1.5, complex: 3.8, energetic: 2.7}
ちゃらちゃら: {light: 4.6, energetic: 3.9, bright: 3.9, strong: 2.2, stability: 2.1}
ちゃっかり: {light: 3.8, energetic: 3.5, bright: 3.6, delight: 3.5}
へらへら: {light: 4.2, strong: 1.7, soft: 3.8, delight: 3.5, vague: 3.6}
へこへこ: {strong: 1.3, soft: 3.7, light: 3.7, energetic: 2.9}
ぺこぺこ: {strong: 1.6, light: 4, soft: 3.6, energetic: 3}
ぺこり: {light: 4.1, soft: 3.7, strong: 2, warm: 3.5}
いそいそ: {delight: 4.2, energetic: 3.8, light: 4, bright: 3.8}
ほいほい: {light: 4.3, energetic: 3.8, delight: 3.6, strong: 2.4}
しぶしぶ: {energetic: 1.6, light: 2.2, bright: 2.2, anger: 3.4, strong: 2.4}
うっかり: {vague: 3.9, strong: 2, light: 3.7, stability: 2.2}
うかうか: {vague: 3.9, strong: 2, light: 3.8, energetic: 2.3}
のほほん: {stability: 4.6, energetic: 1.4, soft: 4.3, warm: 3.8, strong: 1.8}
のうのう: {stability: 4, energetic: 1.7, soft: 3.6, strong: 3}
ぬけぬけ: {strong: 3.6, light: 3.5, anger: 3.4, warm: 2.3}
しれっと: {warm: 2.2, energetic: 2.2, light: 3.7, stability: 3.6}
けろり: {light: 4.1, bright: 3.7, stability: 3.8, refreshing: 3.7}
けろっと: {light: 4.2, bright: 3.8, stability: 3.7, energetic: 3.3}
あっけらかん: {bright: 4.1, light: 4.2, complex: 1.8, refreshing: 3.8, stability: 3.7}
きょとん: {vague: 3.8, energetic: 2, strong: 1.9, light: 3.8, soft: 3.6}
ぽかん: {vague: 4.1, energetic: 1.5, strong: 1.8, light: 3.9, complex: 1.8}
あんぐり: {vague: 3.5, energetic: 2.1, strong: 2.5, soft: 3.5, stability: 2.3}
ぎくしゃく: {soft: 1.7, stability: 1.6, complex: 3.6, energetic: 2.7}
もじもじ: {strong: 1.5, energetic: 2.3, stability: 2.1, soft: 3.7, vague: 3.7}
いちゃいちゃ: {warm: 4.3, delight: 4.2, soft: 4.1, energetic: 3.5}
らぶらぶ: {warm: 4.6, delight: 4.6, soft: 4.3, bright: 4.1, energetic: 3.6}
ちやほや: {warm: 3.9, delight: 3.8, soft: 3.9, bright: 3.7}
めろめろ: {soft: 4.5, strong: 1.5, warm: 4.1, delight: 4, vague: 3.7}
こつこつ: {soft: 1.9, stability: 3.9, energetic: 2.8, vague: 2, strong: 2.8}
ぎりぎり: {strong: 3.8, soft: 1.7, stability: 1.5, energetic: 3.5, terror: 3.4}
すれすれ: {stability: 1.8, light: 3.8, energetic: 3.3, soft: 2.5}
がっつり: {strong: 4.5, light: 1.8, energetic: 4.1}
ざっくり: {complex: 2.1, strong: 3.4, soft: 2.5, vague: 3.5}
ざっくばらん: {bright: 3.8, refreshing: 3.8, light: 3.7, warm: 3.7, complex: 2.2}
ばっさり: {strong: 4.1, vague: 1.4, soft: 1.9, energetic: 3.7, refreshing: 3.6}
めっきり: {strong: 3.4, vague: 2.2, energetic: 2.2}
ひしひし: {strong: 3.8, light: 2.3, energetic: 2.5, soft: 2.4}
しみじみ: {sadness: 3.7, energetic: 1.4, warm: 3.8, stability: 4, soft: 3.8, strong: 2.5}
つくづく: {light: 2.3, energetic: 1.8, strong: 3.2, sadness: 3.4}
ずけずけ: {strong: 4.1, soft: 1.7, energetic: 3.7, warm: 2.2}
おめおめ: {strong: 1.7, sadness: 3.6, bright: 2.2, energetic: 2}
まごまご: {stability: 1.7, vague: 3.9, strong: 1.8, energetic: 2.8}
いけいけ: {energetic: 4.8, strong: 4, delight: 4.3, bright: 4.2}
のりのり: {delight: 4.8, energetic: 4.8, bright: 4.2, strong: 3.5, light: 3.7}
のびのび: {stability: 4.3, soft: 4.1, refreshing: 4.1, bright: 3.9, energetic: 3.2, delight: 3.9, also: [伸び伸び]}
おちおち: {stability: 2, strong: 2.2, energetic: 2.6, terror: 3.4}
あっぷあっぷ: {stability: 1.2, strong: 1.8, energetic: 3.7, terror: 3.7}
きゅうきゅう: {strong: 2.3, soft: 2.2, stability: 2, light: 2.5, sadness: 3.4}
ぼろくそ: {anger: 4.2, strong: 4.2, soft: 1.7, bright: 2.1}
けちょんけちょん: {strong: 4.1, anger: 3.7, energetic: 3.8, soft: 2.1}
こてんぱん: {strong: 4.5, energetic: 4.1, soft: 1.9}
ほいさっさ: {energetic: 4.2, light: 4.1, delight: 3.9}
えっちらおっちら: {energetic: 2, light: 1.9, strong: 2.5}
あけすけ: {vague: 1.4, strong: 3.6, energetic: 3.6, soft: 2.5}
あまあま: {soft: 4.7, warm: 4.2, strong: 1.7, delight: 4, energetic: 2.4}
いけしゃあしゃあ: {strong: 3.7, warm: 2.1, soft: 2.4, energetic: 3.1, anger: 3.4}
うだうだ: {energetic: 1.7, vague: 3.9, strong: 2, light: 2.3, soft: 3.4}
がつんがつん: {strong: 4.7, soft: 1.3, energetic: 4.1, light: 1.7}
きざきざ: {soft: 1.5, complex: 3.7, light: 3.6, energetic: 3.4, strong: 3.1}
きょときょと: {stability: 1.8, energetic: 3.6, strong: 1.9, light: 3.8}
きょどきょど: {stability: 1.5, strong: 1.7, energetic: 3.5, terror: 3.6}
くさくさ: {bright: 2, anger: 3.6, light: 2.2, energetic: 2.3, sadness: 3.5}
くだくだ: {complex: 4, energetic: 2.2, light: 2.3, vague: 3.7, strong: 2.5}
ぐうたら: {energetic: 1.2, strong: 1.7, soft: 3.9, light: 2.3}
けちけち: {warm: 2, soft: 2.2, strong: 2.3, bright: 2.3, energetic: 2.6}
こせこせ: {energetic: 3.5, complex: 3.7, strong: 1.9, soft: 2.4, stability: 2.1}
さえざえ: {vague: 1.3, warm: 1.6, bright: 4.1, refreshing: 4.2, soft: 2.2}
しゃあしゃあ: {strong: 3.5, warm: 2.2, soft: 2.6, light: 3.7, energetic: 3.2}
しらしら: {bright: 4, warm: 2.2, vague: 3.6, energetic: 1.9, strong: 2}
しんねり: {energetic: 1.7, bright: 2, light: 2.2, soft: 3.2, strong: 2.6}
しんねりむっつり: {bright: 1.8, energetic: 1.5, light: 2, warm: 2.2, soft: 2.5}
ずぼら: {energetic: 1.7, vague: 3.8, strong: 2.1, soft: 3.7}
せこせこ: {energetic: 3.7, strong: 1.9, light: 3.7, soft: 2.5, stability: 2.2}
たんたん: {energetic: 2, complex: 1.7, warm: 2.4, strong: 2.4, stability: 4}
ちんちくりん: {light: 3.8, strong: 1.8, soft: 3.6, energetic: 3.1}
つべこべ: {complex: 3.8, energetic: 3.5, soft: 2.3, anger: 3.5, strong: 2.9}
つけつけ: {soft: 1.7, strong: 3.8, warm: 2, energetic: 3.6}
つんでれ: {soft: 2.7, warm: 3.6, energetic: 3.5, complex: 3.7, strong: 3.2}
なあなあ: {vague: 4.3, soft: 3.9, strong: 1.8, energetic: 2}
のめのめ: {strong: 2.2, energetic: 2, soft: 3.4, bright: 2.4}
ぶいぶい: {strong: 4.2, energetic: 4.4, soft: 2.3, bright: 3.6}
へいこら: {strong: 1.5, soft: 3.8, energetic: 2.9, light: 3.6}
へどもど: {stability: 1.6, strong: 1.6, vague: 3.9, energetic: 3.1}
ぽけぽけ: {vague: 4.2, energetic: 1.6, soft: 4.2, strong: 1.6, light: 3.9}
まめまめ: {energetic: 3.9, warm: 3.7, complex: 3.5, light: 3.7, strong: 2.7}
みえみえ: {vague: 1.5, light: 3.7, complex: 1.9, strong: 2.6}
むざむざ: {sadness: 3.7, strong: 2, bright: 2.2, energetic: 2.2}
めためた: {complex: 4.1, strong: 3.6, stability: 1.5, energetic: 3.4}
やすやす: {light: 4.3, soft: 3.9, complex: 1.7, strong: 2.7, stability: 3.9}
らくらく: {light: 4.4, stability: 4.2, soft: 4, strong: 2.5, delight: 3.7}
かるがる: {light: 4.8, energetic: 3.7, strong: 3.1, soft: 3.5}
りゅうりゅう: {strong: 4.6, light: 1.9, soft: 2, energetic: 3.7}
うすらうすら: {vague: 4.4, strong: 1.6, light: 4, energetic: 1.8, soft: 3.8}
こりんこりん: {soft: 1.7, strong: 3.2, energetic: 3.1, light: 3.3}
つよつよ: {strong: 4.7, energetic: 3.9, soft: 2.4, bright: 3.5}
ぬぼーっと: {vague: 4.2, energetic: 1.4, light: 2.2, soft: 3.7, strong: 2.4}
もっちゃり: {energetic: 1.8, light: 2.1, soft: 3.8, vague: 3.6, strong: 2.5}

# Joy and laughter
わくわく: {delight: 4.8, energetic: 4.5, bright: 4.3, warm: 3.8, light: 3.8, soft: 3.4}
うきうき: {delight: 4.8, energetic: 4.4, light: 4.4, bright: 4.4, soft: 3.6, also: [浮き浮き]}
にこにこ: {delight: 4.7, bright: 4.4, warm: 4.2, soft: 4.2, energetic: 3.5, strong: 2.6}
るんるん: {delight: 4.8, light: 4.5, energetic: 4.3, bright: 4.4, soft: 3.8, strong: 2.6}
いきいき: {energetic: 4.8, bright: 4.4, delight: 4.3, strong: 3.8, refreshing: 4, also: [生き生き]}
にっこり: {delight: 4.6, warm: 4.3, bright: 4.3, soft: 4.3, energetic: 3.1, strong: 2.5}
にこり: {delight: 4.2, warm: 4, bright: 4, soft: 4.1, strong: 2.3, energetic: 2.7}
にやにや: {delight: 3.7, eerie: 3.6, bright: 2.6, soft: 3.7, energetic: 2.7, strong: 2.4}
にやり: {delight: 3.5, eerie: 3.6, bright: 2.3, strong: 3.3, energetic: 2.6}
にたにた: {eerie: 4.3, bright: 2.2, refreshing: 1.5, soft: 3.5, energetic: 2.5}
にたり: {eerie: 4.2, bright: 2.1, terror: 3.5, energetic: 2.2}
にんまり: {delight: 4.2, warm: 3.5, soft: 3.7, energetic: 2.6, bright: 3.4}
にっと: {delight: 4.1, bright: 3.9, energetic: 3.4, light: 3.6}
くすくす: {delight: 4.1, light: 4.2, strong: 1.8, soft: 3.7, energetic: 2.9}
けらけら: {delight: 4.5, light: 4.2, energetic: 4.2, bright: 4.1, strong: 2.9}
げらげら: {delight: 4.6, energetic: 4.6, strong: 4.1, bright: 3.8, light: 2.6}
けたけた: {eerie: 3.9, delight: 3.7, energetic: 3.9, light: 3.9, soft: 2.3}
うふふ: {delight: 4.3, soft: 4.1, warm: 3.8, light: 3.9, strong: 2}
えへへ: {delight: 4.2, soft: 4.1, warm: 3.9, strong: 1.9, light: 3.8}
あはは: {delight: 4.7, bright: 4.3, energetic: 4.1, light: 3.8}
わはは: {delight: 4.8, energetic: 4.5, strong: 4.1, bright: 4.2, warm: 3.8}
がはは: {delight: 4.5, strong: 4.5, energetic: 4.5, light: 2.2, warm: 3.7}
きゃっきゃ: {delight: 4.8, energetic: 4.6, light: 4.4, bright: 4.4, strong: 2.7}
きゃぴきゃぴ: {energetic: 4.7, delight: 4.5, bright: 4.5, light: 4.5, strong: 2.6}
わいわい: {delight: 4.7, energetic: 4.7, bright: 4.1, warm: 3.9, complex: 3.8, strong: 3.6}
わちゃわちゃ: {energetic: 4.4, complex: 4.3, delight: 4.2, light: 3.7}
やんや: {delight: 4.5, energetic: 4.5, strong: 3.8, bright: 3.9}
どんちゃん: {energetic: 4.8, delight: 4.6, strong: 4.2, complex: 4.1}
うはうは: {delight: 4.8, energetic: 4.3, bright: 4, strong: 3.5}
うっとり: {delight: 4.1, soft: 4.4, vague: 3.8, energetic: 1.6, warm: 3.9, stability: 4.1, strong: 2.1}
ほれぼれ: {delight: 4.2, warm: 3.9, soft: 3.9, bright: 3.8, energetic: 2.5}
きゅん: {delight: 4, warm: 4, light: 4, soft: 3.8, energetic: 3.4, strong: 2.4}
きゅんきゅん: {delight: 4.4, warm: 4.1, energetic: 3.9, light: 4, soft: 3.9, bright: 3.9}
じーん: {warm: 4.1, sadness: 3.6, soft: 3.7, energetic: 1.9, strong: 3.1}
はればれ: {refreshing: 4.8, bright: 4.7, delight: 4.4, light: 4.2, vague: 1.8, also: [晴れ晴れ]}
すかっと: {refreshing: 4.8, bright: 4.2, light: 4.1, energetic: 3.9, vague: 1.5, delight: 4.1}
うずうず: {energetic: 3.8, stability: 2, delight: 3.5, strong: 2.9}
にかっと: {delight: 4.5, bright: 4.5, energetic: 3.9, warm: 3.8}
ふふふ: {delight: 3.9, soft: 3.8, strong: 2.1, eerie: 3.4, energetic: 2.4}
ひひひ: {eerie: 4.2, delight: 3.4, bright: 2.1, light: 3.7, soft: 2.4}
いひひ: {delight: 3.7, eerie: 3.6, energetic: 3.4, bright: 2.3, soft: 2.3}
うひょうひょ: {delight: 4.5, energetic: 4.4, light: 4, bright: 4, strong: 3}
おほほ: {delight: 4, light: 4, bright: 3.9, soft: 3.7, energetic: 3.2}
かんらかんら: {delight: 4.3, strong: 4, bright: 4.2, energetic: 4, refreshing: 3.8}
くつくつ: {delight: 3.6, strong: 2, energetic: 2.7, warm: 3.5, soft: 3.4}
くっくっ: {delight: 3.6, strong: 2.1, energetic: 2.9, soft: 2.8, light: 3.6}
げたげた: {delight: 3.8, strong: 4, energetic: 4.2, soft: 2.1, light: 2.4}
でへへ: {delight: 4, soft: 4.1, warm: 3.7, strong: 2, energetic: 2.8}
にまにま: {delight: 4.1, soft: 4, warm: 3.7, energetic: 2.5, strong: 2.2}
にへらにへら: {delight: 3.6, soft: 4.1, strong: 1.7, vague: 3.7, energetic: 2.3}
むふふ: {delight: 4.1, soft: 3.9, warm: 3.7, energetic: 2.7, strong: 2.3}
きゃはは: {delight: 4.6, energetic: 4.5, bright: 4.4, light: 4.2, strong: 3.1}

# Calm, relief and sleep
ほっと: {stability: 4.8, warm: 4, soft: 4.1, energetic: 1.7, strong: 2.2}
ほのぼの: {warm: 4.5, stability: 4.6, soft: 4.5, energetic: 1.9, bright: 3.8, strong: 1.9, delight: 3.7}
のんびり: {stability: 4.7, energetic: 1.2, soft: 4.2, warm: 3.7, strong: 2}
ゆったり: {stability: 4.8, energetic: 1.4, soft: 4.3, warm: 3.6, strong: 2.5}
ぼーっと: {vague: 4.7, energetic: 1.2, strong: 1.7, soft: 3.7}
しんと: {energetic: 1.2, strong: 1.8, warm: 2.2, complex: 1.6, stability: 3.7}
すやすや: {stability: 4.8, energetic: 1.2, soft: 4.5, strong: 1.5, warm: 3.8}
まったり: {stability: 4.6, energetic: 1.2, soft: 4.4, warm: 4, strong: 2.1}
ゆるり: {stability: 4.5, energetic: 1.4, soft: 4.3, strong: 1.9}
ぐっすり: {stability: 4.8, energetic: 1.2, soft: 4, light: 2.4, warm: 3.7}
うとうと: {energetic: 1.2, vague: 4.4, soft: 4.1, strong: 1.5, stability: 4}
うつらうつら: {vague: 4.6, energetic: 1.2, strong: 1.5, soft: 3.9, stability: 3.6}
こっくり: {energetic: 1.7, soft: 3.7, stability: 3.8, warm: 3.6, light: 2.5}
ぐうぐう: {energetic: 2, stability: 3.9, light: 2.3, strong: 3.2, soft: 3.5}
すうすう: {stability: 4.4, energetic: 1.3, strong: 1.5, light: 4.1, soft: 4.1}
むにゃむにゃ: {vague: 4.5, soft: 4.3, energetic: 1.4, strong: 1.6, stability: 3.8}
しーん: {energetic: 1.2, strong: 1.5, complex: 1.3, warm: 2.1, eerie: 3.5}
ふっと: {light: 4.3, strong: 1.7, soft: 3.9, energetic: 2.2, vague: 3.6}
やれやれ: {energetic: 1.7, stability: 3.6, strong: 2.2, sadness: 3.3}
ぽーっと: {vague: 4.4, warm: 4, energetic: 1.5, soft: 4, strong: 1.7}
ぽけーっと: {vague: 4.4, energetic: 1.2, light: 3.9, soft: 3.9, strong: 1.5}
くうくう: {stability: 4.3, soft: 4.2, energetic: 1.5, strong: 1.6, light: 3.8}
こくりこくり: {energetic: 1.5, soft: 4, stability: 4, strong: 1.7, vague: 3.8}
しんかん: {energetic: 1.2, strong: 2, warm: 2.2, stability: 3.7, complex: 1.6}
せいせい: {refreshing: 4.6, stability: 4.2, light: 4.2, bright: 4, energetic: 3.1}

# Sadness and weariness
しくしく: {sadness: 4.8, strong: 1.5, energetic: 1.7, bright: 2, soft: 3.5}
しょんぼり: {sadness: 4.6, energetic: 1.3, strong: 1.4, bright: 1.9, soft: 3.4}
がっかり: {sadness: 4.4, energetic: 1.5, bright: 1.9, strong: 1.9, light: 2.3}
しんみり: {sadness: 4.2, energetic: 1.3, strong: 2, bright: 2.3, soft: 3.7}
ぐったり: {energetic: 1.2, strong: 1.4, light: 1.9, soft: 3.7, sadness: 3.4}
めそめそ: {sadness: 4.7, strong: 1.2, energetic: 1.6, bright: 2, soft: 3.6}
さめざめ: {sadness: 4.8, energetic: 1.6, strong: 1.9, bright: 2, warm: 2.3}
わあわあ: {energetic: 4.5, strong: 4, complex: 3.7, stability: 1.9}
えーん: {sadness: 4.5, energetic: 3.5, strong: 2.3, soft: 3.7}
うるうる: {sadness: 4, soft: 4.1, warm: 3.6, strong: 1.8, bright: 3.4}
ぐすん: {sadness: 4.4, strong: 1.5, energetic: 1.8, soft: 3.6, bright: 2.3}
ぐすぐす: {sadness: 4.3, strong: 1.6, energetic: 1.9, bright: 2.2, soft: 3.5}
くすん: {sadness: 4.2, strong: 1.3, light: 3.9, energetic: 1.8, soft: 3.7}
くよくよ: {sadness: 4.3, strong: 1.5, energetic: 1.6, bright: 1.8, stability: 2}
うじうじ: {sadness: 3.9, strong: 1.3, energetic: 1.5, bright: 1.8, refreshing: 1.4}
いじいじ: {sadness: 3.9, strong: 1.4, energetic: 1.7, bright: 2}
しゅんと: {sadness: 4.3, strong: 1.4, energetic: 1.4, bright: 2.2, light: 3.5}
しおしお: {sadness: 4.2, strong: 1.2, energetic: 1.3, soft: 3.7, bright: 2.2}
すごすご: {sadness: 4.1, strong: 1.4, energetic: 1.6, bright: 2.1}
とぼとぼ: {sadness: 4.4, energetic: 1.3, strong: 1.5, bright: 1.9, light: 2.4}
がっくり: {sadness: 4.5, energetic: 1.3, light: 2, bright: 1.8, strong: 2}
がくり: {sadness: 4.1, energetic: 1.7, light: 2.2, strong: 2.2, bright: 2.1}
ぽつん: {sadness: 4.2, energetic: 1.3, strong: 1.6, complex: 1.3, warm: 2.2, light: 3.8}
ぽつねん: {sadness: 4.2, energetic: 1.2, strong: 1.7, warm: 2.1, complex: 1.5}
うんざり: {energetic: 1.5, anger: 3.6, bright: 2, light: 2, sadness: 3.5, refreshing: 1.4}
げんなり: {energetic: 1.2, strong: 1.7, bright: 2, sadness: 3.7, refreshing: 1.5}
へとへと: {energetic: 1.2, strong: 1.2, light: 2.2, soft: 3.5}
へろへろ: {strong: 1.2, energetic: 1.4, soft: 3.9, vague: 3.7, stability: 1.9}
ばてばて: {energetic: 1.2, strong: 1.4, warm: 3.7, light: 2.2}
よぼよぼ: {strong: 1.2, energetic: 1.2, stability: 2, bright: 2.3}
うつうつ: {sadness: 4.4, bright: 1.3, energetic: 1.2, light: 1.8, vague: 3.6}
もんもん: {bright: 1.9, light: 2, sadness: 3.8, vague: 3.9, stability: 1.8}
とほほ: {sadness: 4, strong: 1.5, energetic: 1.8, light: 3.5}
こりごり: {bright: 2.2, energetic: 2, sadness: 3.5, terror: 3.5, light: 2.3}
あんあん: {sadness: 4.2, energetic: 3.9, strong: 3.3, soft: 3.4}
えんえん: {sadness: 4.3, energetic: 3.6, strong: 3, soft: 3.5, bright: 2.3}
おんおん: {sadness: 4.6, strong: 3.9, energetic: 3.7, light: 2, bright: 2}
ぐしぐし: {sadness: 3.9, strong: 2.1, energetic: 2.5, soft: 3.5, bright: 2.3}
ひんひん: {sadness: 3.9, strong: 1.7, light: 3.9, energetic: 2.9}
べそべそ: {sadness: 4.1, strong: 1.7, energetic: 2.3, soft: 3.7, bright: 2.2}
よよと: {sadness: 4.5, strong: 1.8, soft: 3.9, energetic: 2.3, bright: 2.1}
よわよわ: {strong: 1.2, soft: 4, energetic: 1.8, light: 3.9}

# Fear, surprise and unease
どきどき: {energetic: 4.2, stability: 1.7, terror: 3.5, warm: 3.6, delight: 3.5, strong: 3.3}
はらはら: {terror: 3.9, stability: 1.4, energetic: 3.6, strong: 2.4, light: 3.7}
びくびく: {terror: 4.5, strong: 1.5, stability: 1.4, energetic: 3, bright: 2.3}
ぞっと: {terror: 4.8, eerie: 4.5, warm: 1.4, bright: 1.7, strong: 3.5}
ぞくぞく: {terror: 4.1, eerie: 4.1, warm: 1.7, energetic: 3.6, strong: 3.4}
びっくり: {energetic: 4.4, strong: 3.8, stability: 1.7, terror: 3.4, vague: 2.1}
はっと: {energetic: 3.9, vague: 1.7, strong: 3.4, soft: 2.4, stability: 2.3}
ざわざわ: {complex: 4.1, stability: 1.9, eerie: 3.7, vague: 3.8, energetic: 3.6}
どきり: {terror: 3.8, energetic: 3.7, stability: 1.8, strong: 3.4, soft: 2.4}
どきん: {energetic: 3.9, strong: 3.6, stability: 1.9, terror: 3.4, warm: 3.5}
どくどく: {strong: 3.8, energetic: 3.7, light: 2.1, warm: 3.7, terror: 3.6, eerie: 3.6}
どくん: {strong: 3.7, light: 2, terror: 3.6, energetic: 3.2, bright: 2.3}
とくとく: {light: 3.7, soft: 3.7, warm: 3.6, energetic: 2.8, strong: 2.2}
ばくばく: {energetic: 4.4, strong: 3.9, stability: 1.4, terror: 3.7}
どぎまぎ: {stability: 1.4, energetic: 3.6, strong: 2.1, vague: 3.5, terror: 3.4}
ひやひや: {terror: 4.1, warm: 1.7, stability: 1.4, energetic: 3.2, strong: 2.4}
おどおど: {terror: 4.1, strong: 1.2, stability: 1.5, energetic: 2.3, bright: 2.3}
おずおず: {strong: 1.4, terror: 3.7, energetic: 1.8, soft: 3.6}
おろおろ: {stability: 1.2, strong: 1.4, terror: 3.7, energetic: 3.1, sadness: 3.5}
おたおた: {stability: 1.4, strong: 1.7, energetic: 3.4, terror: 3.4}
たじたじ: {strong: 1.6, terror: 3.6, stability: 1.8, energetic: 2.5}
そわそわ: {stability: 1.6, energetic: 3.6, light: 3.8, strong: 2.2}
やきもき: {stability: 1.6, anger: 3.7, energetic: 3.7, warm: 3.5}
びくり: {terror: 4.2, energetic: 3.5, stability: 1.7, strong: 2.7, soft: 2.3}
ぎくり: {terror: 4.1, soft: 2, stability: 1.6, energetic: 3.3, warm: 2.2}
ぎくっと: {terror: 4, soft: 1.9, stability: 1.5, energetic: 3.6, strong: 3.3}
ぞくり: {terror: 4.4, eerie: 4.6, warm: 1.3, bright: 2, energetic: 2.7}
ぞわぞわ: {eerie: 4.7, terror: 4.1, warm: 1.9, complex: 3.6, bright: 2.1, refreshing: 1.4}
おどろおどろ: {eerie: 4.8, terror: 4.6, bright: 1.2, light: 1.8, strong: 3.8}
ひゅーどろどろ: {eerie: 4.8, terror: 4.2, bright: 1.4, vague: 4, warm: 1.8}
きゃー: {terror: 4.3, energetic: 4.6, light: 4.1, strong: 3.8, bright: 3.8}
ぎゃー: {terror: 4.7, energetic: 4.7, strong: 4.5, soft: 1.7}
ひいひい: {strong: 1.7, terror: 3.7, energetic: 3.3, sadness: 3.6}
あわあわ: {stability: 1.3, energetic: 3.8, strong: 1.8, terror: 3.5, light: 3.7}
しどろもどろ: {stability: 1.2, vague: 4.3, strong: 1.6, complex: 3.8}
どよどよ: {complex: 3.9, vague: 3.9, stability: 1.9, light: 2.2, bright: 2.3}
ぎょぎょ: {terror: 3.8, energetic: 4, stability: 1.6, strong: 3.4}
がくぶる: {terror: 4.7, stability: 1.2, strong: 1.9, energetic: 3.5, warm: 1.9}
おっかなびっくり: {terror: 3.8, strong: 1.7, energetic: 2.4, stability: 1.7, soft: 3.3}
きやきや: {terror: 3.6, stability: 1.8, warm: 2.2, strong: 2.2, energetic: 3.1}
ぎょっと: {terror: 4.1, energetic: 3.9, strong: 3.7, soft: 2, stability: 1.6}
ぞぞぞ: {terror: 4.3, eerie: 4.4, warm: 1.6, bright: 2, energetic: 3.2}
どっきり: {terror: 3.6, energetic: 4.2, strong: 3.6, stability: 1.7, soft: 2.4}
おじおじ: {terror: 3.7, strong: 1.5, energetic: 2.1, stability: 1.8, soft: 3.4}

# Anger and irritation
いらいら: {anger: 4.6, soft: 1.8, energetic: 3.9, stability: 1.4, strong: 3.6, bright: 2.4, also: [苛々]}
むかむか: {anger: 4.6, energetic: 3.5, strong: 3.6, bright: 2.1, warm: 3.6, light: 2.3}
かんかん: {anger: 4.5, soft: 1.4, strong: 4.3, energetic: 4.3, warm: 4}
ぷんぷん: {anger: 4.3, energetic: 3.9, strong: 3.3, warm: 3.5}
むっと: {anger: 4.1, bright: 2.2, soft: 2.3, strong: 3.3, energetic: 2.7}
むすっと: {anger: 3.9, bright: 2, energetic: 1.9, soft: 2.3, light: 2.3}
ぶすっと: {anger: 3.9, bright: 2, light: 2.2, energetic: 2.1, strong: 3.3}
むっつり: {bright: 2, energetic: 1.6, anger: 3.5, soft: 2.3, light: 2.2}
むしゃくしゃ: {anger: 4.6, complex: 3.8, energetic: 3.8, stability: 1.3, strong: 3.7}
かっと: {anger: 4.8, warm: 4.5, energetic: 4.4, strong: 4.3, soft: 1.9}
かちん: {anger: 4, soft: 1.4, vague: 1.7, strong: 3.3, energetic: 3.4}
ぷんすか: {anger: 4.1, energetic: 3.9, light: 3.7, strong: 2.9}
ぷいと: {anger: 3.7, warm: 2.2, light: 3.8, energetic: 3.2, soft: 2.5}
ぶーぶー: {anger: 3.9, energetic: 3.7, strong: 3.2, light: 2.3}
がみがみ: {anger: 4.6, strong: 4.2, energetic: 4.1, soft: 1.5}
ぴりぴり: {soft: 1.5, anger: 3.8, stability: 1.6, energetic: 3.7, strong: 3.5}
きりきり: {soft: 1.3, strong: 3.7, energetic: 3.6, stability: 1.8, light: 3.5}
ぎろり: {anger: 4.2, terror: 3.9, strong: 4.1, soft: 1.8, bright: 2.1}
ぶちっと: {anger: 4.4, strong: 4, energetic: 3.9, soft: 2, vague: 1.9}
きーきー: {soft: 1.2, light: 4.1, energetic: 4.1, anger: 3.8, strong: 3.6, refreshing: 1.6}
ぎゃーぎゃー: {energetic: 4.7, strong: 4.4, anger: 3.8, soft: 1.7, stability: 1.4}
やいやい: {energetic: 4.1, anger: 3.8, strong: 3.6, soft: 2.3}
ぶつくさ: {anger: 3.8, bright: 2.2, strong: 2.3, energetic: 2.4, vague: 3.5}
ぐちぐち: {anger: 3.7, bright: 1.9, refreshing: 1.4, energetic: 2.2, strong: 2.3}
ぎゃんぎゃん: {energetic: 4.6, strong: 4.3, anger: 4, soft: 1.6, light: 3.4}
ぐぬぬ: {anger: 4.1, strong: 3.6, light: 2.1, energetic: 2.9, soft: 2.2}
けんけん: {soft: 1.7, anger: 3.7, warm: 2, energetic: 3.6, strong: 3.4}
けんけんごうごう: {energetic: 4.6, strong: 4.3, anger: 4, complex: 4.4, soft: 1.9}
かんかんがくがく: {energetic: 4.4, strong: 4.1, complex: 4, soft: 1.9, anger: 3.5}
ぶすぶす: {bright: 2, anger: 3.5, energetic: 2.4, warm: 3.7, vague: 3.7, strong: 2.7}
わやわや: {complex: 4.2, energetic: 4, vague: 3.6, strong: 3.1}

# Pain and the body
ずきずき: {strong: 4, soft: 1.8, energetic: 3.4, bright: 2.1, light: 2.3}
ひりひり: {soft: 1.9, warm: 4, strong: 3.3, energetic: 3.2}
びりびり: {strong: 4.2, energetic: 4.3, soft: 1.6, complex: 3.6}
ずきん: {strong: 4, soft: 1.7, energetic: 3.5, light: 2.3, vague: 2.1}
ちくり: {soft: 1.4, light: 4.1, strong: 2.5, vague: 1.8, energetic: 3}
じんじん: {strong: 3.3, warm: 3.9, energetic: 3, vague: 3.5}
ぴりり: {soft: 1.7, strong: 3.4, light: 3.9, vague: 1.6, warm: 3.5}
むずむず: {energetic: 3.2, stability: 2.1, strong: 2.2, vague: 3.7, soft: 3.5}
ぜいぜい: {strong: 2.2, energetic: 3, light: 2.3, soft: 2.3, stability: 1.8}
はあはあ: {energetic: 3.6, warm: 3.8, strong: 2.6, stability: 2.1}
ふうふう: {warm: 3.9, energetic: 3, strong: 2.5, soft: 3.6}
ごほごほ: {soft: 2.2, strong: 3.4, light: 2.3, energetic: 3.2, refreshing: 1.7}
げほげほ: {soft: 2, strong: 3.6, energetic: 3.6, refreshing: 1.4}
こんこん: {soft: 2.1, light: 3.8, vague: 2, strong: 2.6, energetic: 3.1}
はくしょん: {energetic: 4.2, strong: 3.8, soft: 2.6}
くんくん: {light: 3.8, strong: 2, energetic: 3, soft: 3.6}
たらたら: {soft: 3.7, energetic: 2, strong: 2, refreshing: 2.1}
たらり: {soft: 3.7, energetic: 1.8, strong: 1.9, warm: 2.4}
こちょこちょ: {light: 4.3, energetic: 3.6, delight: 3.9, soft: 3.8, strong: 1.8}
なでなで: {soft: 4.6, warm: 4.3, stability: 4.3, strong: 1.7, energetic: 2.1}
すりすり: {soft: 4.3, warm: 4, strong: 1.9, energetic: 2.6}
もみもみ: {soft: 4.3, warm: 3.7, strong: 2.8, energetic: 2.8}
むきむき: {strong: 4.8, soft: 1.7, light: 1.9, energetic: 4}
むらむら: {warm: 4.1, energetic: 3.7, strong: 3.6, stability: 1.9}
しょりしょり: {light: 3.9, soft: 2.3, strong: 2.2, refreshing: 3.6}
きゅるきゅる: {light: 3.9, energetic: 3.7, soft: 2.4, complex: 3.5}
ひっく: {light: 3.8, strong: 2.1, energetic: 3.1, stability: 2.2}
ちゅっと: {warm: 4.1, soft: 4.1, light: 4.1, delight: 4.1, strong: 2.1}
ぎゅるぎゅる: {energetic: 3.9, strong: 3.5, complex: 3.7, soft: 2.6, stability: 1.9}
けほけほ: {strong: 1.9, light: 3.9, energetic: 2.8, soft: 2.7}
こほこほ: {strong: 1.8, light: 3.7, energetic: 2.5, soft: 3.2}
しぱしぱ: {strong: 2, light: 3.7, soft: 2.5, energetic: 2.6, vague: 3.6}
ずきんずきん: {strong: 4.2, soft: 1.7, energetic: 3.6, light: 2.1, stability: 1.7}
ぜえぜえ: {strong: 3.1, energetic: 3.2, soft: 2.2, light: 2.2, stability: 1.8}
びきびき: {soft: 1.4, strong: 4.2, energetic: 3.7, anger: 3.7}
ぴきぴき: {soft: 1.5, strong: 3.4, light: 3.7, energetic: 3.5, anger: 3.6}

# Eating and drinking
ぱくぱく: {energetic: 3.8, light: 3.8, delight: 3.7, soft: 3.4, strong: 2.7}
ぱくり: {energetic: 3.5, light: 3.7, strong: 2.9, complex: 2.1}
がつがつ: {energetic: 4.4, strong: 4.2, soft: 2.1, light: 2.4}
がぶがぶ: {energetic: 4.1, strong: 4, light: 2.3}
がぶり: {strong: 4.2, energetic: 3.8, soft: 2.3, light: 2.4}
ごくごく: {energetic: 3.7, refreshing: 4, strong: 3.4, light: 2.6}
ごくり: {light: 2.3, strong: 3.1, energetic: 2.5, terror: 3.4, stability: 2.3}
ごっくん: {light: 2.4, soft: 3.5, strong: 3.1, energetic: 2.9, complex: 2.2}
ぐびぐび: {energetic: 3.8, strong: 3.6, refreshing: 3.8, light: 2.5}
もぐもぐ: {soft: 3.8, energetic: 2.8, warm: 3.6, strong: 2.5, stability: 3.6}
むしゃむしゃ: {energetic: 3.7, strong: 3.4, soft: 3.1, delight: 3.5}
ぺろぺろ: {soft: 4, light: 3.9, energetic: 3.1, strong: 2}
ぺろり: {light: 4.1, soft: 3.7, energetic: 3.3, delight: 3.6, strong: 2.3}
べろべろ: {soft: 4, vague: 3.9, refreshing: 1.7, strong: 2.7, stability: 1.9}
べろんべろん: {vague: 4.4, soft: 4.1, stability: 1.3, strong: 2.2}
ぐでんぐでん: {vague: 4.4, soft: 4.2, energetic: 1.3, strong: 1.6, light: 2.1}
ちゅうちゅう: {light: 4.2, strong: 1.9, energetic: 3.2, soft: 3.6}
ちゅるちゅる: {soft: 4.1, light: 4.1, energetic: 3.3, strong: 2.1}
くちゃくちゃ: {complex: 3.9, soft: 3.7, refreshing: 1.5, strong: 2.5}
ぐつぐつ: {warm: 4.7, energetic: 3.5, strong: 3.5, light: 2.3}
ことこと: {warm: 4.1, energetic: 2.2, stability: 4.1, strong: 2.1, soft: 3.6}
じゅうじゅう: {warm: 4.8, energetic: 3.9, strong: 3.6, delight: 3.6}
じゅわっと: {warm: 4.2, soft: 3.9, energetic: 3.3, delight: 3.7}
しゅわしゅわ: {refreshing: 4.8, light: 4.6, energetic: 3.7, bright: 4, warm: 2.1, strong: 2.3}
あむあむ: {soft: 4.3, strong: 2, energetic: 2.7, warm: 3.6}
かぷかぷ: {light: 4, soft: 3.9, energetic: 3.1, strong: 2}
くぴくぴ: {light: 4, soft: 3.7, energetic: 3, strong: 2}
こくこく: {soft: 3.8, light: 3.6, energetic: 2.7, strong: 2.1}
ずずず: {light: 2.3, soft: 2.7, strong: 3.1, energetic: 2.7, vague: 3.5}
ちゅぱちゅぱ: {soft: 4, light: 3.8, energetic: 3.1, strong: 2}
はぐはぐ: {soft: 3.8, energetic: 3.6, warm: 3.7, strong: 2.7}
はふはふ: {warm: 4.6, soft: 3.9, energetic: 3.5, strong: 2.4}
はむはむ: {soft: 4.5, strong: 1.7, light: 3.9, energetic: 2.6}
もきゅもきゅ: {soft: 4.4, light: 3.7, energetic: 2.9, strong: 1.9}

# Talking and looking
ひそひそ: {strong: 1.3, energetic: 1.9, vague: 3.8, light: 3.9, bright: 2.4}
ぼそり: {strong: 1.7, energetic: 1.5, vague: 3.6, bright: 2.2}
もごもご: {vague: 4.5, strong: 1.8, energetic: 1.9, soft: 3.6}
べらべら: {energetic: 4.1, strong: 3.4, light: 3.5, refreshing: 2.1}
ぺちゃくちゃ: {energetic: 4.2, light: 4, complex: 3.8, delight: 3.6, strong: 2.7}
がやがや: {energetic: 4.2, complex: 4.3, strong: 3.6, vague: 3.7}
げーげー: {refreshing: 1.2, strong: 3.5, soft: 2.3, bright: 2.1}
じろじろ: {strong: 3.5, soft: 2.2, warm: 2.2, eerie: 3.5}
じろり: {strong: 3.7, soft: 2, terror: 3.6, anger: 3.6, warm: 2.1}
まじまじ: {vague: 1.8, strong: 3.4, energetic: 2.1}
しげしげ: {vague: 2.1, energetic: 2.1, strong: 3, stability: 3.5}
きょろきょろ: {energetic: 3.7, light: 3.8, stability: 2, strong: 2.2}
ぎょろぎょろ: {eerie: 4, strong: 3.8, energetic: 3.5, terror: 3.6}
ぎょろり: {eerie: 3.9, strong: 3.9, terror: 3.7, soft: 2.4}
ちらり: {light: 4.3, strong: 1.9, energetic: 3, vague: 3.5}
くりくり: {soft: 3.9, bright: 4, complex: 1.8, energetic: 3.6, light: 3.8}
ぱちくり: {light: 4, energetic: 3.4, bright: 3.7, vague: 2.1}
ずらずら: {complex: 3.7, energetic: 3.3, light: 2.5, strong: 3.1}
とつとつ: {energetic: 1.8, strong: 2.2, soft: 2.4, warm: 3.5}
ぽつりぽつり: {energetic: 1.5, strong: 1.6, light: 3.8, sadness: 3.6}
ぴーちくぱーちく: {energetic: 4.4, light: 4.3, complex: 3.9, bright: 3.8}
ぎらんぎらん: {bright: 4.6, strong: 4.6, energetic: 4.3, soft: 1.7}
きろきろ: {energetic: 3.6, soft: 2.3, light: 3.7, vague: 2, strong: 2.8}
こしょこしょ: {strong: 1.6, light: 4.2, soft: 3.9, energetic: 2.7}
べちゃくちゃ: {energetic: 4.1, complex: 3.8, strong: 3.3, light: 2.6, soft: 2.9}
ぼしょぼしょ: {strong: 1.6, vague: 4.1, energetic: 2, soft: 3.6}
れろれろ: {vague: 4.1, soft: 4.1, strong: 1.8, energetic: 2.8}

# Knocks, blows and breaking
がんがん: {strong: 4.8, energetic: 4.5, soft: 1.3, light: 1.8}
がたがた: {soft: 1.7, stability: 1.4, energetic: 3.8, strong: 3.6, complex: 3.6}
とんとん: {light: 4, energetic: 3.4, strong: 2.5, soft: 2.6, complex: 1.9}
ばんばん: {strong: 4.6, energetic: 4.6, soft: 1.9, vague: 2}
ぱちぱち: {energetic: 4, light: 4.1, soft: 2.1, bright: 3.8, delight: 3.7}
どん: {strong: 4.5, light: 1.5, energetic: 3.8, soft: 2.3, vague: 2.1}
どーん: {strong: 4.8, light: 1.2, energetic: 3.9, bright: 2.4, soft: 2.5}
どすん: {light: 1.2, strong: 4.5, soft: 2.5, energetic: 3.2, bright: 2.3}
どすどす: {light: 1.2, strong: 4.3, energetic: 3.7, soft: 2.5}
どしん: {light: 1.2, strong: 4.6, soft: 2.2, energetic: 3.3}
ずしん: {light: 1.2, strong: 4.6, bright: 2, soft: 2.2, energetic: 2.8}
ずしり: {light: 1.2, strong: 4.2, energetic: 1.9, soft: 2.3}
ずどん: {strong: 4.8, light: 1.2, energetic: 4.1, soft: 1.9}
どかん: {strong: 4.8, energetic: 4.6, light: 1.5, soft: 1.9}
どかどか: {strong: 4.4, energetic: 4.4, light: 1.7, soft: 2.2}
どさっと: {light: 1.5, strong: 3.7, soft: 3.2, energetic: 3}
どさり: {light: 1.6, strong: 3.5, energetic: 2.5, soft: 3.3}
どたん: {light: 1.8, strong: 3.9, energetic: 3.7, soft: 2.4}
ばたん: {strong: 3.9, light: 2.2, soft: 2, energetic: 3.6, vague: 2}
ばたり: {light: 2.3, strong: 3.2, energetic: 2.5, soft: 2.5}
ばったり: {strong: 3.3, energetic: 3.1, vague: 2.1, stability: 2.2}
ぱたん: {light: 4, strong: 2.4, soft: 2.7, complex: 1.9, energetic: 2.7}
ぱたり: {light: 4, strong: 2, energetic: 2, complex: 1.9}
ぱったり: {energetic: 1.7, vague: 2, strong: 2.3, complex: 1.9}
ばーん: {strong: 4.8, energetic: 4.6, soft: 2, bright: 3.6, vague: 1.9}
ぱーん: {energetic: 4.4, strong: 4, bright: 4.1, light: 3.8, vague: 1.5, soft: 2.1}
ばちん: {strong: 4.1, soft: 1.5, energetic: 4, vague: 1.5}
ぱちん: {light: 4.1, soft: 1.9, vague: 1.4, energetic: 3.6, strong: 2.9}
ぱちり: {light: 4.1, vague: 1.5, soft: 2.2, energetic: 3.1, strong: 2.5}
ばちばち: {energetic: 4.5, strong: 4.3, soft: 1.4, bright: 3.9, anger: 3.7}
ぴしゃり: {vague: 1.2, strong: 3.8, soft: 1.7, warm: 2.2, energetic: 3.6}
ぴしり: {soft: 1.5, vague: 1.3, strong: 3.4, light: 3.7, warm: 2.2}
ぺちぺち: {light: 4.2, strong: 1.9, soft: 3.5, energetic: 3.3}
ぺしぺし: {light: 4.1, strong: 2.2, energetic: 3.5, soft: 2.8}
ぺたん: {light: 3.8, soft: 3.7, strong: 2, complex: 1.8, energetic: 2.3}
ぺったん: {soft: 4, energetic: 3.3, delight: 3.6, strong: 2.7}
かたかた: {light: 3.9, soft: 2, energetic: 3.4, strong: 2.3}
かたん: {light: 3.8, soft: 2.1, strong: 2.4, vague: 2, energetic: 2.7}
がたん: {strong: 3.8, light: 2, soft: 1.7, energetic: 3.5}
がたんごとん: {light: 2, energetic: 3.3, soft: 2.2, strong: 3.5, stability: 3.7}
がたごと: {light: 2.2, soft: 2.1, energetic: 3.4, complex: 3.5, strong: 3.3}
がたぴし: {soft: 1.8, stability: 1.5, complex: 3.7, strong: 2.7}
ことん: {light: 3.9, strong: 1.9, soft: 2.7, energetic: 2.2, complex: 1.8}
ごとごと: {light: 2, soft: 2.2, strong: 3.4, energetic: 3.1}
ごとん: {light: 1.7, strong: 3.6, soft: 2.1, energetic: 2.7}
こつん: {soft: 1.9, light: 3.9, strong: 2.3, vague: 1.9, energetic: 2.8}
ごつん: {soft: 1.3, strong: 4, light: 1.9, energetic: 3.4}
ごちん: {soft: 1.2, strong: 3.9, energetic: 3.5, light: 2.3}
がつん: {strong: 4.8, soft: 1.2, energetic: 4.2, light: 1.8, vague: 1.7}
かつかつ: {soft: 1.4, vague: 1.6, energetic: 3.4, warm: 2.2, strong: 3.1}
かつん: {soft: 1.4, vague: 1.5, light: 3.7, warm: 2.2, strong: 2.9}
かちっと: {soft: 1.4, vague: 1.2, light: 3.7, complex: 1.7, strong: 3}
かちり: {soft: 1.5, vague: 1.2, light: 3.8, complex: 1.8, energetic: 2.6}
かちゃかちゃ: {soft: 1.8, light: 4, complex: 3.8, energetic: 3.6, strong: 2.5}
かちゃり: {soft: 1.9, light: 3.9, vague: 1.8, strong: 2.4, energetic: 2.7}
がちゃがちゃ: {complex: 4.5, soft: 1.5, energetic: 4.2, strong: 3.7, stability: 1.8}
がちゃん: {soft: 1.3, strong: 4.1, energetic: 3.9, complex: 3.6, light: 2.4}
がちゃり: {soft: 1.6, strong: 3.4, light: 2.4, vague: 1.9}
がしゃん: {soft: 1.2, strong: 4.4, energetic: 4.3, complex: 4.1}
がっしゃーん: {strong: 4.8, energetic: 4.7, soft: 1.2, complex: 4.4, stability: 1.4}
ぱりん: {soft: 1.3, light: 4.2, bright: 4, vague: 1.5, energetic: 3.7, warm: 2.2}
ばきばき: {soft: 1.2, strong: 4.5, energetic: 4.2, complex: 3.7}
ぽきぽき: {soft: 1.9, light: 4.1, energetic: 3.4, strong: 2.4}
ぽきり: {soft: 1.9, light: 4, vague: 1.7, strong: 2.4}
ぽっきり: {soft: 2, vague: 1.5, light: 3.7, complex: 1.8}
ぼきぼき: {soft: 1.4, strong: 4.1, light: 2.2, energetic: 3.7}
ぱきぱき: {soft: 1.5, vague: 1.4, light: 3.9, energetic: 3.8, strong: 3.2}
べきべき: {soft: 1.4, strong: 4.2, energetic: 3.9, light: 2.3}
みしみし: {soft: 2, stability: 1.8, eerie: 3.7, light: 2.2, strong: 3.2}
めりめり: {strong: 4.2, soft: 1.8, light: 2.1, stability: 1.7, energetic: 3.5}
べりべり: {strong: 3.8, energetic: 3.9, soft: 2, complex: 3.5}
ぷちぷち: {light: 4.4, energetic: 3.5, strong: 2, delight: 3.6, soft: 3.3}
ぶちぶち: {strong: 3.6, energetic: 3.6, soft: 2.3, anger: 3.5}
ぷつん: {light: 4, vague: 1.8, strong: 2.3, complex: 1.8, soft: 2.5}
ぷっつり: {vague: 1.7, complex: 1.8, energetic: 2.2, soft: 2.4}
ぷつぷつ: {light: 4.1, complex: 3.5, strong: 1.9, energetic: 2.8}
ぐさり: {soft: 1.3, strong: 4.3, vague: 1.7, terror: 3.7, sadness: 3.5}
ぐさっと: {soft: 1.2, strong: 4.4, energetic: 3.8, vague: 1.6, terror: 3.6}
ぶすり: {soft: 1.8, strong: 3.8, light: 2.4, terror: 3.5}
ずぶずぶ: {light: 1.7, soft: 3.9, bright: 2, energetic: 2.1}
すぱっと: {vague: 1.2, soft: 1.6, energetic: 4, refreshing: 4.1, light: 3.8, strong: 3.7}
すぱすぱ: {vague: 1.4, energetic: 3.9, light: 3.9, soft: 1.9}
すっぱり: {vague: 1.3, refreshing: 4.1, soft: 2.1, strong: 3.5}
ずばっと: {strong: 4.4, vague: 1.2, energetic: 4.3, soft: 1.5}
ちょきちょき: {light: 4.1, soft: 2.2, energetic: 3.5, vague: 2, strong: 2.4}
じょきじょき: {soft: 1.9, strong: 3.5, energetic: 3.6, light: 2.6}
ぎこぎこ: {soft: 1.8, energetic: 3.4, strong: 3.3, complex: 3.4}
ぎいぎい: {soft: 1.6, eerie: 3.9, strong: 3.2, refreshing: 1.7}
きゅっきゅっ: {light: 4.1, energetic: 3.6, refreshing: 3.7, bright: 3.7, soft: 2.7}
ぼかぼか: {strong: 4, energetic: 4.1, light: 2.3, anger: 3.7}
ぽかり: {light: 3.8, soft: 3.3, strong: 2.6, energetic: 3.1, complex: 2.1}
ぽくぽく: {light: 3.7, soft: 3.4, stability: 3.9, energetic: 2.5, strong: 2.3, warm: 3.5}
ぺこん: {light: 4.1, strong: 1.9, soft: 3.4, energetic: 2.7}
べこべこ: {strong: 2.2, soft: 3.3, complex: 3.5, light: 2.6, stability: 2.1}
ちょんちょん: {light: 4.6, strong: 1.5, energetic: 3.1, soft: 3.4}
すぽっと: {light: 4, soft: 3.6, complex: 1.8, energetic: 3.3, vague: 2.1}
すぽん: {light: 4.2, energetic: 3.7, soft: 3.5, delight: 3.6, complex: 1.8}
かぽかぽ: {light: 3.9, energetic: 3.2, soft: 2.9, delight: 3.5, strong: 2.4}
ぱかぱか: {light: 4, energetic: 3.7, delight: 3.6, soft: 2.7}
ぱかっと: {light: 3.9, vague: 1.9, energetic: 3.4, complex: 1.9}
ばさり: {light: 2.6, strong: 3.4, energetic: 3.1, soft: 3.2, complex: 2.3}
ざっくざっく: {strong: 3.9, energetic: 4, soft: 2.1, delight: 3.6}
ざざっと: {energetic: 3.8, strong: 3.5, complex: 3.6, soft: 2.3}
じゃきじゃき: {soft: 1.4, strong: 3.8, energetic: 3.9, vague: 1.8}
どんと: {strong: 4.5, light: 1.6, stability: 4, energetic: 3.5}
ぼんぼん: {light: 2.2, strong: 3.7, energetic: 3.6, soft: 3.4}
ばかすか: {energetic: 4.5, strong: 4.2, soft: 2.2}
ぽかすか: {energetic: 4.1, light: 3.8, strong: 2.9, anger: 3.5}
かこん: {soft: 2.1, light: 3.7, energetic: 3, strong: 2.7, vague: 1.8}
がこん: {soft: 1.7, light: 2, strong: 3.9, energetic: 3.2}
がちんこ: {strong: 4.5, soft: 1.5, energetic: 4.2, warm: 3.7}
がらんがらん: {strong: 3.9, soft: 1.9, energetic: 3.7, complex: 3.6, light: 2.5}
きこきこ: {soft: 2.2, light: 3.8, energetic: 3, strong: 2.2}
ぐきぐき: {soft: 1.7, strong: 3.7, energetic: 3.2, stability: 1.8}
ぐさぐさ: {soft: 1.4, strong: 4.3, energetic: 3.9, terror: 3.6}
ごすごす: {strong: 4, light: 1.9, soft: 2, energetic: 3.4}
ごんごん: {strong: 4.2, light: 1.7, soft: 1.7, energetic: 3.5}
ずしずし: {light: 1.3, strong: 4.4, energetic: 2.6, soft: 2.3}
とすとす: {light: 3.6, soft: 3.4, strong: 2.3, energetic: 3}
どすんどすん: {light: 1.2, strong: 4.6, energetic: 3.3, soft: 2.4}
とんかん: {soft: 1.7, energetic: 3.8, strong: 3.3, bright: 3.6}
とんてんかん: {soft: 1.8, energetic: 3.9, bright: 3.8, light: 3.6, strong: 3.1}
ばこばこ: {strong: 4.1, energetic: 4.1, soft: 2.1, light: 2.3}
ばすばす: {strong: 3.8, energetic: 3.9, soft: 2.5, light: 2.6}
べしべし: {strong: 3.6, energetic: 3.8, soft: 2.4, light: 2.7}
ぺきぺき: {soft: 1.9, light: 4.1, strong: 2.4, energetic: 3.2}
めしめし: {soft: 2, strong: 3.7, light: 2.1, energetic: 2.6, stability: 1.9}

# Water, air and fire
ぽたぽた: {light: 3.8, energetic: 2.2, strong: 1.9, soft: 3.6, warm: 2.4}
ぽたり: {light: 3.8, energetic: 1.8, strong: 1.7, soft: 3.6, complex: 1.8}
ぼたぼた: {light: 2.1, strong: 3.2, soft: 3.5, energetic: 2.8, refreshing: 2}
ぽとり: {light: 3.9, strong: 1.7, energetic: 2, soft: 3.5, complex: 1.7}
ぽとん: {light: 3.8, strong: 1.9, soft: 3.6, energetic: 2.3, complex: 1.7}
ぼとり: {light: 2.1, soft: 3.5, energetic: 2.2, eerie: 3.5, strong: 2.9}
ぽちゃん: {light: 3.9, soft: 3.9, warm: 2.3, strong: 2.1, refreshing: 3.7}
ぽちゃぽちゃ: {soft: 4.3, light: 3.6, strong: 2.1, energetic: 3}
ぼちゃん: {light: 2.2, soft: 3.5, strong: 3.4, energetic: 3.3, warm: 2.3}
どぼん: {light: 1.6, strong: 3.9, energetic: 3.5, soft: 3.4, warm: 2.3}
ざぶん: {strong: 3.9, energetic: 3.8, light: 2.2, refreshing: 3.8, warm: 2.2}
ざぶざぶ: {energetic: 3.9, strong: 3.7, warm: 2.2, refreshing: 3.7}
ざぶーん: {strong: 4.2, energetic: 3.8, refreshing: 4, light: 2.1, warm: 2.1}
じゃぶじゃぶ: {energetic: 3.9, strong: 3.4, refreshing: 3.7, warm: 2.3, soft: 3.4}
ちゃぷちゃぷ: {light: 4.1, soft: 4, refreshing: 3.8, strong: 1.9, energetic: 3}
ちゃぽん: {light: 4, soft: 4, strong: 1.9, energetic: 2.4, refreshing: 3.7}
ばしゃばしゃ: {energetic: 4.3, strong: 3.6, refreshing: 3.8, warm: 2.2, complex: 3.6}
ぱしゃぱしゃ: {light: 4.2, energetic: 3.8, refreshing: 4.1, warm: 2.3, strong: 2.4}
ぴちゃぴちゃ: {light: 4.1, soft: 3.7, strong: 1.9, warm: 2.2, energetic: 3}
ぴちょん: {light: 4.4, strong: 1.6, warm: 2, vague: 2, refreshing: 3.7}
じゃーじゃー: {strong: 3.7, energetic: 3.9, warm: 2.3, complex: 3.3}
どばどば: {strong: 4.3, energetic: 4.2, light: 1.9}
ごぼごぼ: {light: 2, soft: 3.5, bright: 2.2, eerie: 3.5, strong: 3.3}
こぽこぽ: {light: 3.9, soft: 4, strong: 2, energetic: 2.8, stability: 3.7}
ぶくぶく: {soft: 4, energetic: 3.2, light: 2.7, vague: 3.5}
ぷしゅー: {light: 4, energetic: 3.6, refreshing: 3.8, vague: 3.5, strong: 3}
しゅーしゅー: {light: 3.8, energetic: 3.5, vague: 3.6, warm: 3.6, strong: 2.9}
めらめら: {warm: 4.8, strong: 4.3, energetic: 4.3, bright: 4, anger: 3.9}
ぼうぼう: {warm: 4.5, strong: 4.2, energetic: 4, complex: 3.7}
ちろちろ: {light: 4.3, strong: 1.5, warm: 3.8, bright: 3.5, energetic: 2.6}
ぷすぷす: {strong: 1.7, warm: 3.7, energetic: 2.2, vague: 3.6}
ぶわっと: {strong: 3.9, energetic: 4, soft: 3.6, vague: 3.6}
ざばざば: {energetic: 4.1, strong: 3.9, light: 2.4, warm: 2.3, soft: 3.1}
じゃばじゃば: {energetic: 4.1, strong: 3.6, warm: 2.4, soft: 3.3, light: 2.7}
しゅるしゅる: {energetic: 3.8, light: 4.1, soft: 3.8, strong: 2.3}
じょぼじょぼ: {light: 2.3, soft: 3.6, energetic: 3.2, strong: 2.7}
じょろじょろ: {energetic: 2.8, soft: 3.6, strong: 2.3, warm: 2.6}
ちゃぽちゃぽ: {soft: 4, light: 3.7, energetic: 3, strong: 2, warm: 2.6}
ちょぽちょぽ: {light: 4, soft: 3.8, strong: 1.8, energetic: 2.6}
どぶどぶ: {light: 1.8, soft: 3.6, strong: 3.5, bright: 2.1, energetic: 3.1}
どぼどぼ: {light: 1.9, strong: 3.7, energetic: 3.6, soft: 3.4}
とぷとぷ: {soft: 4.1, energetic: 2.5, strong: 2.3, light: 2.7}
ぱちゃぱちゃ: {light: 4, energetic: 3.8, soft: 3.6, strong: 2.3, refreshing: 3.7}
ばちゃばちゃ: {energetic: 4.2, strong: 3.4, soft: 3.2, complex: 3.6, warm: 2.4}
ぶしゅぶしゅ: {energetic: 3.8, strong: 3.4, complex: 3.5, soft: 3.1}
ぼとぼと: {light: 2, soft: 3.4, strong: 3.1, energetic: 2.8}
ぽとぽと: {light: 3.8, soft: 3.7, strong: 1.9, energetic: 2.4}

# Bells, machines and instruments
りんりん: {bright: 4.3, light: 4.3, refreshing: 4.1, soft: 2.4, energetic: 3.5, vague: 1.8}
ちりん: {light: 4.7, refreshing: 4.5, bright: 4.2, strong: 1.7, soft: 2.4, warm: 2.2}
ちりんちりん: {light: 4.6, bright: 4.3, refreshing: 4.2, energetic: 3.5, soft: 2.3, strong: 2.2}
ちーん: {light: 3.9, sadness: 3.7, energetic: 1.7, soft: 2.1, vague: 2, strong: 2.2}
しゃんしゃん: {bright: 4.4, light: 4.3, delight: 4.1, energetic: 3.9, soft: 2.4}
しゃらしゃら: {light: 4.5, bright: 4.1, refreshing: 4.1, complex: 3.6, strong: 2}
ちゃりん: {bright: 4.3, light: 4.1, soft: 1.6, delight: 3.9, vague: 1.6}
じゃらじゃら: {complex: 4.1, soft: 1.7, energetic: 3.8, strong: 3.4, bright: 3.5}
からんころん: {light: 4, soft: 2.4, bright: 3.7, delight: 3.6, warm: 3.5, energetic: 3}
ごーん: {light: 1.3, strong: 4, energetic: 1.8, bright: 2.2, stability: 3.7, soft: 2.5}
かーん: {soft: 1.2, vague: 1.3, bright: 4, strong: 3.9, energetic: 3.8}
きーん: {soft: 1.2, warm: 1.5, light: 4.2, bright: 4.1, vague: 1.5, strong: 3.7}
きんこんかんこん: {bright: 4, vague: 1.9, soft: 2.5, energetic: 3.3, stability: 3.6}
ちくたく: {soft: 2.1, vague: 1.7, stability: 3.8, light: 3.8, strong: 2.1, energetic: 2.8}
じりりり: {energetic: 4.5, strong: 4.1, soft: 1.4, stability: 1.7, bright: 3.6}
ぴーぴー: {light: 4.3, energetic: 3.7, soft: 2.2, bright: 3.8, strong: 2.8}
ぴっと: {light: 4.4, vague: 1.3, bright: 3.9, complex: 1.4, soft: 2.3}
ぴーぽー: {energetic: 4, strong: 3.7, stability: 1.7, bright: 3.6, terror: 3.5}
ぶーん: {light: 2.3, vague: 3.6, energetic: 3.2, strong: 3.1, soft: 3.3}
うぃーん: {energetic: 3.4, warm: 2.2, soft: 2.5, complex: 2.4, strong: 3}
がーがー: {strong: 3.9, soft: 1.8, energetic: 3.7, refreshing: 1.6, light: 2.4}
じーじー: {soft: 2.1, energetic: 2.9, strong: 2.7, refreshing: 1.9, complex: 3.4}
ぶおーん: {strong: 4.4, energetic: 4.4, light: 1.8, soft: 2.6}
ぷっぷー: {light: 3.9, energetic: 3.7, delight: 3.8, bright: 3.7}
ぽっぽ: {light: 3.9, soft: 3.8, warm: 3.7, delight: 3.7, energetic: 3.2}
どんどこ: {energetic: 4.4, strong: 4.1, light: 2, delight: 3.9, warm: 3.6}
どんちゃか: {energetic: 4.7, delight: 4.5, complex: 4, strong: 3.7}
ずんちゃ: {energetic: 4.2, delight: 4.3, strong: 3.4, bright: 3.7}
しゃかしゃか: {light: 4.3, energetic: 4.1, soft: 2.3, complex: 3.5, strong: 2.5}
ぴーひゃら: {delight: 4.4, light: 4.4, energetic: 4.1, bright: 4.2}
ぽろん: {soft: 4.1, light: 4.1, warm: 3.7, strong: 1.9, stability: 3.9, energetic: 2.3}
ぽろろん: {soft: 4.2, light: 4.2, bright: 3.8, delight: 3.7, strong: 2, stability: 3.8}
べんべん: {soft: 2.3, energetic: 3.5, strong: 3.4, warm: 3.4}
じゃかじゃか: {energetic: 4.5, delight: 4.1, strong: 3.7, complex: 3.8, soft: 2.3}
ぱしゃり: {light: 4, vague: 1.6, bright: 3.9, energetic: 3.3, soft: 2.4}
かしゃかしゃ: {light: 4.1, soft: 2, energetic: 3.6, complex: 3.5, strong: 2.4}
ぽちっと: {light: 4.2, complex: 1.6, strong: 2.1, soft: 3.4, energetic: 3}
ぽちぽち: {light: 4.2, strong: 1.9, energetic: 2.8, soft: 3.4}
かんからかん: {light: 4.1, soft: 1.8, energetic: 3.7, bright: 3.8, strong: 2.9}
からころ: {light: 4, soft: 2.8, energetic: 3.2, bright: 3.7, strong: 2.2}
きんこん: {bright: 4.1, soft: 2.2, light: 3.8, energetic: 3.2, strong: 2.8}
じゃらんじゃらん: {complex: 3.9, strong: 3.7, energetic: 3.8, soft: 2.2, bright: 3.7}
ずんどこ: {energetic: 4.3, strong: 3.8, light: 2.2, delight: 3.9}
ちゃんちゃか: {energetic: 4.3, delight: 4, light: 4, bright: 4, strong: 2.7}
ちんちろりん: {light: 4.5, bright: 3.8, strong: 1.7, energetic: 2.6, refreshing: 3.8}
ちんどん: {energetic: 4.3, delight: 4, complex: 3.9, bright: 4.1, strong: 3.3}
てんつく: {energetic: 3.8, light: 3.9, delight: 3.7, strong: 2.6}
ぶかぶかどんどん: {energetic: 4.5, strong: 4, delight: 4.1, complex: 3.9}
ぷうぷう: {light: 3.7, soft: 3.7, energetic: 3.4, strong: 2.4}
ぼろんぼろん: {soft: 3.7, light: 2.5, warm: 3.7, energetic: 2.6, strong: 2.8}

# Animal cries
わんわん: {energetic: 4.3, strong: 3.6, warm: 3.6, delight: 3.6}
きゃんきゃん: {light: 4.3, energetic: 4.4, soft: 2.2, strong: 2.7, bright: 3.8}
にゃーにゃー: {soft: 4.1, light: 3.9, warm: 3.8, energetic: 3.3, strong: 2.1}
にゃん: {soft: 4.2, light: 4.2, delight: 3.9, warm: 3.8, strong: 1.9}
もーもー: {light: 1.9, energetic: 1.9, soft: 3.8, warm: 3.7, stability: 3.8}
めーめー: {soft: 3.9, strong: 2.1, warm: 3.6, light: 3.6}
ひひーん: {energetic: 4.3, strong: 3.7, bright: 3.6, light: 3.5}
こけこっこー: {energetic: 4.4, bright: 4.3, strong: 3.6, refreshing: 3.6}
ぴよぴよ: {light: 4.8, soft: 4.1, bright: 4.1, strong: 1.4, delight: 3.9, energetic: 3.4}
ちゅんちゅん: {light: 4.6, bright: 4.1, refreshing: 4.2, energetic: 3.5, strong: 1.7}
かーかー: {soft: 2.2, bright: 2.2, strong: 3.3, eerie: 3.5, sadness: 3.4}
ほーほー: {bright: 2.1, soft: 3.9, energetic: 1.7, stability: 3.7, eerie: 3.4}
ほーほけきょ: {refreshing: 4.4, bright: 4.2, light: 4.2, stability: 3.9, warm: 3.6}
けろけろ: {light: 4, delight: 3.8, energetic: 3.6, soft: 3.5, strong: 2.3}
げろげろ: {refreshing: 1.5, light: 2.3, soft: 2.7, energetic: 3.3, strong: 3.2}
みんみん: {warm: 4.2, energetic: 4.1, strong: 3.6, soft: 2.2, bright: 3.8}
がおー: {strong: 4.6, energetic: 4.2, light: 2, anger: 3.8, terror: 3.6}
がるる: {anger: 4.4, strong: 4.1, terror: 3.9, light: 2, soft: 1.9}
ちいちい: {light: 4.6, strong: 1.6, energetic: 3.3, bright: 3.7, soft: 3.4}
ぶひぶひ: {energetic: 3.4, soft: 3.5, light: 2.4, strong: 2.9}
みゃあみゃあ: {soft: 4.2, light: 4, strong: 1.9, energetic: 3.2, warm: 3.6}

# Effects in games and videos
どかーん: {strong: 4.8, energetic: 4.8, light: 1.3, soft: 1.9, warm: 3.9}
がーん: {sadness: 4.2, strong: 4.2, light: 1.6, bright: 1.7, soft: 1.9}
ぴこぴこ: {light: 4.4, energetic: 4.1, bright: 4.1, delight: 3.9, soft: 2.6, strong: 2.3}
きらーん: {bright: 4.8, light: 4.3, energetic: 3.8, vague: 1.7, delight: 3.9, soft: 2.4}
しゃきーん: {soft: 1.2, bright: 4.4, vague: 1.2, strong: 4.1, energetic: 4.2, refreshing: 4}
ぴんぽん: {bright: 4.3, light: 4, vague: 1.7, delight: 3.9, energetic: 3.6}
じゃーん: {delight: 4.4, bright: 4.4, strong: 4.2, energetic: 4.3, vague: 1.8}
じゃじゃーん: {delight: 4.6, bright: 4.5, energetic: 4.5, strong: 4.2, complex: 3.5}
ででーん: {strong: 4.5, light: 1.7, energetic: 3.6, vague: 2, bright: 2.5}
どどーん: {strong: 4.8, light: 1.2, energetic: 4.2, soft: 2.3}
どどど: {strong: 4.6, energetic: 4.6, light: 1.5, soft: 2.2}
ごごご: {strong: 4.6, light: 1.2, terror: 3.9, bright: 1.7, eerie: 3.7, energetic: 3.2}
だだだ: {energetic: 4.8, strong: 4.2, soft: 1.8, light: 2.4}
ががが: {strong: 4.4, soft: 1.2, energetic: 4.4, complex: 3.7}
ずがーん: {strong: 4.8, energetic: 4.7, soft: 1.3, light: 1.4}
ちゅどーん: {strong: 4.7, energetic: 4.7, light: 1.9, delight: 3.6, warm: 3.8}
どっかーん: {strong: 4.8, energetic: 4.8, light: 1.4, warm: 4, soft: 2}
ぼかーん: {strong: 4.6, energetic: 4.4, light: 1.9, soft: 2.5, warm: 3.7}
ばきゅーん: {energetic: 4.5, strong: 4.2, soft: 1.7, vague: 1.6, bright: 3.7}
ずきゅーん: {energetic: 4.3, strong: 4.1, delight: 3.8, warm: 3.8, vague: 1.9}
ぴゅーん: {energetic: 4.2, light: 4.6, bright: 3.8, strong: 2.5, delight: 3.6}
びゅーん: {energetic: 4.6, strong: 3.7, light: 3.7, refreshing: 3.7, soft: 2.7}
ぎゅいーん: {energetic: 4.6, strong: 4.3, soft: 1.8, complex: 3.6}
きゅいーん: {energetic: 4.2, light: 4, bright: 4.1, soft: 2, strong: 3.5}
かきーん: {soft: 1.2, bright: 4.3, vague: 1.2, energetic: 4.3, strong: 4, refreshing: 4.1}
がきーん: {soft: 1.2, strong: 4.5, energetic: 4.2, vague: 1.5, warm: 2.1}
じゃきーん: {soft: 1.2, strong: 4.3, vague: 1.3, energetic: 4, bright: 3.8, warm: 2.1}
ざしゅっと: {soft: 1.4, strong: 4.2, energetic: 4.4, vague: 1.6}
ぴきーん: {soft: 1.3, vague: 1.2, warm: 1.7, bright: 4.1, light: 3.9, energetic: 3.7}
ぴかーん: {bright: 4.8, energetic: 4, vague: 1.4, delight: 4, strong: 3.6}
きらりん: {bright: 4.8, light: 4.6, delight: 4.4, energetic: 3.8, soft: 3.5, strong: 2.3}
しゃらーん: {bright: 4.6, light: 4.5, refreshing: 4.2, soft: 3.6, complex: 3.6, strong: 2.2}
ぴこーん: {bright: 4.5, light: 4.2, vague: 1.5, delight: 4, energetic: 3.9}
ぴろりん: {light: 4.5, bright: 4.4, delight: 4.3, energetic: 3.7, soft: 3.5, strong: 2.2}
ぴろぴろ: {light: 4.5, energetic: 3.8, bright: 3.9, delight: 3.7, complex: 3.5, strong: 2}
てってれー: {delight: 4.8, bright: 4.4, energetic: 4.3, light: 3.9}
ぱんぱかぱーん: {delight: 4.8, bright: 4.6, energetic: 4.6, strong: 3.9}
ちゃんちゃん: {delight: 4.1, light: 4.1, bright: 3.8, energetic: 3.4}
ちゃりーん: {bright: 4.5, delight: 4.2, light: 4.1, soft: 1.6, vague: 1.5, energetic: 3.6}
ぴんぽーん: {bright: 4.4, delight: 4, light: 4, vague: 1.6, energetic: 3.5, soft: 3.3}
ぶっぶー: {bright: 2.2, light: 2.3, strong: 3.5, sadness: 3.4, soft: 2.3, vague: 2}
ぼよーん: {soft: 4.5, delight: 3.9, energetic: 3.5, light: 2.8, strong: 2.6}
びよーん: {soft: 4.3, delight: 3.8, energetic: 3.5, light: 3.6, stability: 2.2}
ぽわーん: {soft: 4.5, vague: 4.4, light: 4.3, warm: 3.7, strong: 1.6, energetic: 1.9}
ぽーん: {light: 4.3, soft: 3.7, energetic: 3.3, bright: 3.7, complex: 1.6, strong: 2.5}
どろん: {vague: 4.2, eerie: 3.7, soft: 3.6, light: 3.5, energetic: 3.1}
ずーん: {light: 1.2, bright: 1.3, sadness: 4.2, energetic: 1.3, strong: 3.6}
どよーん: {bright: 1.3, sadness: 4.2, energetic: 1.2, light: 1.6, vague: 3.9}
しょぼーん: {sadness: 4.5, energetic: 1.3, strong: 1.3, bright: 2, soft: 3.6}
ずこー: {delight: 3.7, energetic: 3.8, stability: 1.8, light: 3.5, strong: 3}
ぎゃふん: {strong: 2.1, energetic: 3.4, stability: 1.9, sadness: 3.4, light: 3.5}
きゅぴーん: {bright: 4.7, energetic: 4.1, vague: 1.4, light: 4.2, soft: 2.1}
