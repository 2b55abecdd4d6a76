# Japanese impression terms other than mimetic words. The levels are model-labelled: 1 (very far
# from the axis) to 5 (very close), with the main meaning first. `reading` corrects the analyser's
# reading and `also` lists other forms. Of two words that sound alike, kana input takes the first.

# The axes' own words
複雑: {complex: 5, soft: 1, strong: 1}
単純: {complex: 1, soft: 3, strong: 3}
明るい: {bright: 4.8}
暗い: {bright: 1.2}
柔らかい: {soft: 4.8, also: [軟らかい, 柔らか, やわい]}
硬い: {soft: 1.2}
暖かい: {warm: 4.8, also: [ホット, 暖か]}
冷たい: {warm: 1.2}
軽い: {light: 4.8}
重い: {light: 1.2}
曖昧: {vague: 4.8}
強い: {strong: 4.8}
弱い: {strong: 1.2}
元気: {energetic: 4.8}
楽しい: {delight: 4.8, bright: 4.5, energetic: 4.4, warm: 4.1}
悲しい: {sadness: 4.8, bright: 1.5, energetic: 1.5, strong: 1.8}
怖い: {terror: 4.8, bright: 1.4, warm: 1.7, strong: 4.1}
安定: {stability: 4.8, energetic: 1.7, complex: 1.7}
不安定: {stability: 1.2, vague: 4.1, strong: 1.9, complex: 4.1}
怒り: {anger: 4.8, strong: 4.7, energetic: 4.5, soft: 1.5}
不気味: {reading: ぶきみ, eerie: 4.8, bright: 1.5, warm: 1.7, vague: 4.2}
爽やか: {refreshing: 4.8, bright: 4.5, light: 4.5, warm: 2.2}

# Shape
丸い: {soft: 5, complex: 1, strong: 1}
四角い: {soft: 1, complex: 1, strong: 5, also: [四角]}
滑らか: {soft: 5, complex: 1, strong: 1}
粗い: {soft: 1, complex: 3, strong: 3}
尖る: {soft: 1.2, strong: 4.1, energetic: 3.9, vague: 1.5}
鋭い: {soft: 1.2, vague: 1.2, strong: 4.3, energetic: 4.1}
角張る: {soft: 1.2, complex: 1.7, strong: 4.3, energetic: 2.2}
丸っこい: {soft: 4.8, complex: 1.3, strong: 1.7, energetic: 2.4}
刺々しい: {soft: 1.2, complex: 4.1, strong: 4.3, energetic: 4.1, anger: 4.1}
線画: {light: 4.8, strong: 1.5}
中抜き: {light: 4.8, strong: 1.7}
塗りつぶし: {reading: ぬりつぶし, light: 1.2, strong: 4.5, also: [塗り潰し]}
ベタ塗り: {light: 1.2, strong: 4.7, complex: 1.7, also: [べた塗り]}
太い: {light: 1.3, strong: 4.5}
細い: {light: 4.7, strong: 1.5}
平たい: {complex: 1.3, energetic: 1.7, strong: 2.2}
細かい: {complex: 4.6, light: 4.2, strong: 1.8, also: [細か]}
シャープ: {soft: 1.3, vague: 1.2, strong: 4, light: 3.9, energetic: 3.9}
シンプル: {complex: 1.2, vague: 1.7, energetic: 2.2}
鋭利: {soft: 1.2, vague: 1.2, strong: 4.4, warm: 1.7}
鋭角: {soft: 1.2, vague: 1.4, strong: 4, complex: 2.1}
まん丸: {soft: 4.8, complex: 1.2, strong: 1.5, vague: 1.8}
まろやか: {soft: 4.8, strong: 1.8, energetic: 1.7, warm: 4.2, complex: 1.9}
平ら: {complex: 1.2, energetic: 1.6, stability: 4.4, strong: 2.2}
平坦: {complex: 1.2, energetic: 1.4, stability: 4.5, strong: 1.9}
フラット: {complex: 1.2, energetic: 1.7, strong: 2.1, vague: 1.9}
真っ直ぐ: {complex: 1.2, soft: 1.7, vague: 1.4, strong: 4}
直線的: {soft: 1.3, complex: 1.5, vague: 1.5, strong: 3.9}
曲線的: {soft: 4.7, strong: 2, energetic: 2.4}
幾何学的: {soft: 1.4, vague: 1.3, complex: 3.7, stability: 4.2}
流線型: {reading: りゅうせんけい, soft: 4.5, complex: 1.6, energetic: 4.1, light: 4.1, also: [流線形]}
曲がる: {soft: 4.2, complex: 3.9, stability: 2.2}
曲がりくねる: {complex: 4.5, soft: 4.3, stability: 1.7, energetic: 3.7}
うねる: {soft: 4.2, complex: 4.2, energetic: 4.1, strong: 4, stability: 1.7}
波打つ: {soft: 4.3, complex: 4, energetic: 4, stability: 1.9}
ねじれる: {complex: 4.5, stability: 1.7, strong: 3.8, soft: 2.3}
渦巻く: {complex: 4.5, energetic: 4.3, strong: 4.1, soft: 3.9, stability: 1.6}
いびつ: {complex: 4.2, stability: 1.4, soft: 1.9, eerie: 4}
細長い: {light: 4.5, strong: 1.7, complex: 1.9}
極細: {light: 4.8, strong: 1.2}
極太: {light: 1.2, strong: 4.8}
分厚い: {light: 1.2, strong: 4.5, energetic: 2.1}
薄っぺらい: {light: 4.7, strong: 1.3, complex: 1.7}
図太い: {strong: 4.6, light: 1.4, stability: 4.3, soft: 2.1}
立体的: {complex: 4.1, strong: 3.9, light: 2.1, vague: 2}
対称: {stability: 4.6, complex: 1.9, vague: 1.6, energetic: 2.1}
非対称: {complex: 4.1, stability: 1.6, energetic: 3.7}
白抜き: {light: 4.8, strong: 1.6}
中空: {light: 4.8, strong: 1.6, complex: 2}
アウトライン: {light: 4.8, strong: 1.6, vague: 1.9}
膨らむ: {soft: 4.5, energetic: 3.7, light: 3.9, strong: 3.6}
しぼむ: {strong: 1.4, energetic: 1.4, soft: 4, sadness: 4}
潰れる: {light: 1.8, vague: 4.1, energetic: 1.9, refreshing: 1.7}
とげっぽい: {soft: 1.3, complex: 3.9, strong: 3.9}
縦長: {light: 4.1, complex: 1.9, stability: 2.1}
横長: {stability: 4.2, complex: 1.9, energetic: 2}
平べったい: {complex: 1.3, energetic: 1.7, strong: 1.9, soft: 3.6}
ひょろ長い: {light: 4.6, strong: 1.3, stability: 1.7}
凹凸: {reading: おうとつ, complex: 4.3, soft: 1.7, strong: 3.6, vague: 1.9}
扁平: {complex: 1.4, light: 3.9, strong: 1.9, energetic: 1.7}
平面的: {complex: 1.5, light: 4, energetic: 1.8, strong: 2}
鋭角的: {soft: 1.3, strong: 4.2, energetic: 4, vague: 1.5}
尖鋭: {soft: 1.2, strong: 4.4, energetic: 4.2, vague: 1.4}
端正: {vague: 1.5, complex: 1.8, stability: 4.4, soft: 2.4, energetic: 2}

# Size and weight
大きい: {strong: 4.5, light: 1.5, also: [大きな]}
小さい: {strong: 1.5, light: 4.5, also: [小さな]}
高い: {light: 4.5, bright: 4.3, soft: 2.2}
低い: {light: 1.5, bright: 1.8, energetic: 2}
深い: {light: 1.6, bright: 1.6, energetic: 1.7, strong: 4}
浅い: {light: 4.4, strong: 1.7, bright: 3.9, complex: 2}
広い: {strong: 3.9, energetic: 2, complex: 1.9, refreshing: 4, stability: 4}
狭い: {strong: 2, bright: 2, energetic: 2, refreshing: 1.7}
薄い: {strong: 1.5, light: 4.5, vague: 4.2}
濃い: {strong: 4.5, light: 1.5, bright: 1.9, vague: 1.8}
重厚: {light: 1.2, strong: 4.7, energetic: 1.8, bright: 1.8, stability: 4.3}
軽快: {light: 4.7, energetic: 4.5, bright: 4.3, delight: 4.3, refreshing: 4.3}
軽やか: {light: 4.8, energetic: 4.1, soft: 4.2, bright: 4.3, strong: 1.9, refreshing: 4.3}
巨大: {strong: 4.8, light: 1.2, energetic: 2.3}
でかい: {strong: 4.7, light: 1.4, energetic: 3.8, also: [どでかい]}
ちっぽけ: {strong: 1.2, light: 4.6, energetic: 1.9}
微小: {strong: 1.2, light: 4.7}
小ぶり: {strong: 1.8, light: 4.3, soft: 3.7}
コンパクト: {light: 4.3, complex: 1.7, strong: 2}
壮大: {strong: 4.7, light: 1.5, complex: 4.2, bright: 3.9}
雄大: {strong: 4.6, light: 1.5, stability: 4.5, energetic: 2.2}
広大: {strong: 4.3, stability: 4.2, energetic: 1.9, complex: 1.8, refreshing: 4.1}
重たい: {light: 1.2, energetic: 1.7, strong: 4, bright: 2}
重々しい: {light: 1.2, bright: 1.5, energetic: 1.5, strong: 4.4, soft: 1.8}
重苦しい: {light: 1.2, bright: 1.3, energetic: 1.5, refreshing: 1.2, sadness: 4.1}
ヘビー: {light: 1.2, strong: 4.7, soft: 1.7, bright: 1.7}
鈍重: {light: 1.2, energetic: 1.2, strong: 3.8, vague: 3.9}
身軽: {light: 4.8, energetic: 4.3, refreshing: 4.2}
窮屈: {soft: 1.7, energetic: 1.9, refreshing: 1.3, light: 2}
奥深い: {complex: 4.3, light: 1.8, energetic: 1.7, bright: 2, vague: 3.8}
莫大: {strong: 4.5, light: 1.5, complex: 3.7}
膨大: {light: 1.5, strong: 4.3, complex: 4.3}
広々: {reading: ひろびろ, refreshing: 4.3, light: 4.2, stability: 4.3, complex: 1.6, energetic: 2}
壮麗: {bright: 4.5, strong: 4.4, complex: 4.3, light: 1.9}
微細: {light: 4.6, strong: 1.4, complex: 4.3}
希薄: {light: 4.6, strong: 1.3, vague: 4.3, energetic: 1.7}
重大: {light: 1.5, strong: 4.4, soft: 1.9, bright: 2.1}
深遠: {light: 1.6, vague: 4.2, complex: 4.3, energetic: 1.5, bright: 1.9}
矮小: {strong: 1.3, light: 4.3, energetic: 1.8}

# Light and colour
赤い: {warm: 4.7, strong: 4.4, energetic: 4.4, also: [赤, レッド]}
青い: {warm: 1.4, energetic: 2, refreshing: 4.2, also: [青, ブルー]}
白い: {bright: 4.8, light: 4.4, complex: 1.7, strong: 2, also: [白, ホワイト]}
黒い: {bright: 1.2, light: 1.5, strong: 4.3, also: [黒, ブラック]}
黄色い: {bright: 4.7, warm: 4.2, energetic: 4.3}
真っ赤: {warm: 4.8, strong: 4.7, energetic: 4.6, vague: 1.4}
金色: {bright: 4.7, warm: 4.2, strong: 4.2, complex: 3.8}
カラフル: {bright: 4.6, complex: 4.4, energetic: 4.5, delight: 4.5}
パステル: {soft: 4.5, bright: 4.5, strong: 1.5, light: 4.4, vague: 3.9}
鮮やか: {bright: 4.6, vague: 1.2, strong: 4.3, energetic: 4.3}
淡い: {strong: 1.3, vague: 4.4, light: 4.5, soft: 4.4, bright: 4.1, energetic: 1.7}
眩しい: {bright: 4.8, strong: 4.5, energetic: 4.2}
輝く: {bright: 4.8, strong: 4.1, energetic: 4.2, delight: 4.2}
ダーク: {bright: 1.2, light: 1.7, warm: 1.9, strong: 4, eerie: 4.1}
派手: {energetic: 4.7, strong: 4.5, bright: 4.6, complex: 4.3}
地味: {energetic: 1.5, strong: 1.7, bright: 1.9, complex: 1.7}
ぼやける: {vague: 4.8, soft: 4.3, strong: 1.6, energetic: 1.7}
濁る: {vague: 4.5, bright: 1.7, light: 1.8, complex: 3.9, refreshing: 1.3}
澄む: {vague: 1.3, refreshing: 4.7, bright: 4.5, light: 4.4, warm: 2, energetic: 1.9}
透明感: {refreshing: 4.7, light: 4.6, bright: 4.5, warm: 2, strong: 1.7, complex: 1.7}
真っ白: {bright: 4.8, complex: 1.2, light: 4.5, refreshing: 4.2}
真っ黒: {bright: 1.2, light: 1.3, strong: 4.5, complex: 1.7}
真っ青: {warm: 1.2, strong: 4, vague: 1.6}
真っ暗: {bright: 1.2, terror: 4.2, light: 1.7, energetic: 1.7}
茶色い: {warm: 4.1, bright: 1.9, energetic: 1.9, light: 2.1}
赤色: {warm: 4.7, strong: 4.3, energetic: 4.3}
青色: {warm: 1.4, energetic: 2.1, refreshing: 4.2}
黄色: {bright: 4.7, warm: 4.2, energetic: 4.3}
緑色: {refreshing: 4.3, stability: 4.3, energetic: 2.1, warm: 2.3, also: [緑, グリーン]}
水色: {warm: 1.5, bright: 4.4, refreshing: 4.6, light: 4.4, strong: 1.8}
紫色: {bright: 1.9, warm: 2.1, eerie: 3.9, vague: 3.8, also: [紫]}
ピンク: {soft: 4.5, warm: 4.2, bright: 4.3, strong: 1.8, delight: 4.2, also: [ピンク色]}
オレンジ色: {warm: 4.7, bright: 4.4, energetic: 4.3}
茶色: {warm: 4.1, bright: 1.9, energetic: 1.8, light: 2.1}
灰色: {bright: 2, energetic: 1.5, vague: 4.1, warm: 2, strong: 1.9}
銀色: {bright: 4.3, warm: 1.5, soft: 1.6}
黄金: {bright: 4.7, strong: 4.4, warm: 4.2, light: 1.9}
虹色: {bright: 4.7, complex: 4.3, delight: 4.5, energetic: 4.2}
真紅: {warm: 4.5, strong: 4.7, bright: 2.1, vague: 1.5}
漆黒: {bright: 1.2, strong: 4.4, light: 1.4, warm: 1.8}
純白: {bright: 4.8, complex: 1.3, refreshing: 4.5, vague: 1.7}
青白い: {warm: 1.3, strong: 1.6, energetic: 1.6, eerie: 4.2}
どす黒い: {bright: 1.2, light: 1.3, eerie: 4.5, strong: 4.3, refreshing: 1.2}
モノクロ: {energetic: 1.7, warm: 1.8, complex: 1.7, bright: 2.1}
セピア: {warm: 4.2, bright: 2.2, vague: 4.1, energetic: 1.6, sadness: 3.9}
ビビッド: {strong: 4.5, bright: 4.5, vague: 1.2, energetic: 4.6}
極彩色: {complex: 4.7, strong: 4.7, energetic: 4.6, bright: 4.5}
色とりどり: {complex: 4.5, bright: 4.5, delight: 4.4, energetic: 4.3}
蛍光色: {bright: 4.8, strong: 4.4, energetic: 4.5, vague: 1.5}
暖色: {warm: 4.8, bright: 4}
寒色: {warm: 1.2, energetic: 2.1}
薄暗い: {bright: 1.6, vague: 4.3, energetic: 1.7, strong: 1.9, eerie: 3.9}
ほの暗い: {reading: ほのぐらい, bright: 1.7, vague: 4.3, energetic: 1.6, strong: 1.7, soft: 3.8}
ほの明るい: {bright: 4.1, vague: 4.2, strong: 1.7, soft: 4.3, energetic: 1.8}
まばゆい: {bright: 4.8, strong: 4.3, energetic: 4, delight: 4.1}
煌びやか: {bright: 4.8, complex: 4.4, energetic: 4.3, strong: 4.2}
きらめく: {bright: 4.8, light: 4.4, energetic: 4.1, delight: 4.2, refreshing: 4.2}
光る: {bright: 4.7, strong: 3.8, energetic: 3.8, vague: 1.9}
瞬く: {reading: またたく, bright: 4.4, light: 4.4, energetic: 3.8, strong: 2}
艶やか: {reading: つややか, bright: 4.3, soft: 4.3, warm: 3.8, vague: 2}
光沢: {bright: 4.4, vague: 1.7, soft: 2.3, warm: 2.2}
つや消し: {bright: 2.1, energetic: 1.7, vague: 3.9, strong: 2.1}
くすむ: {bright: 1.8, vague: 4.2, energetic: 1.6, strong: 1.8, refreshing: 1.6}
色あせる: {strong: 1.5, vague: 4.3, energetic: 1.5, sadness: 4}
陰る: {bright: 1.6, energetic: 1.7, warm: 2.1, sadness: 3.9}
曇る: {vague: 4.4, bright: 1.8, energetic: 1.7, refreshing: 1.7}
透明: {light: 4.7, bright: 4.3, strong: 1.6, complex: 1.5, refreshing: 4.5}
半透明: {vague: 4.3, light: 4.4, strong: 1.7, soft: 3.9}
不透明: {vague: 4.3, bright: 2, light: 1.9}
透き通る: {refreshing: 4.8, light: 4.7, bright: 4.5, vague: 1.5, warm: 1.9, strong: 1.8}
暗黒: {bright: 1.2, strong: 4.5, light: 1.3, terror: 4.3, eerie: 4.3}
浅黒い: {bright: 1.7, warm: 3.9, strong: 3.8}
赤黒い: {bright: 1.5, warm: 4.2, strong: 4.3, light: 1.7, eerie: 4.1}
白っぽい: {bright: 4.4, light: 4.2, strong: 1.8, vague: 3.8}
黒っぽい: {bright: 1.5, light: 1.9, strong: 3.8}
青っぽい: {warm: 1.7, energetic: 2.2, refreshing: 3.9}
赤っぽい: {warm: 4.4, strong: 3.8, energetic: 3.8}
どぎつい: {strong: 4.7, soft: 1.3, energetic: 4.5, vague: 1.3, refreshing: 1.4}

