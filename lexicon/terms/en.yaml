# English impression terms. Levels run from 1 (very far from the axis) through 3 (even) to 5
# (very close) and are model-labelled. The first axis is the word's main meaning; `also` lists
# other spellings. Forms in -er, -est, -ly, -ness, -ish and plurals come from rules.

# The axes' own words and their opposites
complex: {complex: 5, soft: 1, strong: 1}
simple: {complex: 1, soft: 3, strong: 3}
bright: {bright: 5}
dark: {bright: 1}
soft: {soft: 5}
hard: {soft: 1}
warm: {warm: 5}
cold: {warm: 1}
light: {light: 5}
heavy: {light: 1}
vague: {vague: 5}
distinct: {vague: 1}
strong: {strong: 5}
weak: {strong: 1}
energetic: {energetic: 5}
delight: {delight: 5, bright: 4.6, energetic: 4.1, warm: 3.9}
sadness: {sadness: 5, bright: 1.8, energetic: 1.6, strong: 2.2}
terror: {terror: 5, bright: 1.3, strong: 4.4, warm: 1.9}
stability: {stability: 5, energetic: 2, complex: 2}
unstable: {stability: 1, energetic: 3.7, complex: 3.9, strong: 2.3}
anger: {anger: 5, strong: 4.6, energetic: 4.4, soft: 1.5}
eerie: {eerie: 5, bright: 1.7, vague: 4.1, warm: 1.8}
refreshing: {refreshing: 5, bright: 4.3, light: 4.2, warm: 2.2}

# Shape and line
round: {soft: 5, complex: 1, strong: 1}
square: {soft: 1, complex: 1, strong: 5}
spiky: {soft: 1, strong: 4.1, energetic: 3.9, complex: 3.7, also: [spikey]}
pointed: {soft: 1, strong: 3.8, vague: 1.7, energetic: 3.5}
pointy: {soft: 1, strong: 3.5, light: 3.5, energetic: 3.5}
sharp: {soft: 1.1, vague: 1.2, strong: 4.1, energetic: 3.8}
jagged: {soft: 1, complex: 3.9, strong: 4, energetic: 3.8}
angular: {soft: 1.2, strong: 3.8, vague: 1.7}
curved: {soft: 4.5, complex: 2.3, strong: 2.5}
curvy: {soft: 4.7, energetic: 3.3, strong: 2.6}
wavy: {soft: 4.4, complex: 3.3, energetic: 3.3, strong: 2.4}
straight: {complex: 1.2, soft: 1.9, vague: 1.5, strong: 3.5}
flat: {complex: 1.4, energetic: 1.8, strong: 2.5}

# Fill and stroke
outline: {light: 5, strong: 1.8}
hollow: {light: 5, strong: 1.9}
filled: {light: 1, strong: 4.4}
solid: {light: 1, strong: 4.6, soft: 1.7}
thick: {light: 1.5, strong: 4.1}
thin: {light: 4.6, strong: 1.8}
bold: {strong: 4.6, light: 1.8, vague: 1.5, energetic: 3.9}

# Size and weight
big: {strong: 4.3, light: 1.7}
small: {light: 4.2, strong: 1.9}
large: {strong: 4.1, light: 1.8}
tiny: {light: 4.7, strong: 1.4}
huge: {strong: 4.7, light: 1.2}

# Texture
smooth: {soft: 5, complex: 1, strong: 1}
rough: {soft: 1, complex: 3, strong: 3}
fluffy: {soft: 5, light: 4.6, warm: 3.9, vague: 3.7, strong: 1.8, energetic: 2.4}
fuzzy: {vague: 4.4, soft: 4.4, warm: 3.6, strong: 2.2}
silky: {soft: 4.8, light: 4.1, complex: 1.8, strong: 2, energetic: 2.3}
bumpy: {soft: 2.2, complex: 3.8, energetic: 3.5}

# Light and shine
shiny: {bright: 4.7, soft: 2.3, vague: 2, energetic: 3.6}
sparkling: {bright: 4.8, light: 4.3, energetic: 4.1, refreshing: 4.3, delight: 4.1}
sparkly: {bright: 4.7, light: 4.3, energetic: 4.2, complex: 3.7, delight: 4.3}
glowing: {bright: 4.3, warm: 4.2, soft: 3.9, vague: 3.5}
dim: {bright: 1.8, strong: 1.9, vague: 3.9, energetic: 1.9}
dull: {bright: 2.1, energetic: 1.6, vague: 3.7, strong: 2.2}

# Colour
colourful: {bright: 4.5, complex: 4.1, energetic: 4.3, delight: 4.2, also: [colorful]}
vivid: {bright: 4.5, vague: 1.3, strong: 4.2, energetic: 4.2}
pale: {strong: 1.7, bright: 3.8, light: 4.1, vague: 3.7, warm: 2.5}

# Clarity
clear: {vague: 1.2, bright: 4.2, complex: 2, refreshing: 4.1}
blurry: {vague: 4.8, soft: 3.9, strong: 2.1}
faint: {strong: 1.3, vague: 4.4, light: 4.2, energetic: 1.9}

