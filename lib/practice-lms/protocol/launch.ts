import { randomUUID } from 'node:crypto';
import { HTTPException } from 'hono/http-exception';
import { isLockedOut } from '../dates';
import { canAddActivities } from '../groups';
import type { Course, Form, Lms, Visit } from '../model';
import { toolOf, toolWithId } from '../school';
import { launchClaims, targetOf } from './claims';
import { sign } from './keys';

export const STORAGE_FRAME = 'post_message_forwarding';

function storageFields(course: Course): Form['fields'] {
  if (course.mode === 'moodle') return {};
  return { lti_storage_target: course.storage === 'parent' ? '_parent' : STORAGE_FRAME };
}

/** The first step of a launch: the browser tells the tool who is coming. */
export function loginForm(lms: Lms, visit: Visit): Form {
  if (isLockedOut(lms, visit))
    throw new HTTPException(403, { message: 'This assignment is locked.' });
  if (visit.destination === 'picker' && !canAddActivities(visit.course, visit.member))
    throw new HTTPException(403, { message: 'Your role cannot add activities.' });
  const tool = toolOf(lms, visit.course);
  // JSON, as in Moodle: a tool must return it with its quotes and braces intact.
  const hint = JSON.stringify({ launchid: randomUUID() });
  lms.pendingVisits.set(hint, visit);
  return {
    action: tool.loginUrl,
    fields: {
      iss: lms.issuer,
      client_id: tool.clientId,
      lti_deployment_id: visit.course.deploymentId,
      target_link_uri: targetOf(tool, visit),
      login_hint: visit.member.id,
      lti_message_hint: hint,
      ...storageFields(visit.course),
    },
  };
}

const FIXED_PARAMETERS = {
  scope: 'openid',
  response_type: 'id_token',
  response_mode: 'form_post',
  prompt: 'none',
};

/** The second step: the tool has sent the browser back, and gets a signed launch or an error. */
export async function authorize(lms: Lms, parameters: URLSearchParams): Promise<Form> {
  const tool = toolWithId(lms, parameters.get('client_id'));
  const action = parameters.get('redirect_uri') ?? '';
  if (!tool?.redirectUris.includes(action)) {
    throw new HTTPException(400, { message: 'The client id or redirect URI is not registered.' });
  }
  const answer = (fields: Form['fields']): Form => ({
    action,
    fields: { ...fields, state: parameters.get('state') ?? '' },
  });

  const nonce = parameters.get('nonce');
  const fixed = Object.entries(FIXED_PARAMETERS);
  if (!nonce || fixed.some(([name, value]) => parameters.get(name) !== value)) {
    return answer({ error: 'invalid_request_object' });
  }
  const hint = parameters.get('lti_message_hint') ?? '';
  const visit = lms.pendingVisits.get(hint);
  lms.pendingVisits.delete(hint);
  if (!visit) return answer({ error: 'launch_no_longer_valid' });
  if (visit.member.id !== parameters.get('login_hint')) return answer({ error: 'login_required' });
  if (!tool.enabled || visit.course.clientId !== tool.clientId) {
    return answer({ error: 'unauthorized_client' });
  }
  const token = await sign(lms, launchClaims(lms, visit, nonce));
  return answer({ id_token: token, ...storageFields(visit.course) });
}
