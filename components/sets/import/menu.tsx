import type { ReactNode } from 'react';

interface MenuProps {
  label: string;
  value: string;
  choices: (readonly [value: string, text: string])[];
  onChange(value: string): void;
}

export function Menu({ label, value, choices, onChange }: MenuProps): ReactNode {
  return (
    <label className="field">
      {label}
      <select value={value} onChange={(event) => onChange(event.target.value)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
