import { queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { api, body } from "../api/client";
import { queryClient } from "../api/queries";
import { Failure } from "../ui/Failure";
import { Modal } from "../ui/Modal";
import { Skeleton } from "../ui/Skeleton";

const settingsQuery = queryOptions({
  queryKey: ["ai-settings"],
  staleTime: 0,
  queryFn: () => body(api.GET("/api/v1/me/ai")),
});

const CHOICES = [
  ["switched_on", "Use language models", "For writing, and for whatever the built-in planner is unsure of."],
  [
    "external_consent",
    "Allow external models",
    "Your questions, and the records needed to answer them, may go to a provider outside the company.",
  ],
] as const;

const dollars = (amount: number) => `$${amount.toFixed(2)}`;

export function AiSettingsDialog({ onClose }: { onClose: () => void }) {
  const { data, error, isPending } = useQuery(settingsQuery);
  const save = useMutation({
    scope: { id: "ai-settings" },
    mutationFn: (wanted: { switched_on?: boolean; external_consent?: boolean }) =>
      body(api.PUT("/api/v1/me/ai", { body: wanted })),
    onSuccess(stored) {
      queryClient.setQueryData(settingsQuery.queryKey, stored);
      void queryClient.invalidateQueries({ queryKey: ["me"] });
    },
  });
  return (
    <Modal
      title="AI settings"
      description="The built-in planner and slash commands work whatever you choose here."
      onClose={onClose}
    >
      {isPending && <Skeleton />}
      {data && (
        <>
          <ul className="boxed-list">
            {CHOICES.map(([name, label, meaning]) => (
              <li key={name}>
                <label className="preference">
                  <span className="grow">
                    {label}
                    <br />
                    <span className="muted">{meaning}</span>
                  </span>
                  <input
                    type="checkbox"
                    className="tick"
                    checked={(save.isPending ? save.variables[name] : undefined) ?? data[name]}
                    onChange={({ target }) => save.mutate({ [name]: target.checked })}
                  />
                </label>
              </li>
            ))}
          </ul>
          <h3>What is used for you now</h3>
          {data.tasks.every((task) => task.why_not && task.why_not === data.tasks[0]?.why_not) ? (
            <p className="muted">{data.tasks[0]?.why_not}</p>
          ) : (
            <dl className="facts">
              {data.tasks.map(({ task, label, models, why_not }) => (
                <div key={task}>
                  <dt>{label}</dt>
                  <dd>
                    {why_not ??
                      models
                        .filter((model) => model.used)
                        .map((model) => `${model.name} (${model.external ? "external" : "in-house"})`)
                        .join(", then ")}
                  </dd>
                </div>
              ))}
            </dl>
          )}
          {(data.spent_usd > 0 || data.budget_usd !== null) && (
            <p className="muted">
              You have used {dollars(data.spent_usd)}
              {data.budget_usd !== null && ` of ${dollars(data.budget_usd)}`} this month.
            </p>
          )}
        </>
      )}
      <Failure error={error ?? save.error} />
    </Modal>
  );
}
