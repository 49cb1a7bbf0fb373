import { z } from 'zod';

/** The LMS's own form, from which a teacher opens the picker. */
export const pickerFormSchema = z.object({
  /** Canvas only: a new assignment, or a plain link in a module. */
  placement: z.enum(['assignment_selection', 'link_selection']).default('assignment_selection'),
  title: z.string().trim().max(200).default(''),
  /** Canvas only. Moodle asks for points after the picker has closed. */
  points: z.coerce.number().min(0).max(10_000).default(100),
  /** Moodle only: whether the teacher leaves "Allow … to add grades" ticked. */
  grades: z.enum(['allowed', 'declined']).default('allowed'),
});

export type PickerForm = z.output<typeof pickerFormSchema>;

export const BLANK_FORM = pickerFormSchema.parse({});

/** It travels in addresses, so that each tab has its own. */
export const encodeForm = (form: PickerForm): string =>
  Buffer.from(JSON.stringify(form)).toString('base64url');

export const decodeForm = (text?: string): PickerForm =>
  text ? pickerFormSchema.parse(JSON.parse(Buffer.from(text, 'base64url').toString())) : BLANK_FORM;
