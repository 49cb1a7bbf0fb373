-- DropIndex
DROP INDEX "contexts_lms_id_deployment_id_context_id_key";

-- AlterTable
ALTER TABLE "contexts" ADD COLUMN     "school_guid" TEXT;

-- AlterTable
ALTER TABLE "deployments" ADD COLUMN     "school_guid" TEXT;

-- CreateIndex
CREATE UNIQUE INDEX "contexts_lms_id_context_id_deployment_id_key" ON "contexts"("lms_id", "context_id", "deployment_id");
