# How a term looks, in a few English words that the picture model understands. The glosses are model-written.
# After a change, run `python -m models.fitting.picture_words`, which ships their vectors.

# Soft and springy
ふわふわ: soft fluffy clouds, cotton and feathers
ふんわり: soft fluffy clouds, cotton and feathers
ふわり: soft fluffy clouds, cotton and feathers
ほわほわ: soft fluffy clouds, cotton and feathers
ぽわぽわ: soft fluffy clouds, cotton and feathers
ふよふよ: soft fluffy clouds, cotton and feathers
ゆるふわ: soft fluffy clouds, cotton and feathers
ふかふか: a soft plump cushion
ぱふぱふ: a soft plump cushion
もこもこ: fluffy puffy wool
むくむく: fluffy puffy wool
もふもふ: thick fluffy fur
ふさふさ: thick fluffy fur
もちもち: soft round mochi dough
もっちり: soft round mochi dough
むにむに: soft round mochi dough
むにゅむにゅ: soft round mochi dough
ぷにぷに: a squishy round jelly blob
ぷよぷよ: a squishy round jelly blob
ぽよぽよ: a squishy round jelly blob
ふにふに: a squishy round jelly blob
ぽよん: a squishy round jelly blob
ぷるぷる: wobbly glossy jelly
ぷるん: wobbly glossy jelly
ふるふる: wobbly glossy jelly
ふにゃふにゃ: a limp wobbly shape
ふにゃり: a limp wobbly shape
へにゃへにゃ: a limp wobbly shape
くにゃくにゃ: a limp wobbly shape
ぐにゃぐにゃ: a warped, distorted, wobbly shape
ぐにゃり: a warped, distorted, wobbly shape
ぐにょぐにょ: a warped, distorted, wobbly shape
ぐにぐに: a warped, distorted, wobbly shape
ぐんにゃり: a warped, distorted, wobbly shape
ふっくら: a plump puffy rounded shape
ぷっくり: a plump puffy rounded shape
ぷくぷく: a plump puffy rounded shape
ぽってり: a plump puffy rounded shape
ぽっちゃり: a plump puffy rounded shape
むちむち: a plump puffy rounded shape
むっちり: a plump puffy rounded shape
ぶよぶよ: a fat flabby blob
でっぷり: a fat flabby blob
もくもく: billowing clouds of smoke
もじゃもじゃ: a tangled shaggy scribble of hair
もしゃもしゃ: a tangled shaggy scribble of hair
もさもさ: bushy dense foliage
わさわさ: bushy dense foliage
ぼさぼさ: messy unkempt hair
ばさばさ: messy unkempt hair
けばけば: messy unkempt hair
しなしな: a wilted drooping plant
しおしお: a wilted drooping plant
ほんわか: cosy, warm and gentle, in soft colours
ほのぼの: cosy, warm and gentle, in soft colours
ほっこり: cosy, warm and gentle, in soft colours

# Hard, rough and spiky
ぎざぎざ: a jagged zigzag with saw teeth
とげとげ: a spiky shape with sharp thorns
いがいが: a spiky shape with sharp thorns
刺々しい: a spiky shape with sharp thorns
とげっぽい: a spiky shape with sharp thorns
ちくちく: thin prickly needles and spines
つんつん: thin prickly needles and spines
ごつごつ: rugged rough rocks
ごつい: rugged rough rocks
ごりごり: rugged rough rocks
ざらざら: a rough grainy texture
ざらり: a rough grainy texture
ざりざり: a rough grainy texture
粗い: a rough grainy texture
じゃりじゃり: gravel and grit
かちかち: a hard frozen block of ice
かちこち: a hard frozen block of ice
かちんこちん: a hard frozen block of ice
こちこち: a hard frozen block of ice
がちがち: a solid sturdy block of steel or stone
がっちり: a solid sturdy block of steel or stone
がっしり: a solid sturdy block of steel or stone
頑丈: a solid sturdy block of steel or stone
堅牢: a solid sturdy block of steel or stone
かくかく: blocky angular shapes with right angles
角張る: blocky angular shapes with right angles
でこぼこ: a bumpy uneven lumpy surface
ぼこぼこ: a bumpy uneven lumpy surface
凹凸: a bumpy uneven lumpy surface
ごわごわ: coarse stiff cloth
がさがさ: a dry cracked surface
かさかさ: a dry cracked surface
かぴかぴ: a dry cracked surface
ぱさぱさ: a dry cracked surface
乾く: a dry cracked surface
ぶつぶつ: a surface covered in small bumps and spots
ぼつぼつ: a surface covered in small bumps and spots
つぶつぶ: many small round dots and grains
ぷつぷつ: many small round dots and grains
ぷちぷち: many small round dots and grains
ぽつぽつ: scattered small dots
てんてん: scattered small dots
ちょぼちょぼ: scattered small dots
しわしわ: a wrinkled creased surface
しわくちゃ: a wrinkled creased surface
よれよれ: a wrinkled creased surface
くしゃくしゃ: crumpled paper
ぐしゃぐしゃ: crumpled paper
ちりちり: frizzy tight curls

