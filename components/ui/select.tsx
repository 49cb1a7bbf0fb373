import type { ReactNode } from 'react';

export interface SelectProps<Value> {
  label: string;
  value: Value;
  options: readonly Value[];
  nameOf?(option: Value): string;
  isDisabled?(option: Value): boolean;
  onChange(value: Value): void;
}

export function Select<Value extends string | number>(props: SelectProps<Value>): ReactNode {
  const { label, value, options, nameOf = String, isDisabled, onChange } = props;
  return (
    <label className="field">
      {label}
      <select
        autoComplete="off"
        value={value}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex] ?? value)}
      >
        {options.map((option) => (
          <option key={option} value={option} disabled={isDisabled?.(option)}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
