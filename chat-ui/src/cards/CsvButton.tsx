import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { fetchCsv } from "../api/queries";
import type { Call } from "../api/types";
import { Failure } from "../ui/Failure";

function save(file: Blob, title: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `${title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}.csv`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function CsvButton({ call, title }: { call: Call; title: string }) {
  const download = useMutation({ mutationFn: async () => save(await fetchCsv(call), title) });
  return (
    <>
      <button
        className="quiet-button csv"
        aria-label="Download CSV"
        onClick={() => download.isPending || download.mutate()}
      >
        {download.isPending ? <span className="spinner" /> : <Download />} CSV
      </button>
      <Failure error={download.error} />
    </>
  );
}
