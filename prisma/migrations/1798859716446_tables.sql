-- CreateEnum
CREATE TYPE "Role" AS ENUM ('teacher', 'pupil', 'guest');

-- CreateTable
CREATE TABLE "admins" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "login" TEXT NOT NULL,
    "password_hash" TEXT,
    "oidc_identity" TEXT,
    "signed_in_at" TIMESTAMPTZ(3),

    CONSTRAINT "admins_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "admin_sessions" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "admin_id" UUID NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "admin_sessions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "password_links" (
    "token_hash" TEXT NOT NULL,
    "admin_id" UUID,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "password_links_pkey" PRIMARY KEY ("token_hash")
);

-- CreateTable
CREATE TABLE "password_tries" (
    "key" VARCHAR(255) NOT NULL,
    "points" INTEGER NOT NULL DEFAULT 0,
    "expire" BIGINT,

    CONSTRAINT "password_tries_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "audit_log" (
    "id" SERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "author" TEXT NOT NULL,
    "summary" TEXT NOT NULL,

    CONSTRAINT "audit_log_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "retention" (
    "only" BOOLEAN NOT NULL DEFAULT true,
    "days" INTEGER NOT NULL,

    CONSTRAINT "retention_pkey" PRIMARY KEY ("only")
);

-- CreateTable
CREATE TABLE "people" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "lms_id" UUID NOT NULL,
    "sub" TEXT NOT NULL,
    "name" TEXT,
    "preferences" JSONB NOT NULL DEFAULT '{}',

    CONSTRAINT "people_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "courses" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "lms_id" UUID NOT NULL,
    "deployment_id" TEXT NOT NULL,
    "context_id" TEXT NOT NULL,
    "title" TEXT,
    "roster_url" TEXT,
    "line_items_url" TEXT,
    "roster_read_at" TIMESTAMPTZ(3),
    "fluent_within_ms" INTEGER NOT NULL DEFAULT 3000,
    "accommodations" JSONB NOT NULL DEFAULT '{}',
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "courses_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "enrolments" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "course_id" UUID NOT NULL,
    "person_id" UUID NOT NULL,
    "role" "Role" NOT NULL,
    "active" BOOLEAN NOT NULL DEFAULT true,
    "launched_at" TIMESTAMPTZ(3),
    "fluent_within_ms" INTEGER,
    "accommodations" JSONB NOT NULL DEFAULT '{}',

    CONSTRAINT "enrolments_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "activities" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "course_id" UUID NOT NULL,
    "resource_link_id" TEXT,
    "linked_as" UUID,
    "link_title" TEXT,
    "line_item_url" TEXT,
    "trial" BOOLEAN NOT NULL DEFAULT false,
    "title" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "settings" JSONB NOT NULL,
    "source" JSONB NOT NULL,
    "set_id" UUID,
    "grading" JSONB NOT NULL,
    "class_seed" TEXT,
    "leaderboard" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "activities_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "rounds" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "activity_id" UUID NOT NULL,
    "enrolment_id" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "game" TEXT NOT NULL,
    "rules_version" INTEGER NOT NULL,
    "settings" JSONB NOT NULL,
    "seed" TEXT NOT NULL,
    "deck" JSONB NOT NULL,
    "state" JSON NOT NULL,
    "move_count" INTEGER NOT NULL DEFAULT 0,
    "elapsed_ms" INTEGER NOT NULL DEFAULT 0,
    "asked" INTEGER NOT NULL DEFAULT 0,
    "right_first_try" INTEGER NOT NULL DEFAULT 0,
    "progress" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "carries_over" BOOLEAN NOT NULL DEFAULT false,
    "score" INTEGER,
    "counts" JSONB NOT NULL DEFAULT '{}',
    "started_at" TIMESTAMPTZ(3) NOT NULL,
    "played_at" TIMESTAMPTZ(3) NOT NULL,
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "rounds_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "move_batches" (
    "round_id" UUID NOT NULL,
    "first_move" INTEGER NOT NULL,
    "moves" JSON NOT NULL,

    CONSTRAINT "move_batches_pkey" PRIMARY KEY ("round_id","first_move")
);

