# Measured features of sounds that have words. docs/lexicon.md explains the fields.
seconds: {ja: 長さ, en: length, range: [0.1, 10], log: true, more: [長い, long], less: [短い, 一瞬, short, brief]}
pitch:
  ja: 高さ
  en: pitch
  also: [音程, ピッチ, pitched]
  range: [80, 6000]
  log: true
  more: [高い, 高音, 甲高い, 音程が高い, 音程の高い, 音が高い, ピッチが高い, 高域, high, high pitched, high pitch, treble, shrill]
  less: [低い, 低音, 重低音, 音程が低い, 音程の低い, 音が低い, ピッチが低い, 低域, low, low pitched, low pitch, bassy, deep]
glide:
  ja: 音程の動き
  en: pitch movement
  range: [-1, 1]
  more: [上昇, 上昇音, 上昇する, 上がる, 上がっていく, 音程が上がる, 音が上がる, ピッチが上がる, 高くなる, 高くなっていく, 駆け上がる,
    せり上がる, 尻上がり, 上り調子, 上行, rising, rise, ascending, ascend, upward, upwards, going up, goes up, pitch up,
    rising pitch, sweep up, upsweep, pitch going up, pitch goes up, pitch rises, rising in pitch, getting higher,
    音程が上がっていく, 音が上がっていく, 上昇していく, だんだん高くなる, だんだん上がる]
  less: [下降, 下降音, 下降する, 下がる, 下がっていく, 音程が下がる, 音が下がる, ピッチが下がる, 低くなる, 低くなっていく, 駆け下りる,
    尻下がり, 下り調子, 下行, falling, descending, descend, downward, downwards, going down, goes down, pitch down,
    falling pitch, sweep down, downsweep, pitch going down, pitch goes down, pitch falls, falling in pitch, getting lower,
    音程が下がっていく, 音が下がっていく, 下降していく, だんだん低くなる, だんだん下がる]
repeats:
  ja: 繰り返し
  en: repetition
  range: [0, 0.9]
  more: [繰り返し, 繰り返す, 連続, 連続音, 連続する, 連打, 連射, 連発, 反復, 何度も, 何回も, 断続的, repeating, repeated, repeat,
    repetitive, recurring, pulsing, pulsating, intermittent]
  less: [単発, 一発, 一回, 一回だけ, 一度だけ, 単音, ワンショット, single, one hit, single hit, one shot]
sustain:
  ja: 持続
  en: sustain
  range: [0.05, 4]
  log: true
  more: [持続, 持続音, 持続する, 鳴り続ける, 鳴りっぱなし, ずっと続く, 伸びる, sustained, continuous, held, constant, droning]
  less: [打撃的, パーカッシブ, スタッカート, percussive, staccato, transient]
tail:
  ja: 余韻
  en: tail
  also: [残響, リバーブ, エコー, reverb, echo, decay]
  range: [0.05, 2]
  log: true
  more: [余韻, 残響, 反響, リバーブ, エコー, 響く, 鳴り響く, 余韻が長い, 余韻の長い, 長い余韻, 残響が長い, 残響の長い, 尾を引く, reverb, reverberant, echo,
    echoing, echoey, long tail, long decay, resonant, lingering]
  less: [余韻が短い, 余韻の短い, 短い余韻, 残響が短い, ドライ, 歯切れがいい, dry, short tail, short decay, damped]
tonal:
  ja: 音程感
  en: tonality
  more: [音程のある, 音程がある, 音程感, 楽音, メロディック, tonal, pitched, melodic]
  less: [ノイジー, ノイズっぽい, 音程のない, 音程がない, noisy, unpitched, atonal]
tempo:
  ja: テンポ
  en: tempo
  range: [60, 190]
  log: true
  more: [テンポが速い, テンポの速い, 速いテンポ, アップテンポ, ハイテンポ, 速い, fast tempo, uptempo, fast]
  less: [テンポが遅い, テンポの遅い, 遅いテンポ, スローテンポ, 遅い, slow tempo, downtempo, slow]
volume:
  ja: 音量
  en: loudness
  also: [ボリューム, volume]
  range: [-40, -6]
  more: [大きい, 音量が大きい, 音が大きい, 大音量, loud, high volume]
  less: [小さい, 音量が小さい, 音が小さい, 小音量, quiet, faint, low volume]
loop:
  ja: ループ
  en: loops cleanly
  more: [ループ, ループする, ループできる, ループ素材, シームレス, loop, looping, loopable, loops cleanly, seamless]
stereo:
  ja: ステレオ
  en: stereo
  range: [0, 0.3]
  more: [ステレオ, stereo]
  less: [モノラル, mono, monaural]
