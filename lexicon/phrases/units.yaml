# The attributes that a limit may be put on, with the size of each unit. "About" an amount allows a factor either way.
seconds:
  about: 1.5
  units: {milliseconds: 0.001, millisecond: 0.001, ms: 0.001, seconds: 1, second: 1, secs: 1, sec: 1, minutes: 60, minute: 60, min: 60,
    ミリ秒: 0.001, 秒: 1, びょう: 1, 分: 60}
pixels: {about: 1.1, units: {pixels: 1, pixel: 1, px: 1, ピクセル: 1, ドット: 1}}
width: {about: 1.1, units: {pixels wide: 1, px wide: 1, ピクセル幅: 1, px幅: 1}}
height: {about: 1.1, units: {pixels tall: 1, pixels high: 1, px tall: 1, px high: 1}}
tempo: {about: 1.05, units: {bpm: 1, beats per minute: 1, beats a minute: 1}}
