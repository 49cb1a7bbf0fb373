import { type ReactNode, useId } from 'react';

interface CheckProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Check({ label, hint, checked, onChange }: CheckProps): ReactNode {
  const hintId = useId();
  return (
    <div>
      <label className="check">
        <input
          type="checkbox"
          autoComplete="off"
          aria-describedby={hint && hintId}
          checked={checked}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
        {label}
      </label>
      {hint && (
        <p className="hint check-hint" id={hintId}>
          {hint}
        </p>
      )}
    </div>
  );
}
