import { Menu } from "@base-ui/react/menu";
import { useMutation } from "@tanstack/react-query";
import { ArrowLeftRight, Check } from "lucide-react";
import { api } from "../api/client";
import { useMe } from "../api/queries";
import { humanize } from "../format";
import { Avatar } from "../ui/Avatar";
import { Failure } from "../ui/Failure";
import { MenuPopup } from "../ui/MenuPopup";

export function RoleSwitcher() {
  const me = useMe();
  const become = useMutation({
    mutationFn: (user_id: string) => api.POST("/api/v1/demo/switch", { body: { user_id } }),
    // A full load, so that nothing the previous person could see stays in memory.
    onSuccess: () => location.assign("/"),
  });
  return (
    <>
      <Failure error={become.error} />
      <Menu.Root>
        <Menu.Trigger className="sidebar-row">
          <ArrowLeftRight />
          <span className="grow">Switch role</span>
          <span className="badge accent">Demo</span>
        </Menu.Trigger>
        <MenuPopup side="top">
          <Menu.RadioGroup value={me.id} onValueChange={(id: string) => become.mutate(id)}>
            {me.demo_users.map((user) => (
              <Menu.RadioItem key={user.id} value={user.id} className="option" closeOnClick>
                <Avatar name={user.name} />
                <span className="two-lines">
                  <span>{humanize(user.role)}</span> <span>{user.name}</span>
                </span>
                <Menu.RadioItemIndicator render={<Check />} />
              </Menu.RadioItem>
            ))}
          </Menu.RadioGroup>
        </MenuPopup>
      </Menu.Root>
    </>
  );
}
