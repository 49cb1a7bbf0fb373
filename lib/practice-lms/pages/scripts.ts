/** Platform Storage and frame resizing, with Canvas's limits and error codes. */
const CANVAS_MESSAGES = `
const MAX_CHARACTERS = 4096;
const MAX_KEYS = 500;
const MIN_HEIGHT = 450;

const handlers = {
  'lti.capabilities': () => ({
    supported_messages: Object.keys(handlers).map((subject) => ({ subject })),
  }),
  'lti.get_data': ({ key }, store) =>
    key ? { key, value: store.get(key) ?? null } : { error: { code: 'bad_request' } },
  'lti.put_data': ({ key, value }, store) => {
    if (!key) return { error: { code: 'bad_request' } };
    store.delete(key);
    if (!value) return { key };
    if (store.size >= MAX_KEYS || [...store, key, value].flat().join('').length > MAX_CHARACTERS) {
      return { error: { code: 'storage_exhaustion' } };
    }
    store.set(key, value);
    return { key, value };
  },
  'lti.frameResize': ({ height }) => {
    const allowed = typeof height === 'number' ? Math.max(height, MIN_HEIGHT) : MIN_HEIGHT;
    document.querySelector('[name=tool]').style.height = allowed + 'px';
    return {};
  },
  'lti.scrollToTop': () => {
    document.querySelector('[name=tool]').scrollIntoView();
    return {};
  },
};

addEventListener('message', ({ data, origin, source }) => {
  if (!data?.subject?.startsWith('lti.')) return;
  const store = new Map(JSON.parse(localStorage.getItem(origin)));
  const handle = handlers[data.subject] ?? (() => ({ error: { code: 'unsupported_subject' } }));
  const envelope = { subject: data.subject + '.response', message_id: data.message_id };
  source.postMessage({ ...envelope, ...handle(data, store) }, origin);
  localStorage.setItem(origin, JSON.stringify([...store]));
});`;

/** Choosing a size undoes the one that the tool asked for. */
const RESIZED = `
addEventListener('change', () => (document.querySelector('[name=tool]').style.height = ''));`;

const REGISTRATION = `
addEventListener('message', ({ data }) => {
  if (data?.subject === 'org.imsglobal.lti.close') location.assign('courses');
});`;

const BUSY = `
document.currentScript.previousElementSibling.addEventListener('submit', ({ submitter }) => {
  submitter.disabled = true;
  submitter.textContent = 'The class is playing…';
});`;

/** A form is sent once, however it is clicked, and Back never shows a page from memory. */
const FORMS = `
const sent = new WeakSet();
addEventListener('submit', (event) => {
  if (sent.has(event.target)) event.preventDefault();
  sent.add(event.target);
});
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());`;

export const SCRIPTS = new Map([
  ['submit.js', 'document.forms[0].submit();'],
  // Replacing the page keeps Back from returning to it, and so from being sent forward again.
  ['follow.js', 'top.location.replace(document.links[0].href);'],
  ['forms.js', FORMS],
  ['busy.js', BUSY],
  ['registration.js', REGISTRATION],
  ['canvas-messages.js', CANVAS_MESSAGES + RESIZED],
]);
