import type { ReactNode } from 'react';
import { Heading } from '@/components/admin/parts';

export default function RecordNotFound(): ReactNode {
  return (
    <Heading title="Nothing is stored here">
      It may have been erased. The <a href="/admin/log">audit log</a> says who erased what, and
      when.
    </Heading>
  );
}
