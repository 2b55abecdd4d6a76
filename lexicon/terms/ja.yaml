# Japanese impression terms other than mimetic words. The levels are model-labelled: 1 (very far
# from the axis) to 5 (very close), with the main meaning first. `reading` corrects the analyser's
# reading and `also` lists other forms. Of two words that sound alike, kana input takes the first.

# The axes' own words
複雑: {complex: 5, soft: 1, strong: 1}
単純: {complex: 1, soft: 3, strong: 3}
明るい: {bright: 5}
暗い: {bright: 1}
柔らかい: {soft: 5}
硬い: {soft: 1}
暖かい: {warm: 5}
冷たい: {warm: 1}
軽い: {light: 5}
重い: {light: 1}
曖昧: {vague: 5}
強い: {strong: 5}
弱い: {strong: 1}
元気: {energetic: 5}
楽しい: {delight: 5, bright: 4.4, energetic: 4.2, warm: 3.8}
悲しい: {sadness: 5, bright: 1.7, energetic: 1.6, strong: 2.1}
怖い: {terror: 5, bright: 1.5, warm: 2, strong: 3.8}
安定: {stability: 5, energetic: 2, complex: 2}
不安定: {stability: 1, vague: 3.8, strong: 2.2, complex: 3.8}
怒り: {anger: 5, strong: 4.6, energetic: 4.3, soft: 1.6}
不気味: {eerie: 5, bright: 1.6, warm: 1.9, vague: 3.9}
爽やか: {refreshing: 5, bright: 4.4, light: 4.3, warm: 2.5}

# Shape
丸い: {soft: 5, complex: 1, strong: 1}
四角い: {soft: 1, complex: 1, strong: 5}
滑らか: {soft: 5, complex: 1, strong: 1}
粗い: {soft: 1, complex: 3, strong: 3}
尖る: {soft: 1, strong: 3.8, energetic: 3.6, vague: 1.7}
鋭い: {soft: 1.1, vague: 1.2, strong: 4.1, energetic: 3.8}
角張る: {soft: 1.2, complex: 1.9, strong: 4, energetic: 2.5}
丸っこい: {soft: 4.8, complex: 1.4, strong: 2, energetic: 2.7}
刺々しい: {soft: 1, complex: 3.8, strong: 4.1, energetic: 3.8, anger: 3.8}
線画: {light: 5, strong: 1.7}
中抜き: {light: 5, strong: 1.9}
塗りつぶし: {light: 1, strong: 4.4}
ベタ塗り: {light: 1, strong: 4.6, complex: 2}
太い: {light: 1.4, strong: 4.4}
細い: {light: 4.6, strong: 1.7}
平たい: {complex: 1.4, energetic: 2, strong: 2.5}
細かい: {complex: 4.5, light: 3.9, strong: 2.1}
シャープ: {soft: 1.3, vague: 1.1, strong: 3.7, light: 3.6, energetic: 3.6}
シンプル: {complex: 1.1, vague: 2, energetic: 2.5}

# Size and weight
大きい: {strong: 4.4, light: 1.7}
小さい: {strong: 1.7, light: 4.4}
高い: {light: 4.4, bright: 4, soft: 2.5}
低い: {light: 1.6, bright: 2.1, energetic: 2.3}
深い: {light: 1.8, bright: 1.8, energetic: 2, strong: 3.7}
浅い: {light: 4.2, strong: 2, bright: 3.6, complex: 2.3}
広い: {strong: 3.6, energetic: 2.3, complex: 2.2, refreshing: 3.7, stability: 3.7}
狭い: {strong: 2.3, bright: 2.3, energetic: 2.3, refreshing: 1.9}
薄い: {strong: 1.6, light: 4.4, vague: 3.9}
濃い: {strong: 4.3, light: 1.7, bright: 2.2, vague: 2.1}
重厚: {light: 1.1, strong: 4.6, energetic: 2.1, bright: 2.1, stability: 4}
軽快: {light: 4.7, energetic: 4.3, bright: 4.1, delight: 4.1, refreshing: 4.1}
軽やか: {light: 4.9, energetic: 3.8, soft: 3.9, bright: 4, strong: 2.2, refreshing: 4.1}

