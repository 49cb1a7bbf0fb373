export function SetChooser(_props: { token: string; value: string | null; onChange(id: string, title: string): void }): null {
  return null;
}
