import { useEffect, useState } from "react";

/** Keeps typing from spending the user's rate limit on a request per key. */
export function useDebounced<Value>(value: Value, ms = 120) {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return settled;
}
