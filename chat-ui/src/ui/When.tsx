import { useEffect, useReducer } from "react";
import { useMe } from "../api/queries";
import { formatFromNow, formatWhen } from "../format";

export function When({ iso }: { iso: string }) {
  const { time_zone } = useMe();
  const [, tick] = useReducer((minutes: number) => minutes + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, 60_000);
    return () => clearInterval(timer);
  }, []);
  return (
    <time dateTime={iso} title={formatWhen(iso, time_zone)}>
      {formatFromNow(iso)}
    </time>
  );
}
