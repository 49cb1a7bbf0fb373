-- AlterTable
ALTER TABLE "enrolments" ADD COLUMN     "comment" TEXT NOT NULL DEFAULT '';
