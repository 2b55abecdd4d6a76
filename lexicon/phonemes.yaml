# What it costs to hear one sound for another, where an unrelated swap costs 1.
# Each group is a cost and the sounds that may stand for each other at that cost.
# S, C, Z and T are sh, ch, j and ts; N is the syllabic n; Q a doubled consonant; ":" a long vowel.

# Slips of a recogniser. The audio has the last word on these.
hearing:
  swaps: [[0.4, kg], [0.4, td], [0.4, sz], [0.4, SZC], [0.4, pb], [0.5, hp], [0.6, hb], [0.3, hf], [0.4, CT], [0.5, Tsz], [0.4, Ss], [0.4, Zz], [0.5, Ct],
    [0.5, Cky], [0.6, Sh], [0.6, ptk], [0.6, bdg], [0.5, dr], [0.5, mn], [0.4, mnN], [0.6, nr], [0.6, bmw], [0.7, gn], [0.7, hk], [0.7, gr], [0.7, yZ], [0.7, dz],
    [0.5, lr], [0.5, bv], [0.5, fv], [0.6, ie], [0.6, uo], [0.6, ao], [0.7, ae], [0.7, iu], [0.5, iy], [0.5, uw], [0.5, "N:"], [0.5, "u:"]]
  gaps: [[0.1, ":Q"], [0.4, yw], [0.5, hN], [0.6, iu], [0.8, aeo]]

# Likeness of meaning in mimetic words: voicing changes it much, a vowel less.
meaning:
  swaps: [[0.8, kg], [0.8, td], [0.8, sz], [0.8, SZ], [0.6, pb], [0.4, hp], [0.2, hf], [0.4, fp], [0.5, CT], [0.5, Ss], [0.4, Zz], [0.5, Ct], [0.6, SC], [0.7, ptk],
    [0.6, bdg], [0.7, gzZ], [0.5, mn], [0.6, yw], [0.8, mnyw], [0.4, ie], [0.35, uo], [0.45, ao], [0.6, aiueo]]
  gaps: [[0.15, ":Q"], [0.4, yN], [0.7, aiueow]]

# English spelling to rough sound: regular expressions, applied in order.
english: [["[^a-z]", ""], ["^kn", "n"], ["^wr", "r"], ["wh", "w"], ["ph", "f"], ["igh", "ai"], ["ough", "of"], ["gh", ""], ["t?ch", "C"], ["sh", "S"], ["th", "T"],
  ["c(?=[eiy])", "s"], ["ck|c|q", "k"], ["x", "ks"], ["dge|j|ge$", "Z"], ["i(?=[^aeiou]e$)", "ai"], ["a(?=[^aeiou]e$)|ay", "ei"], ["(?<=..[^aeiou])e$", ""],
  ["ee|ea|ie|ey$|y$", "i"], ["oo|ew|ue$", "u"], ["oa|ow$", "o"], ['(.)\1', '\1']]
