# The models, in order of preference. Of the recognisers, the first that is installed is used; if none is, the
# first that can be had is fetched from Hugging Face. A model folder put beside this file is found too.
#
# `engine` is one of voice_search/models/engines.py, and `revision` a commit of the `repository`. The large file
# is the last of the `files`, and must match `sha256`. That alone pins a Vosk model, which is one file.
vosk-model-small-ja-0.22:
  engine: vosk
  languages: [ja]
  megabytes: 48
  repository: rhasspy/vosk-models
  revision: main
  files: [ja/vosk-model-small-ja-0.22.zip]
  sha256: efa092d280153a77615e9e0c7d7283e93e600de3d19d3bec686c57ef19d52eac
vosk-model-small-en-us-0.15:
  engine: vosk
  languages: [en]
  megabytes: 40
  repository: rhasspy/vosk-models
  revision: main
  files: [en/vosk-model-small-en-us-0.15.zip]
  sha256: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498
whisper-small:
  engine: whisper
  languages: [ja, en]
  megabytes: 967
  repository: openai/whisper-small
  revision: 973afd24965f72e36ca33b3055d56a652f456b4d
  files: [config.json, tokenizer.json, model.safetensors]
  sha256: 1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b
whisper-base:
  engine: whisper
  languages: [ja, en]
  megabytes: 290
  repository: openai/whisper-base
  revision: e37978b90ca9030d5170a5c07aadb050351a65bb
  files: [config.json, tokenizer.json, model.safetensors]
  sha256: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b
whisper-tiny:
  engine: whisper
  languages: [ja, en]
  megabytes: 151
  repository: openai/whisper-tiny
  revision: 169d4a4341b33bc18d8881c4b69c2e104e1cc0af
  files: [config.json, tokenizer.json, model.safetensors]
  sha256: 7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395
siglip2-base:
  engine: siglip
  languages: [ja, en]
  megabytes: 1505
  repository: google/siglip2-base-patch16-224
  revision: 75de2d55ec2d0b4efc50b3e9ad70dba96a7b2fa2
  files: [tokenizer.model, model.safetensors]
  sha256: 612923381c76ec5a9bed335d1c48827e3f2e506ac31b044b63b2031fadee6a0b
