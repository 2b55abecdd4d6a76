# Japanese mimetic words, in hiragana; other spellings and forms come from rules.
# Levels run from 1 (very far from the axis) through 3 (even) to 5 (very close) and are
# model-labelled. The first axis of a word is its main meaning.

# Soft, fluffy and springy
ふわふわ: {soft: 5, light: 4.8, warm: 3.7, vague: 3.7, strong: 1.6, energetic: 2.4}
ふんわり: {soft: 4.9, light: 4.5, warm: 3.9, vague: 3.7, strong: 1.7, energetic: 2}
ふわり: {soft: 4.6, light: 4.9, vague: 3.5, strong: 1.6, energetic: 2.3}
ふかふか: {soft: 5, warm: 4.2, light: 3.7, strong: 2.1, energetic: 2.1, stability: 4.2}
もこもこ: {soft: 4.7, warm: 4.2, vague: 3.4, strong: 2.4, energetic: 2.5}
もふもふ: {soft: 4.9, warm: 4.4, light: 3.8, strong: 2, energetic: 2.4}
もちもち: {soft: 4.5, light: 2.5, warm: 3.6, strong: 2.8, energetic: 2.8}
ぷにぷに: {soft: 4.8, complex: 1.9, warm: 3.5, strong: 1.9, energetic: 2.9}
ぷるぷる: {soft: 4.5, light: 3.6, energetic: 3.5, strong: 2}
ふにゃふにゃ: {soft: 4.7, strong: 1.2, energetic: 1.8, vague: 3.8, light: 3.7}
ぐにゃぐにゃ: {soft: 4.5, complex: 3.8, strong: 1.9, vague: 3.6, energetic: 2.5, stability: 1.8}
ふっくら: {soft: 4.7, warm: 4, complex: 1.8, strong: 2.5, energetic: 2.3}

# Hard, rough and spiky
ぎざぎざ: {soft: 1, complex: 3.8, strong: 4, energetic: 3.8, vague: 1.9}
とげとげ: {soft: 1, complex: 3.9, strong: 4, energetic: 3.7, vague: 1.9}
ごつごつ: {soft: 1.2, light: 1.6, strong: 4.4, complex: 3.5, energetic: 3}
ざらざら: {soft: 1.7, complex: 3.7, strong: 3.3, light: 2.6}
かちかち: {soft: 1.1, strong: 3.8, vague: 1.7, warm: 2.3}
がちがち: {soft: 1, strong: 4.5, light: 1.8, energetic: 2.7}
かくかく: {soft: 1.3, complex: 2.3, vague: 1.7, strong: 3.4}
ちくちく: {soft: 1.4, light: 3.9, complex: 3.6, strong: 2.7, energetic: 3.3}
でこぼこ: {complex: 4.1, soft: 1.9, strong: 3.4, light: 2.4, stability: 2}

# Smooth, dry and crisp
さらさら: {light: 4.4, soft: 4, refreshing: 4.4, strong: 1.9, complex: 2, energetic: 2.8}
つるつる: {soft: 3.9, complex: 1.3, light: 3.7, bright: 3.8, strong: 2.5}
すべすべ: {soft: 4.4, complex: 1.4, light: 3.7, strong: 2, energetic: 2.4}
さくさく: {light: 4.3, soft: 2.4, energetic: 3.8, refreshing: 3.8, strong: 2.8}
ぱりぱり: {soft: 1.8, light: 4.2, energetic: 3.7, vague: 1.8, strong: 3.1}
かさかさ: {light: 4.3, soft: 2.1, strong: 1.9, energetic: 2.6, complex: 3.4}

