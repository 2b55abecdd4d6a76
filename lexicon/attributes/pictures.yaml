# Measured features of pictures that have words. docs/lexicon.md explains the fields, and docs/pictures.md the features.
red: {ja: 赤, en: red, colour: true, more: [赤い, 赤, 赤色, 真っ赤, 赤っぽい, 赤系, レッド, 真紅, 深紅, 紅色, 朱色, 緋色, red, reddish, crimson, scarlet, vermilion]}
maroon: {ja: えんじ色, en: dark red, colour: true, more: [えんじ色, 臙脂色, 赤黒い, ワインレッド, ワイン色, 小豆色, ボルドー, maroon, burgundy, dark red, wine red]}
orange: {ja: オレンジ色, en: orange, colour: true, more: [オレンジ色, オレンジ, 橙, 橙色, だいだい色, みかん色, 琥珀色, orange, amber]}
yellow: {ja: 黄色, en: yellow, colour: true, more: [黄色い, 黄色, 黄, 真っ黄色, 黄色っぽい, イエロー, レモン色, 山吹色, yellow, yellowish]}
gold: {ja: 金色, en: golden, colour: true, more: [金色, 金, 黄金, 黄金色, ゴールド, 黄土色, golden, gold, gilded, ochre]}
olive: {ja: オリーブ色, en: olive, colour: true, more: [オリーブ色, カーキ, カーキ色, 抹茶色, うぐいす色, olive, olive green, khaki]}
lime: {ja: 黄緑, en: lime green, colour: true, more: [黄緑, 黄緑色, 若草色, ライムグリーン, lime green, light green, yellow-green, chartreuse]}
green: {ja: 緑, en: green, colour: true, more: [緑, 緑色, 緑っぽい, 緑系, グリーン, 深緑, エメラルドグリーン, green, greenish, emerald, verdant]}
teal: {ja: 青緑, en: teal, colour: true, more: [青緑, 青緑色, ターコイズ, ミントグリーン, teal, turquoise, blue-green, mint green]}
light_blue: {ja: 水色, en: light blue, colour: true, more: [水色, 空色, スカイブルー, ライトブルー, シアン, light blue, sky blue, pale blue, baby blue, cyan, aqua, azure]}
blue: {ja: 青, en: blue, colour: true, more: [青い, 青, 青色, 真っ青, 青っぽい, 青系, ブルー, 群青色, 瑠璃色, blue, bluish, cobalt]}
navy: {ja: 紺, en: navy, colour: true, more: [紺, 紺色, 濃紺, 藍色, ネイビー, navy, navy blue, dark blue, indigo]}
purple: {ja: 紫, en: purple, colour: true, more: [紫, 紫色, 紫っぽい, 青紫, すみれ色, パープル, バイオレット, purple, purplish, violet]}
lavender: {ja: 薄紫, en: lavender, colour: true, more: [薄紫, 薄紫色, 藤色, ラベンダー色, lavender, lilac, mauve]}
magenta: {ja: 赤紫, en: magenta, colour: true, more: [赤紫, 赤紫色, マゼンタ, magenta, fuchsia, hot pink]}
pink: {ja: ピンク, en: pink, colour: true, more: [ピンク, ピンク色, ピンクっぽい, 桃色, 桜色, pink, pinkish, rosy]}
brown: {ja: 茶色, en: brown, colour: true, more: [茶色い, 茶色, 茶色っぽい, 褐色, 焦げ茶, 焦げ茶色, 栗色, 銅色, ブラウン, セピア, brown, brownish, bronze, coppery, sepia]}
beige: {ja: ベージュ, en: beige, colour: true, more: [ベージュ, 肌色, クリーム色, アイボリー, beige, tan, ivory, cream-coloured]}
white: {ja: 白, en: white, colour: true, more: [白い, 白, 白色, 真っ白, 純白, 白っぽい, ホワイト, white, whitish]}
silver: {ja: 銀色, en: silver, colour: true, more: [銀色, 銀, シルバー, silver, silvery]}
grey: {ja: 灰色, en: grey, colour: true, more: [灰色, グレー, ねずみ色, grey, gray, greyish]}
black: {ja: 黒, en: black, colour: true, more: [黒い, 黒, 黒色, 真っ黒, 漆黒, 黒っぽい, ブラック, black, blackish, ebony]}

pastel: {ja: パステル, en: pastel, palette: true, more: [パステル, パステルカラー, パステル調, pastel]}
colourful: {ja: カラフル, en: colourful, palette: true, more: [カラフル, 色とりどり, 虹色, 極彩色, 多色, colourful, colorful, multicoloured]}
monochrome:
  ja: 白黒
  en: black and white
  palette: true
  range: [0.45, 1]
  more: [白黒, モノクロ, モノトーン, 無彩色, グレースケール, black and white, monochrome, greyscale, grayscale, colourless]

outline:
  ja: 線画
  en: outline
  more: [線画, 中抜き, アウトライン, 輪郭線, outline, outlined, unfilled, hollow, line-art, line drawing, wireframe]
  less: [塗りつぶし, ベタ塗り, filled, filled-in, solid]
tallness:
  ja: 縦長
  en: tallness
  also: [背, 背丈, 丈]
  range: [0.25, 4]
  log: true
  more: [縦長, 縦向き, 背が高い, 背の高い, 高い, ひょろ長い, tall, narrow, upright, portrait format]
  less: [横長, 横向き, 幅広, 幅が広い, 幅の広い, 平べったい, 低い, wide, broad, squat, sideways, horizontal, landscape format]
transparent:
  ja: 透明
  en: transparency
  more: [透明, 透過, 背景透過, 背景が透明, 背景なし, transparent, transparent background]
  less: [不透明, 背景あり, opaque]
extent:
  ja: 大きさ
  en: size
  range: [16, 2048]
  log: true
  more: [大きい, でかい, 大型, big, large]
  less: [小さい, 小型, small]
pixels:
  ja: 解像度
  en: resolution
  range: [16, 4096]
  log: true
  more: [高解像度, high resolution, high-res]
  less: [低解像度, low resolution, low-res]
width: {ja: 幅, en: width, range: [16, 4096], log: true}
height: {ja: 縦の長さ, en: height, range: [16, 4096], log: true}
