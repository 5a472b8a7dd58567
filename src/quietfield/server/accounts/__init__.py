"""Accounts, sign-ins and their records, knowing nothing of HTTP but its status codes."""
