import { useState } from 'react';
import { ApiRefusal, callApi } from '@/components/ui/api';

/** A key of `teach.failures`. */
export type Failure = 'unreachable' | 'refused';

export function failureOf(error: unknown): Failure {
  return error instanceof ApiRefusal ? 'refused' : 'unreachable';
}

interface ApiAction {
  busy: boolean;
  done: boolean;
  failure: Failure | null;
  /** Resolves to whether it worked. */
  post(path: string, body: object): Promise<boolean>;
}

export function useApiAction(token: string): ApiAction {
  const [state, setState] = useState<'idle' | 'busy' | 'done' | Failure>('idle');
  return {
    busy: state === 'busy',
    done: state === 'done',
    failure: state === 'unreachable' || state === 'refused' ? state : null,
    async post(path, body) {
      setState('busy');
      const outcome = await callApi(token, path, body).then(() => 'done' as const, failureOf);
      setState(outcome);
      return outcome === 'done';
    },
  };
}
