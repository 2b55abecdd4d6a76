# What the sounds of Debian's packages are: model-labelled from names and folders, without listening.
# `package: {kinds: patterns}`. A pattern is a shell pattern for a file's name in lower case, without its suffix and
# its take number, and with _ for a space; `folder/name` also names the folder above. Every line that fits applies.
# A file whose name does not say what is heard has no label, and takes no part in the fit.

0ad-data:
  cow: cattle
  chicken: chicken
  elephant: elephant_attack elephant_death elephant_order elephant_select elephant_trained
  horse: horse horse_attack horse_death horse_idle horse_select death_horse
  roar: lion_*
  animal: camel death_camel animal_death*
  bird: peacock_call flamingo day_temperate* day_tropical
  pig: pig pig_*
  sheep: sheep goat
  scrape stone: stonegate_*
  groan male: death/death male_death
  groan female: female_death
  footstep gravel: foorstep_sand* footstep_gravel* fs_gravel fs_sand hstep_*
  footstep grass: footstep_grass* fs_grass
  footstep stone: footstep_rock* fs_rock
  footstep wood: footstep_wood* fs_wood
  footstep snow: fs_snow
  gallop: mstep
  stream: river_* waterfall
  wave: wave wavecrash waverocky
  rain: rain
  wind: snowstorm wind windgust windleaves windstorm
  thunder: thunder
  collapse: building_collapse* explode_debris
  fire: fire/*
  impact: impact/arrow arrow_dirt siegeprojectilehit
  impact metal: arrow_metal shield_metal sling_metal
  impact stone: arrow_stone sling_stone
  impact wood: arrow_wood shield_wood sling_wood
  punch: fleshimp
  stab: fleshstab
  gunshot: musket
  bow: arrowfly bow_attack
  whoosh: jav_attack sling_attack weapon/sling
  sword: swordhit sword_attack
  saw: con_saw
  hammer wood: con_wood
  hammer stone: con_stone
  dig gravel: hoe
  grass: leaves gather_field gather_fruit
  chop: lumber_tree
  dig metal: mine_metal
  dig stone: mine_stone
  brass: alarmattackcity alarmattackplayer alarmattackunit
  notification: chat_alert gamesetup_join
abe-data:
  bubble: bubble
  door: door
  pickup: gem object
  jump: jump
  pop: pop
  boing: spring
alienblaster-data:
  alarm: alarm
  explosion: explosion*
  laser: shot*
  confirm: confirm
amoebax-data:
  victory: youwin
  defeat: youlose
  power-up: levelup
ardentryst:
  sparkle: chimegliss
  stab: cut hitslice
  punch: sounds/hit
  magic: magicpower magicbow mdrain orb obelisk
  rain: rain_loop
  whoosh: weaponswing*
  impact wood: woodhit
  wind: cavewind
  gulp: drink belch
  fire: fire_loop flame_whoosh
  rumble: quake
  squeak: squeak
  groan female: nyx_pain nyx_jump
  groan male: pyr_pain pyr_jump
  footstep stone: "*_step_concrete"
  footstep gravel: "*_step_dirt"
  footstep grass: "*_step_grass"
  footstep snow: "*_step_snow"
  monster: snowogre/hurt giantworm/hurt giantworm/dead
berusky2-data:
  thunder: blesk hrom
  bubble: bubl bubliny
  crow: crow
  rain: dest
  explosion: exploze
  drip: kap
  bird: ptak racek
  wind: vitr
  stream: voda
  machine: vytah_*
  splash: zblunk
  door: dvere*
  eat: eat
  frog: frog
  latch: odemceni
  impact wood: paddrevo
  impact metal: padkov
  scrape: push_s* push_wood
  footstep gravel: stepsand
  footstep grass: stepsgrass
  footstep snow: stepsnow
  footstep metal: stepssteel
  footstep stone: stepsstone
  footstep wood: stepswood
  footstep splash: wstep
  teleport: telep
  bell: zvon
  squeak: krysa
boswars-data:
  explosion: "*_g_hit sfx_*.die"
  speech: "*.completed camera.underattack tank.ready medic_select engineer_action"
  gunshot: assault_attack gturret_attack
  groan male: assault_die bazoo_die engineer_die grenadier_die medic_die
btanks-data:
  explosion: "*explosion"
  cannon: cannon
  cow: cow
  engine: engine-* vehicle-sound tank-move
  rocket: dumb-missile guided-missile nuke-missile smoke-missile stun-missile
  fire: fire fire-fadeout
  helicopter: helicopter
  scream: kamikaze-scream
  car-horn: klaxon*
  laugh: laugh
  gunshot: machinegunner-bullet shot
  footstep: man-steps
  splat: slime-*
  teleport: teleport
  train: train
  zombie: zombie zombie-dead
  bird: ambient/forest ambient/country
  traffic: city
bucklespring-data:
  keyboard: 1[0-9a-f] 1[0-9a-f]-?
bzflag-data:
  explosion: boom explosion
  boing: bounce
  flap: flap
  laser: laser
  rocket: missile
  pop: pop
  ricochet: ricochet
  teleport: teleport
  notification: message_*
caveexpress-data:
  click: click
  impact wood: crate-hit
  eat: fruit-eat
  splash: npc-cave-swimming water-impact water-leave
  impact stone: stone-hit
  stream: tile-waterfall
  groan: player-pain
  steam: tile-geyser-active
chromium-bsu-data:
  explosion: boom explo*
  power-up: life_add
cube2-data:
  groan male: aard/die grunt pain
  engine: chainsaw/*
  door: sfx_doorslam
  explosion: explosion explode
  gunshot: minigun pistol rifle shotgun
  rocket: rlauncher
  reload: weapload weapswitch outofammo
  teleport: teleport
  fire: burning
  drip: amb_waterdrip
  splash: watersplash
davegnukem-data:
  card: cardflip
  explosion: "*explode"
  jump: jump
  pickup: "*pickup"
  laser: laser
deepin-sound-theme:
  camera: camera-shutter screen-capture
  notification: complete-* device-* message power-plug power-unplug
  jingle: desktop-log* system-shutdown
  paper: trash-empty
dustracing2d-data:
  engine: carengine
  impact metal: carhit
  cheer: cheering
  click: menuclick
  skid: skid
  bell: bell
endless-sky-data:
  explosion: "*explosion* heavy_rocket_hit"
  alarm: alarm
  laser: blaster mod_blaster pulse proton particle plasma ion laser~ heavy_laser~ electron_beam~ repeater
  rocket: rocket meteor sidewinder torpedo javelin typhoon afterburner~ takeoff
  fire: flamethrower~
  teleport: hyperdrive* jump_*
  drone: atomic_*~ ion_*~ plasma_*~
  electricity: zapper~
  error: fail
enigma-data:
  boing: boing
  drip: drip
  splash: dropinwater drown
  explosion: explosion
  click: it-trigger* st-switch switch menumove
  rumble: quake
  glass break: shatter
  coin: st-coinslot
  magic: st-magic
  impact metal: st-metal
  impact stone: st-stone
  scrape: st-move
  thud: st-thud
etw-data:
  crowd: crowd/crowd snd/crowd
  whistle: fischio*
  dog: dog
  skid: brake
  engine: engine
  choir: hallelujah
  cannon: cannon
extremetuxracer-data:
  scrape: "*_slide"
  pickup: pickup
fillets-ng-data:
  bubble: sp-bubles
  keyboard: en/enter en/key en/space
  alarm: bat-t-budik steel-x-redalert
  phone: bat-t-phone
  clock: sm-x-tiktak
  machine: br-x-pracka
  engine: mot-x-motor
  creak: k1-x-vrz
  horse: ncp-x-ihaha
  dog: dr-x-pes
  latch: unlocking
  laser: laser
  impact: sp-impact_*
flare-game:
  collapse: falling_rocks
  rain: rain
  hammer metal: anvil_loop
  bird: bird_twitter_loop
  drip: cave_droplets_loop
  wind: "*wind_loop"
  owl: forest_owl_loop
  fire: open_fire* burn fireball
  crow: raven_loop
  stream: river_loop
  scrape stone: stone_open
  teleport: teleport*
  door: door_open wood_open
  groan female: female_die female_hit
  groan male: male_die male_hit
  heartbeat: heartbeat
  power-up: level_up
  whoosh: melee_attack flying_loot
  monster: antlion_* goblin_* minotaur_* wyvern_* grave_*
  zombie: zombie_*
  paper: inventory_book inventory_page
  cloth: inventory_cloth inventory_leather
  coin: inventory_coins
  chain: inventory_maille
  metal: inventory_metal
  wood: inventory_wood
  impact wood: arrow_wall
  impact metal: block
  magic: freeze heal shield timestop
  rumble: quake
  electricity: shock
  bow: shoot
  thunder: thunder
  scream male: warcry
  footstep: step_*
flightgear-data-base:
  click: click double-click flaps-click
  latch: control_lock lever
  door: door-* door_close glove_compartment_*
  engine: engine-crank engine-idle engine-start engine cranking exhaust_*
  machine: flaps-motor flaps gear
  chain: keys
  skid: tires-screech-asphalt squeal
  stream: water-fast
  beep: beep flarm*
  aircraft: engine-prop jet prop turbine_* turbo* wasp
  machine-gun: gatling
  alarm: gear-hrn overspeed stall
  helicopter: helicopter rotor rotor-*
  static: radionoise
  rain: rain*
  rumble: rumble*
  thunder: thunder
  wind: wind wind-*
  speech female: female/*
foobillardplus-data:
  applause: applause
  explosion: bomb
  rattle: shuffleballs
  crowd: ooh
freeciv-data:
  footstep: foot
  break metal: metbrk
  break wood: woodbrk
freecol:
  cannon: artillery bombard naval
  music: anthem/*
  coin: sell
freedink-data:
  bow: arrow bow
  bird: bird
  fire: burn fire
  coin: gold
  door: open
  punch: punch
  whoosh: swing
  sword: sword
  scream female: wscream
freedroidrpg-data:
  explosion: blast_sound
  ricochet: bullet_reflected_sound
  camera: cameratakespicture
  glass break: glass_break
  scream: influencer_scream_sound
  click: menuclick
  magic: spell_* new_healing_sound
  teleport: new_teleporter_sound
  door: open_chest_sound
  whoosh: swing_then_nohit
  impact: swing_then_hit
  footstep: tux_footstep
  laser: laser_rifle phaser plasma_pistol pulse single_* exterminator
  robot: first_contact_sound start_attack_sound
  paper: drop_book_sound
  impact metal: drop_sword_sound
  speech male: tux_ingame_comments/*
freegish-data:
  break stone: blockbreak
  chain: chainbreak
  punch: fleshhit
  break: necksnap
  scrape stone: rockfriction
  impact stone: rockhit
  splash: splash
  splat: squish
freeorion-data:
  click: "*button_click *rollover"
  alarm: alert
  keyboard: text_typing
  explosion: explosion-* missile-destruct missile-hit
  laser: laser-* pulsed-fire
  rocket: missile-launch fighters-launch
gamine-data:
  bubble: bubble
  drip: drip
  eat: eat
gigalomania-data:
  aircraft: biplane jetplane
  explosion: bomb
  groan: pain
  speech: the_* we_*
gnome-audio:
  card: card_shuffle
  notification: email info generic question
  error: error warning
  phone: phone
  click: clicked toggled activate
  jingle: startup shutdown
hedgewars-data:
  drip: droplet
  whistle: sounds/whistle
  impact metal: airmine_impact grenadeimpact mineimpact
  impact wood: baseballbat
  bee: bee
  beep: beep minetick countdown
  fire: blowtorch flamethrower
  error: denied
  explosion: explosion
  punch: firepunch_hit
  gunshot: gun shotgunfire
  machine-gun: minigun
  monster: hell_*
  splat: melonimpact
  glass break: molotov
  machine: pickhammer
  aircraft: plane rcplane
  reload: shotgunreload sniperreload
  camera: shutterclick
  splash: splash planewater beewater
  steam: steam
  footstep: steps
  teleport: warp portalopen
  whoosh: whipcrack
  squeak: rubberduck_d*
  stab: knife_impact
  speech: default/* british/* pirate/[a-f]*
  robot: robot/[a-h]*
  laugh: laugh
  groan: ow oof ooff
hex-a-hop-data:
  break: sound-crack
  explosion: sound-explode-*
  laser: sound-laser
  boing: sound-trampoline
  victory: sound-win
hydrogen-data:
  cymbal: "*ride* crash-* hat* splash-* *_cymbal *_hat_*"
  drum: kick-* snare* tom* *_kick_* *_snare *_tom_* *_conga
  clap: handclap *_clap
  wood-block: sidestick-* *_clave
  impact metal: cowbell-*
  rattle: "*_shaker"
hydrogen-drumkits-effects:
  guitar: "[a-g]major"
hyperrogue-music:
  cow: bull
  click: click
  door: "*gate trapdoor"
  explosion: explosion
  fire: fire
  groan male: die-prince hit-prince
  groan female: die-princess hit-princess
  monster: die-troll die-kraken message-troll seen-troll seen-kraken seen-sandworm
  roar: message-roar seen-dragon
  sword: hit-sword
  impact: hit-axe hit-crush
  power-up: levelup
  squeak: mousesqueak
  magic: necromancy orb-mind orb-ranged pickup-orb elementalgem
  teleport: orb-teleport
  coin: pickup-gold
  paper: pickup-scroll
  bird: seen-eagle
  frog: seen-frog
  ghost: seen-ghost
  steam: seen-snake steamhiss
  dog: seen-woof
  splash: splash
  thunder: storm
  fanfare: tada
  eat: apple
kapman:
  pickup: bonus pill
  defeat: gameover
  power-up: levelup life energizer
kgoldrunner:
  footstep: step
  dig: dig
  defeat: gameover
  victory: victory completed
  pickup: gold
knights:
  impact wood: "*"
lbreakouthd-data:
  click: click menuclick
  explosion: explosion explball
  speech: damn dammit excellent verygood
  laser: shot
  power-up: gainlife speedup
  power-down: speeddown
libreoffice-common:
  applause: applause
  cow: cow
  explosion: explos
  glass: glasses
  gong: gong
  horse: horse
  drum: kongas
  laser: laser beam
  drum-roll: roll
  sparkle: sparcle
  train: train
  electricity: strom
  sting: drama
  bird: nature
  fanfare: romans
lincity-ng-data:
  hammer metal: blacksmith
  click: click
  fire: fire
  siren: firestation
  bird: green parklandplane
  machine: industry* powercoal* mill recycle
  crowd: marketfull marketmed marketlow school university
  drone: powerline substation
  train: railtrain
  collapse: raze
  rocket: rockettakeoff
  explosion: rocketexplosion
  cheer: sportscroud
  traffic: trafic*
  stream: water
lmms-common:
  synth: basses/* juno_pad korg_* nord_ambient
  music drum: beats/*
  drum: bassdrum* kick* nasty_bass nasty_snare snare* tom*
  clap: clap
  cymbal: crash hihat* ride
  wood-block: clav rim sidestick wood metronome
  rattle: shaker
  laser: zap
  explosion: explode
  sparkle: wind_chimes
  strings: cello violin_double_stop violin_fingered *strings orion_string
  pizzicato: violin_pizzicato
  organ: church_organ e_organ
  piano: piano e_piano_accord
  flute: flute
  guitar: steel_guitar* latin_guitar bassslap
  brass: trumpet latin_brass
  applause: applause
  breath: breath
  cheer: raving_crowd
  choir: chorus rave_choir bell_choir
  bell: dong metalish_dong
lomiri-sounds:
  camera: camera_click
  notification: notifications/*
  music: ringtones/[b-u]*
  alarm: alarm_clock
  chime: wind_chime
lugaru-data:
  dog: bark barkgrowl
  break: break broken staffbreak
  grass: bushrustle
  sword: clank metalhit swordstaff knifedraw knifesheathe
  stab: clawslice fleshstab* knifeslice swordslice
  error: consolefail
  confirm: consolesuccess
  wind: desertambient wind
  fire: fire firestart
  footstep grass: footstepgrass
  footstep snow: footstepsnow
  footstep stone: footstepstone
  roar: growl snarl
  bird: hawk
  punch: heavyimpact whooshhit staffbody staffhead
  whoosh: "*whoosh knifeswish"
  thud: land thud
  squeak: rabbit*
  scrape: skid snowskid
  splat: splatter
manaplus-data:
  notification: attention chat complete email incoming newmessage notify reminder online offline
  paper: book page
  error: error
marsshooter-data:
  speech: announcer/*
  click: click check tab
  explosion: ballexplode shipexplode planetexplode
  pop: blubpop
  bubble: blub
  laser: laser
  whoosh: swish
megaglest-data:
  click: click_?
  stream: water_sounds/water
  impact metal: anvil
  bow: archer_attack
  impact: arrow_hit
  speech male: archer_ack archer_select guard_ack swordman_ack worker_ack technician_select battlemage_ack
  speech female: valkyrie_ack princess_ack princess_select summoner_ack cudgel_ack
  groan male: archer_die archmage_die axe_thrower_die guard_die swordman_die technician_die worker_die spearman_die
    stickfighter_die shaman_die battlemage_die initiate_die
  groan female: valkyrie_die princess_die summoner_die
  magic: archmage_attack battlemage_attack shaman_heal summoner_summon
  cow: cow_* bull_ack bull_die bull_select
  monster: daemon_ack daemon_select daemon_die behemoth_ack behemoth_die behemoth_select golem_ack golem_die
  zombie: mummy_ack mummy_die mummy_select
  ghost: ghost_armor_ack ghost_armor_select ghost_armor_die
  roar: dragon_ack
  sword: guard_attack swordman_attack
  gallop: horseman_walk
  pig: pig_ack pig_die pig_select
  collapse: "*_building_fall"
  hammer: worker_build technician_build
  chop: worker_harvest_wood
  dig stone: worker_mine technician_mine
  chicken: chicken_* chicken rooster
  bee: bee
  bird: eagle_ack eagle_select eagle_die hawk sunny_day birch_forest/day
  flap: eagle_fly evil_dragon_fly
  fire: wicker_fire
  elephant: ele
  sheep: sheep*
  steam: snake_attack
  cricket: nightime
  owl: owl
  rain: rain
  wolf: wolf
  wind: wind
micropolis-data:
  beep: beep
  boing: boing
  engine: bulldozer
  bird: cuckoo
  explosion: explosion-*
  car-horn: honkhonk-*
  roar: monster
  siren: siren
  duck: quack*
  rumble: rumble
  skid: skid
  whoosh: woosh whip
naev-data:
  rocket: afterburner missile seeker
  gunshot: autocannon mass
  explosion: "*exp explosion* empexplode grenade"
  laser: beam ion laser neutron plasma ripper
  beep: computer_* nav target hail
  drone: engine hyperspace_engine
  power-down: hyperspace_powerdown
  riser: hyperspace_powerup*
  teleport: hyperspace_jump jump
  click: mouse_click
netpanzer-data:
  machine-gun: battle_mg
  explosion: expl
  engine: hevidle hevmov hevstart tankidle
  cannon: ho-fire ht-fire hv-fire lt-fire mt-fire
  scream male: scream
neverball-common:
  speech: snd/birdie snd/bogey snd/eagle snd/go snd/ready snd/set snd/select snd/record snd/penalty
  thud: bump*
  pickup: coin
  clock: tick tock
  click: switch
nexuiz-data:
  wind: demonwind wind*_loop
  machine: fan machine machinerydrone generator_loop machinevat_loop
  electricity: sparks ons_spark electricity_explode
  drone: transformer lights_loop ambient_loop
  stream: ambient/water pipewater_loop
  speech male: male/*
  robot: robotic/*
  cricket: cricket_loop
  static: radiostatic_loop
  steam: steam_*
  alarm: kh/alarm
  impact metal: armorimpact grenade_bounce metalhitground
  punch: bodyimpact
  footstep: footstep
  footstep metal: metalfootstep
  splat: gib gib_splat
  thud: hitground
  power-up: powerup powerup_shield megahealth
  power-down: poweroff
  rocket: jetpack_fly missile_fly rocket_fire rocket_fly
  click: mouseclick
  splash: outwater
  teleport: misc/teleport misc/spawn
  scream: falling
  groan: death pain
  breath: gasp
  gunshot: campingrifle_fire shotgun_fire uzi_fire
  reload: campingrifle_reload weapon_switch weaponpickup
  metal: brass casings tink
  laser: crylink_fire electro_fire lasergun_fire minstanexfire nexfire phaser
  explosion: grenade_impact hagexp rocket_impact hookbomb_impact fireball_impact
  ricochet: ric
  rain: rain
openarena-081-misc:
  speech: voc_*
openarena-081-players:
  groan female: angelyss/[dp][ea]* ayumi/[dp][ea]* major/[dp][ea]* sorceress/[dp][ea]* assassin/[dp][ea]*
  groan male: beret/[dp][ea]* sergei/[dp][ea]* smarine/[dp][ea]* tony/[dp][ea]*
  monster: gargoyle/[dp][ea]*
  scream: falling
  breath: gasp
openarena-data:
  explosion: kam_explode* rocklx wstbexpl
  teleport: telein teleout
  footstep: boot step flesh
  footstep metal: clank mech
  footstep splash: footsteps/splash
  splat: gibimp gibsplt
  splash: watr_in watr_out
  bubble: watr_un gurp cf_blubber
  groan male: sarge/death sarge/pain*
  breath: gasp
  drone: "*_hum fsthum drone neonhum tim_drone x_*drone x_ominous x_forbidden machinerydrone"
  reload: change noammo
  impact metal: hgrenb
  electricity: lg_fire lg_hit
  gunshot: machgf sshotf vulcanf
  ricochet: ric buletby
  laser: hyprbf railgf bfg_fire
  rocket: rockfly rocklf
  wind: demonwind wind painwind
  drip: drops
  machine: fan tim_machine tim_pump
  fire: fire firesoft
  roar: growl
  stream: waterfall
  click: butn
openclonk-data:
  squeak: bat.ocg/chirp bat.ocg/noise
  flap: flutter
  eat: munch bite
  break: eggcrack tree.ocg/crack
  monster: monster.ocg/* mooq.ocg/hurt mooq.ocg/die*
  bee: mosquitobuzz zap.ocg/zap
  gulp: gulp
  steam: hiss pshshsh *sizzle corrode spraycan
  teleport: teleport*
  dog: aroof whine
  breath: breathing
  dig gravel: dig.ocg/dig
  cloth: rustle rustleland grab ungrab
  footstep: stephard stepsoft
  speech: confirm decline doubt
  laugh: laughter
  scream: scream
  groan male: adventurer.ocg/hurt alchemist.ocg/hurt
  bird: birdsloop
  stream: waterfall
  wind: windloop gust
  rumble: earthquake*
  thunder: thunder
  chop: chop
  explosion: blast blast?alt blastliquid* blastmetal planecrash
  firework: blastfirework cracker
  fire: fire.ocg/fire fireball inflame
  electricity: spark electrical
  impact: generalhit buckethit icehit hitground
  punch: organichit projectilehitliving
  thud: softhit softtouch
  glass break: glassbreak glassshatter
  glass impact: glasshit
  impact metal: "*metalhit clonk"
  impact stone: rockhit gatehit
  collapse: rockfall
  impact wood: "*woodhit"
  creak: woodcreak hingecreak
  bubble: boiling bubble
  splash: splash swim
  rain: stereorain
  drip: waterdrop
  bow: arrow.ocg/shoot
  pop: pop ejectionpop
  rocket: boompack.ocg/*
  dig metal: clang*
  aircraft: propellerloop
  latch: wallkit.ocg/* doorunlock switchflip
  gunshot: gunshoot
  ricochet: bulletshot
  whoosh: throw weaponswing
  sword: weaponhit*
  door: chest.ocg/* doorclose dooropen
  machine: fanloop pumpjack steamengine wheelsturn elevator.ocg/*
  saw: sawmillripcut
  chain: chain
  scrape stone: gatemove
  coin: cash uncash
  chime: ding
  error: error
  fanfare: fanfare trumpet
  click: ui.ocg/tick ui.ocg/click
openssn-data:
  explosion: explosion
  beep: sonar-ping
oxygen-sounds:
  error: "*error* *negative *cant-connect"
  notification: "*contact-* *message* *new-mail *sms *highlight* *question"
  confirm: "*success *positive"
  phone: "*phone-ring"
  jingle: "*log-in* *log-out*"
pekka-kana-2-data:
  chicken: doodle hen p_doodle p_damage
  cow: moo
  latch: openlock
  splash: splash
  eat: app_bite
  bee: bee beehive
  bird: bird chick
  break wood: boxcrack
  crow: crow*
  explosion: explot
  frog: frog_*
  pig: pig*
  cannon: tankshot
  teleport: teleport
plee-the-bear-data:
  chime: checkpoint-ding
  break: crack
  splash: splash
  rumble: earthquake
  frog: croak-*
  punch: slap hit-chest
  flap: flying
  breath: snore
  rain: rain
pokerth-data:
  rattle: allin bet call raise
  knock: check
  card: dealtwocards fold
  notification: lobbychatnotify playerconnected yourturn
psi-plus-sounds:
  notification: chat email ft_* pepnotify reminder
qabcs-data:
  reed: noises/accordion noises/bagpipes noises/clarinet noises/harmonica noises/oboe noises/saxophone
    noises/squeezebox noises/zurna noises/dulzaina
  aircraft: noises/airplane
  drum: noises/bass_drum noises/drums noises/timpani
  roar: noises/bear noises/jaguar noises/lion noises/tiger noises/yeti
  bird: noises/albatross noises/bird noises/crane noises/flamingo noises/heron noises/pelican noises/pheasant
    noises/quail noises/quetzal noises/sparrow noises/booby noises/guinea_fowl
  cow: noises/calf noises/cow noises/yak
  camera: noises/camera_lens
  cat: noises/cat
  strings: noises/cello noises/violin noises/erhu noises/gamba
  animal: noises/chimpanzee noises/little_monkey noises/dolphin noises/deer noises/hyena noises/moose noises/whale
    noises/zebra noises/koala
  clock: noises/clock noises/watch
  crow: noises/crow
  cymbal: noises/cymbals
  dice: noises/dice
  dog: noises/dog
  duck: noises/duck noises/goose
  owl: noises/eagle-owl noises/owl
  guitar: noises/electric_guitar noises/guitar noises/lute noises/ukulele
  elephant: noises/elephant
  engine: noises/excavator noises/tractor
  fire: noises/fire
  flute: noises/flute noises/recorder noises/quena noises/ney noises/western_concert_flute noises/xun
  horse: noises/foal noises/horse
  frog: noises/frog
  piano: noises/grand_piano noises/piano
  cricket: noises/grasshopper
  harp: noises/harp noises/zither
  helicopter: noises/helicopter
  brass: noises/natural_horn noises/trumpet
  keyboard: noises/keyboard
  rattle: noises/maracas
  squeak: noises/mouse noises/hamster
  paper: noises/newspaper noises/origami
  organ: noises/organ
  pig: noises/pig
  rocket: noises/rocket
  chicken: noises/rooster
  sheep: noises/sheep
  train: noises/train
  whistle: noises/whistle
  wolf: noises/wolf
  xylophone: noises/xylophone
  cheer: cheering
redeclipse-data:
  wind: "*wind"
  drip: cavedrip
  stream: creek river waterfall* ambience/water
  cricket: cycadas nightcrickets
  traffic: distant_cars
  electricity: electro bzap bzzt shockdamage zapper/primary zapper/secondary
  fire: ambience/fire burnfire burning flamer/primary flamer/secondary
  bird: forest
  drone: hum criticalcore morph/ambient
  rumble: lavarumble
  machine: machine
  steam: pneumatic vapour extinguish singe
  teleport: teleport respawn itemspawn
  rain: rain stormrain
  thunder: stormbolts
  speech: announcer/*
  footstep: concstep footstep
  footstep splash: swimstep
  groan: death pain
  thud: land thud
  alarm: alarm
  error: error
  notification: chat
  splash: splashin splashout
  splat: splosh
  bubble: underwater
  explosion: explode
  reload: reload
  ricochet: ricochet
  whoosh: whizz sword/primary sword/secondary
  beep: beep
  gunshot: pistol/primary pistol/secondary shotgun/primary shotgun/secondary smg/primary smg/secondary
  laser: plasma/primary plasma/secondary rifle/primary rifle/secondary
  rocket: rocket/primary rocket/transit
  metal: shell tink
scorched3d-data:
  bee: bees
  explosion: explosions/exp explosions/large explosions/medium explosions/small explosions/xlarge explosions/tank
  thunder: lightning* thunder
  rumble: quake
  thud: thud
  car-horn: carhorn
  aircraft: cessna jet
  cheer: cheeringloop
  traffic: citysounds
  cow: cows moo
  dog: dog
  machine: factoryloop elevate turn
  siren: firetruck policecar
  helicopter: helicopter apache
  chicken: rooster
  scream: scream*
  sheep: sheep
  squeak: bats
  beep: beep lockon
  bird: birdchirp birds gull
  camera: camera
  frog: frogs
  wave: oceanwaves
  rain: rain
  rocket: rocket launch
  splash: splash
  teleport: teleport beamup
  wolf: wolf
  machine-gun: machinegun
  gunshot: shotgun
  cannon: shoot/large shoot/medium shoot/small shoot/xlarge
  laser: laser
  engine: tankmove movement
scratch:
  bird: bird
  cat: cat kitten meow
  cricket: cricket*
  dog: dog
  duck: duck goose
  horse: horse
  gallop: horsegallop
  owl: owl
  chicken: rooster
  animal: sealion
  wolf: wolfhowl
  bell: belltoll
  bubble: bubbles
  engine: carpassing motorcyclepassing
  door: doorclose
  door creak: doorcreak
  splash: plunge
  pop: pop
  rattle: rattle shaker
  stream: ripples waterrunning
  machine: sewingmachine
  keyboard: typing
  drip: waterdrop
  beep: computerbeeps
  sparkle: fairydust
  laser: laser
  breath: cough-* sneeze-*
  clap: fingersnap handclap
  footstep: footsteps
  laugh: laugh-*
  crowd: partynoise
  scream female: scream-female
  scream male: scream-male
  gulp: slurp
  guitar: guitarstrum
  pizzicato: stringpluck
  strings: spookystring stringaccent
  brass: trumpet
  cymbal: cymbalcrash ridecymbal
  drum-roll: drumbuzz
  gong: gong
  choir: singer sing-me-a-song oooo-badada come-and-play got-inspiration hey-yay-hey join-us
searchandrescue-data:
  explosion: crash_*
  door: door_close
  machine: flap_* gear_*
  helicopter: helicopter_engine* hh6?/engine_inside
  skid: "*wheel_s*"
  aircraft: jet_engine*
  alarm: overspeed stall
  camera: screenshot
  splash: splash_*
  thud: thud_*
  thunder: thunder_*
sonic-pi-samples:
  choir: ambi_choir
  whoosh: "*woosh perc_swash"
  drone: ambi_drone ambi_*_hum ambi_soft_buzz loop_drone_g ambi_sauna
  piano: ambi_piano
  synth: bass_*
  drum: bd* drum_bass* drum_heavy_kick drum_snare* drum_tom* sn_* tabla_* elec_*snare elec_*kick
  cymbal: drum_cymbal* drum_splash*
  drum-roll: drum_roll
  beep: elec_beep elec_blip elec_ping elec_twip elec_blup
  chime: elec_bell elec_chime elec_triangle
  pop: elec_pop elec_plip
  wood-block: elec_wood
  glitch: glitch_*
  guitar: guit_*
  music drum: loop_amen* loop_breakbeat loop_compus loop_perc loop_safari loop_tabla loop_industrial
  machine: loop_3d_printer
  robot: mehackit_robot
  gulp: misc_burp
  sting: misc_cineboom
  crow: misc_crow
  bell: perc_bell
  door: perc_door
  impact: perc_impact
  clap: perc_snap
  coin: perc_till
  static: vinyl_hiss
sound-icons:
  bird: canary-long
  piano: piano electric-piano
  guitar: guitar
  brass: trumpet
  strings: violoncello
  xylophone: xylofon
sound-theme-freedesktop:
  alarm: alarm-clock-elapsed
  speech female: audio-channel-*
  static: audio-test-signal
  camera: camera-shutter
  notification: complete device-* message* bell service-*
  phone: phone-*
  error: suspend-error
  paper: trash-empty
starfighter-data:
  laser: "*laser plasma"
  explosion: explode
  teleport: hyperspace
  scream male: maledeath
  rocket: missile
supertux-data:
  jump: bigjump jump hop
  pickup: coin
  break: cracking icecrash
  glass break: crystallo-shatter
  door: door
  explosion: explosion
  firework: firecracker fireworks
  steam: fizz sizzle pshit
  fire: flame fire
  power-up: grow lifeup upgrade fire-flower
  gulp: gulp
  bubble: lava
  thunder: lightning thunder
  latch: locked turnkey switch
  phone: phone
  pop: pop
  bell: savebell*
  saw: saw
  splash: splash
  splat: splat squish
  fanfare: tada
  thud: thud
  clock: ticking
  boing: trampoline
  teleport: warp
  stream: waterfall
  roar: yeti_roar yeti_gna
supertuxkart-data:
  skid: skid
  train: steamlocomotive
  scream male: wilhelmscream
  aircraft: airplane_jetengine
  impact metal: anvil metal_clang
  boing: boing
  electricity: bzzt
  engine: car_* engine_*
  clock: clock
  impact: crash
  bird: exotic-birds
  explosion: explosion
  firework: fireworks_show
  drone: forcefield spaceship_engine* tractor_beam
  flute: gnu_flute
  splat: goo
  pickup: grab_collectable
  car-horn: horn
  fanfare: last_lap_fanfare
  victory: race_finish_victory gp_end
  crowd: lenautile_restaurant
  machine: machine_sound
  pop: plopp
  beep: pre_start_race start_race
  rain: rain
  stream: river_loop waterfall_loop
  splash: splash
  static: static-radio
  thunder: thunder
  cow: cow
  sheep: sheep
teeworlds-data:
  punch: foley_body_impact wp_hammer_hit
  splat: foley_body_splat
  footstep: foley_foot_*
  thud: foley_land
  chain: hook_loop
  impact metal: hook_noattach
  explosion: wp_flump_explo
  gunshot: wp_gun_fire wp_shotty_fire
  whoosh: wp_hammer_swing wp_ninja_attack
  laser: wp_laser_fire
  stab: wp_ninja_hit
  reload: wp_noammo wp_switch sfx_pickup_sg
  notification: sfx_msg-*
trackballs-data:
  laugh: "*laugh"
  click: click switch
  victory: levelcomplete
  machine: machine_loop
  animal: capuch*
trigger-rally-data:
  engine: engine
  wind: wind
  speech: paula/[a-f]* tim/[a-f]*
trophy-data:
  car-horn: carhorn
  dog: dog
  engine: engine
  fire: fire
  gunshot: shoot
  skid: slide
tuxfootball:
  beep: "*beep"
  thud: bounce kick
  crowd: crowdboo crowdooh ingame
  cheer: crowdcheer
  whistle: refwhistle*
tuxmath-data:
  alarm: alarm
  error: buzz
  cheer: cheer
  explosion: explosion
  harp: harp
  laser: laser
  pop: pop
  steam: sizzling
  bell: towerclock
tuxpaint-data:
  beep: bleep
  bubble: bubble
  click: click
  laugh: giggle
  harp: harp
  keyboard: keyclick
  chime: typewriterbell
tuxpaint-plugins-default:
  drip: drip
  bubble: foam
  thunder: lightning
  static: noise
  rain: realrain
  train: rails
  wind: tornado_release
tuxpaint-stamps-default:
  frog: frog
  bird: blackbird cuckoo heron_greatblue_flying lark penguin quetzal seagull tucan vulture
  crow: crow
  duck: drake duck gander
  chicken: hen rooster turkey
  owl: owl
  bee: bee hornet mosquito
  cricket: grasshopper
  animal: chimp gorilla dolphin orca sea_lion whale badger hippopotamus camel dromedary caribou deer fox koala zebra
  elephant: elephant
  pig: pig pig_golden
  roar: bear lion tiger
  cow: bison bull cow cow_white
  sheep: goat mountaingoat ram sheep sheep_lamb
  dog: dog
  horse: donkey horse
  squeak: mouse rubberduck bat_left
  eat: apple_red
  camera: camera_35mm
  cymbal: cymbal_crash
  drum: drum_tomtom_floor drumkit
  strings: cello violin
  reed: bassoon
  machine: washing-machine vacuum_cleaner
  stream: toilet
  glass: glass
  hammer: hammer mallet_metal
  saw: saw
  thunder: lightningbolt
  cat: blackcat
  ghost: ghost
  firework: fireworks
  siren: firetruck
ufoai-sound:
  monster: ortnok/* shevaar/* taman/*
  drone: alien-device alien-generator alien-ventilation alien_engine alienatmo alienenergy droning_* engine_alien_*
    hum lights_loop alienwormhole
  machine: alien*machinery machine minepump
  bubble: alienbase-bubbles water_under
  wind: arcticwind
  creak: creak*
  cricket: cricket_loop
  fire: ambience/fire firesoft smallfire flamer-*
  electricity: sparks* electro electro-* breakelectric
  steam: steam
  thunder: thunder
  static: tv_static
  stream: ambience/water waterfontain
  groan female: civfemdeath femaledeath femalehurt
  scream female: civfemscream
  groan male: civmale* maledeath malehurt
  door: door*-close door*-open open_close
  footstep: carpet crouch linoleum
  footstep gravel: footsteps/dirt footsteps/gravel footsteps/sand
  footstep grass: footsteps/grass
  footstep metal: footsteps/metal
  footstep snow: footsteps/snow
  footstep splash: footsteps/splash
  footstep stone: footsteps/stone footsteps/tile
  footstep wood: footsteps/wood
  thud: hitground
  splash: water_in water_out water-impact waterbullet-impact
  laser: combat-airlaser* combat-airplasma* weapons/laser-* plasma-huge plasma-large plasma-medium plasma-small ptl-*
  explosion: combat-explosion combat-rocket-exp explosion explosion-fire explosion-grenade explosion-rocket
    explosion-plasma explosion-flashbang
  rocket: combat-rocket rocket-*
  notification: geoscape/info geoscape/mail lobbyprivmsg
  alarm: basealert
  impact: bullet-impact nail-impact knife-impact
  punch: bullet-bodyimpact
  stab: knife-bodyimpact
  glass break: breakglass
  break metal: breakmetal
  break wood: breakwood
  engine: diesel-*
  beep: beep
  click: click*
  gunshot: bullet-pistol bullet-rifle bullet-shotgun* bullet-smg bullet-sniper bullet-hmg bullet-chaingun
    bullet-flechette bullet-*bolter combat-gun
  impact metal: grenade-bounce
  whoosh: melee-*
  reload: reload-*
  cannon: ugv-cannon-fire
unknown-horizons:
  bell: chapel ships_bell
  click: click
  paper: flippage
  error: invalid
  chop: lumberjack*
  crowd: main_square tavern
  sheep: sheepfield
  hammer metal: smith
  hammer stone: stonemason
  confirm: success
  defeat: lose
  victory: win
warmux-data:
  impact wood: box_hitting_ground baseball
  click: clic
  error: error
  footstep: step
  splash: sink
  aircraft: aircraft_flying
  machine: airhammer_used
  impact metal: anvil_collision grenade_bounce
  rocket: "*rocket_flying jetpack"
  fire: blowtorch embers flame
  explosion: "*_exp explosion"
  gunshot: gun shotgun m
  beep: mine_beep
  ricochet: ricoche
  punch: slap
  teleport: teleport_*
warzone2100-data:
  speech female: extra/pcv4[0-2]* extra/pcv countdown/*
  laser: hevlsr bemlsr plslsr rotlsr lasstrk nxstower
  machine: oilpump bldloop
  drone: powerhum
  electricity: powerspk weld emp
  steam: steam
  explosion: "*expl nxsexpld mpodexpl"
  collapse: bldfall
  ricochet: richet
  splat: squish
  beep: beep
  scream: scream
  engine: con-move* con-shut-down tread hovmove
  aircraft: vtol-move vtolland vtoloff tflight thover
  machine-gun: asltmg mgbar mgheavy mgtower
  fire: flmthrow
  cannon: hivelcan lrgcan medcan smlcan rapdcan mortar
  rocket: rocket
  splash: splash
  laugh: haha hahaha laugh
wesnoth-1.16-data:
  laugh: "*-laugh"
  chop: axe hatchet
  flap: bat-flapping
  squeak: bat-hit
  eat: bite*
  bow: bow* crossbow* dart
  collapse: cave-in
  stab: claws knife spear
  punch: club fist mace staff
  whoosh: club-miss dagger-swish flail-miss hatchet-miss mace-miss miss spear-miss staff-miss throw sling*miss
    throwing-knife-miss
  gunshot: dragonstick* thunderstick* gunshot
  monster: drake-* ghoul-hit goblin-* ogre-* orc-* troll-* yeti-* naga-* lich-*
  groan male: dwarf-die dwarf-hit elf-hit human-die human-hit human-old-* mermen-* groan ugg
  groan female: human-female-* mermaid-*
  explosion: explosion
  fanfare: fanfare-short
  fire: fire flame-big* melee-fire torch* campfire
  coin: gold
  bird: gryphon-* birds morning
  magic: heal magic* petrified slowed
  steam: hiss*
  gallop: "*-canter"
  horse: horse-die horse-hit
  thunder: lightning*
  splat: mud-* squishy-*
  door: open-chest
  rumble: rumble
  rattle: skeleton-*
  sword: sword
  pig: tusker-die tusker-hit
  ghost: wail*
  splash: water-blast
  dog: wolf-die wolf-hit
  roar dog: wolf-growl
  zombie: zombie-*
  bell: bell
  click: button checkbox slider select
  notification: chat* receive
  cricket: night
  drum: wardrums
  brass: horn
widelands-data:
  bird: bird*
  pig: boar
  wolf: coyote wolf
  cricket: crickets*
  frog: frog
  animal: moose stag
  dig stone: stonecutter stonemason
  saw: benchsaw sawing sawmill
  scrape stone: stonegrind
  crowd: biginn inn tavern
  click: click
  notification: lobby_* message
  bubble: "*bubble"
  horse: donkey horse
  cow: ox
  sheep: sheep
  splash: fisher_*
  hammer: geologist_hammer hammering
  steam: fizzle
  fire: furnace
  impact metal: goldping ironping falling_tools
  machine: mill_turning weaving weaver
  scrape metal: sharpening
  hammer metal: smith toolsmith
  chop: "*woodcutting"
  break wood: tree_falling
  duck: duck
wizznic-data:
  click: menuclick click
  break: brickbreak
  explosion: rocketboom
  rocket: rocketlaunch
  teleport: teleported
  victory: victory
wordwarvi-sound:
  speech: help_*_here nice_bank_shot ow_my_spine yay_santa
  explosion: "*explosion volcano_eruption"
  thud: bodyslam
  impact metal: clang metalbang
  scream: fallingscreamhi aaaah_it_burns
  rocket: jetwash missile_launch rocket_exhaust
  alarm: missile_alarm
  laser: synthetic_laser
  electricity: tesla_tower zzzt
  door: toyota_celica_cardoor_sample
  coin: us_quarter
  boing: timpani_boing
yaru-theme-sound:
  notification: battery-low bell complete device-* message* power-*
  jingle: desktop-log* system-ready

# The built-in sounds, in corpus/sounds. Their patterns keep the number.
built-in:
  alarm: alarm-*
  applause: applause-*
  music: battle-* lament-* lullaby-* jingle-06 doll-* riff-* guitar-01
  beep: beep-* countdown-* select-* robot-*
  bell: bell-01 bell-02 bell-03 bell-06 alarm-02
  chime: bell-04 bell-05 chime-* correct-*
  bird: bird-*
  boing: boing-*
  bubble: bubble-* soda-*
  camera: camera-*
  drip: cave-* drop-*
  riser: charge-* riser-*
  choir: choir-* ghost-03
  click: click-*
  clock: clock-*
  pickup chiptune: coin-01
  coin: coin-02
  confirm: confirm-* correct-*
  creak: creak-*
  drone: drone-* hum-* ufo-*
  drum: drum-01 drum-02
  drum-roll: drum-03
  rumble: earthquake-*
  engine: engine-*
  error: error-* wrong-*
  explosion: explosion-*
  defeat: fail-* gameover-*
  fanfare: fanfare-*
  brass: fanfare-* fail-*
  fire: fire-*
  firework: firework-*
  footstep: footsteps-*
  snow: footsteps-02
  ghost: ghost-*
  glass: glass-*
  break: glass-01
  glitch: glitch-*
  gong: gong-*
  roar: growl-* roar-*
  guitar: guitar-* riff-*
  gunshot: gunshot-*
  heartbeat: heartbeat-*
  steam: hiss-*
  car-horn: horn-*
  wolf: howl-*
  impact: impact-01 impact-02 impact-03 glass-02
  metal: impact-02 impact-03
  thud: impact-04
  cricket: insect-01
  bee: insect-02
  jingle: jingle-* startup-*
  xylophone: jingle-01
  steel-drum: jingle-02
  flute: jingle-03 lament-06
  piano: lament-01 shock-*
  strings: lament-02 lament-03 sting-02
  music-box: lament-04 lullaby-01 doll-*
  organ: lament-05
  harp: lullaby-02 magic-02
  jump: jump-*
  keyboard: keyboard-*
  knock: knock-*
  laser: laser-*
  magic: magic-*
  notification: notification-* question-*
  owl: owl-*
  synth: pad-*
  paper: paper-*
  pop: pop-*
  power-down: powerdown-*
  power-up: powerup-*
  punch: punch-* slap-*
  cat: purr-*
  rain: rain-*
  collapse: rubble-*
  siren: siren-*
  splat: slime-*
  sparkle: sparkle-*
  splash: splash-*
  static: static-*
  sting: sting-* shock-*
  stream: stream-*
  sword: sword-*
  thunder: thunder-*
  victory: victory-*
  teleport: warp-*
  wave: wave-*
  whistle: whistle-*
  whoosh: whoosh-* puff-*
  wind: wind-*
  wood-block: woodblock-*
  electricity: zap-*

# Kenney's packs, in the data folder's libraries/game_sounds.
kenney:
  card: card[fpst][alhi][nauiof]* cardshove cardslide
  paper: card*package bookflip bookopen
  rattle: chip*
  dice: dice* die*
  laser: laser
  chiptune: digitalaudio/* 8-bit_jingles/*
  power-up: powerup phaserup highup
  power-down: phaserdown highdown lowdown
  jump: phasejump
  beep: "*tone"
  click: click mouse* switch tick toggle rollover metalclick
  confirm: confirmation
  error: error
  glass impact: glass
  glitch: glitch
  notification: question bong
  jingle: "*_jingles/*"
  sting: hit_jingles/*
  pizzicato: pizzicato_jingles/*
  reed: sax_jingles/*
  steel-drum: steel_jingles/*
  cloth: cloth* *leather belthandle
  thud: bookclose bookplace
  chop: chop
  creak: creak
  door: door*
  sword: drawknife knifeslice
  footstep: footstep
  coin: handlecoins
  latch: metallatch metalclick
  impact metal: metalpot
