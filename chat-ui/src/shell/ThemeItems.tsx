import { Menu } from "@base-ui/react/menu";
import { Check, Monitor, Moon, Sun } from "lucide-react";
import { useState } from "react";
import { humanize } from "../format";

const THEMES = { light: Sun, dark: Moon, system: Monitor };

/** `site/theme.js` reads the stored choice back before the next page paints. */
function apply(theme: string) {
  document.documentElement.dataset.theme = theme;
  try {
    localStorage.setItem("talentflow-theme", theme);
  } catch {
    // Storage is blocked: the choice lasts until the page is reloaded.
  }
}

export function ThemeItems() {
  const [theme, setTheme] = useState(document.documentElement.dataset.theme ?? "system");
  return (
    <Menu.RadioGroup
      aria-label="Theme"
      value={theme}
      onValueChange={(chosen: string) => {
        apply(chosen);
        setTheme(chosen);
      }}
    >
      {Object.entries(THEMES).map(([name, Icon]) => (
        <Menu.RadioItem key={name} value={name} className="option">
          <Icon />
          <span className="grow">{humanize(name)} theme</span>
          <Menu.RadioItemIndicator render={<Check />} />
        </Menu.RadioItem>
      ))}
    </Menu.RadioGroup>
  );
}