-- CreateTable
CREATE TABLE "answers" (
    "round_id" UUID NOT NULL,
    "move_number" INTEGER NOT NULL,
    "activity_id" UUID NOT NULL,
    "enrolment_id" UUID NOT NULL,
    "answered_at" TIMESTAMPTZ(3) NOT NULL,
    "operation" TEXT,
    "a" SMALLINT,
    "b" SMALLINT,
    "blank" TEXT,
    "question_id" TEXT,
    "prompt" TEXT NOT NULL,
    "expected" TEXT NOT NULL,
    "typed" TEXT NOT NULL,
    "try" SMALLINT NOT NULL,
    "correct" BOOLEAN NOT NULL,
    "first_key_ms" INTEGER NOT NULL,
    "last_key_ms" INTEGER NOT NULL,

    CONSTRAINT "answers_pkey" PRIMARY KEY ("round_id","move_number")
);

-- CreateTable
CREATE TABLE "results" (
    "activity_id" UUID NOT NULL,
    "enrolment_id" UUID NOT NULL,
    "rounds_finished" INTEGER NOT NULL DEFAULT 0,
    "best_time_ms" INTEGER,
    "best_score" INTEGER,
    "grade" DOUBLE PRECISION,
    "earned_at" TIMESTAMPTZ(3),
    "sent_grade" DOUBLE PRECISION,
    "sent_at" TIMESTAMPTZ(3),
    "refusal" TEXT,
    "delay" TEXT,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "sending_until" TIMESTAMPTZ(3),

    CONSTRAINT "results_pkey" PRIMARY KEY ("activity_id","enrolment_id")
);

-- CreateTable
CREATE TABLE "lmses" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "name" TEXT NOT NULL,
    "issuer" TEXT NOT NULL,
    "client_id" TEXT NOT NULL,
    "auth_url" TEXT NOT NULL,
    "token_url" TEXT NOT NULL,
    "keys_url" TEXT NOT NULL,
    "token_audience" TEXT,
    "trusted_hosts" TEXT[],
    "enabled" BOOLEAN NOT NULL DEFAULT true,
    "practice" BOOLEAN NOT NULL DEFAULT false,
    "awaits_first_deployment" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "lmses_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "deployments" (
    "lms_id" UUID NOT NULL,
    "deployment_id" TEXT NOT NULL,
    "approved" BOOLEAN NOT NULL,
    "site_name" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "deployments_pkey" PRIMARY KEY ("lms_id","deployment_id")
);

-- CreateTable
CREATE TABLE "invitations" (
    "token_hash" TEXT NOT NULL,
    "name" TEXT,
    "private_host" TEXT,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "invitations_pkey" PRIMARY KEY ("token_hash")
);

-- CreateTable
CREATE TABLE "tool_keys" (
    "id" INTEGER NOT NULL,
    "public_jwk" JSONB NOT NULL,
    "sealed_private_key" TEXT NOT NULL,

    CONSTRAINT "tool_keys_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "spent_nonces" (
    "nonce" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "spent_nonces_pkey" PRIMARY KEY ("nonce")
);

-- CreateTable
CREATE TABLE "visits" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "browser" TEXT NOT NULL,
    "enrolment_id" UUID NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "visits_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "launch_failures" (
    "key" TEXT NOT NULL,
    "lms_id" UUID,
    "code" TEXT NOT NULL,
    "detail" TEXT NOT NULL,
    "count" INTEGER NOT NULL DEFAULT 1,
    "last_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "launch_failures_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "fact_summaries" (
    "enrolment_id" UUID NOT NULL,
    "scope_id" UUID NOT NULL,
    "operation" TEXT NOT NULL,
    "a" SMALLINT NOT NULL,
    "b" SMALLINT NOT NULL,
    "asked" INTEGER NOT NULL,
    "correct" INTEGER NOT NULL,
    "tries" INTEGER[],

    CONSTRAINT "fact_summaries_pkey" PRIMARY KEY ("enrolment_id","scope_id","operation","a","b")
);

