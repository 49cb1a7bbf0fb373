-- AlterTable
ALTER TABLE "enrolments" ADD COLUMN     "limited" BOOLEAN,
ADD COLUMN     "roster_role" "Role";

-- AlterTable
ALTER TABLE "links" ADD COLUMN     "assignees_read_at" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "groups" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "course_id" UUID NOT NULL,
    "name" TEXT,

    CONSTRAINT "groups_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "group_members" (
    "enrolment_id" UUID NOT NULL,
    "group_id" UUID NOT NULL,

    CONSTRAINT "group_members_pkey" PRIMARY KEY ("enrolment_id","group_id")
);

-- CreateTable
CREATE TABLE "exemptions" (
    "activity_id" UUID NOT NULL,
    "enrolment_id" UUID NOT NULL,

    CONSTRAINT "exemptions_pkey" PRIMARY KEY ("activity_id","enrolment_id")
);

-- CreateTable
CREATE TABLE "lms_groups" (
    "group_id" UUID NOT NULL,
    "course_id" UUID NOT NULL,
    "lms_group_id" TEXT NOT NULL,
    "is_section" BOOLEAN NOT NULL,
    "lms_name" TEXT,

    CONSTRAINT "lms_groups_pkey" PRIMARY KEY ("group_id")
);

-- CreateIndex
CREATE INDEX "groups_course_id_idx" ON "groups"("course_id");

-- CreateIndex
CREATE INDEX "group_members_group_id_idx" ON "group_members"("group_id");

-- CreateIndex
CREATE INDEX "exemptions_enrolment_id_idx" ON "exemptions"("enrolment_id");

-- CreateIndex
CREATE UNIQUE INDEX "lms_groups_course_id_lms_group_id_key" ON "lms_groups"("course_id", "lms_group_id");

-- AddForeignKey
ALTER TABLE "groups" ADD CONSTRAINT "groups_course_id_fkey" FOREIGN KEY ("course_id") REFERENCES "courses"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "group_members" ADD CONSTRAINT "group_members_enrolment_id_fkey" FOREIGN KEY ("enrolment_id") REFERENCES "enrolments"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "group_members" ADD CONSTRAINT "group_members_group_id_fkey" FOREIGN KEY ("group_id") REFERENCES "groups"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "exemptions" ADD CONSTRAINT "exemptions_activity_id_fkey" FOREIGN KEY ("activity_id") REFERENCES "activities"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "exemptions" ADD CONSTRAINT "exemptions_enrolment_id_fkey" FOREIGN KEY ("enrolment_id") REFERENCES "enrolments"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "lms_groups" ADD CONSTRAINT "lms_groups_group_id_fkey" FOREIGN KEY ("group_id") REFERENCES "groups"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "lms_groups" ADD CONSTRAINT "lms_groups_course_id_fkey" FOREIGN KEY ("course_id") REFERENCES "contexts"("course_id") ON DELETE CASCADE ON UPDATE CASCADE;
