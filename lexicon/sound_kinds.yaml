# The kinds of sound that the content model tells apart. The list is model-written.
# `kind: [groups]` names the groups of subjects.yaml that ask for it. A group under several kinds asks for any of them.
# In `kind: {groups: [...], is: [...], terms: [...]}` it also counts as those broader kinds, and those impression words
# speak for it. Groups and terms can change freely; the kinds and their order only with a new fit (docs/sounds.md).

# Materials
metal: {groups: [metal, tin can, pot, frying pan, anvil, pipe, armor, shield, wrench, crowbar, ingot, helmet, horseshoe, spoon, fork, manhole], terms: [metallic, 金属的, メタリック, clanky, clanging, clanking, steely]}
wood: {groups: [wood, stick, box, barrel], terms: [wooden, woody]}
stone: [stone, brick, concrete, marble]
glass: {groups: [glass, window, bottle, cup, ceramic, plate, tableware, ice, crystal, mirror, vase, wine glass, flask, test tube, teapot, icicle, freeze], terms: [凍る, freezing, frozen, icy, glassy, crystalline, tinkly, tinkling, clinky]}
gravel: {groups: [gravel, sand, dirt], terms: [sandy, gravelly]}
grass: {groups: [grass, leaf, bush, straw, hay, herb], terms: [rustling, rustly]}
snow: {groups: [snow], terms: [snowy]}
cloth: [cloth, leather, clothing, bag, belt, curtain, equip, cloak, coat, shirt, blanket, towel, backpack, zipper, flag]
paper: {groups: [paper, page, book, newspaper, document, flip, tear, parchment, map, crumple, peel, velcro, magazine, receipt, origami, tape, spellbook, tissue], terms: [ripping, papery]}

# Foley
footstep: [footstep, run, stomp, shoe, boot, high heel, stairs, sandal, slipper, geta]
card: {groups: [card, shuffle, deal, poker, tarot], is: [paper]}
rattle: {groups: [rattle, chip, maracas, tambourine, shake, skeleton, roulette, mahjong, domino], terms: [rattling, rattly, clattery, clattering]}
dice: {groups: [dice], is: [rattle]}
coin: {groups: [coin, money, cash register, purchase, gold, wallet, piggy bank, treasure, slot machine], terms: [jingling, jingly]}
chain: {groups: [chain, key, handcuffs, chain mail, anchor], is: [metal]}
door: [door, gate, sliding door, treasure chest, drawer, open, close, wardrobe, doorknob]
creak: {groups: [creak, hinge], terms: [軋む, creaky, creaking]}
latch: [lock, unlock, lockpick, lever, key, snap into place, ratchet, strongbox, buckle, seat belt, stapler, trap]
keyboard: [keyboard, typing, typewriter]
camera: [camera, shutter]
clock: [clock, tick, timer, metronome, pendulum, wristwatch, hourglass]
scrape: {groups: [scratch, drag, rub, slide, write, grind, sweep, wipe, pencil, chalk, claw, broom, skate], terms: [scratching, scrapey, scraping]}
dig: [dig, pickaxe, shovel, hoe]
saw: [saw]
flap: [flap, wing]
boing: {groups: [bounce, coil, pratfall, trampoline, rubber band, rubber], terms: [跳ねる, 弾む, ずこー, comical, コミカル, cartoony, boingy, cartoon, springy, 間抜け, おどける, ひょうきん, とぼける, 滑稽, silly, goofy, funny]}
whoosh: {groups: [whoosh, swing, throw, dodge, swipe, transition, whip, slash, flyby, boomerang, shuriken, kunai, frisbee, jump rope, send], terms: [whooshing, whooshy, swishing]}
pop: {groups: [burst, cork, popup, balloon, caption, party popper, champagne, popcorn, kiss], terms: [弾ける, かわいい, cute]}

