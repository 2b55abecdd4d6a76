# English impression terms. Levels run from 1 (very far from the axis) through 3 (even) to 5
# (very close) and are model-labelled. The first axis is the word's main meaning; `also` lists
# other spellings. Forms in -er, -est, -ly, -ness, -ish and plurals come from rules.
# Mild levels are spread further from 3 on loading.

# The axes' own words and their opposites
complex: {complex: 5, soft: 1, strong: 1}
simple: {complex: 1, soft: 3, strong: 3}
bright: {bright: 4.8}
dark: {bright: 1.2}
soft: {soft: 4.8}
hard: {soft: 1.2}
warm: {warm: 4.8}
cold: {warm: 1.2}
light: {light: 4.8}
heavy: {light: 1.2}
vague: {vague: 4.8}
distinct: {vague: 1.2}
strong: {strong: 4.8}
weak: {strong: 1.2}
energetic: {energetic: 4.8}
delight: {delight: 4.8, bright: 4.6, energetic: 4.1, warm: 3.9}
sadness: {sadness: 4.8, bright: 1.8, energetic: 1.6, strong: 2.2}
terror: {terror: 4.8, bright: 1.3, strong: 4.4, warm: 1.9}
stability: {stability: 4.8, energetic: 2, complex: 2}
unstable: {stability: 1.2, energetic: 3.7, complex: 3.9, strong: 2.3}
anger: {anger: 4.8, strong: 4.6, energetic: 4.4, soft: 1.5}
eerie: {eerie: 4.8, bright: 1.7, vague: 4.1, warm: 1.8}
refreshing: {refreshing: 4.8, bright: 4.3, light: 4.2, warm: 2.2}
complexity: {complex: 4.8, soft: 1.2, strong: 1.2}
simplicity: {complex: 1.2, soft: 3, strong: 3}
warmth: {warm: 4.8}
strength: {strong: 4.8}
energy: {energetic: 4.8}

# Shape and line
round: {soft: 5, complex: 1, strong: 1}
square: {soft: 1, complex: 1, strong: 5}
spiky: {soft: 1.2, strong: 4.1, energetic: 3.9, complex: 3.7, also: [spikey]}
pointed: {soft: 1.2, strong: 3.8, vague: 1.7, energetic: 3.5}
pointy: {soft: 1.2, strong: 3.5, light: 3.5, energetic: 3.5}
sharp: {soft: 1.2, vague: 1.2, strong: 4.1, energetic: 3.8}
jagged: {soft: 1.2, complex: 3.9, strong: 4, energetic: 3.8}
angular: {soft: 1.2, strong: 3.8, vague: 1.7}
curved: {soft: 4.5, complex: 2.3, strong: 2.5}
curvy: {soft: 4.7, energetic: 3.3, strong: 2.6}
wavy: {soft: 4.4, complex: 3.3, energetic: 3.3, strong: 2.4}
straight: {complex: 1.2, soft: 1.9, vague: 1.5, strong: 3.5}
flat: {complex: 1.4, energetic: 1.8, strong: 2.5}
rounded: {soft: 4.7, complex: 1.7, strong: 2}
circular: {soft: 4.6, complex: 1.2, strong: 2.1}
oval: {soft: 4.5, complex: 1.4, strong: 2.1, energetic: 2.5}
elliptical: {soft: 4.2, complex: 1.7, strong: 2.3}
spherical: {soft: 4.4, complex: 1.2, light: 2.5}
globular: {soft: 4.4, complex: 1.7, light: 2.2}
bulbous: {soft: 4.3, light: 1.9, complex: 2.1}
bulging: {soft: 3.9, light: 1.9, strong: 3.6}
domed: {soft: 4.1, complex: 1.7, light: 2.5}
arched: {soft: 3.9, complex: 2, strong: 3.2}
convex: {soft: 3.9, complex: 1.7, light: 2.6}
concave: {soft: 3.7, light: 3.7, complex: 2, strong: 2.4}
cylindrical: {complex: 1.6, soft: 3.5, light: 2.5}
tubular: {complex: 1.8, soft: 3.7, light: 3.6}
conical: {soft: 2, complex: 1.7, vague: 2}
rectangular: {soft: 1.3, complex: 1.2, strong: 4.2, energetic: 2.3}
oblong: {complex: 1.5, soft: 2.6, energetic: 2.4}
triangular: {soft: 1.2, complex: 1.6, strong: 3.8, energetic: 3.5}
hexagonal: {soft: 1.7, complex: 2.8, vague: 1.6, strong: 3.5}
octagonal: {soft: 2, complex: 2.9, vague: 1.7, strong: 3.6}
polygonal: {soft: 1.4, complex: 3.3, vague: 1.7}
cubic: {soft: 1.3, complex: 1.6, strong: 4.1, light: 2}
boxy: {soft: 1.5, complex: 1.6, strong: 3.8, light: 2.2}
blocky: {soft: 1.4, light: 1.7, strong: 4.1, complex: 2}
geometric: {soft: 1.6, vague: 1.4, complex: 2.6, energetic: 2.7}
faceted: {soft: 1.3, complex: 3.9, vague: 1.7}
spiked: {soft: 1.2, strong: 4.3, complex: 3.6, energetic: 3.7}
spiny: {soft: 1.2, complex: 3.9, strong: 3.6, light: 3.4}
thorny: {soft: 1.2, complex: 4.1, strong: 3.9}
barbed: {soft: 1.2, strong: 4.2, complex: 3.8, anger: 3.6}
serrated: {soft: 1.2, complex: 3.7, strong: 3.8, vague: 1.8}
toothed: {soft: 1.4, complex: 3.6, strong: 3.6}
zigzag: {soft: 1.2, energetic: 4.2, complex: 3.6, strong: 3.7, also: [zig-zag]}
forked: {soft: 1.8, complex: 3.5, light: 3.5}
tapered: {soft: 2.3, light: 3.8, complex: 2.1}
blunt: {soft: 2.7, light: 2.1, strong: 3.5, complex: 1.9, energetic: 2.4}
curly: {soft: 4.3, complex: 3.9, energetic: 3.6, light: 3.7}
curled: {soft: 4.2, complex: 3.4, strong: 2.4}
coiled: {complex: 3.8, soft: 3.7, energetic: 3.3}
spiral: {complex: 3.8, soft: 4, energetic: 3.7}
swirly: {soft: 4.3, complex: 4, energetic: 3.8, vague: 3.4}
winding: {soft: 3.9, complex: 3.8, energetic: 2.9}
twisted: {complex: 4.2, soft: 2.5, stability: 2, eerie: 3.6}
twisty: {complex: 4.1, soft: 3.5, energetic: 3.7}
squiggly: {soft: 4.1, complex: 3.9, energetic: 3.8, light: 3.9, strong: 2.1}
wiggly: {soft: 4.2, energetic: 4, complex: 3.5, strong: 2.1}
sinuous: {soft: 4.4, complex: 3.4, energetic: 2.8}
undulating: {soft: 4.4, energetic: 3, complex: 3.2, light: 2.8}
scalloped: {soft: 4, complex: 3.5, light: 3.6}
crooked: {soft: 2.1, complex: 3.6, stability: 1.9, strong: 2.6}
bent: {soft: 2.6, complex: 3.1, stability: 2.3, strong: 2.3}
warped: {complex: 3.7, stability: 1.7, eerie: 3.8, vague: 3.6}
deformed: {complex: 3.8, eerie: 3.9, stability: 1.8, bright: 2.3}
misshapen: {complex: 3.7, stability: 2, vague: 3.6, eerie: 3.5}
lopsided: {stability: 1.7, complex: 3.4, strong: 2.3}
slanted: {energetic: 3.7, soft: 2.3, stability: 2.3}
tilted: {stability: 2.1, energetic: 3.5, complex: 2.3}
diagonal: {energetic: 3.8, soft: 2, complex: 1.9}
horizontal: {complex: 1.4, energetic: 1.7, stability: 4.4}
vertical: {complex: 1.5, strong: 3.7, soft: 2.2}
upright: {strong: 3.7, soft: 2.1, complex: 1.9, stability: 3.9}
linear: {complex: 1.4, soft: 2, light: 3.8, vague: 1.6}
steep: {soft: 1.8, strong: 3.9, energetic: 3.7}
elongated: {light: 3.7, complex: 2, strong: 2.5}
streamlined: {complex: 1.6, soft: 3.8, energetic: 3.9, light: 3.9}
organic: {soft: 4.3, warm: 3.8, complex: 3.5}
shapeless: {vague: 4.7, soft: 4.1, strong: 1.9}
amorphous: {vague: 4.8, soft: 4.2, strong: 2.1, eerie: 3.4}
blobby: {soft: 4.7, vague: 3.7, light: 2.4, complex: 2.2}
branching: {complex: 4.1, light: 3.6, energetic: 3.3}
radial: {energetic: 3.7, complex: 3.4, vague: 2.1}
concentric: {complex: 3.3, soft: 3.9, stability: 3.8}
contoured: {soft: 3.9, complex: 3.1, vague: 2.2}
rotund: {soft: 4.4, light: 1.7, complex: 1.7}
squat: {light: 1.9, strong: 3.5, energetic: 2.1}
curving: {soft: 4.4, complex: 2.4, energetic: 3}
looped: {soft: 4.1, complex: 3.6, energetic: 3.4}
sloping: {soft: 3.4, complex: 2, stability: 2.5}
spiralling: {complex: 3.9, energetic: 4, soft: 3.8, stability: 2.2, also: [spiraling]}
arching: {soft: 3.9, complex: 2.2, energetic: 3, light: 3.5}
bowed: {soft: 3.7, complex: 2.2, strong: 2.6, energetic: 2.3}
bevelled: {soft: 2.5, complex: 2.7, vague: 1.9, also: [beveled]}
chiselled: {soft: 1.5, vague: 1.4, strong: 4, also: [chiseled]}
crescent-shaped: {soft: 3.8, light: 3.8, complex: 2.1}
dented: {soft: 2.3, complex: 3.5, strong: 2.5, stability: 2.3}
flared: {energetic: 3.6, soft: 3.3, light: 3.6, strong: 3.3}
flattened: {complex: 1.6, energetic: 1.8, strong: 2.4}
fluted: {complex: 3.7, soft: 3.3, light: 3.6, energetic: 2.5}
hooked: {soft: 1.8, strong: 3.6, complex: 3.2}
humped: {soft: 3.7, light: 2.2, complex: 2.6}
indented: {soft: 2.3, complex: 3.5, vague: 2.2}
interlocking: {complex: 4.3, stability: 3.9, strong: 3.5, soft: 2.4}
intertwined: {complex: 4.5, soft: 3.8, energetic: 3.1}
kinked: {soft: 2, complex: 3.7, energetic: 3.3, stability: 2.2}
lobed: {soft: 4.1, complex: 3.3, strong: 2.4}
meandering: {soft: 4.1, complex: 3.7, energetic: 2.1, vague: 3.6}
notched: {soft: 1.8, complex: 3.5, vague: 2, strong: 3.2}
pronged: {soft: 1.4, strong: 3.7, complex: 3.3}
protruding: {soft: 2.1, strong: 3.7, energetic: 3.4}
serpentine: {soft: 4.1, complex: 3.9, energetic: 3.1, eerie: 3.3}
skewed: {stability: 1.9, soft: 2.4, complex: 3.3, energetic: 3.3}
sunken: {light: 2, bright: 2, energetic: 1.7, strong: 2.3}
tapering: {light: 3.9, soft: 2.6, strong: 2.4, complex: 2.1}
contorted: {complex: 4.4, stability: 1.6, strong: 3.7, soft: 2.2}
convoluted: {complex: 4.8, vague: 3.7, light: 2.3}
pudgy: {soft: 4.4, light: 2.1, strong: 2.3, energetic: 2.2}
willowy: {light: 4.3, soft: 4.2, strong: 1.9, energetic: 2.5}
gangly: {light: 3.9, strong: 2, stability: 2.1, soft: 2.5}
wriggly: {soft: 4.2, energetic: 4, complex: 3.6, stability: 1.9, also: [wriggling, squirmy, wormy]}
wonky: {stability: 1.7, complex: 3.5, strong: 2.4, also: [askew]}
loopy: {soft: 4.2, complex: 3.7, energetic: 3.7}
zigzaggy: {soft: 1.5, complex: 3.7, energetic: 3.9}
curvaceous: {soft: 4.5, complex: 2.4, warm: 3.6}
tubby: {soft: 4.3, light: 1.9, strong: 3.2, also: [podgy]}
stumpy: {light: 2.2, complex: 2.3, strong: 3.5, energetic: 2.4}
spidery: {complex: 4.1, strong: 1.9, light: 4, eerie: 3.9}
twiggy: {strong: 1.8, light: 4.2, soft: 2.3}
splotchy: {vague: 3.9, complex: 3.7, soft: 3.6, also: [splodgy]}
drippy: {soft: 4.1, vague: 3.5, energetic: 2.3, refreshing: 2.3}
lumpen: {light: 2, soft: 3.6, vague: 3.6}
snaky: {soft: 4, complex: 3.6, eerie: 3.5, also: [snakelike]}
swoopy: {soft: 4, energetic: 4.1, light: 3.9, also: [swooping]}
three-dimensional: {complex: 3.7, light: 2.4, strong: 3.6, vague: 2.2, also: [3d]}
isometric: {complex: 3.6, vague: 1.7, soft: 2}
pinched: {strong: 2.3, soft: 2.2, light: 3.6}
stretched: {light: 3.6, strong: 2.5, complex: 2.4, also: [stretched-out]}

# Fill and stroke
outline: {light: 4.8, strong: 1.8}
hollow: {light: 4.8, strong: 1.9}
filled: {light: 1.2, strong: 4.4}
solid: {light: 1.2, strong: 4.6, soft: 1.7}
thick: {light: 1.5, strong: 4.1}
thin: {light: 4.6, strong: 1.8}
bold: {strong: 4.6, light: 1.8, vague: 1.5, energetic: 3.9}
outlined: {light: 4.8, strong: 1.9, vague: 2}
unfilled: {light: 4.8, strong: 1.7}
line-art: {light: 4.8, strong: 1.8, vague: 1.9}
wireframe: {light: 4.8, strong: 1.8, complex: 3.6, soft: 2.2}
filled-in: {light: 1.2, strong: 4.3}
silhouetted: {light: 1.3, strong: 3.9, complex: 2}
hairline: {light: 4.8, strong: 1.2, vague: 2.3}
fine: {light: 4.3, strong: 2, complex: 3.5, soft: 3.6}
empty: {light: 4.5, complex: 1.3, strong: 1.8, energetic: 1.7}
blank: {complex: 1.2, energetic: 1.6, light: 4.1, strong: 1.9}
full: {light: 1.8, strong: 3.9}
dense: {light: 1.5, complex: 4.1, strong: 4}
sparse: {light: 4.3, complex: 1.7, strong: 1.9, energetic: 2}

# Size and weight
big: {strong: 4.3, light: 1.7}
small: {light: 4.2, strong: 1.9}
large: {strong: 4.1, light: 1.8}
tiny: {light: 4.7, strong: 1.4}
little: {light: 4.2, strong: 2}
huge: {strong: 4.7, light: 1.2}
enormous: {strong: 4.7, light: 1.2, energetic: 2.7}
giant: {strong: 4.6, light: 1.3}
gigantic: {strong: 4.8, light: 1.2}
massive: {light: 1.2, strong: 4.8, energetic: 2.5}
colossal: {strong: 4.8, light: 1.2, energetic: 2.6}
immense: {strong: 4.6, light: 1.4, vague: 3.3}
vast: {strong: 4.1, energetic: 2.2, complex: 2.1, vague: 3.5}
mammoth: {light: 1.2, strong: 4.6, energetic: 2.3}
towering: {strong: 4.5, light: 1.8, soft: 2.2}
tall: {strong: 3.7, light: 3.1, soft: 2.6}
wide: {strong: 3.6, light: 2.3, energetic: 2.6}
broad: {strong: 3.7, light: 2.1, complex: 2.3}
narrow: {light: 3.9, strong: 2.2, soft: 2.5}
spacious: {light: 3.9, complex: 1.9, stability: 3.9, refreshing: 3.7}
cramped: {light: 2.2, complex: 3.8, stability: 2.2, bright: 2.4}
compact: {complex: 2.1, light: 3.3, soft: 2.4, strong: 3.2}
miniature: {light: 4.5, strong: 1.6, complex: 3.3}
mini: {light: 4.4, strong: 1.7, energetic: 3.3}
teeny: {light: 4.8, strong: 1.2, soft: 3.6}
petite: {light: 4.4, strong: 1.8, soft: 3.7}
microscopic: {light: 4.8, strong: 1.2, vague: 3.6}
puny: {strong: 1.2, light: 4.3, energetic: 2.2}
slim: {light: 4.3, strong: 2.3, complex: 2.1}
slender: {light: 4.4, strong: 2.1, soft: 3.6}
skinny: {light: 4.5, strong: 1.7, soft: 2.3}
lean: {light: 3.9, soft: 2.2, strong: 3.3}
lanky: {light: 4, strong: 2.1, energetic: 2.5}
scrawny: {strong: 1.4, light: 4.4, soft: 2.1}
spindly: {light: 4.6, strong: 1.4, soft: 2.3}
bony: {soft: 1.4, light: 3.9, strong: 2.2}
wiry: {soft: 1.9, light: 4, strong: 3.5}
fat: {light: 1.4, soft: 4.1, strong: 3.5, energetic: 2.1}
chubby: {soft: 4.6, light: 2, warm: 3.8, strong: 2.6}
plump: {soft: 4.6, light: 2.1, warm: 3.7}
chunky: {light: 1.5, strong: 4, soft: 2.5, complex: 2.2}
stout: {light: 1.7, strong: 3.9, energetic: 2.5}
stocky: {light: 1.7, strong: 4.1, soft: 2.3}
stubby: {light: 2.3, complex: 1.9, soft: 3.4, strong: 2.8}
bulky: {light: 1.3, strong: 3.9, energetic: 2.1}
hefty: {light: 1.3, strong: 4.2, soft: 2.4}
weighty: {light: 1.2, strong: 4.1, energetic: 2.1}
leaden: {light: 1.2, energetic: 1.3, bright: 1.8, soft: 2.1}
ponderous: {light: 1.2, energetic: 1.4, strong: 3.7}
swollen: {light: 2, soft: 3.8, warm: 3.6}
bloated: {light: 1.7, soft: 3.8, energetic: 1.9}
weightless: {light: 4.8, strong: 1.4, soft: 4.1, energetic: 2.3}
lightweight: {light: 4.8, strong: 2.1}
airy: {light: 4.7, soft: 4.2, bright: 3.9, strong: 1.8, refreshing: 4}
buoyant: {light: 4.6, energetic: 3.9, delight: 4.1, bright: 4}
shallow: {light: 4, strong: 2, complex: 2}
gargantuan: {strong: 4.8, light: 1.2, complex: 3.3}
jumbo: {light: 1.4, strong: 4.2, delight: 3.5}
oversized: {light: 1.7, strong: 3.9, stability: 2.5}
minuscule: {light: 4.8, strong: 1.2, also: [miniscule]}
wee: {light: 4.5, strong: 1.6, soft: 3.7}
gaunt: {strong: 1.6, light: 4, soft: 1.7, bright: 2.2}
muscular: {strong: 4.7, light: 1.8, soft: 1.9, energetic: 3.9}
burly: {strong: 4.4, light: 1.5, soft: 2.1}
teensy: {light: 4.6, strong: 1.5, also: [itty-bitty, dinky]}
humongous: {strong: 4.7, light: 1.3, also: [ginormous]}
hulking: {light: 1.3, strong: 4.6, soft: 1.9, terror: 3.6}
weedy: {strong: 1.4, light: 4.1, energetic: 2.1}
wimpy: {strong: 1.3, energetic: 2, soft: 3.8, also: [wussy]}
monumental: {strong: 4.6, light: 1.4, stability: 4.2}
titanic: {strong: 4.8, light: 1.2}
lumbering: {light: 1.3, energetic: 1.9, strong: 4.1}
featherlight: {light: 4.8, strong: 1.6, soft: 4.1}
pint-sized: {light: 4.3, strong: 1.8, delight: 3.5}

