def solved(both, task, room="solver", **given):
    """Run a worker's job to its end. The two runtimes must even take the same number of slices."""
    reply = both(f"{room}.begin", job=1, task=task, given=given)
    while not reply:
        reply = both(f"{room}.advance", job=1)
    return reply.get("value", reply)
