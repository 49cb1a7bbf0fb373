/** The server names a wrong field as the form sent it. People know it by its label. */
export function readProblem(
  form: HTMLFormElement,
  { message }: Error,
): { problem: string; field?: HTMLInputElement } {
  const [, name = '', fault] = /^(\w+): (.*)/.exec(message) ?? [];
  const field = form.elements.namedItem(name);
  if (!(field instanceof HTMLInputElement)) return { problem: message };
  return {
    problem: `${field.labels?.[0]?.textContent?.replace(' (optional)', '')} ${fault}.`,
    field,
  };
}
