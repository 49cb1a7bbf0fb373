import { Hono } from 'hono';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { z } from 'zod';
import type { Unreadable } from '@/lib/questions/import/errors';
import { pictureType } from '@/lib/questions/import/picture';
import type { Picture } from '@/lib/questions/import/types';
import {
  EXPORT_FORMATS,
  importOptionsSchema,
  setChangeSchema,
  setDraftSchema,
} from '@/lib/questions/set-protocol';
import { LIMITS } from '@/lib/questions/written';
import { type Actor, requireTeaching } from '@/lib/store/actor';
import { parseOrRefuse, Refusal } from '@/lib/store/refusal';
import { deleteSet, duplicateSet, saveSet } from '@/lib/store/sets/changes';
import { discardDraft, keepDraft, readDraft } from '@/lib/store/sets/drafts';
import { listSets, readSet } from '@/lib/store/sets/library';
import { readPicture, storePictures } from '@/lib/store/sets/pictures';
import { exportInThread, importInThread, refuseFile } from '../import-pool';
import { namePicture } from '../picture-name';
import { setsMessage } from '../sets-message';
import { type LaunchEnv, requireLaunch } from './auth';
import { limitBody, readJson } from './body';

const filesByPerson = new RateLimiterMemory({ points: 120, duration: 60 });

async function countFile({ personId }: Actor): Promise<void> {
  await filesByPerson.consume(personId).catch(() => {
    throw new Refusal(429, 'busy', setsMessage('errors.busy'));
  });
}

/** The body is the file itself, so the teacher's choices travel as JSON in the query. */
const optionsInQuery = z
  .string()
  .default('{}')
  .transform((text, context): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      context.addIssue('options is not JSON');
      return z.NEVER;
    }
  })
  .pipe(importOptionsSchema);

export const setsApi = new Hono<LaunchEnv>()
  .use(requireLaunch, async (context, next) => {
    // Before any body is read: only a teacher may send one this large.
    await requireTeaching(context.var.launch);
    await next();
  })
  .use(limitBody(LIMITS.fileBytes))
  .get('/', async (context) => context.json(await listSets(context.var.launch)))
  .post('/import', async (context) => {
    const { launch } = context.var;
    const options = parseOrRefuse(optionsInQuery, context.req.query('options'));
    await countFile(launch);
    const bytes = new Uint8Array(await context.req.arrayBuffer());
    const reply = await importInThread({ bytes, options, personId: launch.personId });
    if ('fault' in reply) throw refuseFile(reply.fault);
    await storePictures(launch, reply.pictures);
    return context.body(reply.json, 200, { 'content-type': 'application/json' });
  })
  .post('/pictures', limitBody(LIMITS.pictureBytes), async (context) => {
    const { launch } = context.var;
    await countFile(launch);
    const bytes = new Uint8Array(await context.req.arrayBuffer());
    const type = await pictureType(bytes).catch(({ code }: Unreadable) => {
      throw new Refusal(422, code, setsMessage(`reasons.${code}`));
    });
    const picture = namePicture({ type, bytes }, launch.personId);
    await storePictures(launch, [picture]);
    return context.json({ id: picture.id });
  })
  .get('/:id', async (context) =>
    context.json(await readSet(context.var.launch, context.req.param('id'))),
  )
  .post('/:id', async (context) => {
    await saveSet(
      context.var.launch,
      context.req.param('id'),
      await readJson(context, setChangeSchema),
    );
    return context.json({});
  })
  .get('/:id/draft', async (context) =>
    context.json(await readDraft(context.var.launch, context.req.param('id'))),
  )
  .post('/:id/draft', async (context) => {
    await keepDraft(
      context.var.launch,
      context.req.param('id'),
      await readJson(context, setDraftSchema),
    );
    return context.json({});
  })
  .post('/:id/discard', async (context) => {
    await discardDraft(context.var.launch, context.req.param('id'));
    return context.json({});
  })
  .post('/:id/duplicate', async (context) => {
    const { title } = await readJson(context, setChangeSchema.pick({ title: true }));
    return context.json({
      id: await duplicateSet(context.var.launch, context.req.param('id'), title),
    });
  })
  .post('/:id/delete', async (context) => {
    await deleteSet(context.var.launch, context.req.param('id'));
    return context.json({});
  })
  .get('/:id/export', async (context) => {
    const { format } = parseOrRefuse(
      z.object({ format: z.enum(EXPORT_FORMATS) }),
      context.req.query(),
    );
    const { questions } = await readSet(context.var.launch, context.req.param('id'));
    await countFile(context.var.launch);
    const pictures = new Map<string, Picture>();
    for (const { pictureId } of format === 'gift' ? questions : []) {
      if (pictureId && !pictures.has(pictureId))
        pictures.set(pictureId, await readPicture(pictureId));
    }
    return context.body(await exportInThread({ format, questions, pictures }), 200, {
      'content-type': `text/${format === 'csv' ? 'csv' : 'plain'}; charset=utf-8`,
      'content-disposition': 'attachment',
    });
  });