-- CreateTable
CREATE TABLE "practice_periods" (
    "enrolment_id" UUID NOT NULL,
    "starts_at" TIMESTAMPTZ(3) NOT NULL,
    "activity_id" UUID NOT NULL,
    "asked" INTEGER NOT NULL,
    "correct" INTEGER NOT NULL,
    "answer_ms" BIGINT NOT NULL,
    "played_ms" BIGINT NOT NULL,

    CONSTRAINT "practice_periods_pkey" PRIMARY KEY ("enrolment_id","starts_at","activity_id")
);

-- CreateTable
CREATE TABLE "question_summaries" (
    "activity_id" UUID NOT NULL,
    "enrolment_id" UUID NOT NULL,
    "question_key" UUID NOT NULL,
    "prompt" TEXT NOT NULL,
    "expected" TEXT NOT NULL,
    "times_ms" INTEGER[],
    "wrong_answers" TEXT[],

    CONSTRAINT "question_summaries_pkey" PRIMARY KEY ("activity_id","enrolment_id","question_key")
);

-- CreateTable
CREATE TABLE "question_sets" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "owner_id" UUID,
    "title" TEXT NOT NULL,
    "accents_matter" BOOLEAN NOT NULL DEFAULT false,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "question_sets_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "set_questions" (
    "set_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "content" JSONB NOT NULL,
    "picture_id" UUID,

    CONSTRAINT "set_questions_pkey" PRIMARY KEY ("set_id","id")
);

-- CreateTable
CREATE TABLE "set_drafts" (
    "person_id" UUID NOT NULL,
    "set_id" UUID NOT NULL,
    "title" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "picture_ids" UUID[],
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "set_drafts_pkey" PRIMARY KEY ("person_id","set_id")
);

