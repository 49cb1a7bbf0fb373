-- AlterTable
ALTER TABLE "pictures" ADD COLUMN     "uploader_id" UUID;

-- AlterTable
ALTER TABLE "question_sets" ADD COLUMN     "size" INTEGER NOT NULL DEFAULT 0;

-- CreateIndex
CREATE INDEX "pictures_uploader_id_idx" ON "pictures"("uploader_id");

-- AddForeignKey
ALTER TABLE "pictures" ADD CONSTRAINT "pictures_uploader_id_fkey" FOREIGN KEY ("uploader_id") REFERENCES "people"("id") ON DELETE SET NULL ON UPDATE CASCADE;

UPDATE question_sets SET size = (
  SELECT coalesce(sum(octet_length(content::text)), 0) FROM set_questions WHERE set_id = question_sets.id
);