# Impacts
impact: {groups: [impact, collision, attack, put down, critical, mace, baseball bat, bowling, billiards], terms: [インパクト]}
knock: {groups: [knock, woodpecker], is: [impact, wood]}
thud: {groups: [thud, tumble, landing, fall, ball, pratfall, stamp, soccer, basketball], is: [impact], terms: [thudding, thuddy, thumpy, thumping]}
punch: {groups: [punch, kick, slap, boxing, martial arts, tsukkomi, damage], is: [impact]}
hammer: {groups: [hammer, anvil, nail, construction, repair, blacksmith, carpenter, chisel], is: [impact], terms: [hammering]}
chop: {groups: [axe, cut, scissors, cutting board], is: [impact, wood]}
splat: {groups: [splatter, slime, crush, blood, jelly, swamp], terms: [潰れる, slimy, squishy, gooey, squelchy, splatty, squelching, グロい, gory, 気持ち悪い, disgusting, gross]}
break: {groups: [break, shatter, crack], terms: [shattered, cracked, smashy, smashing]}
collapse: {groups: [collapse, debris, avalanche], is: [break]}

# Weapons
explosion: {groups: [explosion, bomb, grenade, landmine, shockwave, volcano, bazooka, torpedo, meteor], terms: [爆音, explosive, 爆発的, booming, 迫力, 豪快]}
gunshot: [gunshot, gun, pistol, rifle, shotgun, bullet, musket]
machine-gun: {groups: [machine gun, turret], is: [gunshot]}
cannon: [cannon, tank, bazooka, warship]
reload: [reload]
ricochet: [ricochet]
laser: {groups: [laser], terms: [futuristic, 未来的, 近未来的, zappy, sci-fi]}
rocket: [rocket, missile, launch]
sword: {groups: [sword, katana, unsheathe, knife, edged weapon, guard, slash, rapier, scabbard, halberd, scythe], is: [metal]}
stab: {groups: [stab, slash, cut, spear, harpoon, trident], terms: [stabbing]}
bow: [bow, crossbow, arrow, archery, archer, slingshot, ballista]
firework: [firework, confetti, firecracker]

# Weather and elements
fire: {groups: [fire, burn, campfire, fireball, fireplace, torch, flamethrower, ignite, lighter, furnace], terms: [燃える, burning, flaming, fiery, crackling, crackly]}
electricity: {groups: [electricity, zap, spark, welding], terms: [electric, zappy, sparky]}
thunder: {groups: [thunder, storm], terms: [stormy]}
rain: {groups: [rain, storm], terms: [rainy, stormy]}
wind: {groups: [wind, storm, blizzard, tornado], terms: [stormy, windy]}
rumble: {groups: [earthquake, avalanche, volcano], terms: [rumbling, rumbly, earth-shaking]}
steam: {groups: [steam, spray, fry, gas, snake, extinguisher, acid, kettle, geyser, barbecue, locomotive], terms: [hissing, hissy, sizzly, sizzling]}
water: {groups: [water, liquid, bath, lake, wash, washing machine, oar], terms: [watery, wet, liquid, みずみずしい]}
wave: {groups: [wave, sea, beach], is: [water]}
stream: {groups: [river, waterfall, fountain, faucet, pour, toilet, hose, flood, watering can, whirlpool], is: [water], terms: [涼しげ, 清涼, soothing]}
splash: {groups: [splash, swim, dive, puddle, swimming pool], is: [water], terms: [splashy]}
drip: {groups: [droplet], is: [water]}
bubble: {groups: [bubble, boil, underwater, lava, potion, soda, cauldron, poison, aquarium], is: [water], terms: [boiling, bubbly, gurgly, gurgling, bubbling]}

