# What benchmarks/sounds.py asks, besides the kinds. All of it is model-labelled.

# `kinds that are right: words`. The last word of a line is not in lexicon/onomatopoeia.yaml.
onomatopoeia:
  explosion: ドカーン ドッカン boom ドゴォン
  gunshot: バン バキューン bang ダキューン
  laser: ピュン pew ピュイン
  sword: シャキーン shing ジャリーン
  metal: カキーン カンカン clang ガキョーン
  footstep: コツコツ テクテク ドスドス テケテケ
  splash: ザブン バシャッ splosh ザプーン
  drip: ポタポタ ピチョン ピチョーリ
  bubble: ブクブク gurgle ゴプゴプ
  whoosh: シュッ ヒュン swoosh シュオッ
  wind: ヒュー ビュービュー ビョオオ
  rain stream: ザーザー ジャージャー ゾザー
  thunder rumble: ゴロゴロ ゴゴゴ ゴドロゴドロ
  fire: メラメラ ボッ ボワワッ
  electricity: ビリビリ バチバチ bzzt ビヂビヂ
  glass: パリン ガシャン パリャーン
  door: バタン ガチャ バタコン
  creak: ギィー ギシギシ ギュイィ
  punch thud: ドスッ ボコッ thwack ドグッ
  click: カチッ ポチッ カチョッ
  beep chiptune: ピコッ ピッ bleep ピキョッ
  error: ブブー ブッブー
  coin pickup: チャリン チャリーン チャリリン
  paper card: ペラッ パラッ ペラララ
  cloth grass: ガサガサ rustle ガソガソ
  jingle: ジャーン tada ジャジャジャーン
  bird: チュンチュン tweet チュピチュピ
  roar monster: ガオー grr グガオー
  dog: ワンワン woof
  cow: モー moo
  sheep: メェー baa
  engine: ブロロロ vroom ブオロロ
  steam: シュー hiss プシャー
  splat: ベチャッ グチャ ブチョッ

# Kenney's sounds by their shape, as their spectrograms show it. Patterns are for the name without its suffix.
shape:
  rising 上昇音 音程が上がる音: highUp phaserUp* phaserDown2 phaseJump* maximize* open_* question_003 confirmation* pepSound[35]
    powerUp9 zapThreeToneUp
  falling 下降音 音程が下がる音: highDown lowDown phaserDown[13] laser* minimize* close_* question_00[124] powerUp5 pepSound1
    zapThreeToneDown
  repeating 繰り返す音 連続音: scroll* spaceTrash* threeTone* lowThreeTone powerUp1 powerUp1[012] powerUp3 cardShuffle dieShuffle*
