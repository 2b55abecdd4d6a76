# Japanese impression terms other than mimetic words. The levels are model-labelled: 1 (very far
# from the axis) to 5 (very close), with the main meaning first. `reading` corrects the analyser's
# reading and `also` lists other forms. Of two words that sound alike, kana input takes the first.
# Mild levels are spread further from 3 on loading.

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
楽しい: {delight: 4.8, bright: 4.4, energetic: 4.2, warm: 3.8}
悲しい: {sadness: 4.8, bright: 1.7, energetic: 1.6, strong: 2.1}
怖い: {terror: 4.8, bright: 1.5, warm: 2, strong: 3.8}
安定: {stability: 4.8, energetic: 2, complex: 2}
不安定: {stability: 1.2, vague: 3.8, strong: 2.2, complex: 3.8}
怒り: {anger: 4.8, strong: 4.6, energetic: 4.3, soft: 1.6}
不気味: {reading: ぶきみ, eerie: 4.8, bright: 1.6, warm: 1.9, vague: 3.9}
爽やか: {refreshing: 4.8, bright: 4.4, light: 4.3, warm: 2.5}

# Shape
丸い: {soft: 5, complex: 1, strong: 1}
四角い: {soft: 1, complex: 1, strong: 5, also: [四角]}
滑らか: {soft: 5, complex: 1, strong: 1}
粗い: {soft: 1, complex: 3, strong: 3}
尖る: {soft: 1.2, strong: 3.8, energetic: 3.6, vague: 1.7}
鋭い: {soft: 1.2, vague: 1.2, strong: 4.1, energetic: 3.8}
角張る: {soft: 1.2, complex: 1.9, strong: 4, energetic: 2.5}
丸っこい: {soft: 4.8, complex: 1.4, strong: 2, energetic: 2.7}
刺々しい: {soft: 1.2, complex: 3.8, strong: 4.1, energetic: 3.8, anger: 3.8}
線画: {light: 4.8, strong: 1.7}
中抜き: {light: 4.8, strong: 1.9}
塗りつぶし: {reading: ぬりつぶし, light: 1.2, strong: 4.4, also: [塗り潰し]}
ベタ塗り: {light: 1.2, strong: 4.6, complex: 2, also: [べた塗り]}
太い: {light: 1.4, strong: 4.4}
細い: {light: 4.6, strong: 1.7}
平たい: {complex: 1.4, energetic: 2, strong: 2.5}
細かい: {complex: 4.5, light: 3.9, strong: 2.1, also: [細か]}
シャープ: {soft: 1.3, vague: 1.2, strong: 3.7, light: 3.6, energetic: 3.6}
シンプル: {complex: 1.2, vague: 2, energetic: 2.5}
鋭利: {soft: 1.2, vague: 1.2, strong: 4.2, warm: 2}
鋭角: {soft: 1.2, vague: 1.5, strong: 3.7, complex: 2.4}
まん丸: {soft: 4.8, complex: 1.2, strong: 1.7, vague: 2.1}
まろやか: {soft: 4.8, strong: 2.1, energetic: 2, warm: 3.9, complex: 2.2}
平ら: {complex: 1.2, energetic: 1.8, stability: 4.2, strong: 2.5}
平坦: {complex: 1.2, energetic: 1.5, stability: 4.3, strong: 2.2}
フラット: {complex: 1.2, energetic: 2, strong: 2.4, vague: 2.2}
真っ直ぐ: {complex: 1.2, soft: 2, vague: 1.5, strong: 3.7}
直線的: {soft: 1.4, complex: 1.7, vague: 1.6, strong: 3.6}
曲線的: {soft: 4.6, strong: 2.3, energetic: 2.7}
幾何学的: {soft: 1.5, vague: 1.4, complex: 3.4, stability: 3.9}
流線型: {reading: りゅうせんけい, soft: 4.3, complex: 1.8, energetic: 3.8, light: 3.8, also: [流線形]}
曲がる: {soft: 3.9, complex: 3.6, stability: 2.5}
曲がりくねる: {complex: 4.4, soft: 4, stability: 2, energetic: 3.4}
うねる: {soft: 3.9, complex: 3.9, energetic: 3.8, strong: 3.7, stability: 2}
波打つ: {soft: 4, complex: 3.7, energetic: 3.7, stability: 2.2}
ねじれる: {complex: 4.3, stability: 1.9, strong: 3.5, soft: 2.6}
渦巻く: {complex: 4.4, energetic: 4.1, strong: 3.8, soft: 3.6, stability: 1.8}
いびつ: {complex: 3.9, stability: 1.5, soft: 2.2, eerie: 3.7}
細長い: {light: 4.3, strong: 2, complex: 2.2}
極細: {light: 4.8, strong: 1.2}
極太: {light: 1.2, strong: 4.8}
分厚い: {light: 1.2, strong: 4.4, energetic: 2.4}
薄っぺらい: {light: 4.7, strong: 1.4, complex: 1.9}
図太い: {strong: 4.5, light: 1.5, stability: 4.1, soft: 2.4}
立体的: {complex: 3.8, strong: 3.6, light: 2.4, vague: 2.3}
対称: {stability: 4.5, complex: 2.2, vague: 1.8, energetic: 2.4}
非対称: {complex: 3.8, stability: 1.8, energetic: 3.4}
白抜き: {light: 4.8, strong: 1.8}
中空: {light: 4.8, strong: 1.8, complex: 2.3}
アウトライン: {light: 4.8, strong: 1.8, vague: 2.2}
膨らむ: {soft: 4.3, energetic: 3.4, light: 3.6, strong: 3.3}
しぼむ: {strong: 1.5, energetic: 1.5, soft: 3.7, sadness: 3.7}
潰れる: {light: 2.1, vague: 3.8, energetic: 2.2, refreshing: 2}
とげっぽい: {soft: 1.3, complex: 3.6, strong: 3.6}
縦長: {light: 3.8, complex: 2.2, stability: 2.4}
横長: {stability: 3.9, complex: 2.2, energetic: 2.3}
平べったい: {complex: 1.3, energetic: 1.9, strong: 2.2, soft: 3.3}
ひょろ長い: {light: 4.5, strong: 1.4, stability: 2}
凹凸: {reading: おうとつ, complex: 4, soft: 2, strong: 3.3, vague: 2.2}
扁平: {complex: 1.5, light: 3.6, strong: 2.2, energetic: 1.9}
平面的: {complex: 1.6, light: 3.7, energetic: 2.1, strong: 2.3}
鋭角的: {soft: 1.3, strong: 3.9, energetic: 3.7, vague: 1.6}
尖鋭: {soft: 1.2, strong: 4.2, energetic: 3.9, vague: 1.5}
端正: {vague: 1.7, complex: 2.1, stability: 4.2, soft: 2.7, energetic: 2.3}
とんがる: {soft: 1.3, strong: 3.9, vague: 1.7, energetic: 3.6, also: [尖がる]}
ひん曲がる: {stability: 1.8, complex: 3.7, soft: 2.4}
角っぽい: {soft: 1.6, vague: 1.8, strong: 3.7}
くびれる: {soft: 3.9, light: 3.7, complex: 3.3}
絡まる: {complex: 4.5, stability: 2.2, vague: 3.5, also: [絡み合う, もつれる]}
縮れる: {complex: 4.1, soft: 3.5, light: 3.6}
でっぱる: {soft: 2.4, strong: 3.6, complex: 3.4}
くぼむ: {strong: 2.3, energetic: 2.2, bright: 2.5}
ひしゃげる: {stability: 1.9, complex: 3.7, strong: 2.3}
垂れ下がる: {energetic: 1.8, soft: 3.9, light: 2.3}
奥行き: {complex: 3.6, vague: 3.5, light: 2.4}
立体感: {complex: 3.6, strong: 3.6, vague: 2.2, light: 2.5}
左右対称: {stability: 4.4, vague: 1.9, complex: 2.7, also: [シンメトリー]}
とんがり: {soft: 1.3, strong: 3.9, vague: 1.7, energetic: 3.6}
ふぞろい: {stability: 1.9, complex: 3.8, also: [不揃い]}
ささくれる: {soft: 1.7, complex: 3.8, refreshing: 2.1}

# Size and weight
大きい: {strong: 4.4, light: 1.7, also: [大きな]}
小さい: {strong: 1.7, light: 4.4, also: [小さな]}
高い: {light: 4.4, bright: 4, soft: 2.5}
低い: {light: 1.6, bright: 2.1, energetic: 2.3}
深い: {light: 1.8, bright: 1.8, energetic: 2, strong: 3.7}
浅い: {light: 4.2, strong: 2, bright: 3.6, complex: 2.3}
広い: {strong: 3.6, energetic: 2.3, complex: 2.2, refreshing: 3.7, stability: 3.7}
狭い: {strong: 2.3, bright: 2.3, energetic: 2.3, refreshing: 1.9}
薄い: {strong: 1.6, light: 4.4, vague: 3.9}
濃い: {strong: 4.3, light: 1.7, bright: 2.2, vague: 2.1}
重厚: {light: 1.2, strong: 4.6, energetic: 2.1, bright: 2.1, stability: 4}
軽快: {light: 4.7, energetic: 4.3, bright: 4.1, delight: 4.1, refreshing: 4.1}
軽やか: {light: 4.8, energetic: 3.8, soft: 3.9, bright: 4, strong: 2.2, refreshing: 4.1}
巨大: {strong: 4.8, light: 1.2, energetic: 2.6}
でかい: {strong: 4.6, light: 1.5, energetic: 3.5, also: [どでかい]}
ちっぽけ: {strong: 1.2, light: 4.5, energetic: 2.2}
微小: {strong: 1.2, light: 4.7}
小ぶり: {strong: 2.1, light: 4.1, soft: 3.4}
コンパクト: {light: 4, complex: 2, strong: 2.3}
壮大: {strong: 4.7, light: 1.7, complex: 3.9, bright: 3.6}
雄大: {strong: 4.5, light: 1.7, stability: 4.3, energetic: 2.5}
広大: {strong: 4, stability: 3.9, energetic: 2.2, complex: 2.1, refreshing: 3.8}
重たい: {light: 1.2, energetic: 1.9, strong: 3.7, bright: 2.3}
重々しい: {light: 1.2, bright: 1.7, energetic: 1.6, strong: 4.2, soft: 2.1}
重苦しい: {light: 1.2, bright: 1.4, energetic: 1.6, refreshing: 1.2, sadness: 3.8}
ヘビー: {light: 1.2, strong: 4.6, soft: 1.9, bright: 2}
鈍重: {light: 1.2, energetic: 1.2, strong: 3.5, vague: 3.6}
身軽: {light: 4.8, energetic: 4.1, refreshing: 3.9}
窮屈: {soft: 2, energetic: 2.2, refreshing: 1.4, light: 2.3}
奥深い: {complex: 4.1, light: 2.1, energetic: 2, bright: 2.3, vague: 3.5}
莫大: {strong: 4.3, light: 1.6, complex: 3.4}
膨大: {light: 1.6, strong: 4.1, complex: 4.1}
広々: {reading: ひろびろ, refreshing: 4.1, light: 3.9, stability: 4.1, complex: 1.8, energetic: 2.3}
壮麗: {bright: 4.3, strong: 4.2, complex: 4.1, light: 2.2}
微細: {light: 4.5, strong: 1.5, complex: 4}
希薄: {light: 4.5, strong: 1.4, vague: 4.1, energetic: 1.9}
重大: {light: 1.6, strong: 4.2, soft: 2.2, bright: 2.4}
深遠: {light: 1.8, vague: 3.9, complex: 4, energetic: 1.7, bright: 2.2}
矮小: {strong: 1.4, light: 4.1, energetic: 2.1}
重量感: {light: 1.3, strong: 4.3, energetic: 2.2}
厚み: {light: 1.9, strong: 3.8, warm: 3.5}
ボリューム感: {light: 1.9, strong: 4}
存在感: {strong: 4.3, vague: 1.8, light: 2.1}
スケール感: {strong: 4.3, light: 1.9, complex: 3.6}
ばかでかい: {strong: 4.7, light: 1.3, also: [馬鹿でかい]}
ちっちゃい: {light: 4.4, strong: 1.7, delight: 3.5, also: [ちっこい]}
ミニサイズ: {light: 4.3, strong: 1.8}
極小: {light: 4.7, strong: 1.3}
特大: {strong: 4.6, light: 1.4}
ごっつい: {strong: 4.5, soft: 1.5, light: 1.7}
骨太: {strong: 4.4, light: 1.9, soft: 2.1, stability: 4}
軽量: {light: 4.5, strong: 2.3}

# Light and colour
赤い: {warm: 4.7, strong: 4.2, energetic: 4.2, also: [赤, レッド]}
青い: {warm: 1.5, energetic: 2.3, refreshing: 3.9, also: [青, ブルー]}
白い: {bright: 4.8, light: 4.2, complex: 1.9, strong: 2.3, also: [白, ホワイト]}
黒い: {bright: 1.2, light: 1.7, strong: 4, also: [黒, ブラック]}
黄色い: {bright: 4.6, warm: 3.9, energetic: 4.1}
真っ赤: {warm: 4.8, strong: 4.7, energetic: 4.5, vague: 1.5}
金色: {bright: 4.6, warm: 3.9, strong: 3.9, complex: 3.5}
カラフル: {bright: 4.5, complex: 4.2, energetic: 4.3, delight: 4.3}
パステル: {soft: 4.4, bright: 4.3, strong: 1.7, light: 4.2, vague: 3.6}
鮮やか: {bright: 4.5, vague: 1.2, strong: 4, energetic: 4}
淡い: {strong: 1.4, vague: 4.2, light: 4.3, soft: 4.2, bright: 3.8, energetic: 2}
眩しい: {bright: 4.8, strong: 4.3, energetic: 3.9}
輝く: {bright: 4.8, strong: 3.8, energetic: 3.9, delight: 3.9}
ダーク: {bright: 1.2, light: 1.9, warm: 2.2, strong: 3.7, eerie: 3.8}
派手: {energetic: 4.6, strong: 4.4, bright: 4.5, complex: 4.1}
地味: {energetic: 1.7, strong: 1.9, bright: 2.2, complex: 2}
ぼやける: {vague: 4.8, soft: 4, strong: 1.8, energetic: 2}
濁る: {vague: 4.3, bright: 1.9, light: 2.1, complex: 3.6, refreshing: 1.3}
澄む: {vague: 1.4, refreshing: 4.7, bright: 4.3, light: 4.2, warm: 2.3, energetic: 2.2}
透明感: {refreshing: 4.6, light: 4.5, bright: 4.4, warm: 2.3, strong: 2, complex: 2}
真っ白: {bright: 4.8, complex: 1.2, light: 4.3, refreshing: 3.9}
真っ黒: {bright: 1.2, light: 1.3, strong: 4.3, complex: 1.9}
真っ青: {warm: 1.2, strong: 3.7, vague: 1.8}
真っ暗: {bright: 1.2, terror: 3.9, light: 1.9, energetic: 1.9}
茶色い: {warm: 3.8, bright: 2.2, energetic: 2.2, light: 2.4}
赤色: {warm: 4.7, strong: 4.1, energetic: 4.1}
青色: {warm: 1.5, energetic: 2.4, refreshing: 3.9}
黄色: {bright: 4.6, warm: 3.9, energetic: 4}
緑色: {refreshing: 4.1, stability: 4, energetic: 2.4, warm: 2.6, also: [緑, グリーン]}
水色: {warm: 1.7, bright: 4.2, refreshing: 4.5, light: 4.2, strong: 2.1}
紫色: {bright: 2.2, warm: 2.4, eerie: 3.6, vague: 3.5, also: [紫]}
ピンク: {soft: 4.3, warm: 3.9, bright: 4.1, strong: 2.1, delight: 3.9, also: [ピンク色]}
オレンジ色: {warm: 4.6, bright: 4.2, energetic: 4.1}
茶色: {warm: 3.8, bright: 2.2, energetic: 2.1, light: 2.4}
灰色: {bright: 2.3, energetic: 1.6, vague: 3.8, warm: 2.3, strong: 2.2}
銀色: {bright: 4, warm: 1.7, soft: 1.8}
黄金: {bright: 4.6, strong: 4.2, warm: 3.9, light: 2.2}
虹色: {bright: 4.6, complex: 4.1, delight: 4.3, energetic: 3.9}
真紅: {warm: 4.4, strong: 4.6, bright: 2.4, vague: 1.7}
漆黒: {bright: 1.2, strong: 4.2, light: 1.5, warm: 2.1}
純白: {bright: 4.8, complex: 1.3, refreshing: 4.3, vague: 1.9}
青白い: {warm: 1.4, strong: 1.8, energetic: 1.8, eerie: 3.9}
どす黒い: {bright: 1.2, light: 1.4, eerie: 4.3, strong: 4.1, refreshing: 1.2}
モノクロ: {energetic: 1.9, warm: 2.1, complex: 1.9, bright: 2.4}
セピア: {warm: 3.9, bright: 2.5, vague: 3.8, energetic: 1.8, sadness: 3.6}
ビビッド: {strong: 4.4, bright: 4.4, vague: 1.2, energetic: 4.5}
極彩色: {complex: 4.7, strong: 4.6, energetic: 4.5, bright: 4.3}
色とりどり: {complex: 4.3, bright: 4.4, delight: 4.2, energetic: 4}
蛍光色: {bright: 4.8, strong: 4.2, energetic: 4.3, vague: 1.7}
暖色: {warm: 4.8, bright: 3.7}
寒色: {warm: 1.2, energetic: 2.4}
薄暗い: {bright: 1.8, vague: 4, energetic: 1.9, strong: 2.2, eerie: 3.6}
ほの暗い: {reading: ほのぐらい, bright: 2, vague: 4.1, energetic: 1.8, strong: 1.9, soft: 3.5}
ほの明るい: {bright: 3.8, vague: 3.9, strong: 1.9, soft: 4, energetic: 2.1}
まばゆい: {bright: 4.8, strong: 4.1, energetic: 3.7, delight: 3.8}
煌びやか: {bright: 4.8, complex: 4.2, energetic: 4, strong: 3.9}
きらめく: {bright: 4.8, light: 4.2, energetic: 3.8, delight: 3.9, refreshing: 3.9}
光る: {bright: 4.6, strong: 3.5, energetic: 3.5, vague: 2.2}
瞬く: {reading: またたく, bright: 4.2, light: 4.2, energetic: 3.5, strong: 2.3}
艶やか: {reading: つややか, bright: 4, soft: 4, warm: 3.5, vague: 2.3}
光沢: {bright: 4.2, vague: 2, soft: 2.6, warm: 2.5}
つや消し: {bright: 2.4, energetic: 2, vague: 3.6, strong: 2.4}
くすむ: {bright: 2.1, vague: 3.9, energetic: 1.8, strong: 2.1, refreshing: 1.8}
色あせる: {strong: 1.6, vague: 4, energetic: 1.6, sadness: 3.7}
陰る: {bright: 1.8, energetic: 2, warm: 2.4, sadness: 3.6}
曇る: {vague: 4.2, bright: 2.1, energetic: 2, refreshing: 1.9}
透明: {light: 4.6, bright: 4.1, strong: 1.8, complex: 1.6, refreshing: 4.4}
半透明: {vague: 4.1, light: 4.2, strong: 1.9, soft: 3.6}
不透明: {vague: 4.1, bright: 2.3, light: 2.2}
透き通る: {refreshing: 4.8, light: 4.6, bright: 4.4, vague: 1.6, warm: 2.2, strong: 2.1}
暗黒: {bright: 1.2, strong: 4.3, light: 1.3, terror: 4.1, eerie: 4.1}
浅黒い: {bright: 2, warm: 3.6, strong: 3.5}
赤黒い: {bright: 1.6, warm: 3.9, strong: 4, light: 1.9, eerie: 3.8}
白っぽい: {bright: 4.2, light: 3.9, strong: 2.1, vague: 3.5}
黒っぽい: {bright: 1.7, light: 2.2, strong: 3.5}
青っぽい: {warm: 2, energetic: 2.5, refreshing: 3.6}
赤っぽい: {warm: 4.2, strong: 3.5, energetic: 3.5}
どぎつい: {strong: 4.7, soft: 1.4, energetic: 4.3, vague: 1.4, refreshing: 1.5}
ネオン: {bright: 4.4, energetic: 4.2, warm: 2.3, strong: 3.8}
くすみカラー: {bright: 2.6, energetic: 2, soft: 3.8, vague: 3.6}
アースカラー: {warm: 3.9, bright: 2.5, energetic: 2.2, stability: 3.8}
原色: {strong: 4.3, vague: 1.4, bright: 4.1, energetic: 4.2}
淡色: {strong: 1.8, bright: 4, soft: 3.9}
逆光: {bright: 3.6, vague: 3.8}
ど派手: {strong: 4.7, energetic: 4.6, bright: 4.4, complex: 4.2}
色鮮やか: {bright: 4.4, vague: 1.6, energetic: 4.1, strong: 3.9}
煤ける: {bright: 1.8, refreshing: 1.7, vague: 3.6, also: [すすける]}
黒ずむ: {bright: 1.6, refreshing: 1.8}
黄ばむ: {refreshing: 1.8, bright: 2.7, energetic: 2.1}
光り輝く: {bright: 4.8, strong: 4.1, delight: 3.9}
薄明るい: {bright: 3.4, vague: 3.9, strong: 2.1}