# Texture
smooth: {soft: 5, complex: 1, strong: 1}
rough: {soft: 1, complex: 3, strong: 3}
fluffy: {soft: 4.8, light: 4.6, warm: 3.9, vague: 3.7, strong: 1.8, energetic: 2.4}
fuzzy: {vague: 4.4, soft: 4.4, warm: 3.6, strong: 2.2}
silky: {soft: 4.8, light: 4.1, complex: 1.8, strong: 2, energetic: 2.3}
bumpy: {soft: 2.2, complex: 3.8, energetic: 3.5}
furry: {soft: 4.7, warm: 4.2, vague: 3.4, complex: 3.3}
hairy: {complex: 3.8, soft: 3.5, warm: 3.6}
shaggy: {soft: 3.9, complex: 4, warm: 3.7, vague: 3.5}
woolly: {soft: 4.5, warm: 4.3, vague: 3.8, also: [wooly]}
fleecy: {soft: 4.8, warm: 4.3, light: 4.1, strong: 1.9}
downy: {soft: 4.8, light: 4.7, strong: 1.4, warm: 3.8}
feathery: {light: 4.8, soft: 4.7, strong: 1.5}
cottony: {soft: 4.8, light: 4.4, vague: 3.6, strong: 1.8}
velvety: {soft: 4.8, warm: 3.9, strong: 2.3, energetic: 2, light: 2.7}
satiny: {soft: 4.5, bright: 3.9, complex: 1.8, energetic: 2.3}
silken: {soft: 4.7, light: 4.2, strong: 1.9, bright: 3.6}
plush: {soft: 4.8, warm: 4.1, light: 2.6, energetic: 2.1}
puffy: {soft: 4.7, light: 4.1, vague: 3.4, strong: 2.1}
pillowy: {soft: 4.8, light: 3.8, energetic: 1.7, strong: 1.8}
cushioned: {soft: 4.6, strong: 2.2, stability: 3.9, energetic: 2}
padded: {soft: 4.3, light: 2.6, strong: 2.4, vague: 3.4}
cuddly: {soft: 4.8, warm: 4.6, strong: 1.9, delight: 3.9, stability: 4.1}
sleek: {soft: 3.6, complex: 1.6, bright: 3.6, vague: 1.8, warm: 2.4}
slick: {soft: 3.6, bright: 3.7, complex: 1.9, energetic: 3.5}
slippery: {soft: 3.8, warm: 2.2, energetic: 3.5, stability: 2}
polished: {bright: 4.1, complex: 1.9, soft: 2.7, vague: 1.7}
glassy: {soft: 1.7, bright: 4.1, warm: 1.8, vague: 1.8, light: 3.7}
waxy: {soft: 3.4, energetic: 2.1, complex: 2.1, bright: 3.2}
leathery: {soft: 2.3, strong: 3.6, light: 2.4, warm: 3.3}
rubbery: {soft: 3.7, energetic: 3.4, light: 2.7}
papery: {light: 4.5, strong: 1.7, soft: 2.7}
coarse: {soft: 1.5, strong: 3.6, complex: 3.5, light: 2.4}
gritty: {soft: 1.5, strong: 3.8, complex: 3.7, bright: 2.3}
grainy: {complex: 3.7, soft: 2.2, vague: 3.8}
granular: {complex: 3.9, soft: 2.3, light: 3.4}
sandy: {soft: 2.2, warm: 3.6, light: 3.5, complex: 3.3}
gravelly: {soft: 1.5, light: 1.9, strong: 3.7, complex: 3.6}
pebbly: {soft: 2, complex: 3.7, light: 2.7}
rocky: {soft: 1.2, strong: 4.1, light: 1.7, complex: 3.5}
stony: {soft: 1.2, warm: 1.9, light: 1.7, strong: 3.9, energetic: 1.8}
craggy: {soft: 1.2, strong: 4.2, complex: 3.9, light: 1.8}
rugged: {soft: 1.4, strong: 4.4, light: 1.9, complex: 3.4}
ragged: {soft: 1.9, complex: 3.9, strong: 2.5, stability: 2.2}
uneven: {complex: 3.7, soft: 2.2, stability: 2.1}
lumpy: {complex: 3.5, soft: 3.1, light: 2.2, energetic: 2.4}
knobbly: {soft: 2, complex: 3.7, light: 2.5, also: [knobby]}
gnarled: {soft: 1.5, complex: 4.2, strong: 3.6, bright: 2.3}
ridged: {soft: 1.9, complex: 3.5, vague: 2.1}
ribbed: {complex: 3.4, soft: 2.3, vague: 2.1}
grooved: {soft: 2.1, complex: 3.4, vague: 2.2}
corrugated: {soft: 1.8, complex: 3.6, strong: 3.4}
textured: {complex: 3.8, soft: 2.5}
embossed: {complex: 3.5, soft: 2.2, vague: 2.2}
pitted: {soft: 1.9, complex: 3.8, bright: 2.5}
porous: {light: 3.9, complex: 3.7, strong: 2.3}
scaly: {soft: 1.8, complex: 3.8, warm: 2.2, eerie: 3.4}
crusty: {soft: 1.7, complex: 3.4, bright: 2.6}
flaky: {light: 4.1, strong: 1.8, soft: 2.6, complex: 3.4}
powdery: {light: 4.4, soft: 4.1, vague: 3.8, strong: 1.7}
chalky: {soft: 2.5, light: 3.7, vague: 3.5, bright: 3.7, strong: 2.3}
crumbly: {strong: 1.7, soft: 2.9, light: 3.7, complex: 3.5}
wrinkled: {complex: 3.9, soft: 2.8, strong: 2.2, energetic: 2.1}
wrinkly: {complex: 3.8, soft: 3.3, strong: 2.2}
crinkly: {complex: 3.9, light: 4.1, soft: 2.4, energetic: 3.4}
crumpled: {complex: 4.1, strong: 2.1, soft: 2.7, stability: 2.3}
creased: {complex: 3.5, soft: 2.3, strong: 2.6}
bristly: {soft: 1.4, complex: 3.7, strong: 3.5}
stubbly: {soft: 1.8, complex: 3.4, strong: 2.9}
prickly: {soft: 1.2, complex: 3.7, strong: 3.4, energetic: 3.5, anger: 3.4}
scratchy: {soft: 1.6, complex: 3.6, energetic: 3.4, light: 3.5}
abrasive: {soft: 1.2, strong: 4.2, anger: 3.8, energetic: 3.7}
frizzy: {complex: 4.2, light: 3.9, soft: 2.9, energetic: 3.6}
fibrous: {complex: 3.8, soft: 2.5, light: 3.4}
stringy: {light: 3.8, complex: 3.6, strong: 2.2}
wooden: {soft: 1.8, warm: 3.7, energetic: 2.3, complex: 2.2}
woody: {warm: 3.9, soft: 2.3, light: 2.6, stability: 3.7}
steely: {soft: 1.2, warm: 1.4, strong: 4.5, vague: 1.7}
bristling: {soft: 1.3, strong: 3.9, complex: 3.8, anger: 3.5}
knotty: {complex: 3.9, soft: 2, strong: 3.4}
splintered: {soft: 1.2, complex: 4, stability: 2.1}
frayed: {complex: 3.8, strong: 1.9, soft: 3, stability: 2.2}
shrivelled: {strong: 1.6, complex: 3.7, energetic: 1.6, soft: 2.5, also: [shriveled]}
fleshy: {soft: 4.2, light: 2.2, warm: 3.8}
pulpy: {soft: 4.2, complex: 3.4, light: 2.6}
mossy: {soft: 4.3, warm: 2.6, bright: 2.4, energetic: 1.8}
grassy: {refreshing: 4, soft: 3.7, bright: 3.6}
leafy: {refreshing: 4.1, complex: 3.8, soft: 3.7, bright: 3.5}
plastic: {soft: 2.3, light: 3.9, warm: 2.4, bright: 3.6}
blistered: {complex: 3.8, soft: 2.5, warm: 3.8, strong: 3}
brushed: {soft: 3.3, complex: 2.4, bright: 3.3, vague: 3.4}
calloused: {soft: 1.7, strong: 3.7, light: 2.4, also: [callused]}
chapped: {soft: 2.1, strong: 2.4, warm: 2.3, complex: 3.4}
chipped: {soft: 1.9, complex: 3.5, strong: 2.5, stability: 2.3}
crinkled: {complex: 3.9, soft: 2.6, light: 3.9, strong: 2.3}
dimpled: {soft: 3.9, complex: 3.3, strong: 2.3}
encrusted: {complex: 4.2, soft: 1.7, light: 2, strong: 3.5}
etched: {vague: 1.6, soft: 1.9, complex: 3.8, light: 3.6}
flinty: {soft: 1.3, warm: 1.9, strong: 3.9}
furrowed: {complex: 3.7, soft: 2.3, light: 2.4, bright: 2.4}
gauzy: {light: 4.7, vague: 4.2, soft: 4.3, strong: 1.4}
filmy: {light: 4.6, vague: 4.1, strong: 1.5, soft: 3.9}
gossamer: {light: 4.8, strong: 1.2, soft: 4.4, vague: 3.8}
lacquered: {bright: 3.9, soft: 2.6, complex: 1.8, vague: 1.8}
matted: {complex: 4, soft: 3.1, light: 2.3, bright: 2.3}
perforated: {light: 4, complex: 3.7, strong: 2.3, soft: 2.5}
pleated: {complex: 3.6, soft: 3.1, stability: 3.7, vague: 2.1}
pockmarked: {complex: 4, soft: 2, bright: 2.3, also: [pocked]}
puckered: {complex: 3.7, soft: 3, strong: 2.4, energetic: 2.5}
quilted: {soft: 4.4, warm: 4.2, complex: 3.3, stability: 4}
ruffled: {complex: 3.9, soft: 3.9, light: 3.9, energetic: 3.4}
rumpled: {complex: 3.7, soft: 3.7, strong: 2.2, energetic: 2.3}
scuffed: {soft: 2.3, bright: 2.4, complex: 3.3, strong: 2.6}
scarred: {soft: 2, complex: 3.6, strong: 3.6, bright: 2.2}
tufted: {soft: 4.2, complex: 3.5, light: 3.8, warm: 3.6}
veined: {complex: 4.1, light: 3.7, strong: 2.5}
warty: {complex: 3.8, soft: 2.4, bright: 2.2, light: 2.4}
bushy: {complex: 3.9, soft: 3.7, light: 2.6, strong: 3.2}
corroded: {soft: 2.1, bright: 2, complex: 3.8, strong: 2.3}
eroded: {strong: 2.2, complex: 3.5, vague: 3.6, energetic: 1.8}
charred: {bright: 1.3, warm: 3.9, soft: 2.1, energetic: 1.9}
fluffed: {soft: 4.7, light: 4.3, warm: 3.8, also: [poofy, floofy]}
snuggly: {soft: 4.7, warm: 4.5, stability: 4.2, also: [huggable]}
pebbled: {soft: 2.3, complex: 3.7}
crackled: {complex: 4, soft: 2}
distressed: {complex: 3.8, bright: 2.3, soft: 2.2, strong: 2.6}
battered: {complex: 3.8, bright: 2.2, soft: 2.1, refreshing: 1.8, also: [beat-up, beaten-up]}
scratched: {complex: 3.7, soft: 2.1, refreshing: 2.2}
tactile: {complex: 3.6, vague: 2.3, warm: 3.5}
gunky: {soft: 3.9, refreshing: 1.4, light: 2, bright: 2.1, also: [gloppy, mucky]}
squelchy: {soft: 4.3, refreshing: 1.9, light: 2.4, also: [sploshy]}
splatty: {soft: 3.9, energetic: 3.9, strong: 3.6}
sloshy: {soft: 4.1, vague: 3.6, light: 2.6}
fuzzed-out: {vague: 4, strong: 4, complex: 3.8}

# Light and shine
shiny: {bright: 4.7, soft: 2.3, vague: 2, energetic: 3.6}
sparkling: {bright: 4.8, light: 4.3, energetic: 4.1, refreshing: 4.3, delight: 4.1}
sparkly: {bright: 4.7, light: 4.3, energetic: 4.2, complex: 3.7, delight: 4.3}
glowing: {bright: 4.3, warm: 4.2, soft: 3.9, vague: 3.5}
dim: {bright: 1.8, strong: 1.9, vague: 3.9, energetic: 1.9}
dull: {bright: 2.1, energetic: 1.6, vague: 3.7, strong: 2.2}
brilliant: {bright: 4.8, strong: 4.1, energetic: 4, vague: 1.6}
radiant: {bright: 4.8, warm: 4.2, energetic: 3.9, delight: 4.3}
luminous: {bright: 4.6, light: 4, soft: 3.6, vague: 3.2}
dazzling: {bright: 4.8, strong: 4.3, energetic: 4.3}
blinding: {bright: 4.8, strong: 4.8, soft: 1.8, energetic: 4}
glaring: {bright: 4.7, strong: 4.4, soft: 1.6, anger: 3.5}
gleaming: {bright: 4.6, vague: 1.9, soft: 2.5, energetic: 3.4}
shining: {bright: 4.8, energetic: 3.7, strong: 3.6, delight: 3.8}
glittering: {bright: 4.7, complex: 3.9, energetic: 4, light: 4}
glittery: {bright: 4.6, complex: 4, energetic: 4.1, light: 4.1, delight: 4}
glistening: {bright: 4.3, light: 3.8, warm: 2.5, refreshing: 3.7}
glinting: {bright: 4.2, soft: 1.9, light: 3.9, vague: 1.9}
shimmering: {bright: 4.3, light: 4.3, vague: 3.7, soft: 3.8, energetic: 3.3}
glimmering: {bright: 3.7, strong: 1.9, vague: 3.9, light: 4.1}
twinkling: {bright: 4.4, light: 4.7, energetic: 3.6, strong: 2.1, delight: 3.9}
flickering: {stability: 1.9, energetic: 3.7, vague: 3.7, strong: 2.2, light: 3.9}
flashing: {bright: 4.5, energetic: 4.5, strong: 4, soft: 2.1}
blinking: {energetic: 3.8, bright: 3.9, vague: 2.2, light: 3.6}
strobing: {energetic: 4.8, bright: 4.4, strong: 4.2, stability: 1.6}
glossy: {bright: 4.2, soft: 3.5, complex: 2, vague: 2}
lustrous: {bright: 4.2, soft: 3.7, strong: 3.3}
iridescent: {bright: 4.3, complex: 4.1, vague: 3.5, light: 3.9}
pearly: {bright: 4.2, soft: 3.9, light: 3.8, strong: 2.3}
reflective: {bright: 3.9, warm: 2.3, energetic: 2.2, soft: 2.5}
fluorescent: {bright: 4.7, warm: 2.2, energetic: 3.9, strong: 3.8}
neon: {bright: 4.7, energetic: 4.4, strong: 4.1, warm: 2.6}
incandescent: {bright: 4.8, warm: 4.7, strong: 4.2}
illuminated: {bright: 4.5, vague: 2, warm: 3.5}
lit: {bright: 4.3, warm: 3.7, energetic: 3.4}
sunny: {bright: 4.8, warm: 4.4, delight: 4.4, energetic: 3.9}
sunlit: {bright: 4.6, warm: 4.2, stability: 3.8, refreshing: 3.7}
moonlit: {bright: 2.6, warm: 2, energetic: 1.6, stability: 3.9, soft: 3.7}
starry: {bright: 3.6, light: 4.1, complex: 3.6, warm: 2.4, energetic: 2.4}
candlelit: {warm: 4.3, bright: 2.6, soft: 4.1, energetic: 1.7, stability: 4.1}
matte: {bright: 2.4, energetic: 2, soft: 3.4, complex: 2.1, also: [matt]}
shadowy: {bright: 1.5, vague: 4.2, eerie: 3.9, warm: 2.2}
shady: {bright: 2, warm: 2.2, vague: 3.6, eerie: 3.3}
shaded: {bright: 2.2, vague: 3.4, energetic: 2.3}
dusky: {bright: 2, vague: 3.8, energetic: 1.9, warm: 3.2}
murky: {bright: 1.5, vague: 4.4, light: 2, eerie: 3.7}
dingy: {bright: 1.8, energetic: 1.9, refreshing: 1.4, vague: 3.5}
unlit: {bright: 1.2, energetic: 1.9, vague: 3.6}
pitch-black: {bright: 1.2, light: 1.6, strong: 4, terror: 3.7}
inky: {bright: 1.2, light: 1.9, strong: 3.7}
overcast: {bright: 2.1, vague: 3.9, energetic: 1.8, sadness: 3.5}
aglow: {bright: 4.3, warm: 4.3, soft: 4, energetic: 2.7}
beaming: {bright: 4.7, delight: 4.5, warm: 4.2, energetic: 3.8}
shimmery: {bright: 4.2, light: 4.4, vague: 3.7, soft: 3.9}
twinkly: {bright: 4.3, light: 4.7, delight: 4.1, energetic: 3.7}
burnished: {bright: 3.9, warm: 3.8, soft: 2.4}
glazed: {bright: 3.9, soft: 3.1, complex: 2.1}
frosted: {vague: 3.9, warm: 1.8, bright: 3.8}
pearlescent: {bright: 4.2, soft: 3.9, vague: 3.5, light: 3.9}
opalescent: {bright: 4.1, vague: 3.8, complex: 3.6, soft: 3.8}
phosphorescent: {bright: 4, warm: 2.2, eerie: 3.6, vague: 3.5}
holographic: {bright: 4.2, complex: 4, light: 4.1, warm: 2.2}
lacklustre: {energetic: 1.6, bright: 2.2, strong: 1.9, also: [lackluster]}
darkened: {bright: 1.6, energetic: 2.1, vague: 3.5}
pitch-dark: {bright: 1.2, vague: 3.9, terror: 3.8}
glowy: {bright: 4.3, soft: 3.9, vague: 3.7, warm: 3.6}
glitzy: {bright: 4.6, complex: 4.1, energetic: 4.1, strong: 3.8, also: [blingy, bling]}
sparky: {energetic: 4.4, bright: 4.2, soft: 2}
lustreless: {bright: 2.1, energetic: 2, strong: 2.2}
backlit: {bright: 3.7, vague: 3.5}
sunshiny: {bright: 4.7, warm: 4.4, delight: 4.2}
starlit: {bright: 2.6, energetic: 1.9, vague: 3.5, refreshing: 3.7}
dimly-lit: {bright: 1.8, vague: 3.9, energetic: 2}

# Colour
colourful: {bright: 4.5, complex: 4.1, energetic: 4.3, delight: 4.2, also: [colorful]}
vivid: {bright: 4.5, vague: 1.3, strong: 4.2, energetic: 4.2}
pale: {strong: 1.7, bright: 3.8, light: 4.1, vague: 3.7, warm: 2.5}
red: {warm: 4.6, strong: 4.2, energetic: 4.2}
crimson: {warm: 4.1, strong: 4.3, bright: 2.4, light: 2.2}
scarlet: {warm: 4.5, strong: 4.3, energetic: 4.3, bright: 3.6}
maroon: {bright: 1.9, warm: 3.8, light: 2, energetic: 2.4}
orange: {warm: 4.6, bright: 4.1, energetic: 4}
amber: {warm: 4.4, bright: 3.6, energetic: 2.6}
yellow: {bright: 4.6, warm: 3.9, energetic: 4, light: 3.8}
golden: {bright: 4.5, warm: 4.3, strong: 3.6}
green: {refreshing: 3.9, stability: 3.9, warm: 2.7, energetic: 2.6, soft: 3.7}
emerald: {bright: 3.7, warm: 2.3, refreshing: 3.9, vague: 2.1}
blue: {warm: 1.7, energetic: 2.2, stability: 3.6, sadness: 3.4}
navy: {bright: 1.7, warm: 1.9, light: 2.1, strong: 3.6}
azure: {bright: 4.1, warm: 1.9, refreshing: 4.4, light: 3.9}
turquoise: {bright: 4, warm: 2.1, refreshing: 4.2}
teal: {warm: 2.1, bright: 2.9, stability: 3.7, energetic: 2.4}
cyan: {bright: 4.2, warm: 1.7, refreshing: 3.9}
indigo: {bright: 1.7, warm: 1.9, energetic: 2.1, light: 2.3}
purple: {bright: 2.3, eerie: 3.4, warm: 2.8, strong: 3.4}
violet: {bright: 2.5, warm: 2.5, soft: 3.6, energetic: 2.3}
lavender: {soft: 4.1, light: 3.9, strong: 2, bright: 3.7, stability: 3.9}
magenta: {bright: 3.7, energetic: 4, strong: 3.9, warm: 3.6}
pink: {soft: 4.3, warm: 3.9, bright: 4.1, light: 3.9, strong: 2.2}
rosy: {warm: 4.1, bright: 4.1, soft: 4.1, delight: 3.9}
brown: {warm: 3.8, bright: 2.2, light: 2.3, energetic: 2.2}
beige: {energetic: 1.9, strong: 2.1, warm: 3.5, soft: 3.7, bright: 3.5}
tan: {warm: 3.8, bright: 3.2, energetic: 2.5}
sepia: {warm: 3.8, bright: 2.5, vague: 3.7, energetic: 1.8, sadness: 3.5}
white: {bright: 4.8, light: 4.1, complex: 1.7}
ivory: {bright: 4.3, warm: 3.4, soft: 3.7, energetic: 2.3}
black: {bright: 1.2, light: 1.8, strong: 4}
grey: {bright: 2.4, energetic: 1.7, vague: 3.7, warm: 2.3, also: [gray]}
silver: {bright: 4.1, warm: 1.9, soft: 2}
silvery: {bright: 4.2, warm: 2, light: 4.1, refreshing: 3.7}
bronze: {warm: 3.7, soft: 1.9, light: 2.1, bright: 2.7}
blond: {bright: 4.2, warm: 3.7, light: 3.7, also: [blonde]}
vibrant: {energetic: 4.6, bright: 4.5, strong: 4.1, delight: 4.1}
saturated: {strong: 4.1, light: 2.2, bright: 3.5, energetic: 3.7}
desaturated: {strong: 2, energetic: 1.9, vague: 3.6, bright: 2.7}
pastel: {soft: 4.4, bright: 4.1, light: 4.2, strong: 1.8}
faded: {strong: 1.7, vague: 4.1, energetic: 1.8, sadness: 3.5}
washed-out: {strong: 1.6, vague: 4.1, bright: 3.7, energetic: 1.8}
bleached: {bright: 4.4, strong: 2, light: 4, warm: 2.6}
pallid: {strong: 1.5, warm: 2, energetic: 1.6, bright: 3.5}
ashen: {warm: 1.8, energetic: 1.4, strong: 1.8, bright: 2.6, terror: 3.4}
drab: {bright: 2.1, energetic: 1.5, strong: 2.1, complex: 2}
monochrome: {complex: 1.7, warm: 2.1, energetic: 2, vague: 2.2}
colourless: {energetic: 1.7, strong: 1.8, complex: 1.7, warm: 2.3, also: [colorless]}
multicoloured: {complex: 4.4, bright: 4.2, energetic: 4.2, also: [multicolored]}
tinted: {strong: 2.3, vague: 3.5, soft: 3.5}
garish: {bright: 4.4, strong: 4.4, energetic: 4.3, complex: 4, soft: 2}
gaudy: {complex: 4.4, bright: 4.3, energetic: 4.2, strong: 4.1}
flashy: {bright: 4.5, energetic: 4.5, strong: 4.2, complex: 3.9}
lurid: {strong: 4.3, bright: 3.8, eerie: 3.7, energetic: 3.9}
psychedelic: {complex: 4.8, energetic: 4.3, vague: 3.8, bright: 4, eerie: 3.6}
ruddy: {warm: 4.2, energetic: 3.6, bright: 3.3}
ruby: {warm: 4.1, bright: 3.3, strong: 3.8, vague: 2}
burgundy: {bright: 1.9, warm: 3.7, light: 1.9, strong: 3.5}
ochre: {warm: 3.9, bright: 2.9, energetic: 2.3, also: [ocher]}
khaki: {warm: 3.4, bright: 2.7, energetic: 2.2, strong: 2.7}
olive: {bright: 2.5, energetic: 2.2, warm: 3.2, stability: 3.6}
lilac: {soft: 4.1, light: 4.1, bright: 3.9, strong: 1.9}
mauve: {soft: 3.8, strong: 2.2, bright: 2.9, energetic: 2.1}
aqua: {refreshing: 4.3, warm: 2, bright: 4.2, soft: 3.7}
ebony: {bright: 1.2, soft: 1.9, light: 1.9}
coppery: {warm: 4, soft: 2.1, bright: 3.3}
gilded: {bright: 4.4, complex: 3.8, warm: 3.8}
verdant: {refreshing: 4.4, bright: 3.7, soft: 3.6, energetic: 3.4}
earth-toned: {warm: 3.9, bright: 2.5, energetic: 2.2, stability: 3.8, also: [earth tones]}
candy-coloured: {bright: 4.4, delight: 4.1, energetic: 4, soft: 3.8}
jewel-toned: {strong: 4, bright: 2.8, complex: 3.6}
two-tone: {complex: 1.9, vague: 1.8, also: [duotone]}
monochromatic: {complex: 1.9, energetic: 2.2, warm: 2.4}
low-contrast: {vague: 4.2, strong: 1.8}
day-glo: {bright: 4.7, energetic: 4.5, strong: 4.3}

