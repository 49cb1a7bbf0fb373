-- DropIndex
DROP INDEX "rounds_enrolment_id_idx";

-- AlterTable
ALTER TABLE "rounds" ADD COLUMN     "inferred" JSONB;

-- CreateIndex
CREATE INDEX "rounds_enrolment_id_game_idx" ON "rounds"("enrolment_id", "game");
