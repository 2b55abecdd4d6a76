# The Universal Category System starts a sound's name with a CatID, such as GLASBrk: a category in capitals, then a
# subcategory. These are our words for them, chosen to meet subjects.yaml. The choice is model-written.
categories: {
  AERO: aircraft, AIR: air, ALRM: alarm, AMB: ambience, ANML: animal, BEEP: beep, BELL: bell, BIRD: bird, BLLT: bullet,
  BOAT: boat, CERM: ceramic, CHAIN: chain, CHEM: chemical, CLOCK: clock, CLOTH: cloth, CMPT: computer, COM: [],
  CREA: creature, CRWD: crowd, DESTR: break, DIRT: dirt, DOOR: door, DRWR: drawer, DSGN: [], ELEC: electricity,
  EQUI: equipment, EQUIP: equipment, EXPL: explosion, FART: fart, FEET: footstep, FGHT: fight, FIRE: fire, FOLY: foley,
  FOOD: food, FRWK: firework, GAME: game, GEO: volcano, GLAS: glass, GORE: gore, GUN: gun, HMN: human, HORN: horn,
  ICE: ice, LASR: laser, LETHR: leather, LIQ: liquid, MACH: machine, MAG: magic, MECH: machine, METL: metal,
  MOTR: engine, MOVE: movement, MUSC: music, NATD: disaster, OBJ: [], PAPR: paper, PLAS: plastic, RAIN: rain,
  ROBT: robot, ROCK: stone, ROPE: rope, RUBR: rubber, SCI: sci-fi, SNOW: snow, SPRT: sport, TOOL: tool, TOON: cartoon,
  TOY: toy, TRN: train, UI: ui, VEGE: plant, VEH: vehicle, VOX: voice, WATR: water, WEAP: weapon, WHST: whistle,
  WIND: wind, WING: wing, WNDW: window, WOOD: wood}

