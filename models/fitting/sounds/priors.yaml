# What acoustics and listening studies lead one to expect of each axis. A model set these weights, in
# levels for one standard deviation of a feature.
#   start: where fitting starts. 0 says that the feature matters and leaves the sign to the ratings.
#   held:  weights that fitting leaves alone, because the rated sets cannot speak on them. `level` is
#          always held, since no set varies the gain of one sound.
# A feature that is not named is used only where people rated the axis.
complex:
  start: {partials: 0.1, fullness: 0.2, width: 0.1, movement: 0.2, length: 0.25, activity: 0.15,
    dissonance: 0.1, sparkle: 0.1, steadiness: -0.1, roughness: 0.05, pace: 0.1, attack: 0, strike: 0,
    consonance: 0}
bright:
  start: {sharpness: 0.3, ceiling: 0.2, register: 0.2, treble: 0.15, bass: -0.1, tonality: 0.05,
    noisiness: -0.05, width: 0, fullness: 0, movement: 0, rise: 0, attack: 0, major: 0.03}
soft:
  start: {partials: -0.1, ceiling: -0.25, treble: -0.25, sharpness: -0.1, fullness: -0.15, attack: 0.25,
    strike: -0.1, width: -0.05, crest: -0.05, roughness: -0.05, body: 0.05, movement: 0, dissonance: 0}
  # No rated set has real impacts, where a bright edge is hard and a dull thud is soft.
  held: {edge: -0.25, register: -0.1, bass: -0.05, tonality: -0.1, noisiness: 0.1}
warm:
  start: {sharpness: -0.25, ceiling: -0.15, treble: -0.1, register: -0.1, body: 0.15, crest: -0.1,
    consonance: 0.1, tonality: 0.1, major: 0.05, width: 0, bass: 0.05, movement: 0, attack: 0}
light:
  start: {register: 0.35, bass: -0.3, length: -0.3, fullness: -0.15, sharpness: 0.15, width: -0.05,
    body: -0.05, dissonance: 0}
vague:
  start: {attack: 0.35, strike: -0.3, length: 0.15, treble: -0.15, noisiness: 0.15, tonality: -0.1,
    sparkle: -0.1, pulse: -0.1, crest: 0, ceiling: 0}
strong:
  start: {fullness: 0.3, width: 0.15, bass: 0.2, length: 0.25, treble: 0.1, attack: -0.15, crest: -0.1,
    dissonance: 0.1, register: -0.1, strike: 0}
  held: {level: 0.3}
energetic:
  start: {sparkle: 0.25, treble: 0.15, fullness: 0.15, pace: 0.2, activity: 0.15, movement: 0.1,
    rise: 0.15, attack: -0.15, steadiness: -0.1, pulse: 0.1, length: 0, width: 0}
  held: {level: 0.15}
delight:
  start: {pace: 0.25, pulse: 0.15, sparkle: 0.15, sharpness: 0.1, activity: 0.1, major: 0.15,
    consonance: 0.1, steadiness: -0.15, noisiness: -0.1, tonality: 0.1, attack: -0.1, bass: -0.1,
    key: 0, length: 0, fullness: 0}
  held: {rise: 0.12}
sadness:
  start: {pace: -0.2, pulse: -0.1, sparkle: -0.15, sharpness: -0.1, activity: -0.05, major: -0.15,
    steadiness: 0.15, attack: 0.15, length: 0.25, tonality: 0.1, body: 0.1, noisiness: 0, key: 0}
  # Music has no overall direction to learn this from, but a short cue does.
  held: {rise: -0.15}
terror:
  start: {dissonance: 0.25, tonality: -0.1, key: -0.1, major: -0.1, consonance: -0.1, roughness: 0.1,
    noisiness: 0.1, length: 0.25, pace: -0.1, register: -0.2, width: 0.05, strike: 0, activity: 0,
    attack: 0, pulse: 0}
  # Or a rattle would be as frightening as a boom.
  held: {bass: 0.15, crest: -0.15, sparkle: -0.1}
stability:
  start: {tonality: 0.15, key: 0.15, dissonance: -0.15, steadiness: 0.15, roughness: -0.1,
    noisiness: -0.1, movement: -0.1, activity: -0.1, sparkle: -0.1, fullness: -0.1, body: 0.1,
    major: 0.05, attack: 0.05, consonance: 0.05, pulse: 0, pace: 0, length: 0}
anger:
  start: {fullness: 0.25, roughness: 0.15, dissonance: 0.2, width: 0.1, noisiness: 0.1, bass: 0.1,
    treble: 0.1, attack: -0.15, consonance: -0.1, major: -0.05, length: 0.1, register: -0.1,
    crest: -0.05}
  held: {level: 0.15}
eerie:
  start: {length: 0.3, attack: 0.15, dissonance: 0.15, consonance: -0.2, major: -0.15, pace: -0.15,
    register: -0.15, strike: -0.1, fullness: -0.15, key: -0.05, sparkle: -0.05, movement: 0,
    noisiness: 0}
refreshing:
  start: {register: 0.3, sharpness: 0.15, bass: -0.2, consonance: 0.15, major: 0.1, tonality: 0.1,
    dissonance: -0.1, fullness: -0.1, rise: 0.1, pace: 0.05, crest: 0}
  # Or the thinnest click would be the most refreshing sound.
  held: {length: 0.15, noisiness: -0.1}