# Animals and monsters
animal: [animal, animal call]
bird: {groups: [bird, birdsong, sparrow, warbler, cuckoo, chick, seagull, eagle, forest, jungle, robin, canary, skylark, hawk, falcon, parrot, magpie, barn swallow, pheasant, heron], is: [animal]}
chicken: {groups: [chicken, turkey], is: [animal]}
crow: {groups: [crow], is: [bird]}
owl: {groups: [owl, pigeon], is: [bird]}
duck: {groups: [duck, goose, swan], is: [animal]}
dog: {groups: [dog, bark, poodle, shiba inu, bulldog, dachshund, chihuahua], is: [animal], terms: [barking]}
wolf: {groups: [wolf, howl, werewolf, coyote], is: [animal], terms: [howling]}
cat: {groups: [cat], is: [animal]}
cow: {groups: [cow, ox, bison, water buffalo], is: [animal]}
sheep: {groups: [sheep, goat], is: [animal]}
pig: {groups: [pig, boar], is: [animal]}
horse: {groups: [horse, donkey, pony, mule], is: [animal]}
gallop: [hoof, horse, carriage]
elephant: {groups: [elephant, mammoth], is: [animal]}
frog: {groups: [frog], is: [animal]}
squeak: {groups: [mouse, bat, hamster, squirrel, guinea pig, chipmunk], is: [animal], terms: [squeaky]}
cricket: [cricket, grasshopper, cicada, insect]
bee: {groups: [bee, mosquito, housefly, insect, wasp, beehive], terms: [buzzing, buzzy]}
monster: [monster, goblin, orc, ogre, demon, alien, troll, giant, minotaur, yeti, cyclops, golem, kraken]
roar: {groups: [roar, growl, lion, tiger, bear, dragon, dinosaur, leopard, jaguar, gorilla, tyrannosaurus, hydra, cerberus], is: [monster], terms: [唸る, 獰猛, 凶暴, ferocious]}
zombie: {groups: [zombie, mummy], is: [monster]}
ghost: {groups: [ghost, soul, reaper], terms: [ghostly, spooky, haunted]}

# People
voice: {groups: [voice, person], terms: [vocal]}
male: {groups: [man, boy], is: [voice]}
female: {groups: [woman, girl], is: [voice]}
speech: {groups: [talk, announcement], is: [voice]}
scream: {groups: [scream, shout], is: [voice], terms: [悲鳴, 絶叫, screaming, 怒鳴る, shouting]}
groan: {groups: [groan, damage, death], is: [voice], terms: [hurt]}
laugh: {groups: [laugh], is: [voice], terms: [笑う, laughing]}
breath: {groups: [breath, sigh, cough, sneeze, snore, yawn, whisper, hiccup], terms: [whispering, sighing, panting, snoring]}
eat: {groups: [eat, bite], terms: [biting]}
gulp: [swallow, drink, burp]
crowd: [crowd, boo, tavern, restaurant, party, stadium, market, festival]
cheer: {groups: [cheer], is: [crowd], terms: [cheering]}
applause: {groups: [applause], terms: [clapping]}
clap: [finger snap, applause]
whistle: {groups: [whistle], terms: [whistling]}
heartbeat: {groups: [heartbeat, heart, stethoscope], terms: [緊張, 緊迫, tense, suspenseful]}

# Machines
engine: [engine, car, truck, bus, motorcycle, tractor, tank, excavator, chainsaw, taxi, jeep, race car, scooter, bulldozer, forklift, speedboat, lawn mower, generator, minivan]
car-horn: [car horn]
skid: [brake]
traffic: [traffic, city, road, highway]
helicopter: [helicopter, propeller]
aircraft: [airplane, airport, propeller, fighter jet, runway]
train: [train, station, locomotive, subway, tram, bullet train, monorail, railway track]
machine: {groups: [machine, factory, elevator, gear, drill, pump, fan, vacuum, printer, appliance, washing machine, blender, hair dryer, sewing machine, conveyor, turbine, piston, escalator, projector, dishwasher, air conditioner], terms: [mechanical, 機械的, メカっぽい, 機械っぽい, industrial]}
drone: {groups: [hum, spaceship, force field, ufo, refrigerator, air conditioner, black hole], terms: [droney, 不穏, 無機質, 単調, ominous, monotonous]}
siren: {groups: [siren, ambulance, police car, fire engine], is: [alarm]}
alarm: {groups: [alarm, warning, time up], terms: [urgent, 緊急, せかす, 慌ただしい, けたたましい, 切迫, alarming]}
phone: [phone, ringtone]
static: {groups: [noise, radio, television, walkie-talkie], terms: [static, staticky, 耳障り, grating]}
glitch: {groups: [glitch], terms: [glitchy, 耳障り]}
robot: {groups: [robot, cyborg], terms: [robotic]}