# Clarity
clear: {vague: 1.2, bright: 4.2, complex: 2, refreshing: 4.1}
blurry: {vague: 4.8, soft: 3.9, strong: 2.1}
faint: {strong: 1.3, vague: 4.4, light: 4.2, energetic: 1.9}
blurred: {vague: 4.7, soft: 3.8, strong: 2.2, energetic: 2.4}
hazy: {vague: 4.6, soft: 3.9, strong: 1.9, energetic: 2}
foggy: {vague: 4.8, warm: 2.2, energetic: 1.8, bright: 2.6}
misty: {vague: 4.5, light: 4.1, warm: 2.2, soft: 3.9, strong: 1.9}
cloudy: {vague: 4.1, bright: 2.4, soft: 3.6, energetic: 2.2}
smoky: {vague: 4.2, bright: 2.2, warm: 3.6, energetic: 2.3, also: [smokey]}
smudged: {vague: 4.3, soft: 3.5, bright: 2.4}
smeared: {vague: 4.2, complex: 3.4, bright: 2.6}
indistinct: {vague: 4.8, strong: 1.9}
unclear: {vague: 4.6, strong: 2.3}
unfocused: {vague: 4.5, strong: 2.1, energetic: 2.3}
obscure: {vague: 4.4, bright: 2, eerie: 3.5}
ambiguous: {vague: 4.8, complex: 3.5}
nebulous: {vague: 4.7, light: 3.9, soft: 3.9}
abstract: {vague: 4, complex: 3.5, warm: 2.6}
diffuse: {vague: 4.4, soft: 3.9, light: 3.9, strong: 2.1}
wispy: {light: 4.8, vague: 4.1, strong: 1.4, soft: 4.3}
subtle: {strong: 1.9, vague: 3.8, soft: 3.7, energetic: 2.2}
transparent: {light: 4.6, bright: 4.1, refreshing: 3.9, strong: 2.1}
translucent: {light: 4.2, vague: 3.8, bright: 3.8, soft: 3.6}
see-through: {light: 4.6, strong: 2, bright: 3.8}
sheer: {light: 4.6, strong: 2.1, soft: 3.7}
opaque: {light: 1.9, bright: 2.3, strong: 3.6}
invisible: {vague: 4.7, light: 4.6, strong: 1.3}
crystalline: {vague: 1.3, bright: 4.4, soft: 1.6, warm: 1.9, refreshing: 4.2}
crystal-clear: {vague: 1.2, bright: 4.5, refreshing: 4.6, light: 4}
defined: {vague: 1.4, strong: 3.6, soft: 2.3}
definite: {vague: 1.2, strong: 3.8, stability: 3.8}
precise: {vague: 1.2, soft: 2, warm: 2.4}
focused: {vague: 1.4, strong: 3.7, complex: 2.2}
obvious: {vague: 1.3, strong: 3.7, complex: 1.9}
prominent: {vague: 1.6, strong: 4.1, energetic: 3.5}
striking: {strong: 4.3, vague: 1.5, energetic: 3.9}
stark: {vague: 1.3, complex: 1.6, soft: 1.6, warm: 1.9, strong: 4}
high-contrast: {vague: 1.2, strong: 4.3, soft: 1.9}
legible: {vague: 1.5, complex: 2.1}
lucid: {vague: 1.3, bright: 4.1, stability: 3.8}
limpid: {vague: 1.4, bright: 4.1, refreshing: 4.3, light: 4.1}
veiled: {vague: 4.3, soft: 3.8, bright: 2.6, strong: 2.1}
clouded: {vague: 4.2, bright: 2.3, energetic: 2.2}
bleary: {vague: 4.4, energetic: 1.6, strong: 2}
imperceptible: {strong: 1.2, vague: 4.8, light: 4.3}
conspicuous: {vague: 1.4, strong: 4, bright: 3.8}
understated: {strong: 1.9, energetic: 2, complex: 2.2, stability: 3.8, also: [low-key, restrained]}
unobtrusive: {strong: 1.6, energetic: 2, vague: 3.6, soft: 3.8, also: [discreet, inconspicuous]}
noticeable: {strong: 3.9, vague: 1.8}
eye-catching: {strong: 4.3, bright: 4.1, energetic: 4.1, vague: 1.6, also: [attention-grabbing]}
in-your-face: {strong: 4.7, energetic: 4.5, vague: 1.4, soft: 1.7}
distracting: {energetic: 3.9, complex: 4, strong: 3.7, stability: 2.1}
readable: {vague: 1.4, complex: 2.2, also: [recognisable, recognizable]}
blurred-out: {vague: 4.6, soft: 3.9, also: [out-of-focus]}
nondescript: {strong: 2.1, complex: 2.2, energetic: 2.2, vague: 3.6}
neutral: {stability: 3.9, energetic: 2.3, complex: 2.2, strong: 2.5}

# Pattern and order
plain: {complex: 1.3, energetic: 2.1, strong: 2.5}
complicated: {complex: 4.8, vague: 3.4, soft: 2.4}
detailed: {complex: 4.6, vague: 1.9}
messy: {complex: 4.5, vague: 3.6, energetic: 3.7, stability: 1.9}
busy: {complex: 4.5, energetic: 4.3, stability: 2.2}
minimal: {complex: 1.2, light: 4, energetic: 2.1}
intricate: {complex: 4.8, light: 3.6, vague: 2.3}
elaborate: {complex: 4.7, strong: 3.3, bright: 3.4}
ornate: {complex: 4.8, bright: 3.7, soft: 3.3}
decorative: {complex: 4.2, bright: 3.7, delight: 3.5}
fancy: {complex: 4.1, bright: 4, energetic: 3.5, delight: 3.7}
baroque: {complex: 4.8, light: 2.2, strong: 3.7}
lacy: {complex: 4.4, light: 4.5, soft: 4.1, strong: 1.8, also: [lacey]}
frilly: {complex: 4.2, soft: 4.3, light: 4.2, strong: 2}
floral: {soft: 4.2, complex: 3.8, bright: 4, warm: 3.6}
flowery: {complex: 4.1, soft: 4.2, bright: 4, delight: 3.8}
patterned: {complex: 3.9, energetic: 3.2}
striped: {complex: 3.3, vague: 1.7, energetic: 3.5, soft: 2.4}
stripy: {complex: 3.3, energetic: 3.7, vague: 1.9, also: [stripey]}
dotted: {complex: 3.4, light: 3.9, soft: 3.5}
spotted: {complex: 3.7, soft: 3.3, energetic: 3.3}
spotty: {complex: 3.7, stability: 2.4, energetic: 3.3}
speckled: {complex: 4, light: 3.7, vague: 3.4}
freckled: {complex: 3.6, warm: 3.6, light: 3.7}
dappled: {complex: 3.8, vague: 3.7, soft: 3.7, bright: 3.6}
mottled: {complex: 3.9, vague: 3.9, bright: 2.6}
marbled: {complex: 3.9, vague: 3.6, soft: 3.5}
blotchy: {complex: 3.7, vague: 3.9, stability: 2.3}
patchy: {complex: 3.6, vague: 3.7, stability: 2.1, strong: 2.3}
streaky: {complex: 3.7, vague: 3.5, energetic: 3.5}
checkered: {complex: 3.6, soft: 1.6, vague: 1.5, energetic: 3.4, also: [chequered]}
plaid: {complex: 3.8, soft: 2.4, warm: 3.6}
woven: {complex: 3.9, warm: 3.6, soft: 3.5}
braided: {complex: 3.9, soft: 3.4, strong: 3.4}
knotted: {complex: 4.2, soft: 2.3, strong: 3.4}
tangled: {complex: 4.8, stability: 2, vague: 3.6}
layered: {complex: 4, light: 2.5}
fractal: {complex: 4.8, vague: 2.3, soft: 2.4}
symmetrical: {stability: 4.4, complex: 2.3, vague: 1.8, energetic: 2.3, also: [symmetric]}
asymmetrical: {stability: 2.2, complex: 3.7, energetic: 3.5, also: [asymmetric]}
regular: {stability: 4.2, complex: 1.9, energetic: 2.4, vague: 2.1}
irregular: {complex: 4, stability: 1.8, energetic: 3.5}
uniform: {complex: 1.4, stability: 4.3, energetic: 2}
repetitive: {complex: 1.9, energetic: 2.6, stability: 3.7}
random: {complex: 4.2, stability: 1.7, energetic: 3.7, vague: 3.6}
scattered: {complex: 3.8, light: 3.9, stability: 2.1, vague: 3.5}
cluttered: {complex: 4.7, light: 2.3, stability: 2.1}
crowded: {complex: 4.5, energetic: 3.8, light: 2.1}
chaotic: {complex: 4.8, energetic: 4.6, stability: 1.2, strong: 4}
jumbled: {complex: 4.5, stability: 1.8, vague: 3.7}
orderly: {stability: 4.4, complex: 2, vague: 1.7, energetic: 2.3}
neat: {complex: 1.8, vague: 1.7, stability: 3.9, refreshing: 3.7}
tidy: {complex: 1.7, vague: 1.8, stability: 4, refreshing: 3.8}
balanced: {stability: 4.6, complex: 2.3, energetic: 2.3}
basic: {complex: 1.4, strong: 2.9, vague: 2.2}
bare: {complex: 1.2, light: 4, warm: 2.3, energetic: 2}
austere: {complex: 1.5, warm: 1.9, soft: 1.8, energetic: 1.8}
spread-out: {complex: 2.1, light: 3.9, energetic: 2.4, also: [spaced-out, spaced]}
packed: {complex: 4.4, light: 2, strong: 3.7, also: [crammed, jam-packed]}
overlapping: {complex: 4, vague: 3.5}
fussy: {complex: 4.4, refreshing: 2.2, energetic: 3.5, also: [fiddly, overdone]}
uncluttered: {complex: 1.5, refreshing: 4, vague: 2.1, also: [pared-back, stripped-back, stripped-down]}
ornamental: {complex: 4.4, bright: 3.6, also: [embellished]}
samey: {complex: 1.8, energetic: 2, stability: 3.8}
varied: {complex: 4, energetic: 3.6}
organised: {stability: 4.3, vague: 1.7, complex: 2.7, also: [organized, structured]}
haphazard: {complex: 4.2, stability: 1.6, energetic: 3.6, also: [higgledy-piggledy]}

# Temperature
hot: {warm: 4.8, strong: 4.2, energetic: 4.1}
cool: {warm: 1.9, refreshing: 4.1, energetic: 2.6, bright: 3.3}
icy: {warm: 1.2, soft: 1.5, bright: 3.8, vague: 2.1}
chilly: {warm: 1.6, energetic: 2.4, strong: 2.7}
chilled: {warm: 1.7, refreshing: 4.1, energetic: 2.1}
freezing: {warm: 1.2, strong: 4.1, soft: 1.9}
frozen: {warm: 1.2, soft: 1.2, energetic: 1.3}
frosty: {warm: 1.2, soft: 2, bright: 3.8, refreshing: 3.6}
frigid: {warm: 1.2, soft: 1.6, energetic: 1.7, strong: 3.6}
wintry: {warm: 1.3, bright: 2.9, energetic: 2, sadness: 3.4}
arctic: {warm: 1.2, strong: 3.9, bright: 3.8, soft: 2}
glacial: {warm: 1.2, energetic: 1.2, light: 1.7, strong: 3.8}
snowy: {warm: 1.4, bright: 4.4, soft: 3.9, energetic: 1.9}
nippy: {warm: 1.7, energetic: 3.5, refreshing: 3.6}
lukewarm: {warm: 3.4, strong: 2, energetic: 1.9, vague: 3.7}
tepid: {warm: 3.2, strong: 1.8, energetic: 1.8, vague: 3.6}
mild: {strong: 2, soft: 4.1, warm: 3.6, energetic: 2.1, stability: 4.1}
balmy: {warm: 4.1, soft: 4.2, stability: 4.2, energetic: 2}
toasty: {warm: 4.6, soft: 4, stability: 4.1, energetic: 2.2}
heated: {warm: 4.5, energetic: 4.1, strong: 3.9, anger: 3.7}
burning: {warm: 4.8, strong: 4.5, energetic: 4.2, bright: 3.8}
blazing: {warm: 4.8, strong: 4.7, energetic: 4.6, bright: 4.6}
fiery: {warm: 4.8, strong: 4.6, energetic: 4.6, anger: 3.9}
flaming: {warm: 4.8, energetic: 4.5, strong: 4.4, bright: 4.3}
scorching: {warm: 4.8, strong: 4.7, soft: 1.9, energetic: 3.9}
searing: {warm: 4.8, strong: 4.8, soft: 1.3, energetic: 4.1}
scalding: {warm: 4.8, strong: 4.4, soft: 1.9}
boiling: {warm: 4.8, energetic: 4.3, strong: 4.2, anger: 3.7}
sweltering: {warm: 4.8, light: 1.9, energetic: 2.3, refreshing: 1.2}
molten: {warm: 4.8, light: 1.8, soft: 3.7, strong: 4.1}
smouldering: {warm: 4.3, bright: 2, energetic: 2.4, strong: 3.6, anger: 3.7, also: [smoldering]}
tropical: {warm: 4.5, bright: 4.3, energetic: 3.9, delight: 4}
summery: {warm: 4.3, bright: 4.5, refreshing: 4, energetic: 3.8}
autumnal: {warm: 3.6, bright: 2.7, energetic: 2, sadness: 3.5}
feverish: {warm: 4.5, energetic: 4.2, stability: 1.8}
bracing: {refreshing: 4.5, warm: 1.7, strong: 3.7, energetic: 3.9}
ice-cold: {warm: 1.2, soft: 1.7, strong: 3.8, refreshing: 3.6}
red-hot: {warm: 4.8, strong: 4.6, energetic: 4.3, bright: 3.9}
roasting: {warm: 4.8, strong: 3.9, light: 2.4}
torrid: {warm: 4.8, strong: 4.2, energetic: 3.8}
melting: {soft: 4.6, warm: 3.9, vague: 3.8, strong: 2}

# Wetness
wet: {warm: 2.2, soft: 3.7, light: 2.5, bright: 2.6}
dry: {soft: 2.1, light: 3.7, energetic: 2.4, vague: 2.3}
damp: {warm: 2.1, bright: 2.3, energetic: 2, light: 2.4, soft: 3.5}
moist: {soft: 4, energetic: 2.3, light: 2.7, warm: 2.9}
soggy: {soft: 4.2, light: 2, energetic: 1.6, strong: 1.9}
soaked: {light: 1.9, warm: 2, soft: 3.6}
drenched: {light: 1.8, warm: 1.9, strong: 3.6}
sodden: {light: 1.6, energetic: 1.6, soft: 3.7, bright: 2.2}
watery: {light: 3.8, strong: 1.9, vague: 3.8, warm: 2.1, soft: 3.9}
dewy: {refreshing: 4.3, bright: 3.9, light: 4, soft: 3.9, warm: 2.4}
rainy: {warm: 2.1, bright: 2.2, sadness: 3.6, energetic: 2.3}
humid: {warm: 4, light: 2.1, refreshing: 1.5, energetic: 2.1}
muggy: {warm: 4.1, light: 1.9, refreshing: 1.2, energetic: 1.8}
steamy: {warm: 4.5, vague: 4, soft: 3.6}
clammy: {warm: 1.9, refreshing: 1.3, soft: 3.5, eerie: 3.6}
sweaty: {warm: 4.1, refreshing: 1.4, energetic: 3.6}
sticky: {soft: 3.6, light: 2.2, energetic: 2.1, refreshing: 1.6}
tacky: {soft: 3.3, refreshing: 1.8, bright: 3.6, complex: 3.7}
gooey: {soft: 4.6, light: 2.2, energetic: 1.9, warm: 3.4}
slimy: {soft: 4.2, warm: 2.1, eerie: 3.8, refreshing: 1.3}
greasy: {soft: 3.6, light: 2.1, refreshing: 1.2, bright: 2.6}
oily: {soft: 3.8, light: 2.3, refreshing: 1.6, bright: 3.3}
viscous: {light: 1.7, soft: 3.9, energetic: 1.6}
gelatinous: {soft: 4.6, vague: 3.5, light: 2.6, warm: 2.4}
muddy: {vague: 4.2, bright: 1.8, light: 1.8, soft: 3.6}
slushy: {soft: 3.9, warm: 1.5, vague: 3.6}
liquid: {soft: 4.4, warm: 2.4, energetic: 3.2}
fluid: {soft: 4.4, energetic: 3.4, light: 3.7, complex: 2.4}
runny: {soft: 4.1, light: 3.8, strong: 2}
foamy: {soft: 4.5, light: 4.5, bright: 3.8, vague: 3.5}
frothy: {light: 4.6, soft: 4.2, energetic: 3.6, bright: 3.9}
soapy: {soft: 4, bright: 3.9, light: 3.9, refreshing: 3.8}
arid: {warm: 4, soft: 2, energetic: 1.9, complex: 1.9}
parched: {warm: 4.2, soft: 1.9, strong: 2.3, energetic: 1.9}
sopping: {light: 1.9, soft: 3.9, warm: 2.1, energetic: 2.1}
waterlogged: {light: 1.4, energetic: 1.5, soft: 3.7, warm: 2.1}
dank: {warm: 1.8, bright: 1.6, refreshing: 1.2, eerie: 3.6}
drizzly: {warm: 2.1, vague: 3.9, strong: 1.9, sadness: 3.5}
sludgy: {light: 1.5, soft: 3.8, bright: 1.8, energetic: 1.5}
gummy: {soft: 3.9, light: 2.5, energetic: 2.3}
gloopy: {soft: 4.5, light: 2.1, energetic: 2.1, refreshing: 1.9}
fizzy: {energetic: 4.3, light: 4.4, refreshing: 4.4, bright: 4}
effervescent: {energetic: 4.4, light: 4.5, refreshing: 4.4, delight: 4.1}
clotted: {light: 1.9, soft: 3.3, complex: 3.6, energetic: 1.8}
congealed: {light: 1.9, energetic: 1.5, warm: 2.1, soft: 2.9}
goopy: {soft: 4.2, light: 2.1, energetic: 2, vague: 3.6}
oozing: {soft: 4.1, energetic: 1.9, light: 2.2, eerie: 3.5}
soupy: {soft: 4.1, vague: 4.1, light: 2.3, energetic: 2}
swampy: {light: 1.9, bright: 1.9, soft: 3.8, energetic: 1.7}

# Cleanness and age
clean: {complex: 1.7, bright: 4.2, vague: 1.6, refreshing: 4.3}
dirty: {bright: 1.9, complex: 3.8, soft: 2.3, refreshing: 1.3}
old: {bright: 2.3, energetic: 1.9, strong: 2.5, vague: 3.4}
new: {bright: 4.1, energetic: 3.7, vague: 2.1, refreshing: 3.9}
pure: {complex: 1.4, bright: 4.4, vague: 1.8, refreshing: 4.4, light: 3.9}
spotless: {bright: 4.5, complex: 1.4, vague: 1.5, refreshing: 4.2}
pristine: {bright: 4.4, vague: 1.5, refreshing: 4.4, complex: 1.7}
immaculate: {bright: 4.4, vague: 1.4, complex: 1.6, stability: 3.8}
sterile: {warm: 1.6, complex: 1.4, energetic: 1.8, bright: 3.9}
fresh: {refreshing: 4.8, bright: 4.2, energetic: 3.8, light: 3.9, warm: 2.5}
filthy: {bright: 1.5, refreshing: 1.2, complex: 3.8, strong: 3.6}
grimy: {bright: 1.7, refreshing: 1.2, soft: 2.3, complex: 3.5}
grubby: {bright: 2.1, refreshing: 1.5, complex: 3.4}
dusty: {vague: 3.8, bright: 2.4, energetic: 1.8, refreshing: 1.7}
sooty: {bright: 1.3, vague: 3.6, refreshing: 1.5}
stained: {bright: 2.3, complex: 3.5, refreshing: 1.8}
rusty: {soft: 1.8, bright: 2.3, energetic: 2, complex: 3.5, warm: 3.3}
tarnished: {bright: 2.1, energetic: 2, vague: 3.5, sadness: 3.4}
mouldy: {bright: 1.9, refreshing: 1.2, soft: 3.5, eerie: 3.5, also: [moldy]}
rotten: {refreshing: 1.2, bright: 1.7, soft: 3.6, eerie: 3.7}
decayed: {bright: 1.8, strong: 1.9, energetic: 1.6, eerie: 3.7, sadness: 3.5}
withered: {strong: 1.5, energetic: 1.3, sadness: 3.9, bright: 2.3}
shabby: {strong: 1.9, bright: 2.2, energetic: 2, complex: 3.4}
scruffy: {complex: 3.8, soft: 2.6, bright: 2.5, refreshing: 2}
tattered: {strong: 1.8, complex: 4, sadness: 3.5, bright: 2.4}
worn: {strong: 2.1, energetic: 1.9, vague: 3.5, bright: 2.5}
weathered: {soft: 2.2, bright: 2.5, energetic: 2, complex: 3.5}
cracked: {soft: 1.6, complex: 3.7, stability: 2, strong: 2.6}
broken: {stability: 1.5, complex: 3.7, soft: 1.9, strong: 2.2, sadness: 3.6}
shattered: {soft: 1.2, complex: 4.4, stability: 1.2, sadness: 3.8}
ancient: {energetic: 1.7, light: 2, bright: 2.3, strong: 3.6, vague: 3.5}
antique: {warm: 3.6, bright: 2.5, energetic: 1.9, complex: 3.7}
vintage: {warm: 3.9, energetic: 2.3, bright: 2.7, vague: 3.4}
old-fashioned: {energetic: 2, warm: 3.5, bright: 2.6}
aged: {energetic: 1.7, bright: 2.4, strong: 2.5, warm: 3.3}
young: {energetic: 4.1, bright: 4.1, light: 3.9, refreshing: 3.9}
youthful: {energetic: 4.3, bright: 4.3, refreshing: 4.1, delight: 3.9}
modern: {complex: 2, vague: 1.8, warm: 2.4, bright: 3.7}