# Temperature and touch
熱い: {warm: 4.8, strong: 4.3, energetic: 4.3}
暑い: {warm: 4.8, strong: 3.8, light: 2.3, refreshing: 1.3}
厚い: {light: 1.4, strong: 4}
寒い: {warm: 1.2, energetic: 2.1, bright: 2.4, soft: 2.4}
涼しい: {warm: 1.8, refreshing: 4.7, light: 4, energetic: 2.4}
温もり: {warm: 4.6, soft: 4.4, stability: 4.4, energetic: 2.1, strong: 2.2}
ソフト: {soft: 4.8, strong: 1.9, energetic: 2.3}
ハード: {soft: 1.2, strong: 4.5, energetic: 3.9}
痛い: {soft: 1.3, strong: 4.2, energetic: 3.7, delight: 1.4}
ぬるい: {warm: 3.6, strong: 1.8, energetic: 1.7, vague: 3.9, soft: 3.8}
生暖かい: {warm: 3.8, vague: 3.9, eerie: 3.8, refreshing: 1.4, soft: 3.7}
生ぬるい: {vague: 4, strong: 1.9, energetic: 1.8, warm: 3.5, refreshing: 1.5}
肌寒い: {warm: 1.8, strong: 2.2, energetic: 2.1, sadness: 3.5}
蒸し暑い: {warm: 4.6, light: 2, refreshing: 1.2, vague: 3.6}
暑苦しい: {warm: 4.8, strong: 4.2, light: 1.8, refreshing: 1.2, energetic: 3.9}
寒々しい: {warm: 1.2, energetic: 1.6, sadness: 3.9, bright: 2.1, soft: 2.2}
冷ややか: {warm: 1.3, soft: 1.9, energetic: 1.9}
涼やか: {refreshing: 4.8, warm: 2, light: 4.3, bright: 3.9, strong: 2.2}
冷える: {warm: 1.3, energetic: 2, soft: 2.3}
凍る: {warm: 1.2, soft: 1.3, energetic: 1.4}
凍てつく: {warm: 1.2, soft: 1.2, strong: 4, energetic: 1.6}
灼熱: {warm: 4.8, strong: 4.8, energetic: 4.4, bright: 4.2}
温暖: {warm: 4.3, stability: 4.1, soft: 3.9, energetic: 2.4}
燃える: {warm: 4.8, energetic: 4.6, strong: 4.5, bright: 3.9}
しなやか: {soft: 4.5, light: 3.8, strong: 2.9, energetic: 3.2}
柔軟: {soft: 4.7, strong: 2.5, light: 3.6}
ふくよか: {soft: 4.6, warm: 4, light: 2.2, energetic: 2.3}
弾力: {soft: 3.9, energetic: 3.9, strong: 3.5}
硬質: {soft: 1.2, warm: 2, vague: 1.7, strong: 3.8}
ごつい: {soft: 1.2, strong: 4.6, light: 1.4}
脆い: {strong: 1.2, stability: 1.5, soft: 2.5, light: 4}
乾く: {soft: 2.1, light: 3.9, vague: 2.3}
ドライ: {warm: 2.1, soft: 2.1, light: 3.8, vague: 2}
湿る: {light: 2.3, soft: 3.7, bright: 2.3, refreshing: 1.9, energetic: 2.1}
湿っぽい: {sadness: 3.9, bright: 2, energetic: 1.7, light: 2.2, refreshing: 1.5}
潤う: {soft: 4.1, refreshing: 4, bright: 3.6, stability: 3.7}
みずみずしい: {refreshing: 4.8, bright: 4.2, soft: 3.8, energetic: 3.7, light: 3.8}
粉っぽい: {vague: 3.7, light: 3.9, refreshing: 2.1, strong: 2.3}
粘っこい: {light: 1.9, soft: 3.7, refreshing: 1.2, energetic: 2.2, strong: 3.5}
とろける: {soft: 4.8, warm: 3.9, strong: 1.8, energetic: 1.8, vague: 3.9}
溶ける: {soft: 4.6, vague: 4.1, strong: 1.9, energetic: 2}
くすぐったい: {light: 4.3, soft: 4, strong: 1.9, delight: 3.8, energetic: 3.5}
かゆい: {stability: 2, strong: 2.3, complex: 3.6, refreshing: 1.8}
痛々しい: {sadness: 4.1, soft: 1.9, bright: 2.1, strong: 2.4}
薄ら寒い: {warm: 1.6, eerie: 3.8, strong: 2.1, bright: 2.2}
熱っぽい: {warm: 4.4, energetic: 3.7, strong: 3.6, vague: 3.5}
埃っぽい: {vague: 4, bright: 2.2, refreshing: 1.2, light: 3.6}
煙たい: {vague: 4.2, bright: 2.3, refreshing: 1.2}
むずがゆい: {stability: 1.9, strong: 2.2, complex: 3.6, refreshing: 1.9}
清涼: {refreshing: 4.6, warm: 2, light: 4}
涼しげ: {refreshing: 4.3, warm: 2, light: 4}
枯れる: {energetic: 1.5, warm: 2.6, bright: 2.4, strong: 2, sadness: 3.7}
萎れる: {energetic: 1.4, strong: 1.6, sadness: 3.8, soft: 3.6, also: [しおれる]}
さびつく: {bright: 2.2, refreshing: 1.7, soft: 2, energetic: 2}
朽ちる: {energetic: 1.3, bright: 1.9, refreshing: 1.7, strong: 1.9, sadness: 3.7}
腐る: {refreshing: 1.2, bright: 1.8, soft: 3.6, eerie: 3.7}
苔むす: {energetic: 1.6, stability: 4, bright: 2.4, soft: 3.5}
干からびる: {soft: 2, energetic: 1.6, light: 3.8, refreshing: 2}
古びる: {bright: 2.3, energetic: 1.9, refreshing: 2.1, sadness: 3.4}
ボロい: {strong: 1.9, refreshing: 1.7, bright: 2.3, complex: 3.6, stability: 2}
寂れる: {sadness: 4, energetic: 1.4, bright: 2.2}
使い込む: {warm: 3.6, bright: 2.5, stability: 3.8}
ひび割れる: {soft: 1.7, complex: 3.9, stability: 1.9}
汚れる: {refreshing: 1.4, bright: 2.1, complex: 3.6}

# Taste and smell
甘い: {soft: 4.4, warm: 3.9, strong: 2.3, bright: 3.7, delight: 3.9}
苦い: {bright: 2, soft: 2.1, strong: 3.7, light: 2.2, delight: 1.7}
辛い: {reading: からい, strong: 4.4, warm: 4.3, soft: 1.8, energetic: 4}
酸っぱい: {soft: 2.1, bright: 3.9, strong: 3.7, energetic: 3.6, refreshing: 3.7}
渋い: {bright: 2, energetic: 1.9, light: 2.1, soft: 2.4, strong: 3.4, stability: 3.8}
しょっぱい: {strong: 3.7, soft: 2.3, vague: 2.2}
塩辛い: {strong: 4, soft: 2, vague: 2.1}
甘酸っぱい: {bright: 3.9, refreshing: 4, soft: 3.7, light: 3.8, delight: 3.6}
甘ったるい: {soft: 4.4, light: 2.1, warm: 3.9, refreshing: 1.3, energetic: 2.1}
ほろ苦い: {sadness: 3.6, bright: 2.4, strong: 2.5, energetic: 2.2}
おいしい: {delight: 4.3, warm: 3.8, bright: 3.8, soft: 3.7}
まずい: {delight: 1.4, bright: 2.2, refreshing: 1.7}
香ばしい: {warm: 4.1, soft: 2.5, strong: 3.4, delight: 3.7}
芳しい: {soft: 3.9, bright: 3.8, refreshing: 3.9, delight: 3.8}
臭い: {reading: くさい, refreshing: 1.2, strong: 3.9, light: 2.2, bright: 2.2}
生臭い: {refreshing: 1.2, bright: 2.1, light: 2.3, eerie: 3.7}
脂っこい: {light: 1.5, strong: 3.9, refreshing: 1.2, warm: 3.7}
くどい: {light: 1.8, strong: 4, complex: 3.9, refreshing: 1.3}
しつこい: {strong: 3.9, light: 1.9, refreshing: 1.3, complex: 3.6}
濃厚: {light: 1.5, strong: 4.4, warm: 3.7, refreshing: 1.9}
淡白: {strong: 1.7, light: 4.2, complex: 1.7, energetic: 2}
水っぽい: {strong: 1.5, light: 4, vague: 3.8, warm: 2.3}
マイルド: {soft: 4.5, strong: 2, energetic: 2.2, warm: 3.7}
スパイシー: {strong: 4.1, energetic: 4.1, warm: 4.1, soft: 2}
芳醇: {warm: 3.9, soft: 4, light: 2.2, strong: 3.7, complex: 3.8}
甘美: {soft: 4.5, warm: 3.9, delight: 4.1, energetic: 2.2, vague: 3.6}
青臭い: {refreshing: 2.3, strong: 3.5, soft: 2.4, warm: 2.4}
焦げ臭い: {warm: 4, bright: 2, refreshing: 1.3, soft: 2.2}
かび臭い: {bright: 1.9, refreshing: 1.2, energetic: 1.8, vague: 3.7}
えぐい: {strong: 4.4, soft: 1.7, bright: 2, refreshing: 1.3}
味気ない: {reading: あじけない, strong: 1.8, energetic: 1.7, warm: 2.1, complex: 1.7, delight: 1.6}
物足りない: {reading: ものたりない, strong: 1.7, light: 3.9, energetic: 2.2, complex: 2.2}

# Movement and energy
速い: {energetic: 4.8, light: 3.9, strong: 3.6, soft: 2.5}
遅い: {energetic: 1.3, light: 2.1, strong: 2.5}
激しい: {strong: 4.8, energetic: 4.8, soft: 1.6, stability: 1.4}
静か: {energetic: 1.2, strong: 1.7, stability: 4.4, soft: 3.7}
穏やか: {stability: 4.8, energetic: 1.6, soft: 4.4, strong: 1.9, warm: 3.8}
賑やか: {energetic: 4.7, complex: 4.1, bright: 4.3, delight: 4.4, strong: 3.7}
弾む: {energetic: 4.5, light: 4.3, delight: 4.4, soft: 3.7, bright: 4}
震える: {stability: 1.5, strong: 2, energetic: 3.4, terror: 3.9, complex: 3.6}
忙しい: {energetic: 4.6, complex: 4.1, stability: 1.6}
眠い: {energetic: 1.2, vague: 4.3, strong: 1.6, soft: 4}
力強い: {strong: 4.8, energetic: 4.1, light: 1.8, soft: 2}
迫力: {strong: 4.8, energetic: 4.2, light: 1.6, soft: 2.1}
弱々しい: {strong: 1.2, energetic: 1.5, light: 3.9, soft: 3.7}
素早い: {energetic: 4.7, light: 4.3, vague: 2, soft: 2.5}
すばしっこい: {energetic: 4.8, light: 4.6, strong: 2.5}
俊敏: {energetic: 4.7, light: 4.2, vague: 1.7, soft: 2.2, strong: 3.5}
スピーディー: {energetic: 4.7, light: 4.1, refreshing: 3.8}
疾走感: {energetic: 4.8, strong: 4, light: 3.9, refreshing: 4.2}
スピード感: {energetic: 4.8, strong: 3.8, light: 3.8}
緩慢: {energetic: 1.2, strong: 2, vague: 3.7, soft: 3.7}
緩やか: {energetic: 1.7, soft: 4.3, strong: 2, stability: 4.2}
ゆるい: {soft: 4.4, strong: 1.7, energetic: 1.8, vague: 3.9, stability: 3.7}
スロー: {energetic: 1.4, soft: 3.7, stability: 3.8, strong: 2.4}
活発: {energetic: 4.8, bright: 4.1, strong: 3.9, light: 3.7}
活動的: {energetic: 4.8, strong: 3.9, bright: 3.9}
活気: {energetic: 4.8, bright: 4.2, strong: 3.9, warm: 3.8, delight: 4}
快活: {energetic: 4.6, bright: 4.5, delight: 4.4, light: 3.9, refreshing: 4}
溌剌: {energetic: 4.8, bright: 4.4, refreshing: 4.4, strong: 3.8, delight: 4.2}
エネルギッシュ: {energetic: 4.8, strong: 4.5, warm: 4, bright: 3.9}
アクティブ: {energetic: 4.7, bright: 3.8, strong: 3.7, light: 3.6}
ダイナミック: {energetic: 4.7, strong: 4.6, complex: 3.6, light: 2.4}
躍動感: {energetic: 4.8, strong: 4.1, bright: 3.9, delight: 3.9}
動的: {energetic: 4.4, stability: 2.2, strong: 3.5}
静的: {energetic: 1.2, stability: 4.4, strong: 2.4}
リズミカル: {energetic: 4.3, light: 4, delight: 4.1, vague: 2.1}
勢い: {energetic: 4.7, strong: 4.4, soft: 2.3}
威勢: {energetic: 4.6, strong: 4.5, bright: 3.8, soft: 2.2}
跳ねる: {energetic: 4.6, light: 4.5, delight: 3.9}
踊る: {energetic: 4.5, delight: 4.3, light: 4, soft: 3.6}
弾ける: {reading: はじける, energetic: 4.8, bright: 4.3, light: 4.1, delight: 4.3, strong: 3.8}
暴れる: {energetic: 4.8, strong: 4.6, stability: 1.2, soft: 1.6, anger: 4.1}
揺れる: {stability: 1.9, soft: 3.9, vague: 3.6, strong: 2.4}
揺らぐ: {stability: 1.7, vague: 4.1, soft: 3.9, strong: 2}
漂う: {vague: 4.2, light: 4.4, soft: 4.2, energetic: 1.7, strong: 1.8}
浮遊感: {light: 4.8, vague: 4.3, soft: 4.2, strong: 1.9, energetic: 2.1}
慌ただしい: {energetic: 4.6, stability: 1.4, complex: 4.1, soft: 2.3}
せわしない: {energetic: 4.5, stability: 1.5, complex: 4, light: 3.7}
目まぐるしい: {energetic: 4.8, complex: 4.5, stability: 1.3}
騒々しい: {energetic: 4.6, strong: 4.2, complex: 4.3, stability: 1.5, soft: 2}
静寂: {energetic: 1.2, strong: 1.7, stability: 4.4, complex: 1.4, warm: 2.4}
静けさ: {energetic: 1.2, strong: 1.7, stability: 4.5, complex: 1.6}
静謐: {energetic: 1.2, stability: 4.7, strong: 2, warm: 2.4, complex: 1.8}
物静か: {energetic: 1.3, strong: 1.8, soft: 3.9, stability: 4.3}
ひそやか: {strong: 1.3, energetic: 1.3, vague: 3.8, soft: 3.9}
のどか: {stability: 4.8, energetic: 1.3, warm: 4.1, soft: 4.3, bright: 3.9, strong: 1.8}
だるい: {energetic: 1.2, light: 1.8, strong: 1.8, vague: 3.9, refreshing: 1.5}
気だるい: {energetic: 1.2, vague: 4.1, strong: 1.8, soft: 3.8, light: 2.3}
眠たい: {energetic: 1.2, vague: 4.4, strong: 1.5, soft: 4.1}
疲れる: {energetic: 1.2, strong: 1.7, light: 2, bright: 2.2, refreshing: 1.6}
しんどい: {energetic: 1.5, light: 1.7, bright: 2, sadness: 3.7, strong: 2.3}
無気力: {energetic: 1.2, strong: 1.2, vague: 3.8, bright: 2.2}
退屈: {energetic: 1.3, complex: 1.7, strong: 2, delight: 1.5}
つまらない: {reading: つまらない, energetic: 1.6, delight: 1.2, strong: 2.1, complex: 1.9, bright: 2.4}
ぎこちない: {soft: 1.7, stability: 1.9, energetic: 2.3, strong: 2.3}
たどたどしい: {stability: 1.9, strong: 1.8, energetic: 2.1, vague: 3.6}
危なっかしい: {stability: 1.2, strong: 2.2, terror: 3.6, energetic: 3.5}
そそっかしい: {energetic: 4.1, stability: 1.6, light: 4}
気ぜわしい: {energetic: 4.2, stability: 1.5, complex: 3.8}
まどろっこしい: {energetic: 1.7, complex: 3.8, vague: 3.7, anger: 3.5}
かったるい: {energetic: 1.3, light: 1.9, strong: 1.9, vague: 3.7}
眠気: {energetic: 1.2, vague: 4.3, strong: 1.7, soft: 3.9}
スムーズ: {soft: 4.5, complex: 1.7, light: 3.8, stability: 4}
軽妙: {light: 4.6, energetic: 3.9, delight: 4.1, bright: 3.9}
機敏: {energetic: 4.5, light: 4.2, soft: 2.5, vague: 1.9}
敏捷: {energetic: 4.6, light: 4.4, strong: 3.2, soft: 2.7}
迅速: {energetic: 4.6, light: 3.8, vague: 2, strong: 3.4}
急激: {energetic: 4.6, strong: 4.2, soft: 1.8, stability: 1.7}
性急: {energetic: 4.4, stability: 1.8, soft: 2.3, strong: 3.3}
悠長: {energetic: 1.4, soft: 3.9, stability: 4, strong: 2.3}
躍動的: {energetic: 4.7, strong: 4, bright: 4, light: 3.6}
円滑: {soft: 4.4, stability: 4.1, complex: 1.9, energetic: 3.2}
閑静: {energetic: 1.4, stability: 4.4, strong: 1.9, refreshing: 3.6}
静粛: {energetic: 1.3, soft: 2.4, stability: 3.9, light: 2.4}
閑散: {energetic: 1.4, sadness: 3.6, complex: 1.6, warm: 2.2, strong: 1.8}
切れ味: {soft: 1.5, vague: 1.4, energetic: 4, refreshing: 3.8}
歯ごたえ: {soft: 1.9, strong: 3.8, vague: 2}
手応え: {strong: 4, vague: 1.9, light: 2.4, also: [手ごたえ]}
打撃感: {strong: 4.4, soft: 1.7, energetic: 4.2, vague: 1.8}
爽快感: {refreshing: 4.7, energetic: 4.1, bright: 4.2, delight: 4.1}
臨場感: {strong: 3.9, vague: 1.9, complex: 3.7}
躍動: {energetic: 4.6, strong: 3.9, delight: 3.8}
ノリがいい: {energetic: 4.4, delight: 4.3, light: 3.9, also: [ノリのいい]}
小気味いい: {refreshing: 4.2, light: 4.1, energetic: 3.9, vague: 1.7, also: [小気味よい]}
せかす: {energetic: 4.3, stability: 1.7, terror: 3.5, also: [急かす, 焦らせる]}
緊急: {energetic: 4.4, strong: 4.2, stability: 1.6, terror: 3.8, also: [緊急感]}
忙しない: {energetic: 4.3, stability: 1.9, complex: 3.8}
のろい: {energetic: 1.5, light: 2.2, also: [とろい]}
もたつく: {energetic: 1.9, stability: 2.2, light: 2.3}
脱力: {strong: 1.4, energetic: 1.5, soft: 4, delight: 3.4, also: [脱力感, 気が抜ける, 気の抜けた]}
荒ぶる: {strong: 4.6, energetic: 4.6, anger: 4, stability: 1.6}
うごめく: {eerie: 4.2, complex: 4, energetic: 3.4, refreshing: 1.7, also: [蠢く]}
のたうつ: {energetic: 4.1, stability: 1.5, eerie: 3.7, strong: 3.8}
スポーティ: {energetic: 4.4, refreshing: 4, bright: 3.8, strong: 3.7, also: [スポーティー]}
アグレッシブ: {strong: 4.5, energetic: 4.6, soft: 1.7, anger: 3.7}

