import type { SetDraft } from '@/lib/questions/set-protocol';
import { tidyText } from '@/lib/questions/written';
import { type Actor, requireId, requireTeaching } from '../actor';
import { prisma } from '../database';
import { Refusal } from '../refusal';

const MAX_DRAFTS = 50;
/** A draft without a title is known by the start of its first question. */
const NAMING_LENGTH = 40;

async function draftKey(actor: Actor, setId: string): Promise<{ personId: string; setId: string }> {
  await requireTeaching(actor);
  return { personId: actor.personId, setId: requireId(setId, 'question set') };
}

export async function keepDraft(actor: Actor, setId: string, draft: SetDraft): Promise<void> {
  const key = await draftKey(actor, setId);
  const others = await prisma().setDraft.count({
    where: { personId: key.personId, setId: { not: setId } },
  });
  if (others >= MAX_DRAFTS) {
    throw new Refusal(422, 'manyDrafts', `Save or discard one of your ${MAX_DRAFTS} drafts first.`);
  }
  const columns = {
    title: tidyText(draft.title || (draft.changed[0]?.prompt.slice(0, NAMING_LENGTH) ?? '')),
    content: JSON.stringify(draft),
    pictureIds: draft.changed.flatMap(({ pictureId }) => pictureId ?? []),
    updatedAt: new Date(),
  };
  await prisma().setDraft.upsert({
    where: { personId_setId: key },
    create: { ...key, ...columns },
    update: columns,
    select: { setId: true },
  });
}

export async function readDraft(actor: Actor, setId: string): Promise<SetDraft | null> {
  const where = { personId_setId: await draftKey(actor, setId) };
  const row = await prisma().setDraft.findUnique({ where, select: { content: true } });
  return row && (JSON.parse(row.content) as SetDraft);
}

export async function discardDraft(actor: Actor, setId: string): Promise<void> {
  await prisma().setDraft.deleteMany({ where: await draftKey(actor, setId) });
}