# Temperature and touch
熱い: {warm: 4.8, strong: 4.5, energetic: 4.5}
暑い: {warm: 4.8, strong: 4.1, light: 2, refreshing: 1.3}
厚い: {light: 1.3, strong: 4.3}
寒い: {warm: 1.2, energetic: 1.8, bright: 2.1, soft: 2.1}
涼しい: {warm: 1.6, refreshing: 4.7, light: 4.3, energetic: 2.1}
温もり: {warm: 4.7, soft: 4.5, stability: 4.5, energetic: 1.8, strong: 1.9}
ソフト: {soft: 4.8, strong: 1.7, energetic: 2}
ハード: {soft: 1.2, strong: 4.6, energetic: 4.2}
痛い: {soft: 1.3, strong: 4.4, energetic: 4, delight: 1.3}
ぬるい: {warm: 3.9, strong: 1.6, energetic: 1.5, vague: 4.2, soft: 4.1}
生暖かい: {warm: 4.1, vague: 4.2, eerie: 4.1, refreshing: 1.3, soft: 4}
生ぬるい: {vague: 4.3, strong: 1.7, energetic: 1.6, warm: 3.8, refreshing: 1.4}
肌寒い: {warm: 1.6, strong: 1.9, energetic: 1.8, sadness: 3.8}
蒸し暑い: {warm: 4.7, light: 1.7, refreshing: 1.2, vague: 3.9}
暑苦しい: {warm: 4.8, strong: 4.4, light: 1.6, refreshing: 1.2, energetic: 4.2}
寒々しい: {warm: 1.2, energetic: 1.5, sadness: 4.2, bright: 1.8, soft: 1.9}
冷ややか: {warm: 1.3, soft: 1.7, energetic: 1.7}
涼やか: {refreshing: 4.8, warm: 1.7, light: 4.5, bright: 4.2, strong: 1.9}
冷える: {warm: 1.3, energetic: 1.7, soft: 2}
凍る: {warm: 1.2, soft: 1.3, energetic: 1.3}
凍てつく: {warm: 1.2, soft: 1.2, strong: 4.3, energetic: 1.5}
灼熱: {warm: 4.8, strong: 4.8, energetic: 4.5, bright: 4.4}
温暖: {warm: 4.5, stability: 4.3, soft: 4.2, energetic: 2.1}
燃える: {warm: 4.8, energetic: 4.7, strong: 4.6, bright: 4.2}
しなやか: {soft: 4.6, light: 4.1, strong: 2.7, energetic: 3.5}
柔軟: {soft: 4.7, strong: 2.2, light: 3.9}
ふくよか: {soft: 4.7, warm: 4.3, light: 1.9, energetic: 2}
弾力: {soft: 4.2, energetic: 4.2, strong: 3.8}
硬質: {soft: 1.2, warm: 1.7, vague: 1.5, strong: 4.1}
ごつい: {soft: 1.2, strong: 4.7, light: 1.3}
脆い: {strong: 1.2, stability: 1.4, soft: 2.2, light: 4.3}
乾く: {soft: 1.8, light: 4.2, vague: 2}
ドライ: {warm: 1.8, soft: 1.8, light: 4.1, vague: 1.7}
湿る: {light: 2, soft: 4, bright: 2, refreshing: 1.7, energetic: 1.8}
湿っぽい: {sadness: 4.2, bright: 1.7, energetic: 1.5, light: 1.9, refreshing: 1.4}
潤う: {soft: 4.3, refreshing: 4.3, bright: 3.9, stability: 4}
みずみずしい: {refreshing: 4.8, bright: 4.4, soft: 4.1, energetic: 4, light: 4.1}
粉っぽい: {vague: 4, light: 4.2, refreshing: 1.8, strong: 2}
粘っこい: {light: 1.7, soft: 4, refreshing: 1.2, energetic: 1.9, strong: 3.8}
とろける: {soft: 4.8, warm: 4.2, strong: 1.6, energetic: 1.6, vague: 4.2}
溶ける: {soft: 4.7, vague: 4.3, strong: 1.7, energetic: 1.7}
くすぐったい: {light: 4.5, soft: 4.3, strong: 1.7, delight: 4.1, energetic: 3.8}
かゆい: {stability: 1.7, strong: 2, complex: 3.9, refreshing: 1.6}
痛々しい: {sadness: 4.3, soft: 1.7, bright: 1.8, strong: 2.1}
薄ら寒い: {warm: 1.5, eerie: 4.1, strong: 1.8, bright: 1.9}
熱っぽい: {warm: 4.5, energetic: 4, strong: 3.9, vague: 3.8}
埃っぽい: {vague: 4.3, bright: 1.9, refreshing: 1.2, light: 3.9}
煙たい: {vague: 4.4, bright: 2, refreshing: 1.2}
むずがゆい: {stability: 1.7, strong: 1.9, complex: 3.9, refreshing: 1.7}

# Taste and smell
甘い: {soft: 4.5, warm: 4.2, strong: 2, bright: 4, delight: 4.2}
苦い: {bright: 1.7, soft: 1.8, strong: 4, light: 1.9, delight: 1.5}
辛い: {reading: からい, strong: 4.5, warm: 4.5, soft: 1.6, energetic: 4.3}
酸っぱい: {soft: 1.8, bright: 4.2, strong: 4, energetic: 3.9, refreshing: 4}
渋い: {bright: 1.7, energetic: 1.7, light: 1.8, soft: 2.1, strong: 3.7, stability: 4.1}
しょっぱい: {strong: 4, soft: 2, vague: 1.9}
塩辛い: {strong: 4.3, soft: 1.7, vague: 1.8}
甘酸っぱい: {bright: 4.2, refreshing: 4.3, soft: 4, light: 4.1, delight: 3.9}
甘ったるい: {soft: 4.5, light: 1.8, warm: 4.2, refreshing: 1.3, energetic: 1.8}
ほろ苦い: {sadness: 3.9, bright: 2.1, strong: 2.2, energetic: 1.9}
おいしい: {delight: 4.5, warm: 4.1, bright: 4.1, soft: 4}
まずい: {delight: 1.3, bright: 1.9, refreshing: 1.5}
香ばしい: {warm: 4.3, soft: 2.2, strong: 3.7, delight: 4}
芳しい: {soft: 4.2, bright: 4.1, refreshing: 4.2, delight: 4.1}
臭い: {reading: くさい, refreshing: 1.2, strong: 4.2, light: 1.9, bright: 1.9}
生臭い: {refreshing: 1.2, bright: 1.8, light: 2, eerie: 4}
脂っこい: {light: 1.4, strong: 4.2, refreshing: 1.2, warm: 4}
くどい: {light: 1.6, strong: 4.3, complex: 4.2, refreshing: 1.3}
しつこい: {strong: 4.2, light: 1.7, refreshing: 1.3, complex: 3.9}
濃厚: {light: 1.4, strong: 4.5, warm: 4, refreshing: 1.7}
淡白: {strong: 1.5, light: 4.4, complex: 1.5, energetic: 1.7}
水っぽい: {strong: 1.4, light: 4.3, vague: 4.1, warm: 2}
マイルド: {soft: 4.6, strong: 1.7, energetic: 1.9, warm: 4}
スパイシー: {strong: 4.3, energetic: 4.3, warm: 4.3, soft: 1.7}
芳醇: {warm: 4.2, soft: 4.3, light: 1.9, strong: 4, complex: 4.1}
甘美: {soft: 4.6, warm: 4.2, delight: 4.3, energetic: 1.9, vague: 3.9}
青臭い: {refreshing: 2, strong: 3.8, soft: 2.1, warm: 2.1}
焦げ臭い: {warm: 4.3, bright: 1.7, refreshing: 1.3, soft: 1.9}
かび臭い: {bright: 1.7, refreshing: 1.2, energetic: 1.6, vague: 4}
えぐい: {strong: 4.5, soft: 1.5, bright: 1.7, refreshing: 1.3}
味気ない: {reading: あじけない, strong: 1.6, energetic: 1.5, warm: 1.8, complex: 1.5, delight: 1.5}
物足りない: {reading: ものたりない, strong: 1.5, light: 4.2, energetic: 1.9, complex: 1.9}

# Movement and energy
速い: {energetic: 4.8, light: 4.2, strong: 3.9, soft: 2.2}
遅い: {energetic: 1.3, light: 1.8, strong: 2.2}
激しい: {strong: 4.8, energetic: 4.8, soft: 1.5, stability: 1.3}
静か: {energetic: 1.2, strong: 1.5, stability: 4.5, soft: 4}
穏やか: {stability: 4.8, energetic: 1.5, soft: 4.5, strong: 1.7, warm: 4.1}
賑やか: {energetic: 4.7, complex: 4.3, bright: 4.5, delight: 4.5, strong: 4}
弾む: {energetic: 4.6, light: 4.5, delight: 4.5, soft: 4, bright: 4.3}
震える: {stability: 1.4, strong: 1.7, energetic: 3.7, terror: 4.2, complex: 3.9}
忙しい: {energetic: 4.7, complex: 4.3, stability: 1.5}
眠い: {energetic: 1.2, vague: 4.5, strong: 1.5, soft: 4.3}
力強い: {strong: 4.8, energetic: 4.3, light: 1.6, soft: 1.7}
迫力: {strong: 4.8, energetic: 4.4, light: 1.5, soft: 1.8}
弱々しい: {strong: 1.2, energetic: 1.4, light: 4.2, soft: 4}
素早い: {energetic: 4.7, light: 4.5, vague: 1.7, soft: 2.2}
すばしっこい: {energetic: 4.8, light: 4.7, strong: 2.2}
俊敏: {energetic: 4.7, light: 4.4, vague: 1.5, soft: 1.9, strong: 3.8}
スピーディー: {energetic: 4.7, light: 4.3, refreshing: 4.1}
疾走感: {energetic: 4.8, strong: 4.3, light: 4.2, refreshing: 4.4}
スピード感: {energetic: 4.8, strong: 4.1, light: 4.1}
緩慢: {energetic: 1.2, strong: 1.7, vague: 4, soft: 4}
緩やか: {energetic: 1.5, soft: 4.5, strong: 1.7, stability: 4.4}
ゆるい: {soft: 4.5, strong: 1.5, energetic: 1.6, vague: 4.2, stability: 4}
スロー: {energetic: 1.3, soft: 4, stability: 4.1, strong: 2.1}
活発: {energetic: 4.8, bright: 4.3, strong: 4.2, light: 4}
活動的: {energetic: 4.8, strong: 4.2, bright: 4.2}
活気: {energetic: 4.8, bright: 4.4, strong: 4.2, warm: 4.1, delight: 4.3}
快活: {energetic: 4.7, bright: 4.6, delight: 4.5, light: 4.2, refreshing: 4.3}
溌剌: {energetic: 4.8, bright: 4.5, refreshing: 4.5, strong: 4.1, delight: 4.4}
エネルギッシュ: {energetic: 4.8, strong: 4.6, warm: 4.3, bright: 4.2}
アクティブ: {energetic: 4.7, bright: 4.1, strong: 4, light: 3.9}
ダイナミック: {energetic: 4.7, strong: 4.7, complex: 3.9, light: 2.1}
躍動感: {energetic: 4.8, strong: 4.3, bright: 4.2, delight: 4.2}
動的: {energetic: 4.5, stability: 1.9, strong: 3.8}
静的: {energetic: 1.2, stability: 4.5, strong: 2.1}
リズミカル: {energetic: 4.5, light: 4.3, delight: 4.3, vague: 1.8}
勢い: {energetic: 4.7, strong: 4.5, soft: 2}
威勢: {energetic: 4.7, strong: 4.6, bright: 4.1, soft: 1.9}
跳ねる: {energetic: 4.7, light: 4.6, delight: 4.2}
踊る: {energetic: 4.6, delight: 4.5, light: 4.3, soft: 3.9}
弾ける: {reading: はじける, energetic: 4.8, bright: 4.5, light: 4.3, delight: 4.5, strong: 4.1}
暴れる: {energetic: 4.8, strong: 4.7, stability: 1.2, soft: 1.5, anger: 4.3}
揺れる: {stability: 1.7, soft: 4.2, vague: 3.9, strong: 2.1}
揺らぐ: {stability: 1.5, vague: 4.3, soft: 4.2, strong: 1.7}
漂う: {vague: 4.4, light: 4.5, soft: 4.4, energetic: 1.5, strong: 1.6}
浮遊感: {light: 4.8, vague: 4.5, soft: 4.4, strong: 1.7, energetic: 1.8}
慌ただしい: {energetic: 4.7, stability: 1.3, complex: 4.3, soft: 2}
せわしない: {energetic: 4.6, stability: 1.4, complex: 4.3, light: 4}
目まぐるしい: {energetic: 4.8, complex: 4.6, stability: 1.3}
騒々しい: {energetic: 4.7, strong: 4.4, complex: 4.5, stability: 1.4, soft: 1.7}
静寂: {energetic: 1.2, strong: 1.5, stability: 4.5, complex: 1.3, warm: 2.1}
静けさ: {energetic: 1.2, strong: 1.5, stability: 4.6, complex: 1.5}
静謐: {energetic: 1.2, stability: 4.7, strong: 1.7, warm: 2.1, complex: 1.6}
物静か: {energetic: 1.3, strong: 1.6, soft: 4.2, stability: 4.5}
ひそやか: {strong: 1.3, energetic: 1.3, vague: 4.1, soft: 4.2}
のどか: {stability: 4.8, energetic: 1.3, warm: 4.3, soft: 4.5, bright: 4.2, strong: 1.6}
だるい: {energetic: 1.2, light: 1.6, strong: 1.6, vague: 4.2, refreshing: 1.4}
気だるい: {energetic: 1.2, vague: 4.3, strong: 1.6, soft: 4.1, light: 2}
眠たい: {energetic: 1.2, vague: 4.5, strong: 1.4, soft: 4.3}
疲れる: {energetic: 1.2, strong: 1.5, light: 1.7, bright: 1.9, refreshing: 1.5}
しんどい: {energetic: 1.4, light: 1.5, bright: 1.7, sadness: 4, strong: 2}
無気力: {energetic: 1.2, strong: 1.2, vague: 4.1, bright: 1.9}
退屈: {energetic: 1.3, complex: 1.5, strong: 1.7, delight: 1.4}
つまらない: {reading: つまらない, energetic: 1.5, delight: 1.2, strong: 1.8, complex: 1.7, bright: 2.1}
ぎこちない: {soft: 1.5, stability: 1.7, energetic: 2, strong: 2}
たどたどしい: {stability: 1.7, strong: 1.6, energetic: 1.8, vague: 3.9}
危なっかしい: {stability: 1.2, strong: 1.9, terror: 3.9, energetic: 3.8}
そそっかしい: {energetic: 4.3, stability: 1.5, light: 4.3}
気ぜわしい: {energetic: 4.4, stability: 1.4, complex: 4.1}
まどろっこしい: {energetic: 1.5, complex: 4.1, vague: 4, anger: 3.8}
かったるい: {energetic: 1.3, light: 1.7, strong: 1.7, vague: 4}
眠気: {energetic: 1.2, vague: 4.5, strong: 1.5, soft: 4.2}
スムーズ: {soft: 4.6, complex: 1.5, light: 4.1, stability: 4.3}
軽妙: {light: 4.7, energetic: 4.2, delight: 4.3, bright: 4.2}
機敏: {energetic: 4.6, light: 4.4, soft: 2.2, vague: 1.7}
敏捷: {energetic: 4.7, light: 4.5, strong: 3.5, soft: 2.4}
迅速: {energetic: 4.7, light: 4.1, vague: 1.7, strong: 3.7}
急激: {energetic: 4.7, strong: 4.4, soft: 1.6, stability: 1.5}
性急: {energetic: 4.5, stability: 1.6, soft: 2, strong: 3.6}
悠長: {energetic: 1.3, soft: 4.2, stability: 4.3, strong: 2}
躍動的: {energetic: 4.7, strong: 4.3, bright: 4.3, light: 3.9}
円滑: {soft: 4.5, stability: 4.3, complex: 1.7, energetic: 3.5}
閑静: {energetic: 1.3, stability: 4.5, strong: 1.7, refreshing: 3.9}
静粛: {energetic: 1.3, soft: 2.1, stability: 4.2, light: 2.1}
閑散: {energetic: 1.3, sadness: 3.9, complex: 1.5, warm: 1.9, strong: 1.6}

