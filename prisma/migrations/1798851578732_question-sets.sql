-- DropForeignKey
ALTER TABLE "question_sets" DROP CONSTRAINT "question_sets_owner_id_fkey";

-- AlterTable
ALTER TABLE "question_sets" ADD COLUMN     "accents_matter" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
ALTER COLUMN "owner_id" DROP NOT NULL;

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
CREATE INDEX "set_questions_picture_id_idx" ON "set_questions"("picture_id");

-- CreateIndex
CREATE INDEX "dealt_pictures_enrolment_id_idx" ON "dealt_pictures"("enrolment_id");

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
