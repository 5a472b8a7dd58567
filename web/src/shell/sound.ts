/** Soft tones, made on the spot: there are no sound files to load. */
import { settings } from "./settings.ts";

/** Pitches in hertz, played in turn, and how long each rings in seconds. */
const SOUNDS = {
  open: { pitches: [660], ring: 0.07 },
  flood: { pitches: [523, 659, 784], ring: 0.12 },
  card: { pitches: [392], ring: 0.05 },
  flag: { pitches: [880], ring: 0.09 },
  unflag: { pitches: [587], ring: 0.09 },
  won: { pitches: [523, 659, 784, 1047], ring: 0.3 },
  lost: { pitches: [196, 147], ring: 0.35 },
};

let audio: AudioContext | undefined;

export function playSound(name: keyof typeof SOUNDS): void {
  if (!settings.value.sound || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  const context = audio;
  if (context.state !== "running") context.resume();
  const { pitches, ring } = SOUNDS[name];
  pitches.forEach((frequency, index) => {
    const start = context.currentTime + (index * ring) / 3;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.14, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + ring);
  });
}