# Loudness
loud: {strong: 4.8, energetic: 4.3, light: 2.1}
quiet: {strong: 1.6, energetic: 1.4, stability: 4.2, soft: 3.8}
noisy: {energetic: 4.4, strong: 4.2, complex: 4.3, stability: 1.8}
silent: {strong: 1.2, energetic: 1.2, stability: 3.9, complex: 1.4}
soundless: {strong: 1.2, energetic: 1.2, light: 4.2}
hushed: {strong: 1.5, energetic: 1.5, soft: 4.1, vague: 3.6}
muted: {strong: 1.8, vague: 3.8, energetic: 1.9, bright: 2.4, soft: 3.8}
muffled: {vague: 4.4, bright: 2, soft: 4, strong: 2}
subdued: {energetic: 1.7, strong: 1.9, bright: 2.3, soft: 3.7}
inaudible: {strong: 1.2, vague: 4.7, light: 4.3}
audible: {vague: 2, strong: 3.3}
distant: {vague: 4.2, strong: 1.7, energetic: 1.9, warm: 2.4}
deafening: {strong: 4.8, energetic: 4.5, light: 1.5, soft: 1.6}
thunderous: {strong: 4.8, light: 1.2, energetic: 4.3, bright: 2.2}
ear-splitting: {strong: 4.8, soft: 1.2, energetic: 4.6, light: 3.9, also: [earsplitting]}
blaring: {strong: 4.8, energetic: 4.5, soft: 1.5, bright: 3.9}
booming: {strong: 4.8, light: 1.2, energetic: 3.9, bright: 2.4}
roaring: {strong: 4.8, energetic: 4.5, light: 1.6, anger: 3.9}
resounding: {strong: 4.5, energetic: 3.8, vague: 2.1, light: 2.2}
raucous: {energetic: 4.6, strong: 4.4, soft: 1.6, complex: 3.9}
rowdy: {energetic: 4.7, strong: 4.2, stability: 1.7, complex: 3.8}
boisterous: {energetic: 4.8, strong: 4.2, delight: 4.1}
clamorous: {strong: 4.4, energetic: 4.5, complex: 4.3}
explosive: {strong: 4.8, energetic: 4.8, soft: 1.5, stability: 1.5}
noiseless: {strong: 1.2, energetic: 1.3, complex: 1.3, stability: 3.9}
soft-spoken: {soft: 4.4, strong: 1.7, energetic: 1.9, warm: 3.7}
amplified: {strong: 4.4, energetic: 3.8}
uproarious: {energetic: 4.8, strong: 4.5, delight: 4.2, complex: 4}
tumultuous: {energetic: 4.7, strong: 4.6, complex: 4.4, stability: 1.2}
far-away: {vague: 4.2, strong: 1.8, bright: 2.4, energetic: 2.3, also: [far-off, further away, farther away, in the distance, from afar, from a distance]}
close-up: {vague: 1.6, strong: 3.9, bright: 3.5, also: [up-close, close-by, nearby, close-miked]}
intimate: {soft: 4.1, warm: 4.1, strong: 2.1, energetic: 2.1}
upfront: {vague: 1.6, strong: 4, bright: 3.7}
roomy: {vague: 3.7, light: 3.6, complex: 3.4}
ear-piercing: {strong: 4.7, bright: 4.4, soft: 1.2, anger: 3.8}
shouty: {strong: 4.4, energetic: 4.4, anger: 3.9, soft: 1.8}
earth-shaking: {strong: 4.8, light: 1.2, terror: 3.7, also: [ground-shaking]}

# Pitch and timbre
high: {light: 4.5, bright: 4.1}
low: {light: 1.6, bright: 2}
deep: {light: 1.4, bright: 1.8, strong: 3.9, energetic: 2.3}
high-pitched: {light: 4.7, bright: 4.3, soft: 2.2, energetic: 3.7}
low-pitched: {light: 1.4, bright: 1.9, energetic: 2.4}
harsh: {soft: 1.2, strong: 4.3, energetic: 3.8, warm: 2.2, anger: 3.6}
metallic: {soft: 1.2, warm: 1.7, bright: 3.7, vague: 2}
shrill: {light: 4.3, soft: 1.2, strong: 4.1, bright: 4.2, energetic: 4.1}
piercing: {soft: 1.2, strong: 4.5, light: 4, vague: 1.3, bright: 4.2}
strident: {soft: 1.3, strong: 4.4, energetic: 4.1, anger: 3.6}
squeaky: {light: 4.7, soft: 2.4, energetic: 3.7, strong: 2.2, bright: 3.9}
reedy: {light: 4.1, soft: 2.3, strong: 2.3}
nasal: {light: 3.7, soft: 2.4, strong: 2.7, bright: 3.3}
husky: {soft: 2.8, vague: 3.7, warm: 3.7, light: 2.3, bright: 2.3}
hoarse: {soft: 2, vague: 3.6, strong: 2.4, bright: 2.3}
raspy: {soft: 1.6, complex: 3.5, bright: 2.5, strong: 3.2}
gruff: {soft: 1.7, light: 1.8, strong: 3.9, anger: 3.6}
throaty: {light: 1.9, warm: 3.6, strong: 3.5, bright: 2.3}
guttural: {light: 1.5, soft: 1.8, strong: 3.9, bright: 1.8}
croaky: {soft: 2, light: 2.3, strong: 2.3, bright: 2.3}
breathy: {vague: 4.1, light: 4.3, soft: 4.2, strong: 1.7}
whispery: {strong: 1.3, vague: 4.2, light: 4.4, soft: 4.2}
wheezy: {strong: 1.7, vague: 3.6, soft: 2.5, light: 3.7}
resonant: {strong: 3.9, light: 2.1, warm: 3.7, soft: 3.5}
sonorous: {light: 1.7, strong: 4.1, warm: 3.9, stability: 3.8}
reverberant: {vague: 4.1, strong: 3.4, soft: 3.6, light: 2.6}
echoey: {vague: 4.2, light: 3.4, eerie: 3.5, warm: 2.4}
cavernous: {light: 1.6, bright: 1.7, vague: 3.9, strong: 3.7}
mellow: {soft: 4.5, warm: 4.2, energetic: 1.8, stability: 4.3, strong: 2.3}
rich: {warm: 4, light: 2, strong: 3.8, complex: 3.7}
full-bodied: {light: 1.7, strong: 4.1, warm: 4}
lush: {soft: 4.2, complex: 3.9, warm: 3.8, strong: 3.4}
brassy: {bright: 4.2, strong: 4.2, soft: 1.9, energetic: 4.1}
melodic: {soft: 4, bright: 3.7, delight: 3.8, stability: 3.7}
melodious: {soft: 4.3, bright: 3.9, delight: 3.9, warm: 3.7}
tuneful: {bright: 3.9, soft: 3.8, delight: 4}
musical: {soft: 3.7, bright: 3.7, delight: 3.8, energetic: 3.4}
lyrical: {soft: 4.3, light: 3.7, warm: 3.7, energetic: 2.5}
harmonious: {stability: 4.6, soft: 4.2, warm: 3.8, bright: 3.7}
mellifluous: {soft: 4.8, warm: 4, stability: 4.1, energetic: 2.2}
dulcet: {soft: 4.7, warm: 3.9, strong: 1.9, stability: 4.1}
dissonant: {stability: 1.5, soft: 1.7, complex: 4.1, eerie: 3.9}
discordant: {stability: 1.4, soft: 1.5, complex: 4.2, anger: 3.5}
cacophonous: {complex: 4.8, strong: 4.5, energetic: 4.5, stability: 1.2}
atonal: {complex: 4.1, stability: 1.9, eerie: 3.7, warm: 2.2}
off-key: {stability: 1.8, vague: 3.5, complex: 3.4, strong: 2.3}
out-of-tune: {stability: 1.7, vague: 3.6, eerie: 3.4, strong: 2.3}
grating: {soft: 1.2, strong: 3.9, anger: 3.9, energetic: 3.6}
jarring: {soft: 1.3, stability: 1.4, strong: 4.1, energetic: 3.9}
rhythmic: {energetic: 4, stability: 3.7, vague: 2.1, delight: 3.6, also: [rhythmical]}
percussive: {soft: 1.6, energetic: 4.1, strong: 3.9, vague: 1.6}
staccato: {soft: 1.7, energetic: 4, vague: 1.4, light: 3.8}
legato: {soft: 4.5, energetic: 2.1, complex: 2, stability: 4}
monotone: {complex: 1.2, energetic: 1.5, bright: 2.5}
monotonous: {complex: 1.2, energetic: 1.4, bright: 2.4, stability: 3.7}
vocal: {strong: 3.7, energetic: 3.7, warm: 3.5}
talkative: {energetic: 4.2, light: 3.7, delight: 3.6}
squawky: {soft: 1.7, energetic: 3.9, light: 3.7}
screechy: {soft: 1.2, light: 4.1, strong: 4.1, energetic: 4.1}
whiny: {light: 4, soft: 2.3, strong: 2.2, anger: 3.5, also: [whiney]}
growly: {light: 1.7, soft: 1.9, strong: 3.9, anger: 3.8}
rumbly: {light: 1.4, strong: 3.8, vague: 3.7, bright: 2}
rasping: {soft: 1.4, strong: 3.5, complex: 3.5}
tuneless: {stability: 2.2, energetic: 2.1, vague: 3.7, bright: 2.4}
lilting: {light: 4.2, soft: 4.1, delight: 3.9, energetic: 3.4}
singsong: {light: 4, soft: 3.9, delight: 3.7, energetic: 3.5, also: [sing-song]}
piping: {light: 4.4, bright: 4.1, energetic: 3.6}

# Speed and movement
fast: {energetic: 4.7, light: 3.8, strong: 3.5}
slow: {energetic: 1.4, light: 2.4, soft: 3.5}
lively: {energetic: 4.7, bright: 4.2, delight: 4.3, strong: 3.6}
quick: {energetic: 4.5, light: 4.1, vague: 2.2}
rapid: {energetic: 4.7, strong: 3.6, light: 3.6}
swift: {energetic: 4.4, light: 4.2, soft: 3.4}
speedy: {energetic: 4.7, light: 4, delight: 3.5}
brisk: {energetic: 4.2, refreshing: 4.1, light: 3.8, vague: 2}
hurried: {energetic: 4.3, stability: 1.9, light: 3.4}
hectic: {energetic: 4.8, complex: 4.4, stability: 1.4}
frantic: {energetic: 4.8, stability: 1.2, terror: 3.7, strong: 3.9}
frenzied: {energetic: 4.8, stability: 1.2, strong: 4.4, complex: 4.2}
sudden: {energetic: 4.3, strong: 3.9, soft: 1.8, stability: 1.8}
abrupt: {soft: 1.5, energetic: 3.9, strong: 3.7, stability: 1.9}
gradual: {energetic: 1.9, soft: 3.9, stability: 3.9, strong: 2.4}
leisurely: {energetic: 1.6, stability: 4.4, soft: 4, delight: 3.5}
sluggish: {energetic: 1.2, light: 1.7, strong: 2.1}
stillness: {energetic: 1.2, stability: 4.4, strong: 2.2}
static: {energetic: 1.3, stability: 4, complex: 2.1}
motionless: {energetic: 1.2, stability: 3.9, soft: 2.4}
active: {energetic: 4.6, strong: 3.7, bright: 3.7}
dynamic: {energetic: 4.7, strong: 4.2, complex: 3.5}
agile: {energetic: 4.4, light: 4.4, strong: 3.1}
nimble: {light: 4.6, energetic: 4.3, strong: 2.6}
jumpy: {energetic: 4.1, stability: 1.5, terror: 3.6, light: 3.7}
jerky: {stability: 1.5, energetic: 3.8, soft: 1.8}
choppy: {stability: 1.8, soft: 1.9, energetic: 3.8, complex: 3.6}
shaky: {stability: 1.3, strong: 1.9, energetic: 3.4, terror: 3.5}
wobbly: {stability: 1.4, soft: 3.9, strong: 1.9, energetic: 3.2}
trembling: {stability: 1.5, strong: 1.8, terror: 4, energetic: 3.3}
shivering: {warm: 1.4, stability: 1.8, terror: 3.7, strong: 2}
quivering: {stability: 1.8, strong: 1.8, light: 3.9, energetic: 3.4}
vibrating: {energetic: 3.9, strong: 3.4, stability: 2.3}
pulsing: {energetic: 3.8, strong: 3.6, complex: 2.4}
pulsating: {energetic: 4, strong: 3.8, warm: 3.5}
rippling: {soft: 4.2, light: 3.9, energetic: 3.1, complex: 3.4, refreshing: 3.8}
flowing: {soft: 4.5, energetic: 3.1, light: 3.7, refreshing: 3.8}
floating: {light: 4.8, soft: 4.2, energetic: 1.9, vague: 3.8}
floaty: {light: 4.8, soft: 4.4, vague: 4, energetic: 2}
drifting: {vague: 4, light: 4.2, energetic: 1.8, soft: 3.9}
swaying: {soft: 4.1, energetic: 2.6, light: 3.6}
fluttering: {light: 4.7, energetic: 3.8, soft: 3.8, strong: 1.9}
swirling: {energetic: 3.9, complex: 4, soft: 3.9, vague: 3.6}
spinning: {energetic: 4.3, soft: 3.4, stability: 2.2}
rolling: {soft: 3.9, energetic: 3.5, light: 2.4}
soaring: {light: 4.3, energetic: 4.1, bright: 4.2, strong: 3.9, delight: 4}
rising: {energetic: 3.8, bright: 3.8, light: 3.8}
falling: {energetic: 2.7, bright: 2.3, sadness: 3.5, stability: 2.1}
fading: {strong: 1.6, vague: 4.2, energetic: 1.7, sadness: 3.6}
swelling: {strong: 3.9, energetic: 3.5, soft: 3.6}
surging: {strong: 4.4, energetic: 4.4, light: 2.2}
rushing: {energetic: 4.7, strong: 3.9, stability: 2.2}
turbulent: {stability: 1.2, energetic: 4.5, strong: 4.3, complex: 4.3}
stormy: {strong: 4.5, energetic: 4.4, bright: 1.7, stability: 1.3, anger: 3.8}
windy: {energetic: 3.8, warm: 2.1, light: 3.9, vague: 3.4}
breezy: {light: 4.5, refreshing: 4.5, energetic: 3.4, bright: 4}
stealthy: {strong: 1.8, energetic: 2.3, bright: 2, vague: 3.8, also: [furtive]}
twitchy: {energetic: 4.1, stability: 1.6, light: 3.7}
skittering: {energetic: 4.2, light: 4.2, stability: 2, eerie: 3.4, also: [scurrying, scuttling]}
plodding: {energetic: 1.7, light: 1.7}
bustling: {energetic: 4.3, complex: 4.2, delight: 3.6}
breakneck: {energetic: 4.8, strong: 4.1, stability: 1.8}
unhurried: {energetic: 1.7, stability: 4.3, soft: 3.8}
slow-motion: {energetic: 1.4, light: 2.2, vague: 3.7, also: [slow-mo]}
hyper: {energetic: 4.8, stability: 1.6, light: 3.8, also: [hyperactive, manic]}
sporty: {energetic: 4.4, refreshing: 4, strong: 3.8, bright: 3.8, also: [athletic]}
wobbling: {stability: 1.5, soft: 3.7, strong: 2.3, also: [teetering]}
woozy: {stability: 1.6, vague: 4.3, energetic: 2.1, eerie: 3.5}

