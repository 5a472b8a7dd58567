"""The baseline for sync: one route that makes one insert, on the server's own stack."""

import json
import sys
from typing import Any

from fastapi import FastAPI
from sqlalchemy import Column, Connection, MetaData, Table, Text, insert

from quietfield.server import listener
from quietfield.server.storage.database import open_database

if __name__ == "__main__":
    database = open_database(sys.argv[-1])
    table = Table("bare", MetaData(), Column("body", Text))
    table.create(database.engine)
    statement = insert(table)
    app = FastAPI()

    def store(connection: Connection, body: str) -> None:
        connection.execute(statement, {"body": body})

    @app.post("/api/v1/sync")
    async def bare(body: dict[str, Any]) -> dict[str, Any]:
        await database.run(store, json.dumps(body))
        return {"cursor": "", "records": [], "more": False}

    taken = listener.listen("127.0.0.1", 0)
    print(listener.address_of(*taken.getsockname()), flush=True)
    listener.run(app, taken)
