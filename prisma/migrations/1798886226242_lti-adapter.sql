-- What an LMS knows of a person, a course, an activity and a result moves to rows of its own.
-- Keys and indexes come after the rows, which is quicker.

CREATE TABLE "identities" (
    "person_id" UUID NOT NULL,
    "lms_id" UUID NOT NULL,
    "sub" TEXT NOT NULL
);
INSERT INTO identities SELECT id, lms_id, sub FROM people;
ALTER TABLE "people" DROP COLUMN "lms_id", DROP COLUMN "sub";

CREATE TABLE "contexts" (
    "course_id" UUID NOT NULL,
    "lms_id" UUID NOT NULL,
    "deployment_id" TEXT NOT NULL,
    "context_id" TEXT NOT NULL,
    "roster_url" TEXT,
    "line_items_url" TEXT,
    "roster_read_at" TIMESTAMPTZ(3)
);
INSERT INTO contexts
SELECT id, lms_id, deployment_id, context_id, roster_url, line_items_url, roster_read_at FROM courses;
ALTER TABLE "courses" DROP COLUMN "lms_id", DROP COLUMN "deployment_id", DROP COLUMN "context_id",
    DROP COLUMN "roster_url", DROP COLUMN "line_items_url", DROP COLUMN "roster_read_at";

CREATE TABLE "links" (
    "activity_id" UUID NOT NULL,
    "course_id" UUID NOT NULL,
    "resource_link_id" TEXT,
    "linked_as" UUID,
    "link_key" TEXT,
    "link_title" TEXT,
    "line_item_url" TEXT,
    "making_column_until" TIMESTAMPTZ(3)
);
-- A link that was placed without a key, and never opened, has nothing but its row.
INSERT INTO links
SELECT id, course_id, resource_link_id, linked_as, link_key, link_title, line_item_url
FROM activities WHERE NOT trial;
ALTER TABLE "activities" DROP COLUMN "resource_link_id", DROP COLUMN "linked_as",
    DROP COLUMN "link_key", DROP COLUMN "link_title", DROP COLUMN "line_item_url";

CREATE TABLE "deliveries" (
    "activity_id" UUID NOT NULL,
    "enrolment_id" UUID NOT NULL,
    "sent_grade" DOUBLE PRECISION,
    "sent_at" TIMESTAMPTZ(3),
    "refusal" TEXT,
    "delay" TEXT,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "sending_until" TIMESTAMPTZ(3)
);
INSERT INTO deliveries
SELECT activity_id, enrolment_id, sent_grade, sent_at, refusal, delay, tries, sending_until FROM results;
ALTER TABLE "results" DROP COLUMN "sent_grade", DROP COLUMN "sent_at", DROP COLUMN "refusal",
    DROP COLUMN "delay", DROP COLUMN "tries", DROP COLUMN "sending_until";

CREATE INDEX "activities_course_id_idx" ON "activities"("course_id");

CREATE UNIQUE INDEX "identities_lms_id_sub_key" ON "identities"("lms_id", "sub");
ALTER TABLE "identities" ADD PRIMARY KEY ("person_id"),
    ADD FOREIGN KEY ("person_id") REFERENCES "people"("id") ON DELETE CASCADE ON UPDATE CASCADE,
    ADD FOREIGN KEY ("lms_id") REFERENCES "lmses"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE UNIQUE INDEX "contexts_lms_id_deployment_id_context_id_key" ON "contexts"("lms_id", "deployment_id", "context_id");
ALTER TABLE "contexts" ADD PRIMARY KEY ("course_id"),
    ADD FOREIGN KEY ("course_id") REFERENCES "courses"("id") ON DELETE CASCADE ON UPDATE CASCADE,
    ADD FOREIGN KEY ("lms_id") REFERENCES "lmses"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE UNIQUE INDEX "links_course_id_resource_link_id_key" ON "links"("course_id", "resource_link_id");
CREATE INDEX "links_linked_as_idx" ON "links"("linked_as");
ALTER TABLE "links" ADD PRIMARY KEY ("activity_id"),
    ADD FOREIGN KEY ("course_id") REFERENCES "contexts"("course_id") ON DELETE CASCADE ON UPDATE CASCADE,
    ADD FOREIGN KEY ("activity_id") REFERENCES "activities"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "deliveries" ADD PRIMARY KEY ("activity_id", "enrolment_id"),
    ADD FOREIGN KEY ("activity_id", "enrolment_id") REFERENCES "results"("activity_id", "enrolment_id") ON DELETE CASCADE ON UPDATE CASCADE;

ANALYZE identities, contexts, links, deliveries;