# Character and manner
gentle: {soft: 4.7, strong: 1.8, energetic: 2, warm: 4, stability: 4.3}
powerful: {strong: 4.8, light: 1.7, energetic: 4.2}
intense: {strong: 4.7, energetic: 4.3, soft: 2}
pretty: {delight: 4, bright: 3.9, soft: 3.8, light: 3.7, strong: 2.4}
cute: {soft: 4.4, light: 4.1, bright: 4.1, warm: 3.9, strong: 1.9, delight: 4.2}
beautiful: {bright: 4.1, soft: 3.9, refreshing: 3.8, delight: 3.8}
elegant: {soft: 3.9, light: 3.8, energetic: 2.3, bright: 3.7, stability: 4}
mighty: {strong: 4.8, light: 1.5, energetic: 3.9}
forceful: {strong: 4.7, energetic: 4.1, soft: 1.8}
fierce: {strong: 4.7, energetic: 4.5, soft: 1.4, anger: 4.2}
ferocious: {strong: 4.8, energetic: 4.7, anger: 4.4, terror: 3.9, soft: 1.2}
violent: {strong: 4.8, energetic: 4.7, soft: 1.2, anger: 4.4, stability: 1.2}
brutal: {strong: 4.8, soft: 1.2, light: 1.6, anger: 4.1, terror: 3.9}
savage: {strong: 4.7, energetic: 4.5, soft: 1.2, anger: 4.2}
wild: {energetic: 4.7, strong: 4.3, stability: 1.5, complex: 3.9}
vigorous: {energetic: 4.7, strong: 4.4, warm: 3.5}
heroic: {strong: 4.6, bright: 4.1, energetic: 4.1, delight: 3.7}
epic: {strong: 4.8, complex: 3.9, energetic: 3.9, light: 1.8}
dramatic: {strong: 4.3, energetic: 4, complex: 3.7, stability: 2.2}
brave: {strong: 4.4, energetic: 3.9, bright: 3.8, stability: 3.7}
confident: {strong: 4.2, stability: 4.1, bright: 3.9, vague: 1.8}
serious: {light: 1.9, energetic: 2.2, soft: 2.1, bright: 2.3, strong: 3.7}
solemn: {energetic: 1.6, light: 1.8, bright: 2.1, stability: 3.9, sadness: 3.5}
stern: {soft: 1.4, strong: 4.1, warm: 2, anger: 3.6}
strict: {soft: 1.3, strong: 4, vague: 1.6, warm: 2.1}
severe: {soft: 1.2, strong: 4.4, warm: 1.9, bright: 2.1}
cruel: {warm: 1.3, soft: 1.2, strong: 4.2, anger: 3.8, terror: 3.8}
evil: {bright: 1.2, terror: 4.1, eerie: 4.1, strong: 4.1, warm: 1.8}
wicked: {bright: 1.6, eerie: 3.8, strong: 3.9, anger: 3.6}
feeble: {strong: 1.2, energetic: 1.6, light: 3.9}
timid: {strong: 1.5, energetic: 2, terror: 3.6, light: 3.8}
shy: {strong: 1.7, energetic: 2, soft: 3.9, warm: 3.4}
meek: {strong: 1.4, soft: 4.1, energetic: 1.8}
modest: {strong: 2.1, energetic: 2.1, complex: 2, stability: 3.8}
friendly: {warm: 4.4, soft: 4.1, bright: 4, delight: 4.1}
innocent: {bright: 4.2, soft: 4.1, light: 4.1, complex: 1.8, strong: 2}
childlike: {soft: 4.1, energetic: 3.9, bright: 4.1, light: 4.1, delight: 4}
silly: {delight: 4.2, energetic: 3.9, light: 4.1, soft: 3.7}
goofy: {delight: 4.2, energetic: 4, soft: 3.8, stability: 2.3}
funny: {delight: 4.5, energetic: 3.9, bright: 4.1, light: 3.9}
comical: {delight: 4.4, energetic: 4, light: 4, bright: 4}
quirky: {complex: 3.7, energetic: 3.8, delight: 3.8, stability: 2.3}
whimsical: {light: 4.3, delight: 4.1, complex: 3.6, bright: 4, soft: 3.8}
mischievous: {energetic: 4.1, delight: 3.9, light: 3.9, stability: 2.3}
crazy: {energetic: 4.7, stability: 1.2, complex: 4.2, strong: 4}
romantic: {warm: 4.3, soft: 4.4, delight: 3.8, energetic: 2.4}
sensual: {soft: 4.4, warm: 4.2, energetic: 2.4, bright: 2.6}
dreamy: {vague: 4.4, soft: 4.5, light: 4.2, energetic: 1.8, stability: 3.8}
magical: {bright: 4.1, light: 4, complex: 3.8, vague: 3.6, delight: 4}
ethereal: {light: 4.8, vague: 4.2, soft: 4.3, bright: 4, strong: 1.7}
heavenly: {bright: 4.6, light: 4.4, soft: 4.4, stability: 4.3, delight: 4.1}
angelic: {bright: 4.6, soft: 4.5, light: 4.4, stability: 4.2, strong: 2.1}
sacred: {stability: 4.2, bright: 3.9, energetic: 1.6, strong: 3.5}
urgent: {energetic: 4.6, strong: 4.1, stability: 1.5, terror: 3.6}
lenient: {soft: 4.2, strong: 2, warm: 3.8}
sentimental: {soft: 4.1, warm: 3.9, sadness: 3.7, strong: 2.2}
emotional: {warm: 3.9, strong: 3.7, sadness: 3.6, stability: 2.3}
noble: {strong: 3.9, stability: 4.1, bright: 3.8, energetic: 2.3}
stately: {strong: 4, light: 1.9, energetic: 1.9, stability: 4.3}
imposing: {strong: 4.5, light: 1.6, soft: 2.1}
overwhelming: {strong: 4.8, light: 1.6, energetic: 4, stability: 2.1}
aloof: {warm: 1.7, energetic: 1.9, soft: 2.4, strong: 2.8}
amiable: {warm: 4.3, soft: 4.2, bright: 3.9, delight: 3.8}
arrogant: {strong: 4.1, soft: 1.9, warm: 2.1}
assertive: {strong: 4.2, energetic: 3.9, vague: 1.7, soft: 2.2}
bashful: {strong: 1.7, soft: 4, warm: 3.7, energetic: 2.2}
brash: {strong: 4.1, energetic: 4.3, soft: 1.8, bright: 3.7}
brusque: {soft: 1.7, energetic: 3.7, warm: 2, strong: 3.6}
callous: {warm: 1.4, soft: 1.6, strong: 3.7}
cheeky: {energetic: 4, light: 4, delight: 3.8, bright: 3.8}
clumsy: {light: 2.1, stability: 1.8, energetic: 2.6, strong: 2.7}
compassionate: {warm: 4.6, soft: 4.5, stability: 4, strong: 2.6}
courageous: {strong: 4.5, energetic: 4, warm: 3.8, bright: 3.8}
cunning: {complex: 4, bright: 2.2, warm: 2.2, soft: 2.5}
daring: {strong: 4.1, energetic: 4.4, bright: 3.7, stability: 2.3}
demure: {strong: 1.8, energetic: 1.8, soft: 4, stability: 3.8}
dignified: {stability: 4.3, strong: 3.8, energetic: 1.9, light: 2.2}
docile: {strong: 1.7, soft: 4.2, energetic: 1.8, stability: 4}
earnest: {warm: 3.7, strong: 3.4, light: 2.4, stability: 3.8}
eccentric: {complex: 4.1, stability: 1.9, energetic: 3.8}
feisty: {energetic: 4.5, strong: 3.8, soft: 2.2, warm: 3.8}
frivolous: {light: 4.6, strong: 1.9, energetic: 3.7, delight: 3.6}
gallant: {strong: 4, bright: 4, energetic: 3.8, warm: 3.6}
genial: {warm: 4.4, soft: 4.1, bright: 4, delight: 3.9}
gracious: {soft: 4.2, warm: 4.1, stability: 4, energetic: 2.3}
haughty: {warm: 1.9, soft: 2, strong: 3.7, energetic: 2.5}
humble: {strong: 1.9, complex: 1.9, soft: 3.8, warm: 3.6}
impulsive: {energetic: 4.5, stability: 1.5, strong: 3.5}
naive: {complex: 1.7, soft: 4, strong: 1.9, bright: 3.8}
pompous: {light: 1.9, strong: 3.8, complex: 3.8, soft: 2.5}
reckless: {energetic: 4.6, stability: 1.3, strong: 4, soft: 2.1}
relentless: {strong: 4.6, energetic: 4.3, soft: 1.6}
ruthless: {strong: 4.5, warm: 1.3, soft: 1.3, terror: 3.7}
sassy: {energetic: 4.2, bright: 3.9, strong: 3.6, soft: 2.5}
sly: {bright: 2.2, complex: 3.7, vague: 3.6, energetic: 2.5}
sneaky: {strong: 2.1, vague: 3.8, bright: 2.2, energetic: 2.6}
stoic: {stability: 4.4, energetic: 1.6, soft: 1.9, strong: 3.8, warm: 2.3}
stubborn: {soft: 1.5, strong: 4, light: 2, energetic: 2.4}
suave: {soft: 4.2, stability: 3.9, energetic: 2.4, bright: 3.5}
surly: {anger: 3.8, bright: 2, warm: 2, soft: 2, energetic: 2.4}
unruly: {energetic: 4.3, stability: 1.5, complex: 4, strong: 3.7}
vivacious: {energetic: 4.7, bright: 4.5, delight: 4.3, light: 4}
witty: {light: 4.1, bright: 4, energetic: 3.8, delight: 3.9, soft: 2.7}
zany: {energetic: 4.6, complex: 4, delight: 4.1, stability: 1.8}
cutesy: {soft: 4.4, bright: 4.3, delight: 4.2, light: 4.2, strong: 1.9, also: [kawaii, twee]}
childish: {bright: 4.2, delight: 4.1, light: 4.1, complex: 2.1, soft: 3.9, also: [kiddy, kid-friendly, babyish]}
grown-up: {stability: 4.1, energetic: 2.2, bright: 2.4, light: 2.4, also: [mature]}
masculine: {strong: 4.4, soft: 1.8, light: 2.1, also: [manly, macho]}
feminine: {soft: 4.3, light: 4, bright: 3.9, strong: 2.1, also: [girly]}
badass: {strong: 4.6, energetic: 4.1, bright: 2.2, soft: 1.7}
wacky: {delight: 4.2, energetic: 4.5, stability: 1.7, complex: 3.8, also: [madcap, bonkers, kooky]}
daft: {delight: 3.8, strong: 2, soft: 3.7, stability: 2.3, also: [dopey, derpy, dorky, stupid, dumb]}
cheesy: {bright: 3.9, delight: 3.6, complex: 3.6, refreshing: 2.2, also: [corny, kitschy, kitsch, campy]}
professional: {stability: 4.3, vague: 1.8, warm: 2.3, energetic: 2.4, complex: 2.3, also: [corporate, businesslike]}
trustworthy: {stability: 4.6, strong: 3.7, vague: 2, warm: 3.5, also: [dependable, reliable]}
polite: {soft: 3.9, strong: 2.1, stability: 4, energetic: 2.3, also: [courteous]}
approachable: {warm: 4.3, soft: 4.1, bright: 3.9, delight: 3.7, also: [welcoming, inviting]}
kindly: {warm: 4.5, soft: 4.4, stability: 4, strong: 2.2, also: [sympathetic, caring]}
encouraging: {bright: 4.2, energetic: 4.1, delight: 4.1, warm: 3.9, also: [motivating, motivational]}
inspiring: {bright: 4.3, strong: 3.9, delight: 4.1, energetic: 3.8, also: [inspirational]}
clinical: {warm: 1.5, vague: 1.6, complex: 2, bright: 3.8}
impersonal: {warm: 1.5, energetic: 2, soft: 2.2, also: [soulless]}
clever: {complex: 3.7, vague: 1.9, warm: 2.4, bright: 3.5, also: [brainy, intellectual]}
authoritative: {strong: 4.5, stability: 4.1, light: 1.9, vague: 1.7, also: [commanding]}
regal: {strong: 4.1, stability: 4.2, bright: 3.8, complex: 3.9, light: 2.2, also: [royal, kingly]}
legendary: {strong: 4.5, complex: 3.9, bright: 3.7, light: 2.2, also: [mythic, mythical]}
godly: {bright: 4.5, stability: 4.1, strong: 3.9, energetic: 2.2, also: [godlike]}
villainous: {bright: 1.4, terror: 4.1, strong: 4.1, eerie: 3.9, also: [diabolical, devilish, fiendish]}
naughty: {delight: 3.8, energetic: 4, stability: 2.2, light: 3.8, also: [impish]}
smug: {delight: 3.6, strong: 3.7, warm: 2.4, also: [cocky]}
flirty: {warm: 4.1, soft: 4, bright: 2.6, delight: 3.6, also: [flirtatious, sexy, seductive, sultry]}
wholesome: {warm: 4.3, bright: 4.1, delight: 4, stability: 4.1}
hardcore: {strong: 4.7, energetic: 4.4, soft: 1.4}
tame: {strong: 1.8, energetic: 1.9, stability: 4.1, soft: 3.8}
over-the-top: {strong: 4.4, energetic: 4.4, complex: 4, also: [exaggerated]}
pushy: {strong: 3.9, energetic: 3.8, anger: 3.6, soft: 2.2, also: [naggy, nagging]}
apologetic: {strong: 1.7, sadness: 3.6, soft: 3.8, energetic: 2.1}
curious: {light: 3.8, bright: 3.6, energetic: 3.5, vague: 3.5, also: [inquisitive, quizzical]}
adventurous: {energetic: 4.3, bright: 4, strong: 3.9, delight: 3.9}
warlike: {strong: 4.5, soft: 1.6, anger: 3.9, energetic: 3.9, also: [militaristic, martial]}
deadly: {terror: 4.3, strong: 4.5, bright: 1.7, soft: 1.6, also: [lethal]}
poisonous: {refreshing: 1.2, bright: 2.1, terror: 3.8, eerie: 3.8, also: [venomous]}
mean-looking: {anger: 4, strong: 4.1, bright: 2, soft: 1.8, also: [mean]}
nerdy: {complex: 3.7, delight: 3.4, strong: 2.3, also: [geeky]}
sleazy: {refreshing: 1.5, bright: 2, eerie: 3.4, also: [seedy]}
tough-looking: {strong: 4.4, soft: 1.7}
snarky: {anger: 3.5, delight: 3.4, warm: 2.2, soft: 2.2, also: [sarcastic]}

# Joy
happy: {delight: 4.8, bright: 4.5, warm: 4.1, energetic: 4, soft: 3.8}
cheerful: {delight: 4.7, bright: 4.7, energetic: 4.3, warm: 4, light: 3.9}
fun: {delight: 4.8, energetic: 4.4, bright: 4.3, light: 3.8}
joy: {delight: 4.8, bright: 4.6, energetic: 4.2, warm: 4.1}
joyful: {delight: 4.8, bright: 4.7, energetic: 4.3, warm: 4.1, light: 3.9}
joyous: {delight: 4.8, bright: 4.7, energetic: 4.4, warm: 4.2}
delighted: {delight: 4.8, bright: 4.5, energetic: 4.1, warm: 4}
delightful: {delight: 4.7, bright: 4.4, light: 3.9, warm: 3.9, soft: 3.8}
glad: {delight: 4.5, bright: 4.2, warm: 3.9, energetic: 3.5}
pleased: {delight: 4.3, bright: 3.9, warm: 3.8, stability: 3.7}
pleasure: {delight: 4.6, warm: 4.1, soft: 4, bright: 4}
pleasant: {delight: 4, soft: 4.1, bright: 3.9, stability: 4, refreshing: 3.8}
enjoyable: {delight: 4.5, bright: 4, energetic: 3.7, warm: 3.7}
enjoyment: {delight: 4.6, bright: 4.1, energetic: 3.7, warm: 3.8}
cheery: {delight: 4.6, bright: 4.6, energetic: 4.1, light: 4.1}
merry: {delight: 4.7, energetic: 4.3, bright: 4.4, warm: 4.1}
jolly: {delight: 4.7, energetic: 4.2, warm: 4.3, bright: 4.3}
jovial: {delight: 4.6, warm: 4.3, energetic: 4.1, bright: 4.1}
glee: {delight: 4.8, energetic: 4.5, bright: 4.4, light: 4}
gleeful: {delight: 4.8, energetic: 4.5, bright: 4.3, light: 4.1}
elated: {delight: 4.8, energetic: 4.5, bright: 4.6, light: 4.3}
elation: {delight: 4.8, energetic: 4.4, bright: 4.5, light: 4.3}
ecstatic: {delight: 4.8, energetic: 4.8, bright: 4.6, strong: 4.2}
ecstasy: {delight: 4.8, energetic: 4.5, strong: 4.2, bright: 4.4}
euphoric: {delight: 4.8, energetic: 4.4, bright: 4.7, light: 4.3}
euphoria: {delight: 4.8, bright: 4.6, energetic: 4.3, light: 4.4, vague: 3.5}
overjoyed: {delight: 4.8, energetic: 4.6, bright: 4.6, strong: 3.9}
jubilant: {delight: 4.8, energetic: 4.7, bright: 4.6, strong: 4.1}
exuberant: {energetic: 4.8, delight: 4.7, bright: 4.5, strong: 4}
exhilarating: {energetic: 4.8, delight: 4.6, refreshing: 4.3, strong: 4.1}
thrilled: {delight: 4.8, energetic: 4.7, bright: 4.2, strong: 3.8}
thrilling: {energetic: 4.7, delight: 4, strong: 4.1, terror: 3.4}
excited: {energetic: 4.8, delight: 4.4, bright: 4.2, strong: 3.7}
exciting: {energetic: 4.7, delight: 4.3, strong: 3.9, bright: 4.1}
excitement: {energetic: 4.8, delight: 4.4, strong: 3.8, bright: 4.1}
enthusiastic: {energetic: 4.6, delight: 4.3, warm: 4.1, strong: 3.9}
eager: {energetic: 4.3, delight: 3.8, bright: 3.8, strong: 3.5}
bliss: {delight: 4.8, stability: 4.3, soft: 4.4, bright: 4.3, warm: 4.1}
blissful: {delight: 4.8, stability: 4.3, soft: 4.5, bright: 4.3, energetic: 2.5}
playful: {delight: 4.5, energetic: 4.3, light: 4.2, bright: 4.2, soft: 3.7}
amused: {delight: 4.3, bright: 3.9, energetic: 3.5, light: 3.8}
amusing: {delight: 4.3, bright: 4, energetic: 3.7, light: 3.9}
hilarious: {delight: 4.8, energetic: 4.5, bright: 4.2}
upbeat: {delight: 4.5, energetic: 4.5, bright: 4.4, light: 3.9}
uplifting: {delight: 4.4, bright: 4.5, light: 4.1, energetic: 3.9, refreshing: 3.9}
festive: {delight: 4.7, energetic: 4.5, bright: 4.5, complex: 3.8}
celebratory: {delight: 4.8, energetic: 4.4, bright: 4.5, strong: 3.8}
triumphant: {delight: 4.5, strong: 4.6, bright: 4.4, energetic: 4.3}
victorious: {delight: 4.5, strong: 4.5, bright: 4.3, energetic: 4.1}
proud: {delight: 3.9, strong: 4.1, bright: 3.8, stability: 3.7}
hopeful: {delight: 3.9, bright: 4.3, warm: 3.8, light: 3.8}
optimistic: {delight: 4.2, bright: 4.5, energetic: 3.7, light: 3.9}
positive: {delight: 4, bright: 4.3, energetic: 3.7}
light-hearted: {delight: 4.3, light: 4.6, bright: 4.3, energetic: 3.6, also: [lighthearted]}
carefree: {delight: 4.2, light: 4.5, stability: 3.9, bright: 4.2, soft: 3.9}
bubbly: {delight: 4.5, energetic: 4.5, light: 4.4, bright: 4.4}
perky: {energetic: 4.4, delight: 4.2, light: 4.2, bright: 4.2}
peppy: {energetic: 4.7, delight: 4.3, bright: 4.2, light: 3.9}
chirpy: {delight: 4.4, energetic: 4.3, light: 4.4, bright: 4.3}
jaunty: {delight: 4.3, energetic: 4.2, light: 4.2, bright: 4.1}
spirited: {energetic: 4.6, strong: 3.9, delight: 4}
smiling: {delight: 4.5, bright: 4.3, warm: 4.2, soft: 4}
loving: {warm: 4.7, soft: 4.5, delight: 4.2, stability: 4}
affectionate: {warm: 4.6, soft: 4.5, delight: 4.1, stability: 3.9}
heartwarming: {warm: 4.8, delight: 4.2, soft: 4.4, stability: 4.1, also: [heart-warming]}
grateful: {delight: 4.1, warm: 4.3, stability: 3.9, soft: 3.9}
passionate: {warm: 4.7, strong: 4.4, energetic: 4.4, delight: 3.7}
wonderful: {delight: 4.6, bright: 4.4, warm: 3.8}
lucky: {delight: 4.3, bright: 4.2, light: 3.8}
invigorating: {refreshing: 4.7, energetic: 4.4, strong: 3.8, bright: 4.1}
lovey-dovey: {warm: 4.5, delight: 4.4, soft: 4.4, bright: 4.1, also: [lovestruck, smitten]}
feel-good: {delight: 4.4, bright: 4.3, warm: 4.1}
giddy: {delight: 4.4, energetic: 4.4, light: 4.2, stability: 2.1}
chuffed: {delight: 4.4, bright: 4.1, energetic: 3.7}
pumped: {energetic: 4.7, delight: 4.3, strong: 4.1, also: [hyped, stoked]}
rousing: {energetic: 4.4, strong: 4.2, delight: 4}
congratulatory: {delight: 4.6, bright: 4.4, energetic: 4.1}
glorious: {bright: 4.5, strong: 4.4, delight: 4.3}
christmassy: {delight: 4.3, warm: 4, bright: 4}

# Sadness
sad: {sadness: 4.8, bright: 1.8, energetic: 1.6, strong: 2, warm: 2.3}
lonely: {sadness: 4.6, warm: 1.8, energetic: 1.5, strong: 1.8, bright: 2}
gloomy: {bright: 1.4, sadness: 4.2, energetic: 1.6, light: 2, warm: 2.2}
unhappy: {sadness: 4.5, bright: 1.9, energetic: 1.9, strong: 2.3}
sorrow: {sadness: 4.8, bright: 1.7, energetic: 1.5, light: 2}
sorrowful: {sadness: 4.8, bright: 1.7, energetic: 1.5, light: 2.1, strong: 2.3}
grief: {sadness: 4.8, bright: 1.4, light: 1.6, energetic: 1.8}
grieving: {sadness: 4.8, bright: 1.5, energetic: 1.6, light: 1.8}
mournful: {sadness: 4.8, bright: 1.6, energetic: 1.4, light: 2}
mourning: {sadness: 4.8, bright: 1.4, energetic: 1.4, light: 1.9}
melancholy: {sadness: 4.5, bright: 2, energetic: 1.5, soft: 3.6, vague: 3.6}
melancholic: {sadness: 4.5, bright: 2, energetic: 1.6, soft: 3.6, strong: 2.2}
miserable: {sadness: 4.8, bright: 1.5, energetic: 1.5, strong: 1.8, warm: 2}
misery: {sadness: 4.8, bright: 1.4, energetic: 1.6, light: 1.8}
depressed: {sadness: 4.7, energetic: 1.2, bright: 1.4, light: 1.7, strong: 1.7}
depressing: {sadness: 4.6, bright: 1.4, energetic: 1.4, light: 1.7}
depression: {sadness: 4.7, bright: 1.3, energetic: 1.2, light: 1.6}
despair: {sadness: 4.8, bright: 1.2, light: 1.6, energetic: 1.6, terror: 3.5}
despairing: {sadness: 4.8, bright: 1.2, energetic: 1.7, strong: 2}
hopeless: {sadness: 4.7, bright: 1.2, energetic: 1.3, strong: 1.6}
despondent: {sadness: 4.7, energetic: 1.2, bright: 1.6, strong: 1.7}
dejected: {sadness: 4.5, energetic: 1.4, strong: 1.7, bright: 1.9}
downcast: {sadness: 4.3, energetic: 1.5, bright: 1.9, strong: 1.9}
disheartened: {sadness: 4.2, energetic: 1.6, strong: 1.8, bright: 2.1}
discouraged: {sadness: 4, energetic: 1.7, strong: 1.8, bright: 2.2}
disappointed: {sadness: 4.1, energetic: 1.8, bright: 2.2, strong: 2.2}
disappointment: {sadness: 4.2, energetic: 1.8, bright: 2.1, strong: 2.2}
heartbroken: {sadness: 4.8, strong: 1.8, bright: 1.7, energetic: 1.7}
heartbreaking: {sadness: 4.8, bright: 1.8, strong: 3.4, energetic: 2.1}
heartache: {sadness: 4.7, bright: 2, energetic: 1.8, light: 2.2}
devastated: {sadness: 4.8, bright: 1.3, light: 1.7, stability: 1.5, energetic: 1.8}
anguish: {sadness: 4.8, strong: 4.1, bright: 1.5, soft: 1.8, stability: 1.6}
anguished: {sadness: 4.8, strong: 4, bright: 1.6, energetic: 3.5, stability: 1.6}
agony: {sadness: 4.4, strong: 4.6, soft: 1.3, bright: 1.5, terror: 3.7}
tragic: {sadness: 4.8, bright: 1.5, light: 1.8, strong: 3.8}
tearful: {sadness: 4.7, strong: 1.9, soft: 3.6, energetic: 2.2}
crying: {sadness: 4.8, strong: 2.5, energetic: 3.2, bright: 2.1}
weeping: {sadness: 4.8, strong: 2, energetic: 2.1, bright: 2, soft: 3.5}
sobbing: {sadness: 4.8, energetic: 3, strong: 2.4, bright: 1.9, stability: 1.9}
woeful: {sadness: 4.7, bright: 1.8, energetic: 1.8, strong: 2.1}
forlorn: {sadness: 4.7, strong: 1.6, energetic: 1.4, warm: 1.9}
desolate: {sadness: 4.6, warm: 1.6, energetic: 1.2, bright: 1.8, complex: 1.8}
bleak: {sadness: 4.2, bright: 1.6, warm: 1.5, energetic: 1.5}
dismal: {sadness: 4.2, bright: 1.4, energetic: 1.5, warm: 2.1}
dreary: {sadness: 3.9, bright: 1.8, energetic: 1.3, warm: 2.2}
sombre: {sadness: 4.1, bright: 1.6, energetic: 1.6, light: 1.9, also: [somber]}
glum: {sadness: 4.1, energetic: 1.6, bright: 2, light: 2.3}
morose: {sadness: 4.1, bright: 1.6, energetic: 1.5, anger: 3.4}
wistful: {sadness: 3.9, soft: 3.8, energetic: 1.8, vague: 3.7, strong: 2}
nostalgic: {sadness: 3.7, warm: 4, soft: 3.9, vague: 3.7, energetic: 1.9}
longing: {sadness: 3.9, warm: 3.5, energetic: 2.2, vague: 3.6, soft: 3.7}
homesick: {sadness: 4.2, energetic: 1.8, strong: 1.9, warm: 3.2}
lonesome: {sadness: 4.5, energetic: 1.5, warm: 2, strong: 1.9}
plaintive: {sadness: 4.5, strong: 1.9, light: 3.7, energetic: 1.9}
poignant: {sadness: 4.3, soft: 3.5, energetic: 2.2, strong: 3.3}
regretful: {sadness: 4.1, energetic: 1.9, bright: 2.2, light: 2.3}
regret: {sadness: 4.2, energetic: 1.9, bright: 2.1, light: 2.2}
remorse: {sadness: 4.3, light: 1.9, bright: 1.9, energetic: 1.9}
ashamed: {sadness: 3.9, strong: 1.8, bright: 2.1, energetic: 2.1}
guilty: {sadness: 3.7, light: 2, bright: 2, stability: 2.1}
hurt: {sadness: 4.2, strong: 2.2, bright: 2.2, anger: 3.4}
pitiful: {sadness: 4.3, strong: 1.4, energetic: 1.8}
pensive: {sadness: 3.5, energetic: 1.6, bright: 2.4, vague: 3.5, stability: 3.5}
brooding: {bright: 1.6, light: 1.8, sadness: 3.7, energetic: 1.9, eerie: 3.5}
moody: {bright: 2, sadness: 3.6, stability: 2.1, vague: 3.5}
upset: {sadness: 4, anger: 3.7, stability: 1.7, energetic: 3.5, bright: 2.2}
tear-jerking: {sadness: 4.6, soft: 3.7, energetic: 1.9, warm: 3.4, also: [tearjerker, weepy, teary]}
touching: {warm: 4.2, sadness: 3.7, soft: 4, energetic: 2.3, also: [heartfelt]}
deflated: {sadness: 4.3, energetic: 1.5, strong: 1.8, also: [gutted, crestfallen]}
pathetic: {strong: 1.5, sadness: 3.7, energetic: 1.8, also: [lame]}
abandoned: {sadness: 3.9, energetic: 1.4, eerie: 3.8, bright: 2.1, also: [derelict, deserted]}
mopey: {sadness: 4, energetic: 1.6, bright: 2.1}
funereal: {sadness: 4.5, bright: 1.5, energetic: 1.4, light: 1.7}
anticlimactic: {strong: 1.8, energetic: 1.9, sadness: 3.5}

