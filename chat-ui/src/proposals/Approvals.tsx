import type { Proposal } from "../api/types";
import { Avatar } from "../ui/Avatar";
import { When } from "../ui/When";

const VERDICTS = { approved: ["green", "Approved"], declined: ["red", "Declined"] } as const;

export function Approvals({ card: { approvals, state } }: { card: Proposal }) {
  if (approvals.length === 0) return null;
  const next = approvals.findIndex(({ verdict }) => !verdict);

  function pending(at: number) {
    if (state === "draft") return ["", at === 0 ? "Will be asked" : "Then asked"];
    if (state !== "awaiting") return ["", "Did not decide"];
    return at === next ? ["amber", "Deciding"] : ["", "Up next"];
  }

  return (
    <ol className="approvals" aria-label="Approval chain">
      {approvals.map(({ approver, verdict, decided_by, decided_at, comment }, at) => {
        const [tone, label] = verdict ? VERDICTS[verdict] : pending(at);
        return (
          <li key={at}>
            <Avatar name={approver.label} />
            <div className="grow">
              <p>
                <strong>{approver.label}</strong> <span className={`badge ${tone}`}>{label}</span>{" "}
                <span className="muted">
                  {decided_by && decided_by.id !== approver.id && `by ${decided_by.label} `}
                  {decided_at && <When iso={decided_at} />}
                </span>
              </p>
              {comment && <blockquote dir="auto">{comment}</blockquote>}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
