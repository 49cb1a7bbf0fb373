-- AlterTable
ALTER TABLE "answers" ADD COLUMN     "help" TEXT,
ADD COLUMN     "is_return" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "work_ms" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "practice_periods" ADD COLUMN     "work_ms" BIGINT NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "rounds" ADD COLUMN     "unearned" INTEGER NOT NULL DEFAULT 0;
