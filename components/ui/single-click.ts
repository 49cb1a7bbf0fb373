// Ignores the rest of a double click on a button or a link to a new tab, which would repeat what its
// first half did, or press whatever that has brought under the pointer. A button that is meant to be
// pressed in quick succession has `data-repeats`.

// False at first, since the first half may have been on the page before this one.
let mayRepeat = false;

function ignoreRepeat(event: MouseEvent): void {
  if (event.detail <= 1) {
    mayRepeat = !(event.target as Element).closest('button:not([data-repeats]), a[target=_blank]');
  } else if (!mayRepeat) {
    event.preventDefault();
    event.stopPropagation();
  }
}

addEventListener('click', ignoreRepeat, true);

export {};
