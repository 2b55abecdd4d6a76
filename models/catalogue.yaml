# The recognisers, in order of preference. The first that is installed is used; if none is, the first
# that can be had is fetched from Hugging Face. A model folder put beside this file is found too.
vosk-model-small-ja-0.22:
  engine: vosk
  languages: [ja]
  megabytes: 48
  repository: rhasspy/vosk-models
  file: ja/vosk-model-small-ja-0.22.zip
  sha256: efa092d280153a77615e9e0c7d7283e93e600de3d19d3bec686c57ef19d52eac
vosk-model-small-en-us-0.15:
  engine: vosk
  languages: [en]
  megabytes: 40
  repository: rhasspy/vosk-models
  file: en/vosk-model-small-en-us-0.15.zip
  sha256: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498
whisper-small:
  engine: whisper
  languages: [ja, en]
  megabytes: 967
  repository: openai/whisper-small
whisper-base:
  engine: whisper
  languages: [ja, en]
  megabytes: 290
  repository: openai/whisper-base
whisper-tiny:
  engine: whisper
  languages: [ja, en]
  megabytes: 151
  repository: openai/whisper-tiny