-- CreateTable
CREATE TABLE "pictures" (
    "id" UUID NOT NULL,
    "type" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,
    "uploaded_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "pictures_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "dealt_pictures" (
    "picture_id" UUID NOT NULL,
    "enrolment_id" UUID NOT NULL,

    CONSTRAINT "dealt_pictures_pkey" PRIMARY KEY ("picture_id","enrolment_id")
);

-- CreateIndex
CREATE UNIQUE INDEX "admins_login_key" ON "admins"("login");

-- CreateIndex
CREATE UNIQUE INDEX "people_lms_id_sub_key" ON "people"("lms_id", "sub");

-- CreateIndex
CREATE UNIQUE INDEX "courses_lms_id_deployment_id_context_id_key" ON "courses"("lms_id", "deployment_id", "context_id");

-- CreateIndex
CREATE INDEX "enrolments_person_id_idx" ON "enrolments"("person_id");

-- CreateIndex
CREATE UNIQUE INDEX "enrolments_course_id_person_id_key" ON "enrolments"("course_id", "person_id");

-- CreateIndex
CREATE INDEX "activities_linked_as_idx" ON "activities"("linked_as");

-- CreateIndex
CREATE INDEX "activities_set_id_idx" ON "activities"("set_id");

-- CreateIndex
CREATE UNIQUE INDEX "activities_course_id_resource_link_id_key" ON "activities"("course_id", "resource_link_id");

-- CreateIndex
CREATE INDEX "rounds_enrolment_id_idx" ON "rounds"("enrolment_id");

-- CreateIndex
CREATE UNIQUE INDEX "rounds_activity_id_enrolment_id_number_key" ON "rounds"("activity_id", "enrolment_id", "number");

-- CreateIndex
CREATE INDEX "answers_enrolment_id_answered_at_idx" ON "answers"("enrolment_id", "answered_at");

-- CreateIndex
CREATE INDEX "results_enrolment_id_idx" ON "results"("enrolment_id");

-- CreateIndex
CREATE UNIQUE INDEX "lmses_issuer_client_id_key" ON "lmses"("issuer", "client_id");

-- CreateIndex
CREATE INDEX "visits_browser_idx" ON "visits"("browser");

-- CreateIndex
CREATE INDEX "visits_enrolment_id_idx" ON "visits"("enrolment_id");

-- CreateIndex
CREATE INDEX "question_sets_owner_id_idx" ON "question_sets"("owner_id");

-- CreateIndex
CREATE INDEX "set_questions_picture_id_idx" ON "set_questions"("picture_id");

-- CreateIndex
CREATE INDEX "dealt_pictures_enrolment_id_idx" ON "dealt_pictures"("enrolment_id");

-- AddForeignKey
ALTER TABLE "admin_sessions" ADD CONSTRAINT "admin_sessions_admin_id_fkey" FOREIGN KEY ("admin_id") REFERENCES "admins"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "password_links" ADD CONSTRAINT "password_links_admin_id_fkey" FOREIGN KEY ("admin_id") REFERENCES "admins"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "people" ADD CONSTRAINT "people_lms_id_fkey" FOREIGN KEY ("lms_id") REFERENCES "lmses"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "courses" ADD CONSTRAINT "courses_lms_id_fkey" FOREIGN KEY ("lms_id") REFERENCES "lmses"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "enrolments" ADD CONSTRAINT "enrolments_course_id_fkey" FOREIGN KEY ("course_id") REFERENCES "courses"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "enrolments" ADD CONSTRAINT "enrolments_person_id_fkey" FOREIGN KEY ("person_id") REFERENCES "people"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "activities" ADD CONSTRAINT "activities_course_id_fkey" FOREIGN KEY ("course_id") REFERENCES "courses"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "activities" ADD CONSTRAINT "activities_set_id_fkey" FOREIGN KEY ("set_id") REFERENCES "question_sets"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rounds" ADD CONSTRAINT "rounds_activity_id_fkey" FOREIGN KEY ("activity_id") REFERENCES "activities"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rounds" ADD CONSTRAINT "rounds_enrolment_id_fkey" FOREIGN KEY ("enrolment_id") REFERENCES "enrolments"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "move_batches" ADD CONSTRAINT "move_batches_round_id_fkey" FOREIGN KEY ("round_id") REFERENCES "rounds"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "answers" ADD CONSTRAINT "answers_round_id_fkey" FOREIGN KEY ("round_id") REFERENCES "rounds"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "results" ADD CONSTRAINT "results_activity_id_fkey" FOREIGN KEY ("activity_id") REFERENCES "activities"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "results" ADD CONSTRAINT "results_enrolment_id_fkey" FOREIGN KEY ("enrolment_id") REFERENCES "enrolments"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "deployments" ADD CONSTRAINT "deployments_lms_id_fkey" FOREIGN KEY ("lms_id") REFERENCES "lmses"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "visits" ADD CONSTRAINT "visits_enrolment_id_fkey" FOREIGN KEY ("enrolment_id") REFERENCES "enrolments"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "launch_failures" ADD CONSTRAINT "launch_failures_lms_id_fkey" FOREIGN KEY ("lms_id") REFERENCES "lmses"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "fact_summaries" ADD CONSTRAINT "fact_summaries_enrolment_id_fkey" FOREIGN KEY ("enrolment_id") REFERENCES "enrolments"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "practice_periods" ADD CONSTRAINT "practice_periods_enrolment_id_fkey" FOREIGN KEY ("enrolment_id") REFERENCES "enrolments"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "question_summaries" ADD CONSTRAINT "question_summaries_activity_id_enrolment_id_fkey" FOREIGN KEY ("activity_id", "enrolment_id") REFERENCES "results"("activity_id", "enrolment_id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "question_sets" ADD CONSTRAINT "question_sets_owner_id_fkey" FOREIGN KEY ("owner_id") REFERENCES "people"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "set_questions" ADD CONSTRAINT "set_questions_set_id_fkey" FOREIGN KEY ("set_id") REFERENCES "question_sets"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "set_questions" ADD CONSTRAINT "set_questions_picture_id_fkey" FOREIGN KEY ("picture_id") REFERENCES "pictures"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "set_drafts" ADD CONSTRAINT "set_drafts_person_id_fkey" FOREIGN KEY ("person_id") REFERENCES "people"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "dealt_pictures" ADD CONSTRAINT "dealt_pictures_picture_id_fkey" FOREIGN KEY ("picture_id") REFERENCES "pictures"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "dealt_pictures" ADD CONSTRAINT "dealt_pictures_enrolment_id_fkey" FOREIGN KEY ("enrolment_id") REFERENCES "enrolments"("id") ON DELETE CASCADE ON UPDATE CASCADE;
