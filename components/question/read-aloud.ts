/** Speaks with one of the device's own voices. Others would send the text to a third party. */
export function readAloud(text: string, locale: string): void {
  if (!('speechSynthesis' in window)) return;
  const voices = speechSynthesis.getVoices();
  if (voices.length === 0) {
    // Some browsers list their voices only a moment after the first request.
    speechSynthesis.onvoiceschanged = () => {
      speechSynthesis.onvoiceschanged = null;
      readAloud(text, locale);
    };
  }
  const voice = voices.find(({ lang, localService }) => localService && lang.startsWith(locale));
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
