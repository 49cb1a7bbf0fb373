import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PrismaPg } from '@prisma/adapter-pg';
import {
  bindMigrationAwareSqlAdapterFactory,
  ColumnTypeEnum,
  type SqlDriverAdapter,
} from '@prisma/driver-adapter-utils';
import type { SchemaContainer, SchemaEngine } from '@prisma/schema-engine-wasm';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import pg from 'pg';
import { MIGRATIONS_TABLE } from '@/lib/store/database/migrate';

// Prisma's native schema engine is a download that closed networks refuse, so this drives the
// WebAssembly build of the same engine.

const SCHEMA_FOLDER = 'prisma/schema';

export function readSchema(): SchemaContainer[] {
  return readdirSync(SCHEMA_FOLDER)
    .map((name) => join(SCHEMA_FOLDER, name))
    .map((path) => ({ path, content: readFileSync(path, 'utf8') }));
}

async function loadEngine(): Promise<typeof SchemaEngine> {
  const folder = dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm'));
  const { instance } = await WebAssembly.instantiate(
    readFileSync(join(folder, 'schema_engine_bg.wasm')),
    { './schema_engine_bg.js': bindings as WebAssembly.ModuleImports },
  );
  const engine = bindings as unknown as {
    __wbg_set_wasm(exports: WebAssembly.Exports): void;
    SchemaEngine: typeof SchemaEngine;
  };
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });
  engine.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return engine.SchemaEngine;
}

// The bindings hold one instance, so it is loaded once.
const Engine = await loadEngine();

/** The engine reads catalogue columns of type "char", which Prisma's adapter rejects. */
async function adapterReadingChar(pool: pg.Pool): Promise<SqlDriverAdapter> {
  const adapter = await new PrismaPg(pool).connect();
  const { CHAR, TEXT } = pg.types.builtins;
  const charColumns = new Set<string>();
  const query = pool.query.bind(pool);
  const queryRaw = adapter.queryRaw.bind(adapter);
  Object.assign(pool, {
    async query(config: pg.QueryConfig, values?: unknown[]) {
      const result = await query(config, values);
      for (const field of result.fields.filter(({ dataTypeID }) => dataTypeID === CHAR)) {
        field.dataTypeID = TEXT;
        charColumns.add(field.name);
      }
      return result;
    },
  });
  adapter.queryRaw = async (statement) => {
    const result = await queryRaw(statement);
    result.columnNames.forEach((name, column) => {
      if (charColumns.has(name)) result.columnTypes[column] = ColumnTypeEnum.Character;
    });
    return result;
  };
  return adapter;
}

/** The SQL that would make the database match the schema, or null when it does already. */
export async function diffSchema(
  databaseUrl: string,
  files: SchemaContainer[],
): Promise<string | null> {
  const pool = new pg.Pool({ connectionString: databaseUrl });
  const factory = Object.assign(new PrismaPg(pool), { connect: () => adapterReadingChar(pool) });
  try {
    const engine = await Engine.new(
      { datamodels: files.map(({ path, content }) => [path, content]) },
      () => undefined,
      bindMigrationAwareSqlAdapterFactory(factory),
    );
    const { exitCode, stdout } = await engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: SCHEMA_FOLDER },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: true,
      filters: { externalTables: [`public.${MIGRATIONS_TABLE}`], externalEnums: [] },
    });
    return exitCode === 0 ? null : stdout;
  } finally {
    await pool.end();
  }
}