# Qualities of sound
うるさい: {strong: 4.6, energetic: 4.5, complex: 4, soft: 1.9, anger: 3.7}
甲高い: {light: 4.7, soft: 1.5, bright: 4.3, strong: 4, energetic: 4.1}
重低音: {light: 1.2, strong: 4.7, bright: 1.6}
こもる: {vague: 4.4, bright: 1.8, soft: 3.8, light: 2.2, refreshing: 1.5}
歪む: {complex: 4.1, soft: 1.8, strong: 3.8, stability: 1.6, eerie: 3.8}
耳障り: {soft: 1.3, strong: 4.1, complex: 3.8, delight: 1.3, refreshing: 1.3}
やかましい: {strong: 4.5, energetic: 4.6, complex: 4.1, soft: 1.8, anger: 3.8}
騒がしい: {energetic: 4.6, strong: 4, complex: 4.3, stability: 1.7}
けたたましい: {strong: 4.7, energetic: 4.7, soft: 1.2, light: 3.8, stability: 1.4}
ノイジー: {complex: 4.4, soft: 1.7, strong: 3.9, vague: 3.7, refreshing: 1.6}
高音: {light: 4.6, bright: 4.1}
低音: {light: 1.4, bright: 2}
野太い: {light: 1.2, strong: 4.4, bright: 2.2, soft: 2.5}
ハスキー: {soft: 2.3, vague: 3.7, bright: 2.4, strong: 2.6}
かすれる: {vague: 4, strong: 1.7, soft: 2.4, light: 3.8}
しわがれる: {soft: 1.9, bright: 2.2, vague: 3.6, energetic: 2.1}
くぐもる: {vague: 4.5, bright: 1.8, soft: 3.8, strong: 2.1, light: 2.2}
響く: {strong: 3.8, vague: 3.5, soft: 3.4, light: 2.6}
轟く: {strong: 4.8, light: 1.3, energetic: 4.1, soft: 2.1}
唸る: {light: 1.7, strong: 4, bright: 2, anger: 3.7}
軋む: {soft: 1.4, stability: 1.8, eerie: 3.8, complex: 3.7}
つんざく: {strong: 4.8, soft: 1.2, energetic: 4.5, light: 4, terror: 3.8}
ささやく: {strong: 1.2, soft: 4.3, light: 4.4, energetic: 1.6, vague: 3.8}
爆音: {strong: 4.8, energetic: 4.7, light: 1.5, soft: 1.5}
轟音: {strong: 4.8, light: 1.2, energetic: 4.3, soft: 1.8}
金属的: {soft: 1.2, warm: 1.5, bright: 3.8, vague: 1.7}
電子的: {warm: 1.8, soft: 2, vague: 1.8, bright: 3.7}
不協和: {stability: 1.2, complex: 4.3, eerie: 4.1, soft: 1.8}
メロディアス: {soft: 4.1, delight: 3.9, bright: 3.7, complex: 3.5}
朗々: {strong: 4.1, bright: 4, vague: 1.7, refreshing: 3.8}
高らか: {bright: 4.4, strong: 4.1, energetic: 4.1, delight: 4.1, light: 3.8}
遠い: {vague: 4.2, strong: 1.8, bright: 2.4, energetic: 2.3, also: [遠く]}
間近: {vague: 1.6, strong: 3.9, bright: 3.5, also: [至近距離, 近くで, 近距離, 耳元]}
生音: {warm: 3.8, complex: 3.5, vague: 2.4}
機械っぽい: {warm: 1.6, soft: 1.8, complex: 3.6}
音割れ: {strong: 4.4, soft: 1.5, refreshing: 1.7, complex: 3.7}
耳に痛い: {strong: 4.4, soft: 1.3, bright: 4.2, anger: 3.7, also: [耳が痛い, 耳に刺さる, 耳につく]}
普通: {strong: 2.4, complex: 2.4, eerie: 2, stability: 3.8, also: [ふつう]}
耳に優しい: {soft: 4.4, strong: 1.9, stability: 4.1}
腹に響く: {light: 1.3, strong: 4.5, bright: 2}
抜けがいい: {refreshing: 4.2, vague: 1.6, bright: 4.1, also: [抜けのいい]}
途切れ途切れ: {stability: 1.7, complex: 3.6, strong: 2.2}
キャッチー: {bright: 4.2, delight: 4.1, energetic: 4, vague: 1.9}
ローファイ: {vague: 3.9, warm: 3.7, bright: 2.4, soft: 3.5}

