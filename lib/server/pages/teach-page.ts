import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { forbidden, notFound } from 'next/navigation';
import { z } from 'zod';
import { isRefusal } from '@/lib/base/refusal';
import { type Actor, requireEditing } from '@/lib/store/people/actor';
import { requireTeacher } from './require-teacher';

type Query = Record<string, string | string[] | undefined>;
type Params<Name extends string> = Record<'courseId' | Name, string>;

/** `Name` is for the parts of the page's address besides its course. */
export interface TeachProps<Name extends string = never> {
  params: Promise<Params<Name>>;
  searchParams: Promise<Query>;
}

/** Each page starts here: it checks access, and reads the address. `courseId` is for links only. */
export async function openPage<Name extends string>(
  props: TeachProps<Name>,
): Promise<Params<Name> & { actor: Actor; query: Query }> {
  const [params, query] = await Promise.all([props.params, props.searchParams]);
  return { ...params, query, actor: await requireTeacher(params.courseId) };
}

/** The same, for a page whose only use is to change something. */
export async function openEditingPage<Name extends string>(
  props: TeachProps<Name>,
): ReturnType<typeof openPage<Name>> {
  const page = await openPage(props);
  await orRefusalPage(requireEditing(page.actor));
  return page;
}

/** Turns the store's refusal into Next's page for it, with its 403 or 404. */
export function orRefusalPage<Value>(reading: Promise<Value>): Promise<Value> {
  return reading.catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
    return error.status === 404 ? notFound() : forbidden();
  });
}

/** A page number from a query. Anything else means the first page. */
export const pageSchema = z.coerce.number().int().min(1).max(100_000).catch(1);

/** A page's `generateMetadata`, which titles it with one message. */
export function titled(key: string): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations())(key) });
}