# Qualities of sound
うるさい: {strong: 4.7, energetic: 4.6, complex: 4.3, soft: 1.7, anger: 4}
甲高い: {light: 4.7, soft: 1.4, bright: 4.5, strong: 4.3, energetic: 4.3}
重低音: {light: 1.2, strong: 4.7, bright: 1.5}
こもる: {vague: 4.5, bright: 1.6, soft: 4.1, light: 1.9, refreshing: 1.4}
歪む: {complex: 4.3, soft: 1.6, strong: 4.1, stability: 1.5, eerie: 4.1}
耳障り: {soft: 1.3, strong: 4.3, complex: 4.1, delight: 1.3, refreshing: 1.3}
やかましい: {strong: 4.6, energetic: 4.7, complex: 4.3, soft: 1.6, anger: 4.1}
騒がしい: {energetic: 4.7, strong: 4.3, complex: 4.5, stability: 1.5}
けたたましい: {strong: 4.7, energetic: 4.7, soft: 1.2, light: 4.1, stability: 1.3}
ノイジー: {complex: 4.5, soft: 1.5, strong: 4.2, vague: 4, refreshing: 1.5}
高音: {light: 4.7, bright: 4.3}
低音: {light: 1.3, bright: 1.7}
野太い: {light: 1.2, strong: 4.5, bright: 1.9, soft: 2.2}
ハスキー: {soft: 2, vague: 4, bright: 2.1, strong: 2.3}
かすれる: {vague: 4.3, strong: 1.5, soft: 2.1, light: 4.1}
しわがれる: {soft: 1.7, bright: 1.9, vague: 3.9, energetic: 1.8}
くぐもる: {vague: 4.6, bright: 1.6, soft: 4.1, strong: 1.8, light: 1.9}
響く: {strong: 4.1, vague: 3.8, soft: 3.7, light: 2.3}
轟く: {strong: 4.8, light: 1.3, energetic: 4.3, soft: 1.8}
唸る: {light: 1.5, strong: 4.3, bright: 1.7, anger: 4}
軋む: {soft: 1.3, stability: 1.6, eerie: 4.1, complex: 4}
つんざく: {strong: 4.8, soft: 1.2, energetic: 4.6, light: 4.3, terror: 4.1}
ささやく: {strong: 1.2, soft: 4.5, light: 4.5, energetic: 1.5, vague: 4.1}
爆音: {strong: 4.8, energetic: 4.7, light: 1.4, soft: 1.4}
轟音: {strong: 4.8, light: 1.2, energetic: 4.5, soft: 1.6}
金属的: {soft: 1.2, warm: 1.4, bright: 4.1, vague: 1.5}
電子的: {warm: 1.6, soft: 1.7, vague: 1.6, bright: 4}
不協和: {stability: 1.2, complex: 4.5, eerie: 4.3, soft: 1.6}
メロディアス: {soft: 4.3, delight: 4.2, bright: 4, complex: 3.8}
朗々: {strong: 4.3, bright: 4.3, vague: 1.5, refreshing: 4.1}
高らか: {bright: 4.5, strong: 4.3, energetic: 4.3, delight: 4.3, light: 4.1}

