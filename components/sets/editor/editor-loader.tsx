import { type ReactNode, useCallback } from 'react';
import { useTranslations } from 'use-intl';
import { callApi } from '@/components/ui/api';
import type { SetContents, SetDraft } from '@/lib/questions/set-protocol';
import { Modal } from '../modal';
import { NotLoaded } from '../not-loaded';
import { useLoaded } from '../use-loaded';
import { Editor, type EditorProps } from './editor';

const NEW_SET: SetContents = {
  title: '',
  accentsMatter: false,
  decimalMark: 'point',
  questions: [],
};

type LoaderProps = Omit<EditorProps, 'saved' | 'restored'> & { isSaved: boolean };

export function EditorLoader({ isSaved, ...props }: LoaderProps): ReactNode {
  const t = useTranslations('sets');
  const { token, setId, onClose } = props;
  const load = useCallback(async () => {
    const [saved, restored] = await Promise.all([
      isSaved ? callApi<SetContents>(token, `sets/${setId}`) : NEW_SET,
      callApi<SetDraft | null>(token, `sets/${setId}/draft`),
    ]);
    return { saved, restored };
  }, [token, setId, isSaved]);
  const loaded = useLoaded(load);
  if (loaded.value) return <Editor {...props} {...loaded.value} />;
  return (
    <Modal title={t(isSaved ? 'editor.title' : 'editor.new')} onDismiss={onClose}>
      <NotLoaded loaded={loaded} />
    </Modal>
  );
}