# Character and manner
優しい: {soft: 4.7, warm: 4.3, strong: 1.9, energetic: 2.3, stability: 4.3}
易しい: {complex: 1.4, soft: 3.8, light: 3.9, strong: 2.2}
難しい: {complex: 4.6, soft: 2, light: 2.2}
かわいい: {soft: 4.4, bright: 4.2, light: 4.1, strong: 1.9, warm: 3.9, delight: 4.2}
かっこいい: {strong: 4.1, soft: 2, energetic: 3.8, vague: 1.8, warm: 2.4}
美しい: {bright: 4.1, soft: 3.8, vague: 2.2, refreshing: 3.9, energetic: 2.6}
綺麗: {bright: 4.3, refreshing: 4.2, vague: 1.8, complex: 2.4, light: 3.7}
汚い: {bright: 1.8, complex: 3.9, vague: 3.7, refreshing: 1.2, delight: 1.5}
上品: {reading: じょうひん, soft: 3.9, energetic: 2, strong: 2.3, bright: 3.7, stability: 4.1}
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
儚い: {strong: 1.2, light: 4.5, vague: 4.2, sadness: 4, energetic: 1.6, soft: 4}
あどけない: {soft: 4.4, strong: 1.7, bright: 4.1, complex: 1.8, warm: 3.9, light: 4.1}
優雅: {soft: 4.2, energetic: 2.1, bright: 3.8, stability: 4.2, light: 3.7}
優美: {soft: 4.4, strong: 2.2, bright: 3.8, energetic: 2.1, stability: 4}
エレガント: {soft: 3.9, energetic: 2.2, bright: 3.7, stability: 4, light: 3.7, strong: 2.5}
気品: {stability: 4.1, energetic: 2, bright: 3.8, warm: 2.6}
高級感: {light: 2.2, stability: 4.1, bright: 3.6, energetic: 2.2, strong: 3.5}
華やか: {bright: 4.7, energetic: 4.1, complex: 4, delight: 4.3, strong: 3.7}
華麗: {bright: 4.5, complex: 4.2, energetic: 3.9, strong: 3.7, light: 3.6}
ゴージャス: {bright: 4.5, complex: 4.4, strong: 4.4, light: 2.1}
贅沢: {complex: 3.9, strong: 3.7, bright: 3.9, light: 2.3, delight: 3.8}
下品: {reading: げひん, strong: 3.8, energetic: 3.8, soft: 2.3, refreshing: 1.4, complex: 3.6}
安っぽい: {light: 4.3, strong: 2, complex: 2.2, bright: 3.5}
けばけばしい: {strong: 4.4, complex: 4.4, energetic: 4.2, bright: 4.1, refreshing: 1.3}
毒々しい: {strong: 4.4, eerie: 4.2, bright: 2.3, soft: 2.1, refreshing: 1.2}
可憐: {strong: 1.5, soft: 4.3, light: 4.4, bright: 4.1}
愛らしい: {soft: 4.5, warm: 4.1, bright: 4.1, strong: 1.8, delight: 4.2}
キュート: {bright: 4.3, soft: 4.1, light: 4.2, delight: 4.2, energetic: 3.8, strong: 2.1}
麗しい: {bright: 4.1, soft: 4.1, energetic: 2.2, refreshing: 3.8}
醜い: {bright: 1.8, soft: 2.2, complex: 3.7, delight: 1.3, eerie: 3.8}
清らか: {refreshing: 4.8, bright: 4.3, light: 4.1, strong: 2.1, energetic: 1.9, warm: 2.4}
清潔: {refreshing: 4.6, bright: 4.3, complex: 1.8, vague: 1.9, warm: 2.5}
清楚: {refreshing: 4.3, strong: 1.9, energetic: 1.9, bright: 4.1, soft: 3.9, complex: 1.9}
純粋: {complex: 1.4, bright: 4.2, refreshing: 4.3, vague: 2, soft: 3.7}
ピュア: {bright: 4.3, refreshing: 4.4, complex: 1.5, soft: 3.9, strong: 2.1}
無邪気: {bright: 4.4, energetic: 4.1, delight: 4.4, soft: 4, complex: 1.7, light: 4.1}
幼い: {strong: 1.6, soft: 4.2, light: 4.2, complex: 1.8}
子供っぽい: {light: 4.1, energetic: 3.9, bright: 4, complex: 2, strong: 2.1, delight: 3.8, also: [子どもっぽい]}
大人っぽい: {energetic: 2, bright: 2.4, stability: 4.1, light: 2.5}
おとなしい: {energetic: 1.4, strong: 1.7, soft: 3.9, stability: 4}
若々しい: {energetic: 4.4, bright: 4.3, refreshing: 4.4, strong: 3.6}
初々しい: {refreshing: 4.2, bright: 4.1, strong: 1.9, soft: 3.9, light: 4}
男らしい: {strong: 4.5, soft: 1.8, light: 2, energetic: 3.7}
女らしい: {soft: 4.3, strong: 2.1, warm: 3.7, energetic: 2.4}
色っぽい: {soft: 4.1, warm: 3.9, bright: 2.5, energetic: 2.5, vague: 3.5}
セクシー: {warm: 3.9, soft: 3.8, strong: 3.6, bright: 2.6}
妖艶: {bright: 2.2, soft: 3.9, eerie: 3.7, strong: 3.6, vague: 3.7}
凛々しい: {strong: 4.1, soft: 1.9, vague: 1.5, refreshing: 4, energetic: 3.4}
勇ましい: {strong: 4.6, energetic: 4.5, soft: 1.9, bright: 3.8}
勇敢: {strong: 4.6, energetic: 4.2, soft: 2.1, bright: 3.7}
頼もしい: {strong: 4.4, stability: 4.4, light: 2.2, warm: 3.7}
堂々: {strong: 4.5, stability: 4.4, light: 1.9, vague: 1.8}
威厳: {strong: 4.4, light: 1.5, soft: 1.8, energetic: 2, stability: 4.2}
厳か: {light: 1.7, energetic: 1.4, stability: 4.3, strong: 3.8, soft: 2.2, bright: 2.5}
荘厳: {light: 1.4, strong: 4.3, energetic: 1.8, complex: 3.8, stability: 4.1}
厳格: {soft: 1.2, strong: 4.2, warm: 2, vague: 1.6, energetic: 2.3}
真面目: {soft: 1.9, stability: 4.2, energetic: 2.2, complex: 2.3, vague: 2}
堅苦しい: {soft: 1.2, light: 2, energetic: 1.9, refreshing: 1.8}
頑固: {soft: 1.2, strong: 4.3, light: 1.8, energetic: 2.4}
深刻: {light: 1.3, bright: 1.6, sadness: 3.8, soft: 2, energetic: 2}
シリアス: {bright: 2, light: 1.9, soft: 2, energetic: 2.3, warm: 2.3}
冷静: {warm: 1.7, stability: 4.5, energetic: 1.6, vague: 1.9, soft: 2.3}
冷酷: {warm: 1.2, soft: 1.2, strong: 4.1, bright: 1.8, terror: 3.9}
残酷: {warm: 1.4, strong: 4.4, bright: 1.4, soft: 1.4, terror: 4.3}
そっけない: {warm: 1.8, complex: 1.8, soft: 2.2, energetic: 2}
よそよそしい: {warm: 1.7, soft: 2.1, energetic: 2.1}
温厚: {warm: 4.3, soft: 4.5, stability: 4.5, energetic: 1.8, strong: 2.2}
温和: {soft: 4.5, warm: 4.2, stability: 4.5, energetic: 1.8, strong: 1.9}
柔和: {soft: 4.8, warm: 4, strong: 1.8, energetic: 1.9, stability: 4.3}
おおらか: {soft: 4.3, stability: 4.4, warm: 4, energetic: 2.3, bright: 3.8}
親しみやすい: {reading: したしみやすい, warm: 4.2, soft: 4.2, bright: 3.9, delight: 3.8}
人懐っこい: {reading: ひとなつっこい, warm: 4.3, soft: 4.2, bright: 4.1, energetic: 3.8, delight: 4}
情熱的: {warm: 4.8, energetic: 4.6, strong: 4.5}
熱血: {warm: 4.8, energetic: 4.8, strong: 4.6}
気軽: {light: 4.5, soft: 3.8, bright: 3.8, stability: 3.7}
のんき: {energetic: 1.8, soft: 4.2, light: 4, stability: 4.1, bright: 3.8, strong: 2}
コミカル: {delight: 4.5, light: 4.4, energetic: 4.2, bright: 4.2}
ユーモラス: {delight: 4.4, soft: 3.9, bright: 4, light: 3.9, warm: 3.7}
滑稽: {delight: 4.1, light: 4.1, energetic: 3.8, stability: 2.4}
おどける: {delight: 4.3, light: 4.3, energetic: 4.1, bright: 4}
間抜け: {strong: 1.8, light: 3.9, soft: 3.9, vague: 3.7, delight: 3.6}
やんちゃ: {energetic: 4.7, delight: 4.1, bright: 4, strong: 3.6, stability: 2.1}
知的: {warm: 2.1, vague: 1.8, energetic: 2.2, soft: 2.3, complex: 3.6}
おしゃれ: {bright: 3.8, light: 3.8, refreshing: 3.7, complex: 3.4, delight: 3.6}
スタイリッシュ: {vague: 1.7, soft: 2.2, warm: 2.2, light: 3.7, complex: 2.3}
洗練: {vague: 1.8, complex: 2.1, warm: 2.4, light: 3.7, refreshing: 3.8}
スマート: {light: 4.1, complex: 2, vague: 1.9, warm: 2.4}
ダサい: {vague: 3.5, light: 2.4, refreshing: 2, energetic: 2.4, bright: 2.6}
野暮ったい: {light: 2.1, vague: 3.7, energetic: 2.1, refreshing: 1.9}
平凡: {complex: 1.9, strong: 2.1, energetic: 2.2, stability: 3.9}
奇抜: {complex: 4.1, energetic: 4.1, strong: 4, stability: 1.8}
斬新: {vague: 1.9, energetic: 3.9, bright: 3.9, strong: 3.7, refreshing: 3.9}
新鮮: {refreshing: 4.7, bright: 4.2, energetic: 3.7, vague: 2}
フレッシュ: {refreshing: 4.8, bright: 4.4, energetic: 4, light: 4}
古臭い: {reading: ふるくさい, bright: 2.1, energetic: 1.8, refreshing: 1.4, light: 2.3}
古めかしい: {bright: 2.2, energetic: 1.8, light: 2.2, soft: 2.5}
健やか: {refreshing: 4.2, bright: 4.1, energetic: 3.8, stability: 4.1, warm: 3.7}
病的: {eerie: 4.2, bright: 1.8, strong: 2, stability: 1.5, warm: 2.1}
荒む: {bright: 1.7, soft: 1.7, warm: 1.9, sadness: 3.8, stability: 1.9}
みすぼらしい: {strong: 1.5, bright: 2, energetic: 1.7, sadness: 3.8}
かわいらしい: {soft: 4.5, bright: 4.1, light: 4.2, strong: 1.7, warm: 4, delight: 4.1}
愛くるしい: {soft: 4.6, warm: 4.2, bright: 4.2, strong: 1.8, delight: 4.4}
いじらしい: {strong: 1.7, soft: 4.2, warm: 3.9, sadness: 3.5}
しおらしい: {strong: 1.6, energetic: 1.7, soft: 4.1}
奥ゆかしい: {strong: 1.9, energetic: 1.7, soft: 4.1, stability: 4.2}
慎ましい: {strong: 1.8, energetic: 1.7, complex: 2, stability: 4.1, soft: 3.7}
たおやか: {soft: 4.7, strong: 1.8, energetic: 1.9, light: 3.9}
淑やか: {soft: 4.3, energetic: 1.6, strong: 1.9, stability: 4.3}
なまめかしい: {soft: 4.2, warm: 3.9, vague: 3.7, bright: 2.5}
気高い: {bright: 4, strong: 3.8, stability: 4.2, soft: 2.4, energetic: 2.2}
尊い: {bright: 4.3, warm: 3.9, stability: 4, energetic: 2.2}
華々しい: {bright: 4.7, energetic: 4.3, strong: 4.2, complex: 3.9, delight: 4.3}
素晴らしい: {delight: 4.5, bright: 4.4, strong: 3.8, energetic: 3.7}
潔い: {vague: 1.3, refreshing: 4.3, strong: 3.9, complex: 1.7, soft: 2.2}
賢い: {vague: 1.8, warm: 2.3, soft: 2.4, stability: 3.8}
情け深い: {warm: 4.5, soft: 4.5, stability: 4.1, energetic: 2.1}
気難しい: {soft: 1.6, bright: 2.2, warm: 2.2, anger: 3.6}
理屈っぽい: {soft: 1.8, complex: 4.1, warm: 2.1}
とっつきにくい: {reading: とっつきにくい, soft: 1.8, warm: 2, bright: 2.3}
ふてぶてしい: {strong: 4.2, light: 1.8, soft: 2.1, anger: 3.5}
図々しい: {strong: 4.1, light: 2, energetic: 3.6, refreshing: 1.7}
厚かましい: {strong: 4, light: 1.9, energetic: 3.7, refreshing: 1.5}
馴れ馴れしい: {warm: 3.8, energetic: 3.8, soft: 3.7, refreshing: 1.9}
軽々しい: {light: 4.6, strong: 2.1, energetic: 3.6, stability: 2.2}
チャラい: {light: 4.7, energetic: 4.2, bright: 4.1, delight: 3.8}
ばかばかしい: {light: 4.1, delight: 3.6, energetic: 3.6, stability: 2.3}
くだらない: {reading: くだらない, light: 4, strong: 2.1, complex: 2.1, delight: 2.1}
ずるい: {bright: 2.2, vague: 3.6, warm: 2.3, refreshing: 1.8}
腹黒い: {bright: 1.3, eerie: 3.7, warm: 2.1, light: 2.2}
胡散臭い: {vague: 4, eerie: 3.9, bright: 2.2, refreshing: 1.7}
疑わしい: {vague: 4.1, stability: 2, bright: 2.4}
紛らわしい: {vague: 4.4, complex: 3.9, stability: 2.2}
わざとらしい: {strong: 3.6, soft: 2.4, energetic: 3.6, refreshing: 1.9}
白々しい: {warm: 1.9, light: 3.7, strong: 2.3}
つれない: {warm: 1.7, soft: 2.2, energetic: 2.1, sadness: 3.5}
むごい: {strong: 4.3, bright: 1.3, warm: 1.5, sadness: 4.1, terror: 4.1}
ひどい: {strong: 4.1, bright: 1.9, soft: 2, delight: 1.3}
卑しい: {bright: 1.9, refreshing: 1.4, strong: 2.4, delight: 1.6}
浅ましい: {bright: 2, refreshing: 1.4, delight: 1.4, sadness: 3.5}
見苦しい: {complex: 3.7, bright: 2.2, refreshing: 1.4, delight: 1.4}
みっともない: {strong: 2.2, bright: 2.3, refreshing: 1.7, delight: 1.7}
むさ苦しい: {light: 1.9, warm: 3.9, refreshing: 1.2, bright: 2.2}
薄汚い: {bright: 2, vague: 3.8, refreshing: 1.2, complex: 3.6}
貧しい: {strong: 1.7, bright: 2.1, energetic: 1.9, sadness: 3.8, warm: 2.3}
乏しい: {strong: 1.6, light: 3.9, energetic: 2, complex: 2.1}
豊か: {warm: 3.9, soft: 3.9, strong: 3.7, complex: 3.7, stability: 4.1}
しょぼい: {strong: 1.3, energetic: 1.8, light: 3.9, bright: 2.4}
泥臭い: {light: 2, bright: 2.2, warm: 3.7, strong: 3.7, refreshing: 1.7}
田舎っぽい: {warm: 3.9, energetic: 2.1, complex: 2.1, stability: 3.9}
真新しい: {bright: 4.3, refreshing: 4.4, vague: 1.7}
目新しい: {bright: 3.9, energetic: 3.7, refreshing: 3.8, vague: 2.2}
いかめしい: {soft: 1.2, strong: 4.4, light: 1.6, bright: 2.2}
積極的: {energetic: 4.5, strong: 4, bright: 4, warm: 3.7}
消極的: {energetic: 1.6, strong: 1.7, bright: 2.3, soft: 3.4}
楽観的: {bright: 4.4, light: 4.2, delight: 4, stability: 3.9, soft: 3.8}
楽天的: {bright: 4.5, delight: 4.2, light: 4.3, warm: 3.9, energetic: 3.6}
悲観的: {bright: 1.6, sadness: 4.1, energetic: 1.8, strong: 2, light: 2}
社交的: {energetic: 4.2, bright: 4.3, warm: 4.1, soft: 3.6}
内向的: {energetic: 1.7, strong: 2, bright: 2.3, soft: 3.5}
外向的: {energetic: 4.3, bright: 4.2, strong: 3.6, warm: 3.7}
友好的: {warm: 4.3, soft: 4.1, bright: 3.9, stability: 4}
好戦的: {strong: 4.4, energetic: 4.4, anger: 4, soft: 1.5}
挑発的: {strong: 4.1, energetic: 4.1, soft: 1.8, anger: 3.6, warm: 3.6}
反抗的: {anger: 3.9, strong: 3.9, soft: 1.7, energetic: 3.8}
高圧的: {strong: 4.5, soft: 1.5, light: 1.8, warm: 2, anger: 3.7}
感情的: {energetic: 4.2, warm: 4.1, stability: 1.7, strong: 3.8}
理性的: {warm: 2.1, stability: 4.3, energetic: 2.1, vague: 1.8, soft: 2.4}
理知的: {warm: 2.2, vague: 1.6, soft: 2.3, energetic: 2.2, stability: 4}
衝動的: {energetic: 4.6, stability: 1.4, strong: 3.9, soft: 2.2}
精力的: {energetic: 4.7, strong: 4.4, warm: 3.9}
意欲的: {energetic: 4.3, strong: 3.8, bright: 3.9, warm: 3.8}
献身的: {warm: 4.4, soft: 4, stability: 3.9, strong: 3.1}
保守的: {soft: 2.1, energetic: 1.8, stability: 4, light: 2.3}
閉鎖的: {bright: 1.8, light: 2, energetic: 1.7, warm: 2.1, soft: 2.2}
禁欲的: {complex: 1.6, soft: 1.8, warm: 2, energetic: 1.9, strong: 3.5}
紳士的: {stability: 4.2, soft: 3.7, energetic: 2.2, warm: 3.6, strong: 3.1}
絶望的: {sadness: 4.7, bright: 1.2, light: 1.5, energetic: 1.6, terror: 3.6}
感動的: {delight: 4.1, warm: 4.2, strong: 3.8, bright: 3.9}
熱狂的: {energetic: 4.8, warm: 4.6, strong: 4.4, delight: 4}
素直: {complex: 1.7, soft: 4.1, bright: 3.8, strong: 2.4}
誠実: {stability: 4.3, warm: 3.8, complex: 2, strong: 3.2, energetic: 2.4}
謙虚: {strong: 1.9, soft: 3.9, energetic: 2.1, stability: 3.9}
寛大: {soft: 4.2, warm: 4.2, stability: 4.3, strong: 3.3}
寛容: {soft: 4.3, warm: 4, stability: 4.2, energetic: 2.2}
親切: {warm: 4.4, soft: 4.3, bright: 3.8, strong: 2.5}
慎重: {energetic: 1.8, stability: 3.9, light: 2.4, strong: 2.7}
従順: {soft: 4.2, strong: 1.7, energetic: 2, stability: 3.8}
純真: {bright: 4.3, complex: 1.5, soft: 4, light: 4, strong: 2.2}
純朴: {complex: 1.6, warm: 3.9, soft: 3.8, energetic: 2.3, strong: 2.4}
率直: {vague: 1.5, complex: 1.8, strong: 3.6, soft: 2.6}
実直: {stability: 4.2, soft: 2.2, complex: 1.9, strong: 3.4, energetic: 2.3}
寡黙: {energetic: 1.5, light: 2.3, strong: 3.1, soft: 2.5, bright: 2.4}
無口: {energetic: 1.6, bright: 2.4, strong: 2.4, warm: 2.5}
饒舌: {reading: じょうぜつ, energetic: 4.3, complex: 3.8, light: 3.8, bright: 3.6}
内気: {strong: 1.6, energetic: 1.8, soft: 3.8, bright: 2.5}
気弱: {strong: 1.3, energetic: 2, soft: 3.8, stability: 2.1}
強気: {strong: 4.5, energetic: 4, soft: 2, bright: 3.5}
弱気: {strong: 1.4, energetic: 1.8, bright: 2.2, stability: 2}
勝ち気: {strong: 4.2, energetic: 4.2, soft: 2, warm: 3.6}
強情: {reading: ごうじょう, soft: 1.4, strong: 4.1, light: 2.1, energetic: 2.9}
強引: {strong: 4.5, energetic: 4, soft: 1.8, light: 2.2}
傲慢: {strong: 4.1, soft: 1.8, warm: 2, light: 2.3}
横柄: {strong: 3.9, soft: 1.9, warm: 2.1, light: 2.1, anger: 3.4}
尊大: {strong: 4, light: 1.9, soft: 2.1, warm: 2.2, energetic: 2.5}
生意気: {energetic: 3.8, strong: 3.4, soft: 2.2, light: 3.6}
気まぐれ: {stability: 1.6, light: 4.1, energetic: 3.6, vague: 3.6}
わがまま: {strong: 3.7, energetic: 3.8, stability: 2, soft: 2.5}
奔放: {energetic: 4.5, light: 3.9, strong: 3.8, stability: 1.9, bright: 3.9}
天真爛漫: {bright: 4.7, delight: 4.4, energetic: 4.2, soft: 4, light: 4.2}
軽薄: {light: 4.6, strong: 1.9, energetic: 3.6, stability: 2.1}
軽率: {light: 4.2, stability: 1.8, energetic: 3.7, strong: 2.3}
神経質: {soft: 1.9, stability: 1.7, light: 3.7, strong: 2.3, energetic: 3.4}
敏感: {light: 4, energetic: 3.6, strong: 2.1, soft: 2.7}
鈍感: {energetic: 1.7, light: 2, vague: 3.8, soft: 3.3}
冷淡: {warm: 1.4, soft: 2.1, energetic: 1.9, strong: 2.8}
冷徹: {warm: 1.2, soft: 1.5, strong: 4, vague: 1.5, energetic: 2.1}
薄情: {warm: 1.6, light: 3.6, soft: 2.3, bright: 2.3}
無愛想: {reading: ぶあいそう, warm: 1.8, soft: 2, energetic: 2, bright: 2.3}
陰険: {bright: 1.5, warm: 1.8, eerie: 3.7, soft: 2.3, energetic: 2.3}
陰湿: {bright: 1.4, light: 2, energetic: 1.9, eerie: 3.8, warm: 2.2}
狡猾: {bright: 2, complex: 4, warm: 2, soft: 2.4, eerie: 3.4}
意地悪: {reading: いじわる, warm: 1.9, soft: 2, bright: 2.2, strong: 3.4, anger: 3.4}
残忍: {terror: 4.4, warm: 1.4, strong: 4.4, soft: 1.4, bright: 1.4}
野蛮: {strong: 4.4, soft: 1.6, energetic: 4.2, bright: 2.3}
粗暴: {strong: 4.3, soft: 1.5, energetic: 4.2, anger: 3.9}
果敢: {strong: 4.4, energetic: 4.5, soft: 2.1, bright: 3.7}
勇猛: {strong: 4.8, energetic: 4.5, soft: 1.7, warm: 3.9}
剛健: {strong: 4.6, soft: 1.6, light: 1.9, stability: 4.2}
豪放: {strong: 4.4, energetic: 4.2, bright: 3.9, complex: 2.1}
高潔: {bright: 4.1, vague: 1.8, strong: 3.6, warm: 2.5, stability: 4.1}
崇高: {bright: 4.2, strong: 4, energetic: 1.9, stability: 4, light: 2.5}
厳粛: {light: 1.7, soft: 1.8, energetic: 1.5, strong: 3.8, bright: 2.3}
柔弱: {strong: 1.3, soft: 4.3, energetic: 1.9}
怠惰: {energetic: 1.2, strong: 1.8, soft: 3.7, light: 2.3}
未熟: {strong: 1.8, stability: 2.1, light: 3.8, soft: 3.4}
円熟: {soft: 4.2, warm: 4, stability: 4.4, light: 2.3, energetic: 2.2}
律儀: {stability: 4.1, soft: 2.2, vague: 1.9, energetic: 2.5}
気さく: {warm: 4.2, light: 4.1, bright: 4.1, soft: 3.9, energetic: 3.6}
健気: {reading: けなげ, warm: 4, strong: 2.5, soft: 3.8, bright: 3.7, sadness: 3.3}
朴訥: {complex: 1.7, energetic: 1.8, warm: 3.7, soft: 2.8, strong: 2.7}
麗らか: {warm: 4.2, bright: 4.4, soft: 4.3, stability: 4.4, energetic: 2.1}
伸びやか: {soft: 4.1, refreshing: 4.1, light: 4, energetic: 3.4, bright: 3.9}
しめやか: {energetic: 1.4, sadness: 3.9, soft: 3.8, strong: 1.8, bright: 2.2}
したたか: {strong: 4.1, complex: 3.6, stability: 3.8, soft: 2.7, warm: 2.5}
甲斐甲斐しい: {reading: かいがいしい, energetic: 4, warm: 4.1, soft: 3.6, light: 3.6}
空々しい: {reading: そらぞらしい, warm: 1.8, light: 3.8, vague: 3.5, strong: 2.3}
生々しい: {strong: 4, vague: 1.5, warm: 3.6, eerie: 3.5, soft: 3.3}
捗々しい: {reading: はかばかしい, energetic: 3.8, bright: 3.7, strong: 3.3}
由々しい: {reading: ゆゆしい, light: 1.7, strong: 3.9, bright: 2, terror: 3.6, stability: 1.9}
美々しい: {reading: びびしい, bright: 4.5, complex: 4.1, strong: 3.5, energetic: 3.4}
福々しい: {reading: ふくぶくしい, soft: 4.6, warm: 4.3, delight: 4.1, light: 2.4, energetic: 2.3}
憎々しい: {reading: にくにくしい, anger: 4.3, strong: 3.9, soft: 1.8, bright: 1.9, warm: 2.1}
麗々しい: {reading: れいれいしい, bright: 4.2, complex: 4, strong: 3.8, energetic: 3.5}
晴れ晴れしい: {reading: はればれしい, bright: 4.6, refreshing: 4.4, delight: 4.2, light: 4, energetic: 3.5}
賑々しい: {reading: にぎにぎしい, energetic: 4.5, bright: 4.2, complex: 4, delight: 4, strong: 3.5}
角々しい: {reading: かどかどしい, soft: 1.4, strong: 3.6, warm: 2.2, energetic: 3.2}
くどくどしい: {complex: 4.1, light: 2.1, energetic: 2.5, strong: 3.2}
まめまめしい: {energetic: 3.9, warm: 3.8, light: 3.7, strong: 2.7}
おこがましい: {strong: 3.4, soft: 2.4, light: 3.4, energetic: 3.3}
押し付けがましい: {strong: 4, light: 2, soft: 2.2, warm: 3.6, energetic: 3.6}
未練がましい: {sadness: 3.7, strong: 1.9, light: 2.2, energetic: 2.1, bright: 2.3}
晴れがましい: {bright: 4.4, delight: 4, energetic: 3.5, strong: 3.3}
慎ましやか: {strong: 1.8, energetic: 1.9, soft: 4, complex: 2, stability: 4}
あざとい: {complex: 3.6, bright: 3.7, strong: 3.3, soft: 3.4, energetic: 3.5}
あくどい: {strong: 4.2, bright: 2.2, light: 1.9, complex: 3.8, soft: 2.2}
いかがわしい: {bright: 2, vague: 3.9, eerie: 3.7, stability: 2}
さもしい: {bright: 2, strong: 2, warm: 2.2, light: 3.3}
つつがない: {stability: 4.5, energetic: 2.2, soft: 3.7, strong: 2.6}
はしたない: {energetic: 3.6, light: 3.7, soft: 2.6, stability: 2.2}
ひもじい: {strong: 1.6, sadness: 3.8, energetic: 1.7, warm: 2.1}
もの柔らか: {soft: 4.6, warm: 3.9, strong: 1.9, energetic: 2, stability: 4.1}
手厳しい: {soft: 1.4, strong: 4.3, warm: 1.9, energetic: 3.5}
生易しい: {soft: 4, strong: 1.8, light: 3.9, complex: 1.9}
人間臭い: {warm: 4.1, complex: 3.6, soft: 3.5, light: 2.6}
愛想がいい: {warm: 4.2, bright: 4.2, soft: 4, energetic: 3.6, delight: 3.8}
威圧感: {strong: 4.6, light: 1.5, terror: 3.9, soft: 1.7, bright: 2.1, also: [威圧]}
貫禄: {strong: 4.3, stability: 4.3, light: 1.7, energetic: 2.2, also: [風格]}
ラスボス感: {strong: 4.7, terror: 4.1, bright: 1.6, light: 1.4}
格調高い: {stability: 4.3, complex: 3.7, light: 2.2, energetic: 2, also: [格式]}
品がいい: {stability: 4, soft: 3.8, energetic: 2.2, bright: 3.6, also: [品のいい, 品がある, 品のある]}
高級: {complex: 3.6, stability: 4.1, bright: 3.6, energetic: 2.2, soft: 3.5, strong: 3.5, also: [上質, リッチ, ラグジュアリー, プレミアム]}
チープ: {strong: 1.9, light: 4.1, complex: 2.2, also: [安物]}
悪趣味: {complex: 4.1, refreshing: 1.6, strong: 3.9}
おまぬけ: {delight: 3.8, strong: 1.9, soft: 3.7, stability: 2.2, also: [アホっぽい, バカっぽい, おバカ]}
とぼける: {delight: 3.6, strong: 1.9, soft: 3.8, vague: 3.7, also: [すっとぼける]}
ふざける: {delight: 4.1, energetic: 4.1, light: 4.1, stability: 2.1, also: [おちゃらける]}
ひょうきん: {delight: 4.3, energetic: 4.1, light: 4.1, bright: 4}
お茶目: {delight: 4.2, light: 4.1, bright: 4.1, soft: 3.8}
ゆるかわ: {soft: 4.5, delight: 4, energetic: 2.1, strong: 1.8, also: [ゆるかわいい]}
ゆめかわ: {soft: 4.5, bright: 4.3, light: 4.3, vague: 3.7, delight: 4, also: [ゆめかわいい]}
キモかわ: {eerie: 3.7, delight: 3.6, soft: 3.7, also: [キモかわいい]}
愛嬌: {delight: 4.1, warm: 4.1, soft: 4, bright: 3.9}
ガーリー: {soft: 4.3, light: 4, bright: 4, strong: 2.1, also: [乙女チック, フェミニン]}
ボーイッシュ: {energetic: 4, refreshing: 3.9, soft: 2.5, bright: 3.7}
ダンディ: {stability: 4, strong: 3.8, bright: 2.3, energetic: 2.2}
男前: {strong: 4.1, vague: 1.9, refreshing: 3.7, stability: 3.9}
イケてる: {bright: 3.9, energetic: 3.8, refreshing: 3.8, strong: 3.6}
フレンドリー: {warm: 4.3, soft: 4, bright: 4, delight: 3.8, also: [親しげ]}
信頼感: {stability: 4.6, strong: 3.7, vague: 2, warm: 3.5}
清潔感: {refreshing: 4.5, bright: 4.3, complex: 2}
特別感: {bright: 4.1, complex: 3.8, strong: 3.8, delight: 3.9}
手作り感: {warm: 4.2, soft: 3.8, complex: 3.3, also: [ハンドメイド]}
ビジネスライク: {stability: 4.2, warm: 2.2, vague: 1.8, energetic: 2.3}
さりげない: {strong: 1.7, energetic: 2.1, soft: 3.8, vague: 3.5, also: [さり気ない]}
無難: {stability: 4.1, strong: 2.3, energetic: 2.3, complex: 2.3}
大げさ: {strong: 4.4, energetic: 4.3, complex: 3.9, also: [大袈裟]}
王道: {stability: 4.3, vague: 2, strong: 3.6}
本格的: {strong: 3.9, complex: 3.8, stability: 3.9, light: 2.3}
正統派: {stability: 4.4, vague: 1.9}
邪道: {stability: 2, bright: 2.2, eerie: 3.5}
凶悪: {terror: 4.3, strong: 4.6, bright: 1.4, anger: 3.9, also: [極悪]}
悪そう: {bright: 1.8, strong: 3.9, terror: 3.7}
小悪魔: {delight: 3.7, bright: 2.6, energetic: 3.7, light: 3.7}
中二病: {bright: 1.9, complex: 4.1, strong: 4, also: [厨二]}
英雄的: {strong: 4.5, bright: 4.1, energetic: 4.2, delight: 3.8, also: [ヒロイック]}
伝説的: {strong: 4.5, complex: 3.9, bright: 3.8, also: [伝説級]}
最強: {strong: 4.8, energetic: 4.1, light: 1.9}
へなちょこ: {strong: 1.3, energetic: 2, soft: 3.8, also: [へっぽこ, ヘタレ]}
ポンコツ: {strong: 1.6, stability: 1.7, delight: 3.5}
挙動不審: {stability: 1.6, eerie: 3.6, energetic: 3.6}
得意気: {delight: 4.1, strong: 3.8, bright: 3.9, also: [ドヤ顔]}
ずる賢い: {bright: 2.2, complex: 3.7, warm: 2.2, eerie: 3.4}
薄汚れる: {refreshing: 1.5, bright: 2, complex: 3.5}
年季: {bright: 2.3, energetic: 2.1, stability: 3.8, warm: 3.5}
邪気: {bright: 1.5, eerie: 4.1, terror: 3.9}
ちび: {light: 4.3, strong: 1.9, delight: 3.8, also: [チビキャラ]}
無重力: {light: 4.8, vague: 3.7, energetic: 2.2}
描き込む: {complex: 4.5, vague: 2.2}
そぎ落とす: {complex: 1.4, vague: 2, refreshing: 3.9, also: [削ぎ落とす]}
引き締まる: {vague: 1.7, soft: 2.1, strong: 3.7}
突き抜ける: {energetic: 4.4, strong: 4.2, refreshing: 4, bright: 4}

