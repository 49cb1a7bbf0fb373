import type { ActivityPlan } from '@/lib/progress/activity-plan';
import type { DeepLinkRequest } from '../launch/claims';
import { SCORE_MAXIMUM } from './score';

/** What a deep link's item says of the gradebook. It asks for no column that the teacher did not. */
export function itemGrading(
  { title, grading }: ActivityPlan,
  { canvasPlace, isAssignment }: DeepLinkRequest,
  tag: string,
): object {
  if (canvasPlace === 'assignment') {
    // It has its column already, and a `scoreMaximum` would replace the points typed in Canvas's form.
    const keepsName = { 'https://canvas.instructure.com/lti/preserveExistingAssignmentName': true };
    return { ...keepsName, lineItem: { tag } };
  }
  // In a module, Canvas makes an assignment of any item that has a line item.
  const hasColumn = grading.measure !== 'none' && (canvasPlace !== 'module' || isAssignment);
  return hasColumn ? { lineItem: { label: title, scoreMaximum: SCORE_MAXIMUM, tag } } : {};
}