# Character and manner
優しい: {soft: 4.7, warm: 4.5, strong: 1.7, energetic: 2, stability: 4.5}
易しい: {complex: 1.3, soft: 4.1, light: 4.2, strong: 1.9}
難しい: {complex: 4.7, soft: 1.7, light: 1.9}
かわいい: {soft: 4.5, bright: 4.4, light: 4.3, strong: 1.7, warm: 4.2, delight: 4.4}
かっこいい: {strong: 4.3, soft: 1.7, energetic: 4.1, vague: 1.6, warm: 2.1}
美しい: {bright: 4.3, soft: 4.1, vague: 1.9, refreshing: 4.2, energetic: 2.3}
綺麗: {bright: 4.5, refreshing: 4.4, vague: 1.6, complex: 2.1, light: 4}
汚い: {bright: 1.6, complex: 4.2, vague: 4, refreshing: 1.2, delight: 1.4}
上品: {reading: じょうひん, soft: 4.2, energetic: 1.7, strong: 2, bright: 4, stability: 4.3}
豪華: {complex: 4.5, bright: 4.6, strong: 4.4, light: 1.9, energetic: 4}
素朴: {complex: 1.5, warm: 4.2, soft: 4, energetic: 1.8, strong: 2, stability: 4.3}
大胆: {strong: 4.7, energetic: 4.5, vague: 1.5, complex: 2.1}
繊細: {strong: 1.4, complex: 4.3, light: 4.5, soft: 4.1, energetic: 1.9}
丈夫: {strong: 4.5, soft: 1.6, light: 1.8, stability: 4.5}
新しい: {bright: 4.3, refreshing: 4.3, vague: 1.8, energetic: 3.9}
古い: {bright: 1.8, energetic: 1.7, vague: 3.9, light: 2.1, refreshing: 1.7}
若い: {energetic: 4.5, bright: 4.4, light: 4.2, refreshing: 4.4}
危ない: {terror: 4.3, stability: 1.3, soft: 1.7, strong: 4.2, energetic: 4.1}
怪しい: {eerie: 4.5, vague: 4.3, bright: 1.7, stability: 1.7}
不思議: {vague: 4.4, complex: 4.2, eerie: 4.1, light: 3.9}
儚い: {strong: 1.2, light: 4.6, vague: 4.4, sadness: 4.3, energetic: 1.5, soft: 4.3}
あどけない: {soft: 4.5, strong: 1.5, bright: 4.3, complex: 1.6, warm: 4.2, light: 4.3}
優雅: {soft: 4.4, energetic: 1.8, bright: 4.1, stability: 4.4, light: 4}
優美: {soft: 4.5, strong: 1.9, bright: 4.1, energetic: 1.8, stability: 4.3}
エレガント: {soft: 4.2, energetic: 1.9, bright: 4, stability: 4.3, light: 4, strong: 2.2}
気品: {stability: 4.3, energetic: 1.7, bright: 4.1, warm: 2.3}
高級感: {light: 1.9, stability: 4.3, bright: 3.9, energetic: 1.9, strong: 3.8}
華やか: {bright: 4.7, energetic: 4.3, complex: 4.3, delight: 4.5, strong: 4}
華麗: {bright: 4.6, complex: 4.4, energetic: 4.2, strong: 4, light: 3.9}
ゴージャス: {bright: 4.6, complex: 4.5, strong: 4.5, light: 1.8}
贅沢: {complex: 4.2, strong: 4, bright: 4.2, light: 2, delight: 4.1}
下品: {reading: げひん, strong: 4.1, energetic: 4.1, soft: 2, refreshing: 1.3, complex: 3.9}
安っぽい: {light: 4.5, strong: 1.7, complex: 1.9, bright: 3.8}
けばけばしい: {strong: 4.5, complex: 4.5, energetic: 4.4, bright: 4.3, refreshing: 1.3}
毒々しい: {strong: 4.5, eerie: 4.4, bright: 2, soft: 1.8, refreshing: 1.2}
可憐: {strong: 1.4, soft: 4.5, light: 4.5, bright: 4.3}
愛らしい: {soft: 4.6, warm: 4.3, bright: 4.3, strong: 1.6, delight: 4.4}
キュート: {bright: 4.5, soft: 4.3, light: 4.4, delight: 4.4, energetic: 4.1, strong: 1.8}
麗しい: {bright: 4.3, soft: 4.3, energetic: 1.9, refreshing: 4.1}
醜い: {bright: 1.6, soft: 1.9, complex: 4, delight: 1.3, eerie: 4.1}
清らか: {refreshing: 4.8, bright: 4.5, light: 4.3, strong: 1.8, energetic: 1.7, warm: 2.1}
清潔: {refreshing: 4.7, bright: 4.5, complex: 1.6, vague: 1.7, warm: 2.2}
清楚: {refreshing: 4.5, strong: 1.7, energetic: 1.7, bright: 4.3, soft: 4.2, complex: 1.7}
純粋: {complex: 1.3, bright: 4.4, refreshing: 4.5, vague: 1.7, soft: 4}
ピュア: {bright: 4.5, refreshing: 4.5, complex: 1.4, soft: 4.2, strong: 1.8}
無邪気: {bright: 4.5, energetic: 4.3, delight: 4.5, soft: 4.3, complex: 1.5, light: 4.3}
幼い: {strong: 1.5, soft: 4.4, light: 4.4, complex: 1.6}
子供っぽい: {light: 4.3, energetic: 4.2, bright: 4.3, complex: 1.7, strong: 1.8, delight: 4.1}
大人っぽい: {energetic: 1.7, bright: 2.1, stability: 4.3, light: 2.2}
おとなしい: {energetic: 1.3, strong: 1.5, soft: 4.2, stability: 4.3}
若々しい: {energetic: 4.5, bright: 4.5, refreshing: 4.5, strong: 3.9}
初々しい: {refreshing: 4.4, bright: 4.3, strong: 1.7, soft: 4.2, light: 4.3}
男らしい: {strong: 4.6, soft: 1.6, light: 1.7, energetic: 4}
女らしい: {soft: 4.5, strong: 1.8, warm: 4, energetic: 2.1}
色っぽい: {soft: 4.3, warm: 4.2, bright: 2.2, energetic: 2.2, vague: 3.8}
セクシー: {warm: 4.2, soft: 4.1, strong: 3.9, bright: 2.3}
妖艶: {bright: 1.9, soft: 4.2, eerie: 4, strong: 3.9, vague: 4}
凛々しい: {strong: 4.3, soft: 1.7, vague: 1.4, refreshing: 4.3, energetic: 3.7}
勇ましい: {strong: 4.7, energetic: 4.6, soft: 1.7, bright: 4.1}
勇敢: {strong: 4.7, energetic: 4.4, soft: 1.8, bright: 4}
頼もしい: {strong: 4.5, stability: 4.5, light: 1.9, warm: 4}
堂々: {strong: 4.6, stability: 4.5, light: 1.7, vague: 1.6}
威厳: {strong: 4.5, light: 1.4, soft: 1.6, energetic: 1.7, stability: 4.4}
厳か: {light: 1.5, energetic: 1.3, stability: 4.5, strong: 4.1, soft: 1.9, bright: 2.2}
荘厳: {light: 1.3, strong: 4.5, energetic: 1.6, complex: 4.1, stability: 4.3}
厳格: {soft: 1.2, strong: 4.4, warm: 1.7, vague: 1.5, energetic: 2}
真面目: {soft: 1.7, stability: 4.4, energetic: 1.9, complex: 2, vague: 1.7}
堅苦しい: {soft: 1.2, light: 1.7, energetic: 1.7, refreshing: 1.6}
頑固: {soft: 1.2, strong: 4.5, light: 1.6, energetic: 2.1}
深刻: {light: 1.3, bright: 1.5, sadness: 4.1, soft: 1.7, energetic: 1.7}
シリアス: {bright: 1.7, light: 1.7, soft: 1.7, energetic: 2, warm: 2}
冷静: {warm: 1.5, stability: 4.6, energetic: 1.5, vague: 1.7, soft: 2}
冷酷: {warm: 1.2, soft: 1.2, strong: 4.3, bright: 1.6, terror: 4.2}
残酷: {warm: 1.3, strong: 4.5, bright: 1.3, soft: 1.3, terror: 4.5}
そっけない: {warm: 1.6, complex: 1.6, soft: 1.9, energetic: 1.7}
よそよそしい: {warm: 1.5, soft: 1.8, energetic: 1.8}
温厚: {warm: 4.5, soft: 4.6, stability: 4.6, energetic: 1.6, strong: 1.9}
温和: {soft: 4.6, warm: 4.4, stability: 4.6, energetic: 1.6, strong: 1.7}
柔和: {soft: 4.8, warm: 4.3, strong: 1.6, energetic: 1.7, stability: 4.5}
おおらか: {soft: 4.5, stability: 4.5, warm: 4.3, energetic: 2, bright: 4.1}
親しみやすい: {reading: したしみやすい, warm: 4.4, soft: 4.4, bright: 4.2, delight: 4.1}
人懐っこい: {reading: ひとなつっこい, warm: 4.5, soft: 4.4, bright: 4.3, energetic: 4.1, delight: 4.3}
情熱的: {warm: 4.8, energetic: 4.7, strong: 4.6}
熱血: {warm: 4.8, energetic: 4.8, strong: 4.7}
気軽: {light: 4.6, soft: 4.1, bright: 4.1, stability: 4}
のんき: {energetic: 1.6, soft: 4.4, light: 4.3, stability: 4.3, bright: 4.1, strong: 1.7}
コミカル: {delight: 4.6, light: 4.5, energetic: 4.4, bright: 4.4}
ユーモラス: {delight: 4.5, soft: 4.2, bright: 4.3, light: 4.2, warm: 4}
滑稽: {delight: 4.3, light: 4.3, energetic: 4.1, stability: 2.1}
おどける: {delight: 4.5, light: 4.5, energetic: 4.3, bright: 4.3}
間抜け: {strong: 1.6, light: 4.2, soft: 4.2, vague: 4, delight: 3.9}
やんちゃ: {energetic: 4.7, delight: 4.3, bright: 4.3, strong: 3.9, stability: 1.8}
知的: {warm: 1.8, vague: 1.6, energetic: 1.9, soft: 2, complex: 3.9}
おしゃれ: {bright: 4.1, light: 4.1, refreshing: 4, complex: 3.7, delight: 3.9}
スタイリッシュ: {vague: 1.5, soft: 1.9, warm: 1.9, light: 4, complex: 2}
洗練: {vague: 1.6, complex: 1.8, warm: 2.1, light: 4, refreshing: 4.1}
スマート: {light: 4.3, complex: 1.7, vague: 1.7, warm: 2.1}
ダサい: {vague: 3.8, light: 2.1, refreshing: 1.7, energetic: 2.1, bright: 2.3}
野暮ったい: {light: 1.8, vague: 4, energetic: 1.8, refreshing: 1.7}
平凡: {complex: 1.7, strong: 1.8, energetic: 1.9, stability: 4.2}
奇抜: {complex: 4.3, energetic: 4.3, strong: 4.3, stability: 1.6}
斬新: {vague: 1.7, energetic: 4.2, bright: 4.2, strong: 4, refreshing: 4.2}
新鮮: {refreshing: 4.7, bright: 4.4, energetic: 4, vague: 1.7}
フレッシュ: {refreshing: 4.8, bright: 4.5, energetic: 4.3, light: 4.3}
古臭い: {reading: ふるくさい, bright: 1.8, energetic: 1.6, refreshing: 1.3, light: 2}
古めかしい: {bright: 1.9, energetic: 1.6, light: 1.9, soft: 2.2}
健やか: {refreshing: 4.4, bright: 4.3, energetic: 4.1, stability: 4.3, warm: 4}
病的: {eerie: 4.4, bright: 1.6, strong: 1.7, stability: 1.4, warm: 1.8}
荒む: {bright: 1.5, soft: 1.5, warm: 1.7, sadness: 4.1, stability: 1.7}
みすぼらしい: {strong: 1.4, bright: 1.7, energetic: 1.5, sadness: 4.1}
かわいらしい: {soft: 4.6, bright: 4.3, light: 4.4, strong: 1.5, warm: 4.3, delight: 4.3}
愛くるしい: {soft: 4.7, warm: 4.4, bright: 4.4, strong: 1.6, delight: 4.5}
いじらしい: {strong: 1.5, soft: 4.4, warm: 4.2, sadness: 3.8}
しおらしい: {strong: 1.5, energetic: 1.5, soft: 4.3}
奥ゆかしい: {strong: 1.7, energetic: 1.5, soft: 4.3, stability: 4.4}
慎ましい: {strong: 1.6, energetic: 1.5, complex: 1.7, stability: 4.3, soft: 4}
たおやか: {soft: 4.7, strong: 1.6, energetic: 1.7, light: 4.2}
淑やか: {soft: 4.5, energetic: 1.5, strong: 1.7, stability: 4.5}
なまめかしい: {soft: 4.4, warm: 4.2, vague: 4, bright: 2.2}
気高い: {bright: 4.3, strong: 4.1, stability: 4.4, soft: 2.1, energetic: 1.9}
尊い: {bright: 4.5, warm: 4.2, stability: 4.3, energetic: 1.9}
華々しい: {bright: 4.7, energetic: 4.5, strong: 4.4, complex: 4.2, delight: 4.5}
素晴らしい: {delight: 4.6, bright: 4.5, strong: 4.1, energetic: 4}
潔い: {vague: 1.3, refreshing: 4.5, strong: 4.2, complex: 1.5, soft: 1.9}
賢い: {vague: 1.6, warm: 2, soft: 2.1, stability: 4.1}
情け深い: {warm: 4.6, soft: 4.6, stability: 4.3, energetic: 1.8}
気難しい: {soft: 1.5, bright: 1.9, warm: 1.9, anger: 3.9}
理屈っぽい: {soft: 1.6, complex: 4.3, warm: 1.8}
とっつきにくい: {reading: とっつきにくい, soft: 1.6, warm: 1.7, bright: 2}
ふてぶてしい: {strong: 4.4, light: 1.6, soft: 1.8, anger: 3.8}
図々しい: {strong: 4.3, light: 1.7, energetic: 3.9, refreshing: 1.5}
厚かましい: {strong: 4.3, light: 1.7, energetic: 4, refreshing: 1.4}
馴れ馴れしい: {warm: 4.1, energetic: 4.1, soft: 4, refreshing: 1.7}
軽々しい: {light: 4.7, strong: 1.8, energetic: 3.9, stability: 1.9}
チャラい: {light: 4.7, energetic: 4.4, bright: 4.3, delight: 4.1}
ばかばかしい: {light: 4.3, delight: 3.9, energetic: 3.9, stability: 2}
くだらない: {reading: くだらない, light: 4.3, strong: 1.8, complex: 1.8, delight: 1.8}
ずるい: {bright: 1.9, vague: 3.9, warm: 2, refreshing: 1.6}
腹黒い: {bright: 1.3, eerie: 4, warm: 1.8, light: 1.9}
胡散臭い: {vague: 4.3, eerie: 4.2, bright: 1.9, refreshing: 1.5}
疑わしい: {vague: 4.3, stability: 1.7, bright: 2.1}
紛らわしい: {vague: 4.5, complex: 4.2, stability: 1.9}
わざとらしい: {strong: 3.9, soft: 2.1, energetic: 3.9, refreshing: 1.7}
白々しい: {warm: 1.7, light: 4, strong: 2}
つれない: {warm: 1.5, soft: 1.9, energetic: 1.8, sadness: 3.8}
むごい: {strong: 4.5, bright: 1.3, warm: 1.4, sadness: 4.3, terror: 4.3}
ひどい: {strong: 4.3, bright: 1.7, soft: 1.7, delight: 1.3}
卑しい: {bright: 1.7, refreshing: 1.3, strong: 2.1, delight: 1.5}
浅ましい: {bright: 1.7, refreshing: 1.3, delight: 1.3, sadness: 3.8}
見苦しい: {complex: 4, bright: 1.9, refreshing: 1.3, delight: 1.3}
みっともない: {strong: 1.9, bright: 2, refreshing: 1.5, delight: 1.5}
むさ苦しい: {light: 1.7, warm: 4.2, refreshing: 1.2, bright: 1.9}
薄汚い: {bright: 1.7, vague: 4.1, refreshing: 1.2, complex: 3.9}
貧しい: {strong: 1.5, bright: 1.8, energetic: 1.7, sadness: 4.1, warm: 2}
乏しい: {strong: 1.5, light: 4.2, energetic: 1.7, complex: 1.8}
豊か: {warm: 4.2, soft: 4.2, strong: 4, complex: 4, stability: 4.3}
しょぼい: {strong: 1.3, energetic: 1.6, light: 4.2, bright: 2.1}
泥臭い: {light: 1.7, bright: 1.9, warm: 4, strong: 4, refreshing: 1.5}
田舎っぽい: {warm: 4.2, energetic: 1.8, complex: 1.8, stability: 4.2}
真新しい: {bright: 4.5, refreshing: 4.5, vague: 1.5}
目新しい: {bright: 4.2, energetic: 4, refreshing: 4.1, vague: 1.9}
いかめしい: {soft: 1.2, strong: 4.5, light: 1.5, bright: 1.9}
積極的: {energetic: 4.6, strong: 4.3, bright: 4.3, warm: 4}
消極的: {energetic: 1.5, strong: 1.5, bright: 2, soft: 3.7}
楽観的: {bright: 4.5, light: 4.4, delight: 4.3, stability: 4.2, soft: 4.1}
楽天的: {bright: 4.6, delight: 4.4, light: 4.5, warm: 4.2, energetic: 3.9}
悲観的: {bright: 1.5, sadness: 4.3, energetic: 1.6, strong: 1.7, light: 1.7}
社交的: {energetic: 4.4, bright: 4.5, warm: 4.3, soft: 3.9}
内向的: {energetic: 1.5, strong: 1.7, bright: 2, soft: 3.8}
外向的: {energetic: 4.5, bright: 4.4, strong: 3.9, warm: 4}
友好的: {warm: 4.5, soft: 4.3, bright: 4.2, stability: 4.3}
好戦的: {strong: 4.5, energetic: 4.5, anger: 4.3, soft: 1.4}
挑発的: {strong: 4.3, energetic: 4.3, soft: 1.6, anger: 3.9, warm: 3.9}
反抗的: {anger: 4.2, strong: 4.2, soft: 1.5, energetic: 4.1}
高圧的: {strong: 4.6, soft: 1.4, light: 1.6, warm: 1.7, anger: 4}
感情的: {energetic: 4.4, warm: 4.3, stability: 1.5, strong: 4.1}
理性的: {warm: 1.8, stability: 4.5, energetic: 1.8, vague: 1.6, soft: 2.1}
理知的: {warm: 1.9, vague: 1.5, soft: 2, energetic: 1.9, stability: 4.3}
衝動的: {energetic: 4.7, stability: 1.3, strong: 4.2, soft: 1.9}
精力的: {energetic: 4.7, strong: 4.5, warm: 4.2}
意欲的: {energetic: 4.5, strong: 4.1, bright: 4.2, warm: 4.1}
献身的: {warm: 4.5, soft: 4.3, stability: 4.2, strong: 3.3}
保守的: {soft: 1.8, energetic: 1.6, stability: 4.3, light: 2}
閉鎖的: {bright: 1.6, light: 1.7, energetic: 1.5, warm: 1.8, soft: 1.9}
禁欲的: {complex: 1.5, soft: 1.6, warm: 1.7, energetic: 1.7, strong: 3.8}
紳士的: {stability: 4.4, soft: 4, energetic: 1.9, warm: 3.9, strong: 3.3}
絶望的: {sadness: 4.7, bright: 1.2, light: 1.4, energetic: 1.5, terror: 3.9}
感動的: {delight: 4.3, warm: 4.4, strong: 4.1, bright: 4.2}
熱狂的: {energetic: 4.8, warm: 4.7, strong: 4.5, delight: 4.3}
素直: {complex: 1.5, soft: 4.3, bright: 4.1, strong: 2.1}
誠実: {stability: 4.5, warm: 4.1, complex: 1.7, strong: 3.5, energetic: 2.1}
謙虚: {strong: 1.7, soft: 4.2, energetic: 1.8, stability: 4.2}
寛大: {soft: 4.4, warm: 4.4, stability: 4.5, strong: 3.6}
寛容: {soft: 4.5, warm: 4.3, stability: 4.4, energetic: 1.9}
親切: {warm: 4.5, soft: 4.5, bright: 4.1, strong: 2.2}
慎重: {energetic: 1.6, stability: 4.2, light: 2.1, strong: 2.4}
従順: {soft: 4.4, strong: 1.5, energetic: 1.7, stability: 4.1}
純真: {bright: 4.5, complex: 1.4, soft: 4.3, light: 4.3, strong: 1.9}
純朴: {complex: 1.5, warm: 4.2, soft: 4.1, energetic: 2, strong: 2.1}
率直: {vague: 1.4, complex: 1.6, strong: 3.9, soft: 2.3}
実直: {stability: 4.4, soft: 1.9, complex: 1.7, strong: 3.7, energetic: 2}
寡黙: {energetic: 1.4, light: 2, strong: 3.3, soft: 2.2, bright: 2.1}
無口: {energetic: 1.5, bright: 2.1, strong: 2.1, warm: 2.2}
饒舌: {reading: じょうぜつ, energetic: 4.5, complex: 4.1, light: 4.1, bright: 3.9}
内気: {strong: 1.5, energetic: 1.6, soft: 4.1, bright: 2.2}
気弱: {strong: 1.3, energetic: 1.7, soft: 4.1, stability: 1.8}
強気: {strong: 4.6, energetic: 4.3, soft: 1.7, bright: 3.8}
弱気: {strong: 1.3, energetic: 1.6, bright: 1.9, stability: 1.7}
勝ち気: {strong: 4.4, energetic: 4.4, soft: 1.7, warm: 3.9}
強情: {reading: ごうじょう, soft: 1.3, strong: 4.3, light: 1.8, energetic: 2.7}
強引: {strong: 4.6, energetic: 4.3, soft: 1.6, light: 1.9}
傲慢: {strong: 4.3, soft: 1.6, warm: 1.7, light: 2}
横柄: {strong: 4.2, soft: 1.7, warm: 1.8, light: 1.8, anger: 3.7}
尊大: {strong: 4.3, light: 1.7, soft: 1.8, warm: 1.9, energetic: 2.2}
生意気: {energetic: 4.1, strong: 3.7, soft: 1.9, light: 3.9}
気まぐれ: {stability: 1.5, light: 4.3, energetic: 3.9, vague: 3.9}
わがまま: {strong: 4, energetic: 4.1, stability: 1.7, soft: 2.2}
奔放: {energetic: 4.6, light: 4.2, strong: 4.1, stability: 1.7, bright: 4.2}
天真爛漫: {bright: 4.7, delight: 4.5, energetic: 4.4, soft: 4.3, light: 4.4}
軽薄: {light: 4.7, strong: 1.7, energetic: 3.9, stability: 1.8}
軽率: {light: 4.4, stability: 1.6, energetic: 4, strong: 2}
神経質: {soft: 1.7, stability: 1.5, light: 4, strong: 2, energetic: 3.7}
敏感: {light: 4.3, energetic: 3.9, strong: 1.8, soft: 2.4}
鈍感: {energetic: 1.5, light: 1.7, vague: 4.1, soft: 3.6}
冷淡: {warm: 1.3, soft: 1.8, energetic: 1.7, strong: 2.5}
冷徹: {warm: 1.2, soft: 1.4, strong: 4.3, vague: 1.4, energetic: 1.8}
薄情: {warm: 1.5, light: 3.9, soft: 2, bright: 2}
無愛想: {reading: ぶあいそう, warm: 1.6, soft: 1.7, energetic: 1.7, bright: 2}
陰険: {bright: 1.4, warm: 1.6, eerie: 4, soft: 2, energetic: 2}
陰湿: {bright: 1.3, light: 1.7, energetic: 1.7, eerie: 4.1, warm: 1.9}
狡猾: {bright: 1.7, complex: 4.3, warm: 1.7, soft: 2.1, eerie: 3.7}
意地悪: {reading: いじわる, warm: 1.7, soft: 1.7, bright: 1.9, strong: 3.7, anger: 3.7}
残忍: {terror: 4.5, warm: 1.3, strong: 4.5, soft: 1.3, bright: 1.3}
野蛮: {strong: 4.5, soft: 1.5, energetic: 4.4, bright: 2}
粗暴: {strong: 4.5, soft: 1.4, energetic: 4.4, anger: 4.2}
果敢: {strong: 4.5, energetic: 4.6, soft: 1.8, bright: 4}
勇猛: {strong: 4.8, energetic: 4.6, soft: 1.5, warm: 4.2}
剛健: {strong: 4.7, soft: 1.5, light: 1.7, stability: 4.4}
豪放: {strong: 4.5, energetic: 4.4, bright: 4.2, complex: 1.8}
高潔: {bright: 4.3, vague: 1.6, strong: 3.9, warm: 2.2, stability: 4.3}
崇高: {bright: 4.4, strong: 4.3, energetic: 1.7, stability: 4.3, light: 2.2}
厳粛: {light: 1.5, soft: 1.6, energetic: 1.4, strong: 4.1, bright: 2}
柔弱: {strong: 1.3, soft: 4.5, energetic: 1.7}
怠惰: {energetic: 1.2, strong: 1.6, soft: 4, light: 2}
未熟: {strong: 1.6, stability: 1.8, light: 4.1, soft: 3.7}
円熟: {soft: 4.4, warm: 4.3, stability: 4.5, light: 2, energetic: 1.9}
律儀: {stability: 4.3, soft: 1.9, vague: 1.7, energetic: 2.2}
気さく: {warm: 4.4, light: 4.3, bright: 4.3, soft: 4.2, energetic: 3.9}
健気: {reading: けなげ, warm: 4.3, strong: 2.2, soft: 4.1, bright: 4, sadness: 3.6}
朴訥: {complex: 1.5, energetic: 1.6, warm: 4, soft: 2.5, strong: 2.4}
麗らか: {warm: 4.4, bright: 4.5, soft: 4.5, stability: 4.5, energetic: 1.8}
伸びやか: {soft: 4.3, refreshing: 4.3, light: 4.3, energetic: 3.7, bright: 4.2}
しめやか: {energetic: 1.3, sadness: 4.2, soft: 4.1, strong: 1.6, bright: 1.9}
したたか: {strong: 4.3, complex: 3.9, stability: 4.1, soft: 2.4, warm: 2.2}
甲斐甲斐しい: {reading: かいがいしい, energetic: 4.3, warm: 4.3, soft: 3.9, light: 3.9}
空々しい: {reading: そらぞらしい, warm: 1.6, light: 4.1, vague: 3.8, strong: 2}
生々しい: {strong: 4.3, vague: 1.4, warm: 3.9, eerie: 3.8, soft: 3.6}
捗々しい: {reading: はかばかしい, energetic: 4.1, bright: 4, strong: 3.6}
由々しい: {reading: ゆゆしい, light: 1.5, strong: 4.2, bright: 1.7, terror: 3.9, stability: 1.7}
美々しい: {reading: びびしい, bright: 4.6, complex: 4.3, strong: 3.8, energetic: 3.7}
福々しい: {reading: ふくぶくしい, soft: 4.7, warm: 4.5, delight: 4.3, light: 2.1, energetic: 2}
憎々しい: {reading: にくにくしい, anger: 4.5, strong: 4.2, soft: 1.6, bright: 1.7, warm: 1.8}
麗々しい: {reading: れいれいしい, bright: 4.4, complex: 4.3, strong: 4.1, energetic: 3.8}
晴れ晴れしい: {reading: はればれしい, bright: 4.7, refreshing: 4.5, delight: 4.4, light: 4.3, energetic: 3.8}
賑々しい: {reading: にぎにぎしい, energetic: 4.6, bright: 4.4, complex: 4.3, delight: 4.3, strong: 3.8}
角々しい: {reading: かどかどしい, soft: 1.3, strong: 3.9, warm: 1.9, energetic: 3.5}
くどくどしい: {complex: 4.3, light: 1.8, energetic: 2.2, strong: 3.5}
まめまめしい: {energetic: 4.2, warm: 4.1, light: 4, strong: 2.4}
おこがましい: {strong: 3.7, soft: 2.1, light: 3.7, energetic: 3.6}
押し付けがましい: {strong: 4.3, light: 1.7, soft: 1.9, warm: 3.9, energetic: 3.9}
未練がましい: {sadness: 4, strong: 1.7, light: 1.9, energetic: 1.8, bright: 2}
晴れがましい: {bright: 4.5, delight: 4.3, energetic: 3.8, strong: 3.6}
慎ましやか: {strong: 1.6, energetic: 1.7, soft: 4.3, complex: 1.7, stability: 4.3}
あざとい: {complex: 3.9, bright: 4, strong: 3.6, soft: 3.7, energetic: 3.8}
あくどい: {strong: 4.4, bright: 1.9, light: 1.7, complex: 4.1, soft: 1.9}
いかがわしい: {bright: 1.7, vague: 4.2, eerie: 4, stability: 1.7}
さもしい: {bright: 1.7, strong: 1.7, warm: 1.9, light: 3.6}
つつがない: {stability: 4.6, energetic: 1.9, soft: 4, strong: 2.3}
はしたない: {energetic: 3.9, light: 4, soft: 2.3, stability: 1.9}
ひもじい: {strong: 1.5, sadness: 4.1, energetic: 1.5, warm: 1.8}
もの柔らか: {soft: 4.7, warm: 4.2, strong: 1.7, energetic: 1.7, stability: 4.3}
手厳しい: {soft: 1.3, strong: 4.5, warm: 1.7, energetic: 3.8}
生易しい: {soft: 4.3, strong: 1.6, light: 4.2, complex: 1.7}
人間臭い: {warm: 4.3, complex: 3.9, soft: 3.8, light: 2.3}
愛想がいい: {warm: 4.4, bright: 4.4, soft: 4.3, energetic: 3.9, delight: 4.1}

