import "./shortcuts.css";
import { Menu } from "@base-ui/react/menu";
import { useQuery } from "@tanstack/react-query";
import { Ellipsis } from "lucide-react";
import { type ReactNode, useState } from "react";
import { toolsQuery } from "../api/queries";
import { useAsk } from "../chat/ask";
import { CommandForm } from "../composer/CommandForm";
import { MenuPopup } from "../ui/MenuPopup";
import type { Offer } from "./offers";

export const useTools = () => useQuery(toolsQuery).data ?? [];

interface Props {
  offers: Offer[];
  /** How many get a button of their own. The rest are in the menu. */
  buttons?: number;
  menuLabel: string;
  trigger?: ReactNode;
}

/** Each one only drafts a proposal in the thread, through the tool that a sentence would use. */
export function Shortcuts({ offers, buttons = 0, menuLabel, trigger }: Props) {
  const ask = useAsk();
  const [filling, setFilling] = useState<Offer | null>(null);
  if (offers.length === 0) return null;

  const titleOf = ({ label, about }: Offer) => `${label}: ${about}`;
  const take = (offer: Offer) =>
    offer.ready ? ask({ question: titleOf(offer), call: offer.form.call }) : setFilling(offer);

  return (
    <div className="shortcuts">
      {offers.slice(0, buttons).map((offer) => (
        <button key={offer.label} className="button" onClick={({ detail }) => detail > 1 || take(offer)}>
          <offer.Icon /> {offer.label}
        </button>
      ))}
      {offers.length > buttons && (
        <Menu.Root>
          <Menu.Trigger className={trigger ? "quiet-button" : "icon-button"} aria-label={menuLabel}>
            {trigger ?? <Ellipsis />}
          </Menu.Trigger>
          <MenuPopup align="end">
            {offers.slice(buttons).map((offer) => (
              <Menu.Item key={offer.label} className="option" onClick={() => take(offer)}>
                <offer.Icon /> {offer.label}
                {!offer.ready && "…"}
              </Menu.Item>
            ))}
          </MenuPopup>
        </Menu.Root>
      )}
      {filling && <CommandForm initial={filling.form} title={titleOf(filling)} onClose={() => setFilling(null)} />}
    </div>
  );
}