# Fear
scary: {terror: 4.8, bright: 1.5, strong: 3.9, eerie: 3.9, warm: 2}
afraid: {terror: 4.7, strong: 1.9, bright: 1.9, warm: 2.1, stability: 1.6}
fear: {terror: 4.8, bright: 1.6, warm: 1.9, stability: 1.5}
fearful: {terror: 4.7, strong: 2, bright: 1.8, stability: 1.6}
scared: {terror: 4.8, strong: 1.9, stability: 1.5, energetic: 3.5, bright: 2}
frightened: {terror: 4.8, strong: 2, energetic: 3.7, stability: 1.4, bright: 1.9}
frightening: {terror: 4.8, strong: 4.1, bright: 1.6, energetic: 3.7}
fright: {terror: 4.7, energetic: 4.1, stability: 1.4, bright: 2}
terrified: {terror: 4.8, energetic: 4, stability: 1.2, bright: 1.5, warm: 1.8}
terrifying: {terror: 4.8, strong: 4.6, bright: 1.3, energetic: 3.9}
petrified: {terror: 4.8, soft: 1.6, energetic: 1.8, warm: 1.7}
horror: {terror: 4.8, bright: 1.2, eerie: 4.3, strong: 4.2}
horrified: {terror: 4.8, bright: 1.5, stability: 1.3, strong: 3.6}
horrifying: {terror: 4.8, strong: 4.5, bright: 1.3, eerie: 4.1}
horrible: {terror: 4.1, bright: 1.6, strong: 3.9, refreshing: 1.4}
horrific: {terror: 4.8, strong: 4.6, bright: 1.2, soft: 1.6}
terrible: {terror: 3.9, bright: 1.7, strong: 3.9, sadness: 3.5}
awful: {bright: 1.8, terror: 3.6, sadness: 3.5, strong: 3.6, refreshing: 1.6}
dread: {terror: 4.7, bright: 1.3, light: 1.7, energetic: 2.2, eerie: 3.9}
dreadful: {terror: 4.3, bright: 1.5, light: 1.9, strong: 3.9}
panic: {terror: 4.7, energetic: 4.8, stability: 1.2, strong: 3.9}
panicked: {terror: 4.7, energetic: 4.8, stability: 1.2, complex: 3.7}
panicky: {terror: 4.4, energetic: 4.6, stability: 1.2, strong: 2.4}
alarmed: {terror: 4.2, energetic: 4.2, stability: 1.5, strong: 3.4}
alarming: {terror: 4.2, energetic: 4.3, strong: 4.1, soft: 1.8}
startled: {terror: 3.9, energetic: 4.3, stability: 1.6, soft: 2.2}
shocked: {terror: 3.9, energetic: 4, strong: 3.9, stability: 1.5}
shocking: {strong: 4.5, terror: 3.9, energetic: 4.2, soft: 1.7}
anxious: {terror: 4.1, stability: 1.4, energetic: 3.5, strong: 2.2, bright: 2.2}
anxiety: {terror: 4.2, stability: 1.3, bright: 2, energetic: 3.5, vague: 3.6}
nervous: {terror: 3.9, stability: 1.5, energetic: 3.7, strong: 2.1}
worried: {terror: 3.9, stability: 1.7, bright: 2.2, strong: 2.2, sadness: 3.5}
worry: {terror: 3.9, stability: 1.8, bright: 2.2, sadness: 3.4, vague: 3.5}
uneasy: {terror: 3.8, stability: 1.6, vague: 3.7, bright: 2.2, eerie: 3.7}
apprehensive: {terror: 3.9, stability: 1.9, strong: 2.2, bright: 2.3}
insecure: {stability: 1.5, terror: 3.7, strong: 1.7}
tense: {terror: 3.8, soft: 1.6, strong: 3.7, stability: 1.8, energetic: 3.5}
tension: {terror: 3.8, soft: 1.6, strong: 3.8, stability: 1.9}
stressed: {stability: 1.5, terror: 3.6, energetic: 3.8, soft: 2, anger: 3.5}
jittery: {stability: 1.3, energetic: 4.2, terror: 3.7, light: 3.8}
restless: {stability: 1.4, energetic: 4.1, terror: 3.3}
paranoid: {terror: 4.3, stability: 1.2, eerie: 3.8, energetic: 3.7, bright: 1.9}
suspenseful: {terror: 4, stability: 1.9, bright: 1.9, eerie: 3.7, strong: 3.5}
threatening: {terror: 4.4, strong: 4.3, bright: 1.6, anger: 3.8, soft: 1.7}
menacing: {terror: 4.4, strong: 4.3, bright: 1.4, light: 1.8, anger: 3.7}
intimidating: {terror: 4.2, strong: 4.5, light: 1.7, soft: 1.7}
dangerous: {terror: 4.3, strong: 4.3, soft: 1.6, stability: 1.6}
fearsome: {terror: 4.6, strong: 4.7, soft: 1.6, bright: 1.8}
chilling: {terror: 4.5, warm: 1.2, eerie: 4.3, bright: 1.8}
hair-raising: {terror: 4.7, energetic: 4, eerie: 4.1, warm: 1.9}
bloodcurdling: {terror: 4.8, strong: 4.5, warm: 1.5, soft: 1.3, also: [blood-curdling]}
nightmarish: {terror: 4.8, eerie: 4.5, bright: 1.2, complex: 3.8}
gruesome: {terror: 4.5, bright: 1.4, eerie: 4, strong: 4.1}
grim: {bright: 1.5, terror: 3.7, sadness: 3.7, soft: 1.8, light: 1.9}
desperate: {stability: 1.3, energetic: 4.1, terror: 3.9, sadness: 3.9, strong: 3.7}
helpless: {strong: 1.2, terror: 3.8, sadness: 4, energetic: 1.9}
nerve-racking: {terror: 4, stability: 1.6, energetic: 3.8, also: [nail-biting]}
spine-chilling: {terror: 4.4, eerie: 4.4, warm: 1.4, also: [spine-tingling]}
hellish: {terror: 4.4, strong: 4.5, bright: 1.6, warm: 4.1, also: [infernal]}
apocalyptic: {terror: 4.3, strong: 4.5, bright: 1.4, light: 1.4, also: [doomy, doom]}
gory: {terror: 4.4, refreshing: 1.2, bright: 1.7, strong: 4.1, also: [grisly]}
claustrophobic: {terror: 3.9, light: 1.5, bright: 1.7, strong: 3.9, also: [oppressive]}
stressful: {stability: 1.7, terror: 3.7, energetic: 3.9, anger: 3.5}
unnerving: {eerie: 4.3, terror: 3.9, stability: 1.8, bright: 2.1, also: [disquieting]}

# Anger
angry: {anger: 4.8, strong: 4.5, energetic: 4.4, soft: 1.5, warm: 3.8}
mad: {anger: 4.7, energetic: 4.3, strong: 4.2, soft: 1.7}
furious: {anger: 4.8, strong: 4.8, energetic: 4.8, soft: 1.2, warm: 4.1}
fury: {anger: 4.8, strong: 4.8, energetic: 4.8, soft: 1.2}
rage: {anger: 4.8, strong: 4.8, energetic: 4.8, soft: 1.2, warm: 4.2}
raging: {anger: 4.8, strong: 4.8, energetic: 4.8, stability: 1.2}
enraged: {anger: 4.8, strong: 4.8, energetic: 4.7, soft: 1.2, stability: 1.3}
livid: {anger: 4.8, strong: 4.5, energetic: 4.3, soft: 1.4}
irate: {anger: 4.8, strong: 4.3, energetic: 4.3, soft: 1.6}
wrath: {anger: 4.8, strong: 4.8, light: 1.6, bright: 1.8, soft: 1.3}
wrathful: {anger: 4.8, strong: 4.8, bright: 1.9, soft: 1.3, energetic: 4.2}
outraged: {anger: 4.8, strong: 4.5, energetic: 4.5, soft: 1.6}
outrage: {anger: 4.8, strong: 4.5, energetic: 4.4, soft: 1.6}
infuriated: {anger: 4.8, energetic: 4.6, strong: 4.5, soft: 1.4}
infuriating: {anger: 4.8, energetic: 4.3, strong: 4.2, soft: 1.6}
incensed: {anger: 4.8, strong: 4.3, energetic: 4.2, warm: 4}
fuming: {anger: 4.7, warm: 4.2, strong: 4, energetic: 3.9}
seething: {anger: 4.7, strong: 4.1, warm: 4, energetic: 3.5, bright: 2}
indignant: {anger: 4.4, strong: 3.9, energetic: 3.8, soft: 1.9}
annoyed: {anger: 4.1, soft: 2.2, energetic: 3.4, stability: 2.2}
annoying: {anger: 4, soft: 2.1, energetic: 3.7, stability: 2.2}
annoyance: {anger: 4, soft: 2.2, energetic: 3.4, bright: 2.6}
irritated: {anger: 4.2, soft: 1.9, energetic: 3.7, stability: 1.9}
irritating: {anger: 4.1, soft: 1.7, energetic: 3.7, stability: 2}
irritation: {anger: 4.2, soft: 1.9, energetic: 3.6, stability: 2}
irritable: {anger: 4.1, soft: 1.9, stability: 1.7, energetic: 3.6}
frustrated: {anger: 4.2, stability: 1.9, energetic: 3.5, soft: 2.2, sadness: 3.4}
frustration: {anger: 4.2, stability: 1.9, energetic: 3.5, soft: 2.1, bright: 2.3}
exasperated: {anger: 4.3, energetic: 3.7, stability: 1.9, soft: 2.3}
aggravated: {anger: 4.3, energetic: 3.8, strong: 3.7, soft: 1.9}
agitated: {stability: 1.3, energetic: 4.3, anger: 3.8, soft: 2.1}
grumpy: {anger: 3.9, bright: 2.2, soft: 2.2, energetic: 2.4, light: 2.3}
cranky: {anger: 4, soft: 2.1, energetic: 3.3, stability: 2.1}
grouchy: {anger: 4, bright: 2.2, soft: 2.1, energetic: 2.6}
sullen: {anger: 3.7, bright: 1.8, energetic: 1.7, light: 2.1, sadness: 3.6}
sulky: {anger: 3.7, bright: 2.1, energetic: 1.9, sadness: 3.5}
resentful: {anger: 4.3, bright: 1.9, soft: 2, warm: 2.3}
resentment: {anger: 4.3, bright: 1.8, light: 2, soft: 2}
offended: {anger: 4.1, soft: 2.2, warm: 2.4, strong: 3.3}
hostile: {anger: 4.5, soft: 1.3, strong: 4.2, warm: 1.8}
hostility: {anger: 4.5, soft: 1.3, strong: 4.1, warm: 1.9}
aggressive: {anger: 4.4, strong: 4.6, energetic: 4.6, soft: 1.3}
hateful: {anger: 4.7, bright: 1.5, soft: 1.4, strong: 4.1, warm: 1.9}
hatred: {anger: 4.8, bright: 1.3, strong: 4.4, soft: 1.4}
spiteful: {anger: 4.3, soft: 1.5, warm: 1.8, bright: 2}
vengeful: {anger: 4.6, strong: 4.3, bright: 1.6, soft: 1.5}
vicious: {anger: 4.5, strong: 4.5, soft: 1.2, energetic: 4.2, terror: 3.8}
jealous: {anger: 3.9, bright: 2.1, stability: 1.9, sadness: 3.5}
disgusted: {anger: 4, refreshing: 1.2, bright: 2, strong: 3.5}
impatient: {anger: 3.7, energetic: 4.1, stability: 1.7}
defiant: {anger: 3.8, strong: 4.3, energetic: 3.9, soft: 1.7}

# Relief and calm
calm: {stability: 4.8, energetic: 1.4, soft: 4, strong: 2.3}
peaceful: {stability: 4.8, energetic: 1.5, soft: 4.3, warm: 3.7, bright: 3.7, strong: 2.1}
relaxed: {stability: 4.6, energetic: 1.6, soft: 4.3, strong: 2.2, warm: 3.6}
relief: {stability: 4.7, soft: 4, light: 4, energetic: 1.9, delight: 3.7, warm: 3.7}
relieved: {stability: 4.7, light: 4.1, soft: 4, energetic: 1.9, delight: 3.7}
reassured: {stability: 4.7, warm: 4, soft: 4, energetic: 2}
reassuring: {stability: 4.8, warm: 4.2, soft: 4.1, energetic: 2}
comfort: {stability: 4.7, soft: 4.5, warm: 4.3, energetic: 1.8}
comforting: {stability: 4.7, warm: 4.4, soft: 4.5, energetic: 1.8, strong: 2.3}
comfortable: {stability: 4.6, soft: 4.4, warm: 4, energetic: 1.9}
comfy: {stability: 4.5, soft: 4.7, warm: 4.2, energetic: 1.8}
cosy: {warm: 4.6, stability: 4.5, soft: 4.6, energetic: 1.8, also: [cozy]}
snug: {warm: 4.4, stability: 4.5, soft: 4.2, energetic: 1.9}
soothing: {stability: 4.8, soft: 4.6, energetic: 1.5, strong: 1.9, warm: 3.7}
soothed: {stability: 4.7, soft: 4.4, energetic: 1.5, warm: 3.7}
calming: {stability: 4.8, energetic: 1.5, soft: 4.3, strong: 2.1}
relaxing: {stability: 4.7, energetic: 1.5, soft: 4.4, warm: 3.7, strong: 2.1}
relaxation: {stability: 4.7, energetic: 1.4, soft: 4.4, strong: 2.1}
restful: {stability: 4.7, energetic: 1.2, soft: 4.3, strong: 2}
peace: {stability: 4.8, energetic: 1.5, soft: 4.2, bright: 3.8}
serene: {stability: 4.8, energetic: 1.3, bright: 3.9, soft: 4.1, refreshing: 3.8}
serenity: {stability: 4.8, energetic: 1.3, bright: 3.8, soft: 4.1}
tranquil: {stability: 4.8, energetic: 1.2, soft: 4, strong: 2, refreshing: 3.7}
tranquillity: {stability: 4.8, energetic: 1.2, soft: 4, strong: 2, also: [tranquility]}
placid: {stability: 4.7, energetic: 1.3, soft: 3.9, strong: 2.1}
safe: {stability: 4.7, warm: 3.9, soft: 3.7, energetic: 2.1}
secure: {stability: 4.8, strong: 3.6, energetic: 2.1, warm: 3.5}
stable: {stability: 4.8, energetic: 2, complex: 2, strong: 3.5}
steady: {stability: 4.8, energetic: 2.3, complex: 1.9, strong: 3.5}
settled: {stability: 4.6, energetic: 1.7, light: 2.5}
grounded: {stability: 4.6, light: 2, energetic: 2, strong: 3.5}
composed: {stability: 4.6, energetic: 1.9, vague: 2.2, warm: 2.7}
contented: {stability: 4.4, delight: 3.9, warm: 4, energetic: 1.9, soft: 4}
contentment: {stability: 4.5, delight: 3.9, warm: 4, energetic: 1.8}
satisfied: {stability: 4.2, delight: 4, warm: 3.8, energetic: 2.3}
at-ease: {stability: 4.7, energetic: 1.7, soft: 4.2, light: 3.7}
easygoing: {stability: 4.3, soft: 4.2, energetic: 2.1, light: 3.8, delight: 3.6, also: [easy-going]}
laid-back: {stability: 4.4, energetic: 1.6, soft: 4.2, light: 3.6}
chill: {stability: 4.4, energetic: 1.6, soft: 3.9, warm: 2.7}
untroubled: {stability: 4.6, light: 3.9, energetic: 1.8, bright: 3.7}
meditative: {stability: 4.7, energetic: 1.2, complex: 1.9, soft: 3.8}
healing: {stability: 4.5, soft: 4.4, warm: 3.9, refreshing: 3.9, energetic: 1.8}
refreshed: {refreshing: 4.8, stability: 3.9, bright: 4.1, light: 4.1, energetic: 3.5}
zen: {stability: 4.6, energetic: 1.4, complex: 1.7, refreshing: 3.8}
chilled-out: {stability: 4.3, energetic: 1.7, soft: 4.1}
homely: {warm: 4.4, soft: 4.1, stability: 4.3, also: [homey, homy]}
idyllic: {stability: 4.4, bright: 4, warm: 3.9, energetic: 2, refreshing: 3.9, also: [pastoral]}
lulling: {soft: 4.5, energetic: 1.4, stability: 4.4, strong: 1.7, also: [lullaby-like]}

# The uncanny
creepy: {eerie: 4.8, terror: 4, bright: 1.6, warm: 2, energetic: 2.3}
spooky: {eerie: 4.7, terror: 3.9, bright: 1.7, vague: 3.9, warm: 2.1}
mysterious: {eerie: 3.9, vague: 4.3, bright: 2.1, complex: 3.7, energetic: 2.3}
uncanny: {eerie: 4.8, vague: 3.8, warm: 2.1, stability: 2}
ghostly: {eerie: 4.7, vague: 4.5, light: 4.2, warm: 1.6, strong: 2}
spectral: {eerie: 4.4, vague: 4.4, light: 4.3, warm: 1.7}
haunted: {eerie: 4.7, terror: 4.2, bright: 1.5, warm: 1.8}
haunting: {eerie: 4.2, sadness: 3.8, vague: 3.9, bright: 2.1, energetic: 1.9}
ominous: {eerie: 4.4, terror: 4.2, bright: 1.4, light: 1.7, energetic: 2.2}
sinister: {eerie: 4.5, terror: 4.2, bright: 1.2, warm: 1.8, strong: 3.8}
foreboding: {eerie: 4.3, terror: 4.2, bright: 1.5, light: 1.8, vague: 3.6}
macabre: {eerie: 4.7, terror: 4.1, bright: 1.2, warm: 1.8}
ghastly: {terror: 4.4, eerie: 4.4, warm: 1.7, bright: 2}
unsettling: {eerie: 4.3, stability: 1.5, terror: 3.8, vague: 3.6, bright: 2.2}
disturbing: {eerie: 4.3, terror: 4, stability: 1.5, bright: 1.8}
weird: {eerie: 4.1, complex: 3.7, stability: 2.1, vague: 3.5}
strange: {eerie: 3.9, vague: 3.7, complex: 3.5, stability: 2.3}
odd: {eerie: 3.6, stability: 2.3, complex: 3.5, vague: 3.7}
bizarre: {eerie: 4.2, complex: 4.2, stability: 1.8, energetic: 3.6}
surreal: {eerie: 4, vague: 4.1, complex: 3.9, stability: 2.2}
otherworldly: {eerie: 4.1, vague: 4.1, light: 3.9, warm: 2.2}
alien: {eerie: 4.1, warm: 1.9, complex: 3.7, stability: 2.3}
mystical: {vague: 4.1, eerie: 3.5, complex: 3.7, energetic: 2.1, light: 3.7}
hypnotic: {vague: 3.9, energetic: 2.1, eerie: 3.5, soft: 3.8}
suspicious: {eerie: 3.8, vague: 3.8, bright: 2.1, stability: 2.1}
demonic: {terror: 4.6, eerie: 4.4, bright: 1.2, strong: 4.5, anger: 3.9}
monstrous: {strong: 4.8, terror: 4.4, light: 1.3, eerie: 4}
occult: {eerie: 4.2, bright: 1.9, complex: 4, vague: 3.7, also: [esoteric]}
eldritch: {eerie: 4.7, terror: 4.3, bright: 1.4, complex: 4.1, also: [lovecraftian]}
witchy: {eerie: 4, bright: 2, complex: 3.7}
supernatural: {eerie: 4.4, vague: 3.9, bright: 2.2, also: [paranormal]}
trippy: {complex: 4.3, vague: 3.9, stability: 1.7, eerie: 3.7}
freaky: {eerie: 4.3, stability: 1.9, terror: 3.7, bright: 2.2}
dreamlike: {vague: 4.3, soft: 4.1, light: 4, eerie: 3.5}
enchanted: {bright: 4, soft: 3.9, delight: 3.8, vague: 3.6, complex: 3.6, also: [enchanting, fairytale]}
spiritual: {stability: 4.1, vague: 3.7, energetic: 1.8, bright: 3.7}
shifty: {eerie: 3.7, bright: 2.2, vague: 3.7, stability: 2.1, also: [dodgy, fishy]}

