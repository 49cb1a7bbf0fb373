-- CreateTable
CREATE TABLE "ladder_places" (
    "activity_id" UUID NOT NULL,
    "enrolment_id" UUID NOT NULL,
    "rung_id" TEXT NOT NULL,
    "set_at" TIMESTAMPTZ(3),
    "sittings" INTEGER NOT NULL DEFAULT 0,
    "sat_at" TIMESTAMPTZ(3),

    CONSTRAINT "ladder_places_pkey" PRIMARY KEY ("activity_id","enrolment_id")
);

-- CreateIndex
CREATE INDEX "ladder_places_enrolment_id_idx" ON "ladder_places"("enrolment_id");

-- AddForeignKey
ALTER TABLE "ladder_places" ADD CONSTRAINT "ladder_places_activity_id_fkey" FOREIGN KEY ("activity_id") REFERENCES "activities"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ladder_places" ADD CONSTRAINT "ladder_places_enrolment_id_fkey" FOREIGN KEY ("enrolment_id") REFERENCES "enrolments"("id") ON DELETE CASCADE ON UPDATE CASCADE;
