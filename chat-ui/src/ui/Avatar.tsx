import { BriefcaseBusiness } from "lucide-react";
import type { CSSProperties } from "react";

const HUES = [20, 60, 150, 195, 245, 285, 335];

export function Avatar({ name, type, large }: { name: string; type?: string; large?: boolean }) {
  const className = large ? "avatar large" : "avatar";
  if (type === "job") {
    return (
      <span className={`${className} job`} aria-hidden>
        <BriefcaseBusiness />
      </span>
    );
  }
  const letters = (name.match(/(?<=^|\s)\p{L}/gu) ?? []).map((letter) => letter.toUpperCase());
  const initials = letters.length > 1 ? `${letters[0]}${letters.at(-1)}` : letters[0];
  const hue = HUES[[...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % HUES.length];
  // Drawn by CSS, so that copying a table does not copy the initials.
  return <span className={className} style={{ "--hue": hue } as CSSProperties} data-initials={initials} aria-hidden />;
}
