CREATE TABLE "sessions" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "admin_id" UUID,
    "enrolment_id" UUID,
    "browser" TEXT,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "sessions_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "sessions_one_holder" CHECK (num_nonnulls("admin_id", "enrolment_id") = 1)
);

-- The ids stay, since cookies name them.
INSERT INTO "sessions" ("id", "admin_id", "enrolment_id", "browser", "expires_at")
SELECT "id", "admin_id", NULL, NULL, "expires_at" FROM "admin_sessions"
UNION ALL
SELECT "id", NULL, "enrolment_id", "browser", "expires_at" FROM "visits";

DROP TABLE "admin_sessions", "visits";

CREATE INDEX "sessions_browser_idx" ON "sessions"("browser");

CREATE INDEX "sessions_enrolment_id_idx" ON "sessions"("enrolment_id");

ALTER TABLE "sessions" ADD CONSTRAINT "sessions_admin_id_fkey" FOREIGN KEY ("admin_id") REFERENCES "admins"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "sessions" ADD CONSTRAINT "sessions_enrolment_id_fkey" FOREIGN KEY ("enrolment_id") REFERENCES "enrolments"("id") ON DELETE CASCADE ON UPDATE CASCADE;
