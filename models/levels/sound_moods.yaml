# The mood of each kind of sound, which its signal alone does not tell: a growl is angry and a ratchet is not.
# `axis: {level: kinds}`. An estimate moves toward the level as far as the sound is likely to be of the kind. The list
# is model-written. People's ratings of timbre are met by the signal alone, so no axis of timbre is here.
# `other` is the level of the kinds that an axis does not list.

# These can have any mood, which their notes tell.
musical: music jingle chiptune bell chime gong piano organ guitar harp strings pizzicato brass reed flute xylophone
  music-box steel-drum synth choir drum drum-roll cymbal wood-block

delight:
  other: 2.9
  4.7: victory fanfare cheer applause laugh
  4.2: pickup power-up confirm sparkle boing jump pop coin firework
  3.8: bird notification
  1.3: defeat ghost zombie scream groan
  1.8: drone monster error siren alarm rumble power-down thunder explosion gunshot static
sadness:
  other: 2.3
  4.4: defeat
  3.9: power-down wolf ghost
  3.4: rain wind groan owl crow error
  1.4: victory fanfare cheer applause laugh pickup power-up boing jump confirm
  1.9: click latch impact gunshot explosion laser whoosh engine machine footstep
terror:
  other: 2.3
  4.6: scream ghost zombie roar sting
  4.1: monster siren thunder rumble wolf heartbeat stab riser
  3.7: drone gunshot explosion alarm creak collapse groan
  1.4: victory fanfare applause cheer pickup confirm sparkle boing jump bird stream
  1.8: click notification pop paper cloth coin rattle keyboard beep
stability:
  other: 2.9
  4.3: stream rain wave cricket bird clock
  1.5: explosion collapse scream glitch siren alarm sting roar break skid
  2: riser thunder gunshot electricity monster teleport boing
anger:
  other: 2.3
  4.7: roar
  4.1: monster car-horn punch machine-gun
  3.7: dog explosion gunshot scream engine sword alarm error thunder
  1.4: victory sparkle bird stream confirm pickup laugh drip
  1.8: click notification pop paper cloth coin rattle bubble rain
eerie:
  other: 2.3
  4.8: ghost zombie
  4.1: drone creak wolf owl crow splat
  3.7: monster heartbeat wind glitch teleport sting
  1.4: victory fanfare applause cheer pickup confirm jump power-up
  1.9: click notification pop paper cloth coin rattle keyboard impact gunshot engine
refreshing:
  other: 2.9
  4.6: stream bird wave
  4.2: splash drip sparkle bubble rain
  1.3: zombie splat monster
  1.8: drone engine machine explosion groan error rumble static alarm ghost