# Light and colour
赤い: {warm: 4.7, strong: 4.2, energetic: 4.2}
青い: {warm: 1.5, energetic: 2.3, refreshing: 3.9}
白い: {bright: 4.8, light: 4.2, complex: 1.9, strong: 2.3}
黒い: {bright: 1, light: 1.7, strong: 4}
黄色い: {bright: 4.6, warm: 3.9, energetic: 4.1}
真っ赤: {warm: 5, strong: 4.7, energetic: 4.5, vague: 1.5}
金色: {bright: 4.6, warm: 3.9, strong: 3.9, complex: 3.5}
カラフル: {bright: 4.5, complex: 4.2, energetic: 4.3, delight: 4.3}
パステル: {soft: 4.4, bright: 4.3, strong: 1.7, light: 4.2, vague: 3.6}
鮮やか: {bright: 4.5, vague: 1.2, strong: 4, energetic: 4}
淡い: {strong: 1.4, vague: 4.2, light: 4.3, soft: 4.2, bright: 3.8, energetic: 2}
眩しい: {bright: 5, strong: 4.3, energetic: 3.9}
輝く: {bright: 4.9, strong: 3.8, energetic: 3.9, delight: 3.9}
ダーク: {bright: 1.1, light: 1.9, warm: 2.2, strong: 3.7, eerie: 3.8}
派手: {energetic: 4.6, strong: 4.4, bright: 4.5, complex: 4.1}
地味: {energetic: 1.7, strong: 1.9, bright: 2.2, complex: 2}
ぼやける: {vague: 4.9, soft: 4, strong: 1.8, energetic: 2}
濁る: {vague: 4.3, bright: 1.9, light: 2.1, complex: 3.6, refreshing: 1.3}
澄む: {vague: 1.4, refreshing: 4.7, bright: 4.3, light: 4.2, warm: 2.3, energetic: 2.2}
透明感: {refreshing: 4.6, light: 4.5, bright: 4.4, warm: 2.3, strong: 2, complex: 2}

# Temperature and touch
熱い: {warm: 5, strong: 4.3, energetic: 4.3}
暑い: {warm: 4.8, strong: 3.8, light: 2.3, refreshing: 1.3}
厚い: {light: 1.4, strong: 4}
寒い: {warm: 1.1, energetic: 2.1, bright: 2.4, soft: 2.4}
涼しい: {warm: 1.8, refreshing: 4.7, light: 4, energetic: 2.4}
温もり: {warm: 4.6, soft: 4.4, stability: 4.4, energetic: 2.1, strong: 2.2}
ソフト: {soft: 4.8, strong: 1.9, energetic: 2.3}
ハード: {soft: 1.2, strong: 4.5, energetic: 3.9}
痛い: {soft: 1.3, strong: 4.2, energetic: 3.7, delight: 1.4}

# Taste and smell
甘い: {soft: 4.4, warm: 3.9, strong: 2.3, bright: 3.7, delight: 3.9}
苦い: {bright: 2, soft: 2.1, strong: 3.7, light: 2.2, delight: 1.7}
辛い: {reading: からい, strong: 4.4, warm: 4.3, soft: 1.8, energetic: 4}
酸っぱい: {soft: 2.1, bright: 3.9, strong: 3.7, energetic: 3.6, refreshing: 3.7}
渋い: {bright: 2, energetic: 1.9, light: 2.1, soft: 2.4, strong: 3.4, stability: 3.8}

# Movement and energy
速い: {energetic: 4.8, light: 3.9, strong: 3.6, soft: 2.5}
遅い: {energetic: 1.3, light: 2.1, strong: 2.5}
激しい: {strong: 4.8, energetic: 4.9, soft: 1.6, stability: 1.4}
静か: {energetic: 1.2, strong: 1.7, stability: 4.4, soft: 3.7}
穏やか: {stability: 4.8, energetic: 1.6, soft: 4.4, strong: 1.9, warm: 3.8}
賑やか: {energetic: 4.7, complex: 4.1, bright: 4.3, delight: 4.4, strong: 3.7}
弾む: {energetic: 4.5, light: 4.3, delight: 4.4, soft: 3.7, bright: 4}
震える: {stability: 1.5, strong: 2, energetic: 3.4, terror: 3.9, complex: 3.6}
忙しい: {energetic: 4.6, complex: 4.1, stability: 1.6}
眠い: {energetic: 1.1, vague: 4.3, strong: 1.6, soft: 4}
力強い: {strong: 4.9, energetic: 4.1, light: 1.8, soft: 2}
迫力: {strong: 4.9, energetic: 4.2, light: 1.6, soft: 2.1}
弱々しい: {strong: 1.1, energetic: 1.5, light: 3.9, soft: 3.7}

