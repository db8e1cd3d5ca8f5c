import { useCallback, useState } from "react";

/** A long thread holds many cards. Only those near the screen spend requests on staying current. */
export function useInView() {
  const [inView, setInView] = useState(false);
  const watch = useCallback((element: HTMLElement | null) => {
    if (!element) return;
    const observer = new IntersectionObserver((entries) => setInView(entries.at(-1)!.isIntersecting));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [watch, inView] as const;
}
