# The kinds of sound that the content model tells apart. The list is model-written.
# `kind: [groups]` names the groups of subjects.yaml that ask for it. A group under several kinds asks for any of them.
# In `kind: {groups: [...], is: [...], terms: [...]}` it also counts as those broader kinds, and those impression words
# speak for it. Groups and terms can change freely; the kinds and their order only with a new fit (docs/sounds.md).

# Materials
metal: {groups: [metal, tin can, pot, frying pan, anvil, pipe, armor, shield], terms: [metallic, 金属的, メタリック]}
wood: {groups: [wood, stick, box, barrel], terms: [wooden, woody]}
stone: [stone, brick, concrete, marble]
glass: {groups: [glass, window, bottle, cup, ceramic, plate, tableware, ice, crystal, mirror, vase], terms: [glassy, crystalline]}
gravel: {groups: [gravel, sand, dirt], terms: [gravelly]}
grass: {groups: [grass, leaf, bush, straw], terms: [rustling]}
snow: [snow]
cloth: [cloth, leather, clothing, bag, belt, curtain, equip]
paper: {groups: [paper, page, book, newspaper, document, flip, tear, parchment, map], terms: [papery]}

# Foley
footstep: [footstep, run, stomp, shoe, boot, high heel, stairs]
card: {groups: [card, shuffle, deal], is: [paper]}
rattle: {groups: [rattle, chip, maracas, tambourine, shake, skeleton], terms: [rattling]}
dice: {groups: [dice], is: [rattle]}
coin: {groups: [coin, money, cash register, purchase, gold, wallet], terms: [jingling]}
chain: {groups: [chain, key], is: [metal]}
door: [door, gate, sliding door, treasure chest, drawer, open, close]
creak: {groups: [creak], terms: [creaky]}
latch: [lock, unlock, lockpick, lever, key]
keyboard: [keyboard, typing, typewriter]
camera: [camera, shutter]
clock: [clock, tick, timer, metronome]
scrape: [scratch, drag, rub, slide, write]
dig: [dig, pickaxe, shovel, hoe]
saw: [saw]
flap: [flap, wing]
boing: {groups: [bounce, coil], terms: [comical, コミカル, cartoony]}
whoosh: {groups: [whoosh, swing, throw, dodge, swipe, transition, whip, slash], terms: [whooshing]}
pop: [burst, cork, popup, balloon, caption]

# Impacts
impact: [impact, collision, attack, put down]
knock: {groups: [knock], is: [impact, wood]}
thud: {groups: [thud, tumble, landing, fall, ball], is: [impact], terms: [thudding]}
punch: {groups: [punch, kick, slap, boxing, martial arts, tsukkomi, damage], is: [impact]}
hammer: {groups: [hammer, anvil, nail, construction, repair], is: [impact]}
chop: {groups: [axe, cut], is: [impact, wood]}
splat: {groups: [splatter, slime, crush, blood], terms: [slimy, squishy, gooey]}
break: [break, shatter, crack]
collapse: {groups: [collapse, debris, avalanche], is: [break]}

# Weapons
explosion: {groups: [explosion, bomb, grenade, landmine, shockwave, volcano], terms: [explosive, 爆発的, booming]}
gunshot: [gunshot, gun, pistol, rifle, shotgun, bullet]
machine-gun: {groups: [machine gun], is: [gunshot]}
cannon: [cannon, tank]
reload: [reload]
ricochet: [ricochet]
laser: {groups: [laser], terms: [futuristic, 未来的, 近未来的]}
rocket: [rocket, missile, launch]
sword: {groups: [sword, katana, unsheathe, knife, edged weapon, guard, slash], is: [metal]}
stab: [stab, slash, cut, spear]
bow: [bow, crossbow, arrow]
firework: [firework, confetti]

# Weather and elements
fire: {groups: [fire, burn, campfire, fireball, fireplace, torch, flamethrower, ignite], terms: [fiery, crackling]}
electricity: {groups: [electricity, zap, spark], terms: [electric]}
thunder: [thunder, storm]
rain: [rain, storm]
wind: {groups: [wind, storm, blizzard, tornado], terms: [windy]}
rumble: {groups: [earthquake, avalanche, volcano], terms: [rumbling]}
steam: {groups: [steam, spray, fry, gas, snake, extinguisher, acid], terms: [hissing]}
water: {groups: [water, liquid], terms: [watery, wet, liquid, みずみずしい]}
wave: {groups: [wave, sea, beach], is: [water]}
stream: {groups: [river, waterfall, fountain, faucet, pour, toilet], is: [water]}
splash: {groups: [splash, swim, dive, puddle], is: [water], terms: [splashy]}
drip: {groups: [droplet], is: [water]}
bubble: {groups: [bubble, boil, underwater, lava, potion], is: [water], terms: [bubbly]}

