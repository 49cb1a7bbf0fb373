-- AlterTable
ALTER TABLE "activities" ADD COLUMN     "link_title" TEXT;