# Style
ポップ: {bright: 4.5, energetic: 4.3, light: 4.2, delight: 4.4, soft: 3.6}
クール: {warm: 1.6, soft: 2.2, energetic: 2.5, vague: 1.9, refreshing: 3.9}
レトロ: {warm: 3.9, bright: 2.6, vague: 3.5, energetic: 2.3, soft: 3.5}
メタリック: {soft: 1.2, warm: 1.5, bright: 3.9, vague: 1.7, strong: 3.8}
幻想的: {vague: 4.4, soft: 4, light: 3.9, complex: 3.8, energetic: 2.1, eerie: 3.5}
機械的: {soft: 1.4, warm: 1.5, vague: 1.6, complex: 3.5}
和風: {energetic: 1.9, stability: 4.1, complex: 2.4, soft: 3.5, strong: 2.5}
近未来的: {warm: 1.8, soft: 2, bright: 3.9, complex: 3.8, vague: 2}
ホラー: {terror: 4.8, eerie: 4.8, bright: 1.2, warm: 1.7}
ファンタジー: {vague: 3.9, bright: 4, soft: 3.9, complex: 3.8, light: 3.9, delight: 3.8}
未来的: {warm: 1.9, bright: 4, soft: 2.2, vague: 1.9, complex: 3.6}
サイバー: {warm: 1.5, soft: 1.6, complex: 4.1, energetic: 3.9, vague: 1.8}
デジタル: {warm: 1.7, soft: 1.7, vague: 1.4}
アナログ: {warm: 4, soft: 3.8, vague: 3.6, energetic: 2.4}
モダン: {complex: 2, vague: 1.8, warm: 2.3, soft: 2.3}
都会的: {warm: 2, soft: 2.2, vague: 1.9, energetic: 3.5}
無機質: {warm: 1.2, soft: 1.5, energetic: 1.8, complex: 2}
有機的: {soft: 4.2, warm: 3.8, complex: 3.8}
人工的: {warm: 1.8, soft: 1.9, vague: 1.8}
自然: {soft: 3.8, warm: 3.6, stability: 3.9, refreshing: 3.8, strong: 2.6}
珍しい: {complex: 3.8, energetic: 3.4, eerie: 3.3, stability: 2.6}
独特: {complex: 4, eerie: 3.5, strong: 3.6, stability: 2.6}
ナチュラル: {soft: 4.1, warm: 3.7, stability: 4.1, refreshing: 4, strong: 2.2}
クラシック: {stability: 4.1, energetic: 2.2, light: 2.4, complex: 3.6}
古風: {energetic: 1.8, stability: 4, bright: 2.5, warm: 3.4}
アンティーク: {bright: 2.3, warm: 3.7, complex: 3.8, energetic: 1.9}
洋風: {bright: 3.7, complex: 3.6, soft: 3.3}
エキゾチック: {complex: 4, warm: 3.8, vague: 3.5, eerie: 3.4}
トロピカル: {warm: 4.5, bright: 4.5, energetic: 4.1, delight: 4.3}
ロマンチック: {soft: 4.3, warm: 4.1, vague: 3.7, delight: 3.9, energetic: 2.3}
メルヘン: {soft: 4.5, bright: 4.2, light: 4.1, delight: 4.1, vague: 3.7, strong: 1.9}
ファンシー: {soft: 4.4, bright: 4.3, light: 4.1, delight: 4, strong: 1.9}
ゴシック: {bright: 1.4, complex: 4.2, light: 1.8, soft: 1.8, eerie: 3.9}
パンク: {strong: 4.5, energetic: 4.7, soft: 1.3, anger: 3.8, stability: 1.7}
サイケデリック: {complex: 4.7, energetic: 4.2, strong: 4, stability: 1.5, vague: 3.8, eerie: 3.7}
ドラマチック: {strong: 4.2, energetic: 4, complex: 3.9, stability: 2.2}
神秘的: {vague: 4.1, energetic: 1.8, warm: 2.3, eerie: 3.6, complex: 3.7}
ミステリアス: {vague: 4.2, bright: 2, eerie: 3.9, energetic: 2.1, warm: 2.3}
神々しい: {bright: 4.8, strong: 4.1, stability: 4, energetic: 2.2}
神聖: {bright: 4.3, stability: 4.3, energetic: 1.6, refreshing: 4.1}
幽玄: {vague: 4.5, energetic: 1.4, strong: 2, bright: 2.3, soft: 3.8}
牧歌的: {stability: 4.6, warm: 4.1, soft: 4.2, energetic: 1.7, bright: 3.8}
シック: {bright: 2.2, energetic: 1.8, stability: 4.1, complex: 2.1}
カジュアル: {light: 4.1, bright: 3.8, soft: 3.6, energetic: 3.5}
フォーマル: {soft: 1.9, stability: 4.2, energetic: 2.1, vague: 1.9}
シュール: {eerie: 3.8, vague: 3.8, stability: 2.1, complex: 3.5, warm: 2.4}
芸術的: {complex: 4, bright: 3.6, vague: 3.4, soft: 3.4}
伝統的: {stability: 4.2, energetic: 2, light: 2.3, warm: 3.5}
古典的: {stability: 4.1, energetic: 2.1, light: 2.4, complex: 3.3}
現代的: {bright: 3.7, warm: 2.3, complex: 2.2, energetic: 3.6, soft: 2.5}
近代的: {warm: 2.2, soft: 2.2, bright: 3.6, vague: 2}
前衛的: {complex: 4.2, stability: 1.8, energetic: 3.9, strong: 3.8, soft: 2}
革新的: {energetic: 4.2, bright: 4, strong: 3.9, soft: 2.4}
画期的: {bright: 4.2, energetic: 4, strong: 3.9}
独創的: {complex: 3.9, energetic: 3.7, strong: 3.6, bright: 3.6}
個性的: {strong: 3.8, complex: 3.8, energetic: 3.7, vague: 2.1}
魅力的: {bright: 4.1, delight: 4, warm: 3.8, strong: 3.4}
魅惑的: {warm: 3.8, soft: 3.9, vague: 3.6, strong: 3.4, delight: 3.7}
官能的: {warm: 4.2, soft: 4.3, bright: 2.5, strong: 3.3, light: 2.5}
印象的: {strong: 3.9, vague: 1.8, bright: 3.6}
象徴的: {complex: 2.2, vague: 3.4, strong: 3.5, energetic: 2.3}
写実的: {vague: 1.4, complex: 4.1, soft: 2.7}
叙情的: {soft: 4.2, sadness: 3.6, warm: 3.6, energetic: 2.1, strong: 2.3}
劇的: {strong: 4.5, energetic: 4.3, vague: 1.8, stability: 2}
喜劇的: {delight: 4.3, bright: 4.2, light: 4.1, energetic: 3.9}
退廃的: {bright: 1.7, energetic: 1.7, light: 2.2, sadness: 3.6, eerie: 3.6}
耽美的: {soft: 3.9, complex: 4, bright: 2.5, energetic: 2, vague: 3.6}
原始的: {complex: 1.8, strong: 3.9, soft: 2.2, energetic: 3.6}
野性的: {strong: 4.4, energetic: 4.3, soft: 1.9, warm: 3.6}
庶民的: {warm: 4, complex: 2.1, soft: 3.7, stability: 3.9, strong: 2.5}
家庭的: {warm: 4.4, soft: 4.2, stability: 4.4, energetic: 2.3, strong: 2.2}
貴族的: {bright: 3.8, complex: 3.9, energetic: 2.1, soft: 3.4, warm: 2.6}
宇宙的: {vague: 3.9, warm: 2, eerie: 3.6, strong: 3.6, bright: 2.4}
宗教的: {light: 2.2, energetic: 1.8, stability: 3.7, strong: 3.5, eerie: 3.4}
哲学的: {complex: 4.2, light: 2, energetic: 1.7, vague: 3.7}
事務的: {warm: 1.7, soft: 2.1, energetic: 2.2, complex: 1.9}
実用的: {complex: 1.9, soft: 2.5, stability: 3.9, strong: 3.3}
健康的: {energetic: 4.1, bright: 4.2, refreshing: 4.1, strong: 3.6, warm: 3.7}
平和的: {stability: 4.6, soft: 4.2, strong: 2, energetic: 2, warm: 3.8}
女性的: {soft: 4.4, light: 3.8, strong: 2.1, warm: 3.6}
男性的: {strong: 4.3, soft: 1.9, light: 2.1, energetic: 3.6}
中性的: {vague: 3.6, light: 3.7, soft: 3.4, strong: 2.5}
人間的: {warm: 4.3, soft: 3.9, complex: 3.4}
非現実的: {vague: 4.2, eerie: 3.8, light: 3.9, stability: 2.1}
風流: {soft: 3.8, energetic: 1.9, stability: 4.1, refreshing: 3.7, strong: 2.2}
典雅: {soft: 3.9, energetic: 2, bright: 3.7, stability: 4.1, strong: 2.5}
高雅: {bright: 3.8, energetic: 2, soft: 3.6, warm: 2.6, stability: 4}
高貴: {bright: 4, strong: 3.5, energetic: 2.1, stability: 3.9, warm: 2.6}
高尚: {complex: 3.7, energetic: 2, soft: 2.6, warm: 2.5, stability: 3.7}
瀟洒: {light: 4.1, refreshing: 4, complex: 2.2, bright: 3.9, strong: 2.3}
絢爛: {bright: 4.7, complex: 4.6, strong: 4.1, energetic: 3.8}
流麗: {soft: 4.5, light: 3.9, energetic: 3.3, bright: 3.8, strong: 2.5}
端麗: {vague: 1.8, bright: 3.9, warm: 2.4, complex: 2.2, refreshing: 3.8}
陳腐: {energetic: 1.8, complex: 2, bright: 2.3, strong: 2}
低俗: {bright: 2.3, light: 3.6, soft: 2.5, energetic: 3.4, strong: 2.8}
通俗的: {complex: 2.1, light: 3.7, energetic: 3.2, strong: 2.5}
無骨: {soft: 1.6, strong: 4, light: 1.9, complex: 2.1}
中世: {bright: 2.4, light: 2.2, complex: 3.6, warm: 3.3, soft: 2.3}
古代: {bright: 2.5, light: 2.1, stability: 3.9, energetic: 1.9}
西洋: {complex: 3.7, stability: 3.7, bright: 3.5, also: [西洋風, ヨーロッパ風, 欧風]}
東洋: {complex: 3.8, warm: 3.7, energetic: 2.4, also: [東洋風, オリエンタル, アジアン]}
中華風: {complex: 3.9, bright: 3.8, warm: 3.8, also: [中華, 中国風]}
和テイスト: {stability: 4, energetic: 2.1, complex: 3.2, refreshing: 3.6, also: [純和風, 日本風, 日本的]}
和モダン: {stability: 4, complex: 2.3, vague: 2, energetic: 2.2}
北欧: {complex: 2, refreshing: 3.9, warm: 2.5, stability: 3.9, also: [北欧風]}
南国: {warm: 4.5, bright: 4.4, energetic: 3.9, delight: 3.9, also: [南国風]}
エスニック: {complex: 4, warm: 3.9, energetic: 3.6, also: [民族調, 民族的, 民族]}
アラビアン: {complex: 4.5, warm: 4, bright: 3.7, also: [アラビア風]}
エジプト風: {complex: 3.6, warm: 3.9, soft: 2.1, stability: 3.8}
ケルト: {complex: 4.3, soft: 3.5, stability: 3.7}
アメリカン: {energetic: 4.1, bright: 4, strong: 3.9}
アールデコ: {complex: 3.9, vague: 1.7, soft: 2.1, bright: 3.7}
アールヌーボー: {complex: 4.3, soft: 4.1, energetic: 2.5}
昭和: {warm: 4, bright: 2.7, energetic: 2.4, sadness: 3.4, also: [昭和レトロ]}
大正ロマン: {complex: 3.9, warm: 3.7, energetic: 2.4, also: [大正レトロ]}
昔ながら: {warm: 3.7, energetic: 2.1, stability: 3.9, bright: 2.6, also: [昔風, 昔っぽい]}
時代劇: {strong: 3.8, bright: 2.5, stability: 3.7, soft: 2.3, also: [戦国]}
今風: {bright: 3.8, refreshing: 3.8, complex: 2.3, vague: 2.1, also: [今どき, 今っぽい, 現代風]}
ヴィンテージ: {warm: 3.7, bright: 2.4, energetic: 2.1, complex: 3.5, also: [ビンテージ]}
サイバーパンク: {warm: 1.7, bright: 2.2, complex: 4.3, energetic: 4.1}
スチームパンク: {complex: 4.5, warm: 3.6, soft: 1.9, light: 2}
ハイテク: {warm: 1.7, vague: 1.7, complex: 3.8, soft: 1.9}
メカっぽい: {soft: 1.6, warm: 1.8, complex: 4, also: [メカニカル]}
ミリタリー: {strong: 4.2, soft: 1.7, warm: 2.2, bright: 2.3}
サイケ: {complex: 4.5, bright: 4.1, energetic: 4.3, stability: 1.7}
リアル: {complex: 4, vague: 1.8, stability: 3.6}
デフォルメ: {complex: 2, soft: 3.9, delight: 3.7}
アニメ調: {delight: 4, bright: 4.1, energetic: 4.1, complex: 2.3, also: [アニメ風, 漫画風, マンガ風, アメコミ, カートゥーン]}
手描き: {warm: 4, soft: 3.8, vague: 3.4, light: 3.7, also: [手書き, 手描き風]}
水彩: {soft: 4.3, vague: 4.1, light: 4.2, strong: 1.9, also: [水彩風]}
水墨画: {vague: 3.9, energetic: 1.9, bright: 2.4, stability: 3.9, also: [墨絵]}
ドット絵: {soft: 1.8, complex: 2.6, vague: 2.1, delight: 3.5, also: [ピクセルアート, ピクセル]}
絵本風: {soft: 4.3, warm: 4.2, delight: 3.9, bright: 4}
わびさび: {energetic: 1.5, stability: 4.1, complex: 2.1, bright: 2.4, sadness: 3.5, also: [侘び寂び]}
雅: {reading: みやび, complex: 3.7, stability: 4, soft: 3.8, energetic: 2.1, bright: 3.7, also: [雅やか]}
エコ: {refreshing: 4.2, soft: 3.7, warm: 3.5, stability: 3.8}
ファンキー: {energetic: 4.5, delight: 4.2, complex: 3.7}
ジャジー: {warm: 3.7, complex: 3.8, bright: 2.6, soft: 3.6}
シネマティック: {strong: 4.3, complex: 3.9, light: 2.1}
ドリーミー: {vague: 4.3, soft: 4.3, light: 4.1}
スピリチュアル: {stability: 4, vague: 3.8, energetic: 1.8, bright: 3.7}
グランジ: {refreshing: 1.6, complex: 4, bright: 2.1, soft: 2}
インダストリアル: {soft: 1.5, warm: 1.9, light: 1.8, strong: 4.1}
マリン: {refreshing: 4.2, warm: 2.3, bright: 3.9}
ダークファンタジー: {bright: 1.5, complex: 3.9, eerie: 3.9, strong: 3.8}
ゴスロリ: {bright: 2, complex: 4.3, soft: 3.6, eerie: 3.5}
パンキッシュ: {strong: 4.2, energetic: 4.4, soft: 1.6}
ノスタルジー: {sadness: 3.7, warm: 3.9, vague: 3.7, energetic: 2}

# Joy
嬉しい: {delight: 4.8, bright: 4.5, energetic: 4, warm: 4.1, soft: 3.7}
喜ぶ: {delight: 4.8, bright: 4.4, energetic: 4.2, warm: 4}
幸せ: {delight: 4.7, warm: 4.5, soft: 4.3, bright: 4.4, stability: 4.2}
愉快: {delight: 4.8, energetic: 4.3, bright: 4.4, light: 4}
歓喜: {delight: 4.8, energetic: 4.8, bright: 4.7, strong: 4.3}
陽気: {delight: 4.6, bright: 4.7, energetic: 4.5, warm: 4.1, light: 4}
面白い: {delight: 4.4, energetic: 3.9, bright: 4, complex: 3.5}
喜び: {delight: 4.8, bright: 4.5, energetic: 4, warm: 4.1}
喜ばしい: {delight: 4.7, bright: 4.4, warm: 4, energetic: 3.6}
楽しむ: {delight: 4.8, bright: 4.3, energetic: 4, warm: 3.8}
大喜び: {delight: 4.8, energetic: 4.8, bright: 4.6, strong: 4.1}
喜悦: {delight: 4.8, bright: 4.2, warm: 4, energetic: 3.6}
愉悦: {delight: 4.5, warm: 3.7, soft: 3.7, bright: 3.6}
悦楽: {delight: 4.5, warm: 3.9, soft: 4, vague: 3.5}
快楽: {delight: 4.5, warm: 3.8, energetic: 3.6, soft: 3.7}
快感: {delight: 4.5, refreshing: 4.1, energetic: 3.8, bright: 3.9}
幸福: {delight: 4.7, warm: 4.4, bright: 4.4, soft: 4.2, stability: 4.3}
至福: {delight: 4.8, soft: 4.5, warm: 4.4, stability: 4.4, bright: 4.3, energetic: 2.2}
ハッピー: {delight: 4.8, bright: 4.7, energetic: 4.3, light: 4.1, warm: 4}
幸運: {delight: 4.4, bright: 4.4, warm: 3.7, light: 3.7}
満足: {delight: 4.3, stability: 4.3, warm: 3.9, soft: 3.8, energetic: 2.5}
満ち足りる: {delight: 4.2, stability: 4.6, warm: 4.1, soft: 4.1, energetic: 2}
充実: {delight: 4.1, strong: 3.7, energetic: 3.7, stability: 3.9, bright: 3.8}
有頂天: {delight: 4.8, energetic: 4.7, light: 4.5, bright: 4.5, stability: 2}
上機嫌: {delight: 4.7, bright: 4.4, energetic: 4, light: 4, warm: 3.8}
ご機嫌: {delight: 4.6, bright: 4.4, energetic: 4.1, light: 4.1}
浮かれる: {delight: 4.6, light: 4.5, energetic: 4.4, bright: 4.3, stability: 2.2}
はしゃぐ: {delight: 4.7, energetic: 4.8, bright: 4.4, light: 4.2}
心躍る: {delight: 4.8, energetic: 4.4, bright: 4.4, light: 4.1}
ときめく: {delight: 4.5, bright: 4.3, energetic: 3.9, warm: 4, light: 4}
笑う: {delight: 4.7, bright: 4.4, energetic: 4, warm: 3.9}
笑顔: {delight: 4.6, bright: 4.6, warm: 4.2, soft: 4}
微笑む: {delight: 4.2, soft: 4.4, warm: 4.2, bright: 4.1, strong: 2, energetic: 2.3}
微笑ましい: {delight: 4.2, warm: 4.4, soft: 4.4, bright: 4, strong: 2}
にこやか: {delight: 4.4, bright: 4.4, soft: 4.2, warm: 4.1}
朗らか: {delight: 4.5, bright: 4.7, warm: 4.1, energetic: 3.9, soft: 3.9}
晴れやか: {delight: 4.4, bright: 4.8, refreshing: 4.5, light: 4.1}
明朗: {bright: 4.7, delight: 4.2, energetic: 3.9, vague: 1.8, refreshing: 4}
痛快: {delight: 4.6, refreshing: 4.4, energetic: 4.3, strong: 4, bright: 4.2}
爽快: {refreshing: 4.8, delight: 4.2, energetic: 4, bright: 4.4, light: 4.2, warm: 2.3}
清々しい: {refreshing: 4.8, bright: 4.3, light: 4.2, warm: 2.3, stability: 3.9}
清涼感: {refreshing: 4.8, warm: 1.7, light: 4.2, bright: 4}
こころよい: {delight: 4.1, stability: 4.2, refreshing: 4.1, soft: 4, bright: 3.8, also: [快い]}
気持ちいい: {delight: 4.3, refreshing: 4.3, soft: 4, bright: 4, stability: 3.9}
おかしい: {delight: 3.9, energetic: 3.6, light: 3.8, stability: 2.2}
めでたい: {delight: 4.7, bright: 4.6, warm: 4.1, energetic: 3.9}
祝福: {delight: 4.6, bright: 4.6, warm: 4.3, soft: 3.8}
感激: {delight: 4.6, strong: 4.1, energetic: 4.1, warm: 4.2, bright: 4.1}
感動: {delight: 4.2, warm: 4.2, strong: 3.9, bright: 3.9}
感謝: {delight: 4.1, warm: 4.4, soft: 4, stability: 3.9, bright: 3.9}
ありがたい: {delight: 4.1, warm: 4.2, stability: 3.9, soft: 3.8}
誇らしい: {delight: 4.3, strong: 4, bright: 4.2, energetic: 3.6}
得意げ: {delight: 4.1, bright: 3.9, energetic: 3.8, strong: 3.6}
達成感: {delight: 4.5, bright: 4.2, strong: 3.9, refreshing: 4.1}
希望: {bright: 4.7, delight: 4.2, warm: 3.8, energetic: 3.6, refreshing: 3.9}
前向き: {bright: 4.3, energetic: 4, delight: 4, strong: 3.7}
ポジティブ: {bright: 4.5, energetic: 4.1, delight: 4.2, strong: 3.6}
輝かしい: {bright: 4.8, delight: 4.3, strong: 4.1, energetic: 3.8}
恍惚: {delight: 4.3, vague: 4.2, soft: 4.2, warm: 3.9, energetic: 2.1}
陶酔: {delight: 4.2, vague: 4.1, soft: 4.1, warm: 3.9, energetic: 2.3}
多幸感: {delight: 4.8, warm: 4.4, bright: 4.6, soft: 4.2}
胸が躍る: {delight: 4.6, energetic: 4.4, bright: 4.3, light: 4.1}
胸が高鳴る: {delight: 4.2, energetic: 4.4, warm: 4.1, strong: 3.5, bright: 4}
心が弾む: {delight: 4.5, energetic: 4.2, light: 4.4, bright: 4.3, soft: 3.7}
胸が熱くなる: {delight: 4, warm: 4.7, strong: 3.6, energetic: 3.4}
胸がすく: {refreshing: 4.8, delight: 4.1, light: 4.2, bright: 4.1}
気が晴れる: {refreshing: 4.4, bright: 4.3, light: 4.2, stability: 4, delight: 3.9}
天にも昇る: {delight: 4.8, light: 4.7, bright: 4.7, energetic: 4}
頬が緩む: {delight: 4.1, soft: 4.4, warm: 4.1, stability: 4, strong: 2}
笑える: {delight: 4.5, energetic: 3.9, bright: 4.1, light: 3.9}
テンションが上がる: {energetic: 4.7, delight: 4.3, bright: 4.1, also: [テンションが高い, テンション高い, テンション高め]}
盛大: {strong: 4.4, energetic: 4.4, delight: 4.3, bright: 4.3}
お祝い感: {delight: 4.6, bright: 4.5, energetic: 4, warm: 3.9}
幸福感: {delight: 4.6, warm: 4.3, bright: 4.3, soft: 4}
高揚感: {energetic: 4.5, delight: 4.2, bright: 4.1, strong: 3.9}
満足感: {delight: 4.3, stability: 4.2, warm: 3.8}
勝ち誇る: {delight: 4.3, strong: 4.3, bright: 4.1}
ラッキー: {delight: 4.4, bright: 4.3, light: 4}
萌える: {delight: 4.3, soft: 4.2, warm: 4.1}