# Tiredness and dullness
tired: {energetic: 1.3, strong: 1.8, light: 2.2, bright: 2.3}
sleepy: {energetic: 1.2, soft: 4.2, vague: 4, strong: 1.8, stability: 3.9}
drowsy: {energetic: 1.2, vague: 4.2, soft: 4, strong: 1.8}
weary: {energetic: 1.3, strong: 1.8, sadness: 3.7, light: 2}
exhausted: {energetic: 1.2, strong: 1.3, light: 1.9}
lazy: {energetic: 1.3, soft: 3.9, strong: 2, light: 2.5}
lethargic: {energetic: 1.2, strong: 1.7, light: 1.9}
listless: {energetic: 1.2, strong: 1.5, sadness: 3.6, bright: 2.4}
languid: {energetic: 1.3, soft: 4.1, strong: 1.9, warm: 3.5}
lifeless: {energetic: 1.2, strong: 1.5, warm: 1.9, bright: 2.1}
bored: {energetic: 1.5, bright: 2.4, strong: 2.2, complex: 2.1}
boring: {energetic: 1.5, complex: 1.6, bright: 2.4, strong: 2.2}

# Firmness
firm: {soft: 1.7, strong: 4.1, stability: 4.1, vague: 1.9}
stiff: {soft: 1.2, energetic: 2, strong: 3.6}
rigid: {soft: 1.2, strong: 4.1, energetic: 2, vague: 1.6}
tough: {strong: 4.6, soft: 1.3, light: 2}
sturdy: {strong: 4.4, soft: 1.6, light: 1.8, stability: 4.3}
robust: {strong: 4.5, light: 1.9, soft: 2, stability: 4}
durable: {strong: 4.2, soft: 1.8, stability: 4.2}
hardened: {soft: 1.2, strong: 4.2, warm: 2.4}
tight: {soft: 1.8, strong: 3.7, vague: 1.8}
taut: {soft: 1.6, strong: 3.8, energetic: 3.4, vague: 1.8}
loose: {soft: 4, strong: 2, vague: 3.7, energetic: 2.4}
slack: {soft: 3.9, strong: 1.6, energetic: 1.6}
limp: {strong: 1.2, soft: 4.2, energetic: 1.3}
floppy: {soft: 4.5, strong: 1.6, energetic: 2.5}
droopy: {energetic: 1.5, strong: 1.7, soft: 4, sadness: 3.6}
saggy: {soft: 4, strong: 1.7, energetic: 1.6, light: 2.3}
flabby: {soft: 4.4, strong: 1.6, light: 2.1, energetic: 1.7}
flexible: {soft: 4.2, energetic: 3.4, light: 3.6}
supple: {soft: 4.6, energetic: 3.1, light: 3.6, strong: 2.7}
pliable: {soft: 4.4, strong: 2.2, energetic: 2.6}
elastic: {soft: 3.9, energetic: 3.9, strong: 3.2}
stretchy: {soft: 4.2, energetic: 3.5, strong: 2.6}
springy: {energetic: 4.2, soft: 3.9, light: 4}
bouncy: {energetic: 4.5, soft: 4.1, light: 4.1, delight: 4.1}
spongy: {soft: 4.6, light: 3.8, strong: 2}
squishy: {soft: 4.8, strong: 1.9, energetic: 2.7}
squashy: {soft: 4.8, strong: 1.8, light: 2.7}
mushy: {soft: 4.7, strong: 1.6, vague: 3.8, energetic: 2}
doughy: {soft: 4.6, light: 2.3, energetic: 2, warm: 3.5}
chewy: {light: 2.2, soft: 3.5, strong: 3.3}
tender: {soft: 4.7, warm: 4.2, strong: 1.8, energetic: 2.1, stability: 3.9}
delicate: {strong: 1.5, light: 4.5, soft: 4, complex: 3.6}
fragile: {strong: 1.2, light: 4.4, soft: 2.7, stability: 2.1}
brittle: {soft: 1.5, strong: 1.8, light: 4, warm: 2.3}
flimsy: {strong: 1.2, light: 4.6, stability: 2}
frail: {strong: 1.2, light: 4.3, energetic: 1.7}
crisp: {vague: 1.3, soft: 1.9, light: 3.9, refreshing: 4.3, energetic: 3.7}
crispy: {soft: 1.8, light: 4.1, energetic: 3.7, vague: 1.9}
crunchy: {soft: 1.5, energetic: 3.8, strong: 3.6, complex: 3.5}
bendy: {soft: 4.3, strong: 2.1, energetic: 3.2, light: 3.7}
malleable: {soft: 4.4, strong: 2.2, energetic: 2.3}
pliant: {soft: 4.4, strong: 1.9, energetic: 2.2, light: 3.6}
lithe: {soft: 4, light: 4.2, energetic: 3.8, strong: 3}
resilient: {strong: 4, soft: 3.4, stability: 4.1, energetic: 3.6}
unyielding: {soft: 1.2, strong: 4.6, stability: 4.1, energetic: 2.3}
inflexible: {soft: 1.3, strong: 3.8, energetic: 1.9}
stiffened: {soft: 1.7, energetic: 1.9, strong: 3.4}
jiggly: {soft: 4.5, energetic: 3.8, strong: 2, stability: 2.1}
squidgy: {soft: 4.7, strong: 1.9, light: 2.8, energetic: 2.5}
rickety: {stability: 1.3, strong: 1.6, soft: 2.3, light: 3.7}
wilted: {strong: 1.4, energetic: 1.4, soft: 3.9, sadness: 3.6}

# Sounds as they go on
buzzing: {energetic: 3.9, soft: 2.2, complex: 3.5, strong: 3.4}
humming: {energetic: 2.4, soft: 3.8, strong: 2.2, stability: 3.9, light: 2.6}
droning: {energetic: 1.7, light: 1.9, complex: 1.7, bright: 2.2}
whirring: {energetic: 3.8, light: 3.6, soft: 2.7}
whizzing: {energetic: 4.6, light: 4.1, soft: 2.5}
rumbling: {light: 1.2, strong: 4.2, bright: 1.8, vague: 3.7}
thundering: {strong: 4.8, light: 1.2, energetic: 4.4}
thudding: {light: 1.4, bright: 2, strong: 3.8, soft: 2.9}
thumping: {light: 1.6, strong: 4.3, energetic: 4}
pounding: {strong: 4.6, light: 1.5, energetic: 4.3, soft: 1.9}
banging: {strong: 4.5, soft: 1.5, energetic: 4.4}
hammering: {soft: 1.2, strong: 4.4, energetic: 4.3}
crashing: {strong: 4.7, soft: 1.3, energetic: 4.5, complex: 4}
smashing: {strong: 4.6, soft: 1.2, energetic: 4.6}
clanging: {soft: 1.2, strong: 4.4, energetic: 4.1, bright: 3.7, warm: 2}
clanking: {soft: 1.2, light: 2, strong: 3.8, warm: 2}
clashing: {soft: 1.3, strong: 4.3, energetic: 4.3, stability: 1.5}
clattering: {soft: 1.5, energetic: 4.2, complex: 4.1, strong: 3.5}
rattling: {soft: 1.8, energetic: 4, complex: 3.8, stability: 1.9}
clinking: {soft: 1.6, light: 4.3, bright: 4.1, strong: 2.3}
clicking: {soft: 1.7, light: 4.1, vague: 1.5, strong: 2.3}
ticking: {vague: 1.6, light: 4.1, soft: 1.9, complex: 1.8, strong: 2.1}
tapping: {light: 4, strong: 2.2, soft: 2.3, energetic: 3.4}
knocking: {soft: 1.7, strong: 3.5, light: 2.4, vague: 1.9}
pattering: {light: 4.3, strong: 1.9, energetic: 3.5, soft: 3.5}
crackling: {soft: 2, complex: 3.9, energetic: 3.7, warm: 3.7, light: 3.7}
crunching: {soft: 1.5, strong: 3.7, complex: 3.6, energetic: 3.6}
snapping: {soft: 1.5, energetic: 4, vague: 1.5, strong: 3.6}
popping: {energetic: 4.2, light: 4.2, vague: 1.9, delight: 3.8}
sizzling: {warm: 4.6, energetic: 4, complex: 3.6, light: 3.6}
fizzing: {energetic: 4.1, light: 4.4, refreshing: 4.2, complex: 3.5}
hissing: {soft: 2.2, light: 3.8, vague: 3.6, anger: 3.4, warm: 2.5}
rustling: {light: 4.3, strong: 1.9, complex: 3.6, soft: 3.4, vague: 3.6}
swishing: {light: 4.2, energetic: 3.7, soft: 3.7, vague: 3.5}
whooshing: {energetic: 4.2, light: 3.9, vague: 3.7, soft: 3.5}
creaking: {soft: 1.9, eerie: 3.8, energetic: 2.4, strong: 2.6}
creaky: {soft: 2, eerie: 3.7, strong: 2.3, stability: 2.2}
squeaking: {light: 4.6, soft: 2.2, energetic: 3.8, strong: 2.3}
squealing: {light: 4.3, energetic: 4.4, strong: 3.9, soft: 1.7}
screeching: {soft: 1.2, strong: 4.5, energetic: 4.4, light: 3.9, terror: 3.7}
shrieking: {strong: 4.6, energetic: 4.6, soft: 1.2, terror: 4.3, light: 3.9}
screaming: {strong: 4.8, energetic: 4.7, terror: 4.2, soft: 1.4}
shouting: {strong: 4.6, energetic: 4.5, anger: 3.9, soft: 1.8}
yelling: {strong: 4.6, energetic: 4.6, anger: 4.2, soft: 1.7}
bellowing: {strong: 4.7, light: 1.5, anger: 3.9, energetic: 4.1}
howling: {strong: 4.2, energetic: 3.9, eerie: 3.9, warm: 2, sadness: 3.5}
wailing: {sadness: 4.5, strong: 3.9, energetic: 3.8, light: 3.6}
moaning: {sadness: 3.8, energetic: 2.1, light: 2.3, eerie: 3.6, bright: 2.1}
groaning: {light: 1.9, bright: 2, sadness: 3.6, energetic: 2.1}
growling: {anger: 4.3, light: 1.6, strong: 4.1, soft: 1.8, bright: 1.9}
snarling: {anger: 4.6, soft: 1.3, strong: 4.2, energetic: 4}
grunting: {light: 1.9, soft: 2.2, strong: 3.5, bright: 2.4}
barking: {strong: 4, energetic: 4.2, soft: 1.8, anger: 3.7}
purring: {soft: 4.5, warm: 4.2, stability: 4.4, energetic: 1.9, strong: 2}
cooing: {soft: 4.6, warm: 4, strong: 1.8, stability: 4.1}
chirping: {light: 4.6, bright: 4.3, energetic: 3.9, delight: 4, refreshing: 3.9}
twittering: {light: 4.7, energetic: 4, bright: 4.1, complex: 3.7}
warbling: {light: 4.1, soft: 3.8, complex: 3.6, stability: 2.5}
trilling: {light: 4.4, energetic: 3.9, bright: 4.1, complex: 3.5}
squawking: {soft: 1.5, energetic: 4.2, strong: 3.8, light: 3.6}
croaking: {soft: 2.1, light: 2.2, bright: 2.3}
whistling: {light: 4.4, bright: 4, energetic: 3.5, vague: 2.2}
whispering: {strong: 1.3, soft: 4.2, vague: 4.1, light: 4.3, energetic: 1.8}
murmuring: {strong: 1.7, vague: 4.3, soft: 4.2, energetic: 1.9, stability: 3.9}
mumbling: {vague: 4.6, strong: 1.8, energetic: 1.9, bright: 2.4}
muttering: {vague: 4.1, strong: 2, bright: 2.2, anger: 3.5}
babbling: {energetic: 3.7, light: 4, complex: 3.7, vague: 3.6, refreshing: 3.7}
chattering: {energetic: 4.2, complex: 3.9, light: 3.9}
giggling: {delight: 4.6, light: 4.3, energetic: 4, bright: 4.2}
laughing: {delight: 4.8, energetic: 4.3, bright: 4.4, warm: 3.9}
sighing: {energetic: 1.6, strong: 1.8, sadness: 3.8, soft: 3.8}
gasping: {energetic: 3.8, terror: 3.7, stability: 1.8, strong: 2.6}
panting: {energetic: 4.1, warm: 3.7, stability: 2.1}
snoring: {light: 2, energetic: 1.7, soft: 3.1}
whining: {light: 3.9, strong: 2.3, sadness: 3.5, anger: 3.4, soft: 2.3}
whimpering: {strong: 1.3, sadness: 4.3, terror: 3.7, light: 3.9}
ringing: {bright: 4.1, vague: 1.9, light: 3.8, soft: 2.1, strong: 3.6}
chiming: {bright: 4.3, light: 4.2, refreshing: 4, vague: 2}
tinkling: {light: 4.8, bright: 4.4, strong: 1.8, refreshing: 4.1}
jingling: {bright: 4.4, light: 4.3, energetic: 4, delight: 4.2}
tolling: {light: 1.7, energetic: 1.8, sadness: 3.8, strong: 3.8, bright: 2.1}
beeping: {light: 4, vague: 1.5, complex: 1.6, warm: 2.3, bright: 3.8}
honking: {strong: 4.1, energetic: 3.9, soft: 2}
echoing: {vague: 4.1, eerie: 3.4, light: 3.3, energetic: 2.5}
bubbling: {energetic: 3.8, light: 4.1, soft: 3.9, delight: 3.7}
gurgling: {soft: 3.8, complex: 3.6, energetic: 3.3, light: 2.6}
splashing: {energetic: 4.2, refreshing: 4.2, warm: 2.2, complex: 3.7}
dripping: {warm: 2.2, light: 3.8, energetic: 2.3, strong: 2}
trickling: {light: 4.3, strong: 1.7, refreshing: 4.1, soft: 3.8, energetic: 2.4}
squelching: {soft: 4.2, light: 2.2, refreshing: 1.5}
scraping: {soft: 1.3, strong: 3.6, complex: 3.5}
scratching: {soft: 1.6, energetic: 3.6, light: 3.5, complex: 3.5}
grinding: {soft: 1.2, strong: 4.2, light: 1.8, complex: 3.7}
sputtering: {stability: 1.7, energetic: 3.6, complex: 3.7, strong: 2.3}
stuttering: {stability: 1.7, energetic: 3.5, complex: 3.7, soft: 2.3}
blasting: {strong: 4.8, energetic: 4.7, soft: 1.5}
clapping: {energetic: 4.1, soft: 2.1, delight: 3.9, vague: 1.9}
clacking: {soft: 1.4, vague: 1.6, energetic: 3.7, light: 3.5}
jangling: {soft: 1.6, complex: 4, energetic: 4, bright: 3.8, stability: 2.1}
pinging: {light: 4.4, bright: 4.2, vague: 1.5, soft: 2.1}
bleeping: {light: 4.1, vague: 1.6, energetic: 3.5, warm: 2.2}
pealing: {bright: 4.3, strong: 4, energetic: 3.8, delight: 3.8}
drumming: {energetic: 4.1, strong: 3.8, light: 2.2}
stomping: {light: 1.4, strong: 4.4, energetic: 3.9, anger: 3.5}
slamming: {strong: 4.7, soft: 1.2, energetic: 4.3, anger: 3.8}
cracking: {soft: 1.3, strong: 3.9, energetic: 3.8, vague: 1.7}
ripping: {soft: 1.4, strong: 4, energetic: 4.1}
sloshing: {soft: 3.9, light: 2.4, energetic: 3.4, warm: 2.3}
lapping: {soft: 4.2, energetic: 2, stability: 4.2, strong: 2}
gushing: {energetic: 4.4, strong: 4, warm: 2.4, refreshing: 3.7}
hooting: {soft: 3.7, light: 2.8, eerie: 3.5, energetic: 3.1, bright: 2.3}
yelping: {energetic: 4.2, light: 3.9, soft: 2, terror: 3.5}
bleating: {light: 3.7, strong: 2.2, stability: 2.4}
cackling: {energetic: 4.1, soft: 1.7, eerie: 3.9, delight: 3.5}
chuckling: {delight: 4.3, warm: 3.9, energetic: 3.4, soft: 3.7}
cheering: {delight: 4.7, energetic: 4.6, strong: 4.2, bright: 4.3}
crooning: {soft: 4.5, warm: 4.2, energetic: 1.9}
grumbling: {anger: 3.7, light: 2, bright: 2.2, energetic: 2.5}
wheezing: {strong: 1.7, soft: 2.4, vague: 3.6, stability: 2.2}

# Sound design
punchy: {strong: 4.4, energetic: 4.3, vague: 1.6, soft: 2}
boomy: {light: 1.3, strong: 4.1, vague: 3.8, bright: 2.1}
bassy: {light: 1.2, strong: 4, bright: 2, warm: 3.5}
bass-heavy: {light: 1.2, strong: 4.3, bright: 1.9}
trebly: {light: 4.5, bright: 4.3, soft: 2.1}
tinny: {light: 4.6, soft: 1.8, strong: 2, warm: 2}
twangy: {soft: 2.3, bright: 3.9, energetic: 3.8, light: 3.7}
jangly: {bright: 4.1, soft: 2, complex: 3.8, energetic: 3.9}
buzzy: {soft: 2.1, energetic: 3.8, complex: 3.5, bright: 3.5}
crackly: {complex: 3.8, soft: 2.1, light: 3.6, vague: 3.4}
hissy: {light: 3.9, vague: 3.7, soft: 2.3, bright: 3.6}
sibilant: {light: 4.2, soft: 1.9, bright: 4}
clicky: {soft: 1.6, vague: 1.4, light: 4.1, energetic: 3.5}
clunky: {light: 1.8, soft: 1.8, energetic: 2.4, stability: 2.4}
snappy: {energetic: 4.3, vague: 1.5, light: 3.9, soft: 2}
plucky: {energetic: 4.1, light: 3.8, bright: 3.9, strong: 3.5}
splashy: {energetic: 4.2, bright: 4.1, complex: 3.8, vague: 3.4}
beefy: {strong: 4.5, light: 1.4, warm: 3.6}
meaty: {light: 1.7, strong: 4.2, warm: 3.7}
distorted: {soft: 1.5, strong: 4.2, complex: 4, stability: 1.8}
overdriven: {strong: 4.5, soft: 1.6, energetic: 4.2, warm: 3.7}
clipped: {soft: 1.6, vague: 1.9, strong: 3.5}
compressed: {strong: 3.8, light: 2.2, soft: 2.5}
glitchy: {stability: 1.3, complex: 4.3, energetic: 3.9, soft: 1.7, warm: 2.1}
lo-fi: {vague: 3.9, warm: 3.9, energetic: 2, bright: 2.5, soft: 3.7, also: [lofi]}
hi-fi: {vague: 1.3, bright: 3.9, complex: 3.3, also: [hifi]}
8-bit: {soft: 1.8, complex: 2, energetic: 3.9, bright: 3.9, delight: 3.8, also: [eight-bit]}
bitcrushed: {soft: 1.5, complex: 3.5, energetic: 3.6, warm: 2.2}
detuned: {stability: 2, vague: 3.8, eerie: 3.6}
ambient: {energetic: 1.5, vague: 4.2, soft: 4.1, stability: 4.1, strong: 2}
atmospheric: {vague: 4.1, energetic: 2, soft: 3.7, complex: 3.4}
spacey: {vague: 4.2, light: 4, eerie: 3.5, warm: 2.3, also: [spacy]}
cinematic: {strong: 4.2, complex: 3.8, light: 2.1, energetic: 3.5}
orchestral: {complex: 4.2, strong: 4, warm: 3.6}
acoustic: {warm: 4.1, soft: 3.8, energetic: 2.5, stability: 3.7}
electronic: {warm: 2, soft: 2.3, energetic: 3.7, vague: 2.1}
electric: {energetic: 4.6, bright: 4.2, strong: 4.1, soft: 1.9}
synthetic: {warm: 1.9, soft: 2.5, vague: 2.2}
digital: {warm: 1.8, soft: 1.9, vague: 1.5}
analogue: {warm: 4.1, soft: 3.8, vague: 3.4, also: [analog]}
mechanical: {soft: 1.5, warm: 1.8, complex: 3.6, energetic: 3.3}
robotic: {warm: 1.6, soft: 1.6, vague: 1.9, energetic: 2.7}
industrial: {soft: 1.3, light: 1.7, strong: 4.2, warm: 2, bright: 2.1}
funky: {energetic: 4.3, delight: 4.2, complex: 3.7, warm: 3.7}
groovy: {energetic: 4.1, delight: 4.2, warm: 3.8, soft: 3.5}
jazzy: {energetic: 3.9, complex: 3.9, delight: 3.9, warm: 3.6}
bluesy: {sadness: 3.8, warm: 3.6, bright: 2.3, energetic: 2.3}
catchy: {delight: 4.1, energetic: 4, bright: 4, complex: 2.3}
zappy: {energetic: 4.5, bright: 4.1, soft: 1.7, light: 3.8}
smashy: {strong: 4.5, energetic: 4.4, soft: 1.4, complex: 3.8, also: [crashy]}
rattly: {complex: 3.9, soft: 1.9, energetic: 3.8, stability: 1.9}
jingly: {bright: 4.4, light: 4.1, energetic: 3.8, delight: 3.8}
tinkly: {bright: 4.5, light: 4.6, strong: 1.9, refreshing: 3.9}
chimey: {bright: 4.4, refreshing: 4, light: 3.9, vague: 2.2, also: [bell-like]}
clacky: {soft: 1.6, vague: 1.6, energetic: 3.6, light: 3.5}
clanky: {soft: 1.3, strong: 4, warm: 2, light: 2.3, also: [clangy]}
clinky: {soft: 1.7, bright: 4.1, light: 4.1}
clattery: {soft: 1.7, complex: 4, energetic: 4}
thumpy: {light: 1.7, strong: 4.1, bright: 2.1}
thuddy: {light: 1.6, bright: 1.9, strong: 3.7, vague: 3.5}
whooshy: {energetic: 4.1, light: 4, vague: 3.7, soft: 3.6, also: [swooshy, swishy]}
bleepy: {light: 4.1, bright: 4, energetic: 3.8, complex: 2.2, warm: 2.3, also: [beepy, blippy]}
bloopy: {soft: 4, light: 3.9, delight: 3.7, complex: 2.2}
boingy: {energetic: 4.3, soft: 3.9, delight: 4.1, light: 3.9}
plinky: {light: 4.4, bright: 4.1, strong: 2, also: [plinking]}
plonky: {light: 2.6, soft: 3.3, delight: 3.5, complex: 2.2, also: [plunky]}
zingy: {energetic: 4.5, bright: 4.2, light: 4.1, refreshing: 3.9, also: [zippy]}
wubby: {light: 1.9, strong: 4.1, stability: 2, energetic: 3.9}
warbly: {stability: 1.8, soft: 3.6, vague: 3.6}
gurgly: {soft: 3.9, complex: 3.7, vague: 3.5, also: [burbly, burbling]}
rustly: {light: 4, complex: 3.7, strong: 2.2, vague: 3.6}
scrapey: {soft: 1.6, complex: 3.6, refreshing: 2, anger: 3.5}
ticky: {light: 4.1, soft: 1.9, strong: 2.1, vague: 1.7}
pingy: {bright: 4.3, light: 4.1, vague: 1.7}
sizzly: {warm: 4.2, bright: 3.8, complex: 3.7, energetic: 3.8}
staticky: {complex: 3.9, vague: 3.9, soft: 2.1, warm: 2.3}
droney: {vague: 3.8, energetic: 1.7, bright: 2.1, stability: 3.8}
honky: {strong: 3.7, soft: 2.3, delight: 3.5, energetic: 3.6}
fluttery: {light: 4.4, energetic: 3.7, soft: 3.8, stability: 2.2}
whistly: {bright: 4.1, light: 4.1, soft: 2.6}
stabby: {soft: 1.3, strong: 4.2, energetic: 4.1, vague: 1.5}
choral: {soft: 3.9, stability: 4, bright: 3.7, strong: 3.5}
synthy: {warm: 2.1, bright: 3.7, complex: 3.3}
arcadey: {energetic: 4.2, bright: 4, delight: 3.9, complex: 2.3, also: [arcade, old-school]}
impactful: {strong: 4.6, energetic: 4.2, vague: 1.7, light: 2, also: [hard-hitting]}
oomph: {strong: 4.4, energetic: 4.1, light: 2, also: [oomphy]}
bombastic: {strong: 4.7, energetic: 4.5, complex: 3.9}
anthemic: {strong: 4.3, delight: 4.1, energetic: 4.2, bright: 4}
satisfying: {delight: 4.1, vague: 1.9, stability: 3.9, strong: 3.5}
rewarding: {delight: 4.4, bright: 4.3, energetic: 3.8}
underwhelming: {strong: 1.7, energetic: 1.9, sadness: 3.5}