# Pattern and order
plain: {complex: 1.3, energetic: 2.1, strong: 2.5}
complicated: {complex: 4.8, vague: 3.4, soft: 2.4}
detailed: {complex: 4.6, vague: 1.9}
messy: {complex: 4.5, vague: 3.6, energetic: 3.7, stability: 1.9}
busy: {complex: 4.5, energetic: 4.3, stability: 2.2}
minimal: {complex: 1.1, light: 4, energetic: 2.1}

# Temperature
hot: {warm: 5, strong: 4.2, energetic: 4.1}
cool: {warm: 1.9, refreshing: 4.1, energetic: 2.6, bright: 3.3}
icy: {warm: 1, soft: 1.5, bright: 3.8, vague: 2.1}

# Wetness
wet: {warm: 2.2, soft: 3.7, light: 2.5, bright: 2.6}
dry: {soft: 2.1, light: 3.7, energetic: 2.4, vague: 2.3}

# Cleanness and age
clean: {complex: 1.7, bright: 4.2, vague: 1.6, refreshing: 4.3}
dirty: {bright: 1.9, complex: 3.8, soft: 2.3, refreshing: 1.3}
old: {bright: 2.3, energetic: 1.9, strong: 2.5, vague: 3.4}
new: {bright: 4.1, energetic: 3.7, vague: 2.1, refreshing: 3.9}

# Loudness
loud: {strong: 4.8, energetic: 4.3, light: 2.1}
quiet: {strong: 1.6, energetic: 1.4, stability: 4.2, soft: 3.8}
noisy: {energetic: 4.4, strong: 4.2, complex: 4.3, stability: 1.8}

# Pitch and timbre
high: {light: 4.5, bright: 4.1}
low: {light: 1.6, bright: 2}
deep: {light: 1.4, bright: 1.8, strong: 3.9, energetic: 2.3}
high-pitched: {light: 4.7, bright: 4.3, soft: 2.2, energetic: 3.7}
low-pitched: {light: 1.4, bright: 1.9, energetic: 2.4}
harsh: {soft: 1.2, strong: 4.3, energetic: 3.8, warm: 2.2, anger: 3.6}
metallic: {soft: 1.2, warm: 1.7, bright: 3.7, vague: 2}

# Speed and movement
fast: {energetic: 4.7, light: 3.8, strong: 3.5}
slow: {energetic: 1.4, light: 2.4, soft: 3.5}
lively: {energetic: 4.7, bright: 4.2, delight: 4.3, strong: 3.6}

# Character and manner
gentle: {soft: 4.7, strong: 1.8, energetic: 2, warm: 4, stability: 4.3}
powerful: {strong: 4.9, light: 1.7, energetic: 4.2}
intense: {strong: 4.7, energetic: 4.3, soft: 2}
cute: {soft: 4.4, light: 4.1, bright: 4.1, warm: 3.9, strong: 1.9, delight: 4.2}
beautiful: {bright: 4.1, soft: 3.9, refreshing: 3.8, delight: 3.8}
elegant: {soft: 3.9, light: 3.8, energetic: 2.3, bright: 3.7, stability: 4}

# Joy
happy: {delight: 4.8, bright: 4.5, warm: 4.1, energetic: 4, soft: 3.8}
cheerful: {delight: 4.7, bright: 4.7, energetic: 4.3, warm: 4, light: 3.9}
fun: {delight: 4.8, energetic: 4.4, bright: 4.3, light: 3.8}

# Sadness
sad: {sadness: 4.9, bright: 1.8, energetic: 1.6, strong: 2, warm: 2.3}
lonely: {sadness: 4.6, warm: 1.8, energetic: 1.5, strong: 1.8, bright: 2}
gloomy: {bright: 1.4, sadness: 4.2, energetic: 1.6, light: 2, warm: 2.2}

# Fear
scary: {terror: 4.8, bright: 1.5, strong: 3.9, eerie: 3.9, warm: 2}
afraid: {terror: 4.7, strong: 1.9, bright: 1.9, warm: 2.1, stability: 1.6}

# Anger
angry: {anger: 4.9, strong: 4.5, energetic: 4.4, soft: 1.5, warm: 3.8}

# Relief and calm
calm: {stability: 4.8, energetic: 1.4, soft: 4, strong: 2.3}
peaceful: {stability: 4.9, energetic: 1.5, soft: 4.3, warm: 3.7, bright: 3.7, strong: 2.1}
relaxed: {stability: 4.6, energetic: 1.6, soft: 4.3, strong: 2.2, warm: 3.6}

# The uncanny
creepy: {eerie: 4.8, terror: 4, bright: 1.6, warm: 2, energetic: 2.3}
spooky: {eerie: 4.7, terror: 3.9, bright: 1.7, vague: 3.9, warm: 2.1}
mysterious: {eerie: 3.9, vague: 4.3, bright: 2.1, complex: 3.7, energetic: 2.3}

# Tiredness and dullness
tired: {energetic: 1.3, strong: 1.8, light: 2.2, bright: 2.3}