# Sadness
寂しい: {sadness: 4.5, energetic: 1.5, strong: 1.7, warm: 1.9, bright: 2.1}
切ない: {sadness: 4.5, strong: 2.1, energetic: 2, soft: 3.6, bright: 2.4}
憂鬱: {sadness: 4.3, bright: 1.4, light: 1.6, energetic: 1.3, vague: 3.7}
哀愁: {sadness: 4.3, energetic: 1.8, bright: 2.2, soft: 3.6, strong: 2.3}
悲哀: {sadness: 4.8, bright: 1.7, energetic: 1.6, light: 2.2}
孤独: {sadness: 4.3, warm: 1.6, energetic: 1.4, bright: 1.8, complex: 2}
嘆く: {sadness: 4.7, bright: 1.8, strong: 3.4, light: 2.2}
エモい: {sadness: 3.7, warm: 3.7, soft: 3.7, vague: 3.7, strong: 3.4}
懐かしい: {warm: 4.2, soft: 4, vague: 3.8, energetic: 2, sadness: 3.5, stability: 3.9}
悲しみ: {sadness: 4.8, bright: 1.7, energetic: 1.6, strong: 2.2}
悲しむ: {sadness: 4.8, bright: 1.7, energetic: 1.7, strong: 2.1}
物悲しい: {sadness: 4.4, bright: 2.1, energetic: 1.6, strong: 1.8, vague: 3.6}
うら悲しい: {sadness: 4.3, bright: 2.1, energetic: 1.6, strong: 1.8, vague: 3.8}
物寂しい: {sadness: 4.2, energetic: 1.4, strong: 1.6, bright: 2.2, warm: 2.1}
うら寂しい: {sadness: 4.2, energetic: 1.4, strong: 1.7, bright: 2, warm: 2, vague: 3.6}
侘しい: {sadness: 4.3, energetic: 1.3, strong: 1.6, bright: 2, warm: 1.9}
寂寥: {sadness: 4.4, energetic: 1.2, warm: 1.7, bright: 2, strong: 1.9}
哀れ: {sadness: 4.4, strong: 1.7, bright: 2, energetic: 1.8}
哀れむ: {sadness: 4.1, soft: 3.8, strong: 2.1, energetic: 2}
哀切: {sadness: 4.8, bright: 2, energetic: 1.9, strong: 2.5}
哀感: {sadness: 4.3, bright: 2.2, energetic: 1.8, strong: 2.1, soft: 3.6}
哀悼: {sadness: 4.6, energetic: 1.3, bright: 1.8, light: 2}
かわいそう: {sadness: 4.3, strong: 1.8, bright: 2.2, energetic: 2.1}
気の毒: {sadness: 4, bright: 2.3, strong: 2.1, energetic: 2.2}
不憫: {sadness: 4.3, strong: 1.9, bright: 2.1, energetic: 2}
痛ましい: {sadness: 4.6, bright: 1.7, light: 2, soft: 2.2}
悲痛: {sadness: 4.8, strong: 3.9, bright: 1.5, soft: 2, light: 1.9}
悲嘆: {sadness: 4.8, bright: 1.4, light: 1.8, energetic: 2.2, strong: 3.4}
悲惨: {sadness: 4.7, bright: 1.2, light: 1.6, strong: 3.7, terror: 3.6}
悲壮: {sadness: 4.4, strong: 4, bright: 1.9, light: 1.8, soft: 2.2}
悲劇的: {sadness: 4.8, bright: 1.5, strong: 3.9, light: 1.8}
悲観: {sadness: 4.2, bright: 1.5, energetic: 1.7, strong: 2.1}
沈痛: {sadness: 4.7, light: 1.3, bright: 1.5, energetic: 1.3}
傷心: {sadness: 4.6, strong: 1.7, energetic: 1.6, bright: 2}
傷つく: {sadness: 4.4, strong: 1.8, bright: 2.1, energetic: 2, stability: 2.1}
失恋: {sadness: 4.6, bright: 2, energetic: 1.8, strong: 2, warm: 2.3}
喪失感: {sadness: 4.6, energetic: 1.3, strong: 1.8, bright: 1.9, warm: 2}
絶望: {sadness: 4.8, bright: 1.2, light: 1.3, energetic: 1.4, terror: 3.7}
失望: {sadness: 4.2, bright: 1.9, energetic: 1.6, strong: 2.1, warm: 2.2}
失意: {sadness: 4.5, bright: 1.7, energetic: 1.3, strong: 1.8}
落胆: {sadness: 4.4, energetic: 1.4, bright: 1.9, strong: 1.9, light: 2.2}
幻滅: {sadness: 3.9, bright: 2, warm: 1.9, energetic: 1.8}
挫折: {sadness: 4.3, bright: 1.8, energetic: 1.6, light: 2, strong: 2.1}
落ち込む: {sadness: 4.5, bright: 1.6, energetic: 1.3, light: 1.9, strong: 1.9}
へこむ: {sadness: 4, energetic: 1.7, strong: 1.9, bright: 2.2}
沈む: {sadness: 4, light: 1.6, bright: 1.7, energetic: 1.4}
しょげる: {sadness: 4.1, strong: 1.6, energetic: 1.5, bright: 2.3}
うなだれる: {sadness: 4.3, energetic: 1.2, strong: 1.6, light: 2.1}
打ちひしがれる: {reading: うちひしがれる, sadness: 4.8, energetic: 1.2, strong: 1.5, bright: 1.4, light: 1.6}
滅入る: {sadness: 4.2, bright: 1.6, energetic: 1.3, light: 1.8}
塞ぎ込む: {sadness: 4.4, bright: 1.5, energetic: 1.2, light: 1.9}
意気消沈: {sadness: 4.4, energetic: 1.2, strong: 1.5, bright: 1.9}
陰鬱: {sadness: 4.3, bright: 1.2, light: 1.5, energetic: 1.4, eerie: 3.6}
沈鬱: {sadness: 4.5, bright: 1.3, light: 1.4, energetic: 1.2}
暗澹: {sadness: 4.4, bright: 1.2, light: 1.5, energetic: 1.5, terror: 3.5}
鬱々: {sadness: 4.3, bright: 1.4, energetic: 1.3, light: 1.7, vague: 3.8}
陰気: {bright: 1.3, sadness: 3.9, energetic: 1.5, warm: 2.2, light: 2.1}
憂い: {sadness: 4.2, bright: 2.1, energetic: 1.7, soft: 3.6, vague: 3.6}
憂える: {sadness: 4.1, bright: 2.1, energetic: 1.9, terror: 3.4}
物憂い: {sadness: 3.8, energetic: 1.2, vague: 4.1, strong: 1.8, bright: 2.2}
メランコリック: {sadness: 4.3, bright: 2.1, energetic: 1.7, vague: 3.8, soft: 3.7}
ネガティブ: {bright: 1.6, sadness: 3.9, energetic: 1.9, strong: 2.3}
感傷的: {sadness: 4.1, soft: 3.8, strong: 2, energetic: 2, vague: 3.6}
センチメンタル: {sadness: 4, soft: 3.9, strong: 1.9, energetic: 2.1, vague: 3.6}
郷愁: {sadness: 3.8, warm: 3.9, vague: 3.8, energetic: 1.8, soft: 3.9}
ノスタルジック: {warm: 4, vague: 3.9, sadness: 3.6, soft: 3.9, energetic: 1.9}
泣く: {sadness: 4.8, bright: 2.1, strong: 2.4, soft: 3.6}
涙: {sadness: 4.5, strong: 2.1, soft: 3.7, bright: 2.4, energetic: 2.1}
涙ぐむ: {sadness: 4.3, strong: 1.8, soft: 3.9, energetic: 1.9}
すすり泣く: {sadness: 4.7, strong: 1.6, energetic: 1.8, bright: 1.9}
むせび泣く: {sadness: 4.8, bright: 1.8, strong: 3.2, light: 2.2}
号泣: {sadness: 4.8, strong: 4.3, energetic: 4.1, bright: 2.1}
嗚咽: {sadness: 4.8, bright: 1.7, light: 2.1, stability: 2}
慟哭: {sadness: 4.8, strong: 4.5, energetic: 3.9, bright: 1.3, light: 1.7}
つらい: {sadness: 4.5, light: 1.7, bright: 1.7, energetic: 2}
苦しい: {sadness: 4, light: 1.6, bright: 1.8, strong: 3.7, soft: 2.1}
苦しむ: {sadness: 4.2, light: 1.7, bright: 1.7, strong: 3.6, stability: 1.9}
苦悩: {sadness: 4.2, light: 1.5, bright: 1.6, complex: 3.8, stability: 1.9}
苦痛: {sadness: 3.9, strong: 3.9, soft: 1.7, bright: 1.8, light: 1.9}
悩む: {sadness: 3.8, bright: 2.1, light: 2.1, vague: 3.7, stability: 2.1}
やるせない: {sadness: 4.4, strong: 2, energetic: 1.8, bright: 2.1, vague: 3.7}
やりきれない: {reading: やりきれない, sadness: 4.4, light: 1.9, bright: 1.9, energetic: 2}
虚しい: {sadness: 4.2, energetic: 1.3, strong: 1.6, warm: 2, vague: 3.8}
虚ろ: {vague: 4.3, energetic: 1.2, strong: 1.5, sadness: 3.8, warm: 2}
空虚: {sadness: 3.9, energetic: 1.2, strong: 1.6, warm: 1.9, complex: 1.7}
惨め: {sadness: 4.5, strong: 1.5, bright: 1.6, energetic: 1.6}
情けない: {sadness: 3.9, strong: 1.4, energetic: 1.8, bright: 2.3}
残念: {sadness: 3.9, bright: 2.3, energetic: 2.1, strong: 2.3}
無念: {sadness: 4.3, light: 2, bright: 2, anger: 3.5, strong: 3.4}
後悔: {sadness: 4.2, bright: 1.9, light: 2, energetic: 1.8}
悔やむ: {sadness: 4.2, bright: 2, light: 2.1, energetic: 2}
名残惜しい: {sadness: 3.8, warm: 3.6, soft: 3.7, energetic: 2, strong: 2.2}
未練: {sadness: 3.9, light: 2.3, vague: 3.7, energetic: 2, strong: 2.3}
嘆かわしい: {sadness: 4.2, bright: 2, light: 2.2, anger: 3.5}
心苦しい: {sadness: 3.8, light: 2, bright: 2.2, strong: 2.2}
涙ぐましい: {sadness: 3.9, warm: 3.7, strong: 2.3, soft: 3.6}
胸苦しい: {sadness: 3.7, light: 1.6, bright: 1.9, terror: 3.6, refreshing: 1.3}
辛気臭い: {sadness: 3.8, bright: 1.7, energetic: 1.5, refreshing: 1.4}
胸が痛む: {sadness: 4.4, bright: 2, light: 2.1, strong: 2.7, energetic: 2}
心が痛む: {sadness: 4.3, bright: 2.1, light: 2.2, strong: 2.5, energetic: 1.9}
胸が張り裂ける: {sadness: 4.8, strong: 4, bright: 1.6, stability: 1.5, energetic: 3.3}
胸が締め付けられる: {sadness: 4.5, light: 1.9, strong: 3.3, bright: 1.9, energetic: 2.2}
肩を落とす: {sadness: 4.1, energetic: 1.5, strong: 1.7, bright: 2, light: 2.3}
気が重い: {light: 1.6, sadness: 3.8, energetic: 1.6, bright: 1.9}
気が沈む: {sadness: 4.2, energetic: 1.5, bright: 1.7, light: 1.8, strong: 2}
心が折れる: {sadness: 4.3, strong: 1.3, energetic: 1.4, bright: 1.8}
途方に暮れる: {sadness: 3.8, vague: 4, energetic: 1.6, strong: 1.7, stability: 1.7}
荒涼: {sadness: 3.9, warm: 1.6, bright: 2, energetic: 1.6, soft: 2.1}
索漠: {sadness: 3.8, warm: 1.8, energetic: 1.5, complex: 1.8, bright: 2.2}
泣ける: {sadness: 4.5, soft: 3.7, warm: 3.5, energetic: 2, also: [泣かせる, 涙を誘う]}
絶望感: {sadness: 4.7, bright: 1.2, light: 1.4, energetic: 1.5}
孤独感: {sadness: 4.4, warm: 1.8, energetic: 1.6, bright: 2.1}
敗北感: {sadness: 4.3, energetic: 1.5, strong: 1.9, bright: 2}
悲壮感: {sadness: 4.5, strong: 3.8, bright: 1.8, light: 1.8}
残念感: {sadness: 3.9, energetic: 1.8, strong: 1.9}
テンションが下がる: {energetic: 1.5, sadness: 3.8, bright: 2.2, also: [テンションが低い, テンション低め, 萎える]}
報われない: {sadness: 4.3, energetic: 1.8, bright: 2.1}
拍子抜け: {strong: 1.7, energetic: 1.9, light: 3.8, sadness: 3.3, also: [肩透かし]}