# Smooth and wet
さらさら: smooth fine flowing lines, like silk or a stream
つるつる: a smooth polished rounded surface
つるり: a smooth polished rounded surface
つるん: a smooth polished rounded surface
すべすべ: a smooth polished rounded surface
滑らか: a smooth polished rounded surface
つやつや: a glossy shiny surface
てかてか: a glossy shiny surface
てらてら: a glossy shiny surface
光沢: a glossy shiny surface
艶やか: a glossy shiny surface
さくさく: a crisp biscuit or cracker
ぱりぱり: a crisp biscuit or cracker
かりかり: a crisp biscuit or cracker
どろどろ: thick dripping sludge
どろり: thick dripping sludge
でろでろ: thick dripping sludge
ねばねば: sticky stringy slime
ねとねと: sticky stringy slime
ねっとり: sticky stringy slime
べたべた: sticky stringy slime
べとべと: sticky stringy slime
ぬるぬる: wet glistening slime
ぬめぬめ: wet glistening slime
ぬらぬら: wet glistening slime
にゅるにゅる: wet glistening slime
とろとろ: a smooth melting, dripping shape
とろり: a smooth melting, dripping shape
とろん: a smooth melting, dripping shape
とろける: a smooth melting, dripping shape
溶ける: a smooth melting, dripping shape
べちゃべちゃ: a messy wet splatter
べちょべちょ: a messy wet splatter
ぐちょぐちょ: a messy wet splatter
じめじめ: damp, dark mould and moss
じとじと: damp, dark mould and moss
湿っぽい: damp, dark mould and moss
びしょびしょ: soaking wet with drops of water
びちゃびちゃ: soaking wet with drops of water
びっしょり: soaking wet with drops of water
ぽたぽた: a falling drop of water
ぽたり: a falling drop of water
ぼたぼた: a falling drop of water
ぽとり: a falling drop of water
ぴちょん: a falling drop of water
ばしゃばしゃ: a splash of water
ぱしゃぱしゃ: a splash of water
じゃぶじゃぶ: a splash of water
どぼん: a splash of water
ざぶん: a splash of water
ざぶざぶ: ocean waves
ざぶーん: ocean waves
ちゃぷちゃぷ: ripples on water
ぽちゃん: ripples on water
ちゃぽん: ripples on water
ぶくぶく: bubbles
ごぼごぼ: bubbles
こぽこぽ: bubbles
しゅわしゅわ: fizzy soda with many tiny bubbles
みずみずしい: fresh clear water drops
潤う: fresh clear water drops