# Wet, sticky and slimy
どろどろ: {light: 1.5, soft: 3.9, bright: 1.7, vague: 3.9, energetic: 2.1, strong: 3.4, eerie: 3.7}
ねばねば: {soft: 3.9, light: 2.1, energetic: 2, refreshing: 1.3, strong: 3.1}
べたべた: {soft: 3.6, light: 2.2, refreshing: 1.3, energetic: 2.4, warm: 3.4}
ぬるぬる: {soft: 4.2, refreshing: 1.5, energetic: 2.3, eerie: 3.6, strong: 2.3}
とろとろ: {soft: 4.8, warm: 3.9, energetic: 1.7, vague: 3.7, strong: 1.9}
しっとり: {soft: 4.2, energetic: 1.6, stability: 4.2, strong: 2.3, bright: 2.6}
じめじめ: {refreshing: 1, bright: 1.7, light: 2.2, energetic: 1.6, soft: 3.5, sadness: 3.6, strong: 2.3}

# Shape, build and amount
じぐざぐ: {soft: 1.2, complex: 3.9, energetic: 3.9, vague: 1.9, strong: 3.5}
くねくね: {soft: 4.3, complex: 3.8, energetic: 3.2, strong: 2.3}
ぎっしり: {light: 1.4, complex: 4, strong: 4, soft: 2.3}
どっしり: {light: 1, strong: 4.6, stability: 4.7, energetic: 1.9, soft: 2.3}
ずっしり: {light: 1, strong: 4.3, energetic: 2, soft: 2.4, bright: 2.4}
すかすか: {light: 4.7, strong: 1.4, complex: 2.1, energetic: 2.2}

# Order, clarity and mess
はっきり: {vague: 1, strong: 3.7}
くっきり: {vague: 1, strong: 3.9, bright: 3.6, soft: 2.2}
ぼんやり: {vague: 5, strong: 1.7, energetic: 1.5, soft: 3.8, bright: 2.6}
もやもや: {vague: 4.8, bright: 2.2, soft: 3.5, energetic: 2.2, strong: 2.4, stability: 2.1, refreshing: 1.6}
すっきり: {refreshing: 4.8, complex: 1.5, vague: 1.6, light: 4.1, bright: 3.9}
さっぱり: {refreshing: 4.8, light: 4.1, complex: 1.7, bright: 3.7, warm: 2.6}
しっかり: {strong: 4.3, stability: 4.6, vague: 1.6, soft: 2, light: 2.3}
ごちゃごちゃ: {complex: 5, energetic: 3.7, vague: 3.5, stability: 1.8, refreshing: 1.7}
ぐちゃぐちゃ: {complex: 4.8, soft: 3.8, vague: 3.7, stability: 1.4, energetic: 3.5}
めちゃくちゃ: {complex: 4.9, energetic: 4.3, strong: 4.1, stability: 1}
ばらばら: {complex: 4.2, stability: 1.5, energetic: 3.3, soft: 2.5}
ぼろぼろ: {strong: 1.6, complex: 3.9, bright: 2.1, energetic: 1.8, sadness: 3.7}

# Light and colour
きらきら: {bright: 5, light: 4.2, energetic: 3.9, delight: 4.2, complex: 3.6, strong: 2.9, soft: 2.8}
ぴかぴか: {bright: 5, energetic: 3.9, vague: 1.6, soft: 2.3, strong: 3.6, delight: 3.8}
ぎらぎら: {bright: 4.6, strong: 4.7, energetic: 4.3, warm: 4.1, soft: 1.7}
ちかちか: {bright: 4.3, energetic: 4, light: 3.9, soft: 2.1, stability: 2.1}
きらり: {bright: 4.7, light: 4.3, vague: 1.9, energetic: 3.5, soft: 2.5}
どんより: {bright: 1.4, light: 1.7, energetic: 1.2, vague: 4, sadness: 4, strong: 2.4}

# Heat, cold and weather
ぽかぽか: {warm: 4.8, soft: 4.2, bright: 4.1, stability: 4.4, energetic: 2.4, strong: 2.3}
ほかほか: {warm: 4.9, soft: 4.2, stability: 4, strong: 2.6, energetic: 2.8}
ひんやり: {warm: 1.3, refreshing: 4.2, energetic: 2, strong: 2.4}
ざーざー: {strong: 4.2, energetic: 4.1, complex: 3.6, warm: 2.2, soft: 2.4}
しとしと: {energetic: 1.5, strong: 1.7, soft: 3.9, sadness: 3.7, warm: 2.3, bright: 2.2}
そよそよ: {refreshing: 4.7, strong: 1.4, light: 4.6, soft: 4.4, energetic: 2, stability: 4.2}