# Fear and unease
恐怖: {terror: 4.8, bright: 1.2, strong: 4.3, warm: 1.6, stability: 1.3}
恐ろしい: {terror: 4.8, bright: 1.4, strong: 4.4, light: 1.9, warm: 1.9}
不安: {terror: 4.1, stability: 1.3, vague: 4, bright: 1.9, strong: 2.1}
怯える: {terror: 4.7, strong: 1.6, stability: 1.4, bright: 1.9, warm: 2}
戦慄: {terror: 4.8, warm: 1.3, strong: 4.3, bright: 1.6, soft: 1.8}
緊張感: {soft: 1.6, stability: 1.7, terror: 3.8, strong: 3.9, warm: 2.2}
恐れる: {terror: 4.6, bright: 1.9, strong: 2.3, stability: 1.8}
怖がる: {reading: こわがる, terror: 4.6, strong: 1.9, bright: 2, stability: 1.7}
おっかない: {terror: 4.4, strong: 3.9, bright: 2.1, soft: 2.2}
空恐ろしい: {terror: 4.5, eerie: 4.2, vague: 3.9, bright: 1.7, warm: 1.9}
おぞましい: {terror: 4.5, eerie: 4.7, bright: 1.2, strong: 4, refreshing: 1.2}
おどろおどろしい: {eerie: 4.8, terror: 4.4, bright: 1.2, light: 1.7, strong: 4}
禍々しい: {eerie: 4.8, terror: 4.4, bright: 1.2, strong: 4.3, light: 1.7}
薄気味悪い: {reading: うすきみわるい, eerie: 4.8, terror: 3.9, vague: 4.1, bright: 1.9, warm: 2, strong: 2.3}
気味悪い: {eerie: 4.8, terror: 3.9, bright: 1.9, warm: 2.1, vague: 3.7, also: [気味が悪い]}
不吉: {eerie: 4.5, terror: 4.1, bright: 1.4, warm: 2, light: 2.1}
不穏: {eerie: 4.2, terror: 4, stability: 1.4, bright: 1.8, vague: 3.8}
邪悪: {eerie: 4.3, terror: 4.2, bright: 1.2, strong: 4.3, warm: 1.9}
奇妙: {eerie: 4.1, complex: 3.8, vague: 3.7, stability: 2}
奇怪: {eerie: 4.6, complex: 4, terror: 3.7, bright: 2, stability: 1.8}
異様: {eerie: 4.4, strong: 3.7, stability: 1.8, bright: 2.2, terror: 3.6}
怪奇: {eerie: 4.8, terror: 4.2, bright: 1.5, vague: 3.8}
狂気: {terror: 4.2, eerie: 4.4, stability: 1.2, strong: 4.3, energetic: 4.2, complex: 4.1}
グロテスク: {eerie: 4.6, terror: 4, complex: 4.1, bright: 1.7, strong: 4, refreshing: 1.2}
畏怖: {terror: 4.2, strong: 4.3, light: 1.7, bright: 2.2, energetic: 2.2}
脅威: {terror: 4.3, strong: 4.5, bright: 1.9, light: 1.9, soft: 1.9}
恐慌: {terror: 4.7, stability: 1.2, energetic: 4.4, strong: 4.1, bright: 1.9}
パニック: {terror: 4.5, stability: 1.2, energetic: 4.8, complex: 4.3, strong: 4.1}
おののく: {terror: 4.7, stability: 1.4, warm: 1.9, bright: 1.9, strong: 2.3}
震え上がる: {terror: 4.8, warm: 1.6, stability: 1.3, bright: 1.9, energetic: 3.5}
身震い: {terror: 4.2, warm: 1.8, stability: 1.8, energetic: 3.4}
すくむ: {terror: 4.5, energetic: 1.5, soft: 2, strong: 1.8, warm: 2}
ひるむ: {terror: 4, strong: 1.7, energetic: 2.1, stability: 2}
怖じ気づく: {reading: おじけづく, terror: 4.4, strong: 1.5, energetic: 2, stability: 1.8}
臆病: {terror: 4, strong: 1.2, energetic: 1.9, stability: 2.1}
青ざめる: {terror: 4.4, warm: 1.4, strong: 2, energetic: 2, bright: 2.3}
悪寒: {terror: 4.1, warm: 1.2, eerie: 4, stability: 2}
寒気: {reading: さむけ, terror: 4, warm: 1.2, eerie: 3.9, stability: 2.1}
鳥肌: {terror: 4, warm: 1.7, eerie: 3.8, soft: 2.3}
悲鳴: {terror: 4.7, strong: 4.3, energetic: 4.4, soft: 1.4, light: 3.9}
絶叫: {terror: 4.4, strong: 4.8, energetic: 4.8, soft: 1.3}
心配: {terror: 3.8, stability: 1.8, bright: 2.2, strong: 2.2, vague: 3.6}
気がかり: {terror: 3.6, stability: 2.1, vague: 3.7, bright: 2.4, strong: 2.3}
懸念: {terror: 3.7, bright: 2.2, stability: 2.1, light: 2.3, vague: 3.6}
危惧: {terror: 3.9, bright: 2.1, stability: 2, light: 2.3}
胸騒ぎ: {terror: 4, stability: 1.5, eerie: 3.8, vague: 3.9, bright: 2.2}
心細い: {terror: 3.9, sadness: 3.8, strong: 1.3, stability: 1.7, warm: 2.2, energetic: 1.9}
心もとない: {stability: 1.7, terror: 3.6, strong: 1.7, vague: 3.9}
危うい: {stability: 1.3, terror: 3.9, strong: 2.3, vague: 3.5}
危険: {terror: 4.3, strong: 4.2, soft: 1.7, stability: 1.5, energetic: 3.8}
物騒: {terror: 4.2, bright: 1.9, strong: 3.8, soft: 2, stability: 1.7}
緊張: {soft: 1.6, stability: 1.8, terror: 3.7, strong: 3.5, warm: 2.4}
緊迫: {terror: 4, soft: 1.3, strong: 4.2, stability: 1.5, energetic: 3.9}
張り詰める: {soft: 1.3, strong: 3.8, vague: 1.6, warm: 2.1, terror: 3.6}
切迫: {terror: 4, energetic: 4.2, strong: 4.1, stability: 1.3, soft: 1.8}
スリリング: {energetic: 4.4, terror: 3.8, strong: 4, stability: 1.6, soft: 2}
焦る: {stability: 1.3, energetic: 4.3, terror: 3.7, soft: 2.3}
焦燥: {stability: 1.3, energetic: 4, terror: 3.6, anger: 3.6, soft: 2.1}
慌てる: {stability: 1.2, energetic: 4.5, terror: 3.6, complex: 3.8}
うろたえる: {stability: 1.2, terror: 3.9, strong: 2, energetic: 3.7}
狼狽: {stability: 1.2, terror: 3.9, energetic: 3.9, strong: 2.2}
動揺: {stability: 1.2, terror: 3.8, energetic: 3.5, strong: 2.3}
戸惑う: {stability: 1.8, vague: 4, strong: 2.1, terror: 3.4}
混乱: {stability: 1.2, complex: 4.6, energetic: 4, vague: 3.9, terror: 3.6}
息苦しい: {light: 1.6, refreshing: 1.2, bright: 1.9, terror: 3.7, strong: 3.6}
こわばる: {soft: 1.2, terror: 3.9, energetic: 2, warm: 2.2}
きな臭い: {terror: 3.8, stability: 1.7, eerie: 3.8, bright: 2.2}
血なまぐさい: {terror: 4.4, eerie: 4.3, bright: 1.4, strong: 4.2, refreshing: 1.2}
不可解: {vague: 4.2, eerie: 4, complex: 4, stability: 2}
不可思議: {eerie: 3.9, vague: 4.2, complex: 3.9, bright: 2.8}
摩訶不思議: {eerie: 4, complex: 4.3, vague: 4, energetic: 3.3}
珍妙: {complex: 3.7, delight: 3.5, light: 3.8, eerie: 3.4, energetic: 3.4}
奇天烈: {reading: きてれつ, complex: 4.3, energetic: 4.1, stability: 1.7, eerie: 3.6, bright: 3.6}
奇想天外: {complex: 4.2, energetic: 4.2, bright: 3.9, stability: 1.9}
風変わり: {complex: 3.7, eerie: 3.4, stability: 2.3, light: 3.5}
異質: {eerie: 3.8, warm: 2.2, stability: 2, soft: 2.4}
不自然: {stability: 1.9, soft: 2.2, eerie: 3.6, warm: 2.4}
不審: {eerie: 3.9, bright: 2.1, vague: 3.8, stability: 1.9}
怪異: {eerie: 4.7, terror: 4, bright: 1.7, vague: 3.8}
面妖: {eerie: 4.4, vague: 3.9, complex: 3.7, bright: 2.2}
猟奇的: {terror: 4.6, eerie: 4.6, bright: 1.3, strong: 4, soft: 1.8}
悪魔的: {terror: 4.1, bright: 1.4, strong: 4.3, eerie: 4.2}
陰惨: {bright: 1.2, sadness: 4.1, terror: 4.1, light: 1.6}
凄惨: {terror: 4.6, strong: 4.4, bright: 1.4, sadness: 3.9, soft: 1.7}
醜悪: {bright: 1.6, strong: 3.8, eerie: 3.9, soft: 2.1, light: 2}
背筋が凍る: {reading: せすじがこおる, terror: 4.8, warm: 1.2, eerie: 4.2, soft: 1.9, strong: 3.8}
背筋が寒い: {reading: せすじがさむい, terror: 4.3, eerie: 4.3, warm: 1.5, bright: 2}
身の毛がよだつ: {terror: 4.8, eerie: 4.5, warm: 1.5, strong: 4, bright: 1.6}
血の気が引く: {reading: ちのけがひく, terror: 4.5, warm: 1.4, strong: 2.1, energetic: 2, stability: 1.5}
肝を冷やす: {terror: 4.3, warm: 1.7, stability: 1.6, energetic: 3.5}
腰が抜ける: {terror: 4.2, strong: 1.7, stability: 1.4, energetic: 2.6}
手に汗握る: {energetic: 4.3, strong: 3.9, stability: 1.7, terror: 3.5, warm: 3.8}
気が気でない: {stability: 1.3, terror: 3.7, energetic: 3.7, strong: 2.4}
息が詰まる: {light: 1.7, stability: 1.8, soft: 2, energetic: 2.1, terror: 3.5}
グロい: {refreshing: 1.2, terror: 4.1, eerie: 4.2, bright: 1.7, strong: 4, also: [グロ]}
恐怖感: {terror: 4.7, bright: 1.5, warm: 1.9, strong: 3.8, also: [恐怖心]}
不安感: {stability: 1.5, terror: 3.9, bright: 2.1, vague: 3.8}
不穏感: {eerie: 4.2, terror: 3.9, bright: 1.8, stability: 1.8}
危機感: {terror: 4.1, energetic: 4.1, stability: 1.6, strong: 3.9}
緊迫感: {terror: 4, strong: 4.1, stability: 1.8, energetic: 3.8}
焦燥感: {stability: 1.6, energetic: 4.2, terror: 3.6}
閉塞感: {light: 1.6, bright: 1.8, energetic: 1.9, sadness: 3.7}
違和感: {eerie: 3.9, stability: 1.9, vague: 3.6}
怪しげ: {eerie: 4.2, bright: 2.1, vague: 3.9, also: [妖しい, 妖しげ]}
意味深: {eerie: 3.7, vague: 4, bright: 2.3}
得体の知れない: {eerie: 4.6, vague: 4.3, terror: 4, bright: 1.9, also: [得体が知れない]}
オカルト: {eerie: 4.4, bright: 1.8, vague: 3.8, terror: 3.7}
狂う: {stability: 1.3, eerie: 4.1, energetic: 4.1, strong: 3.9, also: [イカれる]}
ビビる: {terror: 4.1, strong: 1.9, stability: 1.8}
殺気: {terror: 4.3, anger: 4.1, strong: 4.4, warm: 1.7}
地獄のよう: {terror: 4.5, strong: 4.5, bright: 1.5}
終末感: {terror: 3.9, sadness: 3.9, bright: 1.7, strong: 3.9, also: [世紀末]}

# Anger
怒る: {anger: 4.8, strong: 4.4, energetic: 4.3, soft: 1.7, warm: 3.8}
激怒: {anger: 4.8, strong: 4.8, energetic: 4.8, soft: 1.2, warm: 4.3}
憤慨: {anger: 4.8, strong: 4.3, energetic: 4.1, soft: 1.8}
腹立たしい: {anger: 4.6, strong: 3.8, energetic: 3.7, soft: 2, bright: 2.3}
苛立つ: {anger: 4.4, energetic: 3.9, soft: 1.7, stability: 1.5, strong: 3.6}
憤る: {anger: 4.8, strong: 4.2, energetic: 3.8, soft: 1.8, light: 2.2}
憤怒: {reading: ふんぬ, anger: 4.8, strong: 4.8, energetic: 4.5, soft: 1.2, light: 1.9}
激昂: {anger: 4.8, energetic: 4.8, strong: 4.8, soft: 1.2, warm: 4.4}
逆上: {anger: 4.8, energetic: 4.8, strong: 4.6, stability: 1.2, soft: 1.4}
激情: {energetic: 4.8, strong: 4.8, warm: 4.5, anger: 4, stability: 1.3}
怒り狂う: {anger: 4.8, energetic: 4.8, strong: 4.8, soft: 1.2, stability: 1.2}
怒鳴る: {anger: 4.8, strong: 4.8, energetic: 4.6, soft: 1.3}
怒号: {anger: 4.8, strong: 4.8, energetic: 4.5, soft: 1.3, light: 2}
立腹: {anger: 4.6, strong: 3.8, energetic: 3.6, soft: 2}
腹立ち: {anger: 4.6, strong: 3.7, energetic: 3.6, soft: 2, bright: 2.4}
むかつく: {anger: 4.6, strong: 3.7, energetic: 3.6, soft: 2, bright: 2.2}
ブチギレ: {anger: 4.8, energetic: 4.8, strong: 4.8, soft: 1.2, stability: 1.2}
癇癪: {anger: 4.7, energetic: 4.6, strong: 4.1, soft: 1.5, stability: 1.2}
短気: {anger: 4.2, energetic: 4.1, soft: 1.8, stability: 1.6}
ヒステリック: {anger: 4.3, energetic: 4.6, soft: 1.2, stability: 1.2, strong: 4.1, light: 3.8}
苛立たしい: {anger: 4.4, soft: 1.8, energetic: 3.7, stability: 1.7, strong: 3.5}
いらつく: {anger: 4.4, soft: 1.8, energetic: 3.8, stability: 1.6, strong: 3.4}
不機嫌: {anger: 4.1, bright: 2, soft: 2.1, warm: 2.2, energetic: 2.5}
不満: {anger: 3.9, bright: 2.2, soft: 2.3, light: 2.3}
不服: {anger: 3.8, soft: 2.2, bright: 2.4, strong: 3.3}
ふてくされる: {anger: 3.9, bright: 2.2, energetic: 2.1, soft: 2.4}
すねる: {anger: 3.6, strong: 2.2, energetic: 2.2, bright: 2.4}
むくれる: {anger: 3.9, energetic: 2.4, bright: 2.4, light: 2.4}
憎い: {anger: 4.6, bright: 1.6, strong: 4.1, soft: 1.7}
憎む: {anger: 4.6, bright: 1.5, strong: 4.2, soft: 1.6, warm: 2.2}
憎らしい: {anger: 4.3, bright: 2.1, strong: 3.7, soft: 2.1}
憎悪: {anger: 4.8, bright: 1.2, strong: 4.6, soft: 1.4, light: 1.7}
恨む: {anger: 4.4, bright: 1.3, light: 1.7, strong: 3.9, eerie: 3.6}
恨めしい: {anger: 4, eerie: 3.9, bright: 1.4, sadness: 3.6, light: 2}
怨念: {anger: 4.2, eerie: 4.6, bright: 1.2, light: 1.4, strong: 4.2, terror: 4.1}
忌々しい: {anger: 4.4, bright: 1.9, strong: 3.7, soft: 2}
悔しい: {anger: 4, sadness: 3.8, strong: 3.8, energetic: 3.6, bright: 2.3}
嫉妬: {anger: 4, bright: 1.9, strong: 3.7, light: 2.2, stability: 1.9}
妬ましい: {anger: 3.9, bright: 1.9, light: 2.2, strong: 3.4}
敵意: {anger: 4.4, soft: 1.4, strong: 4.1, warm: 1.9}
殺伐: {soft: 1.4, warm: 1.5, bright: 1.8, anger: 3.8, terror: 3.7}
険悪: {anger: 4.2, bright: 1.7, soft: 1.6, warm: 2, stability: 1.8}
鬱憤: {anger: 4.3, light: 1.9, bright: 1.9, strong: 3.7}
義憤: {anger: 4.5, strong: 4.2, warm: 3.8, soft: 1.9, energetic: 3.8}
憤然: {anger: 4.7, strong: 4.2, energetic: 3.9, soft: 1.7}
叱る: {anger: 4.2, strong: 4, soft: 1.8, energetic: 3.6}
罵る: {anger: 4.6, strong: 4.3, energetic: 4.2, soft: 1.3, bright: 2.1}
睨む: {anger: 4.3, soft: 1.5, strong: 4.1, warm: 2.1}
威嚇: {anger: 4.2, strong: 4.5, soft: 1.4, terror: 3.8, energetic: 3.9}
もどかしい: {anger: 3.6, stability: 1.9, vague: 3.7, strong: 2.4}
じれったい: {anger: 3.8, stability: 1.8, energetic: 3.4, soft: 2.4}
歯がゆい: {anger: 3.7, stability: 2, strong: 2.4, sadness: 3.4}
鬱陶しい: {anger: 3.8, light: 1.9, bright: 2, refreshing: 1.2, complex: 3.7}
煩わしい: {anger: 3.7, complex: 4.1, light: 2.1, refreshing: 1.4}
うざい: {anger: 4.1, strong: 3.6, energetic: 3.6, refreshing: 1.3, complex: 3.6}
怒りっぽい: {reading: おこりっぽい, anger: 4.4, energetic: 3.9, soft: 1.8, stability: 1.7}
苦々しい: {anger: 4.1, bright: 1.9, soft: 2, light: 2.1}
憎たらしい: {anger: 4.3, strong: 3.7, soft: 2.1, bright: 2.3, energetic: 3.5}
いがみ合う: {anger: 4.4, soft: 1.5, energetic: 3.9, strong: 3.9}
腹が立つ: {anger: 4.6, strong: 4, energetic: 4, soft: 1.8, warm: 3.8}
腹を立てる: {anger: 4.5, strong: 3.9, energetic: 3.9, soft: 1.9, warm: 3.7}
頭に来る: {anger: 4.6, energetic: 4.2, strong: 4, warm: 4.1, soft: 1.8}
頭に血が上る: {reading: あたまにちがのぼる, anger: 4.7, warm: 4.6, energetic: 4.5, strong: 4.2, stability: 1.4}
癪に障る: {anger: 4.1, soft: 1.9, strong: 3.4, energetic: 3.4}
気に障る: {anger: 3.8, soft: 2.1, strong: 3.1, energetic: 3.1, stability: 2.2}
癇に障る: {anger: 4.1, soft: 1.7, energetic: 3.6, strong: 3.3, light: 3.5}
虫唾が走る: {reading: むしずがはしる, anger: 4, bright: 1.8, strong: 3.7, warm: 2, soft: 2}
はらわたが煮えくり返る: {anger: 4.8, warm: 4.6, strong: 4.6, light: 1.7, energetic: 4.1}
目くじらを立てる: {anger: 3.9, soft: 1.8, energetic: 3.6, strong: 3.4}
イラつかせる: {anger: 4.1, refreshing: 1.6, energetic: 3.6}
攻撃性: {anger: 4.1, strong: 4.4, energetic: 4.3, soft: 1.6}
煽る: {anger: 3.7, energetic: 4.2, strong: 3.8}

# Relief and calm
安心: {stability: 4.8, warm: 4.1, soft: 4.2, energetic: 1.9, strong: 2.5}
安堵: {stability: 4.8, soft: 4.1, energetic: 1.7, warm: 3.8, light: 3.7}
安らぐ: {stability: 4.8, soft: 4.5, energetic: 1.4, warm: 4, strong: 1.9}
和む: {stability: 4.6, warm: 4.3, soft: 4.5, energetic: 1.9, strong: 2, delight: 3.8}
落ち着く: {stability: 4.8, energetic: 1.5, soft: 3.7, light: 2.6}
癒す: {stability: 4.7, soft: 4.6, warm: 4, energetic: 1.7, strong: 1.9, refreshing: 3.7, also: [癒し, 癒やす, 癒やし]}
安心感: {stability: 4.8, warm: 4.2, soft: 4.2, energetic: 1.9, strong: 2.6}
一安心: {reading: ひとあんしん, stability: 4.7, soft: 3.9, energetic: 2, light: 3.8, warm: 3.7}
安らか: {stability: 4.8, soft: 4.5, energetic: 1.2, strong: 1.7, warm: 3.8}
和やか: {stability: 4.6, warm: 4.4, soft: 4.5, bright: 3.9, delight: 3.9, energetic: 2.2}
和らぐ: {stability: 4.4, soft: 4.7, strong: 1.8, energetic: 1.9, warm: 3.8}
くつろぐ: {stability: 4.8, soft: 4.4, energetic: 1.4, warm: 4.1, strong: 2}
リラックス: {stability: 4.8, soft: 4.5, energetic: 1.4, strong: 1.9, warm: 3.8}
憩う: {stability: 4.6, energetic: 1.6, soft: 4.2, warm: 3.9, strong: 2}
休まる: {stability: 4.8, energetic: 1.3, soft: 4.2, strong: 1.9}
安息: {stability: 4.8, energetic: 1.2, soft: 4.2, strong: 1.9, warm: 3.7}
安穏: {stability: 4.8, energetic: 1.3, soft: 4.2, warm: 3.9, strong: 2}
安泰: {stability: 4.8, energetic: 1.8, warm: 3.7, light: 2.4}
安寧: {stability: 4.8, energetic: 1.4, soft: 4, warm: 3.7, strong: 2.3}
安楽: {stability: 4.6, soft: 4.4, energetic: 1.5, strong: 1.9, delight: 3.7}
安全: {stability: 4.7, energetic: 2.2, soft: 3.6, warm: 3.5}
平和: {stability: 4.8, soft: 4.2, warm: 4, bright: 4, energetic: 1.8, strong: 2.1}
平穏: {stability: 4.8, energetic: 1.4, soft: 4, strong: 2, complex: 1.9}
平安: {stability: 4.8, energetic: 1.5, soft: 4.1, strong: 2.1, warm: 3.7}
平静: {stability: 4.7, energetic: 1.5, warm: 2.5, complex: 2}
沈着: {stability: 4.7, energetic: 1.6, light: 2.2, warm: 2.2, soft: 2.3}
悠々: {stability: 4.5, energetic: 1.7, soft: 3.9, strong: 3.3, bright: 3.6}
悠然: {stability: 4.6, energetic: 1.6, light: 2.3, strong: 3.6}
泰然: {stability: 4.8, energetic: 1.6, light: 1.9, strong: 3.9}
静まる: {stability: 4.4, energetic: 1.2, strong: 1.8}
心地よい: {stability: 4.5, soft: 4.4, delight: 4, warm: 3.8, refreshing: 3.9, energetic: 2.2, also: [心地いい]}
快適: {stability: 4.3, refreshing: 4.3, delight: 3.9, bright: 3.9, soft: 3.8}
気楽: {stability: 4.2, light: 4.4, soft: 4, bright: 3.8, energetic: 2.3, delight: 3.7}
心強い: {stability: 4.5, strong: 4.1, warm: 4, bright: 3.7}
解放感: {refreshing: 4.6, light: 4.5, stability: 3.9, bright: 4.3, delight: 4}
開放的: {refreshing: 4.4, bright: 4.3, light: 4.2, energetic: 3.6, delight: 3.9}
救われる: {reading: すくわれる, stability: 4.5, bright: 4, warm: 4, soft: 3.9, light: 3.8}
慰める: {stability: 4.1, soft: 4.4, warm: 4.2, strong: 2, energetic: 2}
ほぐれる: {stability: 4.3, soft: 4.6, warm: 3.8, strong: 2, energetic: 2.1}
緩む: {soft: 4.4, stability: 3.9, strong: 1.9, energetic: 1.9}
まどろむ: {stability: 4.4, energetic: 1.2, vague: 4.4, soft: 4.5, strong: 1.5, warm: 3.8}
心温まる: {warm: 4.8, stability: 4.4, soft: 4.4, delight: 4.1, strong: 2.2}
ゆとり: {stability: 4.4, soft: 4.1, energetic: 1.9, light: 3.6}
胸をなで下ろす: {stability: 4.7, soft: 4, energetic: 1.9, light: 3.9, strong: 2.1}
肩の荷が下りる: {stability: 4.5, light: 4.5, refreshing: 4, energetic: 2.1, strong: 2.2}
気が楽: {stability: 4.3, light: 4.3, soft: 3.9, strong: 2.2, energetic: 2.4}
気が休まる: {stability: 4.6, energetic: 1.6, soft: 4.2, warm: 3.7, strong: 2}
心が洗われる: {refreshing: 4.6, stability: 4.3, bright: 4.1, light: 4, energetic: 2.1}
静穏: {stability: 4.6, energetic: 1.3, soft: 3.9, strong: 1.8}
温順: {soft: 4.3, warm: 4, strong: 1.9, stability: 4.2, energetic: 2}
癒し系: {stability: 4.5, soft: 4.5, warm: 4.1, energetic: 1.8, also: [癒やし系]}
チルアウト: {stability: 4.3, energetic: 1.7, soft: 4.1}
落ち着き: {stability: 4.5, energetic: 1.9, strong: 2.6}
開放感: {refreshing: 4.4, light: 4.2, bright: 4.2}
抜け感: {light: 4.2, refreshing: 3.9, complex: 2.1, soft: 3.7}
眠くなる: {energetic: 1.3, soft: 4.2, vague: 3.9}
アットホーム: {warm: 4.5, soft: 4.1, stability: 4.2}

