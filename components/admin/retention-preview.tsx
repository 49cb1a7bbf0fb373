'use client';

import { type ReactNode, useEffect, useRef, useState } from 'react';

interface Props {
  /** The form with the field. */
  children: ReactNode;
  /** The effect of the number that the field came with, and the button that applies it. */
  preview: ReactNode;
}

export function RetentionPreview({ children, preview }: Props): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const [changed, setChanged] = useState(false);
  function compare(): void {
    const field = holder.current?.querySelector('input');
    setChanged(field?.value !== field?.defaultValue);
  }
  // On a slow network, typing can come before this script.
  useEffect(compare, []);
  return (
    <>
      <div ref={holder} className="stack" onInput={compare}>
        {children}
      </div>
      {!changed && preview}
    </>
  );
}
