const holder = globalThis as { factArcadeSingletons?: Map<string, unknown> };

/**
 * Returns a getter that makes its value once in each process. Next bundles lib/ a second time, so
 * a module-level variable would give the pages their own copy.
 */
export function processWide<Value>(name: string, make: () => Value): () => Value {
  const singletons = (holder.factArcadeSingletons ??= new Map<string, unknown>());
  return () => {
    if (!singletons.has(name)) singletons.set(name, make());
    return singletons.get(name) as Value;
  };
}