# Qualities of sound
うるさい: {strong: 4.6, energetic: 4.5, complex: 4, soft: 1.9, anger: 3.7}
甲高い: {light: 4.7, soft: 1.5, bright: 4.3, strong: 4, energetic: 4.1}
重低音: {light: 1, strong: 4.7, bright: 1.6}
こもる: {vague: 4.4, bright: 1.8, soft: 3.8, light: 2.2, refreshing: 1.5}
歪む: {complex: 4.1, soft: 1.8, strong: 3.8, stability: 1.6, eerie: 3.8}
耳障り: {soft: 1.3, strong: 4.1, complex: 3.8, delight: 1.3, refreshing: 1.3}

# Character and manner
優しい: {soft: 4.7, warm: 4.3, strong: 1.9, energetic: 2.3, stability: 4.3}
易しい: {complex: 1.4, soft: 3.8, light: 3.9, strong: 2.2}
難しい: {complex: 4.6, soft: 2, light: 2.2}
かわいい: {soft: 4.4, bright: 4.2, light: 4.1, strong: 1.9, warm: 3.9, delight: 4.2}
かっこいい: {strong: 4.1, soft: 2, energetic: 3.8, vague: 1.8, warm: 2.4}
美しい: {bright: 4.1, soft: 3.8, vague: 2.2, refreshing: 3.9, energetic: 2.6}
綺麗: {bright: 4.3, refreshing: 4.2, vague: 1.8, complex: 2.4, light: 3.7}
汚い: {bright: 1.8, complex: 3.9, vague: 3.7, refreshing: 1, delight: 1.5}
上品: {soft: 3.9, energetic: 2, strong: 2.3, bright: 3.7, stability: 4.1}
豪華: {complex: 4.3, bright: 4.5, strong: 4.2, light: 2.2, energetic: 3.7}
素朴: {complex: 1.6, warm: 3.9, soft: 3.7, energetic: 2.1, strong: 2.3, stability: 4.1}
大胆: {strong: 4.6, energetic: 4.3, vague: 1.6, complex: 2.4}
繊細: {strong: 1.5, complex: 4.1, light: 4.3, soft: 3.8, energetic: 2.2}
丈夫: {strong: 4.4, soft: 1.8, light: 2.1, stability: 4.4}
新しい: {bright: 4.1, refreshing: 4.1, vague: 2.1, energetic: 3.6}
古い: {bright: 2.1, energetic: 1.9, vague: 3.6, light: 2.4, refreshing: 1.9}
若い: {energetic: 4.3, bright: 4.2, light: 3.9, refreshing: 4.2}
危ない: {terror: 4.1, stability: 1.4, soft: 1.9, strong: 3.9, energetic: 3.8}
怪しい: {eerie: 4.4, vague: 4.1, bright: 1.9, stability: 2}
不思議: {vague: 4.2, complex: 3.9, eerie: 3.8, light: 3.6}
儚い: {strong: 1.1, light: 4.5, vague: 4.2, sadness: 4, energetic: 1.6, soft: 4}
あどけない: {soft: 4.4, strong: 1.7, bright: 4.1, complex: 1.8, warm: 3.9, light: 4.1}

# Style
ポップ: {bright: 4.5, energetic: 4.3, light: 4.2, delight: 4.4, soft: 3.6}
クール: {warm: 1.6, soft: 2.2, energetic: 2.5, vague: 1.9, refreshing: 3.9}
レトロ: {warm: 3.9, bright: 2.6, vague: 3.5, energetic: 2.3, soft: 3.5}
メタリック: {soft: 1.1, warm: 1.5, bright: 3.9, vague: 1.7, strong: 3.8}
幻想的: {vague: 4.4, soft: 4, light: 3.9, complex: 3.8, energetic: 2.1, eerie: 3.5}
機械的: {soft: 1.4, warm: 1.5, vague: 1.6, complex: 3.5}
和風: {energetic: 1.9, stability: 4.1, complex: 2.4, soft: 3.5, strong: 2.5}
近未来的: {warm: 1.8, soft: 2, bright: 3.9, complex: 3.8, vague: 2}
ホラー: {terror: 4.8, eerie: 4.8, bright: 1.2, warm: 1.7}
ファンタジー: {vague: 3.9, bright: 4, soft: 3.9, complex: 3.8, light: 3.9, delight: 3.8}