# Style
ポップ: {bright: 4.6, energetic: 4.5, light: 4.4, delight: 4.5, soft: 3.9}
クール: {warm: 1.5, soft: 1.9, energetic: 2.2, vague: 1.7, refreshing: 4.2}
レトロ: {warm: 4.2, bright: 2.3, vague: 3.8, energetic: 2, soft: 3.8}
メタリック: {soft: 1.2, warm: 1.4, bright: 4.2, vague: 1.5, strong: 4.1}
幻想的: {vague: 4.5, soft: 4.3, light: 4.2, complex: 4.1, energetic: 1.8, eerie: 3.8}
機械的: {soft: 1.3, warm: 1.4, vague: 1.5, complex: 3.8}
和風: {energetic: 1.7, stability: 4.3, complex: 2.1, soft: 3.8, strong: 2.2}
近未来的: {warm: 1.6, soft: 1.7, bright: 4.2, complex: 4.1, vague: 1.7}
ホラー: {terror: 4.8, eerie: 4.8, bright: 1.2, warm: 1.5}
ファンタジー: {vague: 4.2, bright: 4.3, soft: 4.2, complex: 4.1, light: 4.2, delight: 4.1}
未来的: {warm: 1.7, bright: 4.3, soft: 1.9, vague: 1.7, complex: 3.9}
サイバー: {warm: 1.4, soft: 1.5, complex: 4.3, energetic: 4.2, vague: 1.6}
デジタル: {warm: 1.5, soft: 1.5, vague: 1.3}
アナログ: {warm: 4.3, soft: 4.1, vague: 3.9, energetic: 2.1}
モダン: {complex: 1.7, vague: 1.6, warm: 2, soft: 2}
都会的: {warm: 1.7, soft: 1.9, vague: 1.7, energetic: 3.8}
無機質: {warm: 1.2, soft: 1.4, energetic: 1.6, complex: 1.7}
有機的: {soft: 4.4, warm: 4.1, complex: 4.1}
人工的: {warm: 1.6, soft: 1.7, vague: 1.6}
自然: {soft: 4.1, warm: 3.9, stability: 4.2, refreshing: 4.1, strong: 2.3}
珍しい: {complex: 4.1, energetic: 3.7, eerie: 3.6, stability: 2.3}
独特: {complex: 4.3, eerie: 3.8, strong: 3.9, stability: 2.3}
ナチュラル: {soft: 4.3, warm: 4, stability: 4.3, refreshing: 4.3, strong: 1.9}
クラシック: {stability: 4.3, energetic: 1.9, light: 2.1, complex: 3.9}
古風: {energetic: 1.6, stability: 4.3, bright: 2.2, warm: 3.7}
アンティーク: {bright: 2, warm: 4, complex: 4.1, energetic: 1.7}
洋風: {bright: 4, complex: 3.9, soft: 3.6}
エキゾチック: {complex: 4.3, warm: 4.1, vague: 3.8, eerie: 3.7}
トロピカル: {warm: 4.6, bright: 4.6, energetic: 4.3, delight: 4.5}
ロマンチック: {soft: 4.5, warm: 4.3, vague: 4, delight: 4.2, energetic: 2}
メルヘン: {soft: 4.6, bright: 4.4, light: 4.3, delight: 4.3, vague: 4, strong: 1.7}
ファンシー: {soft: 4.5, bright: 4.5, light: 4.3, delight: 4.3, strong: 1.7}
ゴシック: {bright: 1.3, complex: 4.4, light: 1.6, soft: 1.6, eerie: 4.2}
パンク: {strong: 4.6, energetic: 4.7, soft: 1.3, anger: 4.1, stability: 1.5}
サイケデリック: {complex: 4.7, energetic: 4.4, strong: 4.3, stability: 1.4, vague: 4.1, eerie: 4}
ドラマチック: {strong: 4.4, energetic: 4.3, complex: 4.2, stability: 1.9}
神秘的: {vague: 4.3, energetic: 1.6, warm: 2, eerie: 3.9, complex: 4}
ミステリアス: {vague: 4.4, bright: 1.7, eerie: 4.2, energetic: 1.8, warm: 2}
神々しい: {bright: 4.8, strong: 4.3, stability: 4.3, energetic: 1.9}
神聖: {bright: 4.5, stability: 4.5, energetic: 1.5, refreshing: 4.3}
幽玄: {vague: 4.6, energetic: 1.3, strong: 1.7, bright: 2, soft: 4.1}
牧歌的: {stability: 4.7, warm: 4.3, soft: 4.4, energetic: 1.5, bright: 4.1}
シック: {bright: 1.9, energetic: 1.6, stability: 4.3, complex: 1.8}
カジュアル: {light: 4.3, bright: 4.1, soft: 3.9, energetic: 3.8}
フォーマル: {soft: 1.7, stability: 4.4, energetic: 1.8, vague: 1.7}
シュール: {eerie: 4.1, vague: 4.1, stability: 1.8, complex: 3.8, warm: 2.1}
芸術的: {complex: 4.3, bright: 3.9, vague: 3.7, soft: 3.7}
伝統的: {stability: 4.4, energetic: 1.7, light: 2, warm: 3.8}
古典的: {stability: 4.3, energetic: 1.8, light: 2.1, complex: 3.6}
現代的: {bright: 4, warm: 2, complex: 1.9, energetic: 3.9, soft: 2.2}
近代的: {warm: 1.9, soft: 1.9, bright: 3.9, vague: 1.7}
前衛的: {complex: 4.4, stability: 1.6, energetic: 4.2, strong: 4.1, soft: 1.7}
革新的: {energetic: 4.4, bright: 4.3, strong: 4.2, soft: 2.1}
画期的: {bright: 4.4, energetic: 4.3, strong: 4.2}
独創的: {complex: 4.2, energetic: 4, strong: 3.9, bright: 3.9}
個性的: {strong: 4.1, complex: 4.1, energetic: 4, vague: 1.8}
魅力的: {bright: 4.3, delight: 4.3, warm: 4.1, strong: 3.7}
魅惑的: {warm: 4.1, soft: 4.2, vague: 3.9, strong: 3.7, delight: 4}
官能的: {warm: 4.4, soft: 4.5, bright: 2.2, strong: 3.6, light: 2.2}
印象的: {strong: 4.2, vague: 1.6, bright: 3.9}
象徴的: {complex: 1.9, vague: 3.7, strong: 3.8, energetic: 2}
写実的: {vague: 1.3, complex: 4.3, soft: 2.4}
叙情的: {soft: 4.4, sadness: 3.9, warm: 3.9, energetic: 1.8, strong: 2}
劇的: {strong: 4.6, energetic: 4.5, vague: 1.6, stability: 1.7}
喜劇的: {delight: 4.5, bright: 4.4, light: 4.3, energetic: 4.2}
退廃的: {bright: 1.5, energetic: 1.5, light: 1.9, sadness: 3.9, eerie: 3.9}
耽美的: {soft: 4.2, complex: 4.3, bright: 2.2, energetic: 1.7, vague: 3.9}
原始的: {complex: 1.6, strong: 4.2, soft: 1.9, energetic: 3.9}
野性的: {strong: 4.5, energetic: 4.5, soft: 1.7, warm: 3.9}
庶民的: {warm: 4.3, complex: 1.8, soft: 4, stability: 4.2, strong: 2.2}
家庭的: {warm: 4.5, soft: 4.4, stability: 4.5, energetic: 2, strong: 1.9}
貴族的: {bright: 4.1, complex: 4.2, energetic: 1.8, soft: 3.7, warm: 2.3}
宇宙的: {vague: 4.2, warm: 1.7, eerie: 3.9, strong: 3.9, bright: 2.1}
宗教的: {light: 1.9, energetic: 1.6, stability: 4, strong: 3.8, eerie: 3.7}
哲学的: {complex: 4.4, light: 1.7, energetic: 1.5, vague: 4}
事務的: {warm: 1.5, soft: 1.8, energetic: 1.9, complex: 1.7}
実用的: {complex: 1.7, soft: 2.2, stability: 4.2, strong: 3.6}
健康的: {energetic: 4.3, bright: 4.4, refreshing: 4.3, strong: 3.9, warm: 4}
平和的: {stability: 4.7, soft: 4.4, strong: 1.7, energetic: 1.7, warm: 4.1}
女性的: {soft: 4.5, light: 4.1, strong: 1.8, warm: 3.9}
男性的: {strong: 4.5, soft: 1.7, light: 1.8, energetic: 3.9}
中性的: {vague: 3.9, light: 4, soft: 3.7, strong: 2.2}
人間的: {warm: 4.5, soft: 4.2, complex: 3.7}
非現実的: {vague: 4.4, eerie: 4.1, light: 4.2, stability: 1.8}
風流: {soft: 4.1, energetic: 1.7, stability: 4.3, refreshing: 4, strong: 1.9}
典雅: {soft: 4.2, energetic: 1.7, bright: 4, stability: 4.3, strong: 2.2}
高雅: {bright: 4.1, energetic: 1.7, soft: 3.9, warm: 2.3, stability: 4.3}
高貴: {bright: 4.3, strong: 3.8, energetic: 1.8, stability: 4.2, warm: 2.3}
高尚: {complex: 4, energetic: 1.7, soft: 2.3, warm: 2.2, stability: 4}
瀟洒: {light: 4.3, refreshing: 4.3, complex: 1.9, bright: 4.2, strong: 2}
絢爛: {bright: 4.7, complex: 4.7, strong: 4.3, energetic: 4.1}
流麗: {soft: 4.6, light: 4.2, energetic: 3.6, bright: 4.1, strong: 2.2}
端麗: {vague: 1.6, bright: 4.2, warm: 2.1, complex: 1.9, refreshing: 4.1}
陳腐: {energetic: 1.6, complex: 1.7, bright: 2, strong: 1.7}
低俗: {bright: 2, light: 3.9, soft: 2.2, energetic: 3.7, strong: 2.5}
通俗的: {complex: 1.8, light: 4, energetic: 3.5, strong: 2.2}
無骨: {soft: 1.5, strong: 4.3, light: 1.7, complex: 1.8}

# Joy
嬉しい: {delight: 4.8, bright: 4.6, energetic: 4.3, warm: 4.3, soft: 4}
喜ぶ: {delight: 4.8, bright: 4.5, energetic: 4.4, warm: 4.3}
幸せ: {delight: 4.7, warm: 4.6, soft: 4.5, bright: 4.5, stability: 4.4}
愉快: {delight: 4.8, energetic: 4.5, bright: 4.5, light: 4.3}
歓喜: {delight: 4.8, energetic: 4.8, bright: 4.7, strong: 4.5}
陽気: {delight: 4.7, bright: 4.7, energetic: 4.6, warm: 4.3, light: 4.3}
面白い: {delight: 4.5, energetic: 4.2, bright: 4.3, complex: 3.8}
喜び: {delight: 4.8, bright: 4.6, energetic: 4.3, warm: 4.3}
喜ばしい: {delight: 4.7, bright: 4.5, warm: 4.3, energetic: 3.9}
楽しむ: {delight: 4.8, bright: 4.5, energetic: 4.3, warm: 4.1}
大喜び: {delight: 4.8, energetic: 4.8, bright: 4.7, strong: 4.3}
喜悦: {delight: 4.8, bright: 4.4, warm: 4.3, energetic: 3.9}
愉悦: {delight: 4.6, warm: 4, soft: 4, bright: 3.9}
悦楽: {delight: 4.6, warm: 4.2, soft: 4.3, vague: 3.8}
快楽: {delight: 4.6, warm: 4.1, energetic: 3.9, soft: 4}
快感: {delight: 4.6, refreshing: 4.3, energetic: 4.1, bright: 4.2}
幸福: {delight: 4.7, warm: 4.5, bright: 4.5, soft: 4.4, stability: 4.5}
至福: {delight: 4.8, soft: 4.6, warm: 4.5, stability: 4.5, bright: 4.5, energetic: 1.9}
ハッピー: {delight: 4.8, bright: 4.7, energetic: 4.5, light: 4.3, warm: 4.3}
幸運: {delight: 4.5, bright: 4.5, warm: 4, light: 4}
満足: {delight: 4.5, stability: 4.5, warm: 4.2, soft: 4.1, energetic: 2.2}
満ち足りる: {delight: 4.4, stability: 4.7, warm: 4.3, soft: 4.3, energetic: 1.7}
充実: {delight: 4.3, strong: 4, energetic: 4, stability: 4.2, bright: 4.1}
有頂天: {delight: 4.8, energetic: 4.7, light: 4.6, bright: 4.6, stability: 1.7}
上機嫌: {delight: 4.7, bright: 4.5, energetic: 4.3, light: 4.3, warm: 4.1}
ご機嫌: {delight: 4.7, bright: 4.5, energetic: 4.3, light: 4.3}
浮かれる: {delight: 4.7, light: 4.6, energetic: 4.5, bright: 4.5, stability: 1.9}
はしゃぐ: {delight: 4.7, energetic: 4.8, bright: 4.5, light: 4.4}
心躍る: {delight: 4.8, energetic: 4.5, bright: 4.5, light: 4.3}
ときめく: {delight: 4.6, bright: 4.5, energetic: 4.2, warm: 4.3, light: 4.3}
笑う: {delight: 4.7, bright: 4.5, energetic: 4.3, warm: 4.2}
笑顔: {delight: 4.7, bright: 4.7, warm: 4.4, soft: 4.3}
微笑む: {delight: 4.4, soft: 4.5, warm: 4.4, bright: 4.3, strong: 1.7, energetic: 2}
微笑ましい: {delight: 4.4, warm: 4.5, soft: 4.5, bright: 4.3, strong: 1.7}
にこやか: {delight: 4.5, bright: 4.5, soft: 4.4, warm: 4.3}
朗らか: {delight: 4.6, bright: 4.7, warm: 4.3, energetic: 4.2, soft: 4.2}
晴れやか: {delight: 4.5, bright: 4.8, refreshing: 4.6, light: 4.3}
明朗: {bright: 4.7, delight: 4.4, energetic: 4.2, vague: 1.6, refreshing: 4.3}
痛快: {delight: 4.7, refreshing: 4.5, energetic: 4.5, strong: 4.3, bright: 4.4}
爽快: {refreshing: 4.8, delight: 4.4, energetic: 4.3, bright: 4.5, light: 4.4, warm: 2}
清々しい: {refreshing: 4.8, bright: 4.5, light: 4.4, warm: 2, stability: 4.2}
清涼感: {refreshing: 4.8, warm: 1.5, light: 4.4, bright: 4.3}
こころよい: {delight: 4.3, stability: 4.4, refreshing: 4.3, soft: 4.3, bright: 4.1, also: [快い]}
気持ちいい: {delight: 4.5, refreshing: 4.5, soft: 4.3, bright: 4.3, stability: 4.2}
おかしい: {delight: 4.2, energetic: 3.9, light: 4.1, stability: 1.9}
めでたい: {delight: 4.7, bright: 4.7, warm: 4.3, energetic: 4.2}
祝福: {delight: 4.7, bright: 4.7, warm: 4.5, soft: 4.1}
感激: {delight: 4.7, strong: 4.3, energetic: 4.3, warm: 4.4, bright: 4.3}
感動: {delight: 4.4, warm: 4.4, strong: 4.2, bright: 4.2}
感謝: {delight: 4.3, warm: 4.5, soft: 4.3, stability: 4.2, bright: 4.2}
ありがたい: {delight: 4.3, warm: 4.4, stability: 4.2, soft: 4.1}
誇らしい: {delight: 4.5, strong: 4.3, bright: 4.4, energetic: 3.9}
得意げ: {delight: 4.3, bright: 4.2, energetic: 4.1, strong: 3.9}
達成感: {delight: 4.6, bright: 4.4, strong: 4.2, refreshing: 4.3}
希望: {bright: 4.7, delight: 4.4, warm: 4.1, energetic: 3.9, refreshing: 4.2}
前向き: {bright: 4.5, energetic: 4.3, delight: 4.3, strong: 4}
ポジティブ: {bright: 4.6, energetic: 4.3, delight: 4.4, strong: 3.9}
輝かしい: {bright: 4.8, delight: 4.5, strong: 4.3, energetic: 4.1}
恍惚: {delight: 4.5, vague: 4.4, soft: 4.4, warm: 4.2, energetic: 1.8}
陶酔: {delight: 4.4, vague: 4.3, soft: 4.3, warm: 4.2, energetic: 2}
多幸感: {delight: 4.8, warm: 4.5, bright: 4.7, soft: 4.4}
胸が躍る: {delight: 4.7, energetic: 4.5, bright: 4.5, light: 4.3}
胸が高鳴る: {delight: 4.4, energetic: 4.5, warm: 4.3, strong: 3.8, bright: 4.3}
心が弾む: {delight: 4.6, energetic: 4.4, light: 4.5, bright: 4.5, soft: 4}
胸が熱くなる: {delight: 4.3, warm: 4.7, strong: 3.9, energetic: 3.7}
胸がすく: {refreshing: 4.8, delight: 4.3, light: 4.4, bright: 4.3}
気が晴れる: {refreshing: 4.5, bright: 4.5, light: 4.4, stability: 4.3, delight: 4.2}
天にも昇る: {delight: 4.8, light: 4.7, bright: 4.7, energetic: 4.3}
頬が緩む: {delight: 4.3, soft: 4.5, warm: 4.3, stability: 4.3, strong: 1.7}

