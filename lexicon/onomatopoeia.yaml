# Words that imitate a sound. The list is model-written.
# An entry is `kinds / shape: words`. The kinds are those of sound_kinds.yaml, the likeliest first, and `a+b` is a
# sound that is both. The shape is in words of attributes/sounds.yaml. Japanese words are in hiragana.
# Rules find the other forms of a word and say what they add: どんどん repeats, どーん rings on and どんっ is short.
# List a form only where it means something else.

# These tell of a look or a feeling, although another form of each is a sound.
/: ぽかぽか ぎりぎり ぼーっ ぷんぷん

# Blasts and shots
explosion cannon / low: どかん どっかん どかーん どがん ずどん ちゅどーん どごん どごーん ぼかん ぼかーん ずがん どばん ばこーん ぼーん
  boom kaboom kablam kablooey kerblam baboom
explosion cannon drum / low: どーん ずどーん どおん
gunshot explosion: ばん ばーん だん だーん ずだん ぱーん bang blam bam kapow
gunshot ricochet: ばきゅん ばきゅーん ずきゅん ずきゅーん どきゅん ぱきゅん
clap gunshot pop: ぱん
machine-gun gunshot / repeating: だだだ ばばば ずだだだ ずどどど ががが ばりばりばり ratatat rat-a-tat brrrt dakka
ricochet laser / high: ちゅいん ちゅいーん きゅいん zing pwing
laser / falling: ぴゅん ぴしゅん びしゅん ちゅーん びゅいん ぴちゅん pew pew-pew peew
laser electricity: びーむ びびび zap
reload latch: じゃき じゃこ じゃきっ がしゃこ ちゃき がちゃこ ちょき ka-chunk chk-chk
rocket steam whoosh / noisy: ばしゅ どしゅ しゅごー ぼしゅ ばしゅーん
firework whistle / falling: ひゅるる ひゅるるる ぴゅるる

# Blows and falls
thud drum impact / low: どん どす どすん どすっ ずん ずしん どしん どしーん どっすん ずし どか どご thud thump whump thunk whomp
  wham clunk clonk
knock drum thud / low: どんどん
thud / low: どさ どさり どた どて どたん ばた ばったり ぼふ ぼと ごろん ごと ごとん すとん ぽす ぽふ とす flump plonk plunk
punch thud: ぼこ ぼか どが ばこ ぼぐ どふ げし ぽか pow biff bop thwack whack bash
  びしばし どかばき ぼすぼす がすがす ごすごす ばかすか ぽかすか ばすばす
punch clap / high: ばし びし ぱし ぺし ぴしゃ ばちん べし ぺち ぱしん ばしん ぴしゃり ぴしり ぺたん smack slap
knock wood+impact wood-block: こん とん こんこん とんとん こつん ことん こと かつっ たん knock knock-knock tap-tap
wood+impact wood-block: ぽく こーん かこん かぽーん こっ ぽこん ぱこーん ころん clack clop tock bonk
metal+impact hammer / low: がん ごん がつん ごつん ごち ごちん がこん とんかん とんてんかん clang clank klang dong
metal+impact hammer sword / high: かん かーん かんかん きん かきん かきーん かちん がきん がきーん かつん がき clink tink plink
sword / high: しゃきん しゃきーん しゃきっ じゃきん じゃきーん ちゃきん すちゃ しゃりん shing schwing
chime metal+impact glass+impact / high tonal: きーん ちん ちーん ting ding ping
stab sword whoosh: ずば ざしゅ ざん ばっさり すぱ すぱん ずしゃ ざっくり しゃっ すっぱり じょきじょき snikt
stab splat: ぐさ ぶす ずぶ ざくっ ぐさり どすり ぷす ぶすり
glass+break: ぱりん ぱりーん がしゃん がしゃーん がちゃーん がっしゃん ばりん ばりーん がしゃ かしゃーん smash crash shatter
wood+break break: ばき ぼき ぽき べき めき ぱき ばり めり びき ぴき ぴし ぱり ぶち crack snap
  ぽきり ぺきぺき ぐきぐき こきこき ごきごき ばきん ぱきん
