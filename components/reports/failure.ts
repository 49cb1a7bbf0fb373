import { ApiRefusal } from '@/components/ui/api';

/** A key of `teach.failures`. */
export type Failure = 'unreachable' | 'refused';

export function failureOf(error: unknown): Failure {
  return error instanceof ApiRefusal ? 'refused' : 'unreachable';
}
