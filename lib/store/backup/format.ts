import { z } from 'zod';

// A backup is gzipped text: one line of JSON (the header), then each table that it lists, in
// Postgres's COPY format and closed by END_OF_TABLE. It needs no pg_dump, which the embedded
// database lacks, and restores into any supported version of Postgres.

export const END_OF_TABLE = '\\.';
/** The waiting jobs travel as a table of this name, free of the queue's own layout. */
export const JOBS_TABLE = 'waiting_jobs';

export const tableSchema = z.object({ name: z.string(), columns: z.array(z.string()) });

export const headerSchema = z.object({
  format: z.literal('fact-arcade-backup-1'),
  lastMigration: z.string(),
  tables: z.array(tableSchema),
  /** Text files of DATA_DIR, by name. */
  files: z.record(z.string().regex(/^\w[\w.-]*$/), z.string()),
});

export type Header = z.infer<typeof headerSchema>;
export type Table = z.infer<typeof tableSchema>;