collapse rattle: がらがら がらがらがら ぼろぼろ どさどさ ばらばら ぐわしゃ
rattle wood+impact / repeating: がたがた ごとごと かたこと がたごと がたん からから ころころ からん からころ しゃかしゃか rattle clatter
  がたぴし かたん かんからかん
splat: べちゃ ぐちゃ ぐしゃ びちゃ べちょ ぐちょ ねちょ ぬちゃ ぼた ぶちゅ ぐちゅ ぺちゃ べちゃり ぐにゅ にちゃ ねちゃ splat squish squelch splurt
  べしゃ ぐじゅ ぐしゅ ぼとり ぶしゅ

# Feet, hands and things
footstep+stone footstep knock / repeating: こつこつ かつかつ つかつか
footstep: てくてく すたすた とことこ ぺたぺた とぼとぼ ひたひた たたた たったった ぱたぱた とてとて pitter-patter tramp
  たかたか たったか よちよち ずかずか
footstep thud / low: どたどた どすどす のしのし どしどし ずしずし どたばた ばたばた どやどや どかすか stomp clomp
footstep+gravel footstep+snow dig: ざくざく ざっざっ じゃりじゃり さくさく ざく じゃり ぎゅっぎゅっ
gallop: ぱかぱか ぱっかぱっか ぱからぱから ぱから かぽかぽ clip-clop
door thud: ばたん ばたーん ぱたん ばたむ ばむ ぱたり slam
latch door reload: がちゃ がちゃり がちゃん かちゃ かちゃり がちっ がちゃがちゃ がこ
creak door: ぎー ぎい ぎぎぎ きい ぎし みし ぎしぎし きこきこ きしきし creak
click latch / short: かち かちり かちっ ぽち ぱちっ かた かこ ぷち click tick snick clickety
clock click / repeating: かちかち ちくたく かちこち こちこち ちっちっ tick-tock
keyboard / repeating: かたかた かちゃかちゃ clickety-clack
camera: かしゃ ぱしゃり かしゃり ぱしゃっ
coin / high: ちゃりん ちゃりーん ちゃら ちゃり かちゃりん ka-ching cha-ching chink
coin chain rattle: じゃらじゃら じゃら じゃらん ちゃらちゃら jingle-jangle jangle
paper: ぺら ぱら ぺらり ぱらり ぺらぺら くしゃ びりっ びりり べり crinkle
grass paper cloth / noisy: がさ かさ ごそ がさごそ かさこそ さわさわ わさわさ ぱさ ふぁさ さやさや rustle
flap cloth: ばさ ばさばさ ばさり はたはた flap flutter
scrape / noisy: ずる ずり ごし がり ごり ぎり ずず ずざ ざり きゅっきゅっ かきかき scritch
saw: ぎこぎこ ぎーこ
whoosh / noisy: しゅ ひゅ びゅ ひゅん びゅん しゅん ぶん ぶおん さっ すっ しゅば しゅぱ ふぉん ぶわ ばっ しゅる whoosh swoosh swish woosh
  fwoosh whiz whizz zoom swoop
boing jump: びよん びよーん ぼよん ぼよーん ぽよん びょん ばいん ぼいん ぷよん ぽいん boing sproing twang
jump boing / rising: ぴょん ぴょーん ぴょこ ぴょいん
pop / short: ぽん ぽっ すぽ すぽん きゅぽ ぽこ ぱっ ぱか しゅぽ ぷちん pop plip

# Water, fire and weather
splash: ざぶん ざぶーん どぼん どぼーん ばしゃ ばしゃん ばしゃーん ざば ざぱん ざっぱーん じゃぶ じゃば じゃぼん ぱしゃぱしゃ びしゃ ざぶ
  ちゃぷ ぴちゃぴちゃ ぼちゃん ざんぶり ぱちゃぱちゃ ばちゃばちゃ びちょびちょ じゃぼじゃぼ splash splosh sploosh kersplash slosh
