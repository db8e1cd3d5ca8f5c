import { useQuery } from "@tanstack/react-query";
import { PanelRight } from "lucide-react";
import { toolQuery } from "../api/queries";
import { type OpenRecord, useOpenRecord, viewsOf } from "../panel/openRecord";

/** Names the record that "her" or "this job" will be taken to mean. */
export function OpenRecordNote() {
  const record = useOpenRecord();
  return record && <Note record={record} />;
}

function Note({ record }: { record: OpenRecord }) {
  const card = useQuery(toolQuery(viewsOf(record)[0].call)).data?.cards[0];
  if (card?.kind !== "record") return null;
  return (
    <span className="badge accent open-record" title="Your question can refer to the open record">
      <PanelRight />
      <span className="truncate">{card.ref.label}</span>
    </span>
  );
}
