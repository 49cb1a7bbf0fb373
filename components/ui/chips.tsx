import { type ReactNode, useId } from 'react';

interface ChipProps {
  type: 'radio' | 'checkbox';
  name?: string;
  checked: boolean;
  onChange(): void;
  children: ReactNode;
}

export function Chip({ children, ...input }: ChipProps): ReactNode {
  return (
    <label className="chip">
      {/* Or Back would put an earlier choice on show, without React's knowing. */}
      <input {...input} autoComplete="off" />
      <span>{children}</span>
    </label>
  );
}

export function ChipRow({ legend, children }: { legend: string; children: ReactNode }): ReactNode {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div className="row chips">{children}</div>
    </fieldset>
  );
}

interface ChoiceProps<Option, Value> {
  legend: string;
  options: readonly Option[];
  label(option: Option): ReactNode;
  value: Value;
  onChange(value: Value): void;
}

export function OneOf<Option extends string>(props: ChoiceProps<Option, Option>): ReactNode {
  const name = useId();
  return (
    <ChipRow legend={props.legend}>
      {props.options.map((option) => (
        <Chip
          key={option}
          type="radio"
          name={name}
          checked={option === props.value}
          onChange={() => props.onChange(option)}
        >
          {props.label(option)}
        </Chip>
      ))}
    </ChipRow>
  );
}

/** Adds or removes one option, keeping the options' own order. */
export function toggled<Option>(
  options: readonly Option[],
  chosen: readonly Option[],
  option: Option,
): Option[] {
  return options.filter((each) => chosen.includes(each) !== (each === option));
}

export function SomeOf<Option extends string>(props: ChoiceProps<Option, Option[]>): ReactNode {
  const { options, value } = props;
  return (
    <ChipRow legend={props.legend}>
      {options.map((option) => (
        <Chip
          key={option}
          type="checkbox"
          checked={value.includes(option)}
          onChange={() => props.onChange(toggled(options, value, option))}
        >
          {props.label(option)}
        </Chip>
      ))}
    </ChipRow>
  );
}
