import type { ReactNode } from 'react';
import { span } from '@/lib/questions/span';

interface NumberSelectProps {
  label: string;
  min: number;
  max: number;
  value: number;
  onChange(value: number): void;
}

/** A list, where a typed number could be empty or out of range. */
export function NumberSelect({ label, min, max, value, onChange }: NumberSelectProps): ReactNode {
  return (
    <label className="field">
      {label}
      <select
        autoComplete="off"
        value={value}
        onChange={(event) => onChange(Number(event.currentTarget.value))}
      >
        {span(min, max).map((number) => (
          <option key={number}>{number}</option>
        ))}
      </select>
    </label>
  );
}
