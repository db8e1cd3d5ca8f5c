import { Menu } from "@base-ui/react/menu";

export function MenuPopup({ children, ...position }: Menu.Positioner.Props) {
  return (
    <Menu.Portal role="region" aria-label="Menu">
      <Menu.Positioner className="floating" align="start" sideOffset={6} {...position}>
        <Menu.Popup className="popup menu">{children}</Menu.Popup>
      </Menu.Positioner>
    </Menu.Portal>
  );
}
