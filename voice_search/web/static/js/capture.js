// Runs on the audio thread, and hands on the microphone's samples in blocks of about 20 ms.

class Capture extends AudioWorkletProcessor {
  block = new Float32Array(1024);
  filled = 0;

  process([channels]) {
    // An audio interface often has the microphone on just one of its inputs.
    for (let at = 0; at < (channels[0]?.length ?? 0); at++) {
      for (const channel of channels) this.block[this.filled] += channel[at] / channels.length;
      if (++this.filled === this.block.length) {
        this.port.postMessage(this.block);
        this.block.fill(0);
        this.filled = 0;
      }
    }
    return true;
  }
}

registerProcessor("capture", Capture);
