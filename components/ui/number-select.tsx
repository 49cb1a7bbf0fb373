import type { ReactNode } from 'react';
import { span } from '@/lib/questions/span';
import { Select, type SelectProps } from './select';

type NumberSelectProps = Omit<SelectProps<number>, 'options'> & { min: number; max: number };

/** A list, where a typed number could be empty or out of range. */
export function NumberSelect({ min, max, ...select }: NumberSelectProps): ReactNode {
  return <Select {...select} options={span(min, max)} />;
}
