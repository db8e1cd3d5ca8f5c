import { useQuery } from "@tanstack/react-query";
import { aiRunQuery, useMe } from "../api/queries";
import type { AiRun, Turn } from "../api/types";
import { formatDuration, formatNumber, formatWhen, humanize } from "../format";
import { Failure } from "../ui/Failure";
import { Modal } from "../ui/Modal";
import { Skeleton } from "../ui/Skeleton";

const EXPLANATIONS = {
  planner: "The built-in planner matched your words to a tool. It is not a language model, and runs on this server.",
  command: "The tool ran exactly as you chose it. No model took part.",
  language_model:
    "A language model chose the tools and wrote the text. Cards come from your records, and the names and figures in its text were checked against them.",
};

export function AiRunDialog({
  id,
  producer,
  onClose,
}: {
  id: string;
  producer?: Turn["produced_by"];
  onClose: () => void;
}) {
  const run = useQuery(aiRunQuery(id));
  return (
    <Modal title="How this was answered" description={producer && EXPLANATIONS[producer.kind]} onClose={onClose}>
      {run.isPending && <Skeleton lines={6} />}
      <Failure error={run.error} retry={run.refetch} />
      {run.data && <Details run={run.data} />}
    </Modal>
  );
}

function Details({ run }: { run: AiRun }) {
  const { time_zone } = useMe();
  const cost = Number(run.cost_usd ?? 0);
  const facts = {
    Outcome: run.outcome && humanize(run.outcome),
    Model: run.model,
    "Prompt version": run.prompt_version,
    Confidence: run.confidence !== null && `${Math.floor(run.confidence * 100)}%`,
    "Asked by": `${run.user_name}, ${formatWhen(run.started_at, time_zone)}`,
    Time: run.latency_ms !== null && formatDuration(run.latency_ms),
    Tokens:
      run.input_tokens + run.output_tokens > 0 &&
      `${formatNumber(run.input_tokens)} in, ${formatNumber(run.output_tokens)} out`,
    Cost: cost ? `$${cost.toFixed(4)}` : "None",
    AiRun: <code>{run.id}</code>,
  };
  return (
    <>
      {run.error && <p className={run.outcome === "failed" ? "notice error" : "notice"}>{run.error}</p>}
      <dl className="facts">
        {Object.entries(facts)
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      <h3>Tool calls</h3>
      {run.tool_calls.length === 0 && <p className="muted">No tool was called.</p>}
      <ol className="boxed-list">
        {run.tool_calls.map((call, index) => (
          <li key={index} className="tool-call">
            <code>{call.tool}</code>
            <span className="muted">
              {humanize(call.outcome)}
              {call.total !== null && ` · ${formatNumber(call.total)} found`} · {formatDuration(call.latency_ms)}
            </span>
            {Object.entries(call.arguments ?? {}).map(([name, value]) => (
              <pre key={name}>
                <span className="muted">{name}:</span> {JSON.stringify(value)}
              </pre>
            ))}
          </li>
        ))}
      </ol>
    </>
  );
}