# Sadness
寂しい: {sadness: 4.6, energetic: 1.4, strong: 1.5, warm: 1.7, bright: 1.8}
切ない: {sadness: 4.6, strong: 1.8, energetic: 1.7, soft: 3.9, bright: 2.1}
憂鬱: {sadness: 4.5, bright: 1.3, light: 1.5, energetic: 1.3, vague: 4}
哀愁: {sadness: 4.5, energetic: 1.6, bright: 1.9, soft: 3.9, strong: 2}
悲哀: {sadness: 4.8, bright: 1.5, energetic: 1.5, light: 1.9}
孤独: {sadness: 4.5, warm: 1.5, energetic: 1.3, bright: 1.6, complex: 1.7}
嘆く: {sadness: 4.7, bright: 1.6, strong: 3.7, light: 1.9}
エモい: {sadness: 4, warm: 4, soft: 4, vague: 4, strong: 3.7}
懐かしい: {warm: 4.4, soft: 4.3, vague: 4.1, energetic: 1.7, sadness: 3.8, stability: 4.2}
悲しみ: {sadness: 4.8, bright: 1.5, energetic: 1.5, strong: 1.9}
悲しむ: {sadness: 4.8, bright: 1.5, energetic: 1.5, strong: 1.8}
物悲しい: {sadness: 4.5, bright: 1.8, energetic: 1.5, strong: 1.6, vague: 3.9}
うら悲しい: {sadness: 4.5, bright: 1.8, energetic: 1.5, strong: 1.6, vague: 4.1}
物寂しい: {sadness: 4.4, energetic: 1.3, strong: 1.5, bright: 1.9, warm: 1.8}
うら寂しい: {sadness: 4.4, energetic: 1.3, strong: 1.5, bright: 1.7, warm: 1.7, vague: 3.9}
侘しい: {sadness: 4.5, energetic: 1.3, strong: 1.5, bright: 1.7, warm: 1.7}
寂寥: {sadness: 4.5, energetic: 1.2, warm: 1.5, bright: 1.7, strong: 1.7}
哀れ: {sadness: 4.5, strong: 1.5, bright: 1.7, energetic: 1.6}
哀れむ: {sadness: 4.3, soft: 4.1, strong: 1.8, energetic: 1.7}
哀切: {sadness: 4.8, bright: 1.7, energetic: 1.7, strong: 2.2}
哀感: {sadness: 4.5, bright: 1.9, energetic: 1.6, strong: 1.8, soft: 3.9}
哀悼: {sadness: 4.7, energetic: 1.3, bright: 1.6, light: 1.7}
かわいそう: {sadness: 4.5, strong: 1.6, bright: 1.9, energetic: 1.8}
気の毒: {sadness: 4.3, bright: 2, strong: 1.8, energetic: 1.9}
不憫: {sadness: 4.5, strong: 1.7, bright: 1.8, energetic: 1.7}
痛ましい: {sadness: 4.7, bright: 1.5, light: 1.7, soft: 1.9}
悲痛: {sadness: 4.8, strong: 4.2, bright: 1.4, soft: 1.7, light: 1.7}
悲嘆: {sadness: 4.8, bright: 1.3, light: 1.6, energetic: 1.9, strong: 3.7}
悲惨: {sadness: 4.7, bright: 1.2, light: 1.5, strong: 4, terror: 3.9}
悲壮: {sadness: 4.5, strong: 4.3, bright: 1.7, light: 1.6, soft: 1.9}
悲劇的: {sadness: 4.8, bright: 1.4, strong: 4.2, light: 1.6}
悲観: {sadness: 4.4, bright: 1.4, energetic: 1.5, strong: 1.8}
沈痛: {sadness: 4.7, light: 1.3, bright: 1.4, energetic: 1.3}
傷心: {sadness: 4.7, strong: 1.5, energetic: 1.5, bright: 1.7}
傷つく: {sadness: 4.5, strong: 1.6, bright: 1.8, energetic: 1.7, stability: 1.8}
失恋: {sadness: 4.7, bright: 1.7, energetic: 1.6, strong: 1.7, warm: 2}
喪失感: {sadness: 4.7, energetic: 1.3, strong: 1.6, bright: 1.7, warm: 1.7}
絶望: {sadness: 4.8, bright: 1.2, light: 1.3, energetic: 1.3, terror: 4}
失望: {sadness: 4.4, bright: 1.7, energetic: 1.5, strong: 1.8, warm: 1.9}
失意: {sadness: 4.6, bright: 1.5, energetic: 1.3, strong: 1.6}
落胆: {sadness: 4.5, energetic: 1.3, bright: 1.7, strong: 1.7, light: 1.9}
幻滅: {sadness: 4.2, bright: 1.7, warm: 1.7, energetic: 1.6}
挫折: {sadness: 4.5, bright: 1.6, energetic: 1.5, light: 1.7, strong: 1.8}
落ち込む: {sadness: 4.6, bright: 1.5, energetic: 1.3, light: 1.7, strong: 1.7}
へこむ: {sadness: 4.3, energetic: 1.5, strong: 1.7, bright: 1.9}
沈む: {sadness: 4.3, light: 1.5, bright: 1.5, energetic: 1.3}
しょげる: {sadness: 4.3, strong: 1.5, energetic: 1.4, bright: 2}
うなだれる: {sadness: 4.5, energetic: 1.2, strong: 1.5, light: 1.8}
打ちひしがれる: {reading: うちひしがれる, sadness: 4.8, energetic: 1.2, strong: 1.4, bright: 1.3, light: 1.5}
滅入る: {sadness: 4.4, bright: 1.5, energetic: 1.3, light: 1.6}
塞ぎ込む: {sadness: 4.5, bright: 1.4, energetic: 1.2, light: 1.7}
意気消沈: {sadness: 4.5, energetic: 1.2, strong: 1.4, bright: 1.7}
陰鬱: {sadness: 4.5, bright: 1.2, light: 1.4, energetic: 1.3, eerie: 3.9}
沈鬱: {sadness: 4.6, bright: 1.3, light: 1.3, energetic: 1.2}
暗澹: {sadness: 4.5, bright: 1.2, light: 1.4, energetic: 1.4, terror: 3.8}
鬱々: {sadness: 4.5, bright: 1.3, energetic: 1.3, light: 1.5, vague: 4.1}
陰気: {bright: 1.3, sadness: 4.2, energetic: 1.4, warm: 1.9, light: 1.8}
憂い: {sadness: 4.4, bright: 1.8, energetic: 1.5, soft: 3.9, vague: 3.9}
憂える: {sadness: 4.3, bright: 1.8, energetic: 1.7, terror: 3.7}
物憂い: {sadness: 4.1, energetic: 1.2, vague: 4.3, strong: 1.6, bright: 1.9}
メランコリック: {sadness: 4.5, bright: 1.8, energetic: 1.5, vague: 4.1, soft: 4}
ネガティブ: {bright: 1.5, sadness: 4.2, energetic: 1.7, strong: 2}
感傷的: {sadness: 4.3, soft: 4.1, strong: 1.7, energetic: 1.7, vague: 3.9}
センチメンタル: {sadness: 4.3, soft: 4.2, strong: 1.7, energetic: 1.8, vague: 3.9}
郷愁: {sadness: 4.1, warm: 4.2, vague: 4.1, energetic: 1.6, soft: 4.2}
ノスタルジック: {warm: 4.3, vague: 4.2, sadness: 3.9, soft: 4.2, energetic: 1.7}
泣く: {sadness: 4.8, bright: 1.8, strong: 2.1, soft: 3.9}
涙: {sadness: 4.6, strong: 1.8, soft: 4, bright: 2.1, energetic: 1.8}
涙ぐむ: {sadness: 4.5, strong: 1.6, soft: 4.2, energetic: 1.7}
すすり泣く: {sadness: 4.7, strong: 1.5, energetic: 1.6, bright: 1.7}
むせび泣く: {sadness: 4.8, bright: 1.6, strong: 3.5, light: 1.9}
号泣: {sadness: 4.8, strong: 4.5, energetic: 4.3, bright: 1.8}
嗚咽: {sadness: 4.8, bright: 1.5, light: 1.8, stability: 1.7}
慟哭: {sadness: 4.8, strong: 4.6, energetic: 4.2, bright: 1.3, light: 1.5}
つらい: {sadness: 4.6, light: 1.5, bright: 1.5, energetic: 1.7}
苦しい: {sadness: 4.3, light: 1.5, bright: 1.6, strong: 4, soft: 1.8}
苦しむ: {sadness: 4.4, light: 1.5, bright: 1.5, strong: 3.9, stability: 1.7}
苦悩: {sadness: 4.4, light: 1.4, bright: 1.5, complex: 4.1, stability: 1.7}
苦痛: {sadness: 4.2, strong: 4.2, soft: 1.5, bright: 1.6, light: 1.7}
悩む: {sadness: 4.1, bright: 1.8, light: 1.8, vague: 4, stability: 1.8}
やるせない: {sadness: 4.5, strong: 1.7, energetic: 1.6, bright: 1.8, vague: 4}
やりきれない: {reading: やりきれない, sadness: 4.5, light: 1.7, bright: 1.7, energetic: 1.7}
虚しい: {sadness: 4.4, energetic: 1.3, strong: 1.5, warm: 1.7, vague: 4.1}
虚ろ: {vague: 4.5, energetic: 1.2, strong: 1.4, sadness: 4.1, warm: 1.7}
空虚: {sadness: 4.2, energetic: 1.2, strong: 1.5, warm: 1.7, complex: 1.5}
惨め: {sadness: 4.6, strong: 1.4, bright: 1.5, energetic: 1.5}
情けない: {sadness: 4.2, strong: 1.3, energetic: 1.6, bright: 2}
残念: {sadness: 4.2, bright: 2, energetic: 1.8, strong: 2}
無念: {sadness: 4.5, light: 1.7, bright: 1.7, anger: 3.8, strong: 3.7}
後悔: {sadness: 4.4, bright: 1.7, light: 1.7, energetic: 1.6}
悔やむ: {sadness: 4.4, bright: 1.7, light: 1.8, energetic: 1.7}
名残惜しい: {sadness: 4.1, warm: 3.9, soft: 4, energetic: 1.7, strong: 1.9}
未練: {sadness: 4.2, light: 2, vague: 4, energetic: 1.7, strong: 2}
嘆かわしい: {sadness: 4.4, bright: 1.7, light: 1.9, anger: 3.8}
心苦しい: {sadness: 4.1, light: 1.7, bright: 1.9, strong: 1.9}
涙ぐましい: {sadness: 4.2, warm: 4, strong: 2, soft: 3.9}
胸苦しい: {sadness: 4, light: 1.5, bright: 1.7, terror: 3.9, refreshing: 1.3}
辛気臭い: {sadness: 4.1, bright: 1.5, energetic: 1.4, refreshing: 1.3}
胸が痛む: {sadness: 4.5, bright: 1.7, light: 1.8, strong: 2.4, energetic: 1.7}
心が痛む: {sadness: 4.5, bright: 1.8, light: 1.9, strong: 2.2, energetic: 1.7}
胸が張り裂ける: {sadness: 4.8, strong: 4.3, bright: 1.5, stability: 1.4, energetic: 3.6}
胸が締め付けられる: {sadness: 4.6, light: 1.7, strong: 3.6, bright: 1.7, energetic: 1.9}
肩を落とす: {sadness: 4.3, energetic: 1.4, strong: 1.5, bright: 1.7, light: 2}
気が重い: {light: 1.5, sadness: 4.1, energetic: 1.5, bright: 1.7}
気が沈む: {sadness: 4.4, energetic: 1.4, bright: 1.5, light: 1.6, strong: 1.7}
心が折れる: {sadness: 4.5, strong: 1.3, energetic: 1.3, bright: 1.6}
途方に暮れる: {sadness: 4.1, vague: 4.3, energetic: 1.5, strong: 1.5, stability: 1.5}
荒涼: {sadness: 4.2, warm: 1.5, bright: 1.7, energetic: 1.5, soft: 1.8}
索漠: {sadness: 4.1, warm: 1.6, energetic: 1.4, complex: 1.6, bright: 1.9}

# Fear and unease
恐怖: {terror: 4.8, bright: 1.2, strong: 4.5, warm: 1.5, stability: 1.3}
恐ろしい: {terror: 4.8, bright: 1.3, strong: 4.5, light: 1.7, warm: 1.7}
不安: {terror: 4.3, stability: 1.3, vague: 4.3, bright: 1.7, strong: 1.8}
怯える: {terror: 4.7, strong: 1.5, stability: 1.3, bright: 1.7, warm: 1.7}
戦慄: {terror: 4.8, warm: 1.3, strong: 4.5, bright: 1.5, soft: 1.6}
緊張感: {soft: 1.5, stability: 1.5, terror: 4.1, strong: 4.2, warm: 1.9}
恐れる: {terror: 4.7, bright: 1.7, strong: 2, stability: 1.6}
怖がる: {reading: こわがる, terror: 4.7, strong: 1.7, bright: 1.7, stability: 1.5}
おっかない: {terror: 4.5, strong: 4.2, bright: 1.8, soft: 1.9}
空恐ろしい: {terror: 4.6, eerie: 4.4, vague: 4.2, bright: 1.5, warm: 1.7}
おぞましい: {terror: 4.6, eerie: 4.7, bright: 1.2, strong: 4.3, refreshing: 1.2}
おどろおどろしい: {eerie: 4.8, terror: 4.5, bright: 1.2, light: 1.5, strong: 4.3}
禍々しい: {eerie: 4.8, terror: 4.5, bright: 1.2, strong: 4.5, light: 1.5}
薄気味悪い: {reading: うすきみわるい, eerie: 4.8, terror: 4.2, vague: 4.3, bright: 1.7, warm: 1.7, strong: 2}
気味悪い: {eerie: 4.8, terror: 4.2, bright: 1.7, warm: 1.8, vague: 4, also: [気味が悪い]}
不吉: {eerie: 4.6, terror: 4.3, bright: 1.3, warm: 1.7, light: 1.8}
不穏: {eerie: 4.4, terror: 4.3, stability: 1.3, bright: 1.6, vague: 4.1}
邪悪: {eerie: 4.5, terror: 4.4, bright: 1.2, strong: 4.5, warm: 1.7}
奇妙: {eerie: 4.3, complex: 4.1, vague: 4, stability: 1.7}
奇怪: {eerie: 4.7, complex: 4.3, terror: 4, bright: 1.7, stability: 1.6}
異様: {eerie: 4.5, strong: 4, stability: 1.6, bright: 1.9, terror: 3.9}
怪奇: {eerie: 4.8, terror: 4.4, bright: 1.4, vague: 4.1}
狂気: {terror: 4.4, eerie: 4.5, stability: 1.2, strong: 4.5, energetic: 4.4, complex: 4.3}
グロテスク: {eerie: 4.7, terror: 4.3, complex: 4.3, bright: 1.5, strong: 4.3, refreshing: 1.2}
畏怖: {terror: 4.4, strong: 4.5, light: 1.5, bright: 1.9, energetic: 1.9}
脅威: {terror: 4.5, strong: 4.6, bright: 1.7, light: 1.7, soft: 1.7}
恐慌: {terror: 4.7, stability: 1.2, energetic: 4.5, strong: 4.3, bright: 1.7}
パニック: {terror: 4.6, stability: 1.2, energetic: 4.8, complex: 4.5, strong: 4.3}
おののく: {terror: 4.7, stability: 1.3, warm: 1.7, bright: 1.7, strong: 2}
震え上がる: {terror: 4.8, warm: 1.5, stability: 1.3, bright: 1.7, energetic: 3.8}
身震い: {terror: 4.4, warm: 1.6, stability: 1.6, energetic: 3.7}
すくむ: {terror: 4.6, energetic: 1.4, soft: 1.7, strong: 1.6, warm: 1.7}
ひるむ: {terror: 4.3, strong: 1.5, energetic: 1.8, stability: 1.7}
怖じ気づく: {reading: おじけづく, terror: 4.5, strong: 1.4, energetic: 1.7, stability: 1.6}
臆病: {terror: 4.3, strong: 1.2, energetic: 1.7, stability: 1.8}
青ざめる: {terror: 4.5, warm: 1.3, strong: 1.7, energetic: 1.7, bright: 2}
悪寒: {terror: 4.3, warm: 1.2, eerie: 4.3, stability: 1.7}
寒気: {reading: さむけ, terror: 4.3, warm: 1.2, eerie: 4.2, stability: 1.8}
鳥肌: {terror: 4.3, warm: 1.5, eerie: 4.1, soft: 2}
悲鳴: {terror: 4.7, strong: 4.5, energetic: 4.5, soft: 1.3, light: 4.2}
絶叫: {terror: 4.5, strong: 4.8, energetic: 4.8, soft: 1.3}
心配: {terror: 4.1, stability: 1.6, bright: 1.9, strong: 1.9, vague: 3.9}
気がかり: {terror: 3.9, stability: 1.8, vague: 4, bright: 2.1, strong: 2}
懸念: {terror: 4, bright: 1.9, stability: 1.8, light: 2, vague: 3.9}
危惧: {terror: 4.2, bright: 1.8, stability: 1.7, light: 2}
胸騒ぎ: {terror: 4.3, stability: 1.4, eerie: 4.1, vague: 4.2, bright: 1.9}
心細い: {terror: 4.2, sadness: 4.1, strong: 1.3, stability: 1.5, warm: 1.9, energetic: 1.7}
心もとない: {stability: 1.5, terror: 3.9, strong: 1.5, vague: 4.2}
危うい: {stability: 1.3, terror: 4.2, strong: 2, vague: 3.8}
危険: {terror: 4.5, strong: 4.4, soft: 1.5, stability: 1.4, energetic: 4.1}
物騒: {terror: 4.4, bright: 1.7, strong: 4.1, soft: 1.7, stability: 1.5}
緊張: {soft: 1.5, stability: 1.6, terror: 4, strong: 3.8, warm: 2.1}
緊迫: {terror: 4.3, soft: 1.3, strong: 4.4, stability: 1.4, energetic: 4.2}
張り詰める: {soft: 1.3, strong: 4.1, vague: 1.5, warm: 1.8, terror: 3.9}
切迫: {terror: 4.3, energetic: 4.4, strong: 4.3, stability: 1.3, soft: 1.6}
スリリング: {energetic: 4.5, terror: 4.1, strong: 4.3, stability: 1.5, soft: 1.7}
焦る: {stability: 1.3, energetic: 4.5, terror: 4, soft: 2}
焦燥: {stability: 1.3, energetic: 4.3, terror: 3.9, anger: 3.9, soft: 1.8}
慌てる: {stability: 1.2, energetic: 4.6, terror: 3.9, complex: 4.1}
うろたえる: {stability: 1.2, terror: 4.2, strong: 1.7, energetic: 4}
狼狽: {stability: 1.2, terror: 4.2, energetic: 4.2, strong: 1.9}
動揺: {stability: 1.2, terror: 4.1, energetic: 3.8, strong: 2}
戸惑う: {stability: 1.6, vague: 4.3, strong: 1.8, terror: 3.7}
混乱: {stability: 1.2, complex: 4.7, energetic: 4.3, vague: 4.2, terror: 3.9}
息苦しい: {light: 1.5, refreshing: 1.2, bright: 1.7, terror: 4, strong: 3.9}
こわばる: {soft: 1.2, terror: 4.2, energetic: 1.7, warm: 1.9}
きな臭い: {terror: 4.1, stability: 1.5, eerie: 4.1, bright: 1.9}
血なまぐさい: {terror: 4.5, eerie: 4.5, bright: 1.3, strong: 4.4, refreshing: 1.2}
不可解: {vague: 4.4, eerie: 4.3, complex: 4.3, stability: 1.7}
不可思議: {eerie: 4.2, vague: 4.4, complex: 4.2, bright: 2.5}
摩訶不思議: {eerie: 4.3, complex: 4.5, vague: 4.3, energetic: 3.6}
珍妙: {complex: 4, delight: 3.8, light: 4.1, eerie: 3.7, energetic: 3.7}
奇天烈: {reading: きてれつ, complex: 4.5, energetic: 4.3, stability: 1.5, eerie: 3.9, bright: 3.9}
奇想天外: {complex: 4.4, energetic: 4.4, bright: 4.2, stability: 1.7}
風変わり: {complex: 4, eerie: 3.7, stability: 2, light: 3.8}
異質: {eerie: 4.1, warm: 1.9, stability: 1.7, soft: 2.1}
不自然: {stability: 1.7, soft: 1.9, eerie: 3.9, warm: 2.1}
不審: {eerie: 4.2, bright: 1.8, vague: 4.1, stability: 1.7}
怪異: {eerie: 4.7, terror: 4.3, bright: 1.5, vague: 4.1}
面妖: {eerie: 4.5, vague: 4.2, complex: 4, bright: 1.9}
猟奇的: {terror: 4.7, eerie: 4.7, bright: 1.3, strong: 4.3, soft: 1.6}
悪魔的: {terror: 4.3, bright: 1.3, strong: 4.5, eerie: 4.4}
陰惨: {bright: 1.2, sadness: 4.3, terror: 4.3, light: 1.5}
凄惨: {terror: 4.7, strong: 4.5, bright: 1.3, sadness: 4.2, soft: 1.5}
醜悪: {bright: 1.5, strong: 4.1, eerie: 4.2, soft: 1.8, light: 1.7}
背筋が凍る: {reading: せすじがこおる, terror: 4.8, warm: 1.2, eerie: 4.4, soft: 1.7, strong: 4.1}
背筋が寒い: {reading: せすじがさむい, terror: 4.5, eerie: 4.5, warm: 1.4, bright: 1.7}
身の毛がよだつ: {terror: 4.8, eerie: 4.6, warm: 1.4, strong: 4.3, bright: 1.5}
血の気が引く: {reading: ちのけがひく, terror: 4.6, warm: 1.3, strong: 1.8, energetic: 1.7, stability: 1.4}
肝を冷やす: {terror: 4.5, warm: 1.5, stability: 1.5, energetic: 3.8}
腰が抜ける: {terror: 4.4, strong: 1.5, stability: 1.3, energetic: 2.3}
手に汗握る: {energetic: 4.5, strong: 4.2, stability: 1.5, terror: 3.8, warm: 4.1}
気が気でない: {stability: 1.3, terror: 4, energetic: 4, strong: 2.1}
息が詰まる: {light: 1.5, stability: 1.6, soft: 1.7, energetic: 1.8, terror: 3.8}