# Swaying, spinning and trembling
ゆらゆら: {soft: 4.1, energetic: 2.1, vague: 3.9, strong: 1.8, light: 3.8, stability: 2.4}
ひらひら: {light: 4.9, soft: 4.1, strong: 1.6, energetic: 3.1}
くるくる: {energetic: 3.9, light: 4.2, soft: 3.8, strong: 2.4, delight: 3.6}
ぐるぐる: {energetic: 3.9, complex: 3.9, soft: 3.6, strong: 3.5, stability: 2.2}
ころころ: {light: 4.2, soft: 3.9, energetic: 3.6, complex: 1.8, strong: 2.2}
ごろごろ: {light: 1.5, strong: 3.9, soft: 2.4, bright: 2.3, energetic: 2.8}
ふらふら: {strong: 1.4, stability: 1.4, vague: 3.9, energetic: 1.9, soft: 3.6}
ぐらぐら: {stability: 1, strong: 3.5, energetic: 3.5, light: 2.3}
ぶるぶる: {energetic: 3.7, terror: 3.7, warm: 1.9, strong: 2.6, stability: 1.9}

# Quick and forceful movement
どんどん: {strong: 4.5, energetic: 4.4, light: 1.8, soft: 2.4}
ばたばた: {energetic: 4.5, strong: 3.4, stability: 1.7, complex: 3.6, soft: 2.5}
ぴょんぴょん: {energetic: 4.6, light: 4.6, delight: 4.1, soft: 3.6, strong: 2.5}
さっと: {energetic: 4, light: 4.3, strong: 2.7, vague: 2.2, refreshing: 3.6}
ぱっと: {energetic: 4.2, bright: 4.3, light: 4.1, vague: 1.7}

# Walking and slow movement
ゆっくり: {energetic: 1.3, stability: 4.3, soft: 3.9, strong: 2.4}
のろのろ: {energetic: 1.1, light: 2, strong: 2, soft: 3.5}
そっと: {strong: 1.3, soft: 4.4, energetic: 1.5, light: 4.2, stability: 3.8}
じっと: {energetic: 1.1, stability: 3.9, strong: 3.1, soft: 2.6}
うろうろ: {stability: 2, energetic: 3.3, vague: 3.7, strong: 2.2}

# Joy and laughter
わくわく: {delight: 4.9, energetic: 4.5, bright: 4.3, warm: 3.8, light: 3.8, soft: 3.4}
うきうき: {delight: 5, energetic: 4.4, light: 4.4, bright: 4.4, soft: 3.6}
にこにこ: {delight: 4.7, bright: 4.4, warm: 4.2, soft: 4.2, energetic: 3.5, strong: 2.6}
るんるん: {delight: 5, light: 4.5, energetic: 4.3, bright: 4.4, soft: 3.8, strong: 2.6}
いきいき: {energetic: 4.8, bright: 4.4, delight: 4.3, strong: 3.8, refreshing: 4}

# Calm, relief and sleep
ほっと: {stability: 4.9, warm: 4, soft: 4.1, energetic: 1.7, strong: 2.2}
ほのぼの: {warm: 4.5, stability: 4.6, soft: 4.5, energetic: 1.9, bright: 3.8, strong: 1.9, delight: 3.7}
のんびり: {stability: 4.7, energetic: 1.2, soft: 4.2, warm: 3.7, strong: 2}
ゆったり: {stability: 4.9, energetic: 1.4, soft: 4.3, warm: 3.6, strong: 2.5}
ぼーっと: {vague: 4.7, energetic: 1.1, strong: 1.7, soft: 3.7}
しんと: {energetic: 1, strong: 1.8, warm: 2.2, complex: 1.6, stability: 3.7}
すやすや: {stability: 4.9, energetic: 1.1, soft: 4.5, strong: 1.5, warm: 3.8}