# Shape and amount
じぐざぐ: a zigzag line
くねくね: winding squiggly lines
ぐねぐね: winding squiggly lines
曲がりくねる: winding squiggly lines
うねうね: wavy undulating lines
なみなみ: wavy undulating lines
うねる: wavy undulating lines
波打つ: wavy undulating lines
にょろにょろ: a wriggling snake or worm
うにょうにょ: a wriggling snake or worm
にょきにょき: sprouts growing upward
すくすく: sprouts growing upward
ぐるぐる: a swirling spiral
ぐるんぐるん: a swirling spiral
渦巻く: a swirling spiral
くるくる: curls, loops and swirls
くるん: curls, loops and swirls
くるり: curls, loops and swirls
くりんくりん: curls, loops and swirls
ねじれる: a twisted shape
ころころ: small round balls
ころん: small round balls
ころり: small round balls
まるまる: a round shape, a circle
まん丸: a round shape, a circle
丸い: a round shape, a circle
丸っこい: a round shape, a circle
四角い: a square
尖る: a sharp pointed shape
鋭い: a sharp pointed shape
鋭利: a sharp pointed shape
鋭角: a sharp pointed shape
鋭角的: a sharp pointed shape
シャープ: a sharp pointed shape
しゅっと: a sleek slim pointed shape
こんもり: a rounded mound
もっこり: a rounded mound
ぽっこり: a rounded mound
どっしり: a massive heavy solid block
ずっしり: a massive heavy solid block
重厚: a massive heavy solid block
ずんぐり: a short, thick, stubby shape
ずんぐりむっくり: a short, thick, stubby shape
ほっそり: a long thin slender shape
ひょろひょろ: a long thin slender shape
ひょろり: a long thin slender shape
ひょろ長い: a long thin slender shape
細長い: a long thin slender shape
か細い: a long thin slender shape
ぺらぺら: a thin sheet of paper
薄っぺらい: a thin sheet of paper
ぺったんこ: a flat squashed shape
ぺちゃんこ: a flat squashed shape
ぺしゃんこ: a flat squashed shape
平べったい: a flat squashed shape
のっぺり: a plain featureless surface
ぎっしり: a densely packed pattern
びっしり: a densely packed pattern
みっちり: a densely packed pattern
みっしり: a densely packed pattern
ぎゅうぎゅう: a densely packed pattern
ぎちぎち: a densely packed pattern
密集: a densely packed pattern
うじゃうじゃ: a swarm of many small things
うようよ: a swarm of many small things
わらわら: a swarm of many small things
すかすか: a few sparse marks in empty space
ちらほら: a few sparse marks in empty space
まばら: a few sparse marks in empty space
ぽつん: one tiny dot alone in empty space
ぽつねん: one tiny dot alone in empty space
ちまちま: many tiny fine details
こまごま: many tiny fine details
細かい: many tiny fine details
微細: many tiny fine details
ずらり: things lined up in rows
しましま: stripes
ぽっかり: a round hole
ぱんぱん: an inflated balloon
膨らむ: an inflated balloon
線画: a line drawing
幾何学的: a geometric pattern
直線的: straight lines
真っ直ぐ: straight lines
曲線的: smooth flowing curves
しなやか: smooth flowing curves
流線型: smooth flowing curves
いびつ: a distorted irregular shape
歪む: a distorted irregular shape
立体的: a three-dimensional shape
対称: a symmetrical pattern

# Order and clarity
はっきり: bold, crisp shapes in high contrast
くっきり: bold, crisp shapes in high contrast
ぼんやり: blurry and out of focus
ぼやぼや: blurry and out of focus
ぼけぼけ: blurry and out of focus
ぼやける: blurry and out of focus
おぼろげ: blurry and out of focus
にじむ: blurry and out of focus
もやもや: hazy fog and mist
もわもわ: hazy fog and mist
かすむ: hazy fog and mist
うっすら: faint and pale
ほんのり: faint and pale
ほのか: faint and pale
すっきり: a simple, clean, minimal shape
簡素: a simple, clean, minimal shape
ミニマル: a simple, clean, minimal shape
シンプル: a simple, clean, minimal shape
ごちゃごちゃ: a cluttered jumble of many things
ごちゃまぜ: a cluttered jumble of many things
ごみごみ: a cluttered jumble of many things
雑然: a cluttered jumble of many things
乱雑: a cluttered jumble of many things
ぐちゃぐちゃ: a chaotic messy scribble
めちゃくちゃ: a chaotic messy scribble
ぐじゃぐじゃ: a chaotic messy scribble
混沌: a chaotic messy scribble
カオス: a chaotic messy scribble
乱れる: a chaotic messy scribble
ごてごて: gaudy, excessive ornament
こてこて: gaudy, excessive ornament
けばけばしい: gaudy, excessive ornament
ばらばら: scattered broken fragments
ちりぢり: scattered broken fragments
散らばる: scattered broken fragments
断片的: scattered broken fragments
ぼろぼろ: torn, tattered and worn out
ずたずた: torn, tattered and worn out
きっちり: a neat regular grid pattern
きちんと: a neat regular grid pattern
かっちり: a neat regular grid pattern
規則的: a neat regular grid pattern
整然: a neat regular grid pattern
整う: a neat regular grid pattern
入り組む: an intricate maze
ややこしい: an intricate maze
繊細: delicate, intricate lace
緻密: delicate, intricate lace
精巧: delicate, intricate lace
精緻: delicate, intricate lace
細やか: delicate, intricate lace
雑: a rough hand-drawn scribble
粗雑: a rough hand-drawn scribble

