-- AlterTable
ALTER TABLE "activities" ADD COLUMN     "linked_as" UUID;

-- AlterTable
ALTER TABLE "courses" ADD COLUMN     "line_items_url" TEXT;

-- AlterTable
ALTER TABLE "lmses" ADD COLUMN     "auth_url" TEXT NOT NULL,
ADD COLUMN     "awaits_first_deployment" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
ADD COLUMN     "keys_url" TEXT NOT NULL,
ADD COLUMN     "practice" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "token_audience" TEXT,
ADD COLUMN     "token_url" TEXT NOT NULL,
ADD COLUMN     "trusted_hosts" TEXT[];

-- AlterTable
ALTER TABLE "results" ADD COLUMN     "delay" TEXT,
ADD COLUMN     "sending_until" TIMESTAMPTZ(3),
ADD COLUMN     "tries" INTEGER NOT NULL DEFAULT 0;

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

-- CreateIndex
CREATE INDEX "visits_browser_idx" ON "visits"("browser");

-- CreateIndex
CREATE INDEX "visits_enrolment_id_idx" ON "visits"("enrolment_id");

-- CreateIndex
CREATE INDEX "activities_linked_as_idx" ON "activities"("linked_as");

-- AddForeignKey
ALTER TABLE "deployments" ADD CONSTRAINT "deployments_lms_id_fkey" FOREIGN KEY ("lms_id") REFERENCES "lmses"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "visits" ADD CONSTRAINT "visits_enrolment_id_fkey" FOREIGN KEY ("enrolment_id") REFERENCES "enrolments"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "launch_failures" ADD CONSTRAINT "launch_failures_lms_id_fkey" FOREIGN KEY ("lms_id") REFERENCES "lmses"("id") ON DELETE CASCADE ON UPDATE CASCADE;