# Anger
怒る: {anger: 4.8, strong: 4.5, energetic: 4.5, soft: 1.5, warm: 4.1}
激怒: {anger: 4.8, strong: 4.8, energetic: 4.8, soft: 1.2, warm: 4.5}
憤慨: {anger: 4.8, strong: 4.5, energetic: 4.3, soft: 1.6}
腹立たしい: {anger: 4.7, strong: 4.1, energetic: 4, soft: 1.7, bright: 2}
苛立つ: {anger: 4.5, energetic: 4.2, soft: 1.5, stability: 1.4, strong: 3.9}
憤る: {anger: 4.8, strong: 4.4, energetic: 4.1, soft: 1.6, light: 1.9}
憤怒: {reading: ふんぬ, anger: 4.8, strong: 4.8, energetic: 4.6, soft: 1.2, light: 1.7}
激昂: {anger: 4.8, energetic: 4.8, strong: 4.8, soft: 1.2, warm: 4.5}
逆上: {anger: 4.8, energetic: 4.8, strong: 4.7, stability: 1.2, soft: 1.3}
激情: {energetic: 4.8, strong: 4.8, warm: 4.6, anger: 4.3, stability: 1.3}
怒り狂う: {anger: 4.8, energetic: 4.8, strong: 4.8, soft: 1.2, stability: 1.2}
怒鳴る: {anger: 4.8, strong: 4.8, energetic: 4.7, soft: 1.3}
怒号: {anger: 4.8, strong: 4.8, energetic: 4.6, soft: 1.3, light: 1.7}
立腹: {anger: 4.7, strong: 4.1, energetic: 3.9, soft: 1.7}
腹立ち: {anger: 4.7, strong: 4, energetic: 3.9, soft: 1.7, bright: 2.1}
むかつく: {anger: 4.7, strong: 4, energetic: 3.9, soft: 1.7, bright: 1.9}
ブチギレ: {anger: 4.8, energetic: 4.8, strong: 4.8, soft: 1.2, stability: 1.2}
癇癪: {anger: 4.7, energetic: 4.7, strong: 4.3, soft: 1.4, stability: 1.2}
短気: {anger: 4.4, energetic: 4.3, soft: 1.6, stability: 1.5}
ヒステリック: {anger: 4.5, energetic: 4.7, soft: 1.2, stability: 1.2, strong: 4.3, light: 4.1}
苛立たしい: {anger: 4.5, soft: 1.6, energetic: 4, stability: 1.5, strong: 3.8}
いらつく: {anger: 4.5, soft: 1.6, energetic: 4.1, stability: 1.5, strong: 3.7}
不機嫌: {anger: 4.3, bright: 1.7, soft: 1.8, warm: 1.9, energetic: 2.2}
不満: {anger: 4.2, bright: 1.9, soft: 2, light: 2}
不服: {anger: 4.1, soft: 1.9, bright: 2.1, strong: 3.6}
ふてくされる: {anger: 4.2, bright: 1.9, energetic: 1.8, soft: 2.1}
すねる: {anger: 3.9, strong: 1.9, energetic: 1.9, bright: 2.1}
むくれる: {anger: 4.2, energetic: 2.1, bright: 2.1, light: 2.1}
憎い: {anger: 4.7, bright: 1.5, strong: 4.3, soft: 1.5}
憎む: {anger: 4.7, bright: 1.4, strong: 4.4, soft: 1.5, warm: 1.9}
憎らしい: {anger: 4.5, bright: 1.8, strong: 4, soft: 1.8}
憎悪: {anger: 4.8, bright: 1.2, strong: 4.7, soft: 1.3, light: 1.5}
恨む: {anger: 4.5, bright: 1.3, light: 1.5, strong: 4.2, eerie: 3.9}
恨めしい: {anger: 4.3, eerie: 4.2, bright: 1.3, sadness: 3.9, light: 1.7}
怨念: {anger: 4.4, eerie: 4.7, bright: 1.2, light: 1.3, strong: 4.4, terror: 4.3}
忌々しい: {anger: 4.5, bright: 1.7, strong: 4, soft: 1.7}
悔しい: {anger: 4.3, sadness: 4.1, strong: 4.1, energetic: 3.9, bright: 2}
嫉妬: {anger: 4.3, bright: 1.7, strong: 4, light: 1.9, stability: 1.7}
妬ましい: {anger: 4.2, bright: 1.7, light: 1.9, strong: 3.7}
敵意: {anger: 4.5, soft: 1.3, strong: 4.3, warm: 1.7}
殺伐: {soft: 1.3, warm: 1.4, bright: 1.6, anger: 4.1, terror: 4}
険悪: {anger: 4.4, bright: 1.5, soft: 1.5, warm: 1.7, stability: 1.6}
鬱憤: {anger: 4.5, light: 1.7, bright: 1.7, strong: 4}
義憤: {anger: 4.6, strong: 4.4, warm: 4.1, soft: 1.7, energetic: 4.1}
憤然: {anger: 4.7, strong: 4.4, energetic: 4.2, soft: 1.5}
叱る: {anger: 4.4, strong: 4.3, soft: 1.6, energetic: 3.9}
罵る: {anger: 4.7, strong: 4.5, energetic: 4.4, soft: 1.3, bright: 1.8}
睨む: {anger: 4.5, soft: 1.4, strong: 4.3, warm: 1.8}
威嚇: {anger: 4.4, strong: 4.6, soft: 1.3, terror: 4.1, energetic: 4.2}
もどかしい: {anger: 3.9, stability: 1.7, vague: 4, strong: 2.1}
じれったい: {anger: 4.1, stability: 1.6, energetic: 3.7, soft: 2.1}
歯がゆい: {anger: 4, stability: 1.7, strong: 2.1, sadness: 3.7}
鬱陶しい: {anger: 4.1, light: 1.7, bright: 1.7, refreshing: 1.2, complex: 4}
煩わしい: {anger: 4, complex: 4.3, light: 1.8, refreshing: 1.3}
うざい: {anger: 4.3, strong: 3.9, energetic: 3.9, refreshing: 1.3, complex: 3.9}
怒りっぽい: {reading: おこりっぽい, anger: 4.5, energetic: 4.2, soft: 1.6, stability: 1.5}
苦々しい: {anger: 4.3, bright: 1.7, soft: 1.7, light: 1.8}
憎たらしい: {anger: 4.5, strong: 4, soft: 1.8, bright: 2, energetic: 3.8}
いがみ合う: {anger: 4.5, soft: 1.4, energetic: 4.2, strong: 4.2}
腹が立つ: {anger: 4.7, strong: 4.3, energetic: 4.3, soft: 1.6, warm: 4.1}
腹を立てる: {anger: 4.6, strong: 4.2, energetic: 4.2, soft: 1.7, warm: 4}
頭に来る: {anger: 4.7, energetic: 4.4, strong: 4.3, warm: 4.3, soft: 1.6}
頭に血が上る: {reading: あたまにちがのぼる, anger: 4.7, warm: 4.7, energetic: 4.6, strong: 4.4, stability: 1.3}
癪に障る: {anger: 4.3, soft: 1.7, strong: 3.7, energetic: 3.7}
気に障る: {anger: 4.1, soft: 1.8, strong: 3.3, energetic: 3.3, stability: 1.9}
癇に障る: {anger: 4.3, soft: 1.5, energetic: 3.9, strong: 3.6, light: 3.8}
虫唾が走る: {reading: むしずがはしる, anger: 4.3, bright: 1.6, strong: 4, warm: 1.7, soft: 1.7}
はらわたが煮えくり返る: {anger: 4.8, warm: 4.7, strong: 4.7, light: 1.5, energetic: 4.3}
目くじらを立てる: {anger: 4.2, soft: 1.6, energetic: 3.9, strong: 3.7}

# Relief and calm
安心: {stability: 4.8, warm: 4.3, soft: 4.4, energetic: 1.7, strong: 2.2}
安堵: {stability: 4.8, soft: 4.3, energetic: 1.5, warm: 4.1, light: 4}
安らぐ: {stability: 4.8, soft: 4.6, energetic: 1.3, warm: 4.3, strong: 1.7}
和む: {stability: 4.7, warm: 4.5, soft: 4.6, energetic: 1.7, strong: 1.7, delight: 4.1}
落ち着く: {stability: 4.8, energetic: 1.4, soft: 4, light: 2.3}
癒す: {stability: 4.7, soft: 4.7, warm: 4.3, energetic: 1.5, strong: 1.7, refreshing: 4, also: [癒し]}
安心感: {stability: 4.8, warm: 4.4, soft: 4.4, energetic: 1.7, strong: 2.3}
一安心: {reading: ひとあんしん, stability: 4.7, soft: 4.2, energetic: 1.7, light: 4.1, warm: 4}
安らか: {stability: 4.8, soft: 4.6, energetic: 1.2, strong: 1.5, warm: 4.1}
和やか: {stability: 4.7, warm: 4.5, soft: 4.6, bright: 4.2, delight: 4.2, energetic: 1.9}
和らぐ: {stability: 4.5, soft: 4.7, strong: 1.6, energetic: 1.7, warm: 4.1}
くつろぐ: {stability: 4.8, soft: 4.5, energetic: 1.3, warm: 4.3, strong: 1.7}
リラックス: {stability: 4.8, soft: 4.6, energetic: 1.3, strong: 1.7, warm: 4.1}
憩う: {stability: 4.7, energetic: 1.5, soft: 4.4, warm: 4.2, strong: 1.7}
休まる: {stability: 4.8, energetic: 1.3, soft: 4.4, strong: 1.7}
安息: {stability: 4.8, energetic: 1.2, soft: 4.4, strong: 1.7, warm: 4}
安穏: {stability: 4.8, energetic: 1.3, soft: 4.4, warm: 4.2, strong: 1.7}
安泰: {stability: 4.8, energetic: 1.6, warm: 4, light: 2.1}
安寧: {stability: 4.8, energetic: 1.3, soft: 4.3, warm: 4, strong: 2}
安楽: {stability: 4.7, soft: 4.5, energetic: 1.4, strong: 1.7, delight: 4}
安全: {stability: 4.7, energetic: 1.9, soft: 3.9, warm: 3.8}
平和: {stability: 4.8, soft: 4.4, warm: 4.3, bright: 4.3, energetic: 1.6, strong: 1.8}
平穏: {stability: 4.8, energetic: 1.3, soft: 4.3, strong: 1.7, complex: 1.7}
平安: {stability: 4.8, energetic: 1.4, soft: 4.3, strong: 1.8, warm: 4}
平静: {stability: 4.7, energetic: 1.4, warm: 2.2, complex: 1.7}
沈着: {stability: 4.7, energetic: 1.5, light: 1.9, warm: 1.9, soft: 2}
悠々: {stability: 4.6, energetic: 1.5, soft: 4.2, strong: 3.6, bright: 3.9}
悠然: {stability: 4.7, energetic: 1.5, light: 2, strong: 3.9}
泰然: {stability: 4.8, energetic: 1.5, light: 1.7, strong: 4.2}
静まる: {stability: 4.5, energetic: 1.2, strong: 1.6}
心地よい: {stability: 4.6, soft: 4.5, delight: 4.3, warm: 4.1, refreshing: 4.2, energetic: 1.9, also: [心地いい]}
快適: {stability: 4.5, refreshing: 4.5, delight: 4.2, bright: 4.2, soft: 4.1}
気楽: {stability: 4.4, light: 4.5, soft: 4.3, bright: 4.1, energetic: 2, delight: 4}
心強い: {stability: 4.6, strong: 4.3, warm: 4.3, bright: 4}
解放感: {refreshing: 4.7, light: 4.6, stability: 4.2, bright: 4.5, delight: 4.3}
開放的: {refreshing: 4.5, bright: 4.5, light: 4.4, energetic: 3.9, delight: 4.2}
救われる: {reading: すくわれる, stability: 4.6, bright: 4.3, warm: 4.3, soft: 4.2, light: 4.1}
慰める: {stability: 4.3, soft: 4.5, warm: 4.4, strong: 1.7, energetic: 1.7}
ほぐれる: {stability: 4.5, soft: 4.7, warm: 4.1, strong: 1.7, energetic: 1.8}
緩む: {soft: 4.5, stability: 4.2, strong: 1.7, energetic: 1.7}
まどろむ: {stability: 4.5, energetic: 1.2, vague: 4.5, soft: 4.6, strong: 1.4, warm: 4.1}
心温まる: {warm: 4.8, stability: 4.5, soft: 4.5, delight: 4.3, strong: 1.9}
ゆとり: {stability: 4.5, soft: 4.3, energetic: 1.7, light: 3.9}
胸をなで下ろす: {stability: 4.7, soft: 4.3, energetic: 1.7, light: 4.2, strong: 1.8}
肩の荷が下りる: {stability: 4.6, light: 4.6, refreshing: 4.3, energetic: 1.8, strong: 1.9}
気が楽: {stability: 4.5, light: 4.5, soft: 4.2, strong: 1.9, energetic: 2.1}
気が休まる: {stability: 4.7, energetic: 1.5, soft: 4.4, warm: 4, strong: 1.7}
心が洗われる: {refreshing: 4.7, stability: 4.5, bright: 4.3, light: 4.3, energetic: 1.8}
静穏: {stability: 4.7, energetic: 1.3, soft: 4.2, strong: 1.6}
温順: {soft: 4.5, warm: 4.3, strong: 1.7, stability: 4.4, energetic: 1.7}