drip splash: ぽちゃ ぽちゃん ちゃぽん ちゃぷん とぷん ぴちゃ ちゃぽちゃぽ たぷたぷ たぽたぽ plop kerplunk
drip: ぽた ぽと ぴちょん ぴちゃん ぽつ ぽたり ぽちょん ぽとり ぽとん ぽつり ほたほた drip drip-drop
bubble: ぶくぶく ごぼごぼ こぽこぽ ぼこぼこ ぐつぐつ ぽこぽこ ぷくぷく ごぽ ふつふつ がぼがぼ blub gurgle glug bloop
stream / sustained: ちょろちょろ さらさら じゃー じょろじょろ とくとく どぼどぼ じょぼじょぼ どばどば ちろちろ とぷとぷ どぶどぶ trickle babble
rain stream static / sustained noisy: ざー ざーざー ざあざあ しとしと さー ぱらぱら
wave: ざざーん ざざー ざぶーんざぶーん ざぱーん
wind / sustained: ひゅー びゅー ぴゅー びゅーびゅー ひゅーひゅー びゅおー ひゅおー そよそよ ひょうひょう びょうびょう
wind fire rocket rumble / sustained low: ごー ごーごー ごおお
thunder rumble / low: ごろごろ ぴしゃーん どんがら
rumble collapse / low sustained: ごごご ずずず どどど ぐらぐら ずごごご rumble
fire: めらめら ぼうぼう ぼっ ぼわ ぼおお しゅぼ ごうごう
applause fire clap: ぱちぱち
fire electricity: crackle
clap click: ぱちん clap
electricity: びりびり ばちばち ばりばり ばち じじじ じじ bzzt zzt bzzzt
steam / noisy high: しゅー ぷしゅ ぷしゅー じゅー じゅわ しゅわ しゅわしゅわ しゃー じゅっ hiss sizzle fizz psst pssh

# Signals, games and music
beep / tonal: ぴ ぴっ ぴぴ ぴぴぴ ぴー ぷっ ぴぽ ぴぽぱ ぷー beep bleep blip bip boop
beep chiptune pickup / tonal: ぴこ ぴこぴこ ぴろ ぴろぴろ ぴろり
notification confirm pickup / tonal high: ぴこん ぴこーん ぴろん ぴろりん ぴろーん ぽろん てぃろん ぴん ぽーん ぴーん bling
chime confirm notification / tonal: ぴんぽん ぴんぽーん ぴんぽんぱんぽん きんこんかんこん きんこん ding-dong
error / low: ぶぶー ぶっぶー ぶー ぶぶ でーん
alarm error: びー びーびー うぃんうぃん
siren: うー うーうー ぴーぽー ぴーぽーぴーぽー ふぁんふぁん wee-woo nee-naw
phone alarm: ぷるる ぷるるる とぅるるる じりり じりりり りりり ぴりり ぴるる ring-ring brring
sparkle chime magic / high: きらきら きらん きらーん きらり きらりん しゃらん しゃらら しゃららん ぴかーん ぴか twinkle
  しゃらしゃら きゅぴーん ぴきーん
chime bell sparkle / high tonal: ちりん ちりーん りん りんりん しゃん しゃんしゃん からんころん tinkle ting-a-ling
bell gong / low tonal: ごーん ぼーんぼーん りんごーん bong gong
fanfare sting cymbal gong: じゃーん じゃじゃーん じゃん じゃじゃん ばばーん ででん tada ta-da ta-dah
fanfare victory: ぱんぱかぱーん てってれー ぱっぱらー ちゃらーん
sting defeat piano / low: がーん ががーん ずーん がびーん どよーん dun-dun-dun
defeat power-down / falling: しょぼーん ちゃんちゃん へなへな wah-wah womp-womp
guitar harp: じゃらーん じゃかじゃか ぽろろん べん ぼろんぼろん strum
drum: どんどこ どこどこ でんでん ずんどこ ぽんぽこ どんちゃか ずんちゃ てんつく ちんどん ba-dum
drum-roll: だらららら どぅるるる どろどろどろ
whistle flute / high: ぴーひゃら ぴゅーい ぴーっ
power-up riser / rising: ぎゅいーん きゅいーん ぎゅーん ぐいーん
teleport magic: しゅいん しゅわん ぼわん どろん ぽわん ぶぉん みょん poof
ghost: ひゅーどろどろ
glitch static: ざざっ がびがび がーぴー