# Animals and monsters
animal: [animal, animal call]
bird: {groups: [bird, birdsong, sparrow, warbler, cuckoo, chick, seagull, eagle, forest, jungle], is: [animal]}
chicken: {groups: [chicken], is: [animal]}
crow: {groups: [crow], is: [bird]}
owl: {groups: [owl, pigeon], is: [bird]}
duck: {groups: [duck, goose], is: [animal]}
dog: {groups: [dog, bark], is: [animal]}
wolf: {groups: [wolf, howl, werewolf], is: [animal]}
cat: {groups: [cat], is: [animal]}
cow: {groups: [cow], is: [animal]}
sheep: {groups: [sheep, goat], is: [animal]}
pig: {groups: [pig, boar], is: [animal]}
horse: {groups: [horse], is: [animal]}
gallop: [hoof, horse, carriage]
elephant: {groups: [elephant], is: [animal]}
frog: {groups: [frog], is: [animal]}
squeak: {groups: [mouse, bat, hamster, squirrel], is: [animal], terms: [squeaky]}
cricket: [cricket, grasshopper, cicada, insect]
bee: {groups: [bee, mosquito, housefly, insect], terms: [buzzing]}
monster: [monster, goblin, orc, ogre, demon, alien]
roar: {groups: [roar, growl, lion, tiger, bear, dragon, dinosaur], is: [monster]}
zombie: {groups: [zombie, mummy], is: [monster]}
ghost: {groups: [ghost, soul], terms: [ghostly]}

# People
voice: [voice, person]
male: {groups: [man, boy], is: [voice]}
female: {groups: [woman, girl], is: [voice]}
speech: {groups: [talk, announcement], is: [voice]}
scream: {groups: [scream, shout], is: [voice]}
groan: {groups: [groan, damage, death], is: [voice]}
laugh: {groups: [laugh], is: [voice]}
breath: [breath, sigh, cough, sneeze, snore, yawn, whisper]
eat: [eat, bite]
gulp: [swallow, drink, burp]
crowd: [crowd, boo, tavern, restaurant, party]
cheer: {groups: [cheer], is: [crowd]}
applause: [applause]
clap: [finger snap, applause]
whistle: [whistle]
heartbeat: [heartbeat, heart]

# Machines
engine: [engine, car, truck, bus, motorcycle, tractor, tank, excavator, chainsaw]
car-horn: [car horn]
skid: [brake]
traffic: [traffic, city, road]
helicopter: [helicopter, propeller]
aircraft: [airplane, airport, propeller]
train: [train, station]
machine: {groups: [machine, factory, elevator, gear, drill, pump, fan, vacuum, printer, appliance], terms: [mechanical, 機械的]}
drone: [hum, spaceship, force field, ufo, refrigerator]
siren: {groups: [siren, ambulance, police car, fire engine], is: [alarm]}
alarm: {groups: [alarm, warning, time up], terms: [urgent]}
phone: [phone, ringtone]
static: [noise, radio, television]
glitch: {groups: [glitch], terms: [glitchy]}
robot: {groups: [robot], terms: [robotic]}

# Interface and games
click: {groups: [click, button, switch, tap, press, release, hover, cursor, select, scroll, tick], terms: [clicky, clicking]}
beep: {groups: [beep, countdown, censor, radar, scan, computer], terms: [electronic, 電子的, digital, デジタル, beeping]}
confirm: [confirm, correct, success, complete]
error: [error, wrong, buzzer, cancel]
notification: [notification, question, idea, mail]
pickup: [pick up, item, score, reward, coin, gem]
power-up: [power up, level up, extra life]
power-down: [debuff, shutdown]
jump: [jump]
teleport: [teleport, portal, appear, disappear, transform]
magic: {groups: [magic, heal, summon, curse, blessing, mana, wand, aura, revive], terms: [magical]}
sparkle: {groups: [sparkle, fairy, shooting star, star], terms: [sparkly, sparkling, twinkling, glittering, shimmering]}
riser: [riser, charge]
sting: {groups: [jump scare, orchestra hit], terms: [shocking]}

# Music
music: {groups: [music], terms: [musical]}
jingle: {groups: [jingle, intro, outro, startup], terms: [musical]}
fanfare: {groups: [fanfare], is: [victory]}
victory: {groups: [victory, stage clear, achievement, jackpot], is: [jingle], terms: [triumphant, 達成感]}
defeat: {groups: [game over], is: [jingle], terms: [がっかり, disappointed]}
chiptune: {groups: [chiptune], terms: [retro, レトロ]}
bell: {groups: [bell, church, temple], terms: [ringing]}
chime: [chime, wind chime, bell]
gong: [gong]
piano: [piano]
organ: [pipe organ]
guitar: [guitar, bass guitar, banjo, ukulele, shamisen]
harp: [harp, koto, flashback]
strings: [violin, cello, string instrument, orchestra]
pizzicato: [pizzicato, string instrument]
brass: [brass, trumpet, trombone, tuba, french horn]
reed: [saxophone, clarinet, oboe, bassoon, harmonica, accordion]
flute: [flute, shakuhachi]
xylophone: [xylophone]
music-box: [music box, glockenspiel]
steel-drum: [steel drum]
synth: [synthesizer]
choir: [choir, sing, angel]
drum: [drum, taiko, snare, timpani]
drum-roll: {groups: [drum roll], is: [drum]}
cymbal: [cymbal]
wood-block: [wood block, castanets]
