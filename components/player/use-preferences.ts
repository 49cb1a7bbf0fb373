import { useCallback, useLayoutEffect, useState } from 'react';
import { callApi } from '@/components/ui/api';
import { asTheme } from '@/components/ui/themes';
import type { Preferences } from '@/lib/progress/play-protocol';

type SetPreference = (name: string, value: Preferences[string]) => Promise<void>;

/** Kept on the server, since a frame with third-party cookies blocked has no storage. */
export function usePreferences(token: string, stored: Preferences): [Preferences, SetPreference] {
  const [preferences, setPreferences] = useState(stored);
  const theme = asTheme(preferences.theme);
  useLayoutEffect(() => {
    if (theme) document.documentElement.dataset.theme = theme;
  }, [theme]);

  const setPreference = useCallback<SetPreference>(
    async (name, value) => {
      setPreferences((current) => ({ ...current, [name]: value }));
      // One that is not stored still holds for this visit, which is no reason to trouble a child.
      await callApi(token, 'play/preferences', { [name]: value }).catch(() => undefined);
    },
    [token],
  );
  return [preferences, setPreference];
}