# Order and density
単調: {complex: 1.2, energetic: 1.6, strong: 2.3, stability: 3.9}
簡単: {complex: 1.3, light: 3.9, strong: 2.3}
簡素: {complex: 1.2, strong: 2.1, energetic: 2.1, light: 3.8}
簡潔: {complex: 1.3, vague: 1.5, light: 3.7}
質素: {complex: 1.5, strong: 1.9, energetic: 1.8, bright: 2.6}
ミニマル: {complex: 1.2, energetic: 2, light: 4, vague: 1.9}
緻密: {complex: 4.8, vague: 1.7, soft: 2.4, energetic: 2.6}
精密: {complex: 4.6, vague: 1.2, soft: 2, warm: 2.3}
精巧: {complex: 4.6, vague: 1.7, soft: 2.4}
細やか: {complex: 3.9, soft: 3.9, strong: 2, light: 3.9}
きめ細かい: {soft: 4.1, complex: 3.7, strong: 2, light: 3.9}
ややこしい: {complex: 4.7, vague: 3.7, stability: 2.2}
入り組む: {complex: 4.8, soft: 2.3, vague: 3.4}
煩雑: {complex: 4.7, energetic: 3.6, refreshing: 1.7}
乱雑: {complex: 4.5, stability: 1.5, energetic: 3.8, soft: 2.1}
雑: {soft: 2, complex: 3.7, stability: 2, vague: 3.5}
雑然: {complex: 4.4, stability: 1.8, vague: 3.6, refreshing: 2}
混沌: {complex: 4.8, stability: 1.2, vague: 4.2, energetic: 3.8, eerie: 3.8}
カオス: {complex: 4.8, stability: 1.2, energetic: 4.4, strong: 3.9}
乱れる: {stability: 1.3, complex: 4.2, energetic: 3.9, soft: 2.4}
散らばる: {complex: 4.1, light: 3.8, stability: 2, energetic: 3.5}
密集: {complex: 4.5, light: 1.9, strong: 3.8}
濃密: {light: 1.7, strong: 4.2, complex: 4.1, refreshing: 2}
まばら: {light: 4.2, strong: 1.8, complex: 2.2, energetic: 2.1}
規則的: {stability: 4.6, complex: 2, vague: 1.7, soft: 2.3}
不規則: {stability: 1.3, complex: 4.3, energetic: 3.6}
ランダム: {complex: 4.3, stability: 1.5, energetic: 3.6}
整然: {stability: 4.7, complex: 1.9, vague: 1.4, soft: 2.2, energetic: 2.1}
整う: {stability: 4.5, complex: 2, vague: 1.8, refreshing: 3.7}
均一: {complex: 1.2, stability: 4.6, energetic: 2}
装飾的: {complex: 4.6, bright: 3.7, energetic: 3.4}
大雑把: {complex: 1.9, vague: 3.8, soft: 2.5, strong: 3.5}
論理的: {vague: 1.5, soft: 2, warm: 2.1, stability: 4, complex: 3.3}
合理的: {complex: 1.9, vague: 1.7, warm: 2.2, soft: 2.3, stability: 3.9}
画一的: {complex: 1.4, energetic: 1.9, soft: 2.2, warm: 2.3}
断片的: {complex: 3.8, vague: 3.7, light: 3.8, stability: 2, strong: 2.2}
流動的: {soft: 4.2, energetic: 3.6, vague: 3.8, stability: 2}
変則的: {complex: 4, stability: 1.8, energetic: 3.5}
周期的: {stability: 4.1, complex: 2.2, energetic: 3.1, vague: 2.1}
断続的: {stability: 2, complex: 3.5, energetic: 3.1, soft: 2.4}
対照的: {vague: 1.5, strong: 3.8, soft: 2.3}
多彩: {complex: 4.3, bright: 4.2, energetic: 3.8}
雑多: {complex: 4.5, energetic: 3.5, vague: 3.6, stability: 2.1}
難解: {complex: 4.7, soft: 1.9, vague: 3.9, light: 2}
平易: {complex: 1.5, soft: 3.9, vague: 1.9, light: 3.9}
精緻: {complex: 4.6, vague: 1.5, strong: 2.6, soft: 2.6}
綿密: {complex: 4.3, vague: 1.7, stability: 3.9, energetic: 2.3}
厳密: {vague: 1.3, soft: 1.6, strong: 3.7, warm: 2.2}
粗雑: {soft: 1.9, complex: 3.5, vague: 3.6, strong: 3.2, stability: 2.1}
粗末: {strong: 1.9, complex: 2, bright: 2.2, soft: 2.5}
散漫: {vague: 4.2, strong: 1.8, complex: 3.6, stability: 2, energetic: 2.3}
冗長: {energetic: 1.7, complex: 3.7, vague: 3.7, strong: 2.1}
支離滅裂: {complex: 4.8, stability: 1.2, vague: 4, energetic: 3.9}
几帳面: {vague: 1.6, soft: 2.1, stability: 4.1, energetic: 2.6}
込み入る: {complex: 4.5, vague: 3.4}
ばらける: {complex: 3.9, stability: 2, light: 3.6, also: [散らかる]}
余白: {complex: 1.7, light: 4, energetic: 2.2, refreshing: 3.7}
無地: {complex: 1.2, energetic: 2.1, stability: 3.9}
統一感: {stability: 4.3, complex: 2.2, vague: 2.1}
密度: {complex: 4.2, light: 2.2}
情報量: {complex: 4.4}

# Clarity
鮮明: {vague: 1.2, bright: 4.1, strong: 3.8, soft: 2.2}
明瞭: {vague: 1.2, bright: 3.8, strong: 3.5, soft: 2.4}
明確: {vague: 1.2, strong: 3.8, soft: 2}
明快: {vague: 1.2, bright: 4.1, complex: 1.7, refreshing: 4, energetic: 3.7}
クリア: {vague: 1.2, refreshing: 4.4, bright: 4.2, warm: 2.4, light: 3.9}
鮮烈: {strong: 4.7, vague: 1.2, energetic: 4.4, bright: 4.4}
際立つ: {vague: 1.3, strong: 4, bright: 3.7}
目立つ: {strong: 4.2, vague: 1.5, bright: 3.9, energetic: 3.9}
冴える: {vague: 1.2, warm: 2, refreshing: 4.2, bright: 3.9, soft: 2.1}
不鮮明: {vague: 4.8, strong: 2, bright: 2.5}
不明瞭: {vague: 4.8, strong: 2.1, bright: 2.4}
おぼろげ: {vague: 4.8, strong: 1.5, soft: 4, energetic: 1.7, light: 3.9}
あやふや: {vague: 4.8, stability: 1.7, strong: 1.8, soft: 3.6}
漠然: {vague: 4.8, strong: 2, energetic: 2.1}
かすむ: {vague: 4.7, strong: 1.8, light: 3.8, energetic: 2, soft: 3.7}
にじむ: {vague: 4.5, soft: 4.1, strong: 2.1, energetic: 2.1}
微か: {strong: 1.2, vague: 4.2, light: 4.4, energetic: 1.7}
ほのか: {strong: 1.5, vague: 4.1, soft: 4.2, warm: 3.6, energetic: 1.8}
鈍い: {vague: 4, energetic: 1.5, light: 1.9, bright: 2.2, soft: 3.4}
抽象的: {vague: 4.3, complex: 3.7, warm: 2.5}
明白: {vague: 1.2, bright: 3.9, complex: 1.8, strong: 3.5}
明晰: {vague: 1.2, bright: 3.9, warm: 2.3, soft: 2.3}
歴然: {vague: 1.3, strong: 3.8, soft: 2.4}
顕著: {vague: 1.5, strong: 3.9, energetic: 3.3}
露骨: {vague: 1.4, strong: 4.1, soft: 2}
朦朧: {vague: 4.8, energetic: 1.6, strong: 1.7, soft: 3.8}
茫漠: {vague: 4.6, complex: 1.8, energetic: 1.7, strong: 2.3}
清澄: {reading: せいちょう, refreshing: 4.5, vague: 1.5, bright: 4.2, warm: 2.2, energetic: 2}
清冽: {refreshing: 4.6, warm: 1.6, vague: 1.5, bright: 4, strong: 3.3}
見やすい: {vague: 1.4, complex: 2.1, also: [分かりやすい, わかりやすい, 聞き取りやすい]}
見づらい: {vague: 4.3, complex: 3.8, also: [見にくい, 分かりにくい, わかりにくい, 聞き取りにくい]}
メリハリ: {vague: 1.5, strong: 3.9, energetic: 3.7}
ピンぼけ: {vague: 4.6, soft: 3.8}
ぼかす: {vague: 4.4, soft: 3.9}
目を引く: {strong: 4.2, bright: 4, vague: 1.7, energetic: 3.9}

# Strength
強烈: {strong: 4.8, energetic: 4.5, soft: 1.7, vague: 1.5}
強力: {strong: 4.8, energetic: 3.9, light: 2, soft: 2}
パワフル: {strong: 4.8, energetic: 4.6, light: 2}
猛烈: {strong: 4.8, energetic: 4.8, soft: 1.6}
強靭: {strong: 4.8, soft: 1.7, stability: 4.2, light: 2.2}
頑丈: {strong: 4.6, soft: 1.2, light: 1.5, stability: 4.5}
堅牢: {soft: 1.2, strong: 4.5, stability: 4.7, light: 1.5, energetic: 2.1}
屈強: {strong: 4.8, soft: 1.4, light: 1.5, energetic: 3.5}
たくましい: {strong: 4.7, light: 1.9, energetic: 3.9, soft: 2, warm: 3.6}
荒い: {soft: 1.4, strong: 4.2, energetic: 4.1, stability: 1.8, complex: 3.7}
荒々しい: {strong: 4.7, soft: 1.2, energetic: 4.6, anger: 3.9, complex: 3.8}
荒れる: {energetic: 4.3, strong: 4.3, soft: 1.5, stability: 1.2, anger: 3.8}
乱暴: {strong: 4.5, soft: 1.3, energetic: 4.4, anger: 4.1, stability: 1.5}
凶暴: {strong: 4.8, soft: 1.2, energetic: 4.6, anger: 4.4, terror: 4.2}
暴力的: {strong: 4.8, soft: 1.2, energetic: 4.5, anger: 4.3, bright: 2}
攻撃的: {strong: 4.5, soft: 1.2, energetic: 4.5, anger: 4.2}
過激: {strong: 4.7, energetic: 4.7, soft: 1.4, stability: 1.5}
刺激的: {strong: 4.3, energetic: 4.5, soft: 1.8, bright: 3.7}
衝撃的: {strong: 4.8, energetic: 4.2, soft: 1.6, stability: 1.6}
圧倒的: {strong: 4.8, light: 1.7, energetic: 4}
凄まじい: {strong: 4.8, energetic: 4.6, soft: 1.7, terror: 3.8}
インパクト: {strong: 4.7, vague: 1.5, energetic: 4, soft: 2.1}
破壊的: {strong: 4.8, soft: 1.2, energetic: 4.5, stability: 1.2, light: 1.7}
爆発的: {strong: 4.8, energetic: 4.8, soft: 1.8, warm: 4}
威圧的: {strong: 4.6, light: 1.5, soft: 1.6, terror: 3.9, bright: 2.1}
圧迫感: {light: 1.4, strong: 4.2, refreshing: 1.3, bright: 2.1, terror: 3.6}
きつい: {strong: 4.2, soft: 1.5, energetic: 3.5, refreshing: 2}
厳しい: {soft: 1.2, strong: 4.3, warm: 1.9, bright: 2.4}
険しい: {soft: 1.2, strong: 4.1, bright: 2.2, anger: 3.6}
いかつい: {soft: 1.2, strong: 4.6, light: 1.6, terror: 3.5}
ワイルド: {strong: 4.4, energetic: 4.4, soft: 1.8, complex: 3.6}
豪快: {strong: 4.8, energetic: 4.5, light: 2.1, delight: 3.8}
か弱い: {strong: 1.2, soft: 4.1, light: 4.3, energetic: 1.8}
か細い: {strong: 1.2, light: 4.7, energetic: 1.7, sadness: 3.5}
ひ弱: {strong: 1.2, energetic: 1.7, light: 4.1}
貧弱: {strong: 1.2, light: 4.1, energetic: 2, complex: 2.2}
軟弱: {strong: 1.2, soft: 4.2, energetic: 2}
華奢: {strong: 1.4, light: 4.7, soft: 3.6}
微弱: {strong: 1.2, energetic: 1.6, light: 4.3, vague: 3.9}
頼りない: {strong: 1.4, stability: 1.7, vague: 3.8, light: 4, soft: 3.7}
控えめ: {strong: 1.7, energetic: 1.8, soft: 3.8, complex: 2.2}
ささやか: {strong: 1.6, light: 4.1, soft: 3.9, warm: 3.6, energetic: 2.1}
手強い: {strong: 4.4, soft: 1.8, light: 2.1}
根強い: {strong: 4.2, stability: 4.3, light: 2.1}
粘り強い: {strong: 4.3, stability: 4.2, light: 2.1, soft: 2.8}
荒っぽい: {soft: 1.6, strong: 4.1, energetic: 4.1, stability: 2}
手荒い: {soft: 1.5, strong: 4.2, energetic: 4, anger: 3.6}
猛々しい: {strong: 4.8, energetic: 4.7, soft: 1.2, anger: 4.1}
雄々しい: {strong: 4.6, energetic: 4, soft: 1.9, light: 1.9}
女々しい: {strong: 1.4, soft: 3.9, energetic: 2, sadness: 3.5}
物々しい: {strong: 4.1, light: 1.6, soft: 1.6, terror: 3.6, bright: 2.2}
仰々しい: {strong: 4.1, complex: 4, energetic: 3.8, light: 2.1}
甚だしい: {strong: 4.5, energetic: 3.8, soft: 2.2}
おびただしい: {complex: 4.5, strong: 4.1, light: 2.2}
めざましい: {energetic: 4.2, strong: 4.1, bright: 4.1, vague: 1.8}
獰猛: {reading: どうもう, strong: 4.8, soft: 1.2, energetic: 4.5, anger: 4.3, terror: 4.3}
壮絶: {strong: 4.8, energetic: 4.5, soft: 1.5, light: 1.7, bright: 2.2}
タフ: {strong: 4.6, soft: 1.9, stability: 4.2, energetic: 3.7}
強大: {strong: 4.8, light: 1.5, soft: 2.1}
強固: {strong: 4.6, soft: 1.3, stability: 4.4, light: 1.8}
堅固: {soft: 1.3, strong: 4.4, stability: 4.6, energetic: 2}
頑強: {strong: 4.6, soft: 1.4, light: 1.8, stability: 4.1}
脆弱: {strong: 1.2, stability: 1.7, light: 4, soft: 2.9}
虚弱: {strong: 1.3, energetic: 1.5, light: 4, bright: 2.4}
激烈: {strong: 4.8, energetic: 4.8, soft: 1.5, warm: 4}
熾烈: {strong: 4.7, energetic: 4.6, warm: 4.4, soft: 1.5}
苛烈: {strong: 4.7, soft: 1.3, energetic: 4.3, terror: 3.6}
痛烈: {strong: 4.5, soft: 1.4, energetic: 4.1, vague: 1.6}
熱烈: {warm: 4.8, energetic: 4.5, strong: 4.3, delight: 3.8}
過酷: {strong: 4.4, soft: 1.5, light: 1.7, bright: 1.9}
辛辣: {soft: 1.3, strong: 4, warm: 1.8, vague: 1.7}
勇壮: {strong: 4.6, energetic: 4.2, bright: 3.9, light: 2.1}
凄絶: {strong: 4.7, terror: 4, energetic: 4.1, bright: 1.9, soft: 1.7}
圧巻: {strong: 4.6, energetic: 3.8, light: 2, bright: 3.7}

# Surprise and excitement
驚く: {energetic: 4.2, strong: 3.9, stability: 1.7, soft: 2.3}
驚愕: {strong: 4.6, energetic: 4.3, stability: 1.3, soft: 1.8, terror: 3.7}
仰天: {energetic: 4.5, strong: 4.3, stability: 1.3}
ショック: {strong: 4.1, stability: 1.4, sadness: 3.8, soft: 1.9, bright: 2.2}
唐突: {stability: 1.5, energetic: 4, soft: 1.9, strong: 3.7}
呆然: {energetic: 1.3, vague: 4.2, strong: 1.9, stability: 2.2}
唖然: {energetic: 1.8, vague: 3.7, stability: 2.1, strong: 2.4}
興奮: {energetic: 4.8, strong: 4.3, warm: 4.3, stability: 1.7, delight: 3.9}
熱狂: {energetic: 4.8, strong: 4.7, warm: 4.7, delight: 4.3, stability: 1.6}
高揚: {energetic: 4.5, delight: 4.3, bright: 4.2, strong: 3.9, warm: 4}
盛り上がる: {energetic: 4.6, delight: 4.4, strong: 4, bright: 4.2, warm: 3.9}
高ぶる: {energetic: 4.4, strong: 4, warm: 4, stability: 1.7}
白熱: {energetic: 4.7, warm: 4.8, strong: 4.5}
奮い立つ: {energetic: 4.6, strong: 4.5, warm: 4, bright: 3.7}
ハイテンション: {energetic: 4.8, delight: 4.5, bright: 4.5, strong: 4, light: 3.9}

# Disgust and shame
不快: {delight: 1.2, refreshing: 1.3, bright: 2.1, soft: 2.2, anger: 3.6}
不愉快: {anger: 4.1, delight: 1.2, bright: 2, soft: 2.1, refreshing: 1.5}
嫌悪: {delight: 1.2, bright: 1.8, anger: 3.9, strong: 3.7, warm: 2}
気持ち悪い: {eerie: 4.3, delight: 1.2, refreshing: 1.2, bright: 2, vague: 3.6}
キモい: {eerie: 4.2, delight: 1.3, refreshing: 1.2, bright: 2.2}
いやらしい: {refreshing: 1.3, bright: 2.2, delight: 1.6, eerie: 3.6, soft: 3.5}
忌まわしい: {eerie: 4.2, bright: 1.3, delight: 1.2, terror: 3.9, light: 1.9}
汚らわしい: {refreshing: 1.2, bright: 1.7, delight: 1.2, anger: 3.6}
不潔: {refreshing: 1.2, bright: 2, vague: 3.6, delight: 1.4}
軽蔑: {warm: 1.5, anger: 3.7, soft: 1.9, delight: 1.5}
恥ずかしい: {strong: 1.9, warm: 3.8, stability: 2, energetic: 2.6}
照れる: {warm: 4, soft: 3.9, strong: 2, delight: 3.7}
照れくさい: {reading: てれくさい, warm: 3.9, strong: 2.1, soft: 3.7, delight: 3.5, stability: 2.4}
はにかむ: {strong: 1.8, soft: 4.1, warm: 3.9, delight: 3.7, energetic: 2.3}
気まずい: {stability: 1.9, light: 2.1, bright: 2.2, energetic: 2, soft: 2.3}
後ろめたい: {bright: 1.9, light: 2, strong: 2.1, sadness: 3.6, stability: 2.1}
屈辱: {anger: 4.1, sadness: 3.8, bright: 1.8, light: 1.9, strong: 3.7}

# Fondness
愛しい: {warm: 4.5, soft: 4.5, delight: 4.1, strong: 2.3, also: [いとおしい]}
恋しい: {sadness: 3.7, warm: 4, soft: 4, strong: 2.2, energetic: 2.3}
愛情: {warm: 4.7, soft: 4.4, delight: 4, stability: 4.1}
慈しむ: {warm: 4.5, soft: 4.7, stability: 4.3, energetic: 1.9, strong: 2.2}
親しい: {warm: 4.2, soft: 4, stability: 4, delight: 3.8}
憧れる: {bright: 4.1, delight: 3.8, warm: 3.7, vague: 3.6, light: 3.7}
好ましい: {delight: 3.9, warm: 3.7, bright: 3.8, soft: 3.7}

# Length. Where items have a length these ask for it, and their levels are not used.
短い: {light: 4, complex: 2.2}
長い: {light: 2.3, complex: 3.4}
一瞬: {light: 4.2, energetic: 4, complex: 1.9}
