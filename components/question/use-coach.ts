import { useEffect, useState } from 'react';
import { keepTrying } from '@/components/player/keep-trying';
import { importCoaching } from './import-coaching';

type Coach = Awaited<ReturnType<typeof importCoaching>>;

let loading: Promise<Coach> | undefined;
let loaded: Coach | undefined;

/** Fetches the hints once they are wanted, and gives them when they have come. */
export function useCoach(isWanted: boolean): Coach | undefined {
  const [, setArrived] = useState(false);
  useEffect(() => {
    if (!isWanted || loaded) return;
    loading ??= keepTrying(importCoaching, () => undefined);
    void loading.then((coach) => {
      loaded = coach;
      setArrived(true);
    });
  }, [isWanted]);
  return loaded;
}
