export default function RoundGains(_props: { token: string; roundId: string }): null {
  return null;
}
