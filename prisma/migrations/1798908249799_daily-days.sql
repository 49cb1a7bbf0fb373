-- AlterTable
ALTER TABLE "activities" ADD COLUMN     "earlier_goals" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "term" JSONB;

-- AlterTable
ALTER TABLE "courses" ADD COLUMN     "holidays" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "time_zone" TEXT;

-- AlterTable
ALTER TABLE "enrolments" ADD COLUMN     "joined_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;

-- AlterTable
ALTER TABLE "exemptions" ADD COLUMN     "ended_at" TIMESTAMPTZ(3);