# Order and density
単調: {complex: 1.2, energetic: 1.5, strong: 2, stability: 4.2}
簡単: {complex: 1.3, light: 4.2, strong: 2}
簡素: {complex: 1.2, strong: 1.8, energetic: 1.8, light: 4.1}
簡潔: {complex: 1.3, vague: 1.4, light: 4}
質素: {complex: 1.4, strong: 1.7, energetic: 1.6, bright: 2.3}
ミニマル: {complex: 1.2, energetic: 1.7, light: 4.3, vague: 1.7}
緻密: {complex: 4.8, vague: 1.5, soft: 2.1, energetic: 2.3}
精密: {complex: 4.7, vague: 1.2, soft: 1.7, warm: 2}
精巧: {complex: 4.7, vague: 1.5, soft: 2.1}
細やか: {complex: 4.2, soft: 4.2, strong: 1.7, light: 4.2}
きめ細かい: {soft: 4.3, complex: 4, strong: 1.7, light: 4.2}
ややこしい: {complex: 4.7, vague: 4, stability: 1.9}
入り組む: {complex: 4.8, soft: 2, vague: 3.7}
煩雑: {complex: 4.7, energetic: 3.9, refreshing: 1.5}
乱雑: {complex: 4.6, stability: 1.4, energetic: 4.1, soft: 1.8}
雑: {soft: 1.7, complex: 4, stability: 1.7, vague: 3.8}
雑然: {complex: 4.5, stability: 1.6, vague: 3.9, refreshing: 1.7}
混沌: {complex: 4.8, stability: 1.2, vague: 4.4, energetic: 4.1, eerie: 4.1}
カオス: {complex: 4.8, stability: 1.2, energetic: 4.5, strong: 4.2}
乱れる: {stability: 1.3, complex: 4.4, energetic: 4.2, soft: 2.1}
散らばる: {complex: 4.3, light: 4.1, stability: 1.7, energetic: 3.8}
密集: {complex: 4.6, light: 1.7, strong: 4.1}
濃密: {light: 1.5, strong: 4.4, complex: 4.3, refreshing: 1.7}
まばら: {light: 4.4, strong: 1.6, complex: 1.9, energetic: 1.8}
規則的: {stability: 4.7, complex: 1.7, vague: 1.5, soft: 2}
不規則: {stability: 1.3, complex: 4.5, energetic: 3.9}
ランダム: {complex: 4.5, stability: 1.4, energetic: 3.9}
整然: {stability: 4.7, complex: 1.7, vague: 1.3, soft: 1.9, energetic: 1.8}
整う: {stability: 4.6, complex: 1.7, vague: 1.6, refreshing: 4}
均一: {complex: 1.2, stability: 4.7, energetic: 1.7}
装飾的: {complex: 4.7, bright: 4, energetic: 3.7}
大雑把: {complex: 1.7, vague: 4.1, soft: 2.2, strong: 3.8}
論理的: {vague: 1.4, soft: 1.7, warm: 1.8, stability: 4.3, complex: 3.6}
合理的: {complex: 1.7, vague: 1.5, warm: 1.9, soft: 2, stability: 4.2}
画一的: {complex: 1.3, energetic: 1.7, soft: 1.9, warm: 2}
断片的: {complex: 4.1, vague: 4, light: 4.1, stability: 1.7, strong: 1.9}
流動的: {soft: 4.4, energetic: 3.9, vague: 4.1, stability: 1.7}
変則的: {complex: 4.3, stability: 1.6, energetic: 3.8}
周期的: {stability: 4.3, complex: 1.9, energetic: 3.3, vague: 1.8}
断続的: {stability: 1.7, complex: 3.8, energetic: 3.3, soft: 2.1}
対照的: {vague: 1.4, strong: 4.1, soft: 2}
多彩: {complex: 4.5, bright: 4.4, energetic: 4.1}
雑多: {complex: 4.6, energetic: 3.8, vague: 3.9, stability: 1.8}
難解: {complex: 4.7, soft: 1.7, vague: 4.2, light: 1.7}
平易: {complex: 1.4, soft: 4.2, vague: 1.7, light: 4.2}
精緻: {complex: 4.7, vague: 1.4, strong: 2.3, soft: 2.3}
綿密: {complex: 4.5, vague: 1.5, stability: 4.2, energetic: 2}
厳密: {vague: 1.3, soft: 1.5, strong: 4, warm: 1.9}
粗雑: {soft: 1.7, complex: 3.8, vague: 3.9, strong: 3.5, stability: 1.8}
粗末: {strong: 1.7, complex: 1.7, bright: 1.9, soft: 2.2}
散漫: {vague: 4.4, strong: 1.6, complex: 3.9, stability: 1.7, energetic: 2}
冗長: {energetic: 1.5, complex: 4, vague: 4, strong: 1.8}
支離滅裂: {complex: 4.8, stability: 1.2, vague: 4.3, energetic: 4.2}
几帳面: {vague: 1.5, soft: 1.8, stability: 4.3, energetic: 2.3}

# Clarity
鮮明: {vague: 1.2, bright: 4.3, strong: 4.1, soft: 1.9}
明瞭: {vague: 1.2, bright: 4.1, strong: 3.8, soft: 2.1}
明確: {vague: 1.2, strong: 4.1, soft: 1.7}
明快: {vague: 1.2, bright: 4.3, complex: 1.5, refreshing: 4.3, energetic: 4}
クリア: {vague: 1.2, refreshing: 4.5, bright: 4.4, warm: 2.1, light: 4.2}
鮮烈: {strong: 4.7, vague: 1.2, energetic: 4.5, bright: 4.5}
際立つ: {vague: 1.3, strong: 4.3, bright: 4}
目立つ: {strong: 4.4, vague: 1.4, bright: 4.2, energetic: 4.2}
冴える: {vague: 1.2, warm: 1.7, refreshing: 4.4, bright: 4.2, soft: 1.8}
不鮮明: {vague: 4.8, strong: 1.7, bright: 2.2}
不明瞭: {vague: 4.8, strong: 1.8, bright: 2.1}
おぼろげ: {vague: 4.8, strong: 1.4, soft: 4.3, energetic: 1.5, light: 4.2}
あやふや: {vague: 4.8, stability: 1.5, strong: 1.6, soft: 3.9}
漠然: {vague: 4.8, strong: 1.7, energetic: 1.8}
かすむ: {vague: 4.7, strong: 1.6, light: 4.1, energetic: 1.7, soft: 4}
にじむ: {vague: 4.6, soft: 4.3, strong: 1.8, energetic: 1.8}
微か: {strong: 1.2, vague: 4.4, light: 4.5, energetic: 1.5}
ほのか: {strong: 1.4, vague: 4.3, soft: 4.4, warm: 3.9, energetic: 1.6}
鈍い: {vague: 4.3, energetic: 1.4, light: 1.7, bright: 1.9, soft: 3.7}
抽象的: {vague: 4.5, complex: 4, warm: 2.2}
明白: {vague: 1.2, bright: 4.2, complex: 1.6, strong: 3.8}
明晰: {vague: 1.2, bright: 4.2, warm: 2, soft: 2}
歴然: {vague: 1.3, strong: 4.1, soft: 2.1}
顕著: {vague: 1.4, strong: 4.2, energetic: 3.6}
露骨: {vague: 1.3, strong: 4.3, soft: 1.7}
朦朧: {vague: 4.8, energetic: 1.5, strong: 1.5, soft: 4.1}
茫漠: {vague: 4.7, complex: 1.6, energetic: 1.5, strong: 2}
清澄: {reading: せいちょう, refreshing: 4.6, vague: 1.4, bright: 4.4, warm: 1.9, energetic: 1.7}
清冽: {refreshing: 4.7, warm: 1.5, vague: 1.4, bright: 4.3, strong: 3.6}

# Strength
強烈: {strong: 4.8, energetic: 4.6, soft: 1.5, vague: 1.4}
強力: {strong: 4.8, energetic: 4.2, light: 1.7, soft: 1.7}
パワフル: {strong: 4.8, energetic: 4.7, light: 1.7}
猛烈: {strong: 4.8, energetic: 4.8, soft: 1.5}
強靭: {strong: 4.8, soft: 1.5, stability: 4.4, light: 1.9}
頑丈: {strong: 4.7, soft: 1.2, light: 1.4, stability: 4.6}
堅牢: {soft: 1.2, strong: 4.6, stability: 4.7, light: 1.4, energetic: 1.8}
屈強: {strong: 4.8, soft: 1.3, light: 1.4, energetic: 3.8}
たくましい: {strong: 4.7, light: 1.7, energetic: 4.2, soft: 1.7, warm: 3.9}
荒い: {soft: 1.3, strong: 4.4, energetic: 4.3, stability: 1.6, complex: 4}
荒々しい: {strong: 4.7, soft: 1.2, energetic: 4.7, anger: 4.2, complex: 4.1}
荒れる: {energetic: 4.5, strong: 4.5, soft: 1.4, stability: 1.2, anger: 4.1}
乱暴: {strong: 4.6, soft: 1.3, energetic: 4.5, anger: 4.3, stability: 1.4}
凶暴: {strong: 4.8, soft: 1.2, energetic: 4.7, anger: 4.5, terror: 4.4}
暴力的: {strong: 4.8, soft: 1.2, energetic: 4.6, anger: 4.5, bright: 1.7}
攻撃的: {strong: 4.6, soft: 1.2, energetic: 4.6, anger: 4.4}
過激: {strong: 4.7, energetic: 4.7, soft: 1.3, stability: 1.4}
刺激的: {strong: 4.5, energetic: 4.6, soft: 1.6, bright: 4}
衝撃的: {strong: 4.8, energetic: 4.4, soft: 1.5, stability: 1.5}
圧倒的: {strong: 4.8, light: 1.5, energetic: 4.3}
凄まじい: {strong: 4.8, energetic: 4.7, soft: 1.5, terror: 4.1}
インパクト: {strong: 4.7, vague: 1.4, energetic: 4.3, soft: 1.8}
破壊的: {strong: 4.8, soft: 1.2, energetic: 4.6, stability: 1.2, light: 1.5}
爆発的: {strong: 4.8, energetic: 4.8, soft: 1.6, warm: 4.3}
威圧的: {strong: 4.7, light: 1.4, soft: 1.5, terror: 4.2, bright: 1.8}
圧迫感: {light: 1.3, strong: 4.4, refreshing: 1.3, bright: 1.8, terror: 3.9}
きつい: {strong: 4.4, soft: 1.4, energetic: 3.8, refreshing: 1.7}
厳しい: {soft: 1.2, strong: 4.5, warm: 1.7, bright: 2.1}
険しい: {soft: 1.2, strong: 4.3, bright: 1.9, anger: 3.9}
いかつい: {soft: 1.2, strong: 4.7, light: 1.5, terror: 3.8}
ワイルド: {strong: 4.5, energetic: 4.5, soft: 1.6, complex: 3.9}
豪快: {strong: 4.8, energetic: 4.6, light: 1.8, delight: 4.1}
か弱い: {strong: 1.2, soft: 4.3, light: 4.5, energetic: 1.6}
か細い: {strong: 1.2, light: 4.7, energetic: 1.5, sadness: 3.8}
ひ弱: {strong: 1.2, energetic: 1.5, light: 4.3}
貧弱: {strong: 1.2, light: 4.3, energetic: 1.7, complex: 1.9}
軟弱: {strong: 1.2, soft: 4.4, energetic: 1.7}
華奢: {strong: 1.3, light: 4.7, soft: 3.9}
微弱: {strong: 1.2, energetic: 1.5, light: 4.5, vague: 4.2}
頼りない: {strong: 1.3, stability: 1.5, vague: 4.1, light: 4.3, soft: 4}
控えめ: {strong: 1.5, energetic: 1.6, soft: 4.1, complex: 1.9}
ささやか: {strong: 1.5, light: 4.3, soft: 4.2, warm: 3.9, energetic: 1.8}
手強い: {strong: 4.5, soft: 1.6, light: 1.8}
根強い: {strong: 4.4, stability: 4.5, light: 1.8}
粘り強い: {strong: 4.5, stability: 4.4, light: 1.8, soft: 2.5}
荒っぽい: {soft: 1.5, strong: 4.3, energetic: 4.3, stability: 1.7}
手荒い: {soft: 1.4, strong: 4.4, energetic: 4.3, anger: 3.9}
猛々しい: {strong: 4.8, energetic: 4.7, soft: 1.2, anger: 4.3}
雄々しい: {strong: 4.7, energetic: 4.3, soft: 1.7, light: 1.7}
女々しい: {strong: 1.3, soft: 4.2, energetic: 1.7, sadness: 3.8}
物々しい: {strong: 4.3, light: 1.5, soft: 1.5, terror: 3.9, bright: 1.9}
仰々しい: {strong: 4.3, complex: 4.3, energetic: 4.1, light: 1.8}
甚だしい: {strong: 4.6, energetic: 4.1, soft: 1.9}
おびただしい: {complex: 4.6, strong: 4.3, light: 1.9}
めざましい: {energetic: 4.4, strong: 4.3, bright: 4.3, vague: 1.6}
獰猛: {reading: どうもう, strong: 4.8, soft: 1.2, energetic: 4.6, anger: 4.5, terror: 4.5}
壮絶: {strong: 4.8, energetic: 4.6, soft: 1.4, light: 1.5, bright: 1.9}
タフ: {strong: 4.7, soft: 1.7, stability: 4.4, energetic: 4}
強大: {strong: 4.8, light: 1.4, soft: 1.8}
強固: {strong: 4.7, soft: 1.3, stability: 4.5, light: 1.6}
堅固: {soft: 1.3, strong: 4.5, stability: 4.7, energetic: 1.7}
頑強: {strong: 4.7, soft: 1.3, light: 1.6, stability: 4.3}
脆弱: {strong: 1.2, stability: 1.5, light: 4.3, soft: 2.7}
虚弱: {strong: 1.3, energetic: 1.4, light: 4.3, bright: 2.1}
激烈: {strong: 4.8, energetic: 4.8, soft: 1.4, warm: 4.3}
熾烈: {strong: 4.7, energetic: 4.7, warm: 4.5, soft: 1.4}
苛烈: {strong: 4.7, soft: 1.3, energetic: 4.5, terror: 3.9}
痛烈: {strong: 4.6, soft: 1.3, energetic: 4.3, vague: 1.5}
熱烈: {warm: 4.8, energetic: 4.6, strong: 4.5, delight: 4.1}
過酷: {strong: 4.5, soft: 1.4, light: 1.5, bright: 1.7}
辛辣: {soft: 1.3, strong: 4.3, warm: 1.6, vague: 1.5}
勇壮: {strong: 4.7, energetic: 4.4, bright: 4.2, light: 1.8}
凄絶: {strong: 4.7, terror: 4.3, energetic: 4.3, bright: 1.7, soft: 1.5}
圧巻: {strong: 4.7, energetic: 4.1, light: 1.7, bright: 4}

# Surprise and excitement
驚く: {energetic: 4.4, strong: 4.2, stability: 1.5, soft: 2}
驚愕: {strong: 4.7, energetic: 4.5, stability: 1.3, soft: 1.6, terror: 4}
仰天: {energetic: 4.6, strong: 4.5, stability: 1.3}
ショック: {strong: 4.3, stability: 1.3, sadness: 4.1, soft: 1.7, bright: 1.9}
唐突: {stability: 1.4, energetic: 4.3, soft: 1.7, strong: 4}
呆然: {energetic: 1.3, vague: 4.4, strong: 1.7, stability: 1.9}
唖然: {energetic: 1.6, vague: 4, stability: 1.8, strong: 2.1}
興奮: {energetic: 4.8, strong: 4.5, warm: 4.5, stability: 1.5, delight: 4.2}
熱狂: {energetic: 4.8, strong: 4.7, warm: 4.7, delight: 4.5, stability: 1.5}
高揚: {energetic: 4.6, delight: 4.5, bright: 4.4, strong: 4.2, warm: 4.3}
盛り上がる: {energetic: 4.7, delight: 4.5, strong: 4.3, bright: 4.4, warm: 4.2}
高ぶる: {energetic: 4.5, strong: 4.3, warm: 4.3, stability: 1.5}
白熱: {energetic: 4.7, warm: 4.8, strong: 4.6}
奮い立つ: {energetic: 4.7, strong: 4.6, warm: 4.3, bright: 4}
ハイテンション: {energetic: 4.8, delight: 4.6, bright: 4.6, strong: 4.3, light: 4.2}

# Disgust and shame
不快: {delight: 1.2, refreshing: 1.3, bright: 1.8, soft: 1.9, anger: 3.9}
不愉快: {anger: 4.3, delight: 1.2, bright: 1.7, soft: 1.8, refreshing: 1.4}
嫌悪: {delight: 1.2, bright: 1.6, anger: 4.2, strong: 4, warm: 1.7}
気持ち悪い: {eerie: 4.5, delight: 1.2, refreshing: 1.2, bright: 1.7, vague: 3.9}
キモい: {eerie: 4.4, delight: 1.3, refreshing: 1.2, bright: 1.9}
いやらしい: {refreshing: 1.3, bright: 1.9, delight: 1.5, eerie: 3.9, soft: 3.8}
忌まわしい: {eerie: 4.4, bright: 1.3, delight: 1.2, terror: 4.2, light: 1.7}
汚らわしい: {refreshing: 1.2, bright: 1.5, delight: 1.2, anger: 3.9}
不潔: {refreshing: 1.2, bright: 1.7, vague: 3.9, delight: 1.3}
軽蔑: {warm: 1.4, anger: 4, soft: 1.7, delight: 1.4}
恥ずかしい: {strong: 1.7, warm: 4.1, stability: 1.7, energetic: 2.3}
照れる: {warm: 4.3, soft: 4.2, strong: 1.7, delight: 4}
照れくさい: {reading: てれくさい, warm: 4.2, strong: 1.8, soft: 4, delight: 3.8, stability: 2.1}
はにかむ: {strong: 1.6, soft: 4.3, warm: 4.2, delight: 4, energetic: 2}
気まずい: {stability: 1.7, light: 1.8, bright: 1.9, energetic: 1.7, soft: 2}
後ろめたい: {bright: 1.7, light: 1.7, strong: 1.8, sadness: 3.9, stability: 1.8}
屈辱: {anger: 4.3, sadness: 4.1, bright: 1.6, light: 1.7, strong: 4}

# Fondness
愛しい: {warm: 4.6, soft: 4.6, delight: 4.3, strong: 2, also: [いとおしい]}
恋しい: {sadness: 4, warm: 4.3, soft: 4.3, strong: 1.9, energetic: 2}
愛情: {warm: 4.7, soft: 4.5, delight: 4.3, stability: 4.3}
慈しむ: {warm: 4.6, soft: 4.7, stability: 4.5, energetic: 1.7, strong: 1.9}
親しい: {warm: 4.4, soft: 4.3, stability: 4.3, delight: 4.1}
憧れる: {bright: 4.3, delight: 4.1, warm: 4, vague: 3.9, light: 4}
好ましい: {delight: 4.2, warm: 4, bright: 4.1, soft: 4}

# Length. Where items have a length these ask for it, and their levels are not used.
短い: {light: 4.3, complex: 1.9}
長い: {light: 2, complex: 3.7}
一瞬: {light: 4.4, energetic: 4.3, complex: 1.7}