# Shortened subcategories, under any category. One that is not listed is a word as it stands: DOORGate.
subcategories: {
  Actv: [], Alrm: alarm, Amph: frog, Amus: amusement, Angl: angel, Angr: anger, Anml: animal, Antq: antique,
  Apls: applause, Appl: appliance, Aqua: sea creature, Arcd: arcade, Armr: armor, Arro: arrow, Artl: cannon, Av: video,
  Aval: avalanche, Avian: bird, Batl: battle, Bf: [body, fall], Blnt: mace, Bram: braam, Brk: break, Brst: burst,
  Brth: breath, Bubl: bubble, Buzr: buzzer, By: pass by, Cab: cabinet, Cam: camera, Cano: cannon, Cas: casino,
  Cele: party, Chim: chime, Chld: child, Chor: choir, Clak: clack, Clik: click, Clok: clock, Clpse: collapse,
  Clth: cloth, Cmpt: computer, Cnst: construction, Comb: [], Comr: [], Conc: concrete, Conv: talk, Crea: creature,
  Crkl: crackle, Crsh: [crash, debris], Crwd: crowd, Diesl: diesel, Dino: dinosaur, Dran: drain, Drgn: dragon,
  Driv: hard drive, Drnk: drink, Dron: drone, Dsgn: [], Dsrt: desert, Dungn: dungeon, Efrt: groan, Elec: electric,
  Elem: elemental, Elev: elevator, Emf: [], Emrg: emergency, Enrg: energy, Erie: eerie, Escl: escalator, Ethr: ethereal,
  Feet: footstep, Fem: woman, Flp: flap, Flsh: flesh, Fltr: flutter, Forst: forest, Foun: fountain, Frght: truck,
  Fric: rub, Fuma: steam, Furn: furniture, Futz: radio, Glas: glass, Gras: grass, Grdn: garden, Gware: glass,
  Hart: heartbeat, Hdwr: lock, Heli: helicopter, Hist: [], Hmn: [], Hndl: [], Hors: horse, Hosp: hospital,
  Hsehld: household, Hspd: [], Hvac: air conditioner, Hydr: hydraulic, Ign: ignite, Impt: impact, Ind: factory,
  Indor: indoor, Ingr: cooking, Insc: insect, Inst: instrument, Int: interior, Jalop: car, Jewl: jewelry, Knck: knock,
  Knif: knife, Kware: kitchenware, Laff: laugh, Lrg: large, Ltch: latch, Lug: suitcase, Lvr: lever, Mach: machine,
  Mech: mechanism, Med: medical, Metl: metal, Mic: microphone, Mil: military, Misc: [], Mnstr: monster,
  Moto: motorcycle, Motr: engine, Mrkt: market, Mudpot: mud, Mvmt: movement, Mx: music, Naut: harbor, Offc: office,
  Offi: office, Perc: percussion, Phono: record player, Pis: pistol, Plas: plastic, Plmb: pipe, Pluk: pluck,
  Pneu: pneumatic, Powr: [], Pres: [], Prim: monkey, Prisn: prison, Publ: crowd, Puly: pulley, Quak: earthquake,
  Rckt: rocket, Rdnt: mouse, Reac: reaction, Real: [], Rec: [], Rept: reptile, Revl: revolving, Rico: ricochet,
  Rif: rifle, Rlgn: church, Rmbl: rumble, Rolr: roller, Rtch: ratchet, Rurl: countryside, Sbwy: subway, Schl: school,
  Scrm: scream, Shel: casing, Shim: shimmer, Shotg: shotgun, Sirn: siren, Sizz: sizzle, Slid: slide, Smpl: [],
  Sneez: sneeze, Snor: snore, Spel: spell, Splsh: splash, Splt: splatter, Sprk: spark, Sprt: sport, Sqk: squeak,
  Sqsh: squish, Srce: [], Srvo: servo, Stm: steam, Stngr: stinger, Ston: stone, Str: strings, Strch: stretch,
  Subn: town, Suct: suction, Supr: silencer, Susp: suspension, Swmp: swamp, Swng: swing, Swrd: sword, Swsh: whoosh,
  Swtch: switch, Tact: military, Telm: signal, Telph: phone, Thyp: storm, Tonl: tonal, Torn: tornado, Trad: [],
  Traf: traffic, Trch: torch, Trck: race, Trop: jungle, Tsun: tsunami, Tv: television, Tware: tableware,
  Umbr: umbrella, Undr: cave, Undwtr: underwater, Urbn: city, Util: [], Vege: plant, Veh: vehicle, Volc: volcano,
  Vox: voice, Wagn: carriage, Warb: warble, Watr: water, Wcat: [lion, tiger], Weap: weapon, Whis: whistle,
  Whled: cart, Whsh: whoosh, Wndw: window, Wntr: winter, Zipr: zipper}

# CatIDs with no subcategory, and those that their parts would mislead about.
whole: {
  AEROJet: [airplane, jet], AEROProp: [airplane, propeller], AERORadio: drone, AMBBird: [ambience, birdsong],
  AMBRest: [ambience, restaurant], AMBTech: [ambience, sci-fi], AMBTran: [ambience, station], BEEP: beep,
  BELLDoor: [bell, doorbell], BELLHand: bell, BIRDFowl: [bird, chicken], BIRDPrey: [bird, eagle], BIRDSea: [bird, seagull],
  BIRDSong: [bird, birdsong], BIRDTrop: [bird, parrot], BIRDWade: bird, BOATFish: [boat, fishing], BOATSub: submarine,
  CMPTKey: [computer, keyboard], COMCell: phone, COMStatic: [radio, noise], COMTran: [radio, walkie-talkie],
  COMType: typewriter, CREABlob: [creature, slime], DOORTech: [door, sci-fi], DSGNRise: riser, FOLYProp: foley,
  FOODCook: cooking, GAMEBoard: board game, GAMEVideo: video game, GUNAuto: [gun, machine gun], GUNMech: [gun, reload],
  GUNTech: [gun, sci-fi], HAIL: hail, MACHTech: [machine, sci-fi], MUSCWind: [music, wind instrument], OBJPack: box,
  RAIN: rain, SCIShip: [sci-fi, spaceship], STORM: storm, SWSH: whoosh, THUN: thunder, TOOLHand: tool,
  VEHBike: bicycle, VEHHorn: [vehicle, car horn], VOXMale: [voice, man], WATRFall: waterfall, WATRFlow: [water, river],
  WATRLap: [water, wave], WEAPPole: [weapon, spear], WHSH: whoosh, WIND: wind, WTHR: weather}
