import type { ReactNode } from 'react';

interface NumberSelectProps {
  label: string;
  min: number;
  max: number;
  value: number;
  onChange(value: number): void;
}

/** A list, where a typed number could be empty or out of range. */
export function NumberSelect({ label, min, max, value, onChange }: NumberSelectProps): ReactNode {
  const numbers = Array.from({ length: max - min + 1 }, (_, offset) => min + offset);
  return (
    <label className="field">
      {label}
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {numbers.map((number) => (
          <option key={number}>{number}</option>
        ))}
      </select>
    </label>
  );
}
