import { useRouter } from 'next/navigation';
import { useState, useTransition } from 'react';
import { api } from '@/components/launch/teacher-api';
import { newerVersion } from '@/components/ui/stale-notice';
import { useLeaveWarning } from '@/components/ui/use-leave-warning';
import type { Settings } from '@/lib/progress/setting-choices';
import { type Failure, failureOf } from '../failure';

export const WHOLE_CLASS = '';

interface Draft {
  settings: Partial<Settings>;
  basedOn: string;
}

/** By the pupil's id, or WHOLE_CLASS. */
type Drafts = Record<string, Draft>;

interface SettingsDrafts {
  drafts: Drafts;
  isBusy: boolean;
  /** How the last save ended, until the next edit. */
  outcome: 'saved' | Failure | null;
  /** Whose settings somebody else has changed meanwhile, and the two ways on. */
  stale: { id: string; keepMine(): void; takeTheirs(): void } | null;
  edit(id: string, draft: Draft): void;
  save(): void;
}

function send(id: string, { settings, basedOn }: Draft): Promise<unknown> {
  const [route, query] = [api.reports.settings, { basedOn }];
  // The class's draft holds every setting.
  if (id === WHOLE_CLASS) return route.$post({ query, json: settings as Settings });
  return route[':id'].$post({ param: { id }, query, json: settings });
}

/** Unsaved settings are kept for everyone, so that a look at another pupil loses nothing. */
export function useSettingsDrafts(): SettingsDrafts {
  const router = useRouter();
  const [drafts, setDrafts] = useState<Drafts>({});
  const [outcome, setOutcome] = useState<SettingsDrafts['outcome']>(null);
  const [conflict, setConflict] = useState<{ id: string; draft: Draft } | null>(null);
  const [isBusy, startTransition] = useTransition();

  useLeaveWarning(Object.keys(drafts).length > 0);

  /** In one transition, so that the drafts go just as the stored settings come. */
  function showStoredBut(left: Drafts): void {
    startTransition(() => {
      setDrafts(left);
      router.refresh();
    });
  }

  async function saveEach(waiting: Drafts): Promise<void> {
    let left = waiting;
    for (const [id, draft] of Object.entries(waiting)) {
      try {
        await send(id, draft);
        left = without(left, id);
      } catch (error) {
        const version = newerVersion(error);
        // Every draft stays: a refresh could fail too, and sending one again does no harm.
        if (!version) return setOutcome(failureOf(error));
        setConflict({ id, draft: { ...draft, basedOn: version } });
        return showStoredBut(left);
      }
    }
    setOutcome('saved');
    showStoredBut(left);
  }

  function save(waiting: Drafts): void {
    if (isBusy) return;
    setConflict(null);
    setOutcome(null);
    startTransition(() => saveEach(waiting));
  }

  return {
    drafts,
    isBusy,
    outcome,
    stale: conflict && {
      id: conflict.id,
      keepMine: () => save({ ...drafts, [conflict.id]: conflict.draft }),
      takeTheirs() {
        setConflict(null);
        showStoredBut(without(drafts, conflict.id));
      },
    },
    edit(id, { settings, basedOn }) {
      setConflict(null);
      setOutcome(null);
      setDrafts({ ...drafts, [id]: { settings, basedOn: drafts[id]?.basedOn ?? basedOn } });
    },
    save: () => save(drafts),
  };
}

export function without<Fields extends object>(fields: Fields, name: keyof Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([other]) => other !== name)) as Fields;
}
