# What acoustics and listening studies lead one to expect of each axis, set by a model as a starting point.
# A weight is levels for one standard deviation of a feature. An axis uses only the features named
# here, and 0 leaves the sign to the ratings.
complex:
  {fullness: 0.2, width: 0.1, movement: 0.2, length: 0.25, activity: 0.15, dissonance: 0.1,
   sparkle: 0.1, steadiness: -0.1, roughness: 0.05, pace: 0.1, attack: 0, strike: 0, consonance: 0}
bright:
  {sharpness: 0.3, ceiling: 0.2, register: 0.2, treble: 0.15, bass: -0.1, tonality: 0.05,
   noisiness: -0.05, width: 0, fullness: 0, movement: 0, rise: 0, attack: 0, major: 0.03}
soft:
  {ceiling: -0.25, treble: -0.25, sharpness: -0.1, fullness: -0.15, attack: 0.25, strike: -0.1,
   width: -0.05, crest: -0.05, roughness: -0.05, body: 0.05, movement: 0, dissonance: 0}
warm:
  {sharpness: -0.25, ceiling: -0.15, treble: -0.1, register: -0.1, body: 0.15, crest: -0.1,
   consonance: 0.1, tonality: 0.1, major: 0.05, width: 0, bass: 0.05, movement: 0, attack: 0}
light:
  {register: 0.35, bass: -0.3, length: -0.3, fullness: -0.15, sharpness: 0.15, width: -0.05,
   body: -0.05, dissonance: 0}
vague:
  {attack: 0.35, strike: -0.3, length: 0.15, treble: -0.15, noisiness: 0.15, tonality: -0.1,
   sparkle: -0.1, pulse: -0.1, crest: 0, ceiling: 0}
strong:
  {level: 0.3, fullness: 0.3, width: 0.15, bass: 0.2, length: 0.25, treble: 0.1, attack: -0.15,
   crest: -0.1, dissonance: 0.1, register: -0.1, strike: 0}
energetic:
  {sparkle: 0.25, treble: 0.15, fullness: 0.15, pace: 0.2, activity: 0.15, movement: 0.1,
   rise: 0.15, level: 0.15, attack: -0.15, steadiness: -0.1, pulse: 0.1, length: 0, width: 0}
delight:
  {pace: 0.25, pulse: 0.15, sparkle: 0.15, sharpness: 0.1, activity: 0.1, major: 0.15,
   consonance: 0.1, rise: 0.15, steadiness: -0.15, noisiness: -0.1, tonality: 0.1, attack: -0.1,
   bass: -0.1, key: 0, length: 0, fullness: 0}
sadness:
  {pace: -0.2, pulse: -0.1, sparkle: -0.15, sharpness: -0.1, activity: -0.05, major: -0.15,
   rise: -0.15, steadiness: 0.15, attack: 0.15, length: 0.25, tonality: 0.1, body: 0.1,
   noisiness: 0, key: 0}
terror:
  {dissonance: 0.25, tonality: -0.1, key: -0.1, major: -0.1, consonance: -0.1, roughness: 0.1,
   noisiness: 0.1, bass: 0.15, length: 0.25, pace: -0.1, register: -0.1, width: 0.05, strike: 0,
   activity: 0, attack: 0, pulse: 0}
stability:
  {tonality: 0.15, key: 0.15, dissonance: -0.15, steadiness: 0.15, roughness: -0.1, noisiness: -0.1,
   movement: -0.1, activity: -0.1, sparkle: -0.1, fullness: -0.1, body: 0.1, major: 0.05,
   attack: 0.05, consonance: 0.05, pulse: 0, pace: 0, length: 0}
anger:
  {fullness: 0.25, roughness: 0.15, dissonance: 0.2, width: 0.1, noisiness: 0.1, bass: 0.1,
   treble: 0.1, attack: -0.15, level: 0.15, consonance: -0.1, major: -0.05, length: 0.1,
   register: -0.1, crest: -0.05}
eerie:
  {length: 0.3, attack: 0.15, dissonance: 0.15, consonance: -0.2, major: -0.15, pace: -0.15,
   register: -0.15, strike: -0.1, fullness: -0.15, key: -0.05, sparkle: -0.05, movement: 0,
   noisiness: 0}
refreshing:
  {register: 0.3, sharpness: 0.15, bass: -0.2, consonance: 0.15, major: 0.1, tonality: 0.1,
   dissonance: -0.1, fullness: -0.1, rise: 0.1, pace: 0.05, length: 0, crest: 0}