# Light, heat and weather
きらきら: sparkles and twinkling stars
きらり: sparkles and twinkling stars
きらりん: sparkles and twinkling stars
きらーん: sparkles and twinkling stars
きらめく: sparkles and twinkling stars
瞬く: sparkles and twinkling stars
しゃらーん: sparkles and twinkling stars
ぴかぴか: a bright shining light with rays
ぴかり: a bright shining light with rays
ぴかーん: a bright shining light with rays
輝く: a bright shining light with rays
光る: a bright shining light with rays
眩しい: a bright shining light with rays
まばゆい: a bright shining light with rays
ぎらぎら: glaring, flashy, dazzling rays
ぎらり: glaring, flashy, dazzling rays
ぎんぎら: glaring, flashy, dazzling rays
ちかちか: a dazzling, flickering op art pattern
さんさん: bright sunshine
ぼわっと: a soft blurry glow
ぽっと: a soft blurry glow
ぽわーん: a soft blurry glow
ぼわぼわ: a soft blurry glow
どんより: gloomy grey clouds
どよーん: gloomy grey clouds
曇る: gloomy grey clouds
ぽかぽか: warm, gentle sunshine
ぬくぬく: warm, gentle sunshine
うらうら: warm, gentle sunshine
ほかほか: steaming hot food
あつあつ: steaming hot food
ほくほく: steaming hot food
ひんやり: cold blue ice
ひえびえ: cold blue ice
きんきん: cold blue ice
凍る: cold blue ice
凍てつく: cold blue ice
しんしん: quietly falling snow
ざあざあ: heavy pouring rain
ざんざん: heavy pouring rain
しとしと: light rain
ぱらぱら: light rain
そよそよ: leaves in a gentle breeze
さわさわ: leaves in a gentle breeze
びゅうびゅう: strong swirling wind
ぴゅうぴゅう: strong swirling wind
ひゅうひゅう: strong swirling wind
めらめら: blazing flames
ぼうぼう: blazing flames
燃える: blazing flames
灼熱: blazing flames
情熱的: blazing flames
びりびり: electric lightning bolts and sparks
ばちばち: electric lightning bolts and sparks
ぴりぴり: electric lightning bolts and sparks
透明感: clear, translucent glass and water
透き通る: clear, translucent glass and water
澄む: clear, translucent glass and water

# Movement and blows
ゆらゆら: gently swaying wavy lines
ゆらり: gently swaying wavy lines
揺れる: gently swaying wavy lines
揺らぐ: gently swaying wavy lines
ひらひら: fluttering petals and ribbons
ひらり: fluttering petals and ribbons
はらり: fluttering petals and ribbons
ぷかぷか: floating bubbles and balloons
ぷかり: floating bubbles and balloons
浮遊感: floating bubbles and balloons
漂う: floating bubbles and balloons
ぴょんぴょん: bouncing, hopping balls
ぴょん: bouncing, hopping balls
ぽんぽん: bouncing, hopping balls
弾む: bouncing, hopping balls
跳ねる: bouncing, hopping balls
びゅんびゅん: speed lines
びゅん: speed lines
びゅーん: speed lines
ひゅん: speed lines
疾走感: speed lines
スピード感: speed lines
速い: speed lines
勢い: speed lines
どかーん: an explosion, a comic burst
どっかーん: an explosion, a comic burst
どかん: an explosion, a comic burst
ぼかーん: an explosion, a comic burst
ちゅどーん: an explosion, a comic burst
ずどん: an explosion, a comic burst
ばーん: an explosion, a comic burst
爆発的: an explosion, a comic burst
弾ける: an explosion, a comic burst
ぱりん: shattered glass
がしゃん: shattered glass
がっしゃーん: shattered glass
ばきばき: cracks
ぴきぴき: cracks
びきびき: cracks
めりめり: cracks
ずばっと: a sword slash
すぱっと: a sword slash
ざしゅっと: a sword slash
びよーん: a coil spring
ぼよーん: a coil spring
ぴこぴこ: 8-bit pixel art
どろん: a puff of smoke

