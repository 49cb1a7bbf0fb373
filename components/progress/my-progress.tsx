export default function MyProgress(_props: { token: string }): null {
  return null;
}
