import type { Note } from './player-context';

const CONCERT_A_HZ = 440;
const VOLUME = 0.12;

let audio: AudioContext | undefined;

/** Browsers let sound begin only during a press, so "Start" calls this. */
export function wakeSound(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

export function playNotes(notes: readonly Note[]): void {
  if (!audio) return;
  let start = audio.currentTime;
  for (const [semitones, ms] of notes) {
    const end = start + ms / 1000;
    const oscillator = audio.createOscillator();
    const envelope = audio.createGain();
    oscillator.type = 'triangle';
    oscillator.frequency.value = CONCERT_A_HZ * 2 ** (semitones / 12);
    envelope.gain.setValueAtTime(VOLUME, start);
    envelope.gain.exponentialRampToValueAtTime(VOLUME / 20, end);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(end);
    start = end;
  }
}

// Any order of a pentatonic scale sounds like a tune.
const PENTATONIC = [3, 5, 7, 10, 12, 15, 17, 19];

export function closingTune(): Note[] {
  return Array.from({ length: 30 }, () => [
    PENTATONIC[Math.floor(Math.random() * PENTATONIC.length)] ?? 0,
    70,
  ]);
}

export const NEW_BEST_FANFARE: Note[] = [
  [10, 140],
  [10, 140],
  [15, 140],
  [19, 140],
  [22, 600],
];
