# How results are described: plain words of the lexicon, and hedges from the best fit down,
# each with the least cosine between the item's levels and the word's (both taken from level 3).
ja:
  hedges: [[0.8, "まさに{}"], [0.55, "{}"], [0.35, "やや{}"], [0, "どことなく{}"]]
  words: [複雑, 単純, 明るい, 暗い, 柔らかい, 硬い, 暖かい, 冷たい, 軽い, 重い, 曖昧, はっきり, 強い, 弱い, 元気, 静か, 穏やか, 激しい, 繊細, 優しい, 鋭い, 華やか, 地味,
    力強い, 軽やか, 重厚, 淡い, 賑やか, ふわふわ, ギザギザ, キラキラ, ぼんやり, ごちゃごちゃ, すっきり, どっしり, ほんわか, もやもや, ひんやり, どんより, くっきり]
  sounds: [楽しい, 悲しい, 怖い, 不気味, 爽やか, 寂しい, 不穏, 荒々しい, 安らか, 陽気]
en:
  hedges: [[0.8, "truly {}"], [0.55, "{}"], [0.35, "somewhat {}"], [0, "faintly {}"]]
  words: [complex, simple, bright, dark, soft, hard, warm, cold, light, heavy, vague, distinct, strong, weak, energetic, calm, gentle, fierce, delicate, sharp, bold,
    airy, hazy, lively, fluffy, jagged, sparkling, busy, clean, massive, cozy, icy, murky, crisp]
  sounds: [cheerful, sad, scary, eerie, refreshing, lonely, ominous, angry, peaceful, playful]