# Graphic style
minimalist: {complex: 1.2, light: 3.9, energetic: 2, vague: 1.9, also: [minimalistic]}
retro: {warm: 3.8, energetic: 2.9, bright: 3.2, complex: 2.5}
futuristic: {warm: 1.9, bright: 3.8, vague: 1.9, energetic: 3.7}
sci-fi: {warm: 1.9, complex: 3.7, eerie: 3.4, energetic: 3.5}
pixelated: {soft: 1.5, complex: 3.1, vague: 3.4, also: [pixellated]}
sketchy: {vague: 3.8, light: 4.1, complex: 3.5, strong: 2.2}
hand-drawn: {warm: 4, soft: 3.9, light: 3.8, vague: 3.4}
cartoony: {delight: 4.2, soft: 3.9, energetic: 4.1, bright: 4.1, complex: 2.2, also: [cartoonish]}
grungy: {bright: 1.9, soft: 1.8, complex: 4, strong: 3.8}
gothic: {bright: 1.4, eerie: 3.9, complex: 4, soft: 1.9, light: 2}
rustic: {warm: 4, soft: 2.5, complex: 2.5, energetic: 2.2}
natural: {soft: 3.9, warm: 3.7, stability: 3.9, refreshing: 3.8}
artificial: {warm: 1.9, soft: 2.2, vague: 2.2}
stylish: {bright: 3.6, vague: 2, complex: 2.4, energetic: 3.3}
chic: {complex: 2.1, energetic: 2.4, light: 3.7, vague: 2.1}
classic: {stability: 4.1, energetic: 2.2, warm: 3.4, complex: 2.6}
formal: {soft: 1.9, energetic: 2, stability: 4, warm: 2.3}
casual: {soft: 3.8, light: 3.9, warm: 3.6, stability: 3.6}
luxurious: {complex: 4, bright: 3.9, soft: 3.9, light: 2.3, warm: 3.6}
glamorous: {bright: 4.4, complex: 3.9, energetic: 3.8, strong: 3.7}
sophisticated: {complex: 3.8, energetic: 2.3, warm: 2.6, vague: 2.2}
edgy: {soft: 1.5, strong: 3.9, energetic: 3.9, stability: 2.1}
expensive: {complex: 3.6, stability: 4.1, bright: 3.6, energetic: 2.2, soft: 3.5, strong: 3.5, also: [premium, high-end, upmarket, upscale, posh, deluxe, luxury, pricey]}
lavish: {complex: 4.5, bright: 4.2, strong: 4.1, warm: 3.7, also: [opulent, sumptuous, extravagant]}
classy: {stability: 4.1, energetic: 2.2, soft: 3.6, complex: 2.7, bright: 3.5, also: [tasteful]}
cheap: {strong: 1.9, light: 4.1, complex: 2.2, also: [cheap-looking, cheap-sounding, low-budget]}
medieval: {bright: 2.4, light: 2.2, complex: 3.6, warm: 3.3, soft: 2.3, also: [mediaeval]}
victorian: {complex: 4.3, bright: 2.4, energetic: 2.2, stability: 3.7}
art-deco: {complex: 3.9, vague: 1.7, soft: 2.1, bright: 3.7, also: [deco]}
art-nouveau: {complex: 4.3, soft: 4.1, energetic: 2.5}
mid-century: {complex: 2.4, warm: 3.8, bright: 3.7}
sixties: {bright: 4.1, energetic: 4, warm: 3.8, delight: 3.8, also: [60s]}
seventies: {warm: 4.1, energetic: 3.7, soft: 3.7, delight: 3.7, also: [70s]}
eighties: {bright: 4.1, energetic: 4.2, warm: 2.4, strong: 3.7, also: [80s, synthwave, vaporwave]}
nineties: {energetic: 4, bright: 3.8, complex: 3.6, also: [90s]}
traditional: {stability: 4.2, energetic: 2.2, complex: 3.5, warm: 3.5}
historical: {bright: 2.4, energetic: 2.1, warm: 3.5, stability: 3.7, also: [olden, old-timey]}
prehistoric: {strong: 3.9, complex: 2.1, soft: 2.1, light: 2.2, also: [primitive, primal]}
tribal: {strong: 3.9, energetic: 3.9, warm: 3.8, complex: 3.6, soft: 2.2}
folksy: {warm: 4.1, complex: 3.5, soft: 3.6, stability: 3.7, also: [folk]}
exotic: {complex: 3.9, warm: 3.8, energetic: 3.6, bright: 3.6}
japanese-style: {stability: 4, energetic: 2.1, complex: 3.2, refreshing: 3.6, also: [japanese]}
chinese-style: {complex: 3.9, bright: 3.8, warm: 3.8, also: [chinese]}
egyptian: {complex: 3.6, warm: 3.9, soft: 2.1, stability: 3.8}
celtic: {complex: 4.3, soft: 3.5, stability: 3.7}
nordic: {complex: 2, refreshing: 3.9, warm: 2.5, stability: 3.9, also: [scandinavian, scandi]}
norse: {strong: 4.2, warm: 1.9, soft: 1.9, bright: 2.3}
moroccan: {complex: 4.5, warm: 4, bright: 3.7, also: [moorish, arabian]}
greek: {stability: 4.2, vague: 1.9, complex: 3.3, also: [grecian]}
wild-west: {warm: 3.9, strong: 3.6, soft: 2.2, refreshing: 2.3}
nautical: {refreshing: 4.2, warm: 2.3, bright: 3.8, also: [maritime, coastal]}
cyberpunk: {warm: 1.7, bright: 2.2, complex: 4.3, energetic: 4.1}
steampunk: {complex: 4.5, warm: 3.6, soft: 1.9, light: 2}
techy: {warm: 1.7, vague: 1.7, complex: 3.8, soft: 1.9, also: [high-tech, hi-tech, techie, tech, technological]}
contemporary: {complex: 2.2, vague: 2, warm: 2.5, bright: 3.6}
trendy: {bright: 3.9, energetic: 3.8, refreshing: 3.7, also: [fashionable]}
dated: {bright: 2.4, energetic: 2.1, refreshing: 2.1, also: [outdated]}
tactical: {strong: 4.2, soft: 1.7, warm: 2.2, bright: 2.3}
punk: {strong: 4.3, energetic: 4.5, soft: 1.5, anger: 3.8}
handmade: {warm: 4.2, soft: 3.8, complex: 3.3, vague: 3.3, also: [hand-crafted, homemade, crafty]}
doodly: {light: 4.1, complex: 3.6, energetic: 3.7, vague: 3.5, also: [scribbly]}
painterly: {soft: 3.8, vague: 3.7, complex: 3.7, warm: 3.7, also: [hand-painted]}
watercolour: {soft: 4.3, vague: 4.1, light: 4.2, strong: 1.9, also: [watercolor]}
realistic: {complex: 4, vague: 1.8, stability: 3.6, also: [lifelike, photorealistic]}
stylised: {complex: 2.3, vague: 2, strong: 3.5, also: [stylized]}
cartoon: {delight: 4.1, bright: 4.1, energetic: 4.1, complex: 2.2, soft: 3.7, also: [toony]}
anime: {bright: 4.1, energetic: 4, delight: 3.7, vague: 2, also: [manga-style]}
chibi: {soft: 4.3, delight: 4.2, light: 4.2, complex: 2}
pixel-art: {soft: 1.8, complex: 2.6, vague: 2.1, delight: 3.5, also: [pixel, pixelly]}
low-poly: {soft: 1.6, complex: 2.3, vague: 1.7}
arty: {complex: 3.8, vague: 3.5, energetic: 3.4, also: [artsy, artistic]}
eco: {refreshing: 4.2, soft: 3.7, warm: 3.5, stability: 3.8, also: [eco-friendly]}
springlike: {bright: 4.2, warm: 3.8, refreshing: 4.1, delight: 3.8}
timeless: {stability: 4.3, energetic: 2.2, complex: 2.5}
homespun: {warm: 4.1, soft: 3.6, complex: 3.1}
boho: {warm: 4, complex: 3.9, soft: 3.7, also: [bohemian]}
brutalist: {soft: 1.3, light: 1.5, complex: 2.1, warm: 2}
noir: {bright: 1.4, warm: 2.2, eerie: 3.6, energetic: 2.2}
y2k: {bright: 4.2, energetic: 4.1, warm: 2.4}
cottagecore: {warm: 4.2, soft: 4.1, stability: 4, energetic: 2.1}
heraldic: {complex: 3.8, stability: 4.1, strong: 3.8, vague: 1.9}

# Pain and bodily feeling
painful: {strong: 4.1, soft: 1.5, sadness: 3.7, bright: 2.1}
sore: {soft: 2.4, strong: 3.2, warm: 3.6, sadness: 3.4, energetic: 2.2}
aching: {sadness: 3.9, light: 2.2, energetic: 2, strong: 3.3}
achy: {light: 2.2, energetic: 1.9, strong: 2.7, sadness: 3.5}
throbbing: {strong: 3.9, energetic: 3.7, warm: 3.7, light: 2.2}
stinging: {soft: 1.2, strong: 3.8, energetic: 3.7, light: 3.6}
stabbing: {soft: 1.2, strong: 4.5, energetic: 4, vague: 1.5}
biting: {soft: 1.2, warm: 1.5, strong: 4.1}
raw: {soft: 1.8, strong: 3.9, complex: 2.7, warm: 3.2}
itchy: {soft: 2.3, energetic: 3.5, stability: 2, light: 3.7}
ticklish: {light: 4.4, energetic: 3.8, soft: 3.9, delight: 3.8}
tickly: {light: 4.5, soft: 3.9, energetic: 3.6, strong: 1.9}
tingling: {light: 4.2, energetic: 3.7, strong: 2.3, complex: 3.5}
tingly: {light: 4.3, energetic: 3.8, refreshing: 3.6, strong: 2.2}
numb: {energetic: 1.3, vague: 4.1, warm: 1.8, strong: 1.9}
dizzy: {stability: 1.3, vague: 4.2, energetic: 3.4, light: 3.7}
queasy: {stability: 1.6, vague: 3.7, strong: 2, refreshing: 1.3}
sick: {strong: 1.8, energetic: 1.7, bright: 2.2, refreshing: 1.4}
sickly: {strong: 1.5, energetic: 1.7, refreshing: 1.4, eerie: 3.5}
healthy: {energetic: 4.1, strong: 3.8, bright: 4, refreshing: 4.1}
breathless: {energetic: 4.1, stability: 1.9, strong: 2.5}
suffocating: {light: 1.5, strong: 4, bright: 1.8, terror: 3.8, refreshing: 1.2}
stuffy: {refreshing: 1.2, light: 2.1, warm: 3.7, energetic: 1.9}
excruciating: {strong: 4.8, soft: 1.2, terror: 3.7, sadness: 3.8}
prickling: {soft: 1.6, light: 3.8, energetic: 3.5, strong: 2.7}
bruised: {bright: 2.1, strong: 2.2, sadness: 3.6, soft: 3.3}
agonising: {strong: 4.7, soft: 1.3, sadness: 4.1, terror: 3.7, also: [agonizing]}
nauseous: {refreshing: 1.2, stability: 1.7, strong: 2.2, vague: 3.6}

# Taste and smell
sweet: {soft: 4.4, warm: 3.9, bright: 3.9, delight: 4, strong: 2.3}
sugary: {soft: 4.1, bright: 4.1, light: 3.6, delight: 3.8}
syrupy: {soft: 4.3, light: 2, energetic: 1.9, warm: 3.7}
sour: {soft: 1.9, strong: 3.6, energetic: 3.5, warm: 2.4}
tart: {soft: 2, refreshing: 3.8, energetic: 3.6, bright: 3.7}
tangy: {energetic: 3.9, bright: 3.9, refreshing: 3.9, soft: 2.3}
zesty: {energetic: 4.3, refreshing: 4.4, bright: 4.3}
acidic: {soft: 1.5, strong: 3.9, bright: 3.6}
bitter: {bright: 1.9, soft: 1.9, strong: 3.7, anger: 3.6, sadness: 3.6}
bittersweet: {sadness: 3.9, warm: 3.5, soft: 3.6, energetic: 2.2, delight: 3.2}
salty: {soft: 2.3, strong: 3.6, energetic: 3.2}
savoury: {warm: 3.9, strong: 3.5, light: 2.5, also: [savory]}
spicy: {warm: 4.4, strong: 4.2, energetic: 4.2, soft: 2}
peppery: {warm: 3.9, energetic: 3.9, soft: 2.1, strong: 3.7}
minty: {refreshing: 4.8, warm: 1.7, light: 4.1, bright: 4}
fruity: {bright: 4.1, refreshing: 3.9, delight: 3.8, soft: 3.7}
citrusy: {refreshing: 4.6, bright: 4.4, energetic: 3.8, light: 3.9}
juicy: {soft: 3.9, refreshing: 3.9, bright: 3.8, energetic: 3.5}
creamy: {soft: 4.7, warm: 3.7, light: 2.6, energetic: 2.1}
buttery: {soft: 4.7, warm: 4, light: 2.5, strong: 2.5}
milky: {soft: 4.3, vague: 3.9, bright: 3.9, strong: 2.1}
nutty: {warm: 3.8, soft: 2.6, light: 2.6, energetic: 3.1}
earthy: {warm: 3.9, light: 2.1, bright: 2.4, stability: 3.9}
bland: {strong: 1.7, energetic: 1.7, complex: 1.6, vague: 3.6}
delicious: {delight: 4.3, warm: 3.9, soft: 3.7, bright: 3.7}
tasty: {delight: 4.1, warm: 3.7, bright: 3.7}
fragrant: {refreshing: 4, soft: 3.9, light: 3.9, bright: 3.7}
aromatic: {warm: 3.8, refreshing: 3.7, strong: 3.4, soft: 3.6}
pungent: {strong: 4.4, soft: 1.8, refreshing: 1.7}
acrid: {soft: 1.4, strong: 4.1, refreshing: 1.2}
smelly: {refreshing: 1.2, strong: 3.7, bright: 2.2}
stinky: {refreshing: 1.2, strong: 3.9, bright: 2.3}
musty: {refreshing: 1.3, bright: 2.1, energetic: 1.8, vague: 3.6}
stale: {refreshing: 1.2, energetic: 1.6, strong: 2.2, bright: 2.4}
rancid: {refreshing: 1.2, strong: 3.9, bright: 1.9}
burnt: {bright: 1.7, warm: 4.1, soft: 2, also: [burned]}
perfumed: {soft: 3.9, bright: 3.7, light: 3.7, complex: 3.5}
scented: {soft: 3.7, refreshing: 3.8, light: 3.8}
lemony: {refreshing: 4.4, bright: 4.4, energetic: 3.7, light: 3.9}
herbal: {refreshing: 4, stability: 3.8, strong: 2.3}
briny: {warm: 2.2, strong: 3.6, refreshing: 3.5}
astringent: {soft: 1.7, strong: 3.6, warm: 2.3}
insipid: {strong: 1.5, energetic: 1.6, complex: 1.7, vague: 3.7}
putrid: {refreshing: 1.2, bright: 1.6, strong: 4.1, eerie: 3.7}

# Beauty and ugliness
lovely: {delight: 4.2, soft: 4.2, warm: 4, bright: 4.1}
gorgeous: {bright: 4.4, strong: 3.7, complex: 3.8, delight: 4.1}
handsome: {strong: 3.7, bright: 3.7, vague: 2, soft: 2.6}
attractive: {bright: 3.9, delight: 3.8, warm: 3.6}
adorable: {soft: 4.6, warm: 4.2, delight: 4.4, strong: 1.8, light: 4}
charming: {delight: 4.1, bright: 4, warm: 3.9, soft: 3.9}
graceful: {soft: 4.3, light: 4.1, energetic: 2.4, stability: 4}
dainty: {light: 4.6, strong: 1.5, soft: 4, bright: 3.8}
exquisite: {complex: 4.1, bright: 4, light: 3.8, vague: 2}
refined: {vague: 2, energetic: 2.2, soft: 3.5, light: 3.7, stability: 3.9}
stunning: {bright: 4.3, strong: 4.2, delight: 4, energetic: 3.8}
splendid: {bright: 4.4, strong: 3.9, delight: 4.2}
magnificent: {strong: 4.5, bright: 4.2, complex: 3.8, light: 2.1}
majestic: {strong: 4.5, light: 1.7, energetic: 2.5, stability: 4, bright: 3.7}
grand: {strong: 4.4, light: 1.8, bright: 3.7, complex: 3.5}
ugly: {bright: 2, soft: 2.2, refreshing: 1.6, complex: 3.5}
hideous: {bright: 1.6, strong: 4, terror: 3.7, eerie: 3.9, soft: 1.9}
grotesque: {eerie: 4.5, complex: 4.2, bright: 1.7, terror: 3.7}
gross: {refreshing: 1.2, bright: 2.1, eerie: 3.6, soft: 3.4}
disgusting: {refreshing: 1.2, bright: 1.8, strong: 3.9, anger: 3.7, eerie: 3.6}
nasty: {bright: 1.9, soft: 1.9, anger: 3.7, refreshing: 1.3, strong: 3.7}
yucky: {refreshing: 1.2, bright: 2.3, soft: 3.5}
icky: {refreshing: 1.3, bright: 2.1, soft: 3.5, also: [grody, manky, grotty]}
revolting: {refreshing: 1.2, anger: 3.7, bright: 1.8, strong: 4, also: [repulsive, vile]}
swanky: {bright: 4.2, complex: 3.8, energetic: 3.8, strong: 3.6, also: [snazzy, ritzy]}
dowdy: {energetic: 1.9, bright: 2.3, refreshing: 2.2, also: [frumpy]}

# Surprise and confusion
surprised: {energetic: 4.2, bright: 3.7, stability: 2, strong: 3.4}
surprising: {energetic: 4.1, strong: 3.6, stability: 2.1, bright: 3.6}
amazed: {energetic: 4.1, delight: 4, bright: 4.1, strong: 3.7}
astonished: {energetic: 4.2, strong: 3.8, stability: 2, bright: 3.7}
confused: {vague: 4.3, complex: 4, stability: 1.6}
confusing: {complex: 4.4, vague: 4.2, stability: 1.8}
uncertain: {vague: 4.4, stability: 1.8, strong: 2}
hesitant: {strong: 1.8, vague: 3.9, energetic: 2.1, stability: 2.1}
embarrassed: {warm: 3.9, stability: 1.9, strong: 2, energetic: 3.2}
awkward: {stability: 2, soft: 2.3, complex: 3.5, strong: 2.3}

# Length. Where items have a length these ask for it, and their levels are not used.
short: {light: 4, complex: 2.2}
brief: {light: 4.1, complex: 2}
long: {light: 2.3, complex: 3.4}