# Machines
engine: ぶるん ぶろろろ ぶるるん ぶおおん ぶおー ぐおん ぶんぶん どるん ぶいーん vroom brum
bee drone engine / sustained: ぶーん ぷーん buzz bzzz
machine robot drone: うぃーん ういーん がー がしょん whirr whir
drone / sustained: ぶぅーん ゔーん hum
skid: きー ききー きき きゅるきゅる screech
car-horn: ぷっぷー ぱっぱー ぷぷー ぱふぱふ honk toot beep-beep
train: がたんごとん しゅっしゅっ しゅっぽ ぽっぽー choo-choo chug
helicopter: ばらばらばら

# Animals and people
dog: わん わんわん きゃん きゃんきゃん ばうわう くーん woof arf ruff bow-wow yap
wolf: わおーん あおーん うぉーん awoo
cat: にゃー にゃん にゃーん にゃお みゃー みゃお meow miaow mew purr
cow: もー もーもー moo
sheep: めー めーめー baa bleat
pig: ぶひ ぶひぶひ ぶーぶー oink
horse: ひひーん neigh whinny
chicken: こけこっこー こっこっこ こけ cluck cock-a-doodle-doo
bird: ちゅんちゅん ぴよぴよ ぴちゅぴちゅ ちちち ぴーちく ほーほけきょ かっこー ぴーちくぱーちく tweet chirp cheep
crow: かー かーかー caw
owl: ほーほー hoot
duck: がーがー ぐわぐわ くわっ quack
frog: けろけろ げこげこ げろげろ ribbit croak
squeak / high: ちゅー ちゅーちゅー きーきー きゅっ squeak eek
cricket: りーんりーん みーんみーん みんみん じーじー ちんちろりん
elephant: ぱおーん
roar monster: がおー ぐおー ぎゃおー がるる ぐるる ぐるるる ぐあー roar grr rawr growl
scream: きゃー ぎゃー うわー ひー ひえー うぎゃー ぎゃあ おぎゃー aargh aaah
groan: うっ ぐっ ぐは ぐえ うぐ ぐふ ぐわー oof ouch argh
laugh: あはは わはは ははは はっはっは げらげら くすくす けらけら うふふ ふふふ いひひ きゃはは がはは くくく へへへ haha hahaha hehe teehee
  けたけた げたげた えへへ おほほ むふふ
cheer crowd applause: わー わーわー わーい おおー うおー woohoo
crowd / sustained: ざわざわ がやがや わいわい どよどよ わやわや
speech: ぺちゃくちゃ ひそひそ ぼそぼそ ぶつぶつ ごにょごにょ もごもご べらべら ぼそり べちゃくちゃ blah
breath: はーはー ぜーぜー ふー すーはー ごほ げほ こほん はくしょん ぐーぐー すやすや ぜいぜい けほ こほ achoo phew
eat: もぐもぐ むしゃむしゃ ぱく がぶ ぼりぼり ぽりぽり かりかり しゃく くちゃくちゃ がつがつ がぶり こりこり しゃりしゃり あむあむ はぐはぐ munch chomp nom
eat break footstep+gravel: crunch
gulp: ごく ごくごく ごくり ごっくん ぐびぐび ずずー こくこく くぴくぴ ちゅるちゅる じゅるじゅる gulp slurp
heartbeat / low: どきどき どくん どっくん どくどく ばくばく どきん とくん lub-dub
