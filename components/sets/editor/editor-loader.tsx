import { parseResponse } from 'hono/client';
import { type ReactNode, useCallback, useState } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '@/components/launch/teacher-api';
import { ApiRefusal } from '@/components/ui/api';
import type { SetContents } from '@/lib/store/sets/schemas';
import { useDecimalMark } from '../import/use-decimal-mark';
import { Modal } from '../modal';
import { NotLoaded } from '../not-loaded';
import { useLoaded } from '../use-loaded';
import { Editor } from './editor';
import type { EditorEvents } from './use-editor';
import type { Opening } from './use-set-edits';

export interface Subject {
  setId: string;
  /** A set that exists only once it is saved: empty, or a copy of someone else's. */
  startFrom?: 'nothing' | { setId: string; title: string };
}

async function openStored(setId: string, empty: SetContents): Promise<Opening> {
  const [route, param] = [api.sets[':id'], { id: setId }];
  // The version comes first, so that a change while the rest loads makes it stale.
  const { version, isSaved } = await parseResponse(route.version.$get({ param }));
  const [contents, restored] = await Promise.all([
    isSaved ? parseResponse(route.$get({ param })) : empty,
    parseResponse(route.draft.$get({ param })),
  ]);
  if (!isSaved && !restored) throw new ApiRefusal(404, 'not-found', '');
  return { contents, isSaved, restored, version };
}

type LoaderProps = EditorEvents & { subject: Subject };

function Loader({ subject: { setId, startFrom }, ...props }: LoaderProps): ReactNode {
  const t = useTranslations('sets');
  const decimalMark = useDecimalMark();
  const [empty] = useState({ title: '', accentsMatter: false, decimalMark, questions: [] });
  const load = useCallback(async (): Promise<Opening | null> => {
    if (startFrom === 'nothing') return null;
    if (!startFrom) return openStored(setId, empty);
    const original = await parseResponse(api.sets[':id'].$get({ param: { id: startFrom.setId } }));
    return { contents: { ...original, title: startFrom.title }, isSaved: false, restored: null };
  }, [setId, startFrom, empty]);
  const loaded = useLoaded(load);
  const opening =
    startFrom === 'nothing' ? { contents: empty, isSaved: false, restored: null } : loaded.value;
  if (opening) return <Editor {...props} setId={setId} opening={opening} />;
  return (
    <Modal title={t('editor.title')} onDismiss={props.onClose}>
      <NotLoaded loaded={loaded} />
    </Modal>
  );
}

export function EditorLoader(props: Omit<LoaderProps, 'onReopen'>): ReactNode {
  const [{ subject, turn }, setOpened] = useState({ subject: props.subject, turn: 0 });
  const reopen = (setId: string): void => setOpened({ subject: { setId }, turn: turn + 1 });
  return <Loader key={turn} {...props} subject={subject} onReopen={reopen} />;
}
