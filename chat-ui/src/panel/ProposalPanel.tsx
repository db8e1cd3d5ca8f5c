import { useQuery } from "@tanstack/react-query";
import { ApiError } from "../api/client";
import { proposalQuery } from "../api/queries";
import { ProposalView } from "../proposals/ProposalView";
import { Failure } from "../ui/Failure";
import { Skeleton } from "../ui/Skeleton";

export function ProposalPanel({ id }: { id: string }) {
  const { data, error, refetch } = useQuery(proposalQuery(id));
  if (error instanceof ApiError && [403, 404].includes(error.status)) {
    return (
      <div className="missing">
        <h2>This proposal is not here</h2>
        <p className="muted">It was handed to someone else, or your role does not include it.</p>
      </div>
    );
  }
  return (
    <div className="panel-body">
      <h2 className="visually-hidden">Proposal</h2>
      {data ? (
        <ProposalView card={data} />
      ) : (
        <div className="panel-message">{error ? <Failure error={error} retry={refetch} /> : <Skeleton />}</div>
      )}
    </div>
  );
}
