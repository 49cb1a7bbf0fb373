-- DropIndex
DROP INDEX "links_linked_as_idx";

-- CreateTable
CREATE TABLE "revisions" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "number" SERIAL NOT NULL,
    "family_id" UUID NOT NULL,
    "is_carried" BOOLEAN NOT NULL,
    "link_key" TEXT,
    "lms_id" UUID NOT NULL,
    "deployment_id" TEXT NOT NULL,
    "context_hash" TEXT NOT NULL,
    "activity_id" UUID,
    "plan" JSONB NOT NULL,
    "is_untagged" BOOLEAN NOT NULL DEFAULT false,
    "choices" UUID[] DEFAULT ARRAY[]::UUID[],
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "revisions_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "revisions_family_id_idx" ON "revisions"("family_id");

-- CreateIndex
CREATE INDEX "revisions_activity_id_number_idx" ON "revisions"("activity_id", "number");

-- CreateIndex
CREATE INDEX "revisions_lms_id_context_hash_idx" ON "revisions"("lms_id", "context_hash");

-- AddForeignKey
ALTER TABLE "revisions" ADD CONSTRAINT "revisions_lms_id_fkey" FOREIGN KEY ("lms_id") REFERENCES "lmses"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "revisions" ADD CONSTRAINT "revisions_activity_id_fkey" FOREIGN KEY ("activity_id") REFERENCES "activities"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- What a link was placed with is not recorded, so the oldest of its family stands for that.
INSERT INTO revisions (family_id, is_carried, link_key, lms_id, deployment_id, context_hash,
    activity_id, plan, created_at)
SELECT coalesce(linked_as, id), linked_as IS NOT NULL OR resource_link_id IS NULL, link_key,
    lms_id, deployment_id, encode(sha256(convert_to(context_id, 'UTF8')), 'hex'), id,
    jsonb_build_object('game', game, 'settings', settings, 'source', source, 'grading', grading,
        'classSeed', class_seed, 'leaderboard', leaderboard, 'dates', dates),
    created_at
FROM links JOIN contexts USING (course_id) JOIN activities ON id = activity_id
ORDER BY created_at, id;

ALTER TABLE "links" DROP COLUMN "link_key";