# Faces and feelings
にこにこ: a smiling face
にっこり: a smiling face
にこり: a smiling face
笑顔: a smiling face
微笑む: a smiling face
にこやか: a smiling face
にやにや: a smirking face
にやり: a smirking face
にんまり: a smirking face
げらげら: a laughing face
けらけら: a laughing face
あはは: a laughing face
わはは: a laughing face
笑う: a laughing face
しくしく: a crying face with tears
めそめそ: a crying face with tears
えーん: a crying face with tears
うるうる: a crying face with tears
泣く: a crying face with tears
号泣: a crying face with tears
涙ぐむ: a crying face with tears
しょんぼり: a sad, disappointed face
がっかり: a sad, disappointed face
しょぼーん: a sad, disappointed face
ぷんぷん: angry, with an anger symbol
かんかん: angry, with an anger symbol
ぷんすか: angry, with an anger symbol
むかむか: angry, with an anger symbol
いらいら: angry, with an anger symbol
びっくり: surprised, with an exclamation mark
ぎょっと: surprised, with an exclamation mark
驚く: surprised, with an exclamation mark
どきどき: pink hearts
きゅん: pink hearts
きゅんきゅん: pink hearts
らぶらぶ: pink hearts
めろめろ: pink hearts
ときめく: pink hearts
すやすや: sleeping, zzz
ぐうぐう: sleeping, zzz
うとうと: sleeping, zzz
ぐっすり: sleeping, zzz
くらくら: dizzy swirls
ふらふら: dizzy swirls
ぎょろぎょろ: big staring eyes
ぎょろり: big staring eyes
じろじろ: big staring eyes
きょろきょろ: big staring eyes
くりくり: big staring eyes
むきむき: bulging muscles
わくわく: cheerful, colourful confetti
うきうき: cheerful, colourful confetti
るんるん: cheerful, colourful confetti
おどろおどろ: a spooky ghost
ひゅーどろどろ: a spooky ghost

# Style
和風: a traditional Japanese pattern
古風: a traditional, old-fashioned ornament
伝統的: a traditional, old-fashioned ornament
古典的: a traditional, old-fashioned ornament
上品: an elegant, refined ornament
優雅: an elegant, refined ornament
優美: an elegant, refined ornament
エレガント: an elegant, refined ornament
気品: an elegant, refined ornament
高貴: an elegant, refined ornament
豪華: a luxurious, ornate gold ornament
華やか: a luxurious, ornate gold ornament
華麗: a luxurious, ornate gold ornament
ゴージャス: a luxurious, ornate gold ornament
高級感: a luxurious, ornate gold ornament
絢爛: a luxurious, ornate gold ornament
煌びやか: a luxurious, ornate gold ornament
可憐: a dainty little flower
清楚: a dainty little flower
ロマンチック: romantic pink hearts and flowers
ポップ: colourful pop art
未来的: futuristic neon technology
近未来的: futuristic neon technology
サイバー: futuristic neon technology
機械的: mechanical grey metal parts
無機質: mechanical grey metal parts
メタリック: shiny metal
金属的: shiny metal
神秘的: a mystical, magical glow
幻想的: a mystical, magical glow
幽玄: a mystical, magical glow
神聖: a sacred golden halo
神々しい: a sacred golden halo
厳か: a sacred golden halo
荘厳: a sacred golden halo
邪悪: evil, dark and demonic
禍々しい: evil, dark and demonic
悪魔的: evil, dark and demonic
毒々しい: toxic purple and green poison
めでたい: a festive lucky charm in red and gold
素朴: natural and rustic, in earthy colours
ナチュラル: natural and rustic, in earthy colours
自然: natural and rustic, in earthy colours
高級: a luxurious, ornate gold ornament
贅沢: a luxurious, ornate gold ornament
fancy: a luxurious, ornate gold ornament
expensive: a luxurious, ornate gold ornament
luxurious: a luxurious, ornate gold ornament
lavish: a luxurious, ornate gold ornament
swanky: a luxurious, ornate gold ornament
glitzy: a luxurious, ornate gold ornament
品がいい: an elegant, refined ornament
格調高い: an elegant, refined ornament
elegant: an elegant, refined ornament
classy: an elegant, refined ornament
refined: an elegant, refined ornament
貴族的: a royal crown
regal: a royal crown
中世: a medieval castle, knight and heraldry
medieval: a medieval castle, knight and heraldry
古代: ancient ruins and stone relics
ancient: ancient ruins and stone relics
和テイスト: a traditional Japanese pattern
和モダン: a traditional Japanese pattern
雅: a traditional Japanese pattern
japanese-style: a traditional Japanese pattern
時代劇: a samurai with a katana
中華風: a Chinese ornament in red and gold
chinese-style: a Chinese ornament in red and gold
エスニック: a tribal ethnic pattern
tribal: a tribal ethnic pattern
北欧: a simple Scandinavian folk pattern
nordic: a simple Scandinavian folk pattern
南国: tropical palm trees and flowers
トロピカル: tropical palm trees and flowers
ドット絵: 8-bit pixel art
pixel-art: 8-bit pixel art
pixelated: 8-bit pixel art
ハイテク: futuristic neon technology
サイバーパンク: futuristic neon technology
techy: futuristic neon technology
cyberpunk: futuristic neon technology
スチームパンク: brass gears and steam pipes
steampunk: brass gears and steam pipes
手描き: a hand-drawn doodle
doodly: a hand-drawn doodle
水彩: a watercolour wash
watercolour: a watercolour wash
水墨画: a Japanese ink painting
わびさび: a Japanese ink painting
mystical: a mystical, magical glow
enchanted: a mystical, magical glow
オカルト: occult runes and a pentagram
中二病: occult runes and a pentagram
occult: occult runes and a pentagram
sacred: a sacred golden halo
アースカラー: natural and rustic, in earthy colours
earthy: natural and rustic, in earthy colours
earth-toned: natural and rustic, in earthy colours
rustic: natural and rustic, in earthy colours
枯れる: withered branches and dead leaves
萎れる: withered branches and dead leaves
朽ちる: withered branches and dead leaves
withered: withered branches and dead leaves
ボロい: worn, cracked and rusty
古びる: worn, cracked and rusty
battered: worn, cracked and rusty
distressed: worn, cracked and rusty
うごめく: wriggling worms and tentacles
のたうつ: wriggling worms and tentacles
wriggly: wriggling worms and tentacles
とんがる: a sharp pointed shape
zappy: a lightning bolt
smashy: shattered glass
絡まる: tangled threads and knots
無地: a plain flat colour
とんがり: a sharp pointed shape
邪気: evil, dark and demonic
ダークファンタジー: evil, dark and demonic
mean-looking: evil, dark and demonic
マリン: an anchor, ropes and sea waves
nautical: an anchor, ropes and sea waves
heraldic: a medieval castle, knight and heraldry

