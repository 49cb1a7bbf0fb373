import { settings } from '@/lib/base/settings';
import type { ResultKey } from '@/lib/store/results/results';
import { toolUrls } from '../install/tool-configuration';

const PARAMETER = 'work';

/** What Canvas launches to show a submission. Anyone there can make one up, so it grants nothing. */
export function workUrl({ activityId, enrolmentId }: ResultKey): string {
  return `${toolUrls(settings().publicUrl).launch}?${PARAMETER}=${activityId}.${enrolmentId}`;
}

/** Whose work a launch's target asks for, if anyone's. The ids are unchecked. */
export function workIn(targetUrl = ''): ResultKey | undefined {
  const work = URL.parse(targetUrl)?.searchParams.get(PARAMETER);
  if (typeof work !== 'string') return undefined;
  const [activityId = '', enrolmentId = ''] = work.split('.');
  return { activityId, enrolmentId };
}
