'use client';

import { type ReactNode, useState } from 'react';
import { Field } from './field';

export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const [report, setReport] = useState('');
  const copy = (): void =>
    void navigator.clipboard.writeText(value).then(
      () => setReport('Copied.'),
      () => setReport('The browser would not copy. Select the text instead.'),
    );
  return (
    <div className="admin-inline">
      <Field label={label} value={value} readOnly onFocus={(event) => event.target.select()} />
      <button type="button" className="button" aria-label={`Copy: ${label}`} onClick={copy}>
        Copy
      </button>
      <span role="status" className="hint">
        {report}
      </span>
    </div>
  );
}