# English words whose look is not their commonest sense
round: a round shape, a circle
sharp: a sharp pointed shape
spiky: a spiky shape with sharp thorns
jagged: a jagged zigzag with saw teeth
swirly: a swirling spiral
swirling: a swirling spiral
wavy: wavy undulating lines
fluffy: soft fluffy clouds, cotton and fur
sparkly: sparkles and twinkling stars
sparkling: sparkles and twinkling stars
glittery: sparkles and twinkling stars
twinkly: sparkles and twinkling stars
twinkling: sparkles and twinkling stars
busy: a cluttered jumble of many things
cluttered: a cluttered jumble of many things
fine: thin fine lines
light: light and airy, like a feather
hard: hard and solid, like stone or metal
cool: cool blue
smoky: billowing clouds of smoke
fast: speed lines
speedy: speed lines
regular: a neat regular grid pattern

# Moods
怖い: a scary monster, skull or ghost
恐ろしい: a scary monster, skull or ghost
恐怖: a scary monster, skull or ghost
おっかない: a scary monster, skull or ghost
恐怖感: a scary monster, skull or ghost
戦慄: a scary monster, skull or ghost
ホラー: a scary monster, skull or ghost
空恐ろしい: a scary monster, skull or ghost
身の毛がよだつ: a scary monster, skull or ghost
背筋が凍る: a scary monster, skull or ghost
terror: a scary monster, skull or ghost
scary: a scary monster, skull or ghost
frightening: a scary monster, skull or ghost
terrifying: a scary monster, skull or ghost
horrifying: a scary monster, skull or ghost
horror: a scary monster, skull or ghost
fearsome: a scary monster, skull or ghost
nightmarish: a scary monster, skull or ghost
spine-chilling: a scary monster, skull or ghost
不気味: a creepy ghost or staring eyes
薄気味悪い: a creepy ghost or staring eyes
気味悪い: a creepy ghost or staring eyes
おどろおどろしい: a creepy ghost or staring eyes
怪奇: a creepy ghost or staring eyes
怪異: a creepy ghost or staring eyes
得体の知れない: a creepy ghost or staring eyes
怪しげ: a creepy ghost or staring eyes
eerie: a creepy ghost or staring eyes
creepy: a creepy ghost or staring eyes
uncanny: a creepy ghost or staring eyes
unsettling: a creepy ghost or staring eyes
unnerving: a creepy ghost or staring eyes
disturbing: a creepy ghost or staring eyes
freaky: a creepy ghost or staring eyes
spooky: a spooky ghost
haunted: a spooky ghost
ghostly: a spooky ghost
supernatural: a spooky ghost
凶悪: evil, dark and demonic
悪そう: evil, dark and demonic
不吉: evil, dark and demonic
ラスボス感: evil, dark and demonic
地獄のよう: evil, dark and demonic
sinister: evil, dark and demonic
evil: evil, dark and demonic
wicked: evil, dark and demonic
villainous: evil, dark and demonic
ominous: evil, dark and demonic
hellish: evil, dark and demonic
威圧感: a huge menacing armoured monster
威圧的: a huge menacing armoured monster
獰猛: a huge menacing armoured monster
凶暴: a huge menacing armoured monster
menacing: a huge menacing armoured monster
intimidating: a huge menacing armoured monster
threatening: a huge menacing armoured monster
ferocious: a huge menacing armoured monster
怯える: a frightened, screaming face
怖がる: a frightened, screaming face
ビビる: a frightened, screaming face
青ざめる: a frightened, screaming face
パニック: a frightened, screaming face
scared: a frightened, screaming face
afraid: a frightened, screaming face
frightened: a frightened, screaming face
terrified: a frightened, screaming face
panicked: a frightened, screaming face
焦る: a nervous face with sweat drops
慌てる: a nervous face with sweat drops
うろたえる: a nervous face with sweat drops
動揺: a nervous face with sweat drops
不安: a nervous face with sweat drops
心配: a nervous face with sweat drops
気まずい: a nervous face with sweat drops
焦燥感: a nervous face with sweat drops
nervous: a nervous face with sweat drops
anxious: a nervous face with sweat drops
worried: a nervous face with sweat drops
awkward: a nervous face with sweat drops
stressed: a nervous face with sweat drops
悲しい: a sad face with tears
悲しみ: a sad face with tears
悲しむ: a sad face with tears
物悲しい: a sad face with tears
切ない: a sad face with tears
悲痛: a sad face with tears
泣ける: a sad face with tears
嘆く: a sad face with tears
sadness: a sad face with tears
sad: a sad face with tears
unhappy: a sad face with tears
sorrowful: a sad face with tears
miserable: a sad face with tears
tearful: a sad face with tears
tear-jerking: a sad face with tears
落ち込む: a sad, disappointed face
落胆: a sad, disappointed face
しょげる: a sad, disappointed face
へこむ: a sad, disappointed face
残念: a sad, disappointed face
憂鬱: a sad, disappointed face
disappointed: a sad, disappointed face
dejected: a sad, disappointed face
depressed: a sad, disappointed face
deflated: a sad, disappointed face
glum: a sad, disappointed face
失恋: a broken heart
傷心: a broken heart
heartbroken: a broken heart
heartbreaking: a broken heart
寂しい: a lone figure in a bleak, empty place
孤独: a lone figure in a bleak, empty place
孤独感: a lone figure in a bleak, empty place
物寂しい: a lone figure in a bleak, empty place
侘しい: a lone figure in a bleak, empty place
lonely: a lone figure in a bleak, empty place
lonesome: a lone figure in a bleak, empty place
forlorn: a lone figure in a bleak, empty place
desolate: a lone figure in a bleak, empty place
楽しい: a happy smiling face, party and confetti
愉快: a happy smiling face, party and confetti
陽気: a happy smiling face, party and confetti
楽しむ: a happy smiling face, party and confetti
はしゃぐ: a happy smiling face, party and confetti
浮かれる: a happy smiling face, party and confetti
delight: a happy smiling face, party and confetti
fun: a happy smiling face, party and confetti
cheerful: a happy smiling face, party and confetti
joyful: a happy smiling face, party and confetti
merry: a happy smiling face, party and confetti
jolly: a happy smiling face, party and confetti
嬉しい: a smiling face
喜ぶ: a smiling face
喜び: a smiling face
幸せ: a smiling face
ハッピー: a smiling face
上機嫌: a smiling face
ご機嫌: a smiling face
happy: a smiling face
glad: a smiling face
delighted: a smiling face
pleased: a smiling face
かわいい: a cute little round animal
かわいらしい: a cute little round animal
愛らしい: a cute little round animal
愛くるしい: a cute little round animal
キュート: a cute little round animal
ゆるかわ: a cute little round animal
cute: a cute little round animal
adorable: a cute little round animal
cutesy: a cute little round animal
cuddly: a cute little round animal
snuggly: a cute little round animal
怒り: angry, with an anger symbol
怒る: angry, with an anger symbol
激怒: angry, with an anger symbol
腹立たしい: angry, with an anger symbol
腹が立つ: angry, with an anger symbol
苛立つ: angry, with an anger symbol
むかつく: angry, with an anger symbol
ブチギレ: angry, with an anger symbol
不機嫌: angry, with an anger symbol
anger: angry, with an anger symbol
angry: angry, with an anger symbol
mad: angry, with an anger symbol
furious: angry, with an anger symbol
annoyed: angry, with an anger symbol
irritated: angry, with an anger symbol
grumpy: angry, with an anger symbol
グロい: slimy guts, worms and ooze
グロテスク: slimy guts, worms and ooze
気持ち悪い: slimy guts, worms and ooze
キモい: slimy guts, worms and ooze
おぞましい: slimy guts, worms and ooze
gross: slimy guts, worms and ooze
disgusting: slimy guts, worms and ooze
yucky: slimy guts, worms and ooze
icky: slimy guts, worms and ooze
revolting: slimy guts, worms and ooze
nasty: slimy guts, worms and ooze
血なまぐさい: blood and bleeding wounds
猟奇的: blood and bleeding wounds
凄惨: blood and bleeding wounds
gory: blood and bleeding wounds
gruesome: blood and bleeding wounds
間抜け: a silly clown face
コミカル: a silly clown face
滑稽: a silly clown face
おどける: a silly clown face
ふざける: a silly clown face
ひょうきん: a silly clown face
silly: a silly clown face
goofy: a silly clown face
daft: a silly clown face
wacky: a silly clown face
zany: a silly clown face
危ない: a skull and a warning sign
危険: a skull and a warning sign
物騒: a skull and a warning sign
dangerous: a skull and a warning sign
deadly: a skull and a warning sign
恥ずかしい: a blushing face
照れる: a blushing face
照れくさい: a blushing face
はにかむ: a blushing face
embarrassed: a blushing face
shy: a blushing face
bashful: a blushing face
戸惑う: a puzzled face with a question mark
confused: a puzzled face with a question mark
curious: a puzzled face with a question mark
驚愕: surprised, with an exclamation mark
仰天: surprised, with an exclamation mark
surprised: surprised, with an exclamation mark
startled: surprised, with an exclamation mark
astonished: surprised, with an exclamation mark
shocked: surprised, with an exclamation mark
眠い: sleeping, zzz
眠たい: sleeping, zzz
眠気: sleeping, zzz
まどろむ: sleeping, zzz
sleepy: sleeping, zzz
drowsy: sleeping, zzz
愛しい: pink hearts
恋しい: pink hearts
愛情: pink hearts
萌える: pink hearts
lovey-dovey: pink hearts
loving: pink hearts
affectionate: pink hearts
ガーリー: romantic pink hearts and flowers
romantic: romantic pink hearts and flowers
feminine: romantic pink hearts and flowers
安らぐ: a calm lotus on still water
安らか: a calm lotus on still water
癒し系: a calm lotus on still water
リラックス: a calm lotus on still water
zen: a calm lotus on still water
serene: a calm lotus on still water
tranquil: a calm lotus on still water
meditative: a calm lotus on still water
怪しい: a hooded figure in the shadows
胡散臭い: a hooded figure in the shadows
stealthy: a hooded figure in the shadows
sneaky: a hooded figure in the shadows
shifty: a hooded figure in the shadows
suspicious: a hooded figure in the shadows
勇ましい: a heroic knight with a sword
勇敢: a heroic knight with a sword
英雄的: a heroic knight with a sword
凛々しい: a heroic knight with a sword
heroic: a heroic knight with a sword
brave: a heroic knight with a sword
