# The kinds of sound that the content model tells apart. The list is model-written.
# `kind: [groups]` names the groups of subjects.yaml that ask for it. A group under several kinds asks for any of them.
# `kind: {groups: [...], is: [broader kinds]}` also counts as those. A change of the kinds themselves needs a new fit.

# Materials
metal: [metal, tin can, pot, frying pan, anvil, pipe, armor, shield]
wood: [wood, stick, box, barrel]
stone: [stone, brick, concrete, marble]
glass: [glass, window, bottle, cup, ceramic, plate, tableware, ice, crystal, mirror, vase]
gravel: [gravel, sand, dirt]
grass: [grass, leaf, bush, straw]
snow: [snow]
cloth: [cloth, leather, clothing, bag, belt, curtain, equip]
paper: [paper, page, book, newspaper, document, flip, tear, parchment, map]

# Foley
footstep: [footstep, run, stomp, shoe, boot, high heel, stairs]
card: {groups: [card, shuffle, deal], is: [paper]}
rattle: [rattle, chip, maracas, tambourine, shake, skeleton]
dice: {groups: [dice], is: [rattle]}
coin: [coin, money, cash register, purchase, gold, wallet]
chain: {groups: [chain, key], is: [metal]}
door: [door, gate, sliding door, treasure chest, drawer, open, close]
creak: [creak]
latch: [lock, unlock, lockpick, lever, key]
keyboard: [keyboard, typing, typewriter]
camera: [camera, shutter]
clock: [clock, tick, timer, metronome]
scrape: [scratch, drag, rub, slide, write]
dig: [dig, pickaxe, shovel, hoe]
saw: [saw]
flap: [flap, wing]
boing: [bounce, coil]
whoosh: [whoosh, swing, throw, dodge, swipe, transition, whip, slash]
pop: [burst, cork, popup, balloon, caption]

# Impacts
impact: [impact, collision, attack, put down]
knock: {groups: [knock], is: [impact, wood]}
thud: {groups: [thud, tumble, landing, fall, ball], is: [impact]}
punch: {groups: [punch, kick, slap, boxing, martial arts, tsukkomi, damage], is: [impact]}
hammer: {groups: [hammer, anvil, nail, construction, repair], is: [impact]}
chop: {groups: [axe, cut], is: [impact, wood]}
splat: [splatter, slime, crush, blood]
break: [break, shatter, crack]
collapse: {groups: [collapse, debris, avalanche], is: [break]}

# Weapons
explosion: [explosion, bomb, grenade, landmine, shockwave, volcano]
gunshot: [gunshot, gun, pistol, rifle, shotgun, bullet]
machine-gun: {groups: [machine gun], is: [gunshot]}
cannon: [cannon, tank]
reload: [reload]
ricochet: [ricochet]
laser: [laser]
rocket: [rocket, missile, launch]
sword: {groups: [sword, katana, unsheathe, knife, edged weapon, guard, slash], is: [metal]}
stab: [stab, slash, cut, spear]
bow: [bow, crossbow, arrow]
firework: [firework, confetti]

# Weather and elements
fire: [fire, burn, campfire, fireball, fireplace, torch, flamethrower, ignite]
electricity: [electricity, zap, spark]
thunder: [thunder, storm]
rain: [rain, storm]
wind: [wind, storm, blizzard, tornado]
rumble: [earthquake, avalanche, volcano]
steam: [steam, spray, fry, gas, snake, extinguisher, acid]
water: [water, liquid]
wave: {groups: [wave, sea, beach], is: [water]}
stream: {groups: [river, waterfall, fountain, faucet, pour, toilet], is: [water]}
splash: {groups: [splash, swim, dive, puddle], is: [water]}
drip: {groups: [droplet], is: [water]}
bubble: {groups: [bubble, boil, underwater, lava, potion], is: [water]}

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
squeak: {groups: [mouse, bat, hamster, squirrel], is: [animal]}
cricket: [cricket, grasshopper, cicada, insect]
bee: [bee, mosquito, housefly, insect]
monster: [monster, goblin, orc, ogre, demon, alien]
roar: {groups: [roar, growl, lion, tiger, bear, dragon, dinosaur], is: [monster]}
zombie: {groups: [zombie, mummy], is: [monster]}
ghost: [ghost, soul]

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
machine: [machine, factory, elevator, gear, drill, pump, fan, vacuum, printer, appliance]
drone: [hum, spaceship, force field, ufo, refrigerator]
siren: {groups: [siren, ambulance, police car, fire engine], is: [alarm]}
alarm: [alarm, warning, time up]
phone: [phone, ringtone]
static: [noise, radio, television]
glitch: [glitch]
robot: [robot]

# Interface and games
click: [click, button, switch, tap, press, release, hover, cursor, select, scroll, tick]
beep: [beep, countdown, censor, radar, scan, computer]
confirm: [confirm, correct, success, complete]
error: [error, wrong, buzzer, cancel]
notification: [notification, question, idea, mail]
pickup: [pick up, item, score, reward, coin, gem]
power-up: [power up, level up, extra life]
power-down: [debuff, shutdown]
jump: [jump]
teleport: [teleport, portal, appear, disappear, transform]
magic: [magic, heal, summon, curse, blessing, mana, wand, aura, revive]
sparkle: [sparkle, fairy, shooting star, star]
riser: [riser, charge]
sting: [jump scare, orchestra hit]

# Music
music: [music]
jingle: [jingle, intro, outro, startup]
fanfare: {groups: [fanfare], is: [victory]}
victory: {groups: [victory, stage clear, achievement, jackpot], is: [jingle]}
defeat: {groups: [game over], is: [jingle]}
chiptune: [chiptune]
bell: [bell, church, temple]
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
