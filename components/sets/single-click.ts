function ignoreRepeat(event: MouseEvent): void {
  if (event.detail <= 1) return removeEventListener('click', ignoreRepeat, true);
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Ignores the rest of a double click, which would repeat what its first half did, or press whatever
 * that has brought under the pointer.
 */
export function ignoreDoubleClick(): void {
  addEventListener('click', ignoreRepeat, true);
}
