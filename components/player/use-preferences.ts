import { useCallback, useLayoutEffect, useRef, useState } from 'react';
import { callApi } from '@/components/ui/api';
import { asTheme } from '@/components/ui/themes';
import type { Preferences } from '@/lib/store/people/preferences';
import { keepTrying } from './keep-trying';

type SetPreference = (name: string, value: Preferences[string]) => void;

const ignore = (): void => undefined;

/** Kept on the server, so that they follow the pupil and not the device. */
export function usePreferences(stored: Preferences): [Preferences, SetPreference] {
  const [preferences, setPreferences] = useState(stored);
  const chosen = useRef<Preferences>({});
  const theme = asTheme(preferences.theme);
  useLayoutEffect(() => {
    if (theme) document.documentElement.dataset.theme = theme;
  }, [theme]);

  const setPreference = useCallback<SetPreference>((name, value) => {
    setPreferences((current) => ({ ...current, [name]: value }));
    chosen.current[name] = value;
    const send = async (): Promise<void> => {
      const sent = chosen.current[name];
      await callApi('play/preferences', { [name]: sent });
      // A slow request may have been stored after a later choice, and undone it.
      if (chosen.current[name] !== sent) await send();
    };
    // One that is not stored still holds for this visit, which is no reason to trouble a child.
    keepTrying(send, ignore).catch(ignore);
  }, []);
  return [preferences, setPreference];
}