# Joy
嬉しい: {delight: 4.9, bright: 4.5, energetic: 4, warm: 4.1, soft: 3.7}
喜ぶ: {delight: 4.9, bright: 4.4, energetic: 4.2, warm: 4}
幸せ: {delight: 4.7, warm: 4.5, soft: 4.3, bright: 4.4, stability: 4.2}
愉快: {delight: 4.8, energetic: 4.3, bright: 4.4, light: 4}
歓喜: {delight: 5, energetic: 4.8, bright: 4.7, strong: 4.3}
陽気: {delight: 4.6, bright: 4.7, energetic: 4.5, warm: 4.1, light: 4}
面白い: {delight: 4.4, energetic: 3.9, bright: 4, complex: 3.5}

# Sadness
寂しい: {sadness: 4.5, energetic: 1.5, strong: 1.7, warm: 1.9, bright: 2.1}
切ない: {sadness: 4.5, strong: 2.1, energetic: 2, soft: 3.6, bright: 2.4}
憂鬱: {sadness: 4.3, bright: 1.4, light: 1.6, energetic: 1.3, vague: 3.7}
哀愁: {sadness: 4.3, energetic: 1.8, bright: 2.2, soft: 3.6, strong: 2.3}
悲哀: {sadness: 4.9, bright: 1.7, energetic: 1.6, light: 2.2}
孤独: {sadness: 4.3, warm: 1.6, energetic: 1.4, bright: 1.8, complex: 2}
嘆く: {sadness: 4.7, bright: 1.8, strong: 3.4, light: 2.2}
エモい: {sadness: 3.7, warm: 3.7, soft: 3.7, vague: 3.7, strong: 3.4}
懐かしい: {warm: 4.2, soft: 4, vague: 3.8, energetic: 2, sadness: 3.5, stability: 3.9}

# Fear and unease
恐怖: {terror: 5, bright: 1.2, strong: 4.3, warm: 1.6, stability: 1.3}
恐ろしい: {terror: 4.9, bright: 1.4, strong: 4.4, light: 1.9, warm: 1.9}
不安: {terror: 4.1, stability: 1.3, vague: 4, bright: 1.9, strong: 2.1}
怯える: {terror: 4.7, strong: 1.6, stability: 1.4, bright: 1.9, warm: 2}
戦慄: {terror: 4.9, warm: 1.3, strong: 4.3, bright: 1.6, soft: 1.8}
緊張感: {soft: 1.6, stability: 1.7, terror: 3.8, strong: 3.9, warm: 2.2}

# Anger
怒る: {anger: 4.9, strong: 4.4, energetic: 4.3, soft: 1.7, warm: 3.8}
激怒: {anger: 5, strong: 5, energetic: 4.8, soft: 1.2, warm: 4.3}
憤慨: {anger: 4.8, strong: 4.3, energetic: 4.1, soft: 1.8}
腹立たしい: {anger: 4.6, strong: 3.8, energetic: 3.7, soft: 2, bright: 2.3}
苛立つ: {anger: 4.4, energetic: 3.9, soft: 1.7, stability: 1.5, strong: 3.6}

# Relief and calm
安心: {stability: 4.9, warm: 4.1, soft: 4.2, energetic: 1.9, strong: 2.5}
安堵: {stability: 4.8, soft: 4.1, energetic: 1.7, warm: 3.8, light: 3.7}
安らぐ: {stability: 4.9, soft: 4.5, energetic: 1.4, warm: 4, strong: 1.9}
和む: {stability: 4.6, warm: 4.3, soft: 4.5, energetic: 1.9, strong: 2, delight: 3.8}
落ち着く: {stability: 4.9, energetic: 1.5, soft: 3.7, light: 2.6}
癒す: {stability: 4.7, soft: 4.6, warm: 4, energetic: 1.7, strong: 1.9, refreshing: 3.7}
