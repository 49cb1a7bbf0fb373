import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Evidence, shortageIn } from '@/lib/progress/evidence';
import './charts.css';
import { figureFormat, type Unit } from './figure-format';

type WriteFigure = (value: number | null, unit: Unit, evidence?: Evidence) => ReactNode;

/** Writes a figure. One that rests on little is set lighter, and says on what: "100% (2 answers)". */
export function useFigure(): WriteFigure {
  const t = useTranslations('evidence');
  const format = figureFormat(useLocale());
  return function write(value, unit, evidence = {}) {
    const shortage = value === null ? null : shortageIn(evidence);
    if (!shortage) return format(value, unit);
    return (
      <span className="thin-figure">
        {format(value, unit)} <small>{t(shortage.of, { count: shortage.count })}</small>
      </span>
    );
  };
}

/** The same, for an async page, which can call no hook. */
export function Figure(props: { value: number | null; unit: Unit; evidence: Evidence }): ReactNode {
  return useFigure()(props.value, props.unit, props.evidence);
}