# Interface and games
click: {groups: [click, button, switch, tap, press, release, hover, cursor, select, scroll, tick, menu, checkbox, computer mouse, gamepad, remote control], terms: [clicky, clicking, clacky, ticky]}
beep: {groups: [beep, countdown, censor, radar, scan, computer, calculator, pager, fax, microwave], terms: [electronic, 電子的, digital, デジタル, beeping, bleepy, techy, ハイテク]}
confirm: [confirm, correct, success, complete, save, checkmark]
error: [error, wrong, buzzer, cancel, forbidden]
notification: [notification, question, idea, mail, message, quiz question]
pickup: [pick up, item, score, reward, coin, gem, combo, experience]
power-up: [power up, level up, extra life]
power-down: [debuff, shutdown]
jump: {groups: [jump], terms: [かわいい, cute, playful]}
teleport: [teleport, portal, appear, disappear, transform]
magic: {groups: [magic, heal, summon, curse, blessing, mana, wand, aura, revive, wizard, magic circle, rune, alchemy], terms: [healing, magical, enchanted, 神秘的, 幻想的, mystical]}
sparkle: {groups: [sparkle, fairy, shooting star, star], terms: [輝く, きらめく, sparkly, sparkling, twinkling, glittering, shimmering, glittery, twinkly, shimmery]}
riser: {groups: [riser, charge], terms: [緊張, 緊迫, tense, suspenseful]}
sting: {groups: [jump scare, orchestra hit], terms: [びっくり, どっきり, shocking, 衝撃的]}

# Music
music: {groups: [music], terms: [musical, 切ない, 哀愁, 懐かしい, 物悲しい, melancholy, nostalgic, sentimental]}
jingle: {groups: [jingle, intro, outro, startup], terms: [musical, 陽気, 愉快, cheerful, upbeat]}
fanfare: {groups: [fanfare], is: [victory], terms: [華やか, 堂々, 華々しい, 晴れやか, majestic, heroic]}
victory: {groups: [victory, stage clear, achievement, jackpot, trophy], is: [jingle], terms: [triumphant, 達成感, victorious, congratulatory, 勝ち誇る]}
defeat: {groups: [game over, sad trombone], is: [jingle], terms: [がっかり, disappointed, 敗北感, 残念感, 残念, deflated]}
chiptune: {groups: [chiptune], terms: [retro, レトロ, 8-bit, arcadey, pixelated, pixel-art, ドット絵]}
bell: {groups: [bell, church, temple, railroad crossing, cowbell], terms: [ringing]}
chime: {groups: [chime, wind chime, bell], terms: [chimey, chiming]}
gong: [gong]
piano: [piano, harpsichord]
organ: [pipe organ]
guitar: [guitar, bass guitar, banjo, ukulele, shamisen, mandolin, lute, sitar, biwa]
harp: {groups: [harp, koto, flashback, lyre], terms: [優雅, dreamy, graceful]}
strings: {groups: [violin, cello, string instrument, orchestra, viola, double bass, erhu], terms: [orchestral]}
pizzicato: {groups: [pizzicato, string instrument], terms: [plucky, plinky]}
brass: [brass, trumpet, trombone, tuba, french horn]
reed: {groups: [saxophone, clarinet, oboe, bassoon, harmonica, accordion, bagpipes, melodica, kazoo], terms: [jazzy]}
flute: [flute, shakuhachi, recorder, piccolo, ocarina, pan flute]
xylophone: [xylophone, vibraphone, kalimba]
music-box: {groups: [music box, glockenspiel], terms: [懐かしい, nostalgic]}
steel-drum: [steel drum]
synth: [synthesizer]
choir: {groups: [choir, sing, angel, opera], terms: [choral, angelic, heavenly, 神々しい, 神秘的, 荘厳, 厳か, sacred, solemn]}
drum: {groups: [drum, taiko, snare, timpani, bongo, conga, djembe], terms: [drumming]}
drum-roll: {groups: [drum roll], is: [drum]}
cymbal: [cymbal, hi-hat]
wood-block: [wood block, castanets]
