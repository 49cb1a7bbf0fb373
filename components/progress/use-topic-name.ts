import { useTranslations } from 'next-intl';
import type { Topic } from '@/lib/progress/lesson-groups';

/** Names a topic inside a sentence: "the 7s", "adding 8". */
export function useTopicName(): (topic: Topic) => string {
  const t = useTranslations('week');
  const skills = useTranslations('skills');
  return ({ skill, table }) =>
    t('topic', {
      skill,
      table,
      title: skills(`${skill}.title`),
      row: skills(`${skill}.row`, { row: table }),
    });
}
