import { dialogText } from "../text/dialogs.ts";

export function ControlsTable({ columns, rows }: { columns: string[]; rows: string[][] }) {
  return (
    <table aria-label={dialogText.help.controls}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([input, ...cells]) => (
          <tr key={input}>
            <th scope="row">{input}</th>
            {cells.map((cell) => (
              <td key={cell}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