# Sadness and weariness
しくしく: {sadness: 4.8, strong: 1.5, energetic: 1.7, bright: 2, soft: 3.5}
しょんぼり: {sadness: 4.6, energetic: 1.3, strong: 1.4, bright: 1.9, soft: 3.4}
がっかり: {sadness: 4.4, energetic: 1.5, bright: 1.9, strong: 1.9, light: 2.3}
しんみり: {sadness: 4.2, energetic: 1.3, strong: 2, bright: 2.3, soft: 3.7}
ぐったり: {energetic: 1, strong: 1.4, light: 1.9, soft: 3.7, sadness: 3.4}

# Fear, surprise and unease
どきどき: {energetic: 4.2, stability: 1.7, terror: 3.5, warm: 3.6, delight: 3.5, strong: 3.3}
はらはら: {terror: 3.9, stability: 1.4, energetic: 3.6, strong: 2.4, light: 3.7}
びくびく: {terror: 4.5, strong: 1.5, stability: 1.4, energetic: 3, bright: 2.3}
ぞっと: {terror: 4.8, eerie: 4.5, warm: 1.4, bright: 1.7, strong: 3.5}
ぞくぞく: {terror: 4.1, eerie: 4.1, warm: 1.7, energetic: 3.6, strong: 3.4}
びっくり: {energetic: 4.4, strong: 3.8, stability: 1.7, terror: 3.4, vague: 2.1}
はっと: {energetic: 3.9, vague: 1.7, strong: 3.4, soft: 2.4, stability: 2.3}
ざわざわ: {complex: 4.1, stability: 1.9, eerie: 3.7, vague: 3.8, energetic: 3.6}

# Anger and irritation
いらいら: {anger: 4.6, soft: 1.8, energetic: 3.9, stability: 1.4, strong: 3.6, bright: 2.4}
むかむか: {anger: 4.6, energetic: 3.5, strong: 3.6, bright: 2.1, warm: 3.6, light: 2.3}
かんかん: {anger: 4.5, soft: 1.4, strong: 4.3, energetic: 4.3, warm: 4}
ぷんぷん: {anger: 4.3, energetic: 3.9, strong: 3.3, warm: 3.5}

# Pain and the body
ずきずき: {strong: 4, soft: 1.8, energetic: 3.4, bright: 2.1, light: 2.3}
ひりひり: {soft: 1.9, warm: 4, strong: 3.3, energetic: 3.2}
びりびり: {strong: 4.2, energetic: 4.3, soft: 1.6, complex: 3.6}

# Knocks, blows and breaking
がんがん: {strong: 4.8, energetic: 4.5, soft: 1.3, light: 1.8}
がたがた: {soft: 1.7, stability: 1.4, energetic: 3.8, strong: 3.6, complex: 3.6}
とんとん: {light: 4, energetic: 3.4, strong: 2.5, soft: 2.6, complex: 1.9}
ばんばん: {strong: 4.6, energetic: 4.6, soft: 1.9, vague: 2}
ぱちぱち: {energetic: 4, light: 4.1, soft: 2.1, bright: 3.8, delight: 3.7}

# Effects in games and videos
どかーん: {strong: 5, energetic: 4.9, light: 1.3, soft: 1.9, warm: 3.9}
がーん: {sadness: 4.2, strong: 4.2, light: 1.6, bright: 1.7, soft: 1.9}
ぴこぴこ: {light: 4.4, energetic: 4.1, bright: 4.1, delight: 3.9, soft: 2.6, strong: 2.3}
きらーん: {bright: 5, light: 4.3, energetic: 3.8, vague: 1.7, delight: 3.9, soft: 2.4}
しゃきーん: {soft: 1.2, bright: 4.4, vague: 1.2, strong: 4.1, energetic: 4.2, refreshing: 4}
ぴんぽん: {bright: 4.3, light: 4, vague: 1.7, delight: 3.9, energetic: 3.6}
