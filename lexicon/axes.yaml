# The axes, in the order of every table. Each has five levels, from 1 (very far from it)
# through 3 (even) to 5 (very close).
#   ja, en: the axis's own words. "More" of one moves along this axis alone.
#   less:   words for the low end, which move along it the other way.
#   also:   other names that a ratings sheet may give the column.
complex: {kinds: [pictures, sounds], ja: 複雑, en: complex, less: [単純, simple], also: [複雑さ, complexity]}
bright: {kinds: [pictures, sounds], ja: 明るい, en: bright, less: [暗い, dark], also: [明るさ, brightness]}
soft: {kinds: [pictures, sounds], ja: 柔らかい, en: soft, less: [硬い, hard], also: [柔らかさ, やわらかい, やわらかさ, 軟らかい, softness]}
warm: {kinds: [pictures, sounds], ja: 暖かい, en: warm, less: [冷たい, cold], also: [暖かさ, 温かい, 温かさ, あたたかい, warmth]}
light: {kinds: [pictures, sounds], ja: 軽い, en: light, less: [重い, heavy], also: [軽さ, lightness]}
vague: {kinds: [pictures, sounds], ja: 曖昧, en: vague, less: [はっきり, distinct], also: [曖昧さ, あいまい, vagueness]}
strong: {kinds: [pictures, sounds], ja: 強い, en: strong, less: [弱い, weak], also: [強さ, strength]}
energetic: {kinds: [pictures, sounds], ja: 元気, en: energetic, also: [元気さ, energy]}
delight: {kinds: [sounds], ja: 楽しい, en: delight, also: [楽しさ, 喜び]}
sadness: {kinds: [sounds], ja: 悲しい, en: sadness, also: [悲しさ, 悲しみ]}
terror: {kinds: [sounds], ja: 怖い, en: terror, also: [怖さ, 恐怖]}
stability: {kinds: [sounds], ja: 安定, en: stability, less: [不安定, unstable], also: [安定感]}
anger: {kinds: [sounds], ja: 怒り, en: anger}
eerie: {kinds: [sounds], ja: 不気味, en: eerie, also: [不気味さ, eeriness]}
refreshing: {kinds: [sounds], ja: 爽やか, en: refreshing, also: [爽やかさ, さわやか]}
