-- Tasks that the grouped filters cannot tell apart form a group. Totals and claim-next read groups, which
-- are few, in place of tasks. A task is in one group with the tag '' and in one more for each of its tags.
CREATE TABLE groups (
    id INTEGER PRIMARY KEY,
    tag_key TEXT NOT NULL,
    shelf TEXT NOT NULL,
    ready INTEGER NOT NULL,
    priority TEXT NOT NULL,
    status_id TEXT NOT NULL,
    project_key TEXT NOT NULL,
    assignee_key TEXT NOT NULL,
    type TEXT NOT NULL,
    personal INTEGER NOT NULL,
    size INTEGER NOT NULL
);

CREATE UNIQUE INDEX groups_by_tag ON groups
    (tag_key, shelf, ready, priority, status_id, project_key, assignee_key, type, personal);

CREATE VIEW tagged AS
SELECT '' AS tag_key, * FROM tasks UNION ALL SELECT j.value, t.* FROM tasks t, json_each(t.tag_keys) j;

INSERT INTO groups
SELECT NULL, tag_key, shelf, ready, priority, status_id, project_key, assignee_key, type, personal, count(*)
FROM tagged GROUP BY 2, 3, 4, 5, 6, 7, 8, 9, 10;

INSERT INTO members
SELECT g.id, t.position, t.id FROM tagged t
CROSS JOIN groups g USING (tag_key, shelf, ready, priority, status_id, project_key, assignee_key, type, personal)
ORDER BY 1, 2, 3;

DROP VIEW tagged;

-- With `tag_key = ''` here, SQLite would prepare every query that has `tag_key = ?` anew each time it runs.
CREATE INDEX groups_by_project ON groups (project_key, personal) WHERE length(project_key) AND NOT length(tag_key);
CREATE INDEX groups_by_assignee ON groups (assignee_key, personal)
    WHERE length(assignee_key) AND NOT length(tag_key);
