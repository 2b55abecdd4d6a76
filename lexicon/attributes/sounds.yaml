# Measured features of sounds that have words. docs/lexicon.md explains the fields.
seconds: {ja: 長さ, en: length, range: [0.1, 10], log: true, more: [長い, long], less: [短い, 一瞬, short, brief]}
