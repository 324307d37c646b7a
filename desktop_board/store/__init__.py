"""SQLite: migrations, queries, the journal and backups. The only SQL."""
