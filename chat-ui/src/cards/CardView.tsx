import "./cards.css";
import { ChartColumn, Hash, PanelRight, SquareKanban, Table2 } from "lucide-react";
import type { Card } from "../api/types";
import { Chips } from "../filters/Chips";
import { formatNumber } from "../format";
import { RecordLink } from "../panel/RecordLink";
import { Avatar } from "../ui/Avatar";
import { Board } from "./Board";
import { Chart } from "./Chart";
import { Choices } from "./Choices";
import { CsvButton } from "./CsvButton";
import { Figure } from "./Figure";
import { RecordDetails } from "./RecordDetails";
import { Table } from "./Table";

const ICONS = { table: Table2, number: Hash, chart: ChartColumn, board: SquareKanban };

export function CardBody({ card }: { card: Card }) {
  switch (card.kind) {
    case "table":
      return <Table card={card} />;
    case "number":
      return <Figure card={card} />;
    case "chart":
      return <Chart card={card} />;
    case "record":
      return <RecordDetails card={card} />;
    case "board":
      return <Board card={card} />;
    case "choices":
      return <Choices card={card} />;
  }
}

export function CardView({ card }: { card: Card }) {
  if (card.kind === "choices") return <Choices card={card} />;
  if (card.kind === "record") {
    return (
      <div className="card" data-kind="record">
        <div className="identity">
          <Avatar name={card.ref.label} type={card.ref.type} large />
          <div className="grow">
            <h3>{card.title}</h3>
            <p className="muted">{card.ref.detail}</p>
          </div>
          <RecordLink to={card.ref} className="button">
            <PanelRight /> View<span className="visually-hidden"> {card.ref.label}</span>
          </RecordLink>
        </div>
        <CardBody card={card} />
      </div>
    );
  }

  const Icon = ICONS[card.kind];
  const rows = card.kind === "table" ? card.rows : card.kind === "chart" ? card.bars : [];
  return (
    <div className="card" data-kind={card.kind}>
      <div className="card-header">
        <Icon />
        <h3 className="truncate">
          {card.kind === "board" ? <RecordLink to={card.ref}>{card.title}</RecordLink> : card.title}
        </h3>
        {card.total !== null && card.kind !== "number" && (
          <span className="badge total">
            {formatNumber(card.total)}
            <span className={card.kind === "chart" ? undefined : "visually-hidden"}> in all</span>
          </span>
        )}
        {card.call && rows.length > 0 && <CsvButton call={card.call} title={card.title} />}
      </div>
      <Chips card={card} />
      <CardBody card={card} />
    </div>
  );
}
