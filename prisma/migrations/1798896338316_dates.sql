-- AlterTable
ALTER TABLE "activities" ADD COLUMN     "dates" JSONB NOT NULL DEFAULT '{}';

-- AlterTable
ALTER TABLE "links" ADD COLUMN     "lms_dates" JSONB;

-- AlterTable
ALTER TABLE "rounds" ADD COLUMN     "at_lock" JSONB;

-- CreateTable
CREATE TABLE "own_dates" (
    "activity_id" UUID NOT NULL,
    "enrolment_id" UUID NOT NULL,
    "dates" JSONB NOT NULL,

    CONSTRAINT "own_dates_pkey" PRIMARY KEY ("activity_id","enrolment_id")
);

-- CreateIndex
CREATE INDEX "own_dates_enrolment_id_idx" ON "own_dates"("enrolment_id");

-- AddForeignKey
ALTER TABLE "own_dates" ADD CONSTRAINT "own_dates_activity_id_fkey" FOREIGN KEY ("activity_id") REFERENCES "activities"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "own_dates" ADD CONSTRAINT "own_dates_enrolment_id_fkey" FOREIGN KEY ("enrolment_id") REFERENCES "enrolments"("id") ON DELETE CASCADE ON UPDATE CASCADE;
